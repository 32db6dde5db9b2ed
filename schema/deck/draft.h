/* A deck in the making. Its fields are settled first, from the deck file and every house rule; then
 * cards are made, changed and translated; and last their holes are filled, so that the text agrees
 * with the final values. */
#ifndef SCHEMA_DECK_DRAFT_H
#define SCHEMA_DECK_DRAFT_H

#include "core/engine/formula.h"
#include "schema/deck/fields.h"

/* Which {holes} in a value are filled. The others are text, and stay as typed. */
typedef enum Holes {
    HOLES_NONE,
    HOLES_OPTIONS, /* in a table: those that name an option */
    HOLES_KNOWN,   /* those that name a field, a table or an option */
    HOLES_WANTED,  /* the same, with a warning for the others */
    HOLES_ALL,
} Holes;

/* What is known of a card besides what the deck keeps. */
typedef struct CardOrigin {
    const YamlNode *entry; /* the map that made it */
    Holes *holes;          /* for each field; NULL if no text has any */
    Span id_span;          /* no place if the id was made up */
    Span count_span;
    /* As it was made, before the box gave it another id or a house rule another name. */
    const char *first_id, *first_name;
    bool removed, faulty;
    bool is_in_box; /* its id has been compared with those of the other decks */
} CardOrigin;

/* A card as written. */
typedef struct CardEntry {
    const YamlNode *map;
    Span header; /* of its table, if it is a row */
} CardEntry;

typedef VECTOR(CardEntry) CardEntries;

/* What all the decks and pieces of a project have taken so far, towards its limits. */
typedef struct DraftTotals {
    size_t tables, cards, copies, cells, text_bytes, change_work, different_holes, list_lines;
    uint64_t formula_steps;
    bool refused; /* a limit was passed or a table is unreadable: go no further */
} DraftTotals;

typedef struct DeckDraft {
    Loader *loader;
    DraftTotals *totals;
    CardEntries entries; /* the deck file's own */
    Deck *deck;
    Fields fields;
    VECTOR(CardOrigin) origins; /* one for each card */
    Settings options;
    bool *options_read; /* for each: whether the cards depend on it */

    Names option_names, lookup_names;
    Formulas *formulas; /* made when first needed */
    Names hole_texts;   /* each parsed once, into one of `hole_formulas` */
    VECTOR(Formula *) hole_formulas;
    Names plain_braces; /* the `{name}`s that are no holes, and have been judged as slips or not */
    Names different_holes; /* towards the limit: a text is parsed both with labels and without */
    bool told_of_breaks;
    const YamlNode *icons;   /* the deck's, or NULL */
    Names symbols;           /* its keywords that are written in braces, as `{T}` */
    Names styles;            /* whose tags are no part of a card's words */
    bool has_symbol_pattern; /* a keyword's pattern looks for braces */
} DeckDraft;

/* Adds the cards of a `cards` or `add` key: a card, a table's path, or a list of both. A table's
 * headings are matched to the `known` names. */
void draft_gather(DeckDraft *draft, const YamlNode *node, const Names *known, CardEntries *entries);
void draft_gather_table(DeckDraft *draft, const char *path, Span wanted_at, const Names *known,
                        CardEntries *entries);

/* Makes the entries' cards, one for each combination of `each`. */
void draft_add_cards(DeckDraft *draft, const CardEntries *entries, bool by_house_rule);

/* Reads `node` as the value of a field of the card at `index`, or as its count. Holes see
 * `reading`. */
void draft_set_field(DeckDraft *draft, size_t index, const Card *reading, size_t field,
                     const YamlNode *node);
void draft_set_count(DeckDraft *draft, size_t index, const Card *reading, const YamlNode *node);

/* Counts text towards the limit; false once it is passed. */
bool draft_spend_text(DeckDraft *draft, size_t bytes, Span span);

/* The text with its holes filled from the card; NULL after an error. */
const char *holes_fill(DeckDraft *draft, const Card *card, const Snippet *text, Holes holes,
                       bool with_labels);

/* Whether the text, were it in a hole, would name a field, a table or an option. */
bool holes_would_fill(const DeckDraft *draft, const char *text);
/* Notes that the card's field holds this text, with holes to be filled by `holes_fill_card`. */
void holes_mark(DeckDraft *draft, size_t index, size_t field, Holes holes);
void holes_fill_card(DeckDraft *draft, size_t index, bool with_labels);

/* Notes how the card prints the value that `node` has just given its field in place of `old`. */
void looks_keep(DeckDraft *draft, Card *card, size_t field, Datum old, const YamlNode *node);
/* A cell as free text reads it: as it looks, and with `\n` for a line break. */
const YamlNode *looks_as_text(DeckDraft *draft, const YamlNode *cell);

/* Reports a value for the number `name` that is a formula without its braces, and gives whether it
 * is. */
bool slips_report_formula(DeckDraft *draft, const char *name, const YamlNode *node);
/* Reports a change such as `flowers: +1`, which sets what it seems to add. */
void slips_report_sign(DeckDraft *draft, const YamlPair *change);

/* Reports that the card lacks a value for the field. `blank` is its empty cell or key, if any. */
void report_missing_value(DeckDraft *draft, const CardEntry *entry, FieldSpec *spec,
                          const YamlNode *blank);

/* Reports a column that looks like the number of copies, in each table that has none. */
void advise_on_counts(DeckDraft *draft, const CardEntries *entries);
/* Reports a field that looks like the name of cards that have neither a name nor an id. */
void advise_on_names(DeckDraft *draft);
/* The key of an undeclared column that may be meant for the field of this name, or NULL. */
const YamlNode *column_meant_for(const DeckDraft *draft, const YamlNode *row, const char *name);

/* Where the rows' ids repeat, they are data: this makes a field of them. */
void bare_table_keep_ids(DeckDraft *draft, CardEntries *rows);

/* Notes the options that some formulas over the cards have read, and their work, when they are
 * done. */
void draft_note_formulas(DeckDraft *draft, const Formulas *formulas);

/* Gives an id to each card from `first` on that has none, and reports ids that are stated twice. */
void draft_settle_ids(DeckDraft *draft, size_t first);
void draft_report_same_id(const DeckDraft *draft, const char *id, const CardOrigin *first,
                          const CardOrigin *second);
/* Takes out the cards that are marked. A card that a house rule removes and adds anew must not be
 * found first by its id. */
void draft_drop_cards(DeckDraft *draft, const bool *marked);

/* Lists the values that the cards hold in each open field. */
void draft_settle_values(DeckDraft *draft);

/* Says whom each field is for, once its values are listed. */
void draft_settle_audiences(DeckDraft *draft);

/* Reports a deck of too many copies. */
void draft_check_size(DeckDraft *draft);

#endif
