/* A box in the making: the drafts of its decks and pieces, side by side. They go through each stage
 * together, since types, ids and a house rule's changes span them all. A deck alone is a box of
 * one.
 */
#ifndef SCHEMA_BOX_BOX_DRAFT_H
#define SCHEMA_BOX_BOX_DRAFT_H

#include "schema/deck/draft.h"
#include "schema/variant/variant_file.h"

/* The field that tells a card's deck. */
#define DECK_FIELD "deck"

typedef struct PartDraft {
    Snippet key;
    bool is_piece;
    Project *project; /* its files, its deck and its words */
    DeckDraft *draft;
    Names field_names; /* all that the files speak of, known before the cards are surveyed */
} PartDraft;

typedef struct BoxDraft {
    Loader *loader;
    Project *project;
    VariantDraft *variant;   /* NULL for a deck alone */
    VECTOR(PartDraft) parts; /* the decks, and then the pieces */
    size_t deck_count;
    bool tells_deck; /* its cards have the built-in field `deck` */
    Names disputed;  /* the tables on which its decks disagree */
    DraftTotals totals;
    VECTOR(Faction) factions;
    bool *catalogues; /* for each deck: whether a faction draws on it */
} BoxDraft;

/* Gives the fields of one name one type, where a deck's cards leave room for that, and reports the
 * others. False if there are any. */
bool box_agree_types(BoxDraft *box);
/* Whether the cards of both fields can stand in one column. */
bool fields_agree(const Field *one, const Field *other);
/* Fills in `disputed`. */
void box_compare_lookups(BoxDraft *box);

/* Once cards are added: keeps the made-up ids of the parts apart, and reports the stated ones that
 * two parts share. */
void box_settle_ids(BoxDraft *box);

/* The first `count` parts as one deck, in `arena`; one part with no key to tell is its own deck. A
 * piece's field is left out if it has another type than the decks give it. NULL after reporting
 * that a limit is passed. */
Deck *box_join(BoxDraft *box, size_t count, Arena *arena);

/* The number of the part's field that a joined deck has as `field`, or NOT_FOUND. */
size_t part_own_field(const PartDraft *part, const Field *field);

/* Whether its parts go by keys: `deck` is a map, or there are pieces. */
bool box_has_keys(const BoxDraft *box);

/* Of the fields that the parts have so far. */
Names box_field_names(const BoxDraft *box);

/* Whether a house rule that `layer` knows nothing of has changed what the box holds. */
bool box_changed_after(const BoxDraft *box, size_t layer);

#endif
