#include "render/sheet/imposition.h"

#include <math.h>

/* From the fold to the nearest card. */
#define FOLD_GUTTER 3.0
/* A machine cuts round each card, so neighbours share no cut. */
#define LEAST_MACHINE_GAP 0.75
/* It cuts more truly than a hand. */
#define ENOUGH_MACHINE_BLEED 1.0
/* White beyond the ends of its marks, so that dark cards do not run into them. */
#define ARM_CLEARANCE 3.0

const SheetSettings default_sheet_settings = {
    .paper = {210, 297}, .backs = BACKS_LONG, .margin = 5, .gap = AUTOMATIC_GAP};

/* Cards along one direction of the page. */
typedef struct AxisLayout {
    size_t count;
    double gap, bleed, outer_bleed, start;
} AxisLayout;

/* One way to lay cards on the page. */
typedef struct Arrangement {
    bool turned, folds_across;
    Size clear; /* how far from the paper's edges even the bleed must stay */
} Arrangement;

static double room_within(double page, double margin, bool folded) {
    return folded ? page / 2 - FOLD_GUTTER - margin : page - 2 * margin;
}

/* Fronts lie in the middle of the page, or else just before the fold. */
static AxisLayout fit_run(double page, double card, double bleed, const SheetSettings *settings,
                          bool folded, double clear) {
    double margin = fmax(settings->margin, clear);
    double room = room_within(page, margin, folded);
    bool automatic = settings->gap < 0;
    bool by_machine = settings->marks == MARKS_SILHOUETTE;
    double least_gap = by_machine ? LEAST_MACHINE_GAP : 0;
    double count = floor(1e-9 + (automatic ? room / (card + least_gap)
                                           : (room + settings->gap) / (card + settings->gap)));
    if (count < 1)
        return (AxisLayout){0};
    double whole_gap = fmax(least_gap, 2 * bleed);
    /* The ruler may take some bleed, but never a card's place. */
    double whole_room = by_machine ? room : room_within(page, settings->margin, folded);
    if (settings->whole_bleed && automatic)
        count = fmin(count, fmax(1, floor(whole_room / (card + whole_gap) + 1e-9)));
    AxisLayout run = {.count = (size_t)count, .gap = settings->gap};
    if (automatic)
        run.gap = fmax(0, fmin(whole_gap, (room - count * card) / count));
    double length = count * (card + run.gap) - run.gap;
    run.start = folded ? page / 2 - FOLD_GUTTER - length : (page - length) / 2;
    bleed = folded ? fmin(bleed, FOLD_GUTTER) : bleed;
    run.outer_bleed = run.bleed = fmin(bleed, run.gap / 2);
    if (!automatic) {
        double printable = fmax(run.bleed, run.start - fmin(margin, PRINTER_MARGIN));
        run.outer_bleed = fmax(0, fmin(fmin(bleed, printable), run.start - clear));
    }
    return run;
}

static Imposition arrange(Size card, double bleed, const SheetSettings *settings, Arrangement way) {
    bool folds = settings->backs == BACKS_FOLD;
    Size cell = way.turned ? (Size){card.height, card.width} : card;
    AxisLayout across = fit_run(settings->paper.width, cell.width, bleed, settings,
                                folds && !way.folds_across, way.clear.width);
    AxisLayout down = fit_run(settings->paper.height, cell.height, bleed, settings,
                              way.folds_across, way.clear.height);
    return (Imposition){.settings = *settings,
                        .columns = across.count,
                        .rows = down.count,
                        .turned = way.turned,
                        .folds_across = way.folds_across,
                        .cell = cell,
                        .gap = {across.gap, down.gap},
                        .bleed = {across.bleed, down.bleed},
                        .outer_bleed = {across.outer_bleed, down.outer_bleed},
                        .left = across.start,
                        .top = down.start};
}

size_t imposition_positions(const Imposition *imposition) {
    return imposition->columns * imposition->rows;
}

/* What every card is sure of, on all its sides. */
static double least_bleed(const Imposition *imposition) {
    Size inner = imposition->bleed, outer = imposition->outer_bleed;
    return fmin(fmin(inner.width, inner.height), fmin(outer.width, outer.height));
}

/* The ruler takes its room from the bleed, along the edge where that costs less. */
static Imposition with_ruler(Size card, double bleed, const Imposition *full) {
    const SheetSettings *settings = &full->settings;
    Arrangement way = {full->turned, full->folds_across, {0, RULER_MARGIN}};
    Imposition below = arrange(card, bleed, settings, way);
    way.clear = (Size){RULER_MARGIN, 0};
    Imposition beside = arrange(card, bleed, settings, way);
    beside.ruler = RULER_BESIDE;
    bool costs_less = full->outer_bleed.width - beside.outer_bleed.width + LEAST_LENGTH <
                      full->outer_bleed.height - below.outer_bleed.height;
    size_t cards = imposition_positions(&below), others = imposition_positions(&beside);
    Imposition best = others > cards || (others == cards && costs_less) ? beside : below;
    if (imposition_positions(&best) == imposition_positions(full))
        return best;
    best = *full;
    best.ruler = RULER_NOWHERE;
    return best;
}

static Imposition for_scissors(Size card, double bleed, const SheetSettings *settings) {
    Imposition best = {.settings = *settings};
    for (int way = 0; way < (settings->backs == BACKS_FOLD ? 4 : 2); way++) {
        Imposition tried = arrange(card, bleed, settings,
                                   (Arrangement){.turned = way % 2, .folds_across = way >= 2});
        if (imposition_positions(&tried) > imposition_positions(&best))
            best = tried;
    }
    return imposition_positions(&best) > 0 ? with_ruler(card, bleed, &best) : best;
}

/* The cards lie within the marks, and between their clear squares either across or down. */
static Imposition within_marks(Size card, double bleed, const SheetSettings *settings,
                               double square) {
    const double near = REGISTRATION_INSET, far = near + square;
    Imposition best = {.settings = *settings};
    for (int way = 0; way < 4; way++) {
        Size clear = way % 2 ? (Size){far, near} : (Size){near, far};
        Imposition tried =
            arrange(card, bleed, settings, (Arrangement){.turned = way >= 2, .clear = clear});
        size_t cards = imposition_positions(&tried), most = imposition_positions(&best);
        if (cards > most ||
            (cards > 0 && cards == most && least_bleed(&tried) > least_bleed(&best) + LEAST_LENGTH))
            best = tried;
    }
    return best;
}

bool imposition_is_better_for_machine(const Imposition *one, const Imposition *other) {
    size_t cards = imposition_positions(one), others = imposition_positions(other);
    if (cards != others)
        return cards > others;
    return fmin(least_bleed(one), ENOUGH_MACHINE_BLEED) > least_bleed(other) + LEAST_LENGTH;
}

static Imposition for_silhouette(Size card, double bleed, const SheetSettings *settings) {
    Imposition tight = within_marks(card, bleed, settings, settings->arm + REGISTRATION_LINE / 2);
    Imposition roomy = within_marks(card, bleed, settings, settings->arm + ARM_CLEARANCE);
    return imposition_is_better_for_machine(&tight, &roomy) ? tight : roomy;
}

Size paper_upright(Size paper) {
    return (Size){fmin(paper.width, paper.height), fmax(paper.width, paper.height)};
}

bool impose(Size card, double bleed, const SheetSettings *settings, Imposition *imposition) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    *imposition = settings->marks == MARKS_SILHOUETTE ? for_silhouette(card, bleed, &upright)
                                                      : for_scissors(card, bleed, &upright);
    return imposition->columns > 0;
}

Place imposition_front(const Imposition *imposition, size_t position) {
    Size cell = imposition->cell, gap = imposition->gap;
    size_t column = position % imposition->columns, row = position / imposition->columns;
    return (Place){imposition->left + (double)column * (cell.width + gap.width) + cell.width / 2,
                   imposition->top + (double)row * (cell.height + gap.height) + cell.height / 2,
                   imposition->turned};
}

static bool mirrors_down(const Imposition *imposition) {
    return imposition->settings.backs == BACKS_SHORT || imposition->folds_across;
}

/* Flipping or folding the paper mirrors both a card's place and the way that its top points. */
static Place imposition_back(const Imposition *imposition, size_t position) {
    const SheetSettings *settings = &imposition->settings;
    Place place = imposition_front(imposition, position);
    if (mirrors_down(imposition)) {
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

Place imposition_place(const Imposition *imposition, size_t position, bool back) {
    return back ? imposition_back(imposition, position) : imposition_front(imposition, position);
}

Box imposition_trim(const Imposition *imposition, size_t position, bool back) {
    Place place = imposition_place(imposition, position, back);
    Size cell = imposition->cell;
    return (Box){place.x - cell.width / 2, place.y - cell.height / 2, cell.width, cell.height};
}

Box imposition_bleed_box(const Imposition *imposition, size_t position, size_t cards, bool back) {
    size_t columns = imposition->columns, column = position % columns;
    Size inner = imposition->bleed, outer = imposition->outer_bleed;
    double left = (column > 0 ? inner : outer).width;
    double right = (column + 1 < columns && position + 1 < cards ? inner : outer).width;
    double top = (position >= columns ? inner : outer).height;
    double bottom = (position + columns < cards ? inner : outer).height;
    Box trim = imposition_trim(imposition, position, back);
    return (Box){trim.x - (back && !mirrors_down(imposition) ? right : left),
                 trim.y - (back && mirrors_down(imposition) ? bottom : top),
                 trim.width + left + right, trim.height + top + bottom};
}

Box imposition_area(const Imposition *imposition) {
    Size paper = imposition->settings.paper;
    double x = imposition->left - imposition->outer_bleed.width;
    double y = imposition->top - imposition->outer_bleed.height;
    return (Box){x, y, paper.width - 2 * x, paper.height - 2 * y};
}

void place_enter(cairo_t *cairo, Place place, Size card) {
    static const double sines[] = {0, 1, 0, -1};
    double sine = sines[place.quarter_turns], cosine = sines[(place.quarter_turns + 1) % 4];
    cairo_transform(cairo, &(cairo_matrix_t){cosine, sine, -sine, cosine, place.x, place.y});
    cairo_translate(cairo, -card.width / 2, -card.height / 2);
}
