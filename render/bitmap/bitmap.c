#include "render/bitmap/bitmap.h"

#include "core/base/hash.h"
#include "render/base/limits.h"
#include "render/bitmap/decoding.h"

#include <libexif/exif-data.h>
#include <string.h>

BitmapKind bitmap_kind(Bytes bytes) {
    if (bytes.size > 8 && memcmp(bytes.data, "\x89PNG", 4) == 0)
        return BITMAP_PNG;
    if (bytes.size >= 12 && memcmp(bytes.data, "RIFF", 4) == 0 &&
        memcmp(bytes.data + 8, "WEBP", 4) == 0)
        return BITMAP_WEBP;
    return bytes.size > 8 && memcmp(bytes.data, "\xff\xd8\xff", 3) == 0 ? BITMAP_JPEG : BITMAP_NONE;
}

void decoding_fail(Decoding *decoding, const char *damage) {
    g_snprintf(decoding->fault, sizeof decoding->fault, "is damaged: %s", damage);
    longjmp(decoding->on_fault, 1);
}

void decoding_set_size(Decoding *decoding, uint32_t width, uint32_t height) {
    if ((uint64_t)width * height > MAX_PICTURE_PIXELS || MAX(width, height) > MAX_PICTURE_SIDE) {
        g_snprintf(decoding->fault, sizeof decoding->fault,
                   "is %u by %u pixels, and the limit is %d million, or %d a side", width, height,
                   MAX_PICTURE_PIXELS / 1000000, MAX_PICTURE_SIDE);
        longjmp(decoding->on_fault, 1);
    }
    decoding->info.width = (int)width;
    decoding->info.height = (int)height;
    decoding->width = MIN(decoding->width, (int)width);
    decoding->height = MIN(decoding->height, (int)height);
}

void decoding_read_exif(Decoding *decoding, const unsigned char *data, size_t size) {
    enum { MOST_EXIF_BYTES = 65535 };
    Buffer marked = {.arena = decoding->arena};
    buffer_append(&marked, "Exif\0", 6);
    buffer_append(&marked, (const char *)data, MIN(size, MOST_EXIF_BYTES));
    ExifData *exif = exif_data_new();
    exif_data_unset_option(exif, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(exif, (const unsigned char *)marked.chars, (unsigned)marked.length);
    const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int turn = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                   ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                   : 0;
    if (turn >= 1 && turn <= 8)
        decoding->info.orientation = turn;
    exif_data_unref(exif);
}

static Decoding *decode(Bytes bytes, int width, int height) {
    Arena *scratch = arena_new();
    Decoding *decoding = ARENA_NEW(scratch, Decoding);
    *decoding = (Decoding){scratch,
                           bytes,
                           {.kind = bitmap_kind(bytes), .orientation = 1},
                           .width = width,
                           .height = height};
    if (decoding->info.kind == BITMAP_JPEG)
        jpeg_decode(decoding);
    else if (decoding->info.kind == BITMAP_WEBP)
        webp_decode(decoding);
    else
        png_decode(decoding);
    return decoding;
}

static const char *finish(Decoding *decoding, Arena *arena) {
    g_autofree char *valid = g_utf8_make_valid(decoding->fault, -1);
    arena_free(decoding->arena);
    return *valid ? arena_strdup(arena, valid) : NULL;
}

const char *bitmap_inspect(Arena *arena, Bytes bytes, BitmapInfo *info) {
    Decoding *decoding = decode(bytes, 0, 0);
    *info = decoding->info;
    if (!*decoding->fault) {
        ColourConversion conversion = conversion_begin(&decoding->colours);
        info->colours = conversion.verdict;
        info->in_inks = decoding->colours.model == MODEL_CMYK;
        conversion_finish(&conversion);
    }
    return finish(decoding, arena);
}

cairo_surface_t *bitmap_decode(Arena *arena, Bytes bytes, int width, int height,
                               const char **fault) {
    Decoding *decoding = decode(bytes, width, height);
    cairo_surface_t *image = decoding_finish_rows(decoding);
    *fault = finish(decoding, arena);
    return image;
}

cairo_matrix_t bitmap_uprighting(const BitmapInfo *info) {
    double width = info->width, height = info->height;
    const cairo_matrix_t turns[] = {
        {1, 0, 0, 1, 0, 0},
        {-1, 0, 0, 1, width, 0},
        {-1, 0, 0, -1, width, height},
        {1, 0, 0, -1, 0, height},
        {0, 1, 1, 0, 0, 0},
        {0, 1, -1, 0, height, 0},
        {0, -1, -1, 0, height, width},
        {0, -1, 1, 0, 0, width},
    };
    return turns[info->orientation - 1];
}

uint64_t image_hash(cairo_surface_t *image) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    size_t count = (size_t)cairo_image_surface_get_stride(image) / sizeof *pixels *
                   (size_t)cairo_image_surface_get_height(image);
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++)
        hash = hash_mix(hash, pixels[i]);
    return hash | 1;
}
