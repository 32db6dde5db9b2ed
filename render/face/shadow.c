#include "render/face/shadow.h"

#include "core/base/hash.h"
#include "render/base/surfaces.h"
#include "render/face/paint.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { CACHE_BYTES = 8 << 20, MOST_PIXELS = 1 << 20, MOST_SIDE = 4096 };

/* Enough that no step shows in a viewer that does not smooth pictures. */
#define PIXELS_A_DEVIATION 4.0
#define LEAST_PIXELS_A_MM 3.0
#define MOST_PIXELS_A_MM 24.0

uint64_t shadow_hash(uint64_t hash, const Shadow *shadow) {
    hash = HASH_NUMBERS(hash, shadow->offset);
    hash = HASH_NUMBERS(hash, shadow->blur);
    hash = HASH_NUMBERS(hash, shadow->colour);
    return hash_mix(hash, shadow->casters);
}

LruCache *shadow_cache_new(void) {
    return surface_cache_new(CACHE_BYTES);
}

static double pixels_a_mm(const Mark *mark) {
    double wanted =
        CLAMP(2 * PIXELS_A_DEVIATION / mark->shadow->blur, LEAST_PIXELS_A_MM, MOST_PIXELS_A_MM);
    return fmin(wanted, fmin(sqrt(MOST_PIXELS / (mark->size.width * mark->size.height)),
                             MOST_SIDE / fmax(mark->size.width, mark->size.height)));
}

/* Blurs down the columns with a Gaussian, and gives the result with rows and columns exchanged, so
 * that two passes blur both ways. */
static void blur_and_transpose(const float *from, float *to, int width, int height,
                               double deviation) {
    int reach = (int)ceil(3 * deviation);
    float *weights = g_new(float, (size_t)reach + 1), *row = g_new(float, (size_t)width);
    double total = -1;
    for (int i = 0; i <= reach; i++)
        total += 2 * (weights[i] = (float)exp(-i * i / (2 * deviation * deviation)));
    for (int y = 0; y < height; y++) {
        memset(row, 0, (size_t)width * sizeof *row);
        for (int other = MAX(0, y - reach); other <= MIN(height - 1, y + reach); other++) {
            float weight = weights[abs(other - y)] / (float)total;
            const float *source = from + (ptrdiff_t)other * width;
            for (int x = 0; x < width; x++)
                row[x] += weight * source[x];
        }
        for (ptrdiff_t x = 0; x < width; x++)
            to[x * height + y] = row[x];
    }
    g_free(row);
    g_free(weights);
}

static uint32_t pixel_of(Colour colour, double cover) {
    double alpha = round(colour.alpha * fmin(cover, 255));
    return (uint32_t)alpha << 24 | (uint32_t)(colour.red * alpha + 0.5) << 16 |
           (uint32_t)(colour.green * alpha + 0.5) << 8 | (uint32_t)(colour.blue * alpha + 0.5);
}

/* Puts the shadow of what the image holds in its place. */
static void blur_into_shadow(cairo_surface_t *image, Colour colour, double deviation) {
    int width = cairo_image_surface_get_width(image),
        height = cairo_image_surface_get_height(image);
    size_t count = (size_t)width * (size_t)height;
    float *cover = g_new0(float, count), *turned = g_new0(float, count);
    cairo_surface_flush(image);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    for (size_t i = 0; i < count; i++)
        cover[i] = (float)(pixels[i] >> 24);
    blur_and_transpose(cover, turned, width, height, deviation);
    int turned_width = height, turned_height = width;
    blur_and_transpose(turned, cover, turned_width, turned_height, deviation);
    for (size_t i = 0; i < count; i++)
        pixels[i] = pixel_of(colour, cover[i]);
    cairo_surface_mark_dirty(image);
    g_free(turned);
    g_free(cover);
}

static cairo_surface_t *make_image(const Mark *mark, double scale,
                                   void (*draw_casters)(cairo_t *cairo, const Mark *mark)) {
    const Shadow *shadow = mark->shadow;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(mark->size.width * scale),
                                   (int)ceil(mark->size.height * scale));
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, shadow->offset.x - mark->matrix.x0, shadow->offset.y - mark->matrix.y0);
    draw_casters(cairo, mark);
    cairo_destroy(cairo);
    blur_into_shadow(image, shadow->colour, fmax(shadow->blur / 2 * scale, 0.1));
    return image;
}

/* The name lets a PDF store the pixels once. */
static cairo_surface_t *named_view(cairo_surface_t *shared, const char *name) {
    cairo_surface_t *own = surface_view(shared);
    char *kept = g_strdup(name);
    cairo_surface_set_mime_data(own, CAIRO_MIME_TYPE_UNIQUE_ID, (unsigned char *)kept, strlen(kept),
                                g_free, kept);
    return own;
}

void soft_shadow_draw(cairo_t *cairo, const Mark *mark,
                      void (*draw_casters)(cairo_t *cairo, const Mark *mark)) {
    LruCache *cache = mark->shadow->cache;
    double scale = pixels_a_mm(mark);
    g_autofree char *name =
        g_strdup_printf("shadow-%" PRIx64, marks_hash(0, mark, mark->shadow->casters + 1));
    cairo_surface_t *image = lru_recall(cache, name);
    if (!image) {
        image = make_image(mark, scale, draw_casters);
        lru_keep(cache, name, image,
                 (size_t)cairo_image_surface_get_stride(image) *
                     (size_t)cairo_image_surface_get_height(image));
    }
    cairo_surface_t *own = named_view(image, name);
    cairo_transform(cairo, &mark->matrix);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, own, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(own);
}
