/* The way into the WebAssembly module: one table over one pack. tools/resources/table/worker.js
 * calls these functions, and provides those that are imported. */
#include "core/pack/pack.h"
#include "core/table/table.h"

#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#else /* as linters read it */
#define IMPORT(name)
#define EXPORT(name)
#endif

IMPORT("send") void host_send(const char *message, size_t size);
IMPORT("record") void host_record(const char *line, size_t size, bool first);
IMPORT("fail") void host_fail(const char *problem, size_t size);
IMPORT("random") uint32_t host_random(void);
IMPORT("now") double host_now(void);

/* Room for the bytes that the next call acts on. */
EXPORT("reserve") char *module_reserve(size_t size);
/* Reads the pack. */
EXPORT("open") void module_open(void);
/* Goes on with a record's game. Gives how many of its bytes count; 0 if there is none to go on. */
EXPORT("resume") size_t module_resume(void);
/* Begins the pack's own game. */
EXPORT("start") void module_start(void);
EXPORT("receive") void module_receive(void);
EXPORT("step") bool module_step(void);

static struct {
    Arena *input_arena;
    Bytes input;
    GameSetup first;
    Table *table;
    /* The page takes no line until it has heard which record goes on. */
    bool resuming;
    Buffer held_lines;
} module;

static void send_message(void *context, int screen, const char *message) {
    (void)context, (void)screen;
    host_send(message, strlen(message));
}

static void keep_line(void *context, const char *line, bool first) {
    (void)context;
    if (module.resuming)
        buffer_add(&module.held_lines, line);
    else
        host_record(line, strlen(line), first);
}

/* Within what --seed takes. */
static uint64_t draw_seed(void *context) {
    (void)context;
    uint64_t high = host_random() >> 1;
    return high << 32 | host_random();
}

static int64_t now(void *context) {
    (void)context;
    return (int64_t)host_now();
}

static void fail_on(const char *problem) {
    if (problem)
        host_fail(problem, strlen(problem));
}

static void release_lines(void) {
    if (module.held_lines.length)
        host_record(module.held_lines.chars, module.held_lines.length, false);
    module.held_lines = (Buffer){0};
}

char *module_reserve(size_t size) {
    release_lines();
    arena_free(module.input_arena);
    module.input_arena = arena_new_small();
    char *room = arena_alloc(module.input_arena, size + 1);
    module.input = (Bytes){room, size};
    return room;
}

void module_open(void) {
    const GameSource *games = pack_read(arena_new(), module.input, &module.first);
    fail_on(games ? NULL : "this file is damaged");
    module.table = table_new(
        games,
        (TableHost){.send = send_message, .record = keep_line, .draw_seed = draw_seed, .now = now},
        TABLE_LOCAL);
    table_set_present(module.table, 0, true);
}

size_t module_resume(void) {
    Record record;
    size_t line;
    module.resuming = true;
    module.held_lines = (Buffer){.arena = module.input_arena};
    bool goes_on = !record_read(module.input_arena, module.input, &record, &line) &&
                   record.status == GAME_ASKING && !table_resume(module.table, &record);
    module.resuming = false;
    return goes_on ? record.whole_size : 0;
}

void module_start(void) {
    fail_on(table_start(module.table, &module.first));
}

void module_receive(void) {
    table_receive(module.table, 0, module.input.data, module.input.size);
}

bool module_step(void) {
    release_lines();
    return table_step(module.table);
}
