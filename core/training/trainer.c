#include "core/training/trainer.h"

#include "core/native/native.h"
#include "core/training/model_cache.h"
#include "core/training/play_fingerprint.h"
#include "core/training/regret.h"
#include "core/training/validation.h"

/* Estimated nanoseconds of one core for each thousandth of effort. */
enum { SELF_PLAY_BUDGET = 100000000, REGRET_BUDGET = 25000000, VALIDATION_BUDGET = 4000000 };
enum { TRAINING_SEED = 0x7ea1 };

static Network *copy_network(Arena *arena, const Network *network) {
    Network *copy = network_new(arena, network->row_count);
    for (size_t row = 1; row < network->row_count; row++)
        network_add_row(copy, network->buckets[row]);
    memcpy(copy->rows, network->rows, network->row_count * sizeof(WeightRow));
    return copy;
}

/* `saved` may hold an unfinished training to go on from, and does so afterwards if this gives
 * false. Only that is made in `scratch`. */
static bool train(Arena *arena, Arena *scratch, const Survey *survey, const Bot *bot,
                  SavedModel *saved, const ThreadPool *pool) {
    uint64_t seed = hash_mix(TRAINING_SEED, bot->training), effort = bot->effort;
    if (!survey->has_choices)
        return true;
    native_consider(survey->program, pool,
                    native_steps_in((double)effort * SELF_PLAY_BUDGET / 1e9));
    if (!saved->unfinished)
        saved->model.table = regret_minimise(arena, survey, seed, effort * REGRET_BUDGET, pool);
    if (thread_pool_stopped(pool))
        return false;
    if (!saved->model.table) {
        saved->unfinished = saved->unfinished ? saved->unfinished : learner_new(scratch);
        if (!learner_train(saved->unfinished, survey, seed, effort * SELF_PLAY_BUDGET, pool))
            return false;
        saved->model.network = copy_network(arena, saved->unfinished->network);
    }
    bool loses = model_loses_to_greedy(bot, survey, saved->model, seed + 1,
                                       effort * VALIDATION_BUDGET, pool);
    if (thread_pool_stopped(pool))
        return false;
    *saved = (SavedModel){saved->key, loses ? (Model){0} : saved->model, NULL};
    return true;
}

static bool obtain(Trainer *trainer, const Survey *survey, const Bot *bot, SavedModel *saved,
                   const ThreadPool *pool) {
    VECTOR_EACH (known, trainer->models) {
        if (model_key_equal(known->key, saved->key) && !known->unfinished) {
            *saved = *known;
            return true;
        }
    }
    bool done =
        model_cache_read(trainer->arena, trainer->cache_folder, saved) && !saved->unfinished;
    if (!done) {
        Arena *scratch = arena_new();
        if (trainer->announce)
            trainer->announce(trainer->context, bot, survey->program->players, true);
        ThreadPool own = *pool;
        if (trainer->progress) {
            own.progress = trainer->progress;
            own.progress_context = trainer->context;
        }
        done = train(trainer->arena, scratch, survey, bot, saved, &own);
        if (trainer->announce)
            trainer->announce(trainer->context, bot, survey->program->players, false);
        if (done || saved->unfinished)
            model_cache_write(trainer->cache_folder, saved);
        arena_free(scratch);
    }
    if (done)
        VECTOR_PUSH(trainer->arena, trainer->models, *saved);
    return done;
}

bool trainer_equip(Trainer *trainer, Arena *arena, const Program *program, const Settings *settings,
                   Limits limits, Bot *bots, const ThreadPool *pool) {
    const Survey *survey = NULL;
    uint64_t rules = 0;
    for (Bot *bot = bots; bot < bots + program->players; bot++) {
        if (bot->policy != &expert_policy || bot->learnt)
            continue;
        if (!survey) {
            survey = survey_make(arena, program,
                                 limits.max_steps > DEFAULT_MAX_STEPS ? limits.max_steps
                                                                      : DEFAULT_MAX_STEPS);
            rules = play_fingerprint(survey, settings);
        }
        SavedModel saved = {.key = {rules, (uint32_t)program->players, bot->effort, bot->training}};
        if (!obtain(trainer, survey, bot, &saved, pool))
            return false;
        expert_equip(arena, bot, survey, saved.model);
    }
    return true;
}
