/* A tuck box laid flat, as it is cut out and seen from its printed side. Only geometry: millimetres
 * from the top left corner of the first wall.
 *
 * Both lids hang on the front and tuck in at the back, so the front has no cut edge and the thumb
 * notch is out of its way. Slits at the ends of each tuck flap catch on the dust flaps. */
#ifndef RENDER_TUCKBOX_NET_H
#define RENDER_TUCKBOX_NET_H

#include "render/base/geometry.h"
#include "schema/layout/tuckbox_layout.h"

/* Anything smaller cannot be folded by hand. */
#define LEAST_BOX_SIDE 20.0
#define LEAST_BOX_DEPTH 6.0

/* From fold to fold. */
typedef struct BoxSize {
    double width, height, depth;
} BoxSize;

/* A box is cut out whole, or as two halves that are glued to each other. */
typedef enum NetKind { NET_WHOLE, NET_FRONT_HALF, NET_BACK_HALF } NetKind;

typedef struct NetPanel {
    Panel panel;
    Box box;
    int quarter_turns; /* clockwise, of what is drawn on it */
    bool bleeds[4];    /* by Edge: no other panel lies there */
} NetPanel;

typedef struct NetCorner {
    Point at;
    double radius; /* only a right angle has one */
} NetCorner;

/* It runs straight across or straight down. */
typedef struct NetLine {
    Point from, to;
} NetLine;

typedef VECTOR(NetCorner) NetCorners;
typedef VECTOR(NetLine) NetLines;

typedef struct Net {
    NetKind kind;
    Box bounds;
    NetCorners outline;
    NetLines folds, slits;
    VECTOR(NetPanel) panels; /* the walls, and then the lids */
    Box glue_flap;
} Net;

Net net_of(Arena *arena, BoxSize size, NetKind kind);

/* The frame that a panel is drawn in. The left and the right lie down in theirs. */
Size net_panel_size(BoxSize size, Panel panel);

/* Of the half circle that is cut from the middle of the back's top edge. */
double net_notch_radius(BoxSize size);

/* Each adds to the path. */
void net_trace_outline(cairo_t *cairo, const Net *net);
void net_trace_lines(cairo_t *cairo, const NetLines *lines);

#endif
