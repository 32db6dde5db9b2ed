/* The files of the page of `watch`, which are served from memory. Any thread may use it. */
#ifndef TOOLS_WATCH_SITE_H
#define TOOLS_WATCH_SITE_H

#include "tools/server/web_server.h"

typedef struct Site Site;

Site *site_new(void);
void site_free(Site *site);

/* A new table of files: names, which it frees, to GBytes. A name's ending gives its type. */
GHashTable *site_files_new(void);

/* A new text. A file is named by its content, so that a browser loads only what has changed. */
char *site_name_for(GBytes *content, const char *ending);

/* From now on serves just these files, and takes the table. `index.html` is the root. */
void site_publish(Site *site, GHashTable *files);

void site_answer(Site *site, const WebRequest *request);

#endif
