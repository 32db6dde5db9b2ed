#include "tests/fuzz/harness.h"

#include "core/engine/moves.h"
#include "core/engine/observation.h"
#include "tools/terminal/diagnostic_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_GAME_MOVES = 60, SHORT_GAME_STEPS = 20000 };

const char harness_deck[] =
    "deck: Trial\n"
    "fields:\n"
    "  name: text\n"
    "  suit: {one_of: [red, blue], labels: {red: Red}}\n"
    "  rank: 1..3\n"
    "  tags: {set_of: [hot, wet]}\n"
    "  cost: {list_of: [hot, wet]}\n"
    "  note: {type: text, optional: true}\n"
    "back_shows: [suit]\n"
    "tables: {worth: {red: 2, blue: 3}}\n"
    "cards:\n"
    "  - {id: '{suit}-{rank}', name: Pip, each: {suit: all, rank: all}, tags: [hot], cost: []}\n"
    "  - {name: Odd, suit: red, rank: 2, tags: [], cost: [wet, wet], note: '*:fire:', count: 2}\n";

static const char *read_memory(void *context, Arena *arena, const char *path, Bytes *bytes) {
    (void)arena;
    const Harness *harness = context;
    const char *slash = strrchr(path, '/');
    VECTOR_EACH (file, harness->files)
        if (strcmp(file->name, slash ? slash + 1 : path) == 0) {
            *bytes = file->bytes;
            return NULL;
        }
    return "it is not in the input";
}

static PathInfo info_in_memory(void *context, const char *path) {
    Bytes bytes;
    return read_memory(context, NULL, path, &bytes)
               ? (PathInfo){.type = PATH_MISSING, .error = ENOENT}
               : (PathInfo){.type = PATH_FILE, .size = bytes.size};
}

Harness *harness_begin(void) {
    Arena *arena = arena_new();
    Harness *harness = ARENA_NEW(arena, Harness);
    harness->arena = harness->found.arena = arena;
    harness->loader =
        (Loader){.arena = arena,
                 .diagnostics = &harness->found,
                 .file_system = {.context = harness, .read = read_memory, .info = info_in_memory}};
    return harness;
}

int harness_end(Harness *harness) {
    VECTOR_EACH (found, harness->found.list) {
        Span span = (*found)->span;
        g_assert(!span.source || (span.start <= span.end && span.end <= span.source->length));
    }
    char *shown = NULL;
    size_t size;
    FILE *stream = open_memstream(&shown, &size);
    diagnostics_print(stream, &harness->found);
    fclose(stream);
    g_assert(g_utf8_validate(shown, (gssize)size, NULL) && !strchr(shown, '\x1b'));
    if (getenv("FUZZ_SHOW"))
        fputs(shown, stderr);
    free(shown);
    arena_free(harness->arena);
    return 0;
}

void harness_add_file(Harness *harness, const char *name, const void *bytes, size_t size) {
    char *copy = arena_alloc(harness->arena, size + 1);
    memcpy(copy, bytes, size);
    VECTOR_PUSH(harness->arena, harness->files, (MemoryFile){name, {copy, size}});
}

void harness_add_files(Harness *harness, const char *first, const uint8_t *data, size_t size) {
    static const char mark[] = "\n=== ";
    const char *name = first, *start = (const char *)data, *end = start + size;
    for (const char *at = start; (size_t)(end - at) > strlen(mark); at++) {
        const char *next = at + strlen(mark);
        const char *line_end =
            memcmp(at, mark, strlen(mark)) == 0 ? memchr(next, '\n', (size_t)(end - next)) : NULL;
        if (!line_end)
            continue;
        harness_add_file(harness, name, start, (size_t)(at + 1 - start));
        name = arena_strndup(harness->arena, next, (size_t)(line_end - next));
        at = line_end;
        start = line_end + 1;
    }
    harness_add_file(harness, name, start, (size_t)(end - start));
}

const Project *harness_load(Harness *harness, const char *name) {
    size_t errors = harness->found.error_reports;
    const Project *project = project_load(&harness->loader, name);
    g_assert(project || harness->found.error_reports > errors);
    return project && !project->faulty ? project : NULL;
}

const Project *harness_fixture(const char *variant) {
    static Harness *harness;
    static const Project *project;
    if (!harness) {
        harness = harness_begin();
        harness_add_file(harness, "deck.yaml", harness_deck, strlen(harness_deck));
        if (variant)
            harness_add_file(harness, "variant.yaml", variant, strlen(variant));
        project = harness_load(harness, variant ? "variant.yaml" : "deck.yaml");
        g_assert(project);
    }
    return project;
}

Snippet harness_snippet(Harness *harness, const MemoryFile *file) {
    g_autofree char *valid = g_utf8_make_valid(file->bytes.data, -1);
    Source *source = ARENA_NEW(harness->arena, Source);
    *source = (Source){"input", arena_strdup(harness->arena, valid), strlen(valid)};
    return (Snippet){.text = source->text, .span = {source, 0, (uint32_t)source->length}};
}

static void ignore_line(void *context, const char *line) {
    (void)context;
    g_assert(line);
}

static void check_no_card_is_lost(const Game *game) {
    size_t held = 0;
    for (size_t zone = 0; zone < game->program->zones.count; zone++)
        for (size_t i = 0; i < game_lengths(game)[zone]; i++, held++)
            g_assert(game_places(game)[game_cards(game, zone)[i]] == zone);
    g_assert(held == game->program->slot_count);
}

static void observe_some_moves(Arena *arena, Runner *runner, Game *game) {
    enum { MOVES_OBSERVED = 20 };
    Observer *observer = observer_new(arena, game->program);
    Random random = {1};
    Move move;
    game_start(game, 1, 1);
    for (game_run(runner, game); game->status == GAME_ASKING && game->moves < MOVES_OBSERVED;) {
        g_assert(observe(observer, game, game->actor)->actor == game->actor);
        if (game_draw_move(runner, game, &random, &move))
            game_play(runner, game, move);
    }
    observe(observer, game, 0);
}

bool harness_play(Harness *harness, const Variant *variant, const Setup *setup, Outcome *outcome) {
    size_t errors = harness->found.error_reports;
    const Program *program = program_compile(harness->arena, variant, setup, &harness->found);
    g_assert(program || harness->found.error_reports > errors);
    if (!program)
        return false;
    Runner *runner = runner_new(harness->arena, program);
    runner->limits.max_moves = SHORT_GAME_MOVES;
    runner->limits.max_steps = SHORT_GAME_STEPS;
    runner->hooks.say = ignore_line;

    Game *game = game_new(harness->arena, program, true);
    observe_some_moves(harness->arena, runner, game);
    game_start(game, 1, 1);
    Random streams[MAX_PLAYERS];
    for (int seat = 0; seat < setup->players; seat++)
        streams[seat] = random_stream(1, 1, STREAM_BOTS + (uint64_t)seat);
    bool over = game_run_at_random(runner, game, streams) == GAME_OVER &&
                game_outcome(runner, game, outcome);
    if (game->status != GAME_FAILED)
        check_no_card_is_lost(game);
    if (!over)
        fault_report(&runner->fault, &harness->found, "in the trial game");
    return over;
}
