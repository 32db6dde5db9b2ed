/* Reads a picture's file, whether a layout names it or an SVG, and words what is wrong with it. */
#ifndef RENDER_BITMAP_PICTURE_FILE_H
#define RENDER_BITMAP_PICTURE_FILE_H

#include "render/bitmap/bitmap.h"
#include "schema/files/loader.h"

/* Why a picture cannot be drawn, or with a milder code what is doubtful about it. */
typedef struct PictureFault {
    const Code *code; /* NULL for none */
    const char *message, *help;
} PictureFault;

typedef VECTOR(PictureFault) PictureFaults;

/* Reads a picture's file into `arena`. The loader's message is caught, to be told with the card. */
PictureFault picture_file_read(const Loader *loader, Arena *arena, const char *path, Bytes *bytes);
/* Whether it is an SVG or a bitmap by its look; if not, the fault. */
PictureFault picture_file_check(Arena *arena, const char *path, Bytes bytes);
/* What had to be guessed about a bitmap's colours, if anything. */
PictureFault picture_file_doubt(Arena *arena, const char *path, const BitmapInfo *info);

#endif
