/* Looks for a picture in the folders around a deck: to suggest it, or for a bare table to print it.
 * Such a table comes from another tool's project, where a script knew the folder of the art. */
#ifndef RENDER_AUTOMATIC_PICTURE_SEARCH_H
#define RENDER_AUTOMATIC_PICTURE_SEARCH_H

#include "schema/files/loader.h"

typedef struct PictureSearch PictureSearch;

/* Nothing is listed until something is looked for. `above` takes in the folder around this one. */
PictureSearch *picture_search_new(Loader *loader, const char *folder, bool above);
/* The nearest file with the name that the path ends in, in any letter case; or NULL. It is NULL
 * also if several are equally near and the path does not tell them apart. */
const char *picture_search_find(PictureSearch *search, const char *path);

#endif
