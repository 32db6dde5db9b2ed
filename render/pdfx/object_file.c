#include "render/pdfx/object_file.h"

#include "render/base/deflate.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

/* The index gives each place in ten digits. */
#define LARGEST_PLACE UINT64_C(9999999999)

struct ObjectFile {
    Spool *spool;
    uint64_t size;
    GArray *places;      /* by number, from 1 */
    GHashTable *numbers; /* by the digest of what was added */
    GChecksum *identity; /* of all that was written */
};

static void write_bytes(ObjectFile *file, const void *bytes, size_t size) {
    spool_write(file->spool, bytes, size);
    g_checksum_update(file->identity, bytes, (gssize)size);
    file->size += size;
}

PRINTF_LIKE(2, 3) static void write_text(ObjectFile *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_bytes(file, text, strlen(text));
}

ObjectFile *object_file_new(Spool *spool) {
    ObjectFile *file = g_new(ObjectFile, 1);
    *file = (ObjectFile){.spool = spool,
                         .places = g_array_new(FALSE, TRUE, sizeof(uint64_t)),
                         .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .identity = g_checksum_new(G_CHECKSUM_MD5)};
    /* The comment tells programs that the file is not text. */
    write_text(file, "%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n");
    return file;
}

void object_file_free(ObjectFile *file) {
    g_checksum_free(file->identity);
    g_hash_table_destroy(file->numbers);
    g_array_unref(file->places);
    g_free(file);
}

ObjectId object_reserve(ObjectFile *file) {
    return g_array_set_size(file->places, file->places->len + 1)->len;
}

static void begin_object(ObjectFile *file, ObjectId id) {
    g_array_index(file->places, uint64_t, id - 1) = file->size;
    write_text(file, "%u 0 obj\n", id);
}

void object_put(ObjectFile *file, ObjectId id, const char *text) {
    begin_object(file, id);
    write_text(file, "%s\nendobj\n", text);
}

static Bytes packed(Bytes data) {
    uint8_t *room = g_malloc(deflate_room(data.size));
    return (Bytes){(char *)room, deflate_pack((const uint8_t *)data.data, data.size, room)};
}

static void put_packed(ObjectFile *file, ObjectId id, const char *entries, Bytes data) {
    begin_object(file, id);
    write_text(file, "<< %s /Filter /FlateDecode /Length %zu >>\nstream\n", entries, data.size);
    write_bytes(file, data.data, data.size);
    write_text(file, "\nendstream\nendobj\n");
}

void object_put_stream(ObjectFile *file, ObjectId id, const char *entries, Bytes data) {
    data = packed(data);
    put_packed(file, id, entries, data);
    g_free((void *)data.data);
}

/* Gives the number of an object with this content, and whether it is yet to be written. */
static ObjectId number_for(ObjectFile *file, const char *text, Bytes data, bool *is_new) {
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(digest, (const guchar *)text, (gssize)strlen(text) + 1);
    g_checksum_update(digest, (const guchar *)data.data, (gssize)data.size);
    const char *key = g_checksum_get_string(digest);
    ObjectId id = GPOINTER_TO_UINT(g_hash_table_lookup(file->numbers, key));
    *is_new = id == 0;
    if (*is_new) {
        id = object_reserve(file);
        g_hash_table_insert(file->numbers, g_strdup(key), GUINT_TO_POINTER(id));
    }
    return id;
}

ObjectId object_add(ObjectFile *file, const char *text) {
    bool is_new;
    ObjectId id = number_for(file, text, (Bytes){"", 0}, &is_new);
    if (is_new)
        object_put(file, id, text);
    return id;
}

ObjectId object_add_stream(ObjectFile *file, const char *entries, Bytes data) {
    bool is_new;
    data = packed(data);
    ObjectId id = number_for(file, entries, data, &is_new);
    if (is_new)
        put_packed(file, id, entries, data);
    g_free((void *)data.data);
    return id;
}

bool object_file_end(ObjectFile *file, ObjectId catalog, ObjectId info) {
    uint64_t index = file->size;
    unsigned count = file->places->len + 1;
    g_autoptr(GChecksum) so_far = g_checksum_copy(file->identity);
    const char *identity = g_checksum_get_string(so_far);
    write_text(file, "xref\n0 %u\n0000000000 65535 f \n", count);
    for (unsigned i = 0; i < file->places->len; i++)
        write_text(file, "%010" PRIu64 " 00000 n \n", g_array_index(file->places, uint64_t, i));
    write_text(file, "trailer\n<< /Size %u /Root %u 0 R /Info %u 0 R /ID [<%s> <%s>] >>\n", count,
               catalog, info, identity, identity);
    write_text(file, "startxref\n%" PRIu64 "\n%%%%EOF\n", index);
    return index <= LARGEST_PLACE;
}

void add_numbers(Buffer *text, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        size_t length = strlen(g_ascii_formatd(digits, sizeof digits, "%.4f", numbers[i]));
        while (digits[length - 1] == '0')
            length--;
        buffer_append(text, digits, length - (digits[length - 1] == '.'));
        buffer_add(text, " ");
    }
}

void add_string(Buffer *text, const char *string) {
    if (g_str_is_ascii(string)) {
        buffer_add(text, "(");
        for (const char *at = string; *at; at++)
            buffer_printf(text, g_ascii_isprint(*at) && !strchr("()\\", *at) ? "%c" : "\\%03o",
                          *at);
        buffer_add(text, ")");
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(string, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    buffer_add(text, "<FEFF");
    for (const gunichar2 *unit = units; *unit; unit++)
        buffer_printf(text, "%04X", *unit);
    buffer_add(text, ">");
}
