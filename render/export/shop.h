/* What print shops ask for. Some take each size of card only as a picture of so many pixels, and
 * others take any card with their bleed. */
#ifndef RENDER_EXPORT_SHOP_H
#define RENDER_EXPORT_SHOP_H

#include "render/renderer/print_run.h"

typedef struct Shop {
    const char *name;
    double bleed;
    const struct ShopSize *sizes; /* NULL if it has no fixed canvases */
} Shop;

/* In the order of `SHOP_WORDS`. */
extern const Shop shops[];
#define SHOP_WORDS "gamecrafter|makeplayingcards|drivethrucards"

/* For an open run that has made no face yet: gives each part the shop's canvas for its size, and
 * bleed that fills it. A part for which there is none stays as it is, and a note says so. */
void shop_set_canvases(const Shop *shop, PrintRun *run);

#endif
