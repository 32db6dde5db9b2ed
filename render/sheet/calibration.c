#include "render/sheet/calibration.h"

#include "render/sheet/small_print.h"

#include <math.h>

enum { SCALE_REACH = 10, SCALE_DISTANCE = 22 };

/* A scale across the page, above the origin, or one down the page to its left. */
static void draw_scale(cairo_t *cairo, Fonts *fonts, bool down) {
    for (int half = -2 * SCALE_REACH; half <= 2 * SCALE_REACH; half++) {
        double along = half / 2.0, length = half % 4 == 0 ? 5 : half % 2 == 0 ? 3.5 : 2;
        if (down)
            trace_line(cairo, -SCALE_DISTANCE, along, -SCALE_DISTANCE - length, along);
        else
            trace_line(cairo, along, -SCALE_DISTANCE, along, -SCALE_DISTANCE - length);
    }
    stroke_line(cairo, BLACK, HAIRLINE);
    for (int mm = -SCALE_REACH; mm <= SCALE_REACH; mm += 5) {
        char label[16];
        g_snprintf(label, sizeof label, "%d", mm);
        Point at = down ? (Point){-SCALE_DISTANCE - 8.5, mm} : (Point){mm, -SCALE_DISTANCE - 7};
        small_print(cairo, fonts, label, (Box){at.x - 5, at.y - 1.7, 10, 0}, 2.4,
                    PANGO_ALIGN_CENTER);
    }
    Point at = down ? (Point){-SCALE_DISTANCE - 15, -3.4} : (Point){0, -SCALE_DISTANCE - 16};
    small_print(cairo, fonts, down ? "Y" : "X", (Box){at.x - 5, at.y, 10, 0}, 5,
                PANGO_ALIGN_CENTER);
}

void calibration_draw(cairo_t *cairo, Fonts *fonts, const SheetSettings *settings) {
    const double reach = SCALE_DISTANCE + 6;
    Size paper = settings->paper;
    double width = fmin(paper.width - 20, 130), size = width / 36;
    Box words = {-width / 2, reach + 6, width, 0};
    cairo_translate(cairo, paper.width / 2, paper.height / 2);
    trace_line(cairo, -reach, 0, reach, 0);
    trace_line(cairo, 0, -reach, 0, reach);
    cairo_set_line_width(cairo, 2 * HAIRLINE);
    cairo_stroke(cairo);
    small_print(
        cairo, fonts,
        "Calibration, front\nPrint both pages on one sheet, at 100%, just as you will print "
        "the cards. Then turn it over.",
        words, size, PANGO_ALIGN_CENTER);
    cairo_show_page(cairo);
    char *advice = g_strdup_printf(
        "Calibration, back\nHold this side towards you, against the light. Read where the front's "
        "lines cross the scales X and Y. Add the readings to %g,%g and print with\n--back-offset "
        "X,Y",
        settings->back_offset_x, settings->back_offset_y);
    small_print(cairo, fonts, advice, words, size, PANGO_ALIGN_CENTER);
    g_free(advice);
    cairo_translate(cairo, settings->back_offset_x, settings->back_offset_y);
    draw_scale(cairo, fonts, false);
    draw_scale(cairo, fonts, true);
    cairo_show_page(cairo);
}
