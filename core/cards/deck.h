/* A deck as the rules see it: typed fields, cards and look-up tables. The rules of a box see its
 * decks joined into one. How it is read from files belongs to schema/, and how it looks to render/.
 */
#ifndef CORE_CARDS_DECK_H
#define CORE_CARDS_DECK_H

#include "core/base/names.h"
#include "core/base/source.h"
#include "core/cards/datum.h"

enum { MAX_SET_MEMBERS = 63, MAX_FACTIONS = 64 };

typedef enum FieldShape { FIELD_SINGLE, FIELD_SET, FIELD_LIST } FieldShape;

/* Whom a field is for, from the most open to the least. A layout may print any field. */
typedef enum Audience {
    AUDIENCE_PLAYERS,
    AUDIENCE_DOUBTFUL, /* shown, though it is named as a designer's notes are */
    AUDIENCE_MACHINE,  /* kept out of print: it holds code, and is not declared as a rule */
    AUDIENCE_DESIGNER, /* `private`: never shown unasked */
} Audience;

typedef struct Field {
    const char *name;
    const char *about; /* or NULL */
    Span span;
    FieldShape shape;
    DatumKind kind; /* of the value, or of each member: bool, number or text */
    bool is_rule;   /* the text is code, called as `card.name()` */
    bool optional;  /* a card may hold none */
    bool on_back;   /* listed in `back_shows` */
    bool closed;    /* declared by `one_of`, `set_of` or a range: there are no other values */
    /* What `values(field)` gives, never none: a closed field's values as declared, or else those
     * that the cards hold (numbers rising, texts as first met). A range too long to list is left
     * open. */
    Data values;
    Labels labels;
    VECTOR(Snippet) takes; /* a rule's parameters, after `card` */
    bool built_in;         /* the `deck` of a box, which no file wrote */
    Audience audience;
    const char *heading; /* of its column, as written; or NULL */
} Field;

/* Whether the automatic design and the rulebook may print it. */
static inline bool field_is_printed(const Field *field) {
    return !field->is_rule && !field->built_in && field->audience <= AUDIENCE_DOUBTFUL;
}

/* The bytes of a cell's text from `start` up to `end`, which the spreadsheet shows bold or italic.
 */
typedef struct Emphasis {
    size_t start, end;
    bool bold, italic;
} Emphasis;

typedef struct StyledCell {
    const char *text; /* the value that the stretches are counted in */
    VECTOR(Emphasis) stretches;
} StyledCell;

typedef struct Card {
    const char *id;
    uint32_t count; /* 0 leaves the card out of play and print, though rules may still name it */
    bool toggled;   /* `--set` has given it copies where it had none, or has taken them all */
    Span span;
    Datum *values;     /* one for each field */
    Snippet *snippets; /* one for each field: where its value was written, and a rule's code */
    /* NULL, or one for each field: how its cell shows a number, such as `+2` or `$5`, or NULL. */
    const char **looks;
    /* NULL, or one for each field: its text with the tags of the deck's `styles`, or NULL. */
    const char **tagged;
    VECTOR(StyledCell) styled_cells; /* only for printing, where a text has `markup` */
    size_t deck;                     /* which of the game's `decks` it is from */
} Card;

/* A look-up for formulas: `ink[kind]`. Keys are kept as typed, so `2` serves the number and the
 * text. Values are all of one kind. */
typedef struct Lookup {
    const char *name;
    Span span;
    VECTOR(const char *) keys;
    Data values;
} Lookup;

/* One of the decks that a game plays with. */
typedef struct GameDeck {
    const char *key; /* its name in `starts` and `card.deck` */
    Span span;
    const struct Deck *own; /* with its own fields, labels and backs */
    size_t first_card;      /* where its cards begin among the joined ones, in the same order */
    bool catalogue;         /* a faction draws on it, so its counts put nothing in play */
} GameDeck;

/* A line of a faction's list. */
typedef struct Listed {
    size_t card; /* among the joined cards */
    uint32_t count;
    Span span;
} Listed;

/* What one player brings. */
typedef struct Faction {
    const char *name;
    const char *about; /* or NULL */
    Span span;
    Snippet into;         /* the name of a zone `per: player` */
    VECTOR(Listed) cards; /* in the list's order; a card may stand on several lines */
} Faction;

typedef struct Deck {
    const char *name;
    Span span;
    VECTOR(Field) fields; /* without the built-in `id` and `count` */
    VECTOR(Card) cards;
    VECTOR(Lookup) lookups;
    /* Only a project's whole deck has these. Where `deck` is one path, its one `own` is this deck.
     */
    VECTOR(GameDeck) decks;
    VECTOR(GameDeck) pieces; /* only printed, so their cards are not among the joined ones */
    VECTOR(Faction) factions;
} Deck;

/* The field's index, or NOT_FOUND. */
size_t deck_find_field(const Deck *deck, const char *name);

/* How many cards there are, counting copies. */
size_t deck_size(const Deck *deck);

/* The faction of this name, or NULL. */
const Faction *deck_find_faction(const Deck *deck, const char *name);

/* Whether factions draw on the card's deck. */
static inline bool deck_card_is_in_catalogue(const Deck *deck, const Card *card) {
    return deck->decks.count && deck->decks.items[card->deck].catalogue;
}

/* How many copies of the card its own deck puts in play. */
static inline uint32_t deck_copies_in_play(const Deck *deck, const Card *card) {
    return deck_card_is_in_catalogue(deck, card) ? 0 : card->count;
}

/* By card: its copies in the faction's list or, with NULL, in all lists together. */
uint32_t *deck_copies_listed(Arena *arena, const Deck *deck, const Faction *faction);

/* By card: whether its deck or a list puts it in play. */
bool *deck_cards_in_play(Arena *arena, const Deck *deck);

/* Whether the card's back shows this field: in a box, each deck says so for itself. */
bool deck_back_shows(const Deck *deck, const Card *card, size_t field);

/* How a card reads in text: its `name`, else its id. */
const char *deck_card_name(const Deck *deck, const Card *card);

/* Writes a field's value for a text in which `before` and `after` stand around it: by its label,
 * else as the card's cell shows it, less a sign or a unit that the text has already. `field` may be
 * NULL. */
void card_write_value(Buffer *out, const Deck *deck, const Card *card, const Field *field,
                      Datum value, const char *before, const char *after);

/* The field's labels; none for a NULL field. */
static inline const Labels *field_labels(const Field *field) {
    return field ? &field->labels : NULL;
}

#endif
