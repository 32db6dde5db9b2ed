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
