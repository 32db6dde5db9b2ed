/* Which of a run's cards share a tuck box, and how large that is. Each deck has one, and so has
 * each faction whose list is a deck in itself. */
#ifndef RENDER_TUCKBOX_TUCKBOX_H
#define RENDER_TUCKBOX_TUCKBOX_H

#include "render/renderer/print_run.h"
#include "render/tuckbox/net.h"

/* What a call says of the cards, in place of their decks' words. All zeroes is nothing. */
typedef struct TuckboxOptions {
    double thickness;
    bool sleeved;
} TuckboxOptions;

typedef struct Tuckbox {
    const char *name;       /* the faction's, the part's key, or a lone deck's name */
    const Faction *faction; /* or NULL */
    size_t part;            /* of the run: the one whose look it has */
    PrintList list;         /* that part's cards in it */
    size_t cards;           /* of all parts, counting copies */
    double stack;           /* how thick they are together */
    bool stack_is_guess, sleeved;
    BoxSize size;
} Tuckbox;

typedef VECTOR(Tuckbox) Tuckboxes;

/* `layouts` has one for each part of the run, or NULL for a part that is to stay out of boxes. */
Tuckboxes tuckboxes_plan(const PrintRun *run, const Layout *const *layouts, TuckboxOptions options);

/* The deck's `tuckbox`, or else the default. */
const TuckboxLayout *tuckbox_layout_of(const Layout *layout);

#endif
