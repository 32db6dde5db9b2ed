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

/* In the order of the words of `--marks`. */
typedef enum SheetMarks { MARKS_CORNERS, MARKS_LINES, MARKS_NONE, MARKS_SILHOUETTE } SheetMarks;

static inline bool marks_are_for_hand(SheetMarks marks) {
    return marks == MARKS_CORNERS || marks == MARKS_LINES;
}

#define AUTOMATIC_GAP (-1.0)

/* A home printer leaves up to this much bare along the paper's edges. */
#define PRINTER_MARGIN 5.0
/* From the paper's edge to the bleed, where the ruler and the caption lie between. */
#define RULER_MARGIN (PRINTER_MARGIN + 2.6)

/* From the paper's edges to the corners of a Silhouette's marks, and the width of their lines. */
#define REGISTRATION_INSET 10.0
#define REGISTRATION_LINE 0.5

typedef struct SheetSettings {
    Size paper;
    Backs backs;
    double margin;    /* the least distance from a card to the paper's edge */
    double gap;       /* between cards; AUTOMATIC_GAP for as much bleed as fits */
    bool whole_bleed; /* an automatic gap gives up cards, rather than bleed */
    double back_offset_x, back_offset_y;
    SheetMarks marks;
    Colour mark_colour; /* none for black, with white beside it */
    double arm;         /* of a Silhouette's marks, with a clear square this wide; 0 to be chosen */
    double corners;     /* the radius for rectangles that have none of their own */
} SheetSettings;

/* A4, for a long-edge flip. */
extern const SheetSettings default_sheet_settings;

typedef enum RulerEdge { RULER_BELOW, RULER_BESIDE, RULER_NOWHERE } RulerEdge;

typedef struct Imposition {
    SheetSettings settings; /* with the paper upright */
    size_t columns, rows;
    bool turned;       /* the cards lie on their side */
    bool folds_across; /* the fold runs from left to right */
    Size cell;         /* a card as it lies */
    Size gap, bleed;   /* across and down the page */
    Size outer_bleed;  /* where a card has no neighbour */
    double left, top;  /* of the first front */
    RulerEdge ruler;
} Imposition;

/* A card's place: its middle, and how many quarter turns clockwise it lies. */
typedef struct Place {
    double x, y;
    int quarter_turns;
} Place;

/* The same size with its longer side down the page. */
Size paper_upright(Size paper);

/* False if not even one card fits. The grid is the same whatever the backs, unless they fold. */
bool impose(Size card, double bleed, const SheetSettings *settings, Imposition *imposition);

size_t imposition_positions(const Imposition *imposition);
/* Whether it has more cards than the other, or as many and bleed that the other lacks. */
bool imposition_is_better_for_machine(const Imposition *one, const Imposition *other);

/* Positions count along the rows. */
Place imposition_front(const Imposition *imposition, size_t position);
Place imposition_place(const Imposition *imposition, size_t position, bool back);

/* Around a card as it is cut, and with its bleed on a sheet of so many cards. */
Box imposition_trim(const Imposition *imposition, size_t position, bool back);
Box imposition_bleed_box(const Imposition *imposition, size_t position, size_t cards, bool back);

/* All that the cards and their bleed may cover on a page. */
Box imposition_area(const Imposition *imposition);

/* Goes on drawing from the top left corner of a card of this size at this place. */
void place_enter(cairo_t *cairo, Place place, Size card);

#endif
