#include "core/advice/experiments/usage.h"

#include <string.h>

enum { LISTED_MOVES_A_UNIT = 16 };

/* An item at the present question. */
typedef struct ItemOffer {
    uint32_t moves;   /* that use it */
    size_t last_move; /* the last of those, from 1 */
    bool chosen, seen;
} ItemOffer;

struct UsageWatcher {
    Arena *arena;
    const GameProfile *profile;
    BatchWorker *worker;
    size_t items;
    uint32_t seats;
    MoveList *moves;
    ItemUsage *usage; /* side after side */
    ItemOffer *offers;
    VECTOR(size_t) offered;
};

UsageWatcher *usage_watcher_new(Arena *arena, const GameProfile *profile, BatchWorker *worker) {
    size_t items = lineup_items(worker->lineup);
    UsageWatcher *watcher = ARENA_NEW(arena, UsageWatcher);
    *watcher = (UsageWatcher){
        .arena = arena,
        .profile = profile,
        .worker = worker,
        .items = items,
        .moves = move_list_new(arena),
        .usage = ARENA_ARRAY(arena, ItemUsage, items * (size_t)profile->payoff.sides),
        .offers = ARENA_ARRAY(arena, ItemOffer, items)};
    return watcher;
}

static void note_item(UsageWatcher *watcher, size_t item, size_t move, bool chosen, bool seen) {
    ItemOffer *offer = &watcher->offers[item];
    if (!offer->moves)
        VECTOR_PUSH(watcher->arena, watcher->offered, item);
    offer->moves += offer->last_move != move + 1;
    offer->last_move = move + 1;
    offer->chosen |= chosen;
    offer->seen |= seen;
}

static void note_move(UsageWatcher *watcher, const Game *game, size_t index, bool chosen) {
    const Lineup *lineup = watcher->worker->lineup;
    const Program *program = game->program;
    Move move = watcher->moves->items[index];
    size_t action = move_action(program, move);
    note_item(watcher, lineup_cards(lineup) + action, index, chosen, true);
    unsigned sources = watcher->profile->sources[action];
    Slot slots[MAX_MOVE_CARDS];
    size_t count = sources ? move_cards(program, move, slots, MAX_MOVE_CARDS) : 0;
    for (size_t i = 0; i < count; i++)
        if (sources >> pick_source(game, game->actor, slots[i]) & 1)
            note_item(
                watcher, lineup->card_of_identity[game_identities(game)[slots[i]]], index, chosen,
                zone_shows_faces(&program->zones.items[game_places(game)[slots[i]]], game->actor));
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    UsageWatcher *watcher = context;
    const MoveList *moves = watcher->moves;
    if (!(watcher->seats >> game->actor & 1))
        return true;
    if (!game_list_moves(runner, game, watcher->moves))
        return false;
    watcher->worker->work += moves->count / LISTED_MOVES_A_UNIT;
    size_t count = moves->count;
    for (size_t i = 0; i < count; i++)
        note_move(watcher, game, i, move_equal(moves->items[i], move));
    ItemUsage *own =
        watcher->usage + watcher->items * (size_t)(game->actor % watcher->profile->payoff.sides);
    VECTOR_EACH (item, watcher->offered) {
        ItemOffer offer = watcher->offers[*item];
        ItemUsage *usage = &own[*item];
        watcher->offers[*item] = (ItemOffer){0};
        if (!count || offer.moves == count) {
            usage->forced_uses++;
            continue;
        }
        usage->used_at_once |= !usage->offers && offer.chosen;
        usage->offers++;
        usage->uses += offer.chosen;
        usage->blind_offers += !offer.seen;
        usage->random_uses += (uint32_t)((uint64_t)offer.moves * SHARE_UNIT / count);
    }
    watcher->offered.count = 0;
    return true;
}

MoveHook usage_watch(UsageWatcher *watcher, uint32_t seats) {
    watcher->seats = seats;
    memset(watcher->usage, 0,
           watcher->items * (size_t)watcher->profile->payoff.sides * sizeof *watcher->usage);
    return (MoveHook){.on_move = on_move, .context = watcher};
}

const ItemUsage *usage_of(const UsageWatcher *watcher, int side) {
    return watcher->usage + watcher->items * (size_t)side;
}
