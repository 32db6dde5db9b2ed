/* Bitmaps, each decoded at about the size at which it is drawn. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_state.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Scaling for a document starts at one and a half times the pixels that print needs. */
#define SCALED_FROM 1.5
/* Sizes are rounded up to so many steps for each doubling, so that near ones share their pixels. */
#define SIZES_AN_OCTAVE 8
enum {
    LEAST_SCALED_SIDE = 512, /* an icon gains nothing, and a fine printer would show the loss */
    ROUGH_SIDE = 96,
    ROUGH_SIDE_WITH_ALPHA = 192, /* where it also matters just where a frame's edge lies */
};

void picture_open_bitmap(Picture *picture, Bytes bytes) {
    BitmapInfo *info = &picture->bitmap;
    const char *fault = bitmap_inspect(picture->arena, bytes, info);
    picture->size = bitmap_lies_on_its_side(info) ? (Size){info->height, info->width}
                                                  : (Size){info->width, info->height};
    PictureFault doubt = picture_file_doubt(picture->arena, picture->path, info);
    if (fault)
        picture->fault = (PictureFault){
            &code_bad_image, arena_printf(picture->arena, "`%s` %s", picture->path, fault), NULL};
    else if (doubt.code)
        VECTOR_PUSH(picture->arena, picture->remarks, doubt);
}

/* The share of its width and height that the picture is decoded at. */
static double scale_for(const Picture *picture, cairo_t *cairo, Purpose purpose, double dots) {
    double side = fmax(picture->size.width, picture->size.height);
    if (purpose == FOR_MEASURING)
        return fmin(1, (picture->bitmap.see_through ? ROUGH_SIDE_WITH_ALPHA : ROUGH_SIDE) / side);
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    double needed = dots * fmax(hypot(matrix.xx, matrix.yx), hypot(matrix.xy, matrix.yy));
    if (purpose == FOR_DOCUMENT)
        needed = picture->cache->full_resolution ? 1 : fmax(needed, LEAST_SCALED_SIDE / side);
    if (!(needed * SCALED_FROM < 1))
        return 1;
    return exp2(ceil(log2(fmax(needed, 1 / side)) * SIZES_AN_OCTAVE - 1e-6) / SIZES_AN_OCTAVE);
}

static void release_bytes(void *bytes) {
    g_bytes_unref(bytes);
}

/* A JPEG goes into a document as it is, if it can. A photograph or a painting that is scaled, or
 * was a lossy WebP, goes in as a JPEG, and all else without loss. Gives the bytes that this takes.
 */
static size_t prepare_for_document(Picture *picture, cairo_surface_t *image, Bytes file,
                                   bool scaled, const char *name) {
    const BitmapInfo *info = &picture->bitmap;
    char *id = g_strdup(name);
    /* The id has it stored once even if it was forgotten and decoded again meanwhile. */
    cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_UNIQUE_ID, (const unsigned char *)id,
                                strlen(id), g_free, id);
    picture->cache->scaled += scaled && !picture->was_scaled;
    picture->was_scaled |= scaled;
    bool painted = info->is_lossy || 2 * file.size > (size_t)info->width * (size_t)info->height;
    bool opaque = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    bool as_it_is =
        info->kind == BITMAP_JPEG && info->colours != COLOURS_CONVERTED && !info->in_inks;
    bool encoded =
        scaled || (info->kind == BITMAP_WEBP && info->is_lossy && !picture->cache->full_resolution);
    GBytes *jpeg = encoded    ? (painted && opaque ? jpeg_encode(image) : NULL)
                   : as_it_is ? g_bytes_new(file.data, file.size)
                              : NULL;
    if (!jpeg)
        return 0;
    size_t size = g_bytes_get_size(jpeg);
    cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data(jpeg, NULL), size,
                                release_bytes, jpeg);
    return size;
}

static void pay_for_decoding(Picture *picture) {
    size_t pixels = (size_t)(picture->size.width * picture->size.height),
           free = MIN(pixels, picture->free_pixels);
    picture->free_pixels -= free;
    picture->cache->work += (int64_t)((pixels - free) / PIXELS_A_UNIT);
}

/* A new reference, or NULL. */
static cairo_surface_t *pixels_of(Picture *picture, Purpose purpose, double scale) {
    int width = MAX(1, (int)ceil(picture->bitmap.width * scale)),
        height = MAX(1, (int)ceil(picture->bitmap.height * scale));
    g_autofree char *name = g_strdup_printf("%" PRIu64 " %d %d", picture->serial, width, height);
    cairo_surface_t *image = lru_recall(picture->cache->surfaces[purpose], name);
    if (image || picture->damage || picture->cache->work > picture->cache->most_work)
        return image;
    Arena *scratch = arena_new();
    Bytes file;
    const char *fault = NULL;
    pay_for_decoding(picture);
    if (picture_read_again(picture, scratch, &file))
        image = bitmap_decode(scratch, file, width, height, &fault);
    if (fault)
        picture_note_damage(picture, fault);
    if (image)
        picture_keep_image(picture, purpose, name, image,
                           purpose == FOR_DOCUMENT
                               ? prepare_for_document(picture, image, file, scale < 1, name)
                               : 0);
    arena_free(scratch);
    return image;
}

void picture_draw_bitmap(Picture *picture, cairo_t *cairo, Purpose purpose, double dots) {
    cairo_surface_t *image =
        picture->made ? cairo_surface_reference(picture->made)
                      : pixels_of(picture, purpose, scale_for(picture, cairo, purpose, dots));
    if (!image)
        return;
    cairo_save(cairo);
    cairo_rectangle(cairo, 0, 0, picture->size.width, picture->size.height);
    if (!picture->made) {
        cairo_matrix_t turn = bitmap_uprighting(&picture->bitmap);
        cairo_transform(cairo, &turn);
        cairo_scale(cairo, (double)picture->bitmap.width / cairo_image_surface_get_width(image),
                    (double)picture->bitmap.height / cairo_image_surface_get_height(image));
    }
    cairo_set_source_surface(cairo, image, 0, 0);
    /* Padding keeps the edge pixels from fading, but in a PDF it would cost a JPEG its own bytes.
     */
    if (purpose != FOR_DOCUMENT)
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_clip(cairo);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}
