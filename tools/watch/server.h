/* Serves files from memory to a browser on this machine, and to nothing else. It has threads of its
 * own, and never reads the disk. */
#ifndef TOOLS_WATCH_SERVER_H
#define TOOLS_WATCH_SERVER_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Server Server;

/* Listens on 127.0.0.1; port 0 is any that is free. NULL after setting `error`. */
Server *server_start(uint16_t port, GError **error);
void server_stop(Server *server);

uint16_t server_port(const Server *server);

/* A new table of files: names, which it frees, to GBytes. A name's ending gives its type. */
GHashTable *server_files_new(void);

/* A new text. A file is named by its content, so that a browser loads only what has changed. */
char *server_name_for(GBytes *content, const char *ending);

/* From now on serves just these files, and takes the table. `index.html` is the root. */
void server_publish(Server *server, GHashTable *files);

#endif
