#include "core/playtests/choices.h"

#include "core/sim/run_labels.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PICKED_CARDS = 64 };

/* One action or card in the present game. */
typedef struct OfferCount {
    int64_t offered[CHOOSER_COUNT], taken[CHOOSER_COUNT];
    size_t offered_at, taken_at; /* the last question that counted, so that each counts once */
} OfferCount;

typedef struct ChoiceCounter {
    const Program *program;
    const uint16_t *card_of_identity;
    size_t *offer_of_action, *offer_of_card;
    OfferCount *actions, *cards; /* by offer */
    size_t question;             /* from 1 */
    Chooser chooser;
} ChoiceCounter;

ChoiceTotals choice_totals_new(Arena *arena) {
    return (ChoiceTotals){arena, .actions.keys.arena = arena, .cards.keys.arena = arena,
                          .question_names.arena = arena};
}

static size_t offer_of(Offers *offers, const char *key, const char *name) {
    Arena *arena = offers->keys.arena;
    size_t index = names_add(&offers->keys, key);
    if (index == offers->list.count)
        VECTOR_PUSH(arena, offers->list,
                    (Offer){offers->keys.texts.items[index], .name = arena_strdup(arena, name)});
    return index;
}

static ChoiceCounter counter_for(Arena *arena, ChoiceTotals *totals, const Plan *plan) {
    RunLabels labels = run_labels_of(arena, plan);
    ChoiceCounter counter = {plan->program, labels_cards_by_identity(arena, plan->program),
                             ARENA_ARRAY(arena, size_t, labels.actions.count),
                             .offer_of_card = ARENA_ARRAY(arena, size_t, labels.card_ids.count)};
    for (size_t i = 0; i < labels.actions.count; i++)
        counter.offer_of_action[i] =
            offer_of(&totals->actions, labels.actions.items[i], labels.actions.items[i]);
    for (size_t i = 0; i < labels.card_ids.count; i++)
        counter.offer_of_card[i] = offer_of(&totals->cards, labels.card_ids.items[i],
                                            labels_card_label(arena, &labels, i));
    counter.actions = ARENA_ARRAY(arena, OfferCount, totals->actions.list.count);
    counter.cards = ARENA_ARRAY(arena, OfferCount, totals->cards.list.count);
    return counter;
}

static void count_once(const ChoiceCounter *counter, OfferCount *count, bool taken) {
    count->offered[counter->chooser] += count->offered_at != counter->question;
    count->offered_at = counter->question;
    if (!taken)
        return;
    count->taken[counter->chooser] += count->taken_at != counter->question;
    count->taken_at = counter->question;
}

static void count_move(const ChoiceCounter *counter, const Game *game, Move move, bool taken) {
    size_t action = move_action(counter->program, move);
    count_once(counter, &counter->actions[counter->offer_of_action[action]], taken);
    Slot slots[MOST_PICKED_CARDS];
    size_t picked = move_cards(counter->program, move, slots, COUNT_OF(slots));
    for (size_t i = 0; i < picked; i++) {
        size_t card = counter->card_of_identity[game_identities(game)[slots[i]]];
        count_once(counter, &counter->cards[counter->offer_of_card[card]], taken);
    }
}

static void time_question(ChoiceTotals *totals, const Program *program, Move move,
                          int64_t milliseconds) {
    size_t action = move_action(program, move);
    const char *choice = program->actions.items[action].choice;
    size_t index =
        names_add(&totals->question_names, choice ? choice : program->actions.items[action].name);
    if (index == totals->questions.count)
        VECTOR_PUSH(totals->arena, totals->questions,
                    (QuestionTimes){.name = totals->question_names.texts.items[index]});
    VECTOR_PUSH(totals->arena, totals->questions.items[index].milliseconds, milliseconds);
}

static void add_counts(Offers *offers, const OfferCount *counts) {
    for (size_t i = 0; i < offers->list.count; i++)
        for (Chooser by = 0; by < CHOOSER_COUNT; by++)
            ratio_add(&offers->list.items[i].taken[by], counts[i].taken[by], counts[i].offered[by]);
}

void choice_totals_add(ChoiceTotals *totals, const Playtest *playtest, const Session *session) {
    const Record *record = &playtest->record;
    Arena *arena = arena_new();
    ChoiceCounter counter = counter_for(arena, totals, playtest->rules.plan);
    Runner *runner = runner_new(arena, counter.program);
    Game *game = game_new(arena, counter.program, true);
    MoveList *moves = move_list_new(arena);
    runner->limits = record->setup.limits;
    game_start(game, record->setup.seed, record->setup.number);
    game_run(runner, game);
    VECTOR_EACH (recorded, record->moves) {
        Move move = session_history_move(session, counter.question++);
        counter.chooser = session_is_person(session, recorded->seat) ? BY_PEOPLE : BY_BOTS;
        game_list_moves(runner, game, moves);
        for (size_t i = 0; i < moves->count; i++)
            count_move(&counter, game, moves->items[i], false);
        count_move(&counter, game, move, true);
        if (counter.chooser == BY_PEOPLE && recorded->milliseconds <= LONGEST_MOVE)
            time_question(totals, counter.program, move, recorded->milliseconds);
        game_play(runner, game, move);
    }
    add_counts(&totals->actions, counter.actions);
    add_counts(&totals->cards, counter.cards);
    arena_free(arena);
}

static int slowest_first(const void *left, const void *right) {
    const QuestionTimes *a = left, *b = right;
    double longer =
        median_range_of(&b->milliseconds, 1).median - median_range_of(&a->milliseconds, 1).median;
    return longer != 0 ? (longer > 0) - (longer < 0) : strcmp(a->name, b->name);
}

void choice_totals_finish(ChoiceTotals *totals) {
    if (totals->questions.count)
        qsort(totals->questions.items, totals->questions.count, sizeof(QuestionTimes),
              slowest_first);
}
