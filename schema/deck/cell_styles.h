/* Keeps the bold and italic of a workbook's cell with a card's text, while written line breaks and
 * filled holes change that text. */
#ifndef SCHEMA_DECK_CELL_STYLES_H
#define SCHEMA_DECK_CELL_STYLES_H

#include "core/cards/deck.h"

/* Follows a text that is rewritten piece by piece, from its start. */
typedef struct StyleFollower {
    const StyledCell *old; /* NULL makes it do nothing */
    StyledCell made;
    size_t edges; /* how many starts and ends of stretches have been passed */
} StyleFollower;

StyleFollower styles_follow(Arena *arena, const StyledCell *old);
/* The old text up to byte `read` has become the new one up to `written`. Unless the last piece was
 * `copied` as it is, a stretch that starts or ends within it does so after it. */
void styles_pass(StyleFollower *follower, size_t read, size_t written, bool copied);

/* The card's styles for this very text, not for an equal one; or NULL. */
const StyledCell *card_styles_of(const Card *card, const char *text);
/* Gives the card `styled`, in place of its styles for the text `old`. Either may be NULL. */
void card_replace_styles(Arena *arena, Card *card, const char *old, const StyledCell *styled);

#endif
