#include "core/advice/experiments/luck.h"

#include "core/bytecode/bytecode.h"

#include <string.h>

enum {
    SCANNED_CARDS_A_UNIT = 200,
    PILE_ONE_IN = 3, /* a common pile that is made again has at least this part of all cards */
};

struct LuckWatcher {
    const GameProfile *profile;
    BatchWorker *worker;
    size_t cards;
    /* By slot: 0, or for a card that lies as a shuffle left it, a number that rises to the top. */
    uint32_t *ranks, next_rank;
    bool *arrived, *drawn; /* by serial */
    CardLuck *luck;        /* by kind, side and card */
    CardTravel *travels;
};

static size_t card_in(const LuckWatcher *watcher, const Game *game, Slot slot) {
    return watcher->worker->lineup->card_of_identity[game_identities(game)[slot]];
}

static size_t row_of(const LuckWatcher *watcher, LuckKind kind, int side) {
    return ((size_t)kind * (size_t)watcher->profile->payoff.sides + (size_t)side) * watcher->cards;
}

/* How many shuffled cards the slot was one of; 0 if it came from the middle of them. */
static size_t pool_size(const LuckWatcher *watcher, const Game *game, size_t zone, Slot slot) {
    size_t above = 0, below = 0;
    for (size_t at = 0; at < game_lengths(game)[zone]; at++) {
        uint32_t rank = watcher->ranks[game_cards(game, zone)[at]];
        above += rank > watcher->ranks[slot];
        below += rank && rank < watcher->ranks[slot];
    }
    watcher->worker->work += game_lengths(game)[zone] / SCANNED_CARDS_A_UNIT;
    return above && below ? 0 : above + below + 1;
}

static void note_draw(LuckWatcher *watcher, const Game *game, Event event, size_t pool,
                      CardLuck *luck) {
    int64_t share = (LUCK_UNIT + (int64_t)pool / 2) / (int64_t)pool;
    size_t drawn = card_in(watcher, game, event.slot);
    luck[drawn].luck += LUCK_UNIT - share;
    luck[drawn].copies++;
    bool *drawn_before = &watcher->drawn[game_serials(game)[event.slot]];
    luck[drawn].new_copies += !*drawn_before;
    *drawn_before = true;
    for (size_t at = 0; at < game_lengths(game)[event.zone]; at++) {
        Slot slot = game_cards(game, event.zone)[at];
        if (watcher->ranks[slot])
            luck[card_in(watcher, game, slot)].luck -= share;
    }
    if (!watcher->travels[drawn].pile)
        watcher->travels[drawn].pile = (uint32_t)event.zone + 1;
}

static void note_moved(LuckWatcher *watcher, const Game *game, Event event) {
    const Zone *from = &game->program->zones.items[event.zone],
               *to = &game->program->zones.items[game_places(game)[event.slot]];
    CardTravel *travel = &watcher->travels[card_in(watcher, game, event.slot)];
    bool *arrived = &watcher->arrived[game_serials(game)[event.slot]];
    /* A created card is a new one, whatever had its slot before. */
    if (event.zone == game->program->nowhere) {
        *arrived = watcher->drawn[game_serials(game)[event.slot]] = false;
        watcher->ranks[event.slot] = 0;
    }
    travel->arrivals += !*arrived && to->owner != NOBODY;
    *arrived |= to->owner != NOBODY;
    if (!watcher->ranks[event.slot])
        return;
    size_t pool = from == to ? 0 : pool_size(watcher, game, event.zone, event.slot);
    travel->searched += !pool && from != to;
    watcher->ranks[event.slot] = 0;
    if (!pool)
        return;
    if (to->owner == from->owner && zone_hides_faces_from_all(to)) {
        watcher->ranks[event.slot] = ++watcher->next_rank;
        return;
    }
    int64_t seat = to->owner != NOBODY ? to->owner : from->owner;
    LuckKind kind = seat == NOBODY ? LUCK_TURNED : LUCK_DEALT;
    seat = seat == NOBODY ? game->registers[REGISTER_ME] : seat;
    if (seat < 0 || seat >= game->program->players)
        return;
    travel->from_shared += kind == LUCK_DEALT && from->owner == NOBODY;
    note_draw(watcher, game, event, pool,
              watcher->luck + row_of(watcher, kind, (int)seat % watcher->profile->payoff.sides));
}

static void forget_slots(LuckWatcher *watcher) {
    size_t count = watcher->worker->lineup->plan.program->slot_count;
    memset(watcher->ranks, 0, count * sizeof *watcher->ranks);
    memset(watcher->drawn, 0, count * sizeof *watcher->drawn);
    memset(watcher->arrived, 0, count * sizeof *watcher->arrived);
}

/* A hand is shuffled so that a card may be lost from it, and a few cards that have been played so
 * that their winner gets them in no order. Neither is a deal. */
static bool is_for_dealing(const LuckWatcher *watcher, const Game *game, size_t index) {
    const Zone *zone = &game->program->zones.items[index];
    bool dealing = zone_hides_faces_from_all(zone) &&
                   (zone->owner != NOBODY || (size_t)game_lengths(game)[index] * PILE_ONE_IN >=
                                                 game->program->first_created);
    for (size_t at = 0; at < game_lengths(game)[index]; at++)
        dealing |= !watcher->drawn[game_serials(game)[game_cards(game, index)[at]]];
    return dealing && !zone_is_hand(zone);
}

static void on_event(void *context, const Game *game, Event event) {
    LuckWatcher *watcher = context;
    if (event.kind == EVENT_MOVED) {
        note_moved(watcher, game, event);
    } else if (event.kind == EVENT_GATHERED) {
        forget_slots(watcher);
    } else if (event.kind == EVENT_SHUFFLED) {
        bool dealing = is_for_dealing(watcher, game, event.zone);
        for (size_t at = 0; at < game_lengths(game)[event.zone]; at++)
            watcher->ranks[game_cards(game, event.zone)[at]] = dealing ? ++watcher->next_rank : 0;
    }
}

LuckWatcher *luck_watcher_new(Arena *arena, const GameProfile *profile, BatchWorker *worker) {
    LuckWatcher *watcher = ARENA_NEW(arena, LuckWatcher);
    *watcher =
        (LuckWatcher){.profile = profile, .worker = worker, .cards = lineup_cards(worker->lineup)};
    watcher->ranks = ARENA_ARRAY(arena, uint32_t, worker->lineup->plan.program->slot_count);
    watcher->arrived = ARENA_ARRAY(arena, bool, worker->lineup->plan.program->slot_count);
    watcher->drawn = ARENA_ARRAY(arena, bool, worker->lineup->plan.program->slot_count);
    watcher->luck = ARENA_ARRAY(arena, CardLuck, row_of(watcher, LUCK_KIND_COUNT, 0));
    watcher->travels = ARENA_ARRAY(arena, CardTravel, watcher->cards);
    worker->listener = (Hooks){.context = watcher, .event = on_event};
    return watcher;
}

void luck_forget(LuckWatcher *watcher) {
    watcher->next_rank = 0;
    forget_slots(watcher);
    memset(watcher->luck, 0, row_of(watcher, LUCK_KIND_COUNT, 0) * sizeof *watcher->luck);
    memset(watcher->travels, 0, watcher->cards * sizeof *watcher->travels);
}

void luck_note_move(LuckWatcher *watcher, const Game *game, Move move) {
    Slot slots[MAX_MOVE_CARDS];
    size_t count = move_cards(game->program, move, slots, MAX_MOVE_CARDS);
    for (size_t i = 0; i < count; i++)
        watcher->ranks[slots[i]] = 0;
}

const CardLuck *luck_of(const LuckWatcher *watcher, LuckKind kind, int side) {
    return watcher->luck + row_of(watcher, kind, side);
}

const CardTravel *luck_travels(const LuckWatcher *watcher) {
    return watcher->travels;
}
