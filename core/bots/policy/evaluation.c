#include "core/bots/policy/evaluation.h"

#include "core/cards/sides.h"
#include "core/engine/outcome.h"

static const double WIN_UTILITY = 1 << 24, TIEBREAK_UTILITY = 0.25;

/* A lone player who has played this long no longer minds losing. Otherwise a bot would shift cards
 * to and fro for ever rather than give up a patience that cannot come out. */
enum { PATIENCE = 500 };

static void find_leads(const Program *program, const int64_t *scores, Utility *utilities) {
    const Variant *variant = program->variant;
    int sides = variant_sides(variant, program->players);
    Standings standings;
    standings_of(scores, program->players, sides, variant->lowest_wins, &standings);
    for (int side = 0; side < sides; side++) {
        int64_t rival = variant->wins || sides == 1 ? 0
                        : side == standings.leader  ? standings.runner_up
                                                    : standings.totals[standings.leader];
        for (int seat = side; seat < program->players; seat += sides)
            utilities[seat].lead = (double)(standings.totals[side] - rival);
    }
}

bool evaluate_position(Runner *runner, Game *game, Utility utilities[MAX_PLAYERS]) {
    const Program *program = game->program;
    Outcome outcome;
    bool over = game->status == GAME_OVER;
    if (over ? !game_outcome(runner, game, &outcome)
             : game->status != GAME_ASKING || !game_scores(runner, game, outcome.scores))
        return false;
    find_leads(program, outcome.scores, utilities);
    bool contested =
        over && (program->variant->wins || variant_sides(program->variant, program->players) > 1);
    if (over && program->players == 1 && game->moves > PATIENCE && !outcome.wins[0])
        contested = false;
    for (int seat = 0; seat < program->players; seat++)
        utilities[seat].result = contested ? 2.0 * outcome.wins[seat] / (double)WIN_UNITS - 1 : 0;
    return true;
}

double utility_value(const Variant *variant, Utility utility) {
    double weight = variant->wins ? WIN_UTILITY : variant->tiebreaks.count ? TIEBREAK_UTILITY : 0;
    return utility.lead + weight * utility.result;
}
