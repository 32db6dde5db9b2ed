#include "core/training/trained_at_hand.h"

#include "core/training/model_cache.h"
#include "core/training/play_fingerprint.h"

static bool find_model(const Trainer *trainer, Arena *arena, SavedModel *saved) {
    VECTOR_EACH (known, trainer->models)
        if (model_key_equal(known->key, saved->key) && !known->unfinished) {
            *saved = *known;
            return true;
        }
    return model_cache_read(arena, trainer->cache_folder, saved) && !saved->unfinished;
}

bool trainer_equip_at_hand(const Trainer *trainer, Arena *arena, const Program *program,
                           const Settings *settings, Limits limits, Bot *bot) {
    const Survey *survey =
        survey_make(arena, program,
                    limits.max_steps > DEFAULT_MAX_STEPS ? limits.max_steps : DEFAULT_MAX_STEPS);
    SavedModel saved = {.key = {play_fingerprint(survey, settings), (uint32_t)program->players,
                                bot->effort, bot->training}};
    if (!find_model(trainer, arena, &saved))
        return false;
    expert_equip(arena, bot, survey, saved.model);
    return true;
}
