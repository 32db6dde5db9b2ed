/* Gives `expert` bots what they have learnt: from earlier in the same command, from a file that
 * the user named, from the cache, or else by training. All four give the same player. */
#ifndef CORE_TRAINING_TRAINER_H
#define CORE_TRAINING_TRAINER_H

#include "core/training/model_file.h"

typedef struct Trainer {
    Arena *arena;
    const char *cache_folder; /* or NULL */
    SavedModels models;       /* all that are at hand */
    /* These may be NULL. The first is called just before a training and just after, and the second
     * in between, in place of the pool's own. */
    void (*announce)(void *context, const Bot *bot, int players, bool begins);
    void (*progress)(void *context, uint64_t done, uint64_t total);
    void *context;
} Trainer;

/* Equips each of the bots that is an `expert` and has learnt nothing yet, in `arena`. `settings`
 * are those that the program was compiled with. False if the pool is stopped first; what was done
 * is then in the cache, and the next training goes on from there. */
bool trainer_equip(Trainer *trainer, Arena *arena, const Program *program, const Settings *settings,
                   Limits limits, Bot *bots, const ThreadPool *pool);

#endif
