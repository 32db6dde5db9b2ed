#include "core/bots/expert/actor.h"

Actor *actor_new(Arena *arena, const Survey *survey) {
    Actor *actor = ARENA_NEW(arena, Actor);
    actor->encoder = encoder_new(arena, survey);
    actor->scratch = ARENA_ARRAY(arena, Feature, MAX_POSITION_FEATURES);
    return actor;
}

/* Gives where the next features start, and leaves room for so many. */
static Feature *make_room(Actor *actor, FeatureList *list, bool recording, size_t room) {
    list->next = recording ? list->next : actor->scratch;
    list->end = list->next + room;
    return list->next;
}

void actor_weigh(Actor *actor, const Network *network, Decision *decision,
                 const Weighing *weighing) {
    const MoveList *moves = decision->moves;
    bool recording = weighing->record != NULL;
    FeatureList own = {.vocabulary = network->vocabulary},
                *list = recording ? weighing->record : &own;
    WeightRow position, move;

    const Feature *first = make_room(actor, list, recording, MAX_POSITION_FEATURES);
    encode_position(actor->encoder, decision, weighing->samples, list);
    size_t features = (size_t)(list->next - first);
    network_read_position(network, first, features, &position, &actor->value);
    if (recording)
        weighing->ends[0] = (uint32_t)features;

    actor->count = moves->count < weighing->most_moves ? moves->count : weighing->most_moves;
    for (size_t i = 0; i < actor->count; i++) {
        size_t from = i * moves->count / actor->count, to = (i + 1) * moves->count / actor->count;
        actor->moves[i] =
            (uint32_t)(to - from > 1 ? from + random_index(decision->random, to - from) : from);
        first = make_room(actor, list, recording, MAX_MOVE_FEATURES);
        encode_move(actor->encoder, moves->items[actor->moves[i]], list);
        network_read_move(network, &position, first, (size_t)(list->next - first), &move,
                          &actor->logits[i]);
        features += (size_t)(list->next - first);
        if (recording)
            weighing->ends[i + 1] = (uint32_t)features;
    }
    actor->cost = COST_OF_A_DECISION + COST_OF_A_MOVE * actor->count +
                  COST_OF_A_FEATURE * features + encoder_cost(actor->encoder);
}
