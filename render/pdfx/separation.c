#include "render/pdfx/separation.h"

#include "render/pdfx/content.h"
#include "render/pdfx/resources.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Separation {
    qpdf_data source;
    const Press *press;
    ObjectFile *file;
    Arena *arena;       /* for one drawing */
    GHashTable *copies; /* their numbers, by the source's and the inking */
    const char *fault;
} Separation;

/* Of a picture as Cairo stores it. */
typedef struct Samples {
    const uint8_t *data;
    size_t stride;
    int width, channels, bits;
} Samples;

static void copy_value(Separation *separation, Buffer *out, qpdf_oh value, const Inking *inking);

/* The caller frees the data. */
static Bytes stream_data(Separation *separation, qpdf_oh stream) {
    unsigned char *data = NULL;
    size_t size = 0;
    QPDF_BOOL decoded = QPDF_FALSE;
    qpdf_oh_get_stream_data(separation->source, stream, qpdf_dl_all, &decoded, &data, &size);
    if (decoded && data)
        return (Bytes){(char *)data, size};
    if (!decoded)
        separation->fault = "a picture in it cannot be read back";
    free(data);
    return (Bytes){calloc(1, 1), 0};
}

static void read_samples(const void *source, int y, Rgb *row) {
    const Samples *samples = source;
    const uint8_t *at = samples->data + (size_t)y * samples->stride;
    for (ptrdiff_t x = 0; x < samples->width; x++) {
        if (samples->channels == 3)
            row[x] = (Rgb)(at[3 * x] << 16 | at[3 * x + 1] << 8 | at[3 * x + 2]);
        else if (samples->bits == 8)
            row[x] = at[x] * UINT32_C(0x010101);
        else
            row[x] = at[x / 8] >> (7 - x % 8) & 1 ? 0xffffff : 0;
    }
}

static ObjectId copy_image(Separation *separation, qpdf_oh image, const Inking *inking) {
    qpdf_data source = separation->source;
    Bytes data = stream_data(separation, image);
    int height = (int)entry_number(source, image, "/Height", 0);
    Samples samples = {.data = (const uint8_t *)data.data,
                       .width = (int)entry_number(source, image, "/Width", 0),
                       .channels =
                           entry_is_name(source, image, "/ColorSpace", "/DeviceRGB") ? 3 : 1,
                       .bits = (int)entry_number(source, image, "/BitsPerComponent", 0)};
    samples.stride = (size_t)(samples.width * samples.channels * samples.bits + 7) / 8;
    ObjectId id = 0;
    if (data.size == samples.stride * (size_t)height)
        id = inking_add_image(inking, separation->press, separation->file,
                              &(InkImage){samples.width, height, read_samples, &samples, ""});
    else
        separation->fault = "a picture in it cannot be read back";
    free((void *)data.data);
    return id;
}

static Colour colour_at(qpdf_data source, qpdf_oh blend, const char *key) {
    double levels[3];
    for (int i = 0; i < 3; i++)
        levels[i] = qpdf_oh_get_numeric_value(
            source, qpdf_oh_get_array_item(source, entry_of(source, blend, key), i));
    return (Colour){levels[0], levels[1], levels[2], 1};
}

/* Between two stops of a gradient. Blending their inks would give other colours than the screen
 * shows, so every colour on the way is converted. */
static ObjectId copy_blend(Separation *separation, qpdf_oh blend, const Inking *inking) {
    Colour from = colour_at(separation->source, blend, "/C0"),
           to = colour_at(separation->source, blend, "/C1");
    double span =
        fmax(fabs(to.red - from.red), fmax(fabs(to.green - from.green), fabs(to.blue - from.blue)));
    Cmyk steps[256];
    int last = CLAMP((int)lround(span * 255), 1, 255);
    for (int i = 0; i <= last; i++)
        steps[i] = inking_apply(inking, separation->press,
                                rgb_of(colour_over(to, (double)i / last, from)));
    return object_add_stream(
        separation->file,
        arena_printf(separation->arena,
                     "/FunctionType 0 /Domain [0 1] /Range [0 1 0 1 0 1 0 1] /BitsPerSample 8 "
                     "/Size [%d]",
                     last + 1),
        (Bytes){(char *)steps, (size_t)(last + 1) * sizeof(Cmyk)});
}

static const char *copy_entries(Separation *separation, qpdf_oh holder, const Inking *inking) {
    /* What tells how a stream was stored, and what only transparency needs. */
    static const char *const left_out[] = {"/Length", "/Filter", "/Group", "/ExtGState", NULL};
    Buffer out = {.arena = separation->arena};
    Texts keys = entry_keys(separation->source, separation->arena, holder);
    VECTOR_EACH (key, keys) {
        if (g_strv_contains(left_out, *key))
            continue;
        buffer_printf(&out, "%s ", *key);
        if (strcmp(*key, "/ColorSpace") == 0)
            buffer_add(&out, "/DeviceCMYK ");
        else
            copy_value(separation, &out, entry_of(separation->source, holder, *key),
                       strcmp(*key, "/Font") == 0 ? &(Inking){0} : inking);
    }
    return buffer_text(&out);
}

static Bytes inked_content(Separation *separation, qpdf_oh stream, const Inking *inking) {
    Bytes data = stream_data(separation, stream);
    Bytes content = content_in_inks(separation->arena, data, inking, separation->press);
    free((void *)data.data);
    return content;
}

static ObjectId copy_stream(Separation *separation, qpdf_oh stream, const Inking *inking) {
    if (entry_is_name(separation->source, stream, "/Subtype", "/Image"))
        return copy_image(separation, stream, inking);
    const char *entries = copy_entries(separation, stream, inking);
    if (entry_exists(separation->source, stream, "/BBox")) /* a form or a tiled pattern */
        return object_add_stream(separation->file, entries,
                                 inked_content(separation, stream, inking));
    Bytes data = stream_data(separation, stream);
    ObjectId id = object_add_stream(separation->file, entries, data);
    free((void *)data.data);
    return id;
}

static void copy_in_place(Separation *separation, Buffer *out, qpdf_oh value,
                          const Inking *inking) {
    qpdf_data source = separation->source;
    if (qpdf_oh_is_dictionary(source, value)) {
        buffer_printf(out, "<< %s>> ", copy_entries(separation, value, inking));
    } else if (qpdf_oh_is_array(source, value)) {
        buffer_add(out, "[");
        for (int i = 0, count = qpdf_oh_get_array_n_items(source, value); i < count; i++)
            copy_value(separation, out, qpdf_oh_get_array_item(source, value, i), inking);
        buffer_add(out, "] ");
    } else {
        buffer_printf(out, "%s ", qpdf_oh_unparse_resolved(source, value));
    }
}

static ObjectId copy_object(Separation *separation, qpdf_oh object, const Inking *inking) {
    enum { EXPONENTIAL_FUNCTION = 2 };
    if (qpdf_oh_is_stream(separation->source, object))
        return copy_stream(separation, object, inking);
    if (entry_number(separation->source, object, "/FunctionType", 0) == EXPONENTIAL_FUNCTION)
        return copy_blend(separation, object, inking);
    Buffer text = {.arena = separation->arena};
    copy_in_place(separation, &text, object, inking);
    return object_add(separation->file, buffer_text(&text));
}

static void copy_value(Separation *separation, Buffer *out, qpdf_oh value, const Inking *inking) {
    if (!qpdf_oh_is_indirect(separation->source, value)) {
        copy_in_place(separation, out, value, inking);
        return;
    }
    g_autofree char *way = g_base64_encode((const guchar *)inking, sizeof *inking);
    const char *key = arena_printf(separation->arena, "%d %s",
                                   qpdf_oh_get_object_id(separation->source, value), way);
    ObjectId id = GPOINTER_TO_UINT(g_hash_table_lookup(separation->copies, key));
    if (id == 0) {
        id = copy_object(separation, value, inking);
        g_hash_table_insert(separation->copies, g_strdup(key), GUINT_TO_POINTER(id));
    }
    buffer_printf(out, "%u 0 R ", id);
}

static void copy_page(Separation *separation, qpdf_oh page, const Drawing *drawing) {
    qpdf_data source = separation->source;
    const Inking *inking = &drawing->inking;
    if (!inking->is_unseen && !resources_are_opaque(source, separation->arena, page)) {
        separation->fault = "something see-through was not flattened";
        return;
    }
    Buffer entries = {.arena = separation->arena};
    buffer_add(&entries, "/Type /XObject /Subtype /Form /BBox ");
    copy_value(separation, &entries, entry_of(source, page, "/MediaBox"), inking);
    buffer_add(&entries, "/Resources ");
    copy_in_place(separation, &entries, entry_of(source, page, "/Resources"), inking);
    object_put_stream(separation->file, drawing->form, buffer_text(&entries),
                      inked_content(separation, entry_of(source, page, "/Contents"), inking));
}

const char *separate_drawings(qpdf_data source, const Drawing *drawings, size_t count,
                              const Press *press, ObjectFile *file) {
    g_autoptr(GHashTable) copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Separation separation = {.source = source, .press = press, .file = file, .copies = copies};
    for (size_t i = 0; i < count && !separation.fault; i++) {
        separation.arena = arena_new();
        copy_page(&separation, qpdf_get_page_n(source, i), &drawings[i]);
        qpdf_oh_release_all(source);
        arena_free(separation.arena);
    }
    return separation.fault;
}
