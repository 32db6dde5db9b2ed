/* Rewrites a text by the deck's keywords: gives them their looks, puts icons and other words in
 * their place, and adds their reminders. */
#ifndef RENDER_TEXT_KEYWORD_TEXT_H
#define RENDER_TEXT_KEYWORD_TEXT_H

#include "schema/layout/keywords.h"

typedef struct KeywordPass {
    Arena *arena;
    const Layout *layout; /* which has keywords */
    const IconKeys *icons;
    size_t most_bytes; /* it stops soon after a text has grown longer than this */
    /* What it came to. */
    size_t steps;
    const SearchTerm *too_slow;
} KeywordPass;

RichText keywords_apply(KeywordPass *pass, const RichText *text, bool with_reminders);

#endif
