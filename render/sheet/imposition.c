#include "render/sheet/imposition.h"

#include <math.h>

/* From the fold to the nearest card. */
#define FOLD_GUTTER 3.0

const SheetSettings default_sheet_settings = {
    .paper = {210, 297}, .backs = BACKS_LONG, .margin = 5, .gap = AUTOMATIC_GAP};

/* Cards along one direction of the page. */
typedef struct AxisLayout {
    size_t count;
    double gap, bleed, start;
} AxisLayout;

/* Fronts lie in the middle of the page, or else just before the fold. */
static AxisLayout fit_run(double page, double card, double bleed, const SheetSettings *settings,
                          bool folded) {
    double room = folded ? page / 2 - FOLD_GUTTER - settings->margin : page - 2 * settings->margin;
    double least_gap = fmax(settings->gap, 0);
    double count = floor((room + least_gap) / (card + least_gap) + 1e-9);
    if (count < 1)
        return (AxisLayout){0};
    if (settings->whole_bleed && settings->gap < 0)
        count = fmax(1, floor(room / (card + 2 * bleed) + 1e-9));
    AxisLayout run = {.count = (size_t)count, .gap = settings->gap};
    if (run.gap < 0)
        run.gap = fmax(0, fmin(2 * bleed, (room - count * card) / count));
    run.bleed = fmin(fmin(bleed, run.gap / 2), folded ? FOLD_GUTTER : bleed);
    double length = count * (card + run.gap) - run.gap;
    run.start = folded ? page / 2 - FOLD_GUTTER - length : (page - length) / 2;
    return run;
}

static Imposition try_way(Size card, double bleed, const SheetSettings *settings, bool turned,
                          bool folds_across) {
    bool folds = settings->backs == BACKS_FOLD;
    Size cell = turned ? (Size){card.height, card.width} : card;
    AxisLayout across =
        fit_run(settings->paper.width, cell.width, bleed, settings, folds && !folds_across);
    AxisLayout down = fit_run(settings->paper.height, cell.height, bleed, settings, folds_across);
    return (Imposition){.settings = *settings,
                        .columns = across.count,
                        .rows = down.count,
                        .turned = turned,
                        .folds_across = folds_across,
                        .cell = cell,
                        .gap = {across.gap, down.gap},
                        .bleed = {across.bleed, down.bleed},
                        .left = across.start,
                        .top = down.start};
}

Size paper_upright(Size paper) {
    return (Size){fmin(paper.width, paper.height), fmax(paper.width, paper.height)};
}

bool impose(Size card, double bleed, const SheetSettings *settings, Imposition *imposition) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    *imposition = (Imposition){.settings = upright};
    for (int way = 0; way < (settings->backs == BACKS_FOLD ? 4 : 2); way++) {
        Imposition tried = try_way(card, bleed, &upright, way % 2 == 1, way >= 2);
        if (tried.columns * tried.rows > imposition->columns * imposition->rows)
            *imposition = tried;
    }
    return imposition->columns > 0;
}

Place imposition_front(const Imposition *imposition, size_t position) {
    Size cell = imposition->cell, gap = imposition->gap;
    size_t column = position % imposition->columns, row = position / imposition->columns;
    return (Place){imposition->left + (double)column * (cell.width + gap.width) + cell.width / 2,
                   imposition->top + (double)row * (cell.height + gap.height) + cell.height / 2,
                   imposition->turned};
}

/* Flipping or folding the paper mirrors both a card's place and the way that its top points. */
Place imposition_back(const Imposition *imposition, size_t position) {
    const SheetSettings *settings = &imposition->settings;
    Place place = imposition_front(imposition, position);
    if (settings->backs == BACKS_SHORT || imposition->folds_across) {
        place.y = settings->paper.height - place.y;
        place.quarter_turns = 2 - place.quarter_turns;
    } else {
        place.x = settings->paper.width - place.x;
        place.quarter_turns = (4 - place.quarter_turns) % 4;
    }
    if (settings->backs != BACKS_FOLD) {
        place.x += settings->back_offset_x;
        place.y += settings->back_offset_y;
    }
    return place;
}

void place_enter(cairo_t *cairo, Place place, Size card) {
    static const double sines[] = {0, 1, 0, -1};
    double sine = sines[place.quarter_turns], cosine = sines[(place.quarter_turns + 1) % 4];
    cairo_transform(cairo, &(cairo_matrix_t){cosine, sine, -sine, cosine, place.x, place.y});
    cairo_translate(cairo, -card.width / 2, -card.height / 2);
}
