/* The calls to librsvg. */
#include "render/svg/svg.h"
#include "render/svg/svg_attachment.h"

#include <math.h>

enum { THUMBNAIL_PIXELS = 160 };
#define LEAST_SIDE 0.001

RsvgHandle *svg_parse(GBytes *markup, GError **error) {
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(markup);
    RsvgHandleFlags flags = RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA;
    if (!g_strstr_len(g_bytes_get_data(markup, NULL), (gssize)g_bytes_get_size(markup), "<!ENTITY"))
        flags |= RSVG_HANDLE_FLAG_UNLIMITED;
    g_autoptr(GFile) base = g_file_new_for_uri(SVG_ATTACHMENTS "drawing.svg");
    RsvgHandle *svg = rsvg_handle_new_from_stream_sync(stream, base, flags, NULL, error);
    if (!svg)
        return NULL;
    rsvg_handle_set_dpi(svg, 96);
    /* The attachments are read when they are first drawn. */
    g_object_set_data_full(G_OBJECT(svg), "markup", g_bytes_ref(markup),
                           (GDestroyNotify)g_bytes_unref);
    return svg;
}

/* On a turned or mirrored surface, librsvg gives up at the first translucent group. So the picture
 * is recorded upright at the same scale, and the recording is turned. */
static void render_turned(RsvgHandle *svg, cairo_t *cairo, const RsvgRectangle *viewport,
                          const cairo_matrix_t *matrix) {
    double across = hypot(matrix->xx, matrix->yx), down = hypot(matrix->xy, matrix->yy);
    cairo_rectangle_t extent = {0, 0, ceil(viewport->width * across),
                                ceil(viewport->height * down)};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent);
    cairo_t *upright = cairo_create(recording);
    cairo_scale(upright, across, down);
    rsvg_handle_render_document(svg, upright, viewport, NULL);
    cairo_destroy(upright);
    cairo_save(cairo);
    cairo_scale(cairo, 1 / across, 1 / down);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(recording);
}

void svg_render(RsvgHandle *svg, cairo_t *cairo, Size size, FcConfig *fonts) {
    RsvgRectangle viewport = {0, 0, size.width, size.height};
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    if (fonts)
        fonts_lend_to_thread(fonts);
    if (matrix.xx > 0 && matrix.yy > 0 && matrix.xy == 0 && matrix.yx == 0)
        rsvg_handle_render_document(svg, cairo, &viewport, NULL);
    else
        render_turned(svg, cairo, &viewport, &matrix);
    if (fonts)
        fonts_lend_to_thread(NULL);
}

/* It owns all that it uses, since it may be left to run on alone. */
typedef struct TrialWork {
    GBytes *markup;
    FcConfig *fonts;
    SvgTrial trial;
    char *fault;
} TrialWork;

static void discard(void *data) {
    TrialWork *work = data;
    g_bytes_unref(work->markup);
    if (work->fonts)
        FcConfigDestroy(work->fonts);
    g_clear_object(&work->trial.svg);
    g_free(work->fault);
    g_free(work);
}

/* A file with neither a size nor a viewBox is as large as what it draws. */
static Size size_of(RsvgHandle *svg) {
    RsvgRectangle view = {0, 0, 100, 100}, ink = {0};
    gboolean has_view;
    Size size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height))
        return size;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view, &view);
    if (has_view)
        return (Size){view.width, view.height};
    rsvg_handle_get_geometry_for_layer(svg, NULL, &(RsvgRectangle){0, 0, 100, 100}, &ink, NULL,
                                       NULL);
    return (Size){ink.x + ink.width, ink.y + ink.height};
}

static void draw_thumbnail(TrialWork *work) {
    g_autoptr(GError) error = NULL;
    Size size = work->trial.size;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS);
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, THUMBNAIL_PIXELS / size.width, THUMBNAIL_PIXELS / size.height);
    if (!rsvg_handle_render_document(work->trial.svg, cairo,
                                     &(RsvgRectangle){0, 0, size.width, size.height}, &error))
        work->fault =
            g_strdup_printf("cannot be drawn: %s", error ? error->message : "it has no size");
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    work->trial.look = image_hash(image);
    cairo_surface_destroy(image);
}

static void run_trial(void *data) {
    TrialWork *work = data;
    g_autoptr(GError) error = NULL;
    work->trial.svg = svg_parse(work->markup, &error);
    if (!work->trial.svg) {
        work->fault = g_strdup_printf("is damaged: %s", g_strchomp(error->message));
        return;
    }
    fonts_lend_to_thread(work->fonts);
    Size size = work->trial.size = size_of(work->trial.svg);
    if (size.width >= LEAST_SIDE && size.height >= LEAST_SIDE && size.width + size.height < 1e9)
        draw_thumbnail(work);
    else
        work->fault = g_strdup("has no size: give it a viewBox");
    fonts_lend_to_thread(NULL);
}

SvgTrial svg_try(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most) {
    TrialWork *work = g_new(TrialWork, 1);
    *work = (TrialWork){.markup = g_bytes_ref(markup),
                        .fonts = fonts ? FcConfigReference(fonts) : NULL};
    Resources taken;
    if (!thread_run_within(most, &taken, run_trial, discard, work)) {
        const char *limit = taken.bytes >= most.bytes
                                ? arena_printf(arena, "%zu MB", most.bytes >> 20)
                                : arena_printf(arena, "%g seconds", most.seconds);
        return (SvgTrial){.fault = arena_printf(
                              arena, "takes more than the limit of %s to draw, even small", limit),
                          .seconds = most.seconds,
                          .abandoned = true};
    }
    double seconds = taken.seconds;
    SvgTrial trial = {.seconds = seconds};
    if (work->fault) {
        trial.fault = arena_strdup(arena, work->fault);
    } else {
        trial =
            (SvgTrial){work->trial.svg, NULL, work->trial.size, work->trial.look, seconds, false};
        work->trial.svg = NULL;
    }
    discard(work);
    return trial;
}
