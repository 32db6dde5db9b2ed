#include "core/session/view.h"

#include "core/engine/outcome.h"
#include "core/engine/sample.h"

#include <string.h>

enum { SCORE_SAMPLES = 64 };

typedef struct ViewMemory {
    Arena *arena;
    Observer *observer;
    Runner *runner;
    Sampler *sampler;
    Game *spare;
    const char **starts;        /* by `state`: how it reads at first */
    size_t *first_text;         /* by `state`: among `text_starts` */
    VECTOR(size_t) text_starts; /* in `texts` */
    Buffer texts;               /* each ended by a zero byte */
} ViewMemory;

View *view_new(Arena *arena, const Program *program) {
    size_t states = program->variant->state.count;
    View *view = ARENA_NEW(arena, View);
    ViewMemory *memory = view->memory = ARENA_NEW(arena, ViewMemory);
    *memory = (ViewMemory){.arena = arena,
                           .observer = observer_new(arena, program),
                           .runner = runner_new(arena, program),
                           .sampler = sampler_new(arena, program),
                           .spare = game_new(arena, program, true),
                           .starts = ARENA_ARRAY(arena, const char *, states),
                           .first_text = ARENA_ARRAY(arena, size_t, states),
                           .texts.arena = arena};
    game_start(memory->spare, 0, 0);
    for (size_t i = 0; i < states; i++)
        memory->starts[i] = arena_strdup(
            arena, game_state_text(memory->runner, memory->spare, VIEW_EVERYTHING, i, 0));
    return view;
}

static void take_state(ViewMemory *memory, const Game *game, int viewer) {
    const Program *program = game->program;
    memory->text_starts.count = 0;
    buffer_clear(&memory->texts);
    game_copy(memory->spare, game);
    for (size_t i = 0; i < program->variant->state.count; i++) {
        memory->first_text[i] = memory->text_starts.count;
        for (size_t owner = 0; owner < program_state_rows(program, i); owner++) {
            const char *text = game_state_text(memory->runner, memory->spare, viewer, i, owner);
            VECTOR_PUSH(memory->arena, memory->text_starts, memory->texts.length);
            buffer_append(&memory->texts, text, strlen(text) + 1);
        }
    }
}

/* A seat reads the scores on samples, and knows one only if they all agree. */
static uint32_t take_scores(ViewMemory *memory, const Game *game, int viewer, int64_t *scores) {
    uint32_t agreed = game->program->variant->score.count ? (1u << game->program->players) - 1 : 0;
    if (viewer == VIEW_EVERYTHING) {
        game_copy(memory->spare, game);
        return agreed && game_scores(memory->runner, memory->spare, scores) ? agreed : 0;
    }
    Random random = {0};
    sampler_observe(memory->sampler, game, viewer);
    for (int sample = 0; sample < SCORE_SAMPLES; sample++) {
        int64_t now[MAX_PLAYERS];
        sampler_draw(memory->sampler, &random, memory->spare);
        if (!game_scores(memory->runner, memory->spare, now))
            return 0;
        for (int seat = 0; seat < game->program->players; seat++) {
            agreed &= ~((uint32_t)(sample && now[seat] != scores[seat]) << seat);
            scores[seat] = now[seat];
        }
    }
    return agreed;
}

/* Likewise the measures, which may tell what nobody was shown: whether a claim was true. */
static uint64_t take_measures(ViewMemory *memory, const Game *game, int viewer) {
    size_t count = game->program->variant->measures.count;
    uint64_t agreed = game->status == GAME_OVER && count ? UINT64_MAX : 0;
    if (!agreed || viewer == VIEW_EVERYTHING)
        return agreed;
    Random random = {0};
    Outcome first, now;
    sampler_observe(memory->sampler, game, viewer);
    for (int sample = 0; sample < SCORE_SAMPLES; sample++) {
        sampler_draw(memory->sampler, &random, memory->spare);
        if (!game_outcome(memory->runner, memory->spare, &now))
            return 0;
        if (!sample)
            first = now;
        for (size_t i = 0; i < count; i++)
            if (now.measured[i] != first.measured[i] || now.measures[i] != first.measures[i])
                agreed &= ~((uint64_t)1 << i);
    }
    return agreed;
}

void view_take(View *view, const Game *game, int viewer) {
    view->observation = observe(view->memory->observer, game, viewer);
    take_state(view->memory, game, viewer);
    view->scores_known = take_scores(view->memory, game, viewer, view->scores);
    view->measures_known = take_measures(view->memory, game, viewer);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (!(view->scores_known >> seat & 1))
            view->scores[seat] = 0;
}

const char *view_state(const View *view, size_t state, size_t seat_or_slot) {
    const ViewMemory *memory = view->memory;
    return memory->texts.chars +
           memory->text_starts.items[memory->first_text[state] + seat_or_slot];
}

bool view_state_changed(const View *view, size_t state, size_t seat_or_slot) {
    return strcmp(view_state(view, state, seat_or_slot), view->memory->starts[state]) != 0;
}
