/* How tuck boxes lie on paper: each in the middle of a page, turned if it must be, or else as two
 * halves with a page each. */
#ifndef RENDER_TUCKBOX_NET_PAGES_H
#define RENDER_TUCKBOX_NET_PAGES_H

#include "render/sheet/imposition.h"
#include "render/tuckbox/tuckbox.h"

typedef struct NetPage {
    const Tuckbox *box;
    Net net;
    Imposition sheet;     /* as if the net's bounds were one card, with its marks for bleed */
    const char *cut_file; /* its path, or NULL */
} NetPage;

typedef VECTOR(NetPage) NetPages;

/* For an open run. There are none after reporting a box that the paper cannot take. */
NetPages net_pages_plan(const PrintRun *run, const Tuckboxes *boxes, const SheetSettings *settings);

/* Goes on drawing in the net's millimetres, from the page's. */
void net_page_enter(cairo_t *cairo, const NetPage *page);

#endif
