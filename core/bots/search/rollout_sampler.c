#include "core/bots/search/rollout_sampler.h"

#include <string.h>

struct RolloutSampler {
    /* Slots with backs alike and the same home form a run, which has a row of `hidden`. */
    uint16_t *run_of; /* by identity */
    uint16_t *run_length;
    size_t run_count, row_size;
    Slot *hidden;
};

RolloutSampler *rollout_sampler_new(Arena *arena, const Program *program) {
    RolloutSampler *sampler = ARENA_NEW(arena, RolloutSampler);
    sampler->run_of = ARENA_ARRAY(arena, uint16_t, program->card_count);
    for (size_t identity = 0; identity < program->card_count; identity++) {
        size_t first = back_of(program, identity);
        while (!backs_alike(program, first, identity) ||
               program->homes[first] != program->homes[identity])
            first++;
        sampler->run_of[identity] =
            first == identity ? (uint16_t)sampler->run_count++ : sampler->run_of[first];
    }
    sampler->row_size = program->slot_count;
    sampler->run_length = ARENA_ARRAY(arena, uint16_t, sampler->run_count);
    sampler->hidden = ARENA_ARRAY(arena, Slot, sampler->run_count * sampler->row_size);
    return sampler;
}

bool rollout_sampler_covers(const Decision *decision, const Game *game, Slot slot) {
    return !zone_shows_faces(&game->program->zones.items[game_places(game)[slot]], game->actor) &&
           (game->actor != decision->seat || sampler_unsure_of(decision->sampler, slot));
}

/* Adds a slot to its run, and trades its identity with any in the run: a shuffle, card by card. */
static void mix_in(RolloutSampler *sampler, Game *game, Slot slot, Random *random) {
    size_t run = sampler->run_of[game_identities(game)[slot]], length = ++sampler->run_length[run];
    Slot *row = sampler->hidden + run * sampler->row_size;
    row[length - 1] = slot;
    game_exchange(game, slot, row[random_index(random, length)]);
}

void rollout_sampler_shuffle(RolloutSampler *sampler, const Decision *decision, Game *game,
                             Random *random) {
    const Program *program = game->program;
    memset(sampler->run_length, 0, sampler->run_count * sizeof *sampler->run_length);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        if (zone == program->nowhere || zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = 0; i < game_lengths(game)[zone]; i++)
            if (rollout_sampler_covers(decision, game, game_cards(game, zone)[i]))
                mix_in(sampler, game, game_cards(game, zone)[i], random);
    }
}
