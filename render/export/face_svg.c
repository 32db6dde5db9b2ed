#include "render/export/face_svg.h"

#include "render/face/face.h"

#include <cairo-svg.h>
#include <string.h>

/* Without control characters, which XML cannot hold, and the icons' placeholders. */
static void add_escaped(GString *xml, const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_isprint(g_utf8_get_char(at)) && *at != '\n')
            continue;
        char *escaped = g_markup_escape_text(at, g_utf8_next_char(at) - at);
        g_string_append(xml, strcmp(escaped, ICON_CHARACTER) == 0 ? "" : escaped);
        g_free(escaped);
    }
}

static void add_opening(GString *svg, const Face *face, Size size, const char *title) {
    g_string_append_printf(svg,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                           "xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\" "
                           "width=\"%gmm\" height=\"%gmm\" viewBox=\"0 0 %g %g\">\n<title>",
                           size.width, size.height, size.width * SVG_UNITS_PER_MM,
                           size.height * SVG_UNITS_PER_MM);
    add_escaped(svg, title);
    g_string_append(svg, "</title>\n<desc>");
    VECTOR_EACH (mark, face->marks)
        if (mark->kind == MARK_TEXT) {
            add_escaped(svg, mark->text->words);
            g_string_append_c(svg, '\n');
        }
    g_string_append(svg, "</desc>");
}

static cairo_status_t collect_output(void *string, const unsigned char *bytes, unsigned length) {
    g_string_append_len(string, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *face_svg(const Face *face, double bleed, const char *title) {
    Size size = {face->size.width + 2 * bleed, face->size.height + 2 * bleed};
    GString *drawn = g_string_new(NULL), *svg = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        collect_output, drawn, size.width * SVG_UNITS_PER_MM, size.height * SVG_UNITS_PER_MM);
    cairo_surface_set_fallback_resolution(surface, 72, 72);
    cairo_t *cairo = cairo_create(surface);
    face_paint(face, cairo, bleed,
               (Size){size.width * SVG_UNITS_PER_MM, size.height * SVG_UNITS_PER_MM});
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    const char *root = strstr(drawn->str, "<svg"), *root_end = root ? strchr(root, '>') : NULL;
    add_opening(svg, face, size, title);
    g_string_append(svg, root_end ? root_end + 1 : "</svg>\n");
    g_string_free(drawn, TRUE);
    return g_string_free_to_bytes(svg);
}
