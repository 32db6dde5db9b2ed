/* Draws a picture once for each way that it is wanted, and reuses that drawing: pixels on an image,
 * and a recording in a PDF, which Cairo then stores as one object. In an SVG it is drawn afresh,
 * since Cairo would crop the masks in so large a recording. */
#include "render/base/geometry.h"
#include "render/picture/picture_file.h"

#include <math.h>

/* Filters and masks become one pixel for each unit of the recording. */
#define EFFECT_DOTS_PER_POINT (600.0 / 72)
enum { LEAST_RECORDING = 256, PLAIN_RECORDING = 2048, LARGEST_RECORDING = 4096 };

static void draw_source(Picture *picture, cairo_t *cairo, Inks inks) {
    if (inks.tint.alpha > 0)
        cairo_push_group(cairo);
    if (picture->svg)
        svg_draw(picture, cairo, inks.current);
    else
        bitmap_draw(picture, cairo);
    if (inks.tint.alpha > 0) {
        cairo_pattern_t *shape = cairo_pop_group(cairo);
        /* In an SVG, Cairo would move the mask by the matrix that its colour was set under. */
        cairo_matrix_t matrix;
        cairo_get_matrix(cairo, &matrix);
        cairo_identity_matrix(cairo);
        set_colour(cairo, inks.tint);
        cairo_set_matrix(cairo, &matrix);
        cairo_mask(cairo, shape);
        cairo_pattern_destroy(shape);
    }
}

/* What tells one drawing of a picture from another. It has no padding, so its bytes are a name. */
typedef struct Rendition {
    Picture *picture;
    Inks inks;
    cairo_matrix_t matrix; /* from the picture to the surface */
    Box extent;            /* of the surface */
    int64_t recorded;
} Rendition;

static cairo_surface_t *draw_rendition(const Rendition *wanted) {
    Box extent = wanted->extent;
    cairo_surface_t *surface =
        wanted->recorded ? cairo_recording_surface_create(
                               CAIRO_CONTENT_COLOR_ALPHA,
                               &(cairo_rectangle_t){0, 0, extent.width, extent.height})
                         : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)extent.width,
                                                      (int)extent.height);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -extent.x, -extent.y);
    cairo_transform(cairo, &wanted->matrix);
    cairo_rectangle(cairo, 0, 0, wanted->picture->size.width, wanted->picture->size.height);
    cairo_clip(cairo);
    draw_source(wanted->picture, cairo, wanted->inks);
    cairo_destroy(cairo);
    return surface;
}

static cairo_surface_t *rendition(const Rendition *wanted) {
    Picture *picture = wanted->picture;
    char *name = g_base64_encode((const guchar *)wanted, sizeof *wanted);
    mutex_lock(&picture->lock);
    cairo_surface_t *surface = picture_cache_recall(picture->cache, name);
    if (!surface) {
        picture_spend(picture);
        surface = draw_rendition(wanted);
        picture_cache_keep(picture->cache, name, surface);
    }
    mutex_unlock(&picture->lock);
    g_free(name);
    return surface;
}

static Box whole_pixels(Box box) {
    double x = floor(box.x), y = floor(box.y);
    return (Box){x, y, ceil(box.x + box.width) - x, ceil(box.y + box.height) - y};
}

static void draw_as_pixels(Picture *picture, cairo_t *cairo, Inks inks) {
    cairo_surface_t *target = cairo_get_target(cairo);
    Rendition wanted = {.picture = picture, .inks = inks};
    cairo_get_matrix(cairo, &wanted.matrix);
    Box covered =
        box_transform((Box){0, 0, picture->size.width, picture->size.height}, &wanted.matrix);
    wanted.extent =
        box_overlap(whole_pixels(covered), (Box){0, 0, cairo_image_surface_get_width(target),
                                                 cairo_image_surface_get_height(target)});
    if (wanted.extent.width == 0 || wanted.extent.height == 0)
        return;
    cairo_surface_t *shared = rendition(&wanted);
    /* A Cairo surface serves one thread, but its pixels can serve many. */
    cairo_surface_t *own = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(shared), CAIRO_FORMAT_ARGB32,
        cairo_image_surface_get_width(shared), cairo_image_surface_get_height(shared),
        cairo_image_surface_get_stride(shared));
    cairo_identity_matrix(cairo);
    cairo_set_source_surface(cairo, own, wanted.extent.x, wanted.extent.y);
    cairo_paint(cairo);
    cairo_surface_finish(own);
    cairo_surface_destroy(own);
    cairo_surface_destroy(shared);
}

static double recording_side(const Picture *picture, cairo_t *cairo) {
    if (!picture->has_effects)
        return PLAIN_RECORDING;
    double across = MAX(picture->size.width, picture->size.height), down = 0;
    cairo_user_to_device_distance(cairo, &across, &down);
    double side = LEAST_RECORDING;
    while (side < hypot(across, down) * EFFECT_DOTS_PER_POINT && side < LARGEST_RECORDING)
        side *= 2;
    return side;
}

static void draw_as_recording(Picture *picture, cairo_t *cairo, Inks inks) {
    Size size = picture->size;
    double scale = recording_side(picture, cairo) / MAX(size.width, size.height);
    Rendition wanted = {.picture = picture, .inks = inks, .recorded = true};
    wanted.extent = whole_pixels((Box){0, 0, size.width * scale, size.height * scale});
    cairo_matrix_init_scale(&wanted.matrix, scale, scale);
    cairo_surface_t *recording = rendition(&wanted);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(recording);
}

void picture_draw(Picture *picture, cairo_t *cairo, Box box, Inks inks) {
    if (box.width < LEAST_LENGTH || box.height < LEAST_LENGTH)
        return;
    if (!picture->has_current_colour)
        inks.current = (Colour){0};
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.width / picture->size.width, box.height / picture->size.height);
    cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(cairo));
    if (target == CAIRO_SURFACE_TYPE_IMAGE)
        draw_as_pixels(picture, cairo, inks);
    else if (picture->svg && target != CAIRO_SURFACE_TYPE_SVG)
        draw_as_recording(picture, cairo, inks);
    else
        draw_source(picture, cairo, inks);
    cairo_restore(cairo);
}
