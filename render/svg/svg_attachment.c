#include "render/svg/svg_attachment.h"

#include <gio/gio.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The start of a GResource bundle with one file: a GVDB hash table of one bucket and one item. GLib
 * writes these only from its command line. All numbers are little-endian. */
typedef struct BundleHead {
    char signature[8];
    uint32_t version, options, table_start, table_end;
    uint32_t bloom_words, buckets, first_in_bucket;
    uint32_t hash, parent, key_start;
    uint16_t key_size;
    char type, unused;
    uint32_t value_start, value_end;
    char key[60];
    /* The value is a GVariant "v" that holds "(uuay)": these two, and the file with a NUL. */
    uint32_t file_size, flags;
} BundleHead;

static const char VALUE_TAIL[] = "\0\0(uuay)";

static GBytes *bundle_of(const char *path, GBytes *file) {
    size_t size = g_bytes_get_size(file), tail = sizeof VALUE_TAIL - 1;
    size_t whole = sizeof(BundleHead) + size + tail;
    BundleHead *head = g_malloc(whole);
    *head = (BundleHead){
        .signature = {'G', 'V', 'a', 'r', 'i', 'a', 'n', 't'},
        .table_start = GUINT32_TO_LE(offsetof(BundleHead, bloom_words)),
        .table_end = GUINT32_TO_LE(offsetof(BundleHead, key)),
        .buckets = GUINT32_TO_LE(1),
        .hash = GUINT32_TO_LE(g_str_hash(path)),
        .parent = UINT32_MAX,
        .key_start = GUINT32_TO_LE(offsetof(BundleHead, key)),
        .key_size = GUINT16_TO_LE(strlen(path)),
        .type = 'v',
        .value_start = GUINT32_TO_LE(offsetof(BundleHead, file_size)),
        .value_end = GUINT32_TO_LE(whole),
        .file_size = GUINT32_TO_LE(size),
    };
    g_strlcpy(head->key, path, sizeof head->key);
    memcpy(head + 1, g_bytes_get_data(file, NULL), size);
    memcpy((char *)(head + 1) + size, VALUE_TAIL, tail);
    return g_bytes_new_take(head, whole);
}

static void detach(void *resource) {
    g_resources_unregister(resource);
    g_resource_unref(resource);
}

GPtrArray *svg_attachments_new(void) {
    return g_ptr_array_new_with_free_func(detach);
}

const char *svg_attach(GPtrArray *attachments, Arena *arena, GBytes *file, const char *ending) {
    static atomic_ullong serials;
    const char *address = arena_printf(arena, SVG_ATTACHMENTS "%llu.%s", ++serials, ending);
    g_autoptr(GBytes) bundle = bundle_of(address + strlen("resource://"), file);
    GResource *resource = g_resource_new_from_data(bundle, NULL);
    g_resources_register(resource);
    g_ptr_array_add(attachments, resource);
    return address;
}

typedef struct AttachedMarkup {
    GBytes *markup;
    GPtrArray *attachments;
} AttachedMarkup;

static void release(void *data) {
    AttachedMarkup *attached = data;
    g_bytes_unref(attached->markup);
    g_ptr_array_unref(attached->attachments);
    g_free(attached);
}

GBytes *svg_attachments_give(GPtrArray *attachments, GBytes *markup) {
    AttachedMarkup *attached = g_new(AttachedMarkup, 1);
    *attached = (AttachedMarkup){markup, attachments};
    if (markup)
        return g_bytes_new_with_free_func(g_bytes_get_data(markup, NULL), g_bytes_get_size(markup),
                                          release, attached);
    release(attached);
    return NULL;
}
