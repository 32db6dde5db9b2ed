#include "render/face/webp.h"

#include "render/face/png.h"

#include <webp/encode.h>

static void unmultiply(cairo_surface_t *image) {
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    size_t count = (size_t)cairo_image_surface_get_stride(image) / sizeof *pixels *
                   (size_t)cairo_image_surface_get_height(image);
    bool opaque = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    for (size_t i = 0; i < count; i++)
        pixels[i] = opaque ? pixels[i] | 0xff000000u : pixel_unmultiplied(pixels[i]);
}

static GBytes *encode(cairo_surface_t *image, int quality) {
    WebPConfig config;
    WebPPicture picture;
    if (cairo_surface_status(image) || !WebPPictureInit(&picture) ||
        !WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, (float)quality))
        return NULL;
    /* Otherwise thin red and blue lines, such as a card's small print, lose their colour. */
    config.use_sharp_yuv = true;
    config.method = 5;
    config.filter_strength = 100;
    unmultiply(image);
    WebPMemoryWriter file;
    WebPMemoryWriterInit(&file);
    picture.use_argb = true;
    picture.width = cairo_image_surface_get_width(image);
    picture.height = cairo_image_surface_get_height(image);
    picture.argb = (uint32_t *)cairo_image_surface_get_data(image);
    picture.argb_stride = cairo_image_surface_get_stride(image) / (int)sizeof *picture.argb;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &file;
    GBytes *bytes = WebPEncode(&config, &picture) ? g_bytes_new(file.mem, file.size) : NULL;
    WebPPictureFree(&picture);
    WebPMemoryWriterClear(&file);
    return bytes;
}

GBytes *face_webp(const Face *face, double dpi, int quality) {
    cairo_surface_t *image = face->outline.shape == CARD_RECT
                                 ? face_image_sized(face, pixels_across(face->size.width, dpi),
                                                    pixels_across(face->size.height, dpi))
                                 : face_image(face, dpi);
    GBytes *file = encode(image, quality);
    cairo_surface_destroy(image);
    return file;
}
