#include "render/export/face_svg.h"

#include <cairo-svg.h>
#include <math.h>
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
static void add_cut(GString *svg, cairo_t *cairo, const FaceCanvas *canvas) {
    static const char commands[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                    [CAIRO_PATH_LINE_TO] = 'L',
                                    [CAIRO_PATH_CURVE_TO] = 'C',
                                    [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    Size margins = canvas_margins(canvas);
    outline_trace(cairo, canvas->outline, 0);
    cairo_path_t *path = cairo_copy_path(cairo);
    cairo_new_path(cairo);
    g_string_append(svg, "<path id=\"cut\" fill=\"none\" stroke=\"none\" d=\"");
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        g_string_append_c(svg, commands[step->header.type]);
        for (int n = 1; n < step->header.length; n++)
            g_string_append_printf(svg, " %.2f %.2f ",
                                   (step[n].point.x + margins.width) * SVG_UNITS_PER_MM,
                                   (step[n].point.y + margins.height) * SVG_UNITS_PER_MM);
        if (step->header.type == CAIRO_PATH_CLOSE_PATH)
            break;
    }
    g_string_append(svg, "\"/>");
    cairo_path_destroy(path);
}

/* A picture that is turned or cropped is drawn on a surface of its own, which may be larger than
 * the page. Cairo gives each such surface a rectangle to clip it. */
static Size largest_surface(const char *drawn, Size page) {
    static const char opening[] = "<rect x=\"0\" y=\"0\" width=\"", between[] = "\" height=\"";
    for (const char *at = drawn; (at = strstr(at, opening));) {
        char *end;
        page.width = fmax(page.width, g_ascii_strtod(at + strlen(opening), &end));
        if (g_str_has_prefix(end, between))
            page.height = fmax(page.height, g_ascii_strtod(end + strlen(between), &end));
        at = end;
    }
    return page;
}

/* Cairo passes each mask through a filter that ends at the box of the mask's shapes. That box
 * leaves out the width of their strokes, so these would be cropped. */
static void widen_mask_filter(GString *drawn, Size page) {
    static const struct {
        const char *id, *units;
    } filters[] = {
        {"alpha", "filterUnits=\"objectBoundingBox\" "}, /* of Cairo 1.16 */
        {"filter-remove-color", ""},                     /* of Cairo 1.18 */
    };
    Size room = largest_surface(drawn->str, page);
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        g_autofree char *narrow = g_strdup_printf(
            "<filter id=\"%s\" %sx=\"0%%\" y=\"0%%\" width=\"100%%\" height=\"100%%\">",
            filters[i].id, filters[i].units);
        g_autofree char *wide =
            g_strdup_printf("<filter id=\"%s\" filterUnits=\"userSpaceOnUse\" "
                            "x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\">",
                            filters[i].id, -0.1 * room.width, -0.1 * room.height, 1.2 * room.width,
                            1.2 * room.height);
        g_string_replace(drawn, narrow, wide, 1);
    }
}

/* Cairo puts a mask on the element that also moves the drawing, and so the mask would move too. */
static void keep_masks_in_place(GString *drawn) {
    if (!strstr(drawn->str, " mask=\""))
        return;
    g_autoptr(GRegex) moved =
        g_regex_new("(<use [^<>]* transform=[^<>]*) (mask=\"[^\"]*\")/>", G_REGEX_RAW, 0, NULL);
    g_autofree char *mended =
        g_regex_replace(moved, drawn->str, (gssize)drawn->len, 0, "<g \\2>\\1/></g>", 0, NULL);
    if (mended)
        g_string_assign(drawn, mended);
}

GBytes *face_svg(const FaceCanvas *canvas, const Face *face, const char *title) {
    Size size = canvas->size;
    Size units = {size.width * SVG_UNITS_PER_MM, size.height * SVG_UNITS_PER_MM};
    GString *drawn = g_string_new(NULL), *svg = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect_output, drawn, units.width, units.height);
    cairo_surface_set_fallback_resolution(surface, 72, 72);
    cairo_t *cairo = cairo_create(surface);
    add_opening(svg, face, size, title);
    canvas_paint(canvas, face, cairo, units);
    if (!outline_is_plain(canvas->outline))
        add_cut(svg, cairo, canvas);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    widen_mask_filter(drawn, units);
    keep_masks_in_place(drawn);
    const char *root = strstr(drawn->str, "<svg"), *root_end = root ? strchr(root, '>') : NULL;
    g_string_append(svg, root_end ? root_end + 1 : "</svg>\n");
    g_string_free(drawn, TRUE);
    return g_string_free_to_bytes(svg);
}
