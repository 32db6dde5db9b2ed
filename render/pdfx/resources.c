#include "render/pdfx/resources.h"

static qpdf_oh dictionary_of(qpdf_data file, qpdf_oh holder) {
    if (qpdf_oh_is_stream(file, holder))
        return qpdf_oh_get_dict(file, holder);
    return qpdf_oh_is_dictionary(file, holder) ? holder : qpdf_oh_new_dictionary(file);
}

Texts entry_keys(qpdf_data file, Arena *arena, qpdf_oh holder) {
    Texts keys = {0};
    qpdf_oh_begin_dict_key_iter(file, dictionary_of(file, holder));
    while (qpdf_oh_dict_more_keys(file))
        VECTOR_PUSH(arena, keys, arena_strdup(arena, qpdf_oh_dict_next_key(file)));
    return keys;
}

qpdf_oh entry_of(qpdf_data file, qpdf_oh holder, const char *key) {
    return qpdf_oh_get_key(file, dictionary_of(file, holder), key);
}

bool entry_exists(qpdf_data file, qpdf_oh holder, const char *key) {
    return qpdf_oh_has_key(file, dictionary_of(file, holder), key);
}

bool entry_is_name(qpdf_data file, qpdf_oh holder, const char *key, const char *name) {
    return qpdf_oh_is_name_and_equals(file, entry_of(file, holder, key), name);
}

double entry_number(qpdf_data file, qpdf_oh holder, const char *key, double otherwise) {
    qpdf_oh_get_value_as_number(file, entry_of(file, holder, key), &otherwise);
    return otherwise;
}

static bool is_absent_or(qpdf_data file, qpdf_oh holder, const char *key, const char *name) {
    return !entry_exists(file, holder, key) || entry_is_name(file, holder, key, name);
}

static bool state_is_opaque(qpdf_data file, Arena *arena, qpdf_oh state) {
    (void)arena;
    return entry_number(file, state, "/ca", 1) == 1 && entry_number(file, state, "/CA", 1) == 1 &&
           is_absent_or(file, state, "/SMask", "/None") &&
           is_absent_or(file, state, "/BM", "/Normal");
}

static bool shading_is_opaque(qpdf_data file, Arena *arena, qpdf_oh shading) {
    enum { LINEAR = 2, RADIAL = 3 };
    (void)arena;
    double kind = entry_number(file, shading, "/ShadingType", 0);
    return (kind == LINEAR || kind == RADIAL) &&
           entry_is_name(file, shading, "/ColorSpace", "/DeviceRGB");
}

static bool pattern_is_opaque(qpdf_data file, Arena *arena, qpdf_oh pattern) {
    return qpdf_oh_is_stream(file, pattern)
               ? resources_are_opaque(file, arena, pattern)
               : shading_is_opaque(file, arena, entry_of(file, pattern, "/Shading"));
}

static bool object_is_opaque(qpdf_data file, Arena *arena, qpdf_oh object) {
    if (entry_is_name(file, object, "/Subtype", "/Form"))
        return resources_are_opaque(file, arena, object);
    double bits = entry_number(file, object, "/BitsPerComponent", 0);
    return !entry_exists(file, object, "/SMask") && !entry_exists(file, object, "/Decode") &&
           (entry_is_name(file, object, "/ColorSpace", "/DeviceGray")
                ? bits == 8 || bits == 1
                : bits == 8 && entry_is_name(file, object, "/ColorSpace", "/DeviceRGB"));
}

bool resources_are_opaque(qpdf_data file, Arena *arena, qpdf_oh drawing) {
    static const struct {
        const char *key;
        bool (*is_opaque)(qpdf_data file, Arena *arena, qpdf_oh resource);
    } kinds[] = {{"/ExtGState", state_is_opaque},
                 {"/Shading", shading_is_opaque},
                 {"/Pattern", pattern_is_opaque},
                 {"/XObject", object_is_opaque}};
    qpdf_oh resources = entry_of(file, drawing, "/Resources");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        qpdf_oh named = entry_of(file, resources, kinds[i].key);
        Texts names = entry_keys(file, arena, named);
        VECTOR_EACH (name, names)
            if (!kinds[i].is_opaque(file, arena, entry_of(file, named, *name)))
                return false;
    }
    return true;
}
