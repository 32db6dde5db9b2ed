#include "core/trial/coverage.h"

#include "core/trial/codes.h"

#include <string.h>

enum { MOST_CARDS_NAMED = 8 };

struct Coverage {
    Arena *arena;
    const Variant *variant;
    /* Programs number their actions differently, so the variant's are known by `choice.action`. */
    Names action_names;
    bool *possible;                /* by the number of that name */
    size_t *action_names_by_index; /* for the present program; NOT_FOUND for a `choose` */
    bool *present;                 /* by card: a deck or a faction's list puts it in play */
    bool *in_play;                 /* by card of the variant's own deck */
    size_t *cards_by_identity;     /* among those, for the present program; or NOT_FOUND */
    size_t cards_in_play, cards_present;
    bool scored[MAX_SCORE_PARTS];
    uint32_t seats_asked; /* one bit each, in games of several players */
    Span last_question;   /* in those */
    bool any_finished;
};

static const char *action_name(Arena *arena, const char *choice, const char *action) {
    return arena_printf(arena, "%s.%s", choice, action);
}

Coverage *coverage_new(Arena *arena, const Variant *variant) {
    Coverage *coverage = ARENA_NEW(arena, Coverage);
    *coverage = (Coverage){.arena = arena, .variant = variant, .action_names.arena = arena};
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions)
            names_add(&coverage->action_names, action_name(arena, choice->name, action->name));
    coverage->possible = ARENA_ARRAY(arena, bool, coverage->action_names.texts.count);
    coverage->in_play = ARENA_ARRAY(arena, bool, variant->deck->cards.count);
    coverage->present = deck_cards_in_play(arena, variant->deck);
    for (size_t card = 0; card < variant->deck->cards.count; card++)
        coverage->cards_present += coverage->present[card];
    return coverage;
}

void coverage_begin(Coverage *coverage, const Program *program) {
    size_t *numbers = ARENA_ARRAY(coverage->arena, size_t, program->actions.count);
    coverage->action_names_by_index = numbers;
    VECTOR_EACH (action, program->actions)
        *numbers++ = action->choice
                         ? names_find(&coverage->action_names,
                                      action_name(coverage->arena, action->choice, action->name))
                         : NOT_FOUND;

    /* Options may give a program a deck of its own, in which a card keeps its place. */
    const Deck *deck = coverage->variant->deck;
    coverage->cards_by_identity = ARENA_ARRAY(coverage->arena, size_t, program->card_count);
    for (size_t identity = 0; identity < program->card_count; identity++) {
        size_t index = (size_t)(program->cards[identity] - program->variant->deck->cards.items);
        bool present = index < deck->cards.count && coverage->present[index];
        coverage->cards_by_identity[identity] = present ? index : NOT_FOUND;
    }
}

bool coverage_lacks_cards(const Coverage *coverage) {
    return coverage->cards_in_play < coverage->cards_present;
}

static void see_card(Coverage *coverage, const Game *game, size_t slot) {
    size_t index = coverage->cards_by_identity[game_identities(game)[slot]];
    if (index == NOT_FOUND)
        return;
    bool *in_play = &coverage->in_play[index];
    coverage->cards_in_play += !*in_play;
    *in_play = true;
}

static void see_place(Coverage *coverage, const Game *game, size_t slot) {
    size_t place = game_places(game)[slot];
    const Zone *zone = &game->program->zones.items[place];
    /* In a game without decisions it does not matter who sees a card, so any zone counts. */
    bool put_away =
        zone->owner == NOBODY && zone->spec->see == SEE_NONE && game->program->actions.count > 0;
    if (place > 0 && place != game->program->nowhere && !put_away)
        see_card(coverage, game, slot);
}

void coverage_see_position(Coverage *coverage, const Game *game) {
    for (size_t slot = 0; slot < game->program->slot_count; slot++)
        see_place(coverage, game, slot);
}

void coverage_see_event(Coverage *coverage, const Game *game, Event event) {
    if (event.kind == EVENT_MOVED)
        see_place(coverage, game, event.slot);
    else if (event.kind == EVENT_REVEALED)
        see_card(coverage, game, event.slot);
}

void coverage_see_move(Coverage *coverage, const Game *game, Move move) {
    size_t number = coverage->action_names_by_index[move_action(game->program, move)];
    if (number != NOT_FOUND)
        coverage->possible[number] = true;
    if (game->program->players > 1) {
        coverage->seats_asked |= 1u << game->actor;
        coverage->last_question = game_question_span(game);
    }
    if (!coverage_lacks_cards(coverage))
        return;
    Slot slots[MAX_GAME_CARDS];
    size_t count = move_cards(game->program, move, slots, COUNT_OF(slots));
    for (size_t i = 0; i < count && i < COUNT_OF(slots); i++)
        see_card(coverage, game, slots[i]);
}

void coverage_see_outcome(Coverage *coverage, const Game *game, const Outcome *outcome) {
    coverage->any_finished = true;
    for (int seat = 0; seat < game->program->players; seat++)
        for (size_t part = 0; part < coverage->variant->score.count; part++)
            coverage->scored[part] |= outcome->parts[seat][part] != 0;
}

static void report_actions(const Coverage *coverage, Diagnostics *diagnostics) {
    VECTOR_EACH (choice, coverage->variant->choices)
        VECTOR_EACH (action, choice->actions) {
            const char *name = action_name(coverage->arena, choice->name, action->name);
            if (coverage->possible[names_find(&coverage->action_names, name)])
                continue;
            diag_help(
                diag_report(diagnostics, &code_never_possible, action->span,
                            "the action `%s` of `%s` was never possible in the trial games",
                            action->name, choice->name),
                "%s",
                action->when ? "see that its `when` can hold, and that its choice is asked"
                : action->pick.text
                    ? "see that its `pick` has something to pick, and that its choice is asked"
                    : "see that its choice is asked");
        }
}

static void report_cards(const Coverage *coverage, Diagnostics *diagnostics) {
    /* If none was seen in play, the game uses its cards where they lie, or not at all. */
    if (!coverage_lacks_cards(coverage) || !coverage->cards_in_play)
        return;
    const Deck *deck = coverage->variant->deck;
    const Card *first = NULL;
    Buffer names = {.arena = coverage->arena};
    size_t count = 0;
    VECTOR_EACH (card, deck->cards) {
        if (!coverage->present[card - deck->cards.items] ||
            coverage->in_play[card - deck->cards.items])
            continue;
        if (count++ < MOST_CARDS_NAMED)
            buffer_printf(&names, "%s`%s`", first ? ", " : "", card->id);
        first = first ? first : card;
    }
    if (count > MOST_CARDS_NAMED)
        buffer_printf(&names, " and %zu more", count - MOST_CARDS_NAMED);
    diag_help(diag_report(diagnostics, &code_never_in_play, first ? first->span : deck->span,
                          "%zu card%s never in play in the trial games of %s: %s", count,
                          count == 1 ? " was" : "s were", coverage->variant->name,
                          buffer_text(&names)),
              "see that the deck is shuffled, and that the rules can deal every card");
}

static void report_parts(const Coverage *coverage, Diagnostics *diagnostics) {
    const NamedList *parts = &coverage->variant->score;
    for (size_t i = 0; i < parts->count; i++)
        if (!coverage->scored[i])
            diag_help(diag_report(diagnostics, &code_always_zero, parts->items[i].span,
                                  "the score part `%s` was always zero in the trial games",
                                  parts->items[i].name),
                      "see that a player can earn it; a scenario test would show how");
}

static void report_seats(const Coverage *coverage, Diagnostics *diagnostics) {
    if (__builtin_popcount(coverage->seats_asked) == 1)
        diag_help(diag_report(diagnostics, &code_one_player_asked, coverage->last_question,
                              "only player %d was ever asked for a move in the trial games",
                              __builtin_ctz(coverage->seats_asked) + 1),
                  "end each turn with `me = me.next`, or say whom to ask, as in `ask(turn, by=p)`");
}

void coverage_report(const Coverage *coverage, Diagnostics *diagnostics) {
    if (!coverage->any_finished)
        return;
    report_seats(coverage, diagnostics);
    report_actions(coverage, diagnostics);
    report_cards(coverage, diagnostics);
    report_parts(coverage, diagnostics);
}
