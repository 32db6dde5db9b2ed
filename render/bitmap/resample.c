/* Makes an image of a decoder's rows. Each of its pixels is the mean of the area that it covers,
 * and is then converted to sRGB. All is in whole numbers, and so alike on every machine. */
#include "render/bitmap/decoding.h"

#include <string.h>

enum { CHANNELS = 4, ALPHA = 3 };

typedef struct Resampler {
    uint32_t from_width, from_height, width, height;
    uint32_t rows_in, rows_out;
    bool see_through, any_clear; /* by its header, and by its pixels */
    uint32_t
        *sums; /* down the rows that make the next one; with alpha, colours are weighed by it */
    unsigned char *scaled, *converted;
    ColourConversion conversion;
    cairo_surface_t *image;
} Resampler;

void decoding_begin_rows(Decoding *decoding, int width, int height) {
    Arena *arena = decoding->arena;
    Resampler *resampler = decoding->resampler = ARENA_NEW(arena, Resampler);
    *resampler =
        (Resampler){(uint32_t)width,
                    (uint32_t)height,
                    (uint32_t)decoding->width,
                    (uint32_t)decoding->height,
                    .see_through = decoding->info.see_through,
                    .sums = ARENA_ARRAY(arena, uint32_t, CHANNELS * width),
                    .scaled = ARENA_ARRAY(arena, unsigned char, CHANNELS *width),
                    .converted = ARENA_ARRAY(arena, unsigned char, CHANNELS *width),
                    .conversion = conversion_begin(&decoding->colours),
                    .image = cairo_image_surface_create(
                        decoding->info.see_through ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                        decoding->width, decoding->height)};
    if (cairo_surface_status(resampler->image) != CAIRO_STATUS_SUCCESS)
        decoding_fail(decoding, "there is no room for its pixels");
}

static void put_row(Resampler *resampler, const unsigned char *row) {
    const unsigned char *rgb =
        conversion_apply(&resampler->conversion, row, resampler->converted, resampler->width);
    uint32_t *out = (uint32_t *)(cairo_image_surface_get_data(resampler->image) +
                                 (size_t)resampler->rows_out++ *
                                     (size_t)cairo_image_surface_get_stride(resampler->image));
    for (size_t x = 0; x < resampler->width; x++, rgb += CHANNELS) {
        uint32_t alpha = resampler->see_through ? row[CHANNELS * x + ALPHA] : 255;
        resampler->any_clear |= alpha < 255;
        if (alpha == 255)
            out[x] = 255u << 24 | (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
        else
            out[x] = alpha << 24 | (rgb[0] * alpha + 127) / 255 << 16 |
                     (rgb[1] * alpha + 127) / 255 << 8 | (rgb[2] * alpha + 127) / 255;
    }
}

/* The weights of a column add up to its height, so a sum is at most 30,000 × 255 × 255. */
static void add_to_sums(const Resampler *resampler, const unsigned char *restrict row,
                        uint32_t weight) {
    uint32_t *restrict sums = resampler->sums;
    size_t count = (size_t)CHANNELS * resampler->from_width;
    if (!resampler->see_through) {
        for (size_t i = 0; i < count; i++)
            sums[i] += (uint32_t)row[i] * (uint16_t)weight;
        return;
    }
    for (size_t i = 0; i < count; i += CHANNELS)
        for (size_t channel = 0; channel < CHANNELS; channel++)
            sums[i + channel] +=
                weight * row[i + ALPHA] * (channel == ALPHA ? 1 : row[i + channel]);
}

/* Places are counted in steps of which an old pixel has `width` and a new one `from_width`. */
static void scale_across(const Resampler *resampler) {
    const uint32_t *column = resampler->sums;
    uint64_t area = (uint64_t)resampler->from_width * resampler->from_height,
             left_of_column = resampler->width;
    for (size_t x = 0; x < resampler->width; x++) {
        uint64_t sums[CHANNELS] = {0};
        for (uint64_t wanted = resampler->from_width; wanted > 0;) {
            uint64_t weight = MIN(wanted, left_of_column);
            for (size_t channel = 0; channel < CHANNELS; channel++)
                sums[channel] += weight * column[channel];
            wanted -= weight;
            left_of_column -= weight;
            if (!left_of_column) {
                column += CHANNELS;
                left_of_column = resampler->width;
            }
        }
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            uint64_t whole = resampler->see_through && channel != ALPHA ? sums[ALPHA] : area;
            /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it is not 0 */
            uint64_t mean = whole ? (sums[channel] + whole / 2) / whole : 0;
            resampler->scaled[CHANNELS * x + channel] = (unsigned char)mean;
        }
    }
}

void decoding_add_row(Decoding *decoding, const unsigned char *row) {
    Resampler *resampler = decoding->resampler;
    if (resampler->width == resampler->from_width && resampler->height == resampler->from_height) {
        put_row(resampler, row);
        return;
    }
    uint32_t end = ++resampler->rows_in * resampler->height,
             boundary = (resampler->rows_out + 1) * resampler->from_height;
    uint32_t beyond = end > boundary ? end - boundary : 0;
    add_to_sums(resampler, row, resampler->height - beyond);
    if (end < boundary)
        return;
    scale_across(resampler);
    put_row(resampler, resampler->scaled);
    memset(resampler->sums, 0, sizeof(uint32_t) * CHANNELS * resampler->from_width);
    if (beyond)
        add_to_sums(resampler, row, beyond);
}

/* Many programs save an alpha channel whether or not anything shows through. Takes the image. */
static cairo_surface_t *without_alpha(cairo_surface_t *image) {
    static const cairo_user_data_key_t OWNER;
    cairo_surface_t *opaque = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(image), CAIRO_FORMAT_RGB24,
        cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
        cairo_image_surface_get_stride(image));
    cairo_surface_set_user_data(opaque, &OWNER, image, (cairo_destroy_func_t)cairo_surface_destroy);
    return opaque;
}

cairo_surface_t *decoding_finish_rows(Decoding *decoding) {
    Resampler *resampler = decoding->resampler;
    if (!resampler)
        return NULL;
    conversion_finish(&resampler->conversion);
    if (*decoding->fault) {
        cairo_surface_destroy(resampler->image);
        return NULL;
    }
    cairo_surface_mark_dirty(resampler->image);
    return resampler->see_through && !resampler->any_clear ? without_alpha(resampler->image)
                                                           : resampler->image;
}
