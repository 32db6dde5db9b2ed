#include "core/bots/features/encoder.h"

enum {
    MAX_DESCRIBED_CARDS = 6,
    MAX_RELATED_CARDS = 3,
    SMALL_AREA = 16,
    SPLIT_HAND = 8,
    ROLES = 8,
    CARRIED = ROLES - 1
};

/* One move on its way into features. */
typedef struct MoveEncoder {
    Encoder *encoder;
    const Beliefs *beliefs;
    const CardKinds *kinds;
    const Game *game;
    FeatureList *out;
    uint64_t action;
    int64_t target; /* the player that it picks, or NOBODY */
} MoveEncoder;

/* None, three degrees of perhaps, one, two, three or more. */
static uint64_t grade(float count) {
    if (count < 0.99f)
        return count < 0.01f ? 0 : count < 0.3f ? 1 : count < 0.6f ? 2 : 3;
    return count < 1.99f ? 4 : count < 2.99f ? 5 : count < 3.99f ? 6 : count < 5.99f ? 7 : 8;
}

static uint64_t at_most(uint64_t count, uint64_t most) {
    return count < most ? count : most;
}

static uint64_t count_bits(uint32_t bits, uint64_t most) {
    uint64_t count = 0;
    for (; bits && count < most; bits &= bits - 1)
        count++;
    return count;
}

/* For each attribute: whether the cards agree, or how far apart their numbers lie. */
static void compare_cards(const MoveEncoder *move, FeatureTopic topic, uint64_t role, uint64_t key,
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
    compare_cards(move, TOPIC_AGAINST_TOP, role, key, card, &end);
    if (area->length > 1 && area->length <= MAX_PLAYERS) {
        end = beliefs_of_card(move->beliefs, area->bottom);
        compare_cards(move, TOPIC_AGAINST_BOTTOM, role, key, card, &end);
    }
}

/* `home` is the area in which the card lies, or NULL. */
static void relate_to_table(const MoveEncoder *move, uint64_t role, const CardBelief *card,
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

/* Where zones come in rows, as a patience's columns do: how full this one is, and those that have
 * its place in the other rows. */
static void add_place_in_row(const MoveEncoder *move, uint64_t role, size_t zone) {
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
    add_place_in_row(move, role, zone);
    if (!in_hand && index && move->kinds->distinct) {
        CardBelief below = beliefs_of_card(move->beliefs, slots[index - 1]);
        compare_cards(move, TOPIC_NEIGHBOUR, role, area, card, &below);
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

static CardBelief add_card(const MoveEncoder *move, uint64_t role, Slot slot, bool relate) {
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
        relate_to_table(
            move, role, &card,
            &move->beliefs->areas[beliefs_area_of(move->beliefs, game_places(move->game)[slot])]);
    return card;
}

static void add_target(const MoveEncoder *move, uint64_t role, int64_t seat) {
    const Beliefs *beliefs = move->beliefs;
    const Program *program = beliefs->program;
    uint64_t side = (uint64_t)(seat - beliefs->seat + program->players) %
                        (uint64_t)variant_sides(program->variant, program->players) !=
                    0;
    role = 2 * role + side;
    feature_add(
        move->out, TOPIC_TARGET_VARIABLE, role, UINT32_MAX, 0,
        compress((float)(move->encoder->scores[seat] - move->encoder->scores[beliefs->seat])) *
            0.25f);
    for (size_t i = 0; i < program->bytecode->state.count; i++) {
        const StateHome *home = &program->bytecode->state.items[i];
        if (program->variant->state.items[i].scope != STATE_PLAYER)
            continue;
        int64_t value = move->game->registers[home->first + seat];
        if (home->type->kind == TYPE_NUMBER)
            feature_add_number(move->out, TOPIC_TARGET_VARIABLE, role, i, value);
        else
            feature_add(move->out, TOPIC_TARGET_VARIABLE, role, i,
                        encoder_key_of(move->encoder, home->type, value), 0.7f);
    }
    for (size_t entry = 0; entry < program->variant->zones.count; entry++) {
        if (!program->variant->zones.items[entry].per_player)
            continue;
        const Area *area =
            &beliefs->areas[beliefs->first_areas[entry] + beliefs_offset(beliefs, seat)];
        feature_add(move->out, TOPIC_TARGET_CARDS, role, entry,
                    FEW_KINDS + at_most(area->length, 12), 0.5f);
        for (size_t i = 0;
             move->kinds->count <= FEW_KINDS && area->length <= 2 && i < area->share_count; i++)
            feature_add(move->out, TOPIC_TARGET_CARDS, role, entry, area->shares[i].kind,
                        area->shares[i].count);
    }
}

static void add_plain_pick(const MoveEncoder *move, size_t number, const Type *type, int64_t value,
                           const CardBelief *first_card) {
    uint64_t role = move->action * ROLES + at_most(number, CARRIED - 1);
    if (type->kind == TYPE_NUMBER)
        feature_add_number(move->out, TOPIC_PICK, role, 0, value);
    else
        feature_add(move->out, TOPIC_PICK, role, 0, encoder_key_of(move->encoder, type, value), 1);
    if (value == VALUE_NONE)
        return;
    CardBelief like = {NOT_FOUND, {UNSURE, UNSURE, UNSURE, UNSURE, UNSURE, UNSURE, UNSURE}};
    size_t attribute, index;
    if (type->kind == TYPE_PLAYER) {
        add_target(move, role, value);
    } else if (type->kind == TYPE_ZONE) {
        size_t length = game_lengths(move->game)[value];
        add_place_in_row(move, role, (size_t)value);
        feature_add(move->out, TOPIC_PICK_SIZE, role, 0, at_most(length, 8), 0.5f);
        if (length && first_card) {
            like =
                beliefs_of_card(move->beliefs, game_cards(move->game, (size_t)value)[length - 1]);
            compare_cards(move, TOPIC_PAIR, role, 0, first_card, &like);
        }
    } else if (card_kinds_find(move->kinds, type, value, &attribute, &index)) {
        like.values[attribute] = (uint8_t)index;
        relate_to_table(move, role, &like, NULL);
    }
}

/* When several cards are picked from a hand: which numbers are left to go together, and which leave
 * together. Pairs, runs and sums all show in that. */
static void add_split_of_hand(const MoveEncoder *move, const Slot *picked, size_t count) {
    const CardKinds *kinds = move->kinds;
    size_t zone = game_places(move->game)[*picked], length = game_lengths(move->game)[zone],
           number = 0;
    while (number < kinds->attribute_count && kinds->attributes[number].kind != TYPE_NUMBER)
        number++;
    if (number == kinds->attribute_count || length > SPLIT_HAND)
        return;
    uint64_t values[SPLIT_HAND], leaves[SPLIT_HAND] = {0};
    for (size_t i = 0; i < length; i++) {
        Slot slot = game_cards(move->game, zone)[i];
        values[i] = beliefs_of_card(move->beliefs, slot).values[number];
        for (size_t j = 0; j < count; j++)
            leaves[i] |= picked[j] == slot;
        for (size_t j = 0; j < i; j++)
            if (leaves[i] == leaves[j])
                feature_add(move->out, TOPIC_SPLIT, 2 * move->action + leaves[i],
                            at_most(values[i], values[j]), values[i] + values[j], 0.7f);
    }
}

/* Gives how many cards it picks. */
static size_t add_picks(MoveEncoder *move, Move played) {
    const Program *program = move->game->program;
    const Branch *branch = &program->bytecode->branches.items[played.branch];
    size_t plain = 0;
    for (; plain < branch->picks.count && branch->picks.items[plain].kind != KIND_LIST; plain++)
        if (branch->picks.items[plain].type->kind == TYPE_PLAYER &&
            played.words[plain] != VALUE_NONE)
            move->target = played.words[plain];
    bool has_list = plain < branch->picks.count;
    Slot slots[MAX_DESCRIBED_CARDS];
    CardBelief cards[MAX_DESCRIBED_CARDS];
    size_t count = move_cards(program, played, slots, MAX_DESCRIBED_CARDS);
    for (size_t i = 0; i < count; i++) {
        cards[i] = add_card(move, has_list ? 0 : i, slots[i], i < MAX_RELATED_CARDS);
        if (i)
            compare_cards(move, TOPIC_PAIR, move->action * ROLES, has_list ? 1 : i, &cards[i],
                          &cards[i - 1]);
    }
    for (size_t i = 0; i < plain; i++)
        if (branch->picks.items[i].kind != KIND_CARD)
            add_plain_pick(move, i, branch->picks.items[i].type, played.words[i],
                           count ? cards : NULL);
    if (has_list && count > 1)
        add_split_of_hand(move, slots, count);
    if (has_list)
        feature_add_number(move->out, TOPIC_PICK_SIZE, move->action, 1, played.size);
    /* A list of anything but cards is told from others as a whole. */
    const Type *item = has_list ? type_element(branch->picks.items[plain].type) : NULL;
    if (has_list && !count) {
        uint64_t hash = 0;
        for (size_t i = plain + 1; i < played.size; i++)
            hash = hash_step(hash, item && item->kind == TYPE_TEXT
                                       ? text_code(program, played.words[i])
                                       : (uint64_t)played.words[i]);
        feature_add(move->out, TOPIC_PICK, move->action, 1, hash, 1);
    }
    return count;
}

static void add_change(const MoveEncoder *move, uint64_t what, int64_t change) {
    feature_add(move->out, TOPIC_CHANGE, move->action, what, change > 0,
                compress((float)(change < 0 ? -change : change)) * 0.5f);
}

/* Each card whose value of the variable changes, by where it lay. */
static void add_changed_cards(const MoveEncoder *move, const Game *after, size_t variable) {
    size_t first = after->program->bytecode->state.items[variable].first;
    const int64_t *was = move->game->registers + first, *is = after->registers + first;
    if (after->chance.state != move->game->chance.state)
        return; /* a shuffle resets them */
    for (size_t slot = 0; slot < after->program->slot_count; slot++)
        if (was[slot] != is[slot])
            feature_add(move->out, TOPIC_CARD_CHANGE, move->action << 16 | variable,
                        beliefs_area_of(move->beliefs, game_places(move->game)[slot]),
                        after->program->bytecode->state.items[variable].type->kind == TYPE_NUMBER &&
                            is[slot] > was[slot],
                        0.4f);
}

static void add_changed_variables(const MoveEncoder *move, const Game *after) {
    const Program *program = after->program;
    for (size_t i = 0; i < program->bytecode->state.count; i++) {
        const StateHome *home = &program->bytecode->state.items[i];
        StateScope scope = program->variant->state.items[i].scope;
        int rows = scope == STATE_PLAYER ? program->players : scope == STATE_GAME;
        if (scope == STATE_CARD && value_kind(home->type) == KIND_PLAIN)
            add_changed_cards(move, after, i);
        for (int row = 0; row < rows && value_kind(home->type) != KIND_LIST; row++) {
            int64_t was = move->game->registers[home->first + row],
                    is = after->registers[home->first + row];
            uint64_t what =
                (i + 1) << 16 | (scope == STATE_PLAYER ? beliefs_offset(move->beliefs, row) : 0);
            if (was == is)
                continue;
            if (home->type->kind == TYPE_NUMBER && was > VALUE_UNASSIGNED && is > VALUE_UNASSIGNED)
                add_change(move, what, clamp_number(is, INT32_MAX) - clamp_number(was, INT32_MAX));
            else if (home->type->kind != TYPE_CARD)
                feature_add(move->out, TOPIC_CHANGE, move->action, what,
                            2 + encoder_key_of(move->encoder, home->type, is), 0.5f);
        }
    }
}

static void add_changed_lengths(const MoveEncoder *move, const Game *after) {
    const uint16_t *was = game_lengths(move->game), *is = game_lengths(after);
    size_t area = 0;
    int64_t change = 0;
    for (size_t zone = 0; zone < after->program->zones.count; zone++) {
        if (was[zone] == is[zone])
            continue;
        size_t own = beliefs_area_of(move->beliefs, zone);
        if (own != area && change)
            add_change(move, area, change);
        change = (own == area ? change : 0) + is[zone] - was[zone];
        area = own;
    }
    if (change)
        add_change(move, area, change);
}

/* A move such as "take the top discard" picks no card, and yet is about one. */
static void add_carried_card(const MoveEncoder *move, const Game *after) {
    const uint16_t *was = game_places(move->game), *is = game_places(after);
    size_t carried = NOT_FOUND;
    for (size_t slot = 0; slot < after->program->slot_count; slot++) {
        if (was[slot] == is[slot])
            continue;
        if (carried != NOT_FOUND)
            return;
        carried = slot;
    }
    if (carried != NOT_FOUND && move->beliefs->recollection.known[carried] != UNKNOWN_CARD)
        add_card(move, CARRIED, (Slot)carried, true);
}

static void add_preview(const MoveEncoder *move, const Preview *preview) {
    const Game *after = preview->after;
    float gain = compress(preview->gain / move->encoder->survey->gain_size);
    if (gain != 0) {
        feature_add(move->out, TOPIC_ANY_GAIN, 0, 0, 0, gain);
        feature_add(move->out, TOPIC_GAIN, move->action, 0, gain > 0, gain);
    }
    if (preview->ending > 0) {
        feature_add(move->out, TOPIC_ANY_GAIN, 1, 0, 0, preview->result);
        feature_add(move->out, TOPIC_ENDING, 0, 0, 0, preview->ending);
    }
    if (after->status != GAME_ASKING)
        return;
    if (!move->game->simultaneous)
        feature_add(move->out, TOPIC_NEXT, move->action, after->question,
                    after->simultaneous ? 0 : beliefs_offset(move->beliefs, after->actor), 0.5f);
    add_changed_variables(move, after);
    add_changed_lengths(move, after);
}

void encode_move(Encoder *encoder, Move played, FeatureList *out) {
    MoveEncoder move = {encoder,
                        encoder->beliefs,
                        &encoder->survey->kinds,
                        encoder->decision->sample,
                        out,
                        played.branch,
                        NOBODY};
    feature_add(out, TOPIC_ACTION, move.action, 0, 0, 1);
    size_t cards = add_picks(&move, played);
    Preview preview = lookahead_try(encoder->lookahead, played);
    if (!preview.after)
        return;
    add_preview(&move, &preview);
    if (!cards)
        add_carried_card(&move, preview.after);
}
