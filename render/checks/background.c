#include "render/checks/background.h"

#include "render/base/limits.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SAMPLINGS = 192, SAMPLE_WORK = 4 };

static bool meet(Box a, Box b) {
    Box shared = box_overlap(a, b);
    return shared.width > 0 && shared.height > 0;
}

static bool covers_plainly(const Mark *mark, Box area) {
    bool upright = fabs(mark->matrix.xx * mark->matrix.xy) < 1e-9;
    return mark->kind == MARK_RECT && mark->fill.kind == PAINT_SOLID &&
           mark->fill.colour.alpha == 1 && mark->opacity == 1 && upright &&
           box_contains(
               box_inset(mark_bounds(mark), radii_largest(mark->radii) * (1 - G_SQRT2 / 2)), area,
               0);
}

/* Most text lies on bare card or one plain rectangle, and that can be seen without drawing. */
static bool plain_background(const Face *face, size_t count, Box area, Colour *background) {
    *background = WHITE;
    while (count-- > 0) {
        const Mark *mark = &face->marks.items[count];
        if (mark->kind == MARK_END)
            return false;
        bool thin = mark->fill.colour.alpha == 0 && mark->kind != MARK_PICTURE &&
                    mark->stroke_width < area.height / 2;
        if (thin || (mark->kind == MARK_TEXT) ||
            !meet(box_inset(mark_bounds(mark),
                            mark->stroke.colour.alpha > 0 ? -mark->stroke_width / 2 : 0),
                  area))
            continue;
        *background = mark->fill.colour;
        return covers_plainly(mark, area);
    }
    return true;
}

static int lightness(uint32_t pixel) {
    return (int)(3 * (pixel >> 16 & 255) + 10 * (pixel >> 8 & 255) + (pixel & 255));
}

static int compare_pixels(const void *a, const void *b) {
    return lightness(*(const uint32_t *)a) - lightness(*(const uint32_t *)b);
}

static Colour middling_colour(cairo_surface_t *image, int left, int top, int width, int height) {
    size_t count = 0;
    uint32_t *pixels = g_new(uint32_t, (size_t)width * (size_t)height);
    const unsigned char *rows = cairo_image_surface_get_data(image);
    for (ptrdiff_t y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            pixels[count++] =
                ((const uint32_t *)(rows + y * cairo_image_surface_get_stride(image)))[x];
    qsort(pixels, count, sizeof *pixels, compare_pixels);
    uint32_t middle = pixels[count / 2];
    g_free(pixels);
    return (Colour){(middle >> 16 & 255) / 255.0, (middle >> 8 & 255) / 255.0,
                    (middle & 255) / 255.0, 1};
}

static Colour sampled_background(const Face *face, size_t count, Box area, const Colour *stand_in) {
    double scale = (SAMPLE_PIXELS - 1) / fmax(face->size.width, face->size.height);
    int left = (int)(area.x * scale), top = (int)(area.y * scale);
    int width = MAX(1, (int)(area.width * scale)), height = MAX(1, (int)(area.height * scale));
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SAMPLE_PIXELS, SAMPLE_PIXELS);
    picture_allow_rough(image, stand_in);
    cairo_t *cairo = cairo_create(image);
    cairo_rectangle(cairo, left, top, width, height);
    cairo_clip(cairo);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    cairo_scale(cairo, scale, scale);
    marks_sample(face, 0, count, cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    Colour background = middling_colour(image, left, top, width, height);
    cairo_surface_destroy(image);
    return background;
}

bool background_may_sample(const ElementScope *scope, size_t count) {
    size_t work = count;
    for (size_t i = 0; i < count; i++)
        work += scope->composition->face->marks.items[i].points.count / POINTS_A_UNIT;
    return ++scope->composition->samples <= MOST_SAMPLINGS && scope_spend(scope, work);
}

bool background_under(const ElementScope *scope, size_t count, const Mark *mark,
                      const Colour *stand_in, Colour *background) {
    Composition *composition = scope->composition;
    const Face *face = composition->face;
    Box area = mark_bounds(mark), card = {0, 0, face->size.width, face->size.height};
    if (plain_background(face, count, area, background))
        return true;
    if (mark->kind == MARK_TEXT)
        area = box_transform(text_ink(mark->text), &mark->matrix);
    if (!meet(area, card))
        return false;
    if (plain_background(face, count, area, background))
        return true;
    if (!background_may_sample(scope, count))
        return false;
    *background = sampled_background(face, count, box_overlap(area, card), stand_in);
    return scope_spend(scope, SAMPLE_WORK);
}
