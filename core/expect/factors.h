/* What `tune` may vary: options, and the counts and fields of cards. Each is a factor with some
 * levels, and a level for every factor makes a variant of its own. */
#ifndef CORE_EXPECT_FACTORS_H
#define CORE_EXPECT_FACTORS_H

#include "core/cards/variant.h"

enum { MAX_FACTORS = 64, MAX_LEVELS = 1000000000 };

/* A factor that is left as the variant has it. That need not be any one of its levels. */
#define UNCHANGED INT64_C(-1)

typedef struct Factor {
    const char *name; /* an option's, `ID.FIELD`, or for a count the card's id */
    bool is_count;
    int64_t levels;
    Data values; /* one for each level; if empty, they are the numbers from `low` on */
    int64_t low;
    Datum present;
    bool present_varies; /* with the player count; `present` is then for the fewest */
} Factor;

typedef VECTOR(Factor) Factors;

/* A level for each factor. */
typedef struct Levels {
    int64_t levels[MAX_FACTORS];
} Levels;

/* A factor with no levels yet. */
Factor factor_for_option(const Variant *variant, const Option *option);
Factor factor_for_count(const Card *card);
Factor factor_for_field(Arena *arena, const Deck *deck, const Card *card, size_t field);

/* False if that is more than MAX_LEVELS. */
bool factor_span(Factor *factor, int64_t low, int64_t high);

/* Gives the factor every value that its option allows. False if the option does not say which. */
bool factor_span_option(Arena *arena, Factor *factor, const Option *option);

Datum factor_value(const Factor *factor, int64_t level);

/* The level that changes nothing, or UNCHANGED if there is none. */
int64_t factor_present_level(const Factor *factor);

/* One for each factor that the choice changes. */
Settings factors_settings(Arena *arena, const Factors *factors, const Levels *choice);

/* A copy of the variant with the factors at these levels. NULL after reporting that its deck cannot
 * be made so. */
const Variant *factors_apply(Arena *arena, const Variant *variant, const Factors *factors,
                             const Levels *choice, Diagnostics *diagnostics);

#endif
