/* What a few random games show of a program: which moves are worth trying out, what each costs,
 * where inference pays, and whether the seats differ. A learner's features and its budget follow
 * from this. It depends on nothing but the rules of play, and is the same on every machine. */
#ifndef CORE_BOTS_FEATURES_SURVEY_H
#define CORE_BOTS_FEATURES_SURVEY_H

#include "core/bots/features/card_kinds.h"
#include "core/engine/inference.h"

/* Costs estimate nanoseconds from counts of instructions. Nothing is ever timed. */
typedef struct BranchFacts {
    uint32_t cost; /* of playing the move */
    bool skipped;  /* trying it out costs much, and never changed the score */
    bool varies;   /* what it does to the score depends on hidden cards, or on chance */
} BranchFacts;

typedef struct QuestionFacts {
    uint32_t cost; /* of listing its moves */
    bool often_forced;
} QuestionFacts;

typedef struct Survey {
    const Program *program;
    Limits limits;
    CardKinds kinds;
    BranchFacts *branches;
    QuestionFacts *questions;
    ClueSet *clues; /* by branch; NULL if no move implies anything */
    uint32_t score_cost, copy_cost, game_cost;

    bool has_choices;  /* somebody had more than one move */
    bool seats_differ; /* in their results */
    bool shared_fate;  /* all win or lose together */
    uint32_t longest_game;
    float lead_spread; /* the standard deviation of a final lead, and at least 1 */
    float gain_size;   /* of a typical change in the lead by one move */
    uint64_t digest;   /* of all this */
} Survey;

/* `max_steps` is the limit on the rules' work between two moves. */
const Survey *survey_make(Arena *arena, const Program *program, int64_t max_steps);

#endif
