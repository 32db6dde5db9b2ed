#include "render/sheet/small_print.h"

#include "render/face/face.h"

#include <math.h>

#define SMALLEST_PRINT 1.3

void trace_line(cairo_t *cairo, double x1, double y1, double x2, double y2) {
    cairo_move_to(cairo, x1, y1);
    cairo_line_to(cairo, x2, y2);
}

void stroke_line(cairo_t *cairo, Colour colour, double width) {
    set_colour(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static PangoLayout *layout_of(Fonts *fonts, const char *text) {
    PangoLayout *layout = pango_layout_new(fonts_context(fonts));
    PangoFontDescription *font = pango_font_description_from_string(DEFAULT_FAMILIES);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* a file's name may be any bytes */
    pango_layout_set_text(layout, valid, -1);
    return layout;
}

void small_print_prepare(Fonts *fonts) {
    g_autoptr(PangoLayout) layout = layout_of(fonts, "Sheet 1");
    pango_layout_get_line_count(layout);
}

static void set_width(PangoLayout *layout, double width, double size) {
    pango_layout_set_width(layout, pango_units_from_double(width * EM / size));
}

static void show_and_free(cairo_t *cairo, PangoLayout *layout, Box box, double size) {
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, size / EM, size / EM);
    set_colour(cairo, BLACK);
    pango_cairo_show_layout(cairo, layout);
    cairo_restore(cairo);
    g_object_unref(layout);
}

void small_print(cairo_t *cairo, Fonts *fonts, const char *text, Box box, double size,
                 PangoAlignment alignment) {
    PangoLayout *layout = layout_of(fonts, text);
    set_width(layout, box.width, size);
    pango_layout_set_alignment(layout, alignment);
    show_and_free(cairo, layout, box, size);
}

static bool fits(PangoLayout *layout, Size room, double size) {
    PangoRectangle ink;
    set_width(layout, room.width, size);
    pango_layout_get_extents(layout, &ink, NULL);
    return pango_units_to_double(ink.y + ink.height) * size / EM <= room.height;
}

void small_print_within(cairo_t *cairo, Fonts *fonts, const char *text, Box box,
                        double usual_width) {
    if (box.width < SMALL_PRINT)
        return;
    PangoLayout *layout = layout_of(fonts, text);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    double size = SMALL_PRINT;
    bool fitted = fits(layout, (Size){fmin(usual_width, box.width), box.height}, size);
    while (!fitted) {
        fitted = fits(layout, (Size){box.width, box.height}, size);
        if (fitted || size < SMALLEST_PRINT + LEAST_LENGTH)
            break;
        size -= 0.1;
    }
    if (!fitted)
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    show_and_free(cairo, layout, box, size);
}
