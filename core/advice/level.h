/* How well the bots play this game, and so how far their advice can be trusted. The best bot that
 * Deckwright can make meets the other built-in ones, the variant's strategies, and a shorter
 * training of its own kind. */
#ifndef CORE_ADVICE_LEVEL_H
#define CORE_ADVICE_LEVEL_H

#include "core/advice/experiments/arm_means.h"
#include "core/advice/experiments/profile.h"

/* The champion takes one side and the rival all others, with seats rotated. Where all win together,
 * each has the whole table. */
typedef struct LevelMatch {
    const char *rival;
    uint64_t games;    /* finished; none if the rival is too slow */
    Estimate win_rate; /* the champion's */
    double rival_win_rate;
    Estimate score, rival_score; /* where points are played for */
    int sign;                    /* 1 or -1 where the champion is clearly better or worse */
} LevelMatch;

typedef enum Doubt {
    DOUBT_BEATEN = 1,
    DOUBT_IMPROVING = 2,    /* the champion is far better than the shorter training */
    DOUBT_DISAGREEMENT = 4, /* the two trainings tell different stories */
} Doubt;

typedef struct Level {
    const char *champion;
    const char *bot;    /* the strongest that is quick enough to experiment with */
    const char *victor; /* the rival that beats the champion most clearly, or NULL */
    VECTOR(LevelMatch) matches;
    unsigned doubts;
} Level;

/* `better`, `worse`, `unclear`, or `too slow` for a match without games. */
const char *level_match_result(const LevelMatch *match);

/* `second` is the shorter training's name, or NULL. False after errors, or Ctrl-C; the level then
 * has the matches that were played. */
bool level_measure(const Testbed *testbed, const Lineup *champion, const char *second,
                   const GameProfile *profile, Level *level);

#endif
