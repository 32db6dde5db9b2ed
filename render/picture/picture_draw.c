/* Draws a picture once for each way that it is wanted, and reuses that drawing: pixels on an image,
 * and a recording in a PDF, which Cairo then stores as one object. In an SVG it is drawn afresh,
 * since Cairo would crop the masks in so large a recording. */
#include "render/base/geometry.h"
#include "render/base/limits.h"
#include "render/base/surfaces.h"
#include "render/picture/picture_state.h"

#include <math.h>

/* Filters and masks become one pixel for each unit of the recording. */
#define EFFECT_DPI 600.0
enum { LEAST_RECORDING = 256, PLAIN_RECORDING = 2048, LARGEST_RECORDING = 4096 };

static const cairo_user_data_key_t ROUGH, STAND_IN;

void picture_allow_rough(cairo_surface_t *target, const Colour *stand_in) {
    cairo_surface_set_user_data(target, &ROUGH, target, NULL);
    cairo_surface_set_user_data(target, &STAND_IN, (void *)stand_in, NULL);
}

static double dots_a_unit(cairo_t *cairo) {
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    if (type == CAIRO_SURFACE_TYPE_IMAGE)
        return 1;
    return PRINT_DPI / MM_PER_INCH *
           (type == CAIRO_SURFACE_TYPE_SVG ? 1 / SVG_UNITS_PER_MM : MM_PER_POINT);
}

void tint_begin(cairo_t *cairo, Colour tint) {
    if (tint.alpha > 0)
        cairo_push_group(cairo);
}

void tint_end(cairo_t *cairo, Colour tint) {
    if (tint.alpha == 0)
        return;
    cairo_pattern_t *shape = cairo_pop_group(cairo);
    /* In an SVG, Cairo would move the mask by the matrix that its colour was set under. */
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    cairo_identity_matrix(cairo);
    set_colour(cairo, tint);
    cairo_set_matrix(cairo, &matrix);
    cairo_mask(cairo, shape);
    cairo_pattern_destroy(shape);
}

static void draw_source(Picture *picture, cairo_t *cairo, Inks inks, Purpose purpose) {
    tint_begin(cairo, inks.tint);
    if (picture->is_svg)
        picture_draw_svg(picture, cairo, inks.current);
    else
        picture_draw_bitmap(picture, cairo, purpose, dots_a_unit(cairo));
    tint_end(cairo, inks.tint);
}

/* What tells one drawing of a picture from another. It has no padding, so its bytes are a name. */
typedef struct Rendition {
    uint64_t serial;
    Inks inks;
    cairo_matrix_t matrix; /* from the picture to the surface */
    Box extent;            /* of the surface */
    Box shown;             /* of a recording that runs off its page; else all 0 */
} Rendition;

static cairo_surface_t *draw_rendition(Picture *picture, const Rendition *wanted, Purpose purpose) {
    Box extent = wanted->extent;
    cairo_surface_t *surface =
        purpose == FOR_DOCUMENT && !picture->is_flattened && !picture->repeats_gradient
            ? cairo_recording_surface_create(
                  CAIRO_CONTENT_COLOR_ALPHA,
                  &(cairo_rectangle_t){0, 0, extent.width, extent.height})
            : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)extent.width,
                                         (int)extent.height);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -extent.x, -extent.y);
    cairo_transform(cairo, &wanted->matrix);
    cairo_rectangle(cairo, 0, 0, picture->size.width, picture->size.height);
    cairo_clip(cairo);
    draw_source(picture, cairo, wanted->inks, purpose);
    cairo_destroy(cairo);
    return surface;
}

/* A rough bitmap is not kept: it is quickly drawn again from its thumbnail. */
static void keep(Picture *picture, const char *name, cairo_surface_t *surface,
                 const Rendition *wanted, Purpose purpose) {
    if (purpose == FOR_DOCUMENT) {
        size_t effects =
            picture->has_effects
                ? (size_t)(wanted->extent.width * wanted->extent.height) * sizeof(uint32_t)
                : 0;
        lru_keep(picture->cache->surfaces[purpose], name, surface, picture->memory + effects);
    } else if (purpose == FOR_PIXELS || picture->is_svg) {
        picture_keep_image(picture, purpose, name, surface, 0);
    }
}

static cairo_surface_t *rendition(Picture *picture, const Rendition *wanted, Purpose purpose) {
    PictureCache *cache = picture->cache;
    g_autofree char *name = g_base64_encode((const guchar *)wanted, sizeof *wanted);
    mutex_lock(&picture->lock);
    cairo_surface_t *surface = lru_recall(cache->surfaces[purpose], name);
    if (!surface) {
        bool whole = cache->work <= cache->most_work;
        surface = draw_rendition(picture, wanted, purpose);
        cache->work += 1 + (int64_t)(wanted->extent.width * wanted->extent.height) / PIXELS_A_UNIT;
        if (whole)
            keep(picture, name, surface, wanted, purpose);
    }
    mutex_unlock(&picture->lock);
    return surface;
}

static Box whole_pixels(Box box) {
    double x = floor(box.x), y = floor(box.y);
    return (Box){x, y, ceil(box.x + box.width) - x, ceil(box.y + box.height) - y};
}

static Inks inks_that_matter(const Picture *picture, Inks inks) {
    return (Inks){picture->has_current_colour ? inks.current : (Colour){0}, inks.tint};
}

cairo_surface_t *picture_pixels(Picture *picture, Inks inks, const cairo_matrix_t *matrix,
                                Box extent, Purpose purpose) {
    Rendition wanted = {picture->serial, inks_that_matter(picture, inks), *matrix,
                        .extent = extent};
    return surface_view(rendition(picture, &wanted, purpose));
}

static void draw_as_pixels(Picture *picture, cairo_t *cairo, Inks inks) {
    cairo_surface_t *target = cairo_get_target(cairo);
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    Box covered = box_transform((Box){0, 0, picture->size.width, picture->size.height}, &matrix);
    Box extent =
        box_overlap(whole_pixels(covered), (Box){0, 0, cairo_image_surface_get_width(target),
                                                 cairo_image_surface_get_height(target)});
    if (extent.width == 0 || extent.height == 0)
        return;
    cairo_surface_t *image = picture_pixels(picture, inks, &matrix, extent, picture_purpose(cairo));
    cairo_identity_matrix(cairo);
    cairo_set_source_surface(cairo, image, extent.x, extent.y);
    cairo_paint(cairo);
    cairo_surface_destroy(image);
}

static double recording_side(const Picture *picture, cairo_t *cairo) {
    if (!picture->has_effects)
        return PLAIN_RECORDING;
    double across = MAX(picture->size.width, picture->size.height), down = 0;
    cairo_user_to_device_distance(cairo, &across, &down);
    double side = LEAST_RECORDING;
    while (side < hypot(across, down) * dots_a_unit(cairo) * EFFECT_DPI / PRINT_DPI &&
           side < LARGEST_RECORDING)
        side *= 2;
    return side;
}

/* A PDF stores only those shapes of a recording that lie on the page where it is first used. So one
 * that runs off its page may serve only where the same part shows. */
static Box part_shown(cairo_t *cairo, Box extent) {
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_SVG ||
        lies_on_page(cairo, box_inset(extent, 1)))
        return (Box){0};
    return whole_pixels(box_overlap(clip_of(cairo), extent));
}

static void draw_as_recording(Picture *picture, cairo_t *cairo, Inks inks) {
    Size size = picture->size;
    double scale = recording_side(picture, cairo) / MAX(size.width, size.height);
    Rendition wanted = {.serial = picture->serial, .inks = inks};
    wanted.extent = whole_pixels((Box){0, 0, size.width * scale, size.height * scale});
    cairo_matrix_init_scale(&wanted.matrix, scale, scale);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    wanted.shown = part_shown(cairo, wanted.extent);
    cairo_surface_t *recording = rendition(picture, &wanted, FOR_DOCUMENT);
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(recording);
}

static bool is_within_clip(const Picture *picture, cairo_t *cairo) {
    Box clip = clip_of(cairo);
    return clip.x < picture->size.width && clip.x + clip.width > 0 &&
           clip.y < picture->size.height && clip.y + clip.height > 0 && clip.width > 0;
}

Purpose picture_purpose(cairo_t *cairo) {
    cairo_surface_t *target = cairo_get_target(cairo);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE)
        return FOR_DOCUMENT;
    return cairo_surface_get_user_data(target, &ROUGH) ? FOR_MEASURING : FOR_PIXELS;
}

bool picture_draw_stand_in(const Picture *picture, cairo_t *cairo, Box box) {
    const Colour *stand_in = cairo_surface_get_user_data(cairo_get_target(cairo), &STAND_IN);
    if (!stand_in || !picture->bitmap.kind)
        return false;
    cairo_save(cairo);
    set_colour(cairo, *stand_in);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
    cairo_restore(cairo);
    return true;
}

static void draw(Picture *picture, cairo_t *cairo, Box box, Inks inks, bool recorded_in_svg) {
    if (box.width < LEAST_LENGTH || box.height < LEAST_LENGTH ||
        picture_draw_stand_in(picture, cairo, box))
        return;
    inks = inks_that_matter(picture, inks);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.width / picture->size.width, box.height / picture->size.height);
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    if (type == CAIRO_SURFACE_TYPE_IMAGE) {
        if (is_within_clip(picture, cairo))
            draw_as_pixels(picture, cairo, inks);
    } else if (picture->is_svg && (type != CAIRO_SURFACE_TYPE_SVG || recorded_in_svg)) {
        draw_as_recording(picture, cairo, inks);
    } else {
        mutex_lock(&picture->lock);
        draw_source(picture, cairo, inks, FOR_DOCUMENT);
        mutex_unlock(&picture->lock);
    }
    cairo_restore(cairo);
}

void picture_draw(Picture *picture, cairo_t *cairo, Box box, Inks inks) {
    draw(picture, cairo, box, inks, picture->is_flattened);
}

void picture_draw_copy(Picture *picture, cairo_t *cairo, Box box, Inks inks) {
    draw(picture, cairo, box, inks, picture->is_flattened || !picture->has_effects);
}
