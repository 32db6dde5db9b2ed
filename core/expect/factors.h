/* What `tune` may turn: options, and the counts of cards. A position of all the knobs is a variant
 * of its own. */
#ifndef CORE_EXPECT_FACTORS_H
#define CORE_EXPECT_FACTORS_H

#include "core/cards/variant.h"

enum { MAX_KNOBS = 64, MAX_NOTCHES = 1000000000 };

/* A knob that is left as the variant has it. That need not be any one of its notches. */
#define UNTURNED INT64_C(-1)

typedef struct Knob {
    const char *name; /* an option's, or a card's id */
    bool is_card;
    int64_t notches;
    Data values; /* one for each notch; if empty, they are the numbers from `low` on */
    int64_t low;
    Datum present;
    bool present_varies; /* with the player count; `present` is then for the fewest */
} Knob;

typedef VECTOR(Knob) Knobs;

/* Where each knob stands. */
typedef struct Dials {
    int64_t notches[MAX_KNOBS];
} Dials;

/* A knob with no notches yet. */
Knob knob_for_option(const Variant *variant, const Option *option);
Knob knob_for_card(const Card *card);

/* False if that is more than MAX_NOTCHES. */
bool knob_span(Knob *knob, int64_t low, int64_t high);

/* Gives the knob every value that its option allows. False if the option does not say which. */
bool knob_span_option(Arena *arena, Knob *knob, const Option *option);

Datum knob_value(const Knob *knob, int64_t notch);

/* The notch that changes nothing, or UNTURNED if there is none. */
int64_t knob_home(const Knob *knob);

/* A copy of the variant with the knobs so turned. */
const Variant *knobs_apply(Arena *arena, const Variant *variant, const Knobs *knobs,
                           const Dials *dials);

#endif
