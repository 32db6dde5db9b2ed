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

/* The cut as a path that is not painted, for a cutting machine or a drawing program to pick up. */
static void add_cut(GString *svg, cairo_t *cairo, const Face *face, double bleed) {
    static const char commands[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                    [CAIRO_PATH_LINE_TO] = 'L',
                                    [CAIRO_PATH_CURVE_TO] = 'C',
                                    [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    outline_trace(cairo, face->outline, 0);
    cairo_path_t *path = cairo_copy_path(cairo);
    cairo_new_path(cairo);
    g_string_append(svg, "<path id=\"cut\" fill=\"none\" stroke=\"none\" d=\"");
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        g_string_append_c(svg, commands[step->header.type]);
        for (int n = 1; n < step->header.length; n++)
            g_string_append_printf(svg, " %.2f %.2f ", (step[n].point.x + bleed) * SVG_UNITS_PER_MM,
                                   (step[n].point.y + bleed) * SVG_UNITS_PER_MM);
        if (step->header.type == CAIRO_PATH_CLOSE_PATH)
            break;
    }
    g_string_append(svg, "\"/>");
    cairo_path_destroy(path);
}

GBytes *face_svg(const Face *face, double bleed, const char *title) {
    Size size = {face->size.width + 2 * bleed, face->size.height + 2 * bleed};
    Size units = {size.width * SVG_UNITS_PER_MM, size.height * SVG_UNITS_PER_MM};
    GString *drawn = g_string_new(NULL), *svg = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect_output, drawn, units.width, units.height);
    cairo_surface_set_fallback_resolution(surface, 72, 72);
    cairo_t *cairo = cairo_create(surface);
    bool shaped = !outline_is_plain(face->outline);
    add_opening(svg, face, size, title);
    face_paint(face, cairo, bleed, units, shaped);
    if (shaped)
        add_cut(svg, cairo, face, bleed);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    const char *root = strstr(drawn->str, "<svg"), *root_end = root ? strchr(root, '>') : NULL;
    g_string_append(svg, root_end ? root_end + 1 : "</svg>\n");
    g_string_free(drawn, TRUE);
    return g_string_free_to_bytes(svg);
}
