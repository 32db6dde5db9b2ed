/* The look of a deck that has no layout. Its fields are given parts to play (title, kind, number,
 * picture, rules text) by their types and contents, and two built-in layouts draw those parts. */
#ifndef RENDER_AUTOMATIC_AUTOMATIC_H
#define RENDER_AUTOMATIC_AUTOMATIC_H

#include "core/engine/formula.h"
#include "render/face/face.h"

typedef struct Automatic Automatic;
typedef VECTOR(Binding) Bindings;

/* Lists of elements in the layout language. They read only the bindings given below. */
extern const char automatic_front[], automatic_back[];
/* The same for round cards and hexes. */
extern const char automatic_token_front[], automatic_token_back[];

/* A version stamp: it reads the text `stamp`, and its box as `spot`. */
extern const char stamp_layout[];
/* That box, measured from the card's foot: as low as the card's shape has room for it. */
const char *stamp_box(Arena *arena, const Layout *layout, const char *stamp);

const Automatic *automatic_plan(Arena *arena, const Deck *deck, const Layout *layout);

Bindings automatic_bindings(const Automatic *plan, const Card *card, Side side, Arena *arena);

#endif
