#include "render/font/variable_font.h"

#include <hb-ot.h>
#include <stdbool.h>

static const cairo_user_data_key_t ORIGINAL;

static bool is_varied(PangoFont *font) {
    hb_font_t *shaper = pango_font_get_hb_font(font);
    return shaper && hb_ot_var_has_data(hb_font_get_face(shaper));
}

static cairo_status_t draw_glyph(cairo_scaled_font_t *font, unsigned long index, cairo_t *cairo,
                                 cairo_text_extents_t *extents) {
    cairo_scaled_font_t *original =
        cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(font), &ORIGINAL);
    cairo_glyph_t glyph = {index, 0, 0};
    cairo_matrix_t size;
    cairo_text_extents_t own;
    cairo_scaled_font_get_font_matrix(original, &size);
    cairo_scaled_font_glyph_extents(original, &glyph, 1, &own);
    extents->x_advance = own.x_advance / size.xx;
    cairo_scale(cairo, 1 / size.xx, 1 / size.yy);
    cairo_set_scaled_font(cairo, original);
    cairo_glyph_path(cairo, &glyph, 1);
    cairo_fill(cairo);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_scaled_font_t *new_stand_in(cairo_scaled_font_t *original) {
    cairo_font_face_t *face = cairo_user_font_face_create();
    cairo_user_font_face_set_render_glyph_func(face, draw_glyph);
    cairo_font_face_set_user_data(face, &ORIGINAL, cairo_scaled_font_reference(original),
                                  (cairo_destroy_func_t)cairo_scaled_font_destroy);
    cairo_matrix_t matrix, unscaled = {.xx = 1, .yy = 1};
    cairo_scaled_font_get_font_matrix(original, &matrix);
    /* A slant that stands in for italics is in the outlines already. */
    cairo_matrix_init_scale(&matrix, matrix.xx, matrix.yy);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_scaled_font_get_font_options(original, options);
    cairo_scaled_font_t *stand_in = cairo_scaled_font_create(face, &matrix, &unscaled, options);
    cairo_font_options_destroy(options);
    cairo_font_face_destroy(face);
    return stand_in;
}

cairo_scaled_font_t *font_for_pdf(PangoFont *font) {
    static const char KEY[] = "deckwright-stand-in";
    cairo_scaled_font_t *original = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    if (!is_varied(font))
        return original;
    if (!g_object_get_data(G_OBJECT(font), KEY))
        g_object_set_data_full(G_OBJECT(font), KEY, new_stand_in(original),
                               (GDestroyNotify)cairo_scaled_font_destroy);
    return g_object_get_data(G_OBJECT(font), KEY);
}
