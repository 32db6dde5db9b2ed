/* How much a face may hold. Each limit lies far above real use, and is checked before the work. */
#ifndef RENDER_BASE_LIMITS_H
#define RENDER_BASE_LIMITS_H

enum {
    MAX_FACE_ELEMENTS = 2000, /* counting every copy, and those in groups */
    MAX_GROUP_DEPTH = 32,
    MAX_FACE_EFFECTS = 200, /* shadows and masks */
    MAX_FACE_TEXT_BYTES = 20000,
    MAX_STACKED_MARKS = 100, /* accents on one letter */
    MAX_TEXT_RUNS = 1000,    /* changes of script or style in one text */
    MAX_WORD_BYTES = 2000,   /* with nowhere to break a line */
    MAX_OBSTACLES = 200,     /* shapes that one text flows round */
    MAX_FLOW_WORK = 1000000, /* in doing so: bytes that are set, and corners that are passed */
    MAX_FONT_POINTS = 1000,
    MAX_PICTURE_PIXELS = 50000000, /* read or written; in an SVG, those of all its pictures */
    MAX_PICTURE_SIDE = 30000,
    MAX_PICTURE_TILES = 5000, /* on one face; an SVG counts as more than one: */
    SVG_ELEMENTS_A_TILE = 50,
    TILES_AN_EFFECT = 10,
    MAX_TILES = 100, /* of a face that is larger than the paper */
};

enum {
    MAX_SVG_DEPTH = 8, /* files that refer to files */
    MAX_SVG_EMBEDDED_BYTES = 64 << 20,
    MAX_SVG_ELEMENTS = 200000, /* as written, and as drawn through `use` */
    MAX_SVG_NESTING = 256,
    MAX_SVG_LAYERS = 32, /* translucent, masked or filtered groups within one another */
    MAX_SVG_FILTER_STEPS = 2000,
    MAX_SVG_OCTAVES = 32, /* of noise in a filter */
    /* For whatever else may make a drawing costly: what a thumbnail of it may take. More memory
     * is allowed if its elements and pixels explain it. */
    MAX_SVG_MILLISECONDS = 2500,
    MAX_SVG_MEGABYTES = 400,
};

/* `check` must end soon whatever a deck holds, so its print checks stop after this much work. A
 * unit is about what one plain element takes; the others say how many units things cost. */
enum {
    MAX_CHECK_WORK = 300000,
    QUICK_CHECKS_A_UNIT = 8, /* the cards after that are only checked for what is missing */
    TEXT_WORK = 4,
    TYPEFACE_WORK = 200,
    RENDITION_WORK = 50,
    TEXT_BYTES_A_UNIT = 8,
    FLOW_WORK_A_UNIT = 16,
    POINTS_A_UNIT = 8,
    TILES_A_UNIT = 100,
    SVG_BYTES_A_UNIT = 500,
    SVG_ELEMENTS_A_UNIT = 2,
    FILTER_STEP_WORK = 30,
    WORK_A_MILLISECOND = 100,
    PIXELS_A_UNIT = 1000,
};

/* An illustrated deck takes work in step with its files, which is no abuse. So each of its first
 * pictures brings work to spend: enough for its card, and for the pixels that so large a file
 * holds. */
enum {
    CREDITED_PICTURES = 5000,
    CARD_CREDIT = 300,
    CREDITED_PIXELS = 8000000,
    CREDITED_PIXELS_A_BYTE = 16,
};

#endif
