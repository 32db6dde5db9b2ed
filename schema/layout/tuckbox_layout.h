/* A deck's `tuckbox`: how much room its cards need, and what is printed on the box. */
#ifndef SCHEMA_LAYOUT_TUCKBOX_LAYOUT_H
#define SCHEMA_LAYOUT_TUCKBOX_LAYOUT_H

#include "schema/layout/layout_element.h"

#define LEAST_THICKNESS 0.05
#define MOST_THICKNESS 10.0

/* Left and right are as seen from the front. */
typedef enum Panel {
    PANEL_FRONT,
    PANEL_BACK,
    PANEL_LEFT,
    PANEL_RIGHT,
    PANEL_TOP,
    PANEL_BOTTOM,
    PANEL_COUNT
} Panel;

extern const char *const panel_names[];
extern const Key tuckbox_keys[];

typedef struct TuckboxLayout {
    double thickness, depth; /* of one card, and of them all; 0 where it is not said */
    double slack;
    bool sleeved;
    Size sleeve;                        /* no width for the usual one */
    const Value *colour, *title, *text; /* NULL where left out */
    bool has_panel[PANEL_COUNT];
    bool flows[PANEL_COUNT]; /* a text there has `around` */
    Elements panels[PANEL_COUNT];
} TuckboxLayout;

/* What a deck with no `tuckbox` gets. */
extern const TuckboxLayout default_tuckbox;

/* NULL for a deck that has none. The card's size must have been read. */
const TuckboxLayout *tuckbox_layout_read(ElementReader reader, const YamlNode *node);

/* A box's `color` is a plain one that is not see-through. */
bool tuckbox_colour_parse(const char *text, Colour *colour);

#define BAD_TUCKBOX_COLOUR "`%s` is not a solid colour, such as navy or \"#c33\""

#endif
