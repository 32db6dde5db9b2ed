#include "core/bots/features/payoff.h"

float payoff_lead(const Program *program, const int64_t *scores, int seat) {
    const Variant *variant = program->variant;
    int sides = variant_sides(variant, program->players);
    int64_t own = 0, all = 0;
    for (int other = 0; other < program->players; other++)
        all += scores[other];
    for (int member = seat % sides; member < program->players; member += sides)
        own += scores[member];
    bool rivals = sides > 1 && !variant->wins && !variant->plays_for_score;
    float lead = (float)own - (rivals ? (float)(all - own) / (float)(sides - 1) : 0);
    return variant->lowest_wins ? -lead : lead;
}

float payoff_result(const Program *program, const Outcome *outcome, int seat) {
    return program->variant->plays_for_score
               ? 0
               : 2 * (float)outcome->wins[seat] / (float)WIN_UNITS - 1;
}

float payoff_unfinished(const Program *program, bool shared_fate) {
    if (program->variant->plays_for_score)
        return 0;
    return shared_fate ? -1 : 2 / (float)variant_sides(program->variant, program->players) - 1;
}
