/* Follows one game for what its sides are offered and what they use. Only real choices count: an
 * item is on offer where some move uses it and some other does not. */
#ifndef CORE_ADVICE_EXPERIMENTS_USAGE_H
#define CORE_ADVICE_EXPERIMENTS_USAGE_H

#include "core/advice/experiments/profile.h"

/* A whole share, among the sums of shares. */
enum { SHARE_UNIT = 1024 };

typedef struct ItemUsage {
    uint32_t offers, uses;
    uint32_t blind_offers; /* of a card whose face the player could not see */
    uint32_t random_uses;  /* what choosing at random would have come to, in SHARE_UNITs */
    uint32_t forced_uses;  /* where there was no choice */
    bool used_at_once;     /* at the first offer */
} ItemUsage;

typedef struct UsageWatcher UsageWatcher;

UsageWatcher *usage_watcher_new(Arena *arena, const GameProfile *profile, BatchWorker *worker);

/* Forgets the last game, and gives the hook by which to follow these seats through the next. */
MoveHook usage_watch(UsageWatcher *watcher, uint32_t seats);

/* By item. */
const ItemUsage *usage_of(const UsageWatcher *watcher, int side);

#endif
