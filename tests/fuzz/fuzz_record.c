/* The record of a game. A refusal must name a line of it; what is accepted is resumed at a table,
 * and what that adds to it must be readable again. */
#include "tests/fuzz/table_game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    Arena *arena = harness->arena;
    Bytes bytes = {arena_strndup(arena, (const char *)data, size), size};
    Record record;
    size_t line;
    record_recognise(bytes);
    if (record_read(arena, bytes, &record, &line)) {
        g_assert(line >= 1 && line <= size + 1);
        return harness_end(harness);
    }
    g_assert(record.whole_size <= size);
    MemoryTable *host = fuzz_table(arena, TABLE_LOCAL);
    buffer_append(&host->record, bytes.data, record.whole_size);
    if (!table_resume(host->table, &record)) {
        memory_table_say(host, 0, "{'type': 'rate', 'rating': 3}");
        g_assert(
            !record_read(arena, (Bytes){host->record.chars, host->record.length}, &record, &line));
    }
    memory_table_free(host);
    return harness_end(harness);
}
