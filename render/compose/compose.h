/* Turns a layout's elements into one face's marks. compose.c repeats and places elements; each
 * function below adds the marks of one kind, in a scope whose frame is the element's own box. */
#ifndef RENDER_COMPOSE_COMPOSE_H
#define RENDER_COMPOSE_COMPOSE_H

#include "render/compose/composer.h"
#include "render/scope/scope.h"

void compose_elements(const ElementScope *frame, const Elements *elements);

/* Finds where the named ones among all the elements of a face will lie, before they are composed.
 * Without it, no text flows round them. */
void obstacles_survey(const ElementScope *card, const Elements *elements);

/* One drawing of an element. */
typedef struct Copy {
    ElementScope scope;
    size_t index, count;
} Copy;

typedef VECTOR(Copy) Copies;

/* As many as its `if`, `for` and `repeat` ask for. */
Copies copies_of(const ElementScope *frame, const Element *element);

void compose_copy(const Copy *copy);

void compose_shape(const ElementScope *scope);
void compose_qr(const ElementScope *scope);
void compose_image(const ElementScope *scope);
void compose_text(const ElementScope *scope);
void compose_stack(const ElementScope *scope);

/* The room that a text takes at its full size when its lines may be `width` long. If the scope is
 * `in_place`, where the text will lie, that includes its way round other elements. */
Size text_needs(const ElementScope *scope, double width, bool in_place);

/* Counts text against the face's limit. False once that is passed. */
bool may_add_text(const ElementScope *scope, const char *text);

/* The deck's icon of this number, or NULL after reporting its fault. */
Picture *icon_of(const ElementScope *scope, size_t icon);

/* Adds a mark to the face, with less ink if the composer is set to save it. Gives the kept mark. */
const Mark *add_mark(const ElementScope *scope, Mark mark);

/* Lets the layout read `number` and `total`, before any of its holes is parsed. Each deck or piece
 * counts its own different cards, in its own order, so no choice of what to print changes them. A
 * card that has no copies, by its count or in a faction's list, is left out and has the number 0.
 * `project` is the part's own. */
void card_numbers_offer(Composer *composer, const Project *project);

#endif
