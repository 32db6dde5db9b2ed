/* Makes faces from a checked layout: fills its holes for a card, places the elements, sets the
 * text, and makes the print checks on the way. It keeps what all the faces of a deck share. */
#ifndef RENDER_COMPOSE_COMPOSER_H
#define RENDER_COMPOSE_COMPOSER_H

#include "render/scope/composer_state.h"

/* Takes over the layout. Faults in its holes and fonts are reported to the loader, through which
 * pictures and fonts are read; the composer must be freed all the same. */
Composer *composer_new(Loader *loader, const Project *project, Layout *layout,
                       RenderOptions options);
void composer_free(Composer *composer);

/* Lets it do so much more work, in whole units, also if it has run out; and then only `quick`
 * checks. */
void composer_allow_work(Composer *composer, int64_t work, bool quick);

/* NULL after reporting an error. It is good while both `arena` and the composer last. */
Face *composer_face(Composer *composer, const Card *card, Side side, Arena *arena);

/* A face that is no card's: a panel of a tuck box. To its elements it is a plain card of its size,
 * with names of its own in place of fields. */
typedef struct PanelPlan {
    const char *name; /* as messages call it */
    Bindings names;   /* that any hole may read, also in a named group */
    Size size;
    double notch;             /* the radius of what is cut from the middle of its top, or 0 */
    const Elements *built_in; /* drawn first */
    Bindings built_in_names;
    const Elements *own;
    bool flows; /* some text of its own goes round other elements */
} PanelPlan;

/* Reads built-in elements that few calls need, and so were not read with the deck's layout. */
Elements composer_read_more(Composer *composer, const char *text);

/* NULL after reporting an error. It is good while both `arena` and the composer last. */
const Face *composer_panel(Composer *composer, const PanelPlan *plan, Arena *arena);

/* A value's text with its holes filled, for which the plan needs only `name` and `names`. NULL
 * after reporting an error. */
const char *composer_panel_text(Composer *composer, const PanelPlan *plan, const Value *value,
                                Arena *arena);

#endif
