/* The types of the rules language. They only ever widen while inference runs: from TYPE_UNKNOWN,
 * which also stands in after an error so that nothing echoes, to what all assignments need. */
#ifndef CORE_BYTECODE_TYPES_H
#define CORE_BYTECODE_TYPES_H

#include "core/cards/variant.h"

typedef enum TypeKind {
    TYPE_UNKNOWN,
    TYPE_NONE,
    TYPE_VOID, /* what a rule without `return` gives */
    TYPE_BOOL,
    TYPE_NUMBER,
    TYPE_TEXT,
    TYPE_CARD,
    TYPE_PLAYER,
    TYPE_ZONE,
    TYPE_ROW, /* of zones, from `copies` */
    TYPE_SET,
    TYPE_LIST,
    TYPE_TUPLE,
} TypeKind;

/* The values that a field, an option, a card's id or an action's name can have. */
typedef struct Domain {
    const char *name; /* as in "not a value of `colour`" */
    Data values;
    const Field *field; /* or NULL */
    bool checked;       /* a literal outside `values` is a mistake */
} Domain;

/* The zones that one entry of `zones` makes: by seat, then by copy. */
typedef struct ZoneGroup {
    const ZoneSpec *spec;
    size_t first, copies;
    const Domain *keys; /* when the copies are named by a field */
    bool used;
} ZoneGroup;

typedef struct Type {
    TypeKind kind;
    bool maybe_none;
    const Domain *domain;       /* of a number, a text or a set's members */
    const struct Node *literal; /* the number, text or list as written that the value is from */
    Span literal_at; /* which tells it from others: a rule's tree is made again for each kind of
                        call */
    const struct Type *element; /* of a list or a set */
    const struct Type *const *members;
    size_t member_count;
    const ZoneGroup *row;
    unsigned depth; /* lists within lists */
} Type;

/* The plain type of a kind that has no parts. */
const Type *type_plain(TypeKind kind) __attribute__((returns_nonnull));

const Type *type_in_domain(Arena *arena, TypeKind kind, const Domain *domain);
const Type *type_list(Arena *arena, const Type *element);
const Type *type_tuple(Arena *arena, const Type *const *members, size_t count);
const Type *type_or_none(Arena *arena, const Type *type);
const Type *type_without_none(Arena *arena, const Type *type);
const Type *type_without_literal(Arena *arena, const Type *type);
const Type *type_of_datum(Arena *arena, Datum datum, const Domain *domain);

/* Nothing is known of it but none, so any use is let through, to fail if it is ever reached. */
bool type_is_blank(const Type *type);

/* What it holds, if it serves as a list; else NULL. */
const Type *type_element(const Type *type);

/* The narrowest type that holds both, or NULL. */
const Type *type_join(Arena *arena, const Type *a, const Type *b);

bool type_same(const Type *a, const Type *b);

/* Whether two sets have the same members in the same order. */
bool type_same_members(const Type *a, const Type *b);

bool type_is_ordered(const Type *type);

/* For messages: "a list of cards". */
const char *type_describe(Arena *arena, const Type *type);

#endif
