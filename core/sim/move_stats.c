#include "core/sim/move_stats.h"

#include <string.h>

enum {
    LISTING_BUDGET = 100000, /* moves listed in one game; later questions go uncounted */
    CLOSE_ONE_IN = 4,
    LEADER_SLOTS = 256,
    MAX_PICKED_CARDS = 64,
};

/* One card, all copies together, in the present game. */
typedef struct CardNotes {
    bool seen;
    uint32_t choosers; /* a bit for each seat */
    uint32_t offered, taken;
    uint32_t offered_at, taken_at; /* the last question that counted, so that each counts once */
    uint32_t held, holder_wins;
} CardNotes;

/* Who led at evenly spaced moves. When the slots run out, every other one is dropped. */
typedef struct Leaders {
    int present;
    uint32_t changes;
    uint32_t count, spacing;
    int slots[LEADER_SLOTS];
} Leaders;

struct Watcher {
    const Plan *plan;
    const Subject *subject;
    const uint16_t *card_of_face;
    MoveList *moves;
    bool closely, lists_moves, reads_scores;
    bool spoilt; /* a look at the game ended it */
    uint32_t questions, listed_questions, forced;
    int64_t choices;
    Leaders leaders;
    CardNotes *cards;
    int *holders; /* by face: the last seat in whose zones it lay */
};

Watcher *watcher_new(Arena *arena, const Plan *plan, const Subject *subject) {
    Watcher *watcher = ARENA_NEW(arena, Watcher);
    watcher->plan = plan;
    watcher->subject = subject;
    watcher->card_of_face = subject_cards_by_face(arena, plan->program);
    watcher->moves = move_list_new(arena);
    watcher->cards = ARENA_ARRAY(arena, CardNotes, subject->card_ids.count);
    watcher->holders = ARENA_ARRAY(arena, int, plan->program->card_count);
    return watcher;
}

static void forget_game(Watcher *watcher) {
    watcher->spoilt = false;
    watcher->questions = watcher->listed_questions = watcher->forced = 0;
    watcher->choices = 0;
    watcher->leaders.present = NOBODY;
    watcher->leaders.changes = watcher->leaders.count = 0;
    watcher->leaders.spacing = 1;
    memset(watcher->cards, 0, watcher->subject->card_ids.count * sizeof(CardNotes));
    for (size_t face = 0; face < watcher->plan->program->card_count; face++)
        watcher->holders[face] = NOBODY;
}

static CardNotes *notes_on(const Watcher *watcher, const Game *game, Token token) {
    return &watcher->cards[watcher->card_of_face[game_faces(game)[token]]];
}

static void note_zones(Watcher *watcher, const Game *game) {
    const uint16_t *faces = game_faces(game);
    for (size_t i = 0; i < game->program->zones.count; i++) {
        const Zone *zone = &game->program->zones.items[i];
        const Token *tokens = game_cards(game, i);
        size_t length = game_lengths(game)[i];
        if (zone->owner != NOBODY)
            for (size_t at = 0; at < length; at++)
                watcher->holders[faces[tokens[at]]] = zone->owner;
        if (zone->spec->see != SEE_NONE)
            for (size_t at = zone->spec->stack && length ? length - 1 : 0; at < length; at++)
                notes_on(watcher, game, tokens[at])->seen = true;
    }
}

static void note_offers(Watcher *watcher, const Game *game) {
    const MoveList *moves = watcher->moves;
    watcher->listed_questions++;
    watcher->choices += (int64_t)moves->count;
    watcher->forced += moves->count == 1;
    for (size_t i = 0; i < moves->count; i++) {
        Token tokens[MAX_PICKED_CARDS];
        size_t count = move_cards(game->program, moves->items[i], tokens, COUNT_OF(tokens));
        for (size_t k = 0; k < count; k++) {
            CardNotes *notes = notes_on(watcher, game, tokens[k]);
            notes->offered += notes->offered_at != watcher->questions;
            notes->offered_at = watcher->questions;
        }
    }
}

static void note_move(Watcher *watcher, const Game *game, Move move) {
    Token tokens[MAX_PICKED_CARDS];
    size_t count = move_cards(game->program, move, tokens, COUNT_OF(tokens));
    for (size_t k = 0; k < count; k++) {
        CardNotes *notes = notes_on(watcher, game, tokens[k]);
        notes->choosers |= 1u << game->actor;
        notes->taken +=
            notes->offered_at == watcher->questions && notes->taken_at != watcher->questions;
        notes->taken_at = watcher->questions;
    }
}

/* Gives the side that is alone in front, or NOBODY. Drawing level is not yet a change of lead. */
static int note_scores(Watcher *watcher, const int64_t *scores) {
    Leaders *leaders = &watcher->leaders;
    int leader = NOBODY;
    if (!subject_lead(watcher->subject, scores, &leader))
        return NOBODY;
    leaders->changes += leaders->present != NOBODY && leaders->present != leader;
    return leaders->present = leader;
}

static void remember_leader(Leaders *leaders, uint32_t moves_played, int leader) {
    if (moves_played % leaders->spacing)
        return;
    if (leaders->count == LEADER_SLOTS) {
        leaders->count /= 2;
        leaders->spacing *= 2;
        for (size_t i = 0; i < leaders->count; i++)
            leaders->slots[i] = leaders->slots[2 * i];
    }
    leaders->slots[leaders->count++] = leader;
}

static bool give_up(Watcher *watcher, bool *look) {
    *look = false;
    watcher->spoilt = true;
    return false;
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    Watcher *watcher = context;
    watcher->questions++;
    note_zones(watcher, game);
    if (watcher->lists_moves && watcher->choices < LISTING_BUDGET) {
        if (!game_list_moves(runner, game, watcher->moves))
            return give_up(watcher, &watcher->lists_moves);
        note_offers(watcher, game);
    }
    note_move(watcher, game, move);
    if (watcher->reads_scores) {
        int64_t scores[MAX_PLAYERS];
        if (!game_scores(runner, game, scores))
            return give_up(watcher, &watcher->reads_scores);
        remember_leader(&watcher->leaders, watcher->questions - 1, note_scores(watcher, scores));
    }
    return true;
}

/* A look can fail where play alone would not: a score that works only at the end, or more moves
 * than can be listed. The game is then played again without that look. */
Status watcher_play(Watcher *watcher, Match *match, uint64_t number) {
    Observer observer = {.on_move = on_move, .context = watcher};
    watcher->closely = (number - 1) * CLOSE_ONE_IN < watcher->plan->terms.detail_games;
    watcher->lists_moves = watcher->closely;
    watcher->reads_scores = watcher->closely && subject_has_race(watcher->subject);
    for (;;) {
        forget_game(watcher);
        Status status = plan_play(watcher->plan, match, &observer, number);
        if (!watcher->spoilt)
            return status;
        memset(match->runner->action_uses, 0, watcher->subject->actions.count * sizeof(uint64_t));
    }
}

static void tally_race(Watcher *watcher, const Outcome *outcome, GameTallies *tallies) {
    const Leaders *leaders = &watcher->leaders;
    note_scores(watcher, outcome->scores);
    tally_add(&tallies->lead_changes, leaders->changes);
    int at_half_time = leaders->slots[leaders->count / 2];
    if (at_half_time != NOBODY)
        tally_add(&tallies->comebacks, !outcome->wins[at_half_time]);
}

static void tally_parts(const Subject *subject, const Outcome *outcome, PartTallies *parts) {
    for (size_t part = 0; part < subject->parts.count; part++) {
        int64_t sum = 0, winners = 0;
        for (int seat = 0; seat < subject->players; seat++) {
            sum += outcome->wins[seat] ? outcome->parts[seat][part] : 0;
            winners += outcome->wins[seat] != 0;
        }
        ratio_add(&parts[part].winners, sum, winners);
    }
}

static void tally_card(const CardNotes *notes, const Outcome *outcome, CardTallies *tallies) {
    int64_t choosers = 0, wins = 0;
    for (int seat = 0; notes->choosers >> seat; seat++) {
        if (notes->choosers >> seat & 1) {
            choosers++;
            wins += outcome->wins[seat];
        }
    }
    tally_add(&tallies->seen, notes->seen);
    tally_add(&tallies->chosen, choosers > 0);
    ratio_add(&tallies->taken, notes->taken, notes->offered);
    ratio_add(&tallies->holder_wins, notes->holder_wins, notes->held);
    ratio_add(&tallies->chooser_wins, wins, choosers);
}

void watcher_tally(Watcher *watcher, const Game *game, const Outcome *outcome, Totals *totals) {
    tally_add(&totals->game->watched, watcher->closely);
    ratio_add(&totals->game->choices, watcher->choices, watcher->listed_questions);
    ratio_add(&totals->game->forced, watcher->forced, watcher->listed_questions);
    if (watcher->reads_scores && watcher->questions)
        tally_race(watcher, outcome, totals->game);
    tally_parts(watcher->subject, outcome, totals->parts);
    note_zones(watcher, game);
    for (size_t face = 0; face < game->program->card_count; face++) {
        if (watcher->holders[face] == NOBODY)
            continue;
        CardNotes *notes = &watcher->cards[watcher->card_of_face[face]];
        notes->held++;
        notes->holder_wins += outcome->wins[watcher->holders[face]];
    }
    for (size_t card = 0; card < watcher->subject->card_ids.count; card++)
        tally_card(&watcher->cards[card], outcome, &totals->cards[card]);
}
