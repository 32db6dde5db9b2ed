/* A renderer gives the faces of one project's cards, and lets cards that look alike from behind
 * share a back. Sheets and exports all start from one. */
#ifndef RENDER_RENDERER_RENDERER_H
#define RENDER_RENDERER_RENDERER_H

#include "render/compose/composer.h"
#include "render/renderer/print_list.h"
#include "schema/project.h"

typedef struct Renderer Renderer;

/* NULL after reporting faults in the layout. Pictures and fonts are read through `loader`, which
 * must outlive the renderer; `options` may be NULL. */
Renderer *renderer_open(Loader *loader, const Project *project, const RenderOptions *options);
void renderer_close(Renderer *renderer);

const Deck *renderer_deck(const Renderer *renderer);
Size renderer_card_size(const Renderer *renderer);
double renderer_bleed(const Renderer *renderer);
Diagnostics *renderer_diagnostics(const Renderer *renderer);
Fonts *renderer_fonts(const Renderer *renderer);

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

/* Every card that has a count, with all its copies. */
PrintList renderer_all_cards(Renderer *renderer);
/* Keeps the items for which a formula holds. False after reporting an error in it. */
bool renderer_keep_where(Renderer *renderer, const Snippet *condition, PrintList *list);

/* All the print checks on a project, for `check`. `assets` may be NULL. False after errors. */
bool print_check(Loader *loader, const Project *project, Assets *assets);

#endif
