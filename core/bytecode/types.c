#include "core/bytecode/types.h"

const Type *type_plain(TypeKind kind) {
    static const Type PLAIN[] = {{.kind = TYPE_UNKNOWN}, {.kind = TYPE_NONE, .maybe_none = true},
                                 {.kind = TYPE_VOID},    {.kind = TYPE_BOOL},
                                 {.kind = TYPE_NUMBER},  {.kind = TYPE_TEXT},
                                 {.kind = TYPE_CARD},    {.kind = TYPE_PLAYER},
                                 {.kind = TYPE_ZONE}};
    return &PLAIN[kind];
}

static const Type *keep(Arena *arena, Type type) {
    return arena_copy(arena, &type, sizeof type);
}

const Type *type_in_domain(Arena *arena, TypeKind kind, const Domain *domain) {
    return keep(arena, (Type){.kind = kind, .domain = domain});
}

const Type *type_list(Arena *arena, const Type *element) {
    return keep(arena, (Type){.kind = TYPE_LIST, .element = element, .depth = element->depth + 1});
}

const Type *type_tuple(Arena *arena, const Type *const *members, size_t count) {
    Type tuple = {.kind = TYPE_TUPLE, .member_count = count, .depth = 1};
    tuple.members = arena_copy(arena, members, count * sizeof *members);
    for (size_t i = 0; i < count; i++)
        if (members[i]->depth >= tuple.depth)
            tuple.depth = members[i]->depth + 1;
    return keep(arena, tuple);
}

const Type *type_or_none(Arena *arena, const Type *type) {
    if (type->kind == TYPE_UNKNOWN)
        return type_plain(TYPE_NONE);
    Type wider = *type;
    wider.maybe_none = true;
    return type->maybe_none ? type : keep(arena, wider);
}

const Type *type_without_none(Arena *arena, const Type *type) {
    if (type->kind == TYPE_NONE)
        return type_plain(TYPE_UNKNOWN);
    Type narrower = *type;
    narrower.maybe_none = false;
    return type->maybe_none ? keep(arena, narrower) : type;
}

const Type *type_without_literal(Arena *arena, const Type *type) {
    Type wider = *type;
    wider.literal = NULL;
    wider.literal_at = (Span){0};
    if (type->element)
        wider.element = type_without_literal(arena, type->element);
    return type->literal || wider.element != type->element ? keep(arena, wider) : type;
}

const Type *type_of_datum(Arena *arena, Datum datum, const Domain *domain) {
    static const TypeKind KINDS[] = {[DATUM_NONE] = TYPE_NONE,
                                     [DATUM_BOOL] = TYPE_BOOL,
                                     [DATUM_NUMBER] = TYPE_NUMBER,
                                     [DATUM_TEXT] = TYPE_TEXT};
    if (datum.kind == DATUM_NONE)
        return type_plain(TYPE_NONE);
    if (datum.kind != DATUM_SET && datum.kind != DATUM_LIST)
        return domain ? type_in_domain(arena, KINDS[datum.kind], domain)
                      : type_plain(KINDS[datum.kind]);
    const Type *element = type_plain(TYPE_UNKNOWN);
    for (uint32_t i = 0; i < datum.count && element; i++) {
        const Type *item = type_of_datum(arena, datum.items[i], domain);
        element = item ? type_join(arena, element, item) : NULL;
    }
    return element ? type_list(arena, element) : NULL;
}

bool type_is_blank(const Type *type) {
    return type->kind == TYPE_UNKNOWN || type->kind == TYPE_NONE;
}

const Type *type_element(const Type *type) {
    if (type_is_blank(type))
        return type_plain(TYPE_UNKNOWN);
    if (type->kind == TYPE_ZONE)
        return type_plain(TYPE_CARD);
    return type->kind == TYPE_ROW ? type_plain(TYPE_ZONE) : type->element;
}

bool type_same_members(const Type *a, const Type *b) {
    const Data *ours = &a->domain->values, *theirs = &b->domain->values;
    for (size_t i = 0; i < ours->count && i < theirs->count; i++)
        if (!datum_equal(ours->items[i], theirs->items[i]))
            return false;
    return ours->count == theirs->count;
}

static const Type *join(Arena *arena, const Type *a, const Type *b, bool outermost);

static const Type *join_tuples(Arena *arena, const Type *a, const Type *b) {
    if (a->member_count != b->member_count)
        return NULL;
    const Type **members = ARENA_ARRAY(arena, const Type *, a->member_count);
    for (size_t i = 0; i < a->member_count; i++) {
        members[i] = join(arena, a->members[i], b->members[i], false);
        if (!members[i])
            return NULL;
    }
    return type_tuple(arena, members, a->member_count);
}

static const Type *join_present(Arena *arena, const Type *a, const Type *b, bool outermost) {
    if (a->kind == b->kind) {
        if (a->kind == TYPE_TUPLE)
            return join_tuples(arena, a, b);
        if (a->kind <= TYPE_ZONE)
            return a->domain == b->domain && a->domain ? type_in_domain(arena, a->kind, a->domain)
                                                       : type_plain(a->kind);
        if (a->kind == TYPE_SET ? type_same_members(a, b) : a->kind == TYPE_ROW && a->row == b->row)
            return a;
    }
    /* A zone or a set turns into a list where it is stored, but nothing is converted further in. */
    if (!type_element(a) || !type_element(b) ||
        (!outermost && (a->kind != TYPE_LIST || b->kind != TYPE_LIST)))
        return NULL;
    const Type *element = join(arena, type_element(a), type_element(b), false);
    return element ? type_list(arena, element) : NULL;
}

static const Type *join(Arena *arena, const Type *a, const Type *b, bool outermost) {
    if (b->kind == TYPE_UNKNOWN || type_same(a, b))
        return a;
    if (a->kind == TYPE_UNKNOWN)
        return b;
    const Type *joined = a->kind == TYPE_NONE   ? b
                         : b->kind == TYPE_NONE ? a
                                                : join_present(arena, a, b, outermost);
    return joined && (a->maybe_none || b->maybe_none) ? type_or_none(arena, joined) : joined;
}

const Type *type_join(Arena *arena, const Type *a, const Type *b) {
    return join(arena, a, b, true);
}

bool type_same(const Type *a, const Type *b) {
    if (a == b)
        return true;
    if (a->kind != b->kind || a->maybe_none != b->maybe_none || a->domain != b->domain ||
        a->row != b->row || a->member_count != b->member_count ||
        !span_equal(a->literal_at, b->literal_at))
        return false;
    for (size_t i = 0; i < a->member_count; i++)
        if (!type_same(a->members[i], b->members[i]))
            return false;
    return !a->element || type_same(a->element, b->element);
}

bool type_is_ordered(const Type *type) {
    for (size_t i = 0; i < type->member_count; i++)
        if (!type_is_ordered(type->members[i]))
            return false;
    if (type->kind == TYPE_LIST)
        return type_is_ordered(type->element);
    return type->kind <= TYPE_TEXT || type->kind == TYPE_PLAYER || type->kind == TYPE_TUPLE;
}

const char *type_describe(Arena *arena, const Type *type) {
    static const char *const WORDS[][2] = {
        {"a value", "values"},   {"none", "nones"},
        {"nothing", "nothing"},  {"true or false", "bools"},
        {"a number", "numbers"}, {"a text", "texts"},
        {"a card", "cards"},     {"a player", "players"},
        {"a zone", "zones"},     {"a row of zones", "rows of zones"},
        {"a set", "sets"},       {"a list", "lists"},
        {"a tuple", "tuples"}};
    if (type->kind == TYPE_LIST && !type_is_blank(type->element))
        return arena_printf(arena, "a list of %s", WORDS[type->element->kind][1]);
    if (type->kind == TYPE_SET)
        return arena_printf(arena, "a set of %s", type->domain->name);
    if (type->kind == TYPE_TUPLE)
        return arena_printf(arena, "a tuple of %zu", type->member_count);
    return WORDS[type->kind][0];
}
