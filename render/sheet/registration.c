#include "render/sheet/registration.h"

#include "render/face/face.h"
#include "render/sheet/small_print.h"

#define SQUARE_SIDE 5.0

const double registration_arms[] = {LONGEST_ARM, 15, 10, 8};

double registration_arm(Size card, double bleed, const SheetSettings *settings) {
    SheetSettings tried = *settings;
    Imposition best = {.settings.arm = registration_arms[0]}, sheet;
    for (size_t i = 0; i < COUNT_OF(registration_arms); i++) {
        tried.arm = registration_arms[i];
        if (impose(card, bleed, &tried, &sheet) && imposition_is_better_for_machine(&sheet, &best))
            best = sheet;
    }
    return best.settings.arm;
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
