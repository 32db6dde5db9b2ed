#include "core/sim/plan.h"

#include "core/cards/seating.h"
#include "core/lang/compile.h"
#include "core/sim/codes.h"
#include "core/training/trainer.h"

RunOptions run_options_default(const Variant *variant) {
    return (RunOptions){.player_counts = 1u << next_player_count(variant->player_counts, 0),
                        .bots = "random",
                        .seed = DEFAULT_SEED,
                        .games = DEFAULT_GAMES,
                        .detail_games = DEFAULT_DETAIL_GAMES,
                        .limits = DEFAULT_LIMITS};
}

int next_player_count(uint32_t player_counts, int players) {
    while (++players <= MAX_PLAYERS)
        if (player_counts >> players & 1)
            return players;
    return 0;
}

/* NULL after reporting why it cannot be. */
static const Variant *with_seating(Arena *arena, const Variant *variant, const char *factions,
                                   int players, Diagnostics *diagnostics) {
    Variant *seated = arena_copy(arena, variant, sizeof *variant);
    const char *problem = seating_parse(arena, variant, factions, &seated->seating);
    if (!problem && seated->seating.seats == players)
        return seated;
    diag_report(diagnostics, &code_bad_factions, variant->span, "%s cannot be seated: %s", factions,
                problem ? problem : "name one faction for each seat");
    return NULL;
}

bool plan_make(Arena *arena, const Variant *variant, const RunOptions *options, int players,
               Diagnostics *diagnostics, Plan *plan) {
    *plan = (Plan){.arena = arena, .options = *options};
    BotProblem problem;
    if (!bots_parse(arena, variant, options->bots, players, plan->bots, &problem)) {
        Span span = options->bots_span.source ? options->bots_span : variant->span;
        Diagnostic *report = diag_report(diagnostics, &code_bad_bots, span, "%s", problem.message);
        if (problem.help)
            diag_help(report, "%s", problem.help);
        return false;
    }
    if (options->factions)
        variant = with_seating(arena, variant, options->factions, players, diagnostics);
    if (!variant)
        return false;
    Setup setup = {.players = players, .settings = options->settings};
    plan->program = program_compile(arena, variant, &setup, diagnostics);
    return plan->program != NULL;
}

bool plan_needs_training(const Plan *plan) {
    for (int seat = 0; seat < plan->program->players; seat++)
        if (plan->bots[seat].effort && !plan->bots[seat].learnt)
            return true;
    return false;
}

bool plan_train(Plan *plan, const ThreadPool *pool) {
    const RunOptions *options = &plan->options;
    Trainer own = {.arena = plan->arena};
    return trainer_equip(options->trainer ? options->trainer : &own, plan->arena, plan->program,
                         &options->settings, options->limits, plan->bots, pool);
}

int bot_at_seat(bool rotate, int players, uint64_t number, int seat) {
    if (!rotate)
        return seat;
    return (seat + players - (int)((number - 1) % (uint64_t)players)) % players;
}

void plan_seat_bots(const Plan *plan, uint64_t number, Bot seated[MAX_PLAYERS]) {
    int players = plan->program->players;
    for (int seat = 0; seat < players; seat++)
        seated[seat] = plan->bots[bot_at_seat(plan->options.rotate, players, number, seat)];
}

Match *plan_match(Arena *arena, const Plan *plan) {
    Match *match = match_new(arena, plan->program);
    match->runner->limits = plan->options.limits;
    for (int turn = 1; turn <= (plan->options.rotate ? plan->program->players : 1); turn++) {
        Bot seated[MAX_PLAYERS];
        plan_seat_bots(plan, (uint64_t)turn, seated);
        match_prepare(match, seated);
    }
    return match;
}

Status plan_play(const Plan *plan, Match *match, const MoveHook *hook, uint64_t number) {
    if (!plan->options.rotate)
        return match_play(match, plan->bots, hook, plan->options.seed, number);
    Bot seated[MAX_PLAYERS];
    plan_seat_bots(plan, number, seated);
    return match_play(match, seated, hook, plan->options.seed, number);
}
