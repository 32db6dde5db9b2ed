/* The price list and the budgets of trials. The unit is one step of the engine; what the engine
 * does not count is priced at the steps that take about as long. */
#ifndef CORE_TRIAL_WORK_H
#define CORE_TRIAL_WORK_H

enum {
    WORK_PER_COMPILE = 20000,
    WORK_PER_INSTRUCTION = 100, /* compiled */
    WORK_PER_MOVE = 20,
    WORK_PER_TEXT = 40,
    WORK_PER_CARD_SAMPLED = 20,

    /* No new game starts past these; the player counts, and the options' values, share them. */
    WORK_FOR_DEFAULTS = 16000000,
    WORK_FOR_OPTIONS = 8000000,

    /* Past these, even a game under way is given up. */
    MAX_TRIAL_WORK = 200000000,
    MAX_TEST_WORK = 100000000,
};

#endif
