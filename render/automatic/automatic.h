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

/* A version stamp: it reads the text `stamp`, and how many `letters` that has. */
extern const char stamp_layout[];

const Automatic *automatic_plan(Arena *arena, const Deck *deck, Size card);

Bindings automatic_bindings(const Automatic *plan, const Card *card, Side side, Arena *arena);

#endif
