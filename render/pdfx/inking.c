#include "render/pdfx/inking.h"

#include <glib.h>

enum { MEMO_BITS = 14, PNG_FILTER_UP = 2 };

Cmyk inking_apply(const Inking *inking, const Press *press, Rgb colour) {
    bool is_fine = inking->is_fine || colour & FINE_PIXEL;
    colour &= ~FINE_PIXEL;
    if (inking->veil.alpha > 0)
        colour = rgb_of(colour_over(inking->veil, 1, colour_of_rgb(colour)));
    return is_fine ? press_fine_inks(press, colour) : press_inks(press, colour);
}

/* Most pixels have a colour that was seen a moment ago. */
typedef struct InkMemo {
    Rgb key; /* the colour plus one, or 0 */
    Cmyk inks;
} InkMemo;

static Cmyk recall_inks(InkMemo *memos, const Inking *inking, const Press *press, Rgb colour) {
    InkMemo *memo = &memos[colour * UINT32_C(2654435761) >> (32 - MEMO_BITS)];
    if (memo->key != colour + 1)
        *memo = (InkMemo){colour + 1, inking_apply(inking, press, colour)};
    return memo->inks;
}

ObjectId inking_add_image(const Inking *inking, const Press *press, ObjectFile *file,
                          const InkImage *image) {
    size_t width = (size_t)image->width, size = (1 + INK_COUNT * width) * (size_t)image->height;
    InkMemo *memos = g_new0(InkMemo, 1 << MEMO_BITS);
    Rgb *row = g_new(Rgb, width);
    Cmyk *above = g_new0(Cmyk, width);
    g_autofree uint8_t *data = g_malloc(size);
    uint8_t *next = data;
    for (int y = 0; y < image->height; y++) {
        image->read_row(image->source, y, row);
        *next++ = PNG_FILTER_UP;
        for (size_t x = 0; x < width; x++) {
            Cmyk inks = recall_inks(memos, inking, press, row[x]);
            for (int i = 0; i < INK_COUNT; i++)
                *next++ = (uint8_t)(inks.ink[i] - above[x].ink[i]);
            above[x] = inks;
        }
    }
    g_free(above);
    g_free(row);
    g_free(memos);
    g_autofree char *entries = g_strdup_printf(
        "/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceCMYK "
        "/BitsPerComponent 8 /DecodeParms << /Predictor 15 /Colors 4 /Columns %d >> %s",
        image->width, image->height, image->width, image->entries);
    return object_add_stream(file, entries, (Bytes){(char *)data, size});
}
