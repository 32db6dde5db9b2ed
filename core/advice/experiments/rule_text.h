/* What the text of the rules tells before any game is played. These are hints for choosing
 * experiments; no verdict rests on them. */
#ifndef CORE_ADVICE_EXPERIMENTS_RULE_TEXT_H
#define CORE_ADVICE_EXPERIMENTS_RULE_TEXT_H

#include "core/advice/experiments/testbed.h"

/* Whether the score, or whatever else decides who wins, names the zone, even through a rule. */
bool rules_score_zone(Arena *arena, const Variant *variant, const char *zone);

/* Cards that one rule names together by their ids, or of which one's own rule names the other. A
 * card that is named alone is paired with itself. The most telling come first, and a pair may come
 * twice. */
CardPairs rules_pair_cards(Arena *arena, const Lineup *lineup);

/* NULL for a `choose`. */
const ActionSpec *rules_action(const Program *program, size_t action);

/* Whether the action picks nothing and does nothing of itself, as a pass. */
static inline bool action_is_idle(const ActionSpec *spec) {
    return !spec->pick.text && !spec->effect;
}

#endif
