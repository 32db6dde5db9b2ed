/* The pictures of the cards on the page of `watch`. A face is drawn only if none like it was on the
 * page before, so that a save costs what it changed. */
#ifndef TOOLS_WATCH_GALLERY_H
#define TOOLS_WATCH_GALLERY_H

#include "render/renderer/renderer.h"

#include <glib.h>
#include <jansson.h>

typedef struct Gallery Gallery;

Gallery *gallery_new(void);
void gallery_free(Gallery *gallery);

/* The page's `cards`; or NULL if a card cannot be drawn, and then the files stay as they were. */
json_t *gallery_draw(Gallery *gallery, Loader *loader, const Project *project);
/* Those that it names, as the server takes them. */
GHashTable *gallery_files(const Gallery *gallery);

#endif
