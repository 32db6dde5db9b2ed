/* The calls to librsvg. */
#include "render/svg/svg.h"
#include "render/svg/svg_attachment.h"

#include <math.h>

/* Cairo rounds outlines to 1/256 of a unit, so they are measured large. */
enum { THUMBNAIL_PIXELS = 160, MEASURED_PIXELS = 512, MEASURED_UNITS = 4096 };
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

typedef enum TrialKind { TRY_DRAWING, MEASURE_OUTLINES, MEASURE_PIXELS } TrialKind;

/* It owns all that it uses, since it may be left to run on alone. */
typedef struct TrialWork {
    TrialKind kind;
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

/* A new square image. */
static cairo_surface_t *draw_small(TrialWork *work, int side) {
    g_autoptr(GError) error = NULL;
    Size size = work->trial.size;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, side / size.width, side / size.height);
    if (!rsvg_handle_render_document(work->trial.svg, cairo,
                                     &(RsvgRectangle){0, 0, size.width, size.height}, &error))
        work->fault =
            g_strdup_printf("cannot be drawn: %s", error ? error->message : "it has no size");
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static void draw_thumbnail(TrialWork *work) {
    cairo_surface_t *image = draw_small(work, THUMBNAIL_PIXELS);
    work->trial.look = image_hash(image);
    cairo_surface_destroy(image);
}

static void measure_pixels(TrialWork *work) {
    cairo_surface_t *image = draw_small(work, MEASURED_PIXELS);
    const uint32_t *pixel = (const uint32_t *)cairo_image_surface_get_data(image);
    int left = MEASURED_PIXELS, top = MEASURED_PIXELS, right = 0, bottom = 0;
    for (int y = 0; y < MEASURED_PIXELS; y++)
        for (int x = 0; x < MEASURED_PIXELS; x++)
            if (*pixel++ >> 24 > 1) {
                left = MIN(left, x), right = MAX(right, x + 1);
                top = MIN(top, y), bottom = y + 1;
            }
    cairo_surface_destroy(image);
    Size size = work->trial.size;
    if (right > 0)
        work->trial.painted = box_transform((Box){left, top, right - left, bottom - top},
                                            &(cairo_matrix_t){.xx = size.width / MEASURED_PIXELS,
                                                              .yy = size.height / MEASURED_PIXELS});
}

/* A shape with no colour counts too: icons often have one as their frame. */
static void measure_outlines(TrialWork *work) {
    RsvgRectangle ink = {0}, shapes = {0};
    Size size = work->trial.size;
    double scale = MEASURED_UNITS / fmax(size.width, size.height);
    rsvg_handle_get_geometry_for_layer(
        work->trial.svg, NULL, &(RsvgRectangle){0, 0, size.width * scale, size.height * scale},
        &ink, &shapes, NULL);
    Box bare = {shapes.x, shapes.y, shapes.width, shapes.height};
    Box both = box_around_both((Box){ink.x, ink.y, ink.width, ink.height}, bare);
    cairo_matrix_t back = {.xx = 1 / scale, .yy = 1 / scale};
    if (fabs(both.x) + fabs(both.y) + both.width + both.height < 1e9) {
        work->trial.painted = box_transform(both, &back);
        work->trial.shapes = box_transform(bare, &back);
    }
}

static void run_trial(void *data) {
    static void (*const runs[])(TrialWork *) = {[TRY_DRAWING] = draw_thumbnail,
                                                [MEASURE_OUTLINES] = measure_outlines,
                                                [MEASURE_PIXELS] = measure_pixels};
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
        runs[work->kind](work);
    else
        work->fault = g_strdup("has no size: give it a viewBox");
    fonts_lend_to_thread(NULL);
}

static SvgTrial run_within(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most,
                           TrialKind kind) {
    TrialWork *work = g_new(TrialWork, 1);
    *work = (TrialWork){.kind = kind,
                        .markup = g_bytes_ref(markup),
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
    SvgTrial trial = work->trial;
    if (work->fault)
        trial = (SvgTrial){.fault = arena_strdup(arena, work->fault)};
    else
        work->trial.svg = NULL;
    trial.seconds = taken.seconds;
    discard(work);
    return trial;
}

SvgTrial svg_try(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most) {
    return run_within(arena, markup, fonts, most, TRY_DRAWING);
}

SvgTrial svg_measure(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most,
                     bool by_pixels) {
    return run_within(arena, markup, fonts, most, by_pixels ? MEASURE_PIXELS : MEASURE_OUTLINES);
}
