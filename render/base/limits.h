/* How much a face may hold. Each limit lies far above real use, and is checked before the work. */
#ifndef RENDER_BASE_LIMITS_H
#define RENDER_BASE_LIMITS_H

enum {
    MAX_FACE_ELEMENTS = 2000, /* counting every copy, and those in groups */
    MAX_GROUP_DEPTH = 32,
    MAX_FACE_TEXT_BYTES = 20000,
    MAX_FONT_POINTS = 1000,
    MAX_PICTURE_PIXELS = 50000000, /* read or written */
    MAX_PICTURE_SIDE = 30000,
    MAX_SVG_OCTAVES = 32, /* of noise in a filter */
    MAX_SVG_DEPTH = 8,    /* files that refer to files */
};

/* `check` must end soon whatever a deck holds, so its print checks stop after this much work. A
 * unit is about what one plain element takes; the others say how many units things cost. */
enum {
    MAX_CHECK_WORK = 300000,
    TEXT_WORK = 4,
    TYPEFACE_WORK = 200,
    RENDITION_WORK = 50,
    TEXT_BYTES_A_UNIT = 8,
    POINTS_A_UNIT = 8,
    SVG_BYTES_A_UNIT = 500,
    PIXELS_A_UNIT = 5000,
};

#endif
