/* The value of a field at which a strong or weak card becomes ordinary. Each value that is tried
 * gets players who are trained afresh for it. Cards are taken one by one, the strongest first, each
 * in the game as those before have left it; then the whole set is checked on fresh deals. */
#ifndef CORE_ADVICE_PRICES_H
#define CORE_ADVICE_PRICES_H

#include "core/advice/judging/screening.h"
#include "core/advice/verdict.h"

typedef enum PriceOutcome {
    PRICE_FOUND,
    PRICE_NEEDLESS,  /* it is ordinary once the cards before it have their prices */
    PRICE_NO_CURE,   /* no value of the field makes it ordinary */
    PRICE_HARMFUL,   /* the value that does makes games drag, or never end */
    PRICE_NO_NUMBER, /* the card has none in this field */
    PRICE_NOT_TRIED, /* it waits until the cards before it are changed */
} PriceOutcome;

typedef struct Price {
    size_t card;
    PriceOutcome outcome;
    int64_t from, to;
    int64_t ends[2]; /* of the values that were searched */
    Estimate excess; /* its effect less a typical card's, with all the new prices */
    bool confirmed;  /* the excess would earn no verdict */
    /* The outcome is in doubt. A confirmed price seems to leave an excess of a size that matters;
     * or none was found, but too few games were played to rule out one that was tried. */
    bool is_rough;
} Price;

typedef VECTOR(Price) Prices;

typedef struct PriceRequest {
    const char *field;
    const char *search_bot, *check_bot;
} PriceRequest;

/* False after a failure of the rules with the prices that were found, or Ctrl-C. */
bool prices_find(const Screening *screening, const Verdicts *verdicts, const PriceRequest *request,
                 Prices *prices);

/* `ID.FIELD=VALUE`. */
Setting price_setting(Arena *arena, const char *id, const char *field, int64_t value);

#endif
