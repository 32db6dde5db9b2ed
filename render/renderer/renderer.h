/* A renderer turns one project's cards into faces: it reads the layout, fills its holes for each
 * card, and makes the print checks on the way. Sheets and exports all start from one. */
#ifndef RENDER_RENDERER_RENDERER_H
#define RENDER_RENDERER_RENDERER_H

#include "render/text/fonts.h"
#include "schema/layout/length.h"
#include "schema/project.h"

typedef struct Renderer Renderer;
typedef struct Face Face;

typedef enum Side { SIDE_FRONT, SIDE_BACK } Side;

/* All zeroes is the deck as it is written. */
typedef struct RenderOptions {
    Settings options; /* over the variant's defaults */
    int players;      /* for options that go by player count; 0 for the fewest */
    bool sets_bleed;
    double bleed; /* in place of the deck's */
    bool low_ink;
    const char *stamp; /* small print on every front, or NULL */
} RenderOptions;

/* NULL after reporting faults in the layout. Pictures and fonts are read through `loader`, which
 * must outlive the renderer; `settings` may be NULL. Of a project made in memory, only `deck` and
 * `deck_root` need be set. */
Renderer *renderer_open(Loader *loader, const Project *project, const RenderOptions *settings);
void renderer_close(Renderer *renderer);

const Deck *renderer_deck(const Renderer *renderer);
Size renderer_card_size(const Renderer *renderer);
double renderer_bleed(const Renderer *renderer);
Diagnostics *renderer_diagnostics(const Renderer *renderer);
Fonts *renderer_fonts(const Renderer *renderer);

/* False for a deck that lays out its fronts and says nothing of backs. It still gets automatic
 * ones if they are asked for. */
bool renderer_has_backs(const Renderer *renderer);

/* A card's face, or NULL after reporting an error. It is good while both `arena` and the renderer
 * last.
 */
const Face *renderer_face(Renderer *renderer, const Card *card, Side side, Arena *arena);

/* Draws with one unit to a millimetre and the trimmed card's top left corner at the origin, as far
 * as `bleed` past the cut. Several threads may draw at once, each on an image of its own. */
void face_draw(const Face *face, cairo_t *cairo, Size bleed);

/* The cards that a run prints. */
typedef struct PrintItem {
    const Card *card;
    uint32_t copies;
} PrintItem;

typedef VECTOR(PrintItem) PrintList;

/* Every card that has a count, with all its copies. */
PrintList renderer_all_cards(Renderer *renderer);

size_t print_list_copies(const PrintList *list);

/* Keeps the items for which a formula holds. False after reporting an error in it. */
bool renderer_keep_where(Renderer *renderer, const Snippet *condition, PrintList *list);

/* All the print checks on a project, for `check`. False after errors. */
bool print_check(Loader *loader, const Project *project);

#endif
