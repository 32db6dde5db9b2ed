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

#endif
