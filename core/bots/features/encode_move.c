/* The features of a move: its action, and all that it picks. */
#include "core/bots/features/move_encoder.h"

enum { MAX_DESCRIBED_CARDS = 6, MAX_RELATED_CARDS = 3, SPLIT_HAND = 8 };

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
        encode_place_in_row(move, role, (size_t)value);
        feature_add(move->out, TOPIC_PICK_SIZE, role, 0, at_most(length, 8), 0.5f);
        if (length && first_card) {
            like =
                beliefs_of_card(move->beliefs, game_cards(move->game, (size_t)value)[length - 1]);
            encode_likeness(move, TOPIC_PAIR, role, 0, first_card, &like);
        }
    } else if (card_kinds_find(move->kinds, type, value, &attribute, &index)) {
        like.values[attribute] = (uint8_t)index;
        encode_relations(move, role, &like, NULL);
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
        cards[i] = encode_card(move, has_list ? 0 : i, slots[i], i < MAX_RELATED_CARDS);
        if (i)
            encode_likeness(move, TOPIC_PAIR, move->action * ROLES, has_list ? 1 : i, &cards[i],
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
    encode_preview(&move, &preview);
    if (!cards)
        encode_carried_card(&move, preview.after);
}
