#include "core/sim/run_labels.h"

#include "core/cards/sides.h"
#include "core/session/wording.h"

#include <string.h>

static Texts names_of(Arena *arena, const NamedList *list) {
    Texts names = {0};
    VECTOR_EACH (named, *list)
        VECTOR_PUSH(arena, names, arena_strdup(arena, named->name));
    return names;
}

/* Copies of a card lie together in deck order. */
static bool starts_a_card(const Program *program, size_t identity) {
    return identity == 0 || program->cards[identity] != program->cards[identity - 1];
}

static const char *details_of(Arena *arena, const Program *program, const Card *card) {
    enum { LONGEST_DETAILS = 60 };
    Buffer text = {.arena = arena};
    if (strcmp(deck_card_name(program->variant->deck, card), card->id) == 0)
        word_fields(&text, program, &(SeenCard){.card = card});
    if (text.length <= LONGEST_DETAILS)
        return buffer_text(&text);
    size_t end = LONGEST_DETAILS;
    while ((text.chars[end] & 0xc0) == 0x80)
        end--;
    return arena_printf(arena, "%.*s…", (int)end, text.chars);
}

static const uint16_t *groups_of(Arena *arena, const Program *program, size_t cards) {
    const Deck *deck = program->variant->deck;
    if (!deck->factions.count && deck->decks.count < 2)
        return NULL;
    const CardProvenance *origins = labels_card_origins(arena, program);
    uint16_t *groups = ARENA_ARRAY(arena, uint16_t, cards);
    for (size_t card = 0; card < cards; card++) {
        /* Nothing tells whose rules create a card, so it is like no other. */
        const CardProvenance *own = &origins[card], *first = own->copies ? origins : own;
        while (first < own &&
               (!first->copies || first->deck != own->deck || first->lists != own->lists))
            first++;
        groups[card] = (uint16_t)(first - origins);
    }
    return groups;
}

RunLabels run_labels_of(Arena *arena, const Plan *plan) {
    const Program *program = plan->program;
    const Variant *variant = program->variant;
    RunLabels labels = {.players = program->players,
                        .teams = variant->teams,
                        .lowest_wins = variant->lowest_wins,
                        .by_condition = variant->wins != NULL,
                        .plays_for_score = variant->plays_for_score,
                        .parts = names_of(arena, &variant->score),
                        .measures = names_of(arena, &variant->measures),
                        .plain_measures = ~program->yes_or_no_measures};
    for (int seat = 0; seat < program->players; seat++)
        VECTOR_PUSH(arena, labels.bots, plan->bots[seat].name);
    VECTOR_EACH (action, program->actions)
        VECTOR_PUSH(arena, labels.actions,
                    action->choice ? arena_printf(arena, "%s.%s", action->choice, action->name)
                                   : arena_printf(arena, CHOOSE_PREFIX "%s", action->name));
    for (size_t identity = 0; identity < program->card_count; identity++) {
        if (!starts_a_card(program, identity))
            continue;
        VECTOR_PUSH(arena, labels.card_ids, program->cards[identity]->id);
        VECTOR_PUSH(arena, labels.card_names,
                    deck_card_name(variant->deck, program->cards[identity]));
        VECTOR_PUSH(arena, labels.card_details,
                    details_of(arena, program, program->cards[identity]));
    }
    labels.card_groups = groups_of(arena, program, labels.card_ids.count);
    VECTOR_EACH (faction, variant->deck->factions)
        VECTOR_PUSH(arena, labels.factions, faction->name);
    labels.seating = variant->seating;
    return labels;
}

int64_t labels_lead(const RunLabels *labels, const int64_t *scores, int *leader) {
    Standings standings;
    standings_of(scores, labels->players, labels_sides(labels), labels->lowest_wins, &standings);
    *leader = standings.leader;
    return standings.totals[standings.leader] - standings.runner_up;
}

int labels_first_seat_of_bot(const RunLabels *labels, int seat) {
    int first = 0;
    while (strcmp(labels->bots.items[first], labels->bots.items[seat]) != 0)
        first++;
    return first;
}

bool labels_mixes_bots(const RunLabels *labels) {
    for (int seat = 1; seat < labels->players; seat++)
        if (labels_first_seat_of_bot(labels, seat))
            return true;
    return false;
}

bool labels_seat_faction(const RunLabels *labels, size_t faction) {
    return seating_factions(&labels->seating, labels->factions.count) >> faction & 1;
}

const char *labels_whose_play(Arena *arena, const RunLabels *labels) {
    Names bots = {.arena = arena};
    VECTOR_EACH (bot, labels->bots)
        names_add(&bots, *bot);
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < bots.texts.count; i++)
        buffer_printf(&text, "%s%s",
                      !i                         ? "with "
                      : i + 1 < bots.texts.count ? ", "
                                                 : " and ",
                      bots.texts.items[i]);
    buffer_add(&text, " players");
    return buffer_text(&text);
}

const char *labels_card_label(Arena *arena, const RunLabels *labels, size_t card) {
    const char *name = labels->card_names.items[card];
    for (size_t other = 0; other < labels->card_names.count; other++)
        if (other != card && strcmp(labels->card_names.items[other], name) == 0)
            return arena_printf(arena, "%s (%s)", name, labels->card_ids.items[card]);
    return name;
}

const char *labels_card_details(const RunLabels *labels, size_t card) {
    return card < labels->card_details.count ? labels->card_details.items[card] : "";
}

const uint16_t *labels_cards_by_identity(Arena *arena, const Program *program) {
    uint16_t *cards = ARENA_ARRAY(arena, uint16_t, program->card_count);
    for (size_t identity = 1; identity < program->card_count; identity++)
        cards[identity] = (uint16_t)(cards[identity - 1] + starts_a_card(program, identity));
    return cards;
}

static CardProvenance origin_of(const Variant *variant, const Card *card) {
    const Deck *deck = variant->deck;
    uint64_t seated = seating_factions(&variant->seating, deck->factions.count);
    CardProvenance origin = {.deck = card->deck, .copies = deck_copies_in_play(deck, card)};
    for (size_t faction = 0; faction < deck->factions.count; faction++) {
        uint32_t copies = 0;
        VECTOR_EACH (line, deck->factions.items[faction].cards)
            copies +=
                seated >> faction & 1 && &deck->cards.items[line->card] == card ? line->count : 0;
        origin.lists |= (uint64_t)(copies > 0) << faction;
        origin.copies = copies > origin.copies ? copies : origin.copies;
    }
    return origin;
}

const CardProvenance *labels_card_origins(Arena *arena, const Program *program) {
    VECTOR(CardProvenance) origins = {0};
    for (size_t identity = 0; identity < program->card_count; identity++)
        if (starts_a_card(program, identity))
            VECTOR_PUSH(arena, origins, origin_of(program->variant, program->cards[identity]));
    return origins.items;
}
