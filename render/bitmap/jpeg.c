#include "render/bitmap/decoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These need <stdio.h> first. */
#include <jerror.h>
#include <jpeglib.h>

enum {
    CHANNELS = 4,
    QUALITY = 95,
    MOST_SCANS = 32, /* real files have about ten, and each goes over the whole picture */
    LARGEST_MARKER = 0xffff,
};

typedef struct JpegReader {
    struct jpeg_decompress_struct jpeg; /* first, so that its callbacks can find the rest */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    Decoding *decoding;
} JpegReader;

static void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    decoding_fail(((JpegReader *)jpeg)->decoding, message);
}

/* Where data is missing, libjpeg only warns and fills the rest in with grey. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        on_error(jpeg);
    ((JpegReader *)jpeg)->decoding->colours.profile_is_lost |= level < 0 && code == JWRN_BOGUS_ICC;
}

static void on_progress(j_common_ptr jpeg) {
    if (((JpegReader *)jpeg)->jpeg.input_scan_number > MOST_SCANS)
        decoding_fail(((JpegReader *)jpeg)->decoding, "it has more than the limit of 32 scans");
}

static bool reaches_its_end(const struct jpeg_source_mgr *source) {
    for (size_t at = source->bytes_in_buffer; at >= 2; at--)
        if (source->next_input_byte[at - 2] == 0xff && source->next_input_byte[at - 1] == JPEG_EOI)
            return true;
    return false;
}

static void read_markers(JpegReader *reader) {
    Decoding *decoding = reader->decoding;
    for (jpeg_saved_marker_ptr marker = reader->jpeg.marker_list; marker; marker = marker->next)
        if (marker->marker == JPEG_APP0 + 1 && marker->data_length > 6 &&
            memcmp(marker->data, "Exif\0", 6) == 0) {
            decoding_read_exif(decoding, marker->data + 6, marker->data_length - 6);
            break;
        }
    JOCTET *profile;
    unsigned size;
    if (jpeg_read_icc_profile(&reader->jpeg, &profile, &size)) {
        decoding->colours.profile = (Bytes){arena_copy(decoding->arena, profile, size), size};
        free(profile);
    }
}

/* libjpeg walks its list of the markers that it has kept, for each new one. */
static void limit_markers(Decoding *decoding) {
    enum { MOST_MARKERS = 2000 };
    const unsigned char *data = (const unsigned char *)decoding->bytes.data;
    size_t markers = 0;
    for (size_t at = 0; at + 3 < decoding->bytes.size; at++) {
        if (data[at] != 0xff || data[at + 1] < JPEG_APP0 || data[at + 1] == 0xff)
            continue;
        if (++markers > MOST_MARKERS)
            decoding_fail(decoding, "it has too many markers");
        at += 1 + ((size_t)data[at + 2] << 8 | data[at + 3]);
    }
}

static void read_header(JpegReader *reader) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    Decoding *decoding = reader->decoding;
    jpeg_create_decompress(jpeg);
    limit_markers(decoding);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, (const unsigned char *)decoding->bytes.data, decoding->bytes.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, LARGEST_MARKER);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, LARGEST_MARKER);
    jpeg_read_header(jpeg, TRUE);
    decoding_set_size(decoding, jpeg->image_width, jpeg->image_height);
    if (!reaches_its_end(jpeg->src))
        decoding_fail(decoding, "it breaks off");
    decoding->colours.model = jpeg->num_components == 1   ? MODEL_GREY
                              : jpeg->num_components == 4 ? MODEL_CMYK
                                                          : MODEL_RGB;
    decoding->info.is_lossy = true;
    read_markers(reader);
}

static void read_rows(JpegReader *reader) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    Decoding *decoding = reader->decoding;
    bool in_inks = decoding->colours.model == MODEL_CMYK;
    jpeg->out_color_space = in_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_denom = 8;
    while (decoding->info.width / (int)jpeg->scale_denom < decoding->width ||
           decoding->info.height / (int)jpeg->scale_denom < decoding->height)
        jpeg->scale_denom /= 2;
    jpeg_start_decompress(jpeg);
    size_t stride = (size_t)CHANNELS * jpeg->output_width;
    unsigned char *row = arena_alloc(decoding->arena, stride);
    decoding_begin_rows(decoding, (int)jpeg->output_width, (int)jpeg->output_height);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, &row, 1);
        /* Adobe's programs store the paper that is left, not the ink. */
        for (size_t i = 0; in_inks && jpeg->saw_Adobe_marker && i < stride; i++)
            row[i] = 255 - row[i];
        decoding_add_row(decoding, row);
    }
}

void jpeg_decode(Decoding *decoding) {
    JpegReader *reader = ARENA_NEW(decoding->arena, JpegReader);
    reader->decoding = decoding;
    reader->jpeg.err = jpeg_std_error(&reader->errors);
    reader->errors.error_exit = on_error;
    reader->errors.emit_message = on_message;
    reader->progress.progress_monitor = on_progress;
    if (setjmp(decoding->on_fault) == 0) {
        read_header(reader);
        if (decoding->width)
            read_rows(reader);
    }
    jpeg_destroy_decompress(&reader->jpeg);
}

GBytes *jpeg_encode(cairo_surface_t *image) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *data = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = (JDIMENSION)cairo_image_surface_get_width(image);
    jpeg.image_height = (JDIMENSION)cairo_image_surface_get_height(image);
    jpeg.input_components = CHANNELS;
    jpeg.in_color_space = G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, QUALITY, TRUE);
    /* Colour at full resolution, or red lettering would fray. */
    jpeg.comp_info->h_samp_factor = jpeg.comp_info->v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    for (unsigned char *row = cairo_image_surface_get_data(image);
         jpeg.next_scanline < jpeg.image_height; row += cairo_image_surface_get_stride(image))
        jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    GBytes *bytes = g_bytes_new(data, size);
    free(data);
    return bytes;
}
