/* Turns a layout's elements into one face's marks. compose.c repeats and places elements; each
 * function below adds the marks of one kind, in a scope whose frame is the element's own box. */
#ifndef RENDER_COMPOSE_COMPOSE_H
#define RENDER_COMPOSE_COMPOSE_H

#include "render/compose/scope.h"

void compose_elements(const Scope *frame, const Elements *elements);

/* One drawing of an element. */
typedef struct Copy {
    Scope scope;
    size_t index, count;
} Copy;

typedef VECTOR(Copy) Copies;

/* As many as its `if`, `for` and `repeat` ask for. */
Copies copies_of(const Scope *frame, const Element *element);

void compose_copy(const Copy *copy);

void compose_shape(const Scope *scope);
void compose_qr(const Scope *scope);
void compose_image(const Scope *scope);
void compose_text(const Scope *scope);
void compose_stack(const Scope *scope);

/* The room that a text takes at its full size when its lines may be `width` long. */
Size text_needs(const Scope *scope, double width);

/* Counts text against the face's limit. False once that is passed. */
bool may_add_text(const Scope *scope, const char *text);

/* The deck's icon of this number, or NULL after reporting its fault. */
Picture *icon_of(const Scope *scope, size_t icon);

/* Adds a mark to the face, with less ink if the press is set to save it. Gives the kept mark. */
const Mark *add_mark(const Scope *scope, Mark mark);

#endif
