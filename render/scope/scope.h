/* What the files that compose a face share. A scope is one element as it
 * is being drawn for one card, with the frame that it lies in and the names that it can read. */
#ifndef RENDER_SCOPE_SCOPE_H
#define RENDER_SCOPE_SCOPE_H

#include "render/scope/composer_state.h"

/* One face in the making. */
typedef struct Composition {
    Composer *composer;
    const Card *card;
    const char *panel; /* a tuck box's, as messages call it, for which `card` stands in; or NULL */
    Bindings panel_names;
    Side side;
    bool built_in; /* the elements are the program's, so messages point at the card */
    Face *face;
    size_t elements, text_bytes, samples, effects, tiles;
    size_t open_masks;                  /* that cut what is being drawn */
    bool in_mask;                       /* `face` is a mask, whose marks are not printed */
    VECTOR(struct PlacedText) texts;    /* to see at the end whether anything covers them */
    VECTOR(struct NamedElement) named;  /* as far as they have been drawn */
    VECTOR(struct EdgeMark) edge_marks; /* that come near the cut, for the bleed check */
    bool surveying; /* only to find where the named elements lie: see obstacles.c */
    const struct Composition *survey; /* or NULL */
    bool failed;
} Composition;

typedef struct ElementScope {
    ValueReader reader; /* first, so that its callbacks can find the rest */
    Composition *composition;
    const Binding *bindings;
    size_t binding_count;
    cairo_matrix_t matrix; /* from the frame to the card */
    int depth;
    bool in_named;    /* the element has a `name`, or lies in one that has */
    bool repeated;    /* the element has several copies, or lies in one that has */
    bool faded;       /* a group around the element and its shadow has taken over its `opacity` */
    double opacity;   /* of the groups around */
    uint64_t allowed; /* bit n: render_codes[n] is not reported */
} ElementScope;

typedef struct PlacedText {
    ElementScope scope;
    size_t mark;
} PlacedText;

/* One drawing of an element that has a `name`. */
typedef struct NamedElement {
    const char *name;
    const Face *face;
    size_t first_mark, end_mark;
} NamedElement;

/* The whole card, with no element yet. */
ElementScope scope_of_card(Composition *composition, Arena *arena);

void scope_enter(ElementScope *scope, const Element *element);
void scope_bind(ElementScope *scope, Binding binding);

/* Makes a box of the present frame the new frame. */
void scope_move_into(ElementScope *scope, Box box);

/* Runs a value's formula. False after an error. */
bool scope_run(const ElementScope *scope, const Value *value, Datum *result);

/* Reports a fault, naming the card and the element. Further cards that have it for the same
 * `subject` are only counted, and then NULL is given. */
Diagnostic *scope_report(const ElementScope *scope, const Code *code, Span span,
                         const char *subject, const char *format, ...) PRINTF_LIKE(5, 6);

/* Where a property is written, or else the element. */
Span scope_span(const ElementScope *scope, Property property);

/* Reports that the face holds more than `limit` of `what`, and stops the composer. */
void scope_exceed(const ElementScope *scope, int limit, const char *what);

/* Enters a group. False after reporting that there are too many within each other. */
bool scope_deepen(ElementScope *scope);

/* Counts work done. False once the composer has stopped. */
bool scope_spend(const ElementScope *scope, size_t work);

/* A mark that fills the frame. */
Mark scope_mark(const ElementScope *scope, MarkKind kind);

/* False after reporting a field that the formula reads and backs do not show. */
bool back_is_unmarked(const Composer *composer, const Formula *formula);

#endif
