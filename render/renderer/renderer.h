/* A press turns one project's cards into faces: it reads the layout, fills its holes for each card,
 * and makes the print checks on the way. Sheets and exports all start from one. */
#ifndef RENDER_RENDERER_RENDERER_H
#define RENDER_RENDERER_RENDERER_H

#include "render/text/fonts.h"
#include "schema/layout/length.h"
#include "schema/project.h"

typedef struct Press Press;
typedef struct Face Face;

typedef enum Side { SIDE_FRONT, SIDE_BACK } Side;

/* All zeroes is the deck as it is written. */
typedef struct PressSettings {
    Settings options; /* over the variant's defaults */
    int players;      /* for options that go by player count; 0 for the fewest */
    bool sets_bleed;
    double bleed; /* in place of the deck's */
    bool low_ink;
    const char *stamp; /* small print on every front, or NULL */
} PressSettings;

/* NULL after reporting faults in the layout. Pictures and fonts are read through `loader`, which
 * must outlive the press; `settings` may be NULL. Of a project made in memory, only `deck` and
 * `deck_root` need be set. */
Press *press_open(Loader *loader, const Project *project, const PressSettings *settings);
void press_close(Press *press);

const Deck *press_deck(const Press *press);
Size press_card_size(const Press *press);
double press_bleed(const Press *press);
Diagnostics *press_diagnostics(const Press *press);
Fonts *press_fonts(const Press *press);

/* False for a deck that lays out its fronts and says nothing of backs. It still gets automatic
 * ones if they are asked for. */
bool press_has_backs(const Press *press);

/* A card's face, or NULL after reporting an error. It is good while both `arena` and the press
 * last.
 */
const Face *press_face(Press *press, const Card *card, Side side, Arena *arena);

/* Draws with one unit to a millimetre and the trimmed card's top left corner at the origin, as far
 * as `bleed` past the cut. Several threads may draw at once, each on an image of its own. */
void face_draw(const Face *face, cairo_t *cairo, Size bleed);

/* The cards that a run prints. */
typedef struct Pick {
    const Card *card;
    uint32_t copies;
} Pick;

typedef VECTOR(Pick) Picks;

/* Every card that has a count, with all its copies. */
Picks press_all_cards(Press *press);

size_t picks_copies(const Picks *picks);

/* Keeps the picks for which a formula holds. False after reporting an error in it. */
bool press_keep_where(Press *press, const Snippet *condition, Picks *picks);

/* All the print checks on a project, for `check`. False after errors. */
bool print_check(Loader *loader, const Project *project);

#endif
