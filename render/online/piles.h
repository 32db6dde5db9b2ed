/* What lies on an online table when a game is put on it: a pile for each deck, for what each
 * faction has of one, and for each kind of piece. */
#ifndef RENDER_ONLINE_PILES_H
#define RENDER_ONLINE_PILES_H

#include "render/renderer/print_run.h"

typedef struct Pile {
    const PrintedPart *printed;
    PrintList list;
    const char *name;
    Box place; /* in millimetres */
} Pile;

typedef VECTOR(Pile) Piles;

/* For an open run. The piles of a part follow one another. */
Piles piles_of(Arena *arena, const PrintRun *run);

/* Places them in rows of at most `width`, unless one alone is wider. Gives the size of them all. */
Size piles_lay_out(Piles *piles, double width, Size gap);

/* A piece whose layout has no back shows its front on both sides. A card always has a back. */
bool pile_has_backs(const Pile *pile);

/* For when its faces are drawn: frees the part's pictures if it is that part's last pile. */
void pile_drop_pixels(const Piles *piles, const Pile *pile);

#endif
