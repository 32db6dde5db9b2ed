/* libwebp gives no rows one by one, so it is left to do the scaling: only the pixels that are
 * wanted are held here. */
#include "render/bitmap/decoding.h"

#include <string.h>
#include <webp/decode.h>

enum { CHANNELS = 4, FILE_HEAD_BYTES = 12, CHUNK_HEAD_BYTES = 8, LOSSLESS_FORMAT = 2 };

static size_t size_after_name(const unsigned char *chunk) {
    uint32_t size;
    memcpy(&size, chunk + 4, sizeof size);
    return GUINT32_FROM_LE(size);
}

/* Some programs begin the chunk as they would in a JPEG. */
static void read_exif(Decoding *decoding, const unsigned char *data, size_t size) {
    static const char mark[] = "Exif\0";
    size_t skipped = size >= sizeof mark && memcmp(data, mark, sizeof mark) == 0 ? sizeof mark : 0;
    decoding_read_exif(decoding, data + skipped, size - skipped);
}

static void walk_chunks(Decoding *decoding) {
    const unsigned char *file = (const unsigned char *)decoding->bytes.data;
    size_t end = CHUNK_HEAD_BYTES + size_after_name(file), exif_chunks = 0;
    if (end > decoding->bytes.size)
        decoding_fail(decoding, "it breaks off");
    for (size_t at = FILE_HEAD_BYTES; at + CHUNK_HEAD_BYTES <= end;) {
        const unsigned char *name = file + at, *data = name + CHUNK_HEAD_BYTES;
        size_t size = size_after_name(name);
        if (size > end - at - CHUNK_HEAD_BYTES)
            decoding_fail(decoding, "it breaks off");
        if (memcmp(name, "EXIF", 4) == 0 && exif_chunks++ == 0)
            read_exif(decoding, data, size);
        if (memcmp(name, "ICCP", 4) == 0)
            decoding->colours.profile = (Bytes){(const char *)data, size};
        at += CHUNK_HEAD_BYTES + size + size % 2;
    }
}

static void read_header(Decoding *decoding) {
    WebPBitstreamFeatures features;
    walk_chunks(decoding);
    if (WebPGetFeatures((const uint8_t *)decoding->bytes.data, decoding->bytes.size, &features) !=
        VP8_STATUS_OK)
        decoding_fail(decoding, "its header makes no sense");
    if (features.has_animation) {
        g_strlcpy(decoding->fault, "is an animation, and only a still picture can be printed",
                  sizeof decoding->fault);
        longjmp(decoding->on_fault, 1);
    }
    decoding_set_size(decoding, (uint32_t)features.width, (uint32_t)features.height);
    if (!features.format)
        decoding_fail(decoding, "it has no pixels");
    decoding->info.see_through = features.has_alpha;
    decoding->info.is_lossy = features.format != LOSSLESS_FORMAT;
}

static void read_rows(Decoding *decoding) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        decoding_fail(decoding, "this machine's libwebp cannot read it");
    size_t stride = CHANNELS * (size_t)decoding->width, height = (size_t)decoding->height;
    unsigned char *rows = arena_alloc(decoding->arena, stride * height);
    config.options.use_scaling =
        decoding->width < decoding->info.width || decoding->height < decoding->info.height;
    config.options.scaled_width = decoding->width;
    config.options.scaled_height = decoding->height;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){rows, (int)stride, stride * height};
    VP8StatusCode status =
        WebPDecode((const uint8_t *)decoding->bytes.data, decoding->bytes.size, &config);
    if (status != VP8_STATUS_OK)
        decoding_fail(decoding, status == VP8_STATUS_OUT_OF_MEMORY
                                    ? "there is no room for its pixels"
                                    : "its pixels cannot be read");
    decoding_begin_rows(decoding, decoding->width, decoding->height);
    for (size_t y = 0; y < height; y++)
        decoding_add_row(decoding, rows + y * stride);
}

void webp_decode(Decoding *decoding) {
    if (setjmp(decoding->on_fault) != 0)
        return;
    read_header(decoding);
    if (decoding->width)
        read_rows(decoding);
}
