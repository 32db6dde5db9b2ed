#include "core/bots/features/encoder.h"
#include "core/bots/features/payoff.h"
#include "core/engine/variables.h"

#include <string.h>

enum { SMALL_AREA = 16, FEW_VALUES = 6, MAX_PILES = 3, COST_OF_A_COUNT = 2 };
enum { PARAMETER_KEYS = 1 << 20, TARGET_KEYS = 2 << 20, KEYS_A_QUESTION = 256 };
enum { LENGTH_KEYS = 1 << 19, FACTION_KEY = LENGTH_KEYS - 1 };

Encoder *encoder_new(Arena *arena, const Survey *survey) {
    Encoder *encoder = ARENA_NEW(arena, Encoder);
    *encoder = (Encoder){.survey = survey,
                         .beliefs = beliefs_new(arena, survey->program, &survey->kinds),
                         .lookahead = lookahead_new(arena, survey)};
    return encoder;
}

uint64_t encoder_cost(const Encoder *encoder) {
    return lookahead_cost(encoder->lookahead) + COST_OF_A_COUNT * encoder->beliefs->work;
}

uint64_t encoder_key_of(const Encoder *encoder, const Type *type, int64_t value) {
    const Beliefs *beliefs = encoder->beliefs;
    if (value <= VALUE_UNASSIGNED)
        return UINT32_MAX;
    switch (type->kind) {
    case TYPE_PLAYER:
        return beliefs_offset(beliefs, value);
    case TYPE_TEXT:
        return text_code(beliefs->program, value);
    case TYPE_ZONE:
        return beliefs_area_of(beliefs, (size_t)value);
    case TYPE_CARD: {
        size_t kind = beliefs_of_card(beliefs, (Slot)value).kind;
        return kind == NOT_FOUND ? UINT64_MAX : kind; /* whatever the width of `size_t` */
    }
    case TYPE_LIST:
    case TYPE_TUPLE:
    case TYPE_ROW:
        return 0;
    default:
        return (uint64_t)value;
    }
}

static void add_sums(const CardKinds *kinds, const Area *area, uint64_t key, FeatureList *out) {
    for (size_t i = 0; i < kinds->attribute_count; i++) {
        const Attribute *attribute = &kinds->attributes[i];
        float sum = 0;
        for (size_t j = 0; attribute->kind == TYPE_NUMBER && j < attribute->value_count; j++)
            if (attribute->values[j] != VALUE_NONE)
                sum += (float)attribute->values[j] * area->tallies[attribute->first + j];
        if (sum == 0)
            continue;
        feature_add(out, TOPIC_SUM, key, i, 0, sum * attribute->scale / (float)area->length);
        if (!area->unsure && area->length <= SMALL_AREA && area->length > 1 &&
            compress(sum * sum) < 60)
            feature_add_number(out, TOPIC_EXACT_SUM, key, i, (int64_t)sum);
    }
}

static void add_values(const CardKinds *kinds, const Area *area, uint64_t key, FeatureList *out) {
    for (size_t i = 0; i < kinds->attribute_count; i++) {
        const Attribute *attribute = &kinds->attributes[i];
        bool few = attribute->value_count <= FEW_VALUES;
        if (!few && (area->unsure || area->length > SMALL_AREA))
            continue;
        for (size_t j = 0; j < attribute->value_count; j++) {
            float tally = area->tallies[attribute->first + j];
            if (tally > 0)
                feature_add(out, TOPIC_VALUE, key, i, j, compress(tally) * 0.4f);
            else if (few)
                feature_add(out, TOPIC_SHAPE, key, i, j, 0.4f);
        }
    }
}

static void add_card(const Encoder *encoder, uint64_t key, Slot slot, FeatureList *out) {
    const CardKinds *kinds = &encoder->survey->kinds;
    CardBelief card = beliefs_of_card(encoder->beliefs, slot);
    if (card.kind != NOT_FOUND && !encoder->survey->kinds.distinct)
        feature_add(out, TOPIC_TOP, key, MAX_ATTRIBUTES, card.kind, 0.5f);
    for (size_t i = 0; encoder->survey->kinds.distinct && i < kinds->attribute_count; i++)
        if (card.values[i] != UNSURE)
            feature_add(out, TOPIC_TOP, key, i, card.values[i], 0.5f);
}

static void add_area(const Encoder *encoder, const Area *area, uint64_t key, float weight,
                     FeatureList *out) {
    const CardKinds *kinds = &encoder->survey->kinds;
    if (!area->length)
        return;
    feature_add(out, TOPIC_LENGTH, key, 0, 0, compress((float)area->length) * 0.3f);
    if (area->length <= SMALL_AREA)
        feature_add(out, TOPIC_LENGTH, key, 1, area->length, 0.5f);
    bool few = kinds->count <= FEW_KINDS;
    for (size_t i = 0; (few || area->length <= SMALL_AREA) && i < area->share_count; i++)
        if (few || area->shares[i].count >= 1)
            feature_add(out, TOPIC_KIND, key, 0, area->shares[i].kind,
                        compress(area->shares[i].count) * weight);
    add_sums(kinds, area, key, out);
    if (encoder->survey->kinds.distinct)
        add_values(kinds, area, key, out);
    if (area->top != NO_SLOT)
        add_card(encoder, key, area->top, out);
}

/* How many cards of each area have the value that a variable holds, as with trumps. */
static void add_matches(const Encoder *encoder, uint64_t key, const Type *type, int64_t value,
                        FeatureList *out) {
    const Beliefs *beliefs = encoder->beliefs;
    size_t attribute, index;
    if (!card_kinds_find(beliefs->kinds, type, value, &attribute, &index))
        return;
    for (size_t i = 0; i < beliefs->area_count; i++) {
        const Area *area = &beliefs->areas[i];
        float tally =
            area->length ? area->tallies[beliefs->kinds->attributes[attribute].first + index] : 0;
        if (tally > 0)
            feature_add(out, TOPIC_MATCH_COUNT, key, area->key, 0, compress(tally) * 0.6f);
    }
}

static void add_variable(const Encoder *encoder, uint64_t key, uint64_t owner, const Type *type,
                         int64_t value, FeatureList *out) {
    if (type->kind == TYPE_NUMBER)
        feature_add_number(out, TOPIC_VARIABLE, key, owner, value);
    else
        feature_add(out, TOPIC_VARIABLE, key, owner, encoder_key_of(encoder, type, value), 0.8f);
    if (value <= VALUE_UNASSIGNED)
        return;
    if (type->kind == TYPE_CARD)
        add_card(encoder, PARAMETER_KEYS + key * MAX_PLAYERS + owner, (Slot)value, out);
    if (!owner)
        add_matches(encoder, key, type, value, out);
}

/* A list counts by its length and its last item, which is the top of a stack. */
static void add_state_value(const Encoder *encoder, uint64_t key, uint64_t owner, const Type *type,
                            int64_t value, FeatureList *out) {
    if (type->kind != TYPE_LIST || value <= VALUE_UNASSIGNED) {
        add_variable(encoder, key, owner, type, value, out);
        return;
    }
    const List *list = game_list(encoder->decision->sample, value);
    feature_add_number(out, TOPIC_VARIABLE, LENGTH_KEYS + key, owner, list->length);
    if (list->length)
        add_variable(encoder, key, owner, type->element, list->items[list->length - 1], out);
}

static void add_factions(const Encoder *encoder, FeatureList *out) {
    const Seating *seating = &encoder->decision->sample->seating;
    for (int offset = 0; offset < seating->seats; offset++)
        feature_add(out, TOPIC_VARIABLE, FACTION_KEY, (uint64_t)offset,
                    seating->factions[(encoder->decision->seat + offset) % seating->seats], 0.8f);
}

static void add_state(const Encoder *encoder, FeatureList *out) {
    const Program *program = encoder->survey->program;
    int players = program->players, seat = encoder->decision->seat;
    for (size_t i = 0; i < program->bytecode->state.count; i++) {
        const StateHome *home = &program->bytecode->state.items[i];
        const int64_t *values = encoder->decision->sample->registers + home->first;
        StateScope scope = program->variant->state.items[i].scope;
        if (scope == STATE_GAME)
            add_state_value(encoder, i, 0, home->type, *values, out);
        if (scope != STATE_PLAYER)
            continue;
        for (int offset = 0; offset < players; offset++)
            add_state_value(encoder, i, (uint64_t)offset, home->type,
                            values[(seat + offset) % players], out);
        int64_t own = values[seat], next = values[(seat + 1) % players], difference;
        if (home->type->kind == TYPE_NUMBER && players == 2 && own > VALUE_UNASSIGNED &&
            next > VALUE_UNASSIGNED && !__builtin_sub_overflow(own, next, &difference))
            feature_add_number(out, TOPIC_DIFFERENCE, i, 0, difference);
    }
}

static void add_parameters(Encoder *encoder, FeatureList *out) {
    const Game *game = encoder->decision->sample;
    const Variant *variant = game->program->variant;
    const Question *question = &game->program->bytecode->questions.items[game->question];
    Beliefs *beliefs = encoder->beliefs;
    for (size_t i = 0; i < question->parameters.count; i++) {
        const ChoiceParameter *parameter = &question->parameters.items[i];
        int64_t value = game->registers[parameter->home];
        uint64_t key = PARAMETER_KEYS + (uint64_t)game->question * KEYS_A_QUESTION + i;
        add_variable(encoder, key, 0, parameter->type, value, out);
        if (value <= VALUE_UNASSIGNED)
            continue;
        if (parameter->type->kind == TYPE_ZONE)
            add_area(encoder, beliefs_of_zone(beliefs, (size_t)value), key, 0.5f, out);
        for (size_t entry = 0; parameter->type->kind == TYPE_PLAYER && entry < variant->zones.count;
             entry++)
            if (variant->zones.items[entry].per_player)
                add_area(
                    encoder,
                    &beliefs->areas[beliefs->first_areas[entry] + beliefs_offset(beliefs, value)],
                    TARGET_KEYS * key + entry, 1, out);
    }
}

/* Which of its variables a card has changed, a bit each. */
static uint64_t marks_of(const Game *game, Slot slot) {
    uint64_t marks = 0;
    VECTOR_EACH (state, game->program->bytecode->card_states) {
        int64_t value = game->registers[state->first + slot];
        bool list = value > VALUE_UNASSIGNED && state->holds_list;
        marks = 2 * marks + (list ? game_list(game, value)->length > 0 : value != state->start);
    }
    return marks;
}

/* A bit for each attribute in which the cards are known to agree. */
static uint64_t agreements_of(const CardKinds *kinds, const CardBelief *card,
                              const CardBelief *other) {
    uint64_t agreements = 0;
    for (size_t i = 0; i < kinds->attribute_count; i++)
        agreements =
            2 * agreements + (card->values[i] != UNSURE && card->values[i] == other->values[i]);
    return agreements;
}

static void add_marks_in_zone(const Encoder *encoder, size_t zone, const Area *const *piles,
                              size_t pile_count, FeatureList *out) {
    const Beliefs *beliefs = encoder->beliefs;
    const Game *game = beliefs->game;
    uint64_t area = beliefs_area_of(beliefs, zone);
    for (size_t i = 0; i < game_lengths(game)[zone]; i++) {
        Slot slot = game_cards(game, zone)[i];
        uint64_t marks = marks_of(game, slot);
        if (marks)
            feature_add(out, TOPIC_MARKS, area, marks, 0, 0.4f);
        CardBelief card = beliefs_of_card(beliefs, slot);
        for (size_t pile = 0; pile < pile_count; pile++) {
            CardBelief top = beliefs_of_card(beliefs, piles[pile]->top);
            uint64_t agreements = agreements_of(beliefs->kinds, &card, &top);
            if (agreements)
                feature_add(out, TOPIC_TOP_MATCH, area << 16 | piles[pile]->key, marks, agreements,
                            0.5f);
        }
    }
}

/* Where cards have variables: those of the players' cards, with how each card matches the tops of
 * the shared piles. */
static void add_marks(const Encoder *encoder, FeatureList *out) {
    const Beliefs *beliefs = encoder->beliefs;
    const Program *program = beliefs->program;
    const Area *piles[MAX_PILES];
    size_t pile_count = 0;
    if (!program->bytecode->card_states.count)
        return;
    for (size_t entry = 0; entry < program->variant->zones.count && pile_count < MAX_PILES;
         entry++) {
        const Area *area = &beliefs->areas[beliefs->first_areas[entry]];
        if (!program->variant->zones.items[entry].per_player && area->top != NO_SLOT &&
            !area->unsure && beliefs->kinds->distinct)
            piles[pile_count++] = area;
    }
    for (size_t zone = 0; zone < program->zones.count; zone++)
        if (program->zones.items[zone].owner != NOBODY &&
            game_lengths(beliefs->game)[zone] <= SMALL_AREA)
            add_marks_in_zone(encoder, zone, piles, pile_count, out);
}

static void add_history(const Encoder *encoder, FeatureList *out) {
    const History *history = encoder->decision->history;
    feature_add_number(out, TOPIC_MOVES_MADE, 0, 0,
                       history->count / (uint32_t)encoder->survey->program->players);
    for (uint64_t i = 0; i < RECENT_MOVES && history->recent[i].action; i++) {
        const PastMove *move = &history->recent[i];
        uint64_t who = i * MAX_PLAYERS + beliefs_offset(encoder->beliefs, move->seat);
        feature_add(out, TOPIC_RECENT_MOVE, who, move->action, 0, 0.4f);
    }
    for (int seat = 0; seat < encoder->survey->program->players; seat++) {
        const PastMove *move = &history->last[seat];
        if (move->action)
            feature_add(out, TOPIC_LAST_MOVE, beliefs_offset(encoder->beliefs, seat), move->action,
                        move->picks, 0.4f);
    }
}

static void add_scores(const Encoder *encoder, FeatureList *out) {
    const Program *program = encoder->survey->program;
    int seat = encoder->decision->seat;
    if (!program->variant->score.count || program->variant->plays_for_score)
        return;
    feature_add_number(out, TOPIC_LEAD, 0, 0, (int64_t)payoff_lead(program, encoder->scores, seat));
    for (int other = 0; program->players > 1 && other < program->players; other++)
        feature_add_number(out, TOPIC_SCORE, beliefs_offset(encoder->beliefs, other), 0,
                           encoder->scores[other]);
}

void encode_position(Encoder *encoder, Decision *decision, size_t samples, FeatureList *out) {
    Beliefs *beliefs = encoder->beliefs;
    encoder->decision = decision;
    encoder->scores = lookahead_begin(encoder->lookahead, decision, samples);
    beliefs_form(beliefs, decision->sample, decision->seat,
                 sampler_recollection(decision->sampler));

    feature_add(out, TOPIC_QUESTION, 0, 0, 0, 1);
    feature_add(out, TOPIC_QUESTION, 1, decision->sample->question, 0, 1);
    if (encoder->survey->seats_differ)
        feature_add(out, TOPIC_SEAT, (uint64_t)decision->seat, 0, 0, 0.5f);
    add_history(encoder, out);
    add_scores(encoder, out);
    add_state(encoder, out);
    add_factions(encoder, out);
    add_parameters(encoder, out);
    add_marks(encoder, out);
    for (size_t i = 0; i < beliefs->area_count; i++)
        add_area(encoder, &beliefs->areas[i], beliefs->areas[i].key, 0.35f, out);
    for (int offset = 0; offset < beliefs->program->players; offset++)
        if (!encoder->survey->kinds.distinct || !offset)
            add_area(encoder, &beliefs->holdings[offset], beliefs->holdings[offset].key, 0.7f, out);

    memset(encoder->owned, 0, sizeof encoder->owned);
    for (size_t i = 0; beliefs->kinds->count <= FEW_KINDS && i < beliefs->holdings[0].share_count;
         i++)
        encoder->owned[beliefs->holdings[0].shares[i].kind] = beliefs->holdings[0].shares[i].count;
}
