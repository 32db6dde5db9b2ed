/* A table of one variant with no pictures, whose host keeps all that it is handed. Its clock moves
 * on a second each time that it is read. */
#ifndef TESTS_SUPPORT_MEMORY_TABLE_H
#define TESTS_SUPPORT_MEMORY_TABLE_H

#include "core/table/table.h"

#include <jansson.h>

typedef struct MemoryTable {
    GameSource source;
    const Variant *variant;
    Table *table;
    uint64_t next_seed;
    int64_t clock;
    Buffer record;                /* of the present game */
    Buffer sent[MAX_PLAYERS];     /* by screen: every message, a line each */
    json_t *updates[MAX_PLAYERS]; /* by screen: the last */
    json_t *replies[MAX_PLAYERS]; /* the last that was no update */
} MemoryTable;

/* Aborts if it is ever sent anything but JSON. */
MemoryTable *memory_table_new(Arena *arena, const Variant *variant, TableMode mode);
void memory_table_free(MemoryTable *host);

/* With people in the seats whose bits are set, and this bot in the others. */
GameSetup memory_setup(int players, uint32_t people, const char *bot, uint64_t seed);

/* Sends a message in which `'` stands for `"`, and lets the bots move. Gives whether it was taken.
 */
bool memory_table_say(MemoryTable *host, int screen, const char *format, ...) PRINTF_LIKE(3, 4);
/* The same for a `move`, `hint` or `undo` in the position that the screen was last shown. */
bool memory_table_do(MemoryTable *host, int screen, const char *type, size_t move);

/* A member of the screen's last update, by a path such as `seats.0.name`; NULL if there is none. */
json_t *memory_table_sees(const MemoryTable *host, int screen, const char *path);

#endif
