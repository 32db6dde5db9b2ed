#include "render/sheet/registration.h"

#include "render/face/face.h"
#include "render/sheet/small_print.h"

#define SQUARE_SIDE 5.0

double registration_arm(SheetSettings settings, SheetsAreBetter *are_better, const void *job) {
    static const double shorter[] = {15, 10, 8};
    SheetSettings best = settings;
    best.arm = LONGEST_ARM;
    for (size_t i = 0; i < COUNT_OF(shorter); i++) {
        settings.arm = shorter[i];
        if (are_better(job, &settings, &best))
            best = settings;
    }
    return best.arm;
}

double registration_clearance(const SheetSettings *settings) {
    return REGISTRATION_INSET + settings->arm + SQUARE_SIDE;
}

char *registration_numbers(const SheetSettings *settings) {
    Size paper = paper_upright(settings->paper);
    return g_strdup_printf("portrait %g by %g mm; Type 1 marks, length %g mm (%.3f in), thickness "
                           "%g mm (%.3f in), every inset %g mm (%.3f in)",
                           paper.width, paper.height, settings->arm, settings->arm / MM_PER_INCH,
                           REGISTRATION_LINE, REGISTRATION_LINE / MM_PER_INCH, REGISTRATION_INSET,
                           REGISTRATION_INSET / MM_PER_INCH);
}

static void draw_marks(cairo_t *cairo, const SheetSettings *settings) {
    const double near = REGISTRATION_INSET, arm = settings->arm;
    double right = settings->paper.width - near, bottom = settings->paper.height - near;
    trace_line(cairo, right - arm, near, right, near);
    cairo_line_to(cairo, right, near + arm);
    trace_line(cairo, near, bottom - arm, near, bottom);
    cairo_line_to(cairo, near + arm, bottom);
    stroke_line(cairo, BLACK, REGISTRATION_LINE);
    cairo_rectangle(cairo, near, near, SQUARE_SIDE, SQUARE_SIDE);
    cairo_fill(cairo);
}

void registration_draw(cairo_t *cairo, Fonts *fonts, const Imposition *imposition) {
    const SheetSettings *settings = &imposition->settings;
    draw_marks(cairo, settings);
    g_autofree char *numbers = registration_numbers(settings);
    g_autofree char *text = g_strdup_printf("Silhouette: %s", numbers);
    double x = registration_clearance(settings);
    Box strip = {x, PRINTER_MARGIN, settings->paper.width - 2 * x,
                 imposition_area(imposition).y - PRINTER_MARGIN - HAIRLINE};
    small_print_within(cairo, fonts, text, strip, strip.width);
}
