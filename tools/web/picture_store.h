/* The looks of a game's cards for each way in which it has lately been set up, and their pictures,
 * which are drawn when they are asked for. Its memory is bounded, and threads may share it. */
#ifndef TOOLS_WEB_PICTURE_STORE_H
#define TOOLS_WEB_PICTURE_STORE_H

#include "core/table/edition.h"
#include "schema/project.h"

#include <glib.h>

/* A small picture serves on the table, and a large one when a card is enlarged. */
typedef enum PictureScale { PICTURE_SMALL, PICTURE_LARGE } PictureScale;

/* It can draw the pictures of so many different setups of the cards, the latest to be used. */
enum { REMEMBERED_SETUPS = 128 };

typedef struct PictureStore PictureStore;

/* Files are read through `door`, which must outlast it, as must every project that it is given. */
PictureStore *picture_store_new(const Loader *door);
void picture_store_free(PictureStore *store);

/* Gives `project_for`, and in `*cards` the looks of its cards, both in `arena`. NULL after
 * reporting errors. */
const Project *picture_store_set_up(PictureStore *store, Arena *arena, const Project *loaded,
                                    int players, const Settings *settings, const CardLook **cards,
                                    Diagnostics *diagnostics);

/* A reference to a WebP file, or NULL. */
GBytes *picture_store_get(PictureStore *store, const char *name, PictureScale scale);

#endif
