#include "core/sim/run.h"

#include <inttypes.h>
#include <string.h>

/* Threads tell each other of their work only in lumps of this size. */
enum { WORK_LUMP = 1 << 20 };

typedef struct Stint {
    Run *run;
    _Atomic uint64_t work;
} Stint;

typedef struct Worker {
    Scorer *scorer;
    Stint *stint;
    uint64_t max_work, work_told;
} Worker;

Run *run_new(Arena *arena, const Variant *variant, const Terms *terms, int players,
             Diagnostics *diagnostics) {
    Run *run = ARENA_NEW(arena, Run);
    if (!plan_make(arena, variant, terms, players, diagnostics, &run->plan))
        return NULL;
    run->subject = subject_of(arena, &run->plan);
    run->totals = totals_new(arena, &run->subject);
    return run;
}

static void *begin(void *context, Arena *arena) {
    Stint *stint = context;
    Worker worker = {.scorer = scorer_new(arena, &stint->run->plan, &stint->run->subject),
                     .stint = stint,
                     .max_work = stint->run->max_work};
    if (worker.max_work)
        mind_limit_work(worker.scorer->match->mind, worker.max_work);
    return arena_copy(arena, &worker, sizeof worker);
}

static bool play(void *context, uint64_t number) {
    Worker *worker = context;
    Status status = scorer_play(worker->scorer, number);
    if (status == GAME_FAILED || status == GAME_ASKING)
        return false;
    uint64_t untold = worker->max_work ? scorer_work(worker->scorer) - worker->work_told : 0;
    if (untold < WORK_LUMP)
        return true;
    worker->work_told += untold;
    return atomic_fetch_add(&worker->stint->work, untold) + untold <= worker->max_work;
}

void run_collect(Run *run, const Scorer *scorer) {
    totals_join(run->totals, scorer->totals);
    mishap_join(&run->failure, &scorer->failure);
    mishap_join(&run->unfinished, &scorer->unfinished);
    run->work += scorer_work(scorer);
}

static void collect(void *context, void *worker) {
    run_collect(((Stint *)context)->run, ((Worker *)worker)->scorer);
}

bool run_play(Run *run, const Crew *crew, GameRange games) {
    Stint stint = {run, run->work};
    if (games.first < games.end)
        crew_run(crew, &(Task){&stint, begin, play, collect}, games);
    return !run->failure.game;
}

bool run_extend(Run *run, const Crew *crew, uint64_t games) {
    return run_play(run, crew, (GameRange){totals_games(run->totals) + 1, games + 1});
}

void run_report_failure(const Run *run, const char *path, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    int players = run->subject.players;
    const char *where = arena_printf(arena, "in game %" PRIu64 " with %d player%s",
                                     run->failure.game, players, players == 1 ? "" : "s");
    diag_note(fault_report(&run->failure.fault, diagnostics, where), (Span){0}, "see it with: %s",
              replay_command(arena, path, &run->plan.terms, &run->subject, run->failure.game));
}

const char *variant_path(const Variant *variant) {
    return variant->span.source ? variant->span.source->path : variant->name;
}

static void add_word(Buffer *command, const char *word) {
    static const char safe[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                               "0123456789_-+=/.,:@%";
    if (*word && !word[strspn(word, safe)]) {
        buffer_printf(command, " %s", word);
        return;
    }
    buffer_add(command, " '");
    for (; *word; word++)
        buffer_append(command, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_add(command, "'");
}

static const char *seated_bots(Arena *arena, const Terms *terms, const Subject *subject,
                               uint64_t game) {
    Buffer bots = {.arena = arena};
    for (int seat = 0; seat < (subject_mixes_bots(subject) ? subject->players : 1); seat++)
        buffer_printf(&bots, "%s%s", seat ? "," : "",
                      subject->bots.items[seat_taker(terms->rotate, subject->players, game, seat)]);
    return buffer_text(&bots);
}

const char *replay_command(Arena *arena, const char *path, const Terms *terms,
                           const Subject *subject, uint64_t game) {
    Buffer command = {.arena = arena};
    if (path) {
        buffer_add(&command, "deckwright replay");
        add_word(&command, path);
        buffer_add(&command, " ");
    }
    buffer_printf(&command, "--game %" PRIu64 " --players %d", game, subject->players);
    if (terms->seed != DEFAULT_SEED)
        buffer_printf(&command, " --seed %" PRIu64, terms->seed);
    const char *bots = seated_bots(arena, terms, subject, game);
    if (strcmp(bots, "random") != 0) {
        buffer_add(&command, " --bots");
        add_word(&command, bots);
    }
    VECTOR_EACH (setting, terms->settings) {
        buffer_add(&command, " --set");
        add_word(&command, setting_text(arena, setting));
    }
    if (terms->max_moves != DEFAULT_MAX_MOVES)
        buffer_printf(&command, " --max-moves %" PRIu32, terms->max_moves);
    if (terms->max_steps != DEFAULT_MAX_STEPS)
        buffer_printf(&command, " --max-steps %" PRId64, terms->max_steps);
    return buffer_text(&command);
}
