/* What every bot aims at: how well each seat stands, by the variant's own idea of winning. */
#ifndef CORE_BOTS_POLICY_EVALUATION_H
#define CORE_BOTS_POLICY_EVALUATION_H

#include "core/engine/game.h"

/* How one seat stands; higher is better. */
typedef struct Utility {
    /* Its team's score less the best rival's, turned round where the lowest wins. Alone, and where
     * `wins` decides (so that the others may be friends), the score itself. */
    double lead;
    double result; /* from -1 for a loss to 1 for a whole win; 0 until the end */
} Utility;

/* False if the game has failed or is unfinished, or does so now. */
bool evaluate_position(Runner *runner, Game *game, Utility utilities[MAX_PLAYERS]);

/* One number for a look one move ahead. The result outweighs any score where `wins` decides;
 * otherwise it only stands in for the variant's tiebreak. */
double utility_value(const Variant *variant, Utility utility);

#endif
