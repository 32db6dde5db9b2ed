/* PNG and JPEG pictures. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>
#include <string.h>

const char *bitmap_type(Bytes bytes) {
    if (bytes.size > 8 && memcmp(bytes.data, "\x89PNG", 4) == 0)
        return "image/png";
    return bytes.size > 8 && memcmp(bytes.data, "\xff\xd8\xff", 3) == 0 ? "image/jpeg" : NULL;
}

static bool is_jpeg(const Picture *picture) {
    return strcmp(bitmap_type(picture->bytes), "image/jpeg") == 0;
}

/* Cairo would embed a CMYK file with its inks inverted, so only grey and RGB ones pass through. */
static bool passes_through(const Picture *picture) {
    enum { START_OF_FRAME = 0xc0, PROGRESSIVE_FRAME = 0xc2, COMPONENTS_AT = 9 };
    const unsigned char *data = (const unsigned char *)picture->bytes.data;
    for (size_t at = 2; at + COMPONENTS_AT < picture->bytes.size && data[at] == 0xff;) {
        if (data[at + 1] >= START_OF_FRAME && data[at + 1] <= PROGRESSIVE_FRAME)
            return data[at + COMPONENTS_AT] == 1 || data[at + COMPONENTS_AT] == 3;
        at += 2 + ((size_t)data[at + 2] << 8 | data[at + 3]);
    }
    return false;
}

/* Called once the header is read. Asking for no pixels stops the decoder. */
static void limit_size(GdkPixbufLoader *loader, int width, int height, void *data) {
    Picture *picture = data;
    if ((int64_t)width * height <= MAX_PICTURE_PIXELS && MAX(width, height) <= MAX_PICTURE_SIDE)
        return;
    picture_fail(picture, &code_bad_image,
                 "`%s` is %d by %d pixels, and the limit is %d million, or %d a side",
                 picture->path, width, height, MAX_PICTURE_PIXELS / 1000000, MAX_PICTURE_SIDE);
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static GdkPixbuf *decode(Picture *picture) {
    GError *error = NULL;
    GdkPixbuf *pixbuf = NULL;
    GdkPixbufLoader *loader =
        gdk_pixbuf_loader_new_with_type(is_jpeg(picture) ? "jpeg" : "png", &error);
    if (loader) {
        g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_size), picture);
        bool whole = gdk_pixbuf_loader_write(loader, (const guchar *)picture->bytes.data,
                                             picture->bytes.size, &error);
        whole = gdk_pixbuf_loader_close(loader, whole ? &error : NULL) && whole;
        if (whole && !picture->fault.code && gdk_pixbuf_loader_get_pixbuf(loader))
            pixbuf = g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
        g_object_unref(loader);
    }
    if (!pixbuf)
        picture_fail(picture, &code_bad_image, "`%s` is damaged: %s", picture->path,
                     error ? error->message : "it has no pixels");
    g_clear_error(&error);
    return pixbuf;
}

static cairo_surface_t *surface_of(const GdkPixbuf *pixbuf) {
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    bool see_through = gdk_pixbuf_get_has_alpha(pixbuf);
    cairo_surface_t *image = cairo_image_surface_create(
        see_through ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
    unsigned char *rows = cairo_image_surface_get_data(image);
    for (ptrdiff_t y = 0; rows && y < height; y++) {
        const guint8 *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *out = (uint32_t *)(rows + y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < width; x++, in += see_through ? 4 : 3) {
            uint32_t alpha = see_through ? in[3] : 255;
            out[x] = alpha << 24 | (in[0] * alpha + 127) / 255 << 16 |
                     (in[1] * alpha + 127) / 255 << 8 | (in[2] * alpha + 127) / 255;
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

/* Decodes the file and keeps its pixels in the cache; NULL with a fault. */
static cairo_surface_t *load(Picture *picture, int *orientation) {
    GdkPixbuf *pixbuf = decode(picture);
    if (!pixbuf)
        return NULL;
    const char *turn = gdk_pixbuf_get_option(pixbuf, "orientation");
    *orientation = turn ? (int)strtol(turn, NULL, 10) : 1;
    cairo_surface_t *image = surface_of(pixbuf);
    g_object_unref(pixbuf);
    /* The id has it stored once even if it was forgotten and decoded again meanwhile. */
    cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_UNIQUE_ID,
                                (const unsigned char *)picture->path, strlen(picture->path), NULL,
                                NULL);
    if (is_jpeg(picture) && passes_through(picture))
        cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_JPEG,
                                    (const unsigned char *)picture->bytes.data, picture->bytes.size,
                                    NULL, NULL);
    picture_cache_keep(picture->cache, picture->path, image);
    return image;
}

static bool lies_on_its_side(const Picture *picture) {
    return picture->orientation >= 5 && picture->orientation <= 8;
}

/* The PNG decoder takes a file that breaks off for one that is still arriving. */
static bool has_its_end(const Picture *picture) {
    const char *end = is_jpeg(picture) ? "\xff\xd9" : "IEND";
    size_t length = strlen(end);
    for (size_t at = picture->bytes.size - length; at > 0; at--)
        if (memcmp(picture->bytes.data + at, end, length) == 0)
            return true;
    return false;
}

void bitmap_open(Picture *picture) {
    picture->cache->has_bitmaps = true;
    cairo_surface_t *image = load(picture, &picture->orientation);
    if (!image)
        return;
    if (!has_its_end(picture))
        picture_fail(picture, &code_bad_image, "`%s` is damaged: it breaks off", picture->path);
    double width = cairo_image_surface_get_width(image);
    double height = cairo_image_surface_get_height(image);
    picture->size = lies_on_its_side(picture) ? (Size){height, width} : (Size){width, height};
    cairo_surface_destroy(image);
}

static cairo_surface_t *pixels_of(Picture *picture) {
    if (picture->made)
        return cairo_surface_reference(picture->made);
    cairo_surface_t *image = picture_cache_recall(picture->cache, picture->path);
    int orientation;
    return image ? image : load(picture, &orientation);
}

void bitmap_draw(Picture *picture, cairo_t *cairo) {
    double width = picture->size.width, height = picture->size.height;
    const cairo_matrix_t upright[] = {
        {-1, 0, 0, 1, width, 0},  {-1, 0, 0, -1, width, height}, {1, 0, 0, -1, 0, height},
        {0, 1, 1, 0, 0, 0},       {0, 1, -1, 0, width, 0},       {0, -1, -1, 0, width, height},
        {0, -1, 1, 0, 0, height},
    };
    cairo_surface_t *image = pixels_of(picture);
    if (!image)
        return;
    cairo_save(cairo);
    cairo_rectangle(cairo, 0, 0, width, height);
    if (picture->orientation >= 2 && picture->orientation <= 8)
        cairo_transform(cairo, &upright[picture->orientation - 2]);
    cairo_set_source_surface(cairo, image, 0, 0);
    /* Padding keeps the edge pixels from fading, but in a PDF it would cost a JPEG its own bytes.
     */
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_clip(cairo);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}
