#include "render/sheet/cut_marks.h"

#include "render/sheet/small_print.h"

#include <math.h>

#define HALO 0.3 /* the white beside a line that scissors follow, for a dark bleed */
#define DASH 0.5
#define MARK_LENGTH 4.0
#define TICK_LENGTH 2.0

/* Lines along the cuts of so many fronts. */
typedef struct CutGuide {
    const Imposition *imposition;
    size_t cards;
    Outline outline;
    void (*trace)(cairo_t *cairo, const struct CutGuide *guide, double distance);
} CutGuide;

static Colour mark_colour(const Imposition *imposition) {
    Colour chosen = imposition->settings.mark_colour;
    return chosen.alpha > 0 ? chosen : BLACK;
}

static void trace_margin_marks(cairo_t *cairo, const Imposition *imposition, size_t cards,
                               bool back) {
    Box area = box_inset(imposition_area(imposition), -MARK_CLEARANCE);
    area.x += back ? imposition->settings.back_offset_x : 0;
    area.y += back ? imposition->settings.back_offset_y : 0;
    double right = area.x + area.width, bottom = area.y + area.height;
    for (size_t position = 0; position < cards; position++) {
        Box trim = imposition_trim(imposition, position, back);
        size_t column = position % imposition->columns;
        for (int far = 0; far < 2; far++) {
            double x = trim.x + far * trim.width, y = trim.y + far * trim.height;
            if (position == column) {
                trace_line(cairo, x, area.y, x, area.y - MARK_LENGTH);
                trace_line(cairo, x, bottom, x, bottom + MARK_LENGTH);
            }
            if (column == 0) {
                trace_line(cairo, area.x, y, area.x - MARK_LENGTH, y);
                trace_line(cairo, right, y, right + MARK_LENGTH, y);
            }
        }
    }
}

/* The first cut takes a margin's marks away with it. These ticks hug each card's corners from
 * outside, so every strip keeps the ones that its own cuts need. Where cards touch, they lie on
 * the cut itself. */
static void trace_corner_ticks(cairo_t *cairo, const CutGuide *guide, double distance) {
    const Imposition *imposition = guide->imposition;
    double across = fmin(distance, imposition->gap.width / 2);
    double down = fmin(distance, imposition->gap.height / 2);
    for (size_t position = 0; position < guide->cards; position++) {
        Place middle = imposition_front(imposition, position);
        for (int corner = 0; corner < 4; corner++) {
            double to_right = corner % 2 ? 1 : -1, to_bottom = corner / 2 ? 1 : -1;
            double x = middle.x + to_right * (imposition->cell.width / 2 + across);
            double y = middle.y + to_bottom * (imposition->cell.height / 2 + down);
            trace_line(cairo, x - to_right * TICK_LENGTH, y, x, y);
            cairo_line_to(cairo, x, y - to_bottom * TICK_LENGTH);
        }
    }
}

/* From margin to margin, along the edges of every row and column that has a card. */
static void trace_whole_lines(cairo_t *cairo, const CutGuide *guide, double distance) {
    const Imposition *imposition = guide->imposition;
    Box area = box_inset(imposition_area(imposition), -MARK_CLEARANCE);
    double across = fmin(distance, imposition->gap.width / 2);
    double down = fmin(distance, imposition->gap.height / 2);
    for (size_t position = 0; position < guide->cards; position++) {
        Box trim = imposition_trim(imposition, position, false);
        size_t column = position % imposition->columns;
        for (int far = 0; far < 2; far++) {
            double x = far ? trim.x + trim.width + across : trim.x - across;
            double y = far ? trim.y + trim.height + down : trim.y - down;
            if (position == column)
                trace_line(cairo, x, area.y, x, area.y + area.height);
            if (column == 0)
                trace_line(cairo, area.x, y, area.x + area.width, y);
        }
    }
}

void trace_outlines(cairo_t *cairo, const Imposition *imposition, size_t cards, Outline outline,
                    double outwards) {
    for (size_t position = 0; position < cards; position++) {
        cairo_save(cairo);
        place_enter(cairo, imposition_front(imposition, position), outline.size);
        outline_trace(cairo, outline, outwards);
        cairo_restore(cairo);
    }
}

static double room_beside_cards(const Imposition *imposition) {
    return fmin(imposition->gap.width, imposition->gap.height) / 2;
}

static void trace_shapes(cairo_t *cairo, const CutGuide *guide, double distance) {
    trace_outlines(cairo, guide->imposition, guide->cards, guide->outline,
                   fmin(distance, room_beside_cards(guide->imposition)));
}

/* The line lies just outside the cut, so that none is left on the card. To show on black it has
 * white beside it or, where cards are too close for that, white dashes in it. A colour that was
 * asked for stands alone, and is as wide as the white would be. */
static void draw_guide(cairo_t *cairo, const CutGuide *guide) {
    double halo = fmin(HALO, room_beside_cards(guide->imposition) - HAIRLINE);
    if (guide->imposition->settings.mark_colour.alpha > 0) {
        double width = fmax(halo, HAIRLINE);
        guide->trace(cairo, guide, width / 2);
        stroke_line(cairo, mark_colour(guide->imposition), width);
        return;
    }
    guide->trace(cairo, guide, HAIRLINE / 2);
    stroke_line(cairo, BLACK, HAIRLINE);
    cairo_save(cairo);
    if (halo < HAIRLINE)
        cairo_set_dash(cairo, (double[]){DASH}, 1, 0);
    guide->trace(cairo, guide, halo < HAIRLINE ? HAIRLINE / 2 : HAIRLINE + halo / 2);
    stroke_line(cairo, WHITE, fmax(halo, HAIRLINE));
    cairo_restore(cairo);
}

static void draw_margin_marks(cairo_t *cairo, const Imposition *imposition, size_t cards,
                              bool back) {
    trace_margin_marks(cairo, imposition, cards, back);
    stroke_line(cairo, mark_colour(imposition), HAIRLINE);
}

void cut_marks_on_fronts(cairo_t *cairo, const Imposition *imposition, size_t cards) {
    if (!marks_are_for_hand(imposition->settings.marks))
        return;
    bool whole = imposition->settings.marks == MARKS_LINES;
    draw_guide(cairo, &(CutGuide){.imposition = imposition,
                                  .cards = cards,
                                  .trace = whole ? trace_whole_lines : trace_corner_ticks});
    draw_margin_marks(cairo, imposition, cards, false);
}

void cut_marks_on_backs(cairo_t *cairo, const Imposition *imposition, size_t cards) {
    if (marks_are_for_hand(imposition->settings.marks))
        draw_margin_marks(cairo, imposition, cards, true);
}

void cut_marks_around_shapes(cairo_t *cairo, const Imposition *imposition, size_t cards,
                             Outline outline) {
    if (marks_are_for_hand(imposition->settings.marks) && !outline_is_plain(outline))
        draw_guide(cairo, &(CutGuide){imposition, cards, outline, trace_shapes});
}
