/* How each card comes to the players, which settles how it can be judged: by restricting those who
 * choose it, by what the shuffle does with it, or both. */
#ifndef CORE_ADVICE_JUDGING_ACCESS_H
#define CORE_ADVICE_JUDGING_ACCESS_H

#include "core/advice/experiments/census.h"

typedef enum ChoiceAccess {
    ACCESS_NONE,
    ACCESS_CHOSEN, /* a player can have it or go without */
    ACCESS_BLIND,  /* it is picked unseen */
    ACCESS_HELD, /* it is dealt from a common pile, so a ban would only leave it stuck in a hand */
} ChoiceAccess;

typedef struct CardAccess {
    ChoiceAccess choice;
    bool given; /* players get it unasked, as a starting card or a penalty: it need not be worth
                   taking */
    bool lucky; /* the shuffle can judge it */
    LuckKind luck;
} CardAccess;

CardAccess card_access(const GameProfile *profile, const Census *census, size_t card);

/* Whether good players all but never use the item when they could. */
bool item_is_shunned(const Census *census, size_t item);

/* Of the times that it is on offer. */
double item_use_rate(const Census *census, size_t item);

#endif
