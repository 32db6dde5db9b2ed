/* A project's fonts and pictures. Whoever loads the project again and again can keep them, and then
 * only the files that have changed are read anew. One renderer at a time may use them. */
#ifndef RENDER_TEXT_ASSETS_H
#define RENDER_TEXT_ASSETS_H

#include "render/picture/picture.h"
#include "schema/layout/layout.h"

/* All zeroes is none yet. */
typedef struct Assets {
    Fonts *fonts;
    PictureCache *pictures;
    char *font_paths;  /* those that `fonts` was made of; NULL if one had a fault */
    uint64_t renewals; /* how often the fonts were made */
} Assets;

/* Readies them for a project. False after reporting a faulty font. */
bool assets_begin(Assets *assets, Loader *loader, const Layout *layout, const char *language,
                  bool full_resolution);
void assets_finish(Assets *assets);

#endif
