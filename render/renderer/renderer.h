/* A renderer gives the faces of one deck's cards, and lets cards that look alike from behind
 * share a back. Sheets and exports all start from one. */
#ifndef RENDER_RENDERER_RENDERER_H
#define RENDER_RENDERER_RENDERER_H

#include "render/compose/composer.h"
#include "render/renderer/print_list.h"
#include "schema/project.h"

typedef struct Renderer Renderer;

/* For a part's own project. NULL after reporting faults in the layout. Pictures and fonts are read
 * through `loader`, which must outlive the renderer; `options` may be NULL. */
Renderer *renderer_open(Loader *loader, const Project *project, const RenderOptions *options);
void renderer_close(Renderer *renderer);

const Deck *renderer_deck(const Renderer *renderer);
Size renderer_card_size(const Renderer *renderer);
Outline renderer_outline(const Renderer *renderer);
double renderer_bleed(const Renderer *renderer);
/* In place of the bleed that it was opened with, before any face is made. */
void renderer_set_bleed(Renderer *renderer, double bleed);
Diagnostics *renderer_diagnostics(const Renderer *renderer);
Fonts *renderer_fonts(const Renderer *renderer);
Composer *renderer_composer(const Renderer *renderer);
/* Whether the layout has read the project's option of this number, for any face so far. */
bool renderer_read_option(const Renderer *renderer, size_t option);

/* For when its faces have been drawn and the next deck's are to come, which need the memory. */
void renderer_drop_pixels(Renderer *renderer);
const PictureCache *renderer_pictures(const Renderer *renderer);
/* For when the faces have been drawn. False after reporting damage that only this brought to light.
 */
bool renderer_drew_well(const Renderer *renderer);
/* False for a deck that lays out its fronts and says nothing of backs. It still gets automatic
 * ones if they are asked for. */
bool renderer_has_backs(const Renderer *renderer);

/* A card's face, or NULL after reporting an error. It is good while both `arena` and the renderer
 * last.
 */
const Face *renderer_face(Renderer *renderer, const Card *card, Side side, Arena *arena);

#endif
