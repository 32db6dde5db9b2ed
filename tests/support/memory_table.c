#include "tests/support/memory_table.h"

#include <glib.h>
#include <string.h>

static const char *give_edition(const GameSource *source, Arena *arena, const char *language,
                                int players, const Settings *settings, Edition *edition) {
    const Variant *variant = ((const MemoryTable *)source)->variant;
    if (language || !(variant->player_counts >> players & 1))
        return "there is no such edition";
    variant = variant_for(arena, variant, players, settings, &(Diagnostics){.arena = arena});
    if (!variant)
        return "the deck cannot be made";
    *edition = (Edition){.variant = variant,
                         .looks = ARENA_ARRAY(arena, CardLook, variant->deck->cards.count)};
    return NULL;
}

static void keep_message(void *context, int screen, const char *message) {
    MemoryTable *host = context;
    json_t *parsed = json_loads(message, JSON_REJECT_DUPLICATES, NULL);
    g_assert(parsed);
    bool is_update = strcmp(json_string_value(json_object_get(parsed, "type")), "update") == 0;
    json_t **last = is_update ? &host->updates[screen] : &host->replies[screen];
    json_decref(*last);
    *last = parsed;
    buffer_printf(&host->sent[screen], "%s\n", message);
}

static void keep_line(void *context, const char *line, bool first) {
    MemoryTable *host = context;
    if (first)
        buffer_clear(&host->record);
    buffer_add(&host->record, line);
}

static uint64_t draw_seed(void *context) {
    return ((MemoryTable *)context)->next_seed++;
}

static int64_t read_clock(void *context) {
    return ((MemoryTable *)context)->clock += 1000;
}

MemoryTable *memory_table_new(Arena *arena, const Variant *variant, TableMode mode) {
    MemoryTable *host = ARENA_NEW(arena, MemoryTable);
    *host =
        (MemoryTable){.source = {.name = "game.yaml", .fingerprint = "0", .edition = give_edition},
                      .variant = variant,
                      .next_seed = 777000,
                      .record.arena = arena};
    for (int screen = 0; screen < MAX_PLAYERS; screen++)
        host->sent[screen].arena = arena;
    host->table = table_new(
        &host->source, (TableHost){host, keep_message, keep_line, draw_seed, read_clock}, mode);
    return host;
}

void memory_table_free(MemoryTable *host) {
    table_free(host->table);
    for (int screen = 0; screen < MAX_PLAYERS; screen++) {
        json_decref(host->updates[screen]);
        json_decref(host->replies[screen]);
    }
}

GameSetup memory_setup(int players, uint32_t people, const char *bot, uint64_t seed) {
    GameSetup setup = {
        .players = players, .seeded = true, .seed = seed, .number = 1, .limits = DEFAULT_LIMITS};
    for (int seat = 0; seat < players; seat++)
        setup.seats[seat].bot = people >> seat & 1 ? NULL : bot;
    return setup;
}

bool memory_table_say(MemoryTable *host, int screen, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdelimit(arena_vprintf(host->record.arena, format, arguments), "'", '"');
    va_end(arguments);
    bool taken = table_receive(host->table, screen, message, strlen(message));
    while (table_step(host->table))
        continue;
    return taken;
}

bool memory_table_do(MemoryTable *host, int screen, const char *type, size_t move) {
    return memory_table_say(host, screen, "{'type': '%s', 'position': %lld, 'move': %zu}", type,
                            json_integer_value(memory_table_sees(host, screen, "position")), move);
}

json_t *memory_table_sees(const MemoryTable *host, int screen, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, ".", 0);
    json_t *at = host->updates[screen];
    for (char **step = steps; *step; step++)
        at = json_is_array(at) ? json_array_get(at, g_ascii_strtoull(*step, NULL, 10))
                               : json_object_get(at, *step);
    return json_is_null(at) ? NULL : at;
}
