/* The look of the panels that a deck does not lay out: the name, and some of its own cards. */
#ifndef RENDER_TUCKBOX_AUTOMATIC_BOX_H
#define RENDER_TUCKBOX_AUTOMATIC_BOX_H

#include "render/automatic/automatic.h"
#include "render/tuckbox/net.h"

/* What a box says of itself. A text that it lacks is empty. */
typedef struct BoxLabel {
    const char *title, *text;
    const char *game; /* unless that is the title */
    const char *players;
    size_t cards;
    Colour colour;
    bool low_ink;
} BoxLabel;

/* Lists of elements in the layout language, which read only `automatic_box_bindings`. The ground
 * lies under every panel, laid out or not. */
extern const char automatic_ground[];
extern const char *const automatic_panels[PANEL_COUNT];

Bindings automatic_box_bindings(Arena *arena, const BoxLabel *label, BoxSize size);

/* Where a panel leaves room for cards; it has no width if it leaves none. */
Box automatic_box_window(const BoxLabel *label, BoxSize size, Panel panel);

/* A colour that goes with this face, and is dark enough for white letters. `face` may be NULL. */
Colour automatic_box_colour(const Face *face);

#endif
