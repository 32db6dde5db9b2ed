/* How much a face may hold. Each limit lies far above real use, and is checked before the work. */
#ifndef RENDER_LIMITS_H
#define RENDER_LIMITS_H

enum {
    MAX_FACE_ELEMENTS = 2000, /* counting every copy, and those in groups */
    MAX_GROUP_DEPTH = 32,
    MAX_FACE_TEXT_BYTES = 20000,
    MAX_FONT_POINTS = 1000,
    MAX_PICTURE_PIXELS = 50000000, /* read or written */
    MAX_PICTURE_SIDE = 30000,
    MAX_SVG_DEPTH = 8, /* files that refer to files */
};

#endif
