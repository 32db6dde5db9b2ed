#include "core/bots/search/rollout_sampler.h"

#include <string.h>

struct RolloutSampler {
    /* Slots with backs alike form a run in `hidden`. By identity: where its run starts. */
    uint16_t *run_of;
    uint16_t *run_length; /* by a run's start */
    Slot *hidden;
};

RolloutSampler *rollout_sampler_new(Arena *arena, const Program *program) {
    size_t cards = program->card_count;
    RolloutSampler *sampler = ARENA_NEW(arena, RolloutSampler);
    sampler->run_of = ARENA_ARRAY(arena, uint16_t, cards);
    sampler->run_length = ARENA_ARRAY(arena, uint16_t, cards);
    sampler->hidden = ARENA_ARRAY(arena, Slot, cards);
    const CardId *first_back = first_backs(arena, program);
    for (size_t identity = 0; identity < cards; identity++)
        sampler->run_length[first_back[identity]]++;
    for (size_t identity = 0, end = 0; identity < cards; identity++) {
        sampler->run_of[identity] = first_back[identity] == identity
                                        ? (uint16_t)end
                                        : sampler->run_of[first_back[identity]];
        end += sampler->run_length[identity];
    }
    return sampler;
}

bool rollout_sampler_covers(const Decision *decision, const Game *game, Slot slot) {
    return !zone_shows_faces(&game->program->zones.items[game_places(game)[slot]], game->actor) &&
           (game->actor != decision->seat || sampler_unsure_of(decision->sampler, slot));
}

/* Adds a slot to its run, and trades its identity with any in the run: a shuffle, card by card. */
static void mix_in(RolloutSampler *sampler, CardId *identities, Slot slot, Random *random) {
    CardId identity = identities[slot], start = sampler->run_of[identity];
    size_t length = ++sampler->run_length[start];
    sampler->hidden[start + length - 1] = slot;
    Slot other = sampler->hidden[start + random_index(random, length)];
    identities[slot] = identities[other];
    identities[other] = identity;
}

void rollout_sampler_shuffle(RolloutSampler *sampler, const Decision *decision, Game *game,
                             Random *random) {
    const Program *program = game->program;
    memset(sampler->run_length, 0, program->card_count * sizeof *sampler->run_length);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        if (zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = 0; i < game_lengths(game)[zone]; i++)
            if (rollout_sampler_covers(decision, game, game_cards(game, zone)[i]))
                mix_in(sampler, game_identities(game), game_cards(game, zone)[i], random);
    }
}
