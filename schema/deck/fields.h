/* A deck's fields while it is being read: what `fields` declares, what the cards show of the rest,
 * and how a written value becomes a value of its field. */
#ifndef SCHEMA_DECK_FIELDS_H
#define SCHEMA_DECK_FIELDS_H

#include "schema/files/loader.h"
#include "schema/yaml/keys.h"

extern const Key field_keys[];

enum { MOST_ODD_CELLS = 3 };

/* What the cards hold in a field that nobody declared. */
typedef struct Evidence {
    size_t cards; /* that give it a value */
    bool values, not_numbers, not_bools, lists, repeats, gaps;
    Names members; /* of its lists, while they could be a set */
    size_t number_cells, other_cells;
    const YamlNode *odd_cells[MOST_ODD_CELLS]; /* the first of the others */
    bool from_deck;                            /* so a house rule's cards cannot change its type */
} Evidence;

typedef struct FieldSpec {
    Field *field;                /* in the deck */
    bool listed;                 /* under `fields` */
    bool declared;               /* with a type */
    bool states_audience;        /* with `private` */
    const YamlNode *declaration; /* or NULL */
    size_t gaps;                 /* cards that lack it and may not */
    Diagnostic *first_gap;       /* which tells of them all; or NULL */
    bool ranged;
    int64_t low, high;
    Names value_names;            /* numbered as `field->values` */
    Names folded_names;           /* the same for table cells; see scalar_folded */
    VECTOR(size_t) folded_values; /* for each of those its value, or NOT_FOUND if several */
    const YamlNode *fallback;     /* `default` */
    const YamlNode *labels;       /* read once the type is known */
    Evidence evidence;
    VECTOR(const YamlNode *) written; /* its values, while it may be a set of unlisted members */
    const struct FieldSpec *original; /* as the deck declares it, if a house rule has restated it */
} FieldSpec;

typedef struct Fields {
    Loader *loader;
    Deck *deck;
    Names names; /* numbered as the deck's fields */
    FieldSpec *specs;
    const YamlNode *default_count;
    bool has_counts; /* on some card */
    Names slips;     /* misspelt names, each taken for one of `meant` */
    VECTOR(size_t) meant;
    size_t cards; /* surveyed */
    bool overflowed;
} Fields;

void fields_begin(Fields *fields, Loader *loader, Deck *deck);

/* Reports, once, that there are too many. */
void fields_overflow(Fields *fields, Span span);

/* NULL if there are too many. */
FieldSpec *fields_add(Fields *fields, const YamlNode *name);

/* The field's index, also under a misspelling that has been reported; or NOT_FOUND. */
size_t fields_find(const Fields *fields, const char *name);

/* Reads a `fields` map. A field that is declared already is replaced. */
void fields_declare(Fields *fields, const YamlNode *declarations);

/* Reads `{value: words}` into the labels of `labelled`. */
void field_read_labels(Loader *loader, const FieldSpec *spec, const YamlNode *map, Field *labelled);

/* Adds a value to the field's own, unless it is there. */
void field_add_value(Arena *arena, FieldSpec *spec, Datum value);

typedef enum SurveyOf { SURVEY_DECK_CARD, SURVEY_ADDED_CARD, SURVEY_CHANGE } SurveyOf;

/* Notes the fields that a card, or a change to cards, speaks of. */
void fields_survey(Fields *fields, const YamlNode *card, SurveyOf what);

/* Gives each undeclared field its type, once all is surveyed. */
void fields_infer(Fields *fields);
/* Once the types are final, reads labels and defaults. */
void fields_settle(Fields *fields);

/* Gives an open field the values that the deck's cards hold in it. */
void field_list_held_values(Arena *arena, Deck *deck, size_t index);
/* Puts its values in rising order, unless they are text. */
void field_sort_numbers(Field *field);

/* False after an error. A blank node, and `none` where it is no text, give none or an empty set. */
bool field_read_value(Loader *loader, FieldSpec *spec, const YamlNode *node, Datum *value);

/* Whether the field holds any text at all, as a name does. */
bool field_is_prose(const Field *field);
/* Whether it holds a single number. */
bool field_is_number(const Field *field);

#endif
