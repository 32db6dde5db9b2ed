/* Formulas over one card's fields, outside any game: the holes and conditions of layouts, and the
 * `where` of a house rule. They are the rules language, and run on the same machine.
 *
 * A formula reads, by bare name: its bindings, the card's fields with `id` and `count`, the
 * options, and the deck's tables. One `Formulas` serves one thread. */
#ifndef CORE_ENGINE_FORMULA_H
#define CORE_ENGINE_FORMULA_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"

typedef struct Formulas Formulas;
typedef struct Formula Formula;

typedef enum FormulaKind {
    FORMULA_VALUE,
    FORMULA_CONDITION, /* gives a bool; a set counts as true unless empty */
    /* Text with `{holes}`, where `{{` and `}}` are braces. Gives a list of texts: the template's
     * own at even places, the holes' at odd ones, so that a caller can tell markup from data. In a
     * hole none reads as nothing, a list as `a, b`, and a value as its label, or as the card's cell
     * shows it. */
    FORMULA_PIECES,
    FORMULA_TEXT,       /* the same in one text, with numbers bare */
    FORMULA_PLAIN_TEXT, /* the same without labels, for ids and paths */
} FormulaKind;

/* A value with a name: a loop variable, or a group's parameter. */
typedef struct Binding {
    const char *name;
    Datum value;
    const Field *field; /* where the value came from, for labels and misspelt literals; or NULL */
} Binding;

/* The deck's fields and tables must be settled; its cards need not be. `options` may be NULL. */
Formulas *formulas_new(Arena *arena, const Deck *deck, const Settings *options,
                       Diagnostics *diagnostics);

/* Lets them read `number`, which is given for each of the deck's cards, and `total`. A field, an
 * option, a table or a binding of either name hides it. Call it before any is parsed. */
void formulas_number_cards(Formulas *formulas, const uint32_t *numbers, uint32_t total);

/* Whether any of its formulas that has been checked or run names the option of this number. */
bool formulas_read_option(const Formulas *formulas, size_t option);

/* The work that its formulas have done so far. */
uint64_t formulas_steps(const Formulas *formulas);

/* NULL after a syntax error. */
Formula *formula_parse(Formulas *formulas, const Snippet *snippet, FormulaKind kind);

/* Types the formula for bindings of these names and kinds, without running it. */
bool formula_check(Formula *formula, const Binding *bindings, size_t binding_count);

/* False after an error, which is reported once and names the card. Later bindings hide earlier
 * ones. `card` may be NULL if no field is read. The result lives in `arena`, and
 * its texts there or with the formulas. */
bool formula_run(Formula *formula, const Card *card, const Binding *bindings, size_t binding_count,
                 Arena *arena, Datum *result);

/* The field that the last run's result (or its members) came from, or NULL. */
const Field *formula_result_field(const Formula *formula);
/* The same for one of a text's holes, counted from 0. */
const Field *formula_hole_field(const Formula *formula, size_t hole);

/* Each of the card's fields that the formula names (`id` and `count` too), once checked or run. */
typedef struct FieldUse {
    const char *name;
    Span span;
} FieldUse;

const FieldUse *formula_fields(const Formula *formula, size_t *count);

#endif
