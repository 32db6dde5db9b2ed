/* Makes a face of each panel of a tuck box, from the deck's layout for it or the automatic one,
 * with the print checks on the way. */
#ifndef RENDER_TUCKBOX_PANELS_H
#define RENDER_TUCKBOX_PANELS_H

#include "render/tuckbox/automatic_box.h"
#include "render/tuckbox/tuckbox.h"

/* For all the boxes that have one deck's look. It lasts as long as the renderer. */
typedef struct PanelComposer PanelComposer;

typedef struct TuckboxFaces {
    BoxLabel label;
    const Face *panels[PANEL_COUNT];
    Box windows[PANEL_COUNT]; /* where cards are to be pictured, if it has any width */
} TuckboxFaces;

PanelComposer *panel_composer_new(const Project *game, const BoxPart *part, Renderer *renderer);

/* False after reporting errors. The faces are good while `arena` and the renderer last. */
bool panels_compose(PanelComposer *composer, const Tuckbox *box, Arena *arena, TuckboxFaces *faces);

#endif
