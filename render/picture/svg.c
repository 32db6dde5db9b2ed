/* SVG pictures. librsvg silently draws nothing for a file that it cannot or may not read, so it is
 * given no folder at all: the files that an SVG refers to are read here, and embedded. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_file.h"

#include <libxml/parser.h>
#include <math.h>
#include <string.h>

enum { MAX_EMBEDDED_BYTES = 128 << 20 };

typedef struct Embedding {
    Picture *picture;
    size_t bytes;
} Embedding;

static bool stays_in_folder(const char *path) {
    char *resolved = g_canonicalize_filename(path, "/folder");
    bool inside = g_str_has_prefix(resolved, "/folder/") && !g_path_is_absolute(path) &&
                  !g_uri_peek_scheme(path);
    g_free(resolved);
    return inside;
}

/* The picture that a reference names, or NULL with a fault. */
static const Picture *follow(Picture *picture, const char *name) {
    if (!stays_in_folder(name)) {
        picture_fail(picture, &code_missing_image,
                     "`%s` refers to `%.200s`, which is outside its folder", picture->path, name);
        return NULL;
    }
    const char *slash = strrchr(picture->path, '/');
    char *joined = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - picture->path) : 0,
                                   picture->path, name);
    PictureFault fault = {0};
    bool too_deep = picture->cache->svg_depth >= MAX_SVG_DEPTH;
    const Picture *other = too_deep ? NULL : picture_cache_load(picture->cache, joined, &fault);
    g_free(joined);
    if (fault.code)
        picture_fail(picture, fault.code, "`%s` refers to `%.200s`: %s", picture->path, name,
                     fault.message);
    else if (!other || other->size.width == 0)
        picture_fail(picture, &code_bad_image, "`%s` refers to itself, or to files over %d deep",
                     picture->path, MAX_SVG_DEPTH);
    return picture->fault.code ? NULL : other;
}

static void embed(Embedding *embedding, xmlNode *node, xmlAttr *link, const char *target) {
    Picture *picture = embedding->picture;
    const char *fragment = target + strcspn(target, "#");
    char *name = g_uri_unescape_segment(target, fragment, NULL);
    const Picture *other = follow(picture, name ? name : target);
    g_free(name);
    if (!other)
        return;
    if ((embedding->bytes += other->bytes.size) > MAX_EMBEDDED_BYTES) {
        picture_fail(picture, &code_bad_image, "`%s` refers to more than %d MB of pictures",
                     picture->path, MAX_EMBEDDED_BYTES >> 20);
        return;
    }
    char *encoded = g_base64_encode((const guchar *)other->bytes.data, other->bytes.size);
    char *address = g_strconcat("data:", other->svg ? "image/svg+xml" : bitmap_type(other->bytes),
                                ";base64,", encoded, fragment, NULL);
    xmlSetNsProp(node, link->ns, link->name, (const xmlChar *)address);
    g_free(address);
    g_free(encoded);
}

static bool is_named(const xmlChar *name, const char *wanted) {
    return strcmp((const char *)name, wanted) == 0;
}

static void embed_links(Embedding *embedding, xmlNode *node) {
    if (!is_named(node->name, "image") && !is_named(node->name, "use") &&
        !is_named(node->name, "feImage"))
        return;
    for (xmlAttr *link = node->properties; link; link = link->next) {
        char *target = is_named(link->name, "href")
                           ? (char *)xmlNodeListGetString(node->doc, link->children, 1)
                           : NULL;
        if (target && *g_strstrip(target) && *target != '#' && !g_str_has_prefix(target, "data:"))
            embed(embedding, node, link, target);
        xmlFree(target);
    }
}

/* librsvg takes time for each octave, however little it adds. */
static void limit_noise(Picture *picture, const xmlNode *node) {
    xmlChar *octaves = xmlGetProp(node, (const xmlChar *)"numOctaves");
    if (octaves && g_ascii_strtod((const char *)octaves, NULL) > MAX_SVG_OCTAVES)
        picture_fail(picture, &code_bad_image, "`%s` has noise of more than %d octaves",
                     picture->path, MAX_SVG_OCTAVES);
    xmlFree(octaves);
}

/* In document order, without recursion: the tree may be very deep. */
static xmlNode *next_element(xmlNode *node) {
    xmlNode *next = xmlFirstElementChild(node);
    for (; !next && node && node->type == XML_ELEMENT_NODE; node = node->parent)
        next = xmlNextElementSibling(node);
    return next;
}

static void prepare_tree(Picture *picture) {
    /* Long embedded pictures need the parser's limits lifted, which entities would abuse. */
    int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                  (strstr(picture->bytes.data, "<!ENTITY") ? 0 : XML_PARSE_HUGE);
    xmlDoc *document =
        xmlReadMemory(picture->bytes.data, (int)picture->bytes.size, NULL, NULL, options);
    Embedding embedding = {.picture = picture};
    picture->cache->svg_depth++;
    for (xmlNode *node = document ? xmlDocGetRootElement(document) : NULL;
         node && !picture->fault.code; node = next_element(node)) {
        embed_links(&embedding, node);
        limit_noise(picture, node);
    }
    picture->cache->svg_depth--;
    if (embedding.bytes > 0 && !picture->fault.code) {
        xmlChar *text;
        int length;
        xmlDocDumpMemory(document, &text, &length);
        picture->bytes = (Bytes){
            arena_strndup(picture->cache->loader->arena, (const char *)text, (size_t)length),
            (size_t)length};
        xmlFree(text);
    }
    xmlFreeDoc(document);
}

static RsvgHandle *parse(Picture *picture) {
    GError *error = NULL;
    GInputStream *stream =
        g_memory_input_stream_new_from_data(picture->bytes.data, (gssize)picture->bytes.size, NULL);
    RsvgHandleFlags flags = RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA;
    if (!strstr(picture->bytes.data, "<!ENTITY"))
        flags |= RSVG_HANDLE_FLAG_UNLIMITED;
    RsvgHandle *svg = rsvg_handle_new_from_stream_sync(stream, NULL, flags, NULL, &error);
    g_object_unref(stream);
    if (svg)
        rsvg_handle_set_dpi(svg, 96);
    else
        picture_fail(picture, &code_bad_image, "`%s` is damaged: %s", picture->path,
                     g_strchomp(error->message));
    g_clear_error(&error);
    return svg;
}

/* Measuring goes through the whole drawing, and so finds what would fail while it is drawn. */
static void measure(Picture *picture) {
    GError *error = NULL;
    RsvgRectangle view = {0, 0, 100, 100}, ink = {0};
    gboolean has_view;
    Size size;
    rsvg_handle_get_intrinsic_dimensions(picture->svg, NULL, NULL, NULL, NULL, &has_view, &view);
    bool sized = rsvg_handle_get_intrinsic_size_in_pixels(picture->svg, &size.width, &size.height);
    if (!sized)
        size = has_view ? (Size){view.width, view.height} : (Size){100, 100};
    RsvgRectangle viewport = {0, 0, size.width, size.height};
    if (!rsvg_handle_get_geometry_for_layer(picture->svg, NULL, &viewport, &ink, NULL, &error))
        picture_fail(picture, &code_bad_image, "`%s` cannot be drawn: %s", picture->path,
                     error ? error->message : "it has no size");
    g_clear_error(&error);
    if (!sized && !has_view)
        size = (Size){ink.x + ink.width, ink.y + ink.height};
    if (size.width >= LEAST_LENGTH && size.height >= LEAST_LENGTH && size.width + size.height < 1e9)
        picture->size = size;
    else
        picture_fail(picture, &code_bad_image, "`%s` has no size: give it a viewBox",
                     picture->path);
}

static bool mentions(const Picture *picture, const char *word) {
    return strstr(picture->bytes.data, word) != NULL;
}

void svg_open(Picture *picture) {
    picture->has_current_colour =
        mentions(picture, "currentColor") || mentions(picture, "currentcolor");
    picture->has_effects = mentions(picture, "filter") || mentions(picture, "<mask");
    if (mentions(picture, "href") || mentions(picture, "numOctaves"))
        prepare_tree(picture);
    if (!picture->fault.code)
        picture->svg = parse(picture);
    if (picture->svg)
        measure(picture);
}

static void render(Picture *picture, cairo_t *cairo) {
    RsvgRectangle viewport = {0, 0, picture->size.width, picture->size.height};
    rsvg_handle_render_document(picture->svg, cairo, &viewport, NULL);
}

/* On a turned or mirrored surface, librsvg gives up at the first translucent group. So the picture
 * is recorded upright at the same scale, and the recording is turned. */
static void render_turned(Picture *picture, cairo_t *cairo, const cairo_matrix_t *matrix) {
    double across = hypot(matrix->xx, matrix->yx), down = hypot(matrix->xy, matrix->yy);
    cairo_rectangle_t extent = {0, 0, ceil(picture->size.width * across),
                                ceil(picture->size.height * down)};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent);
    cairo_t *upright = cairo_create(recording);
    cairo_scale(upright, across, down);
    render(picture, upright);
    cairo_destroy(upright);
    cairo_save(cairo);
    cairo_scale(cairo, 1 / across, 1 / down);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(recording);
}

void svg_draw(Picture *picture, cairo_t *cairo, Colour current) {
    if (picture->has_current_colour) {
        char style[80] = "";
        if (current.alpha > 0)
            g_snprintf(style, sizeof style, "svg { color: %s !important }",
                       colour_code(current).text);
        rsvg_handle_set_stylesheet(picture->svg, (const guint8 *)style, strlen(style), NULL);
    }
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    if (matrix.xx > 0 && matrix.yy > 0 && matrix.xy == 0 && matrix.yx == 0)
        render(picture, cairo);
    else
        render_turned(picture, cairo, &matrix);
}
