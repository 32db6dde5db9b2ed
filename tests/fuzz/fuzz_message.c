/* Messages to a table, one a line, each after a digit that says from which screen. The input's
 * first byte picks the kind of table. Whatever comes, the table must answer in JSON, a refusal must
 * change nothing, and the record must be one that can be resumed. */
#include "tests/fuzz/table_game.h"

#include <string.h>

enum { MOST_LINES = 40 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    TableMode mode = size && data[0] % 2 ? TABLE_LOCAL : TABLE_SERVED;
    MemoryTable *host = fuzz_table(harness->arena, mode);
    GameSetup setup = memory_setup(3, 5, "random", 1);
    g_assert(!table_start(host->table, &setup));
    for (size_t at = 1, lines = 0; at < size && lines < MOST_LINES; lines++) {
        const uint8_t *end = memchr(data + at + 1, '\n', size - at - 1);
        size_t length = end ? (size_t)(end - data) - at - 1 : size - at - 1;
        size_t recorded = host->record.length;
        g_autofree char *alone = g_memdup2(data + at + 1, length);
        bool taken = table_receive(host->table, data[at] % table_screens(host->table),
                                   alone ? alone : "", length);
        g_assert(taken || host->record.length == recorded);
        while (table_step(host->table))
            continue;
        at += length + 2;
    }
    Record record;
    size_t line;
    g_assert(!record_read(harness->arena, (Bytes){host->record.chars, host->record.length}, &record,
                          &line));
    g_assert(!table_resume(host->table, &record));
    memory_table_free(host);
    return harness_end(harness);
}
