/* The files that something was made from, as they were then: to tell whether it can be kept when a
 * project is loaded anew. */
#ifndef RENDER_BASE_STAMPS_H
#define RENDER_BASE_STAMPS_H

#include "schema/files/loader.h"

typedef struct Stamp {
    const char *path;
    PathInfo info;
} Stamp;

typedef VECTOR(Stamp) Stamps;

/* Before the file or folder is read. The loader remembers it too. */
void stamps_add(Stamps *stamps, Arena *arena, Loader *loader, const char *path);
/* Whether none has changed. The loader remembers them all. */
bool stamps_hold(const Stamps *stamps, Loader *loader);

#endif
