/* Verdicts and prices in words. */
#ifndef RENDER_ADVICE_VERDICT_TEXT_H
#define RENDER_ADVICE_VERDICT_TEXT_H

#include "core/advice/advice.h"

/* A card's name, or an action's. */
const char *item_label(Arena *arena, const CountAdvice *advice, size_t item);

/* `flint and steel`. */
const char *verdict_subject(Arena *arena, const CountAdvice *advice, const Verdict *verdict);

/* One sentence: what is wrong, and the figure that shows it. */
const char *verdict_headline(Arena *arena, const CountAdvice *advice, const Verdict *verdict);

/* The headline, the rest of the evidence, and what to do. */
const char *verdict_text(Arena *arena, const CountAdvice *advice, const Verdict *verdict,
                         bool intended);

const char *price_text(Arena *arena, const CountAdvice *advice, const char *field,
                       const Price *price);

/* `a`, `a and b`, `a, b and c`. */
const char *texts_in_words(Arena *arena, const Texts *texts);

#endif
