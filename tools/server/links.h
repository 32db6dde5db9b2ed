/* The links of a table's seats: making them, showing them, and remembering them, so that a game
 * that is resumed has the same ones. They are remembered in a file of the user's that nobody else
 * may read, since a record is there to be passed on. */
#ifndef TOOLS_SERVER_LINKS_H
#define TOOLS_SERVER_LINKS_H

#include "core/base/names.h"
#include "core/record/record.h"

typedef struct Links {
    const char *address; /* of --host, or NULL */
    Texts allowed_hosts;
    uint16_t port;
    Texts tokens; /* by screen */
} Links;

/* Bytes from the system that nobody can guess. */
void secret_draw(void *bytes, size_t size);

Texts links_draw_tokens(Arena *arena, int count);

/* Prints the link of each seat whose bit is set to standard output, or with no bit the only link;
 * and to standard error how other devices join. Gives the first link. */
const char *links_show(Arena *arena, const Links *links, const char *local_site, uint32_t people);

/* The file for the links of the record at this path; NULL if the user has no folder for it. */
const char *links_file(Arena *arena, const char *record_path, const Record *record);
/* Gives NULL, or why not. */
const char *links_save(Arena *arena, const char *file, const Links *links);
/* False if the file does not hold so many links. */
bool links_load(Arena *arena, const char *file, int count, Links *links);

#endif
