#include "render/tuckbox/net_marks.h"

#include "render/cutter/cut_file.h"
#include "render/sheet/small_print.h"

#define CUT_LINE 0.15
#define HALO 0.25

/* Black with white on each side, to show on any colour; or in the colour that was asked for. */
static void stroke_mark(cairo_t *cairo, Colour chosen, double width) {
    cairo_path_t *path = cairo_copy_path(cairo);
    if (chosen.alpha == 0) {
        stroke_line(cairo, WHITE, width + 2 * HALO);
        cairo_append_path(cairo, path);
    }
    stroke_line(cairo, chosen.alpha > 0 ? chosen : BLACK, width);
    cairo_path_destroy(path);
}

static void stroke_folds(cairo_t *cairo, Colour chosen) {
    cairo_save(cairo);
    cairo_set_dash(cairo, (double[]){1.2, 0.8}, 2, 0);
    stroke_mark(cairo, chosen, HAIRLINE);
    cairo_restore(cairo);
}

/* Each fold runs on to both ends of `area`, so that a ruler can be laid along it. */
static void trace_folds_across(cairo_t *cairo, const Net *net, Box area) {
    VECTOR_EACH (fold, net->folds) {
        if (fold->from.x == fold->to.x)
            trace_line(cairo, fold->from.x, area.y, fold->from.x, area.y + area.height);
        else
            trace_line(cairo, area.x, fold->from.y, area.x + area.width, fold->from.y);
    }
}

static Box marked_area(const NetPage *page) {
    return box_inset(page->net.bounds, -page->sheet.outer_bleed.width);
}

static void clip_outside_path(cairo_t *cairo, const NetPage *page) {
    trace_rect(cairo, marked_area(page), 0);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cairo);
}

static void draw_folds_outside_path(cairo_t *cairo, const NetPage *page) {
    cairo_save(cairo);
    clip_outside_path(cairo, page);
    trace_folds_across(cairo, &page->net, marked_area(page));
    stroke_folds(cairo, page->sheet.settings.mark_colour);
    cairo_restore(cairo);
}

/* The bleed hides these where they would run beside a cut. */
void net_marks_under_art(cairo_t *cairo, const NetPage *page) {
    if (!marks_are_for_hand(page->sheet.settings.marks))
        return;
    net_trace_outline(cairo, &page->net);
    draw_folds_outside_path(cairo, page);
}

void net_marks_over_art(cairo_t *cairo, const NetPage *page) {
    const SheetSettings *settings = &page->sheet.settings;
    const Net *net = &page->net;
    if (!marks_are_for_hand(settings->marks))
        return;
    trace_rect(cairo, net->bounds, 0);
    draw_folds_outside_path(cairo, page);
    cairo_save(cairo);
    net_trace_outline(cairo, net);
    clip_outside_path(cairo, page);
    net_trace_outline(cairo, net);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    stroke_mark(cairo, settings->mark_colour, 2 * CUT_LINE);
    cairo_restore(cairo);
    net_trace_lines(cairo, &net->slits);
    stroke_mark(cairo, settings->mark_colour, CUT_LINE);
    if (settings->marks == MARKS_LINES) {
        net_trace_lines(cairo, &net->folds);
        stroke_folds(cairo, settings->mark_colour);
    }
}

/* A machine works in this order, so the box stays in its sheet until the last. */
void net_cuts_add(const NetPage *page, Output *output) {
    CutFile *file = cut_file_new(page->sheet.settings.paper);
    cairo_t *cairo = cut_file_cairo(file);
    net_page_enter(cairo, page);
    net_trace_lines(cairo, &page->net.folds);
    cut_file_take(file, CUT_SCORE);
    net_trace_lines(cairo, &page->net.slits);
    net_trace_outline(cairo, &page->net);
    cut_file_take(file, CUT_THROUGH);
    cut_file_add(file, output, page->cut_file);
    cut_file_free(file);
}
