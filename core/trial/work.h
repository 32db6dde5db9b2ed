/* The price list and the budgets of trials. The unit is one step of the engine; what the engine
 * does not count is priced at the steps that take about as long. */
#ifndef CORE_TRIAL_WORK_H
#define CORE_TRIAL_WORK_H

enum {
    WORK_PER_COMPILE = 20000,
    WORK_PER_INSTRUCTION = 100, /* compiled */
    WORK_PER_MOVE = 20,
    WORK_PER_TEXT = 40,
    WORK_PER_CARD_PAIR = 2,  /* in a sample, and in keeping knowledge through a shuffle */
    WORK_PER_CARD_MOVED = 1, /* in keeping knowledge, times the cards of the game */

    /* No new game starts past these; the player counts, and the options' values, share them. */
    WORK_FOR_DEFAULTS = 10000000,
    WORK_FOR_OPTIONS = 5000000,

    /* Limits: past these, even work under way is given up. */
    MAX_TRIAL_WORK = 60000000,
    MAX_SAMPLE_WORK = 30000000, /* for the moves of one sample */
    MAX_TEST_WORK = 30000000,
};

#endif
