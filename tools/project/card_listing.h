/* What `cards` lists: the cards of some parts of a box or of one faction's list, with one set of
 * columns for them all. */
#ifndef TOOLS_PROJECT_CARD_LISTING_H
#define TOOLS_PROJECT_CARD_LISTING_H

#include "render/renderer/print_list.h"
#include "schema/model/model.h"

typedef struct ListingRow {
    const BoxPart *part;
    const Card *card; /* as the part's own deck has it */
    uint32_t count;
} ListingRow;

typedef struct Listing {
    VECTOR(ListingRow) rows;
    Names columns;        /* the fields of the rows' decks; in a box, `deck` is the first */
    bool deck_is_a_field; /* the rules know `deck` as a field that the files define */
} Listing;

/* Of the parts chosen. A card of count 0 is left out, unless a faction lists it. */
Listing listing_of_parts(Arena *arena, const Project *project, const PrintChoice *choice);
/* Each card once, with its copies in the list, in the order first listed. */
Listing listing_of_faction(Arena *arena, const Project *project, const PrintChoice *choice,
                           const Faction *faction);

typedef struct ListingCell {
    Datum value;      /* none if the card's deck lacks the field */
    const char *look; /* how its table shows the number, or NULL */
} ListingCell;

ListingCell listing_cell(const Listing *listing, const ListingRow *row, const char *column);

#endif
