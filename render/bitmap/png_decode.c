#include "render/bitmap/decoding.h"

#include <isa-l/crc.h>
#include <png.h>
#include <string.h>

enum { CHANNELS = 4, SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, SPARE_ROW_BYTES = 256 * 1024 };

typedef struct PngReader {
    Decoding *decoding;
    png_structp png;
    png_infop info;
    size_t at;
    size_t row_end; /* how far the next row may read: data after the last could swell without end */
} PngReader;

static void on_error(png_structp png, const char *message) {
    decoding_fail(png_get_error_ptr(png), message);
}

static void on_warning(png_structp png, const char *message) {
    (void)png, (void)message;
}

static void on_read(png_structp png, unsigned char *data, size_t size) {
    PngReader *reader = png_get_io_ptr(png);
    if (reader->at + size > MIN(reader->row_end, reader->decoding->bytes.size))
        png_error(png, "its pixels do not fit its size");
    memcpy(data, reader->decoding->bytes.data + reader->at, size);
    reader->at += size;
}

/* Checksums show nearly all damage, at a small part of the cost of decoding. Exif data may come
 * after the pixels. */
static void walk_chunks(Decoding *decoding) {
    const unsigned char *at = (const unsigned char *)decoding->bytes.data + SIGNATURE_BYTES;
    for (size_t left = decoding->bytes.size - SIGNATURE_BYTES, exif_chunks = 0;;) {
        size_t size = left < CHUNK_FRAME_BYTES ? 0 : png_get_uint_32(at);
        if (size + CHUNK_FRAME_BYTES > left)
            decoding_fail(decoding, "it breaks off");
        const unsigned char *name = at + 4, *data = at + 8;
        if (memcmp(name, "IEND", 4) == 0)
            return;
        if (memcmp(name, "IDAT", 4) == 0 &&
            crc32_gzip_refl(0, name, size + 4) != png_get_uint_32(data + size))
            decoding_fail(decoding, "its checksum is wrong");
        if (memcmp(name, "eXIf", 4) == 0 && exif_chunks++ == 0)
            decoding_read_exif(decoding, data, size);
        decoding->colours.profile_is_lost |= memcmp(name, "iCCP", 4) == 0;
        at += size + CHUNK_FRAME_BYTES;
        left -= size + CHUNK_FRAME_BYTES;
    }
}

static void read_colours(const PngReader *reader) {
    SourceColours *colours = &reader->decoding->colours;
    png_charp name;
    png_bytep profile;
    png_uint_32 size;
    double gamma, xy[8];
    colours->model = png_get_color_type(reader->png, reader->info) & PNG_COLOR_MASK_COLOR
                         ? MODEL_RGB
                         : MODEL_GREY;
    if (png_get_iCCP(reader->png, reader->info, &name, &(int){0}, &profile, &size)) {
        colours->profile = (Bytes){arena_copy(reader->decoding->arena, profile, size), size};
    } else if (png_get_valid(reader->png, reader->info, PNG_INFO_sRGB)) {
        colours->profile_is_lost = false;
    } else if (png_get_gAMA(reader->png, reader->info, &gamma)) {
        bool has_points = png_get_cHRM(reader->png, reader->info, xy, xy + 1, xy + 2, xy + 3,
                                       xy + 4, xy + 5, xy + 6, xy + 7);
        colours->profile =
            profile_from_gamma(reader->decoding->arena, gamma, has_points ? xy : NULL);
    }
}

static void read_header(PngReader *reader) {
    static const png_byte unwanted[] = "tEXt\0zTXt\0iTXt\0sPLT\0eXIf";
    png_set_read_fn(reader->png, reader, on_read);
    png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, unwanted, sizeof unwanted / 5);
    png_read_info(reader->png, reader->info);
    decoding_set_size(reader->decoding, png_get_image_width(reader->png, reader->info),
                      png_get_image_height(reader->png, reader->info));
    reader->decoding->info.see_through =
        png_get_color_type(reader->png, reader->info) & PNG_COLOR_MASK_ALPHA ||
        png_get_valid(reader->png, reader->info, PNG_INFO_tRNS);
    walk_chunks(reader->decoding);
    read_colours(reader);
}

/* Only an interlaced file has to be held whole. */
static void read_rows(PngReader *reader) {
    Decoding *decoding = reader->decoding;
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    size_t stride = CHANNELS * (size_t)decoding->info.width, height = (size_t)decoding->info.height;
    unsigned char *rows = arena_alloc(decoding->arena, stride * (passes > 1 ? height : 1));
    decoding_begin_rows(decoding, decoding->info.width, decoding->info.height);
    for (int pass = 1; pass <= passes; pass++)
        for (size_t y = 0; y < height; y++) {
            unsigned char *row = rows + (passes > 1 ? y * stride : 0);
            reader->row_end = reader->at + 4 * stride + SPARE_ROW_BYTES;
            png_read_row(reader->png, row, NULL);
            if (pass == passes)
                decoding_add_row(decoding, row);
        }
}

void png_decode(Decoding *decoding) {
    PngReader *reader = ARENA_NEW(decoding->arena, PngReader);
    *reader = (PngReader){
        decoding, png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, on_error, on_warning),
        .row_end = SIZE_MAX};
    reader->info = png_create_info_struct(reader->png);
    if (setjmp(decoding->on_fault) == 0) {
        read_header(reader);
        if (decoding->width)
            read_rows(reader);
    }
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
}
