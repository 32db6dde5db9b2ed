/* Where cards lie on a sheet of paper, and where their backs must lie to end up behind them. Only
 * geometry: millimetres from the top left corner of the upright page. */
#ifndef RENDER_SHEET_IMPOSITION_H
#define RENDER_SHEET_IMPOSITION_H

#include "render/base/geometry.h"

#include <stddef.h>

typedef enum Backs { BACKS_LONG, BACKS_SHORT, BACKS_FOLD, BACKS_NONE } Backs;

static inline bool backs_are_overleaf(Backs backs) {
    return backs == BACKS_LONG || backs == BACKS_SHORT;
}

#define AUTOMATIC_GAP (-1.0)

typedef struct SheetSettings {
    Size paper;
    Backs backs;
    double margin;    /* the least distance from a card to the paper's edge */
    double gap;       /* between cards; AUTOMATIC_GAP for as much bleed as fits */
    bool whole_bleed; /* an automatic gap gives up cards, rather than bleed */
    double back_offset_x, back_offset_y;
} SheetSettings;

/* A4, for a long-edge flip. */
extern const SheetSettings default_sheet_settings;

typedef struct Imposition {
    SheetSettings settings; /* with the paper upright */
    size_t columns, rows;
    bool turned;       /* the cards lie on their side */
    bool folds_across; /* the fold runs from left to right */
    Size cell;         /* a card as it lies */
    Size gap, bleed;   /* across and down the page */
    double left, top;  /* of the first front */
} Imposition;

/* A card's place: its middle, and how many quarter turns clockwise it lies. */
typedef struct Place {
    double x, y;
    int quarter_turns;
} Place;

/* The same size with its longer side down the page. */
Size paper_upright(Size paper);

/* False if not even one card fits. */
bool impose(Size card, double bleed, const SheetSettings *settings, Imposition *imposition);

/* Positions count along the rows. */
Place imposition_front(const Imposition *imposition, size_t position);
Place imposition_back(const Imposition *imposition, size_t position);

/* Goes on drawing from the top left corner of a card of this size at this place. */
void place_enter(cairo_t *cairo, Place place, Size card);

#endif
