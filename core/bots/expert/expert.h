/* The `expert` bot, as it plays once it is trained. core/training does the training. */
#ifndef CORE_BOTS_EXPERT_EXPERT_H
#define CORE_BOTS_EXPERT_EXPERT_H

#include "core/bots/expert/network.h"
#include "core/bots/expert/strategy_table.h"
#include "core/bots/features/survey.h"
#include "core/bots/policy/policy.h"

/* Efforts are thousandths of the default. */
enum { DEFAULT_EFFORT = 1000, MAX_EFFORT = 1000 * DEFAULT_EFFORT, MAX_TRAININGS = 1000 };

extern const Policy expert_policy;

/* What training has found. With neither part, it found nothing better than to play as `greedy`. */
typedef struct Model {
    const Network *network;
    const StrategyTable *table;
} Model;

/* Lets an `expert` play games of the survey's program. */
void expert_equip(Arena *arena, Bot *bot, const Survey *survey, Model model);
/* What it was equipped with. */
Model expert_model(const Bot *bot);
const Survey *expert_survey(const Bot *bot);

/* Reads a number such as `2` or `0.25`. One between 0 and the least effort counts as that. */
bool effort_parse(const char *text, size_t length, uint32_t *effort);
const char *effort_text(Arena *arena, uint32_t effort);

/* Of the independent training against which a first one is checked. */
static inline uint32_t second_training_effort(uint32_t effort) {
    return (effort + 3) / 4;
}

#endif
