/* What a text will cost to set. Pango and HarfBuzz take quadratic time over the accents on one
 * letter, over the runs of one text, and over a word that is longer than its line. */
#ifndef RENDER_TEXT_TEXT_COST_H
#define RENDER_TEXT_TEXT_COST_H

#include "core/cards/markup.h"

typedef struct TextCost {
    size_t stacked_marks; /* the most on one letter */
    size_t runs;          /* of one script and one style */
    size_t word_bytes;    /* of the longest word */
    size_t work;          /* of setting it once, in the units of limits.h */
} TextCost;

TextCost text_cost(const RichText *text);

#endif
