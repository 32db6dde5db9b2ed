/* Cairo's own PNG writer would take most of an export's time, and records no resolution.
 * ISA-L packs a card's long runs of one colour several times faster than zlib or libdeflate. */
#include "render/face/png.h"

#include "render/base/deflate.h"
#include "render/bitmap/bitmap.h"
#include "render/face/face.h"

#include <isa-l/crc.h>
#include <math.h>
#include <string.h>

enum { FILTER_UP = 2, CHANNELS = 3 };

int pixels_across(double millimetres, double dpi) {
    return (int)fmax(1, round(millimetres / MM_PER_INCH * dpi));
}

cairo_surface_t *face_image_sized(const Face *face, int width, int height) {
    FaceCanvas canvas = canvas_around((Outline){.shape = CARD_RECT, .size = face->size}, 0);
    return canvas_image(&canvas, face, width, height, true);
}

cairo_surface_t *face_image_on(const FaceCanvas *canvas, const Face *face, double dpi,
                               bool opaque) {
    return canvas_image(canvas, face, pixels_across(canvas->size.width, dpi),
                        pixels_across(canvas->size.height, dpi), opaque);
}

cairo_surface_t *face_image(const Face *face, double dpi) {
    FaceCanvas canvas = canvas_around(face->outline, 0);
    return face_image_on(&canvas, face, dpi, false);
}

double thumbnail_dpi(Size card, int pixels) {
    return pixels * MM_PER_INCH / fmax(card.width, card.height);
}

GBytes *face_thumbnail(const Face *face, int pixels, bool *is_jpeg) {
    double dpi = thumbnail_dpi(face->size, pixels);
    *is_jpeg = face_has_bitmaps(face) && face->outline.shape == CARD_RECT;
    cairo_surface_t *image = *is_jpeg ? face_image_sized(face, pixels_across(face->size.width, dpi),
                                                         pixels_across(face->size.height, dpi))
                                      : face_image(face, dpi);
    GBytes *file = *is_jpeg ? jpeg_encode(image) : png_encode(image, dpi);
    cairo_surface_destroy(image);
    return file;
}

static bool has_alpha(cairo_surface_t *image) {
    return cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
}

static void filter_rows_with_alpha(cairo_surface_t *image, guint8 *out) {
    size_t width = (size_t)cairo_image_surface_get_width(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof(uint32_t);
    const uint32_t *row = (const uint32_t *)cairo_image_surface_get_data(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++, row += stride) {
        *out++ = FILTER_UP;
        for (size_t x = 0; x < width; x++) {
            uint32_t pixel = pixel_unmultiplied(row[x]);
            uint32_t above = y > 0 ? pixel_unmultiplied(*(row + x - stride)) : 0;
            *out++ = (guint8)((pixel >> 16) - (above >> 16));
            *out++ = (guint8)((pixel >> 8) - (above >> 8));
            *out++ = (guint8)(pixel - above);
            *out++ = (guint8)((pixel >> 24) - (above >> 24));
        }
    }
}

/* Each row as its difference from the row above, which on a card is mostly nothing. */
static void filter_rows(cairo_surface_t *image, guint8 *rows) {
    size_t width = (size_t)cairo_image_surface_get_width(image);
    size_t height = (size_t)cairo_image_surface_get_height(image);
    size_t stride = (size_t)cairo_image_surface_get_stride(image) / sizeof(uint32_t);
    const uint32_t *row = (const uint32_t *)cairo_image_surface_get_data(image);

    for (size_t y = 0; y < height; y++, row += stride) {
        guint8 *out = rows + y * (1 + CHANNELS * width);
        *out++ = FILTER_UP;
        memset(out, 0, CHANNELS * width);
        if (y > 0 && memcmp(row, row - stride, width * sizeof *row) == 0)
            continue;
        for (size_t x = 0; x < width; x++, out += CHANNELS) {
            uint32_t pixel = row[x], above = y > 0 ? *(row + x - stride) : 0;
            if (pixel == above)
                continue;
            out[0] = (guint8)((pixel >> 16) - (above >> 16));
            out[1] = (guint8)((pixel >> 8) - (above >> 8));
            out[2] = (guint8)(pixel - above);
        }
    }
}

static void add_number(GByteArray *bytes, uint32_t number) {
    uint32_t big_end_first = GUINT32_TO_BE(number);
    g_byte_array_append(bytes, (const guint8 *)&big_end_first, sizeof big_end_first);
}

static void add_chunk(GByteArray *file, const char *name, const void *data, size_t size) {
    add_number(file, (uint32_t)size);
    guint start = file->len;
    g_byte_array_append(file, (const guint8 *)name, 4);
    g_byte_array_append(file, data, (guint)size);
    add_number(file, crc32_gzip_refl(0, file->data + start, file->len - start));
}

/* A chunk of two numbers and some bytes. */
static void add_header(GByteArray *file, const char *name, uint32_t across, uint32_t down,
                       const char *rest, guint rest_size) {
    GByteArray *chunk = g_byte_array_new();
    add_number(chunk, across);
    add_number(chunk, down);
    g_byte_array_append(chunk, (const guint8 *)rest, rest_size);
    add_chunk(file, name, chunk->data, chunk->len);
    g_byte_array_unref(chunk);
}

/* Each thread keeps its working memory: getting megabytes afresh for every card would take a fifth
 * of an export's time. */
static guint8 *scratch(size_t size) {
    static GPrivate kept = G_PRIVATE_INIT((GDestroyNotify)g_byte_array_unref);
    if (!g_private_get(&kept))
        g_private_set(&kept, g_byte_array_new());
    return g_byte_array_set_size(g_private_get(&kept), (guint)size)->data;
}

static void add_pixels(GByteArray *file, cairo_surface_t *image) {
    size_t channels = has_alpha(image) ? CHANNELS + 1 : CHANNELS;
    size_t size = (size_t)cairo_image_surface_get_height(image) *
                  (1 + channels * (size_t)cairo_image_surface_get_width(image));
    guint8 *rows = scratch(size + deflate_room(size)), *packed = rows + size;
    if (has_alpha(image))
        filter_rows_with_alpha(image, rows);
    else
        filter_rows(image, rows);
    add_chunk(file, "IDAT", packed, deflate_pack(rows, size, packed));
}

GBytes *png_encode(cairo_surface_t *image, double dpi) {
    static const char in_metres[] = {1}, perceptual[] = {0};
    const char eight_bit_rgb[] = {8, has_alpha(image) ? 6 : 2, 0, 0, 0};
    uint32_t dots_per_metre = (uint32_t)lround(dpi / MM_PER_INCH * 1000);
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    add_header(file, "IHDR", (uint32_t)cairo_image_surface_get_width(image),
               (uint32_t)cairo_image_surface_get_height(image), eight_bit_rgb,
               sizeof eight_bit_rgb);
    add_chunk(file, "sRGB", perceptual, sizeof perceptual);
    add_header(file, "pHYs", dots_per_metre, dots_per_metre, in_metres, sizeof in_metres);
    add_pixels(file, image);
    add_chunk(file, "IEND", "", 0);
    return g_byte_array_free_to_bytes(file);
}
