#include "core/bytecode/bytecode.h"

#include <string.h>

Bytecode *bytecode_new(Arena *arena, Names *texts) {
    Bytecode *bytecode = ARENA_NEW(arena, Bytecode);
    bytecode->arena = arena;
    bytecode->texts = texts;
    bytecode_add_list(bytecode, KIND_PLAIN, NULL, 0);
    return bytecode;
}

ValueKind value_kind(const Type *type) {
    switch (type->kind) {
    case TYPE_TEXT:
        return KIND_TEXT;
    case TYPE_CARD:
        return KIND_CARD;
    case TYPE_LIST:
    case TYPE_TUPLE:
        return KIND_LIST;
    default:
        return KIND_PLAIN;
    }
}

int64_t bytecode_add_list(Bytecode *bytecode, ValueKind kind, const int64_t *items, size_t count) {
    size_t start = bytecode->constants.count;
    for (size_t i = 0; i < LIST_HEADER_WORDS + count; i++)
        VECTOR_PUSH(bytecode->arena, bytecode->constants,
                    i < LIST_HEADER_WORDS ? 0 : items[i - LIST_HEADER_WORDS]);
    List *list = (List *)(bytecode->constants.items + start);
    list->length = list->capacity = (uint32_t)count;
    list->kinds = kind;
    return -(int64_t)start;
}

int64_t bytecode_encode(Bytecode *bytecode, Datum datum, const Type *type) {
    if (datum.kind == DATUM_NONE)
        return VALUE_NONE;
    if (datum.kind == DATUM_TEXT)
        return (int64_t)names_add(bytecode->texts, datum.text);
    if (datum.kind == DATUM_BOOL || datum.kind == DATUM_NUMBER)
        return datum.number;
    if (type->kind == TYPE_SET) {
        int64_t set = 0;
        for (uint32_t i = 0; i < datum.count; i++) {
            size_t member = data_find(&type->domain->values, datum.items[i]);
            set |= member < MAX_SET_MEMBERS ? INT64_C(1) << member : 0;
        }
        return set;
    }
    const Type *element = type_element(type);
    int64_t *items = ARENA_ARRAY(bytecode->arena, int64_t, datum.count);
    for (uint32_t i = 0; i < datum.count; i++)
        items[i] = bytecode_encode(bytecode, datum.items[i], element);
    return bytecode_add_list(bytecode, value_kind(element), items, datum.count);
}
