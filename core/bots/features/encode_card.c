/* The features of a card in a move: what it is, where it lies, and how it goes with others. */
#include "core/bots/features/move_encoder.h"

enum { SMALL_AREA = 16 };

/* None, three degrees of perhaps, one, two, three or more. */
static uint64_t grade(float count) {
    if (count < 0.99f)
        return count < 0.01f ? 0 : count < 0.3f ? 1 : count < 0.6f ? 2 : 3;
    return count < 1.99f ? 4 : count < 2.99f ? 5 : count < 3.99f ? 6 : count < 5.99f ? 7 : 8;
}

static uint64_t count_bits(uint32_t bits, uint64_t most) {
    uint64_t count = 0;
    for (; bits && count < most; bits &= bits - 1)
        count++;
    return count;
}

void encode_likeness(const MoveEncoder *move, FeatureTopic topic, uint64_t role, uint64_t key,
                     const CardBelief *card, const CardBelief *other) {
    const CardKinds *kinds = move->kinds;
    uint64_t agreements = 0;
    for (size_t i = 0; i < kinds->attribute_count; i++)
        if (kinds->attributes[i].kind != TYPE_NUMBER && card->values[i] != UNSURE &&
            other->values[i] != UNSURE)
            agreements |= (uint64_t)(1 + (card->values[i] == other->values[i])) << 2 * i;
    if (agreements)
        feature_add(move->out, topic, role, key, agreements << 16, 0.5f);
    for (size_t i = 0; i < kinds->attribute_count; i++)
        if (kinds->attributes[i].kind == TYPE_NUMBER && card->values[i] != UNSURE &&
            other->values[i] != UNSURE)
            feature_add(
                move->out, topic, role, key,
                16 * i + (uint64_t)(8 + clamp_number(card->values[i] - other->values[i], 3)), 0.5f);
}

/* Which of the next two numbers either way the area has, in any suit. */
static void add_neighbouring_numbers(const MoveEncoder *move, uint64_t role, uint64_t key,
                                     const CardBelief *card, const Area *area) {
    for (size_t i = 0; i < move->kinds->attribute_count; i++) {
        const Attribute *attribute = &move->kinds->attributes[i];
        uint64_t pattern = 0;
        if (attribute->kind != TYPE_NUMBER || attribute->value_count <= MAX_SUITS ||
            card->values[i] == UNSURE)
            continue;
        for (size_t value = card->values[i] - (size_t)2, step = 0; step < 5; value++, step++) {
            float wanted = step == 2 ? 2.0f : 1.0f;
            pattern = 2 * pattern + (value < attribute->value_count &&
                                     area->tallies[attribute->first + value] >= wanted);
        }
        feature_add(move->out, TOPIC_RUN, role, key, 64 * (MAX_SEQUENCES + i) + pattern, 0.5f);
    }
}

static void relate_to_area(const MoveEncoder *move, uint64_t role, uint64_t key,
                           const CardBelief *card, const Area *area, bool within) {
    const CardKinds *kinds = move->kinds;
    for (size_t i = 0; i < kinds->attribute_count; i++)
        if (card->values[i] != UNSURE && kinds->attributes[i].value_count > 2)
            feature_add(move->out, TOPIC_ALIKE, role, key,
                        16 * i + grade(area->tallies[kinds->attributes[i].first + card->values[i]] -
                                       (float)within),
                        0.4f);
    for (size_t i = 0; i < kinds->sequence_count; i++) {
        uint8_t rank = card->values[kinds->sequences[i].rank],
                suit = card->values[kinds->sequences[i].suit];
        if (rank == UNSURE || suit == UNSURE || !area->ranks[i][suit])
            continue;
        uint32_t ranks = area->ranks[i][suit];
        uint64_t above = count_bits(ranks >> rank >> 1, 3),
                 below = count_bits(ranks & ((1u << rank) - 1), 2);
        feature_add(move->out, TOPIC_RANK, role, key, 64 * i + 4 * above + below, 0.5f);
        if (!area->unsure && area->length > 2 && area->length <= SMALL_AREA)
            feature_add(move->out, TOPIC_RUN, role, key,
                        64 * i + ((uint64_t)ranks << 2 >> rank & 0x1b), 0.5f);
    }
    if (within && area->length > 2 && area->length <= SMALL_AREA)
        add_neighbouring_numbers(move, role, key, card, area);
    if (within || area->top == NO_SLOT || area->unsure == area->length)
        return;
    CardBelief end = beliefs_of_card(move->beliefs, area->top);
    encode_likeness(move, TOPIC_AGAINST_TOP, role, key, card, &end);
    if (area->length > 1 && area->length <= MAX_PLAYERS) {
        end = beliefs_of_card(move->beliefs, area->bottom);
        encode_likeness(move, TOPIC_AGAINST_BOTTOM, role, key, card, &end);
    }
}

void encode_relations(const MoveEncoder *move, uint64_t role, const CardBelief *card,
                      const Area *home) {
    const Beliefs *beliefs = move->beliefs;
    const Variant *variant = beliefs->program->variant;
    for (size_t i = 0; i < beliefs->side_count; i++)
        relate_to_area(move, role, beliefs->sides[i]->key, card, beliefs->sides[i],
                       beliefs->sides[i] == home);
    for (size_t entry = 0; move->target != NOBODY && entry < variant->zones.count; entry++) {
        const Area *area = &beliefs->areas[beliefs->first_areas[entry]];
        if (!variant->zones.items[entry].per_player)
            continue;
        area += beliefs_offset(beliefs, move->target);
        if (area->length && area != home)
            relate_to_area(move, role, ~(2 * (uint64_t)entry + (move->target == beliefs->seat)),
                           card, area, false);
    }
}

void encode_place_in_row(const MoveEncoder *move, uint64_t role, size_t zone) {
    const Program *program = move->game->program;
    const Zone *zones = program->zones.items;
    size_t place = 0;
    if (!zones[zone].spec->copies.text)
        return;
    while (place < zone && zones[zone - place - 1].spec == zones[zone].spec &&
           zones[zone - place - 1].owner == zones[zone].owner)
        place++;
    for (size_t other = 0, first = 0; other < program->zones.count; other++) {
        if (zones[other].spec != zones[first].spec || zones[other].owner != zones[first].owner)
            first = other;
        if (other - first == place && zones[other].spec->copies.text)
            feature_add(move->out, TOPIC_ZONE, role, beliefs_area_of(move->beliefs, other),
                        at_most(game_lengths(move->game)[other], 8), 0.5f);
    }
}

static void add_source(const MoveEncoder *move, uint64_t role, Slot slot, const CardBelief *card) {
    size_t zone = game_places(move->game)[slot], length = game_lengths(move->game)[zone],
           index = length - 1;
    const Slot *slots = game_cards(move->game, zone);
    uint64_t area = beliefs_area_of(move->beliefs, zone);
    bool in_hand = zone_is_hand(&move->game->program->zones.items[zone]);
    while (!in_hand && slots[index] != slot)
        index--;
    feature_add(move->out, TOPIC_SOURCE, role, area,
                in_hand ? 0 : 2 * at_most(length - 1 - index, 3) + (index == 0), 0.5f);
    encode_place_in_row(move, role, zone);
    if (!in_hand && index && move->kinds->distinct) {
        CardBelief below = beliefs_of_card(move->beliefs, slots[index - 1]);
        encode_likeness(move, TOPIC_NEIGHBOUR, role, area, card, &below);
    }
}

static void add_variables_of_card(const MoveEncoder *move, uint64_t role, Slot slot,
                                  const CardBelief *card) {
    const Program *program = move->game->program;
    for (size_t i = 0; i < program->bytecode->state.count; i++) {
        const StateHome *home = &program->bytecode->state.items[i];
        StateScope scope = program->variant->state.items[i].scope;
        int64_t value =
            move->game->registers[home->first + (scope == STATE_CARD     ? slot
                                                 : scope == STATE_PLAYER ? move->beliefs->seat
                                                                         : 0)];
        size_t attribute, index;
        if (scope == STATE_CARD && home->type->kind == TYPE_NUMBER)
            feature_add_number(move->out, TOPIC_CARD_STATE, role, i, value);
        else if (scope == STATE_CARD)
            feature_add(move->out, TOPIC_CARD_STATE, role, i,
                        encoder_key_of(move->encoder, home->type, value), 0.7f);
        else if (card_kinds_find(move->kinds, home->type, value, &attribute, &index) &&
                 card->values[attribute] != UNSURE)
            feature_add(move->out, TOPIC_CARD_MATCH, role, i, card->values[attribute] == index,
                        0.7f);
    }
}

CardBelief encode_card(const MoveEncoder *move, uint64_t role, Slot slot, bool relate) {
    const CardKinds *kinds = move->kinds;
    CardBelief card = beliefs_of_card(move->beliefs, slot);
    role += move->action * ROLES;
    if (card.kind != NOT_FOUND)
        feature_add(move->out, TOPIC_CARD, role, card.kind, 0,
                    kinds->count <= FEW_KINDS ? 1 : 0.5f);
    if (card.kind != NOT_FOUND && kinds->count <= FEW_KINDS)
        feature_add(move->out, TOPIC_CARD_OWNED, role, card.kind,
                    at_most((uint64_t)(move->encoder->owned[card.kind] + 0.5f), 4), 0.5f);
    for (size_t i = 0; i < kinds->attribute_count; i++) {
        const Attribute *attribute = &kinds->attributes[i];
        if (card.values[i] == UNSURE)
            continue;
        if (move->kinds->distinct)
            feature_add(move->out, TOPIC_CARD_VALUE, role, i, card.values[i], 0.5f);
        if (attribute->kind == TYPE_NUMBER)
            feature_add(move->out, TOPIC_CARD_NUMBER, role, i, 0,
                        2 * (float)card.values[i] / (float)(attribute->value_count - 1) - 1);
    }
    add_source(move, role, slot, &card);
    add_variables_of_card(move, role, slot, &card);
    if (relate && move->kinds->distinct)
        encode_relations(
            move, role, &card,
            &move->beliefs->areas[beliefs_area_of(move->beliefs, game_places(move->game)[slot])]);
    return card;
}
