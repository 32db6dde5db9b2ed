/* The deck as the rules read it. An attribute is a field, or a formula over one card, that play
 * depends on; names, art, and what only texts and strategies read are none. Cards that agree in
 * every attribute are of one kind, and a learner cannot tell them apart. */
#ifndef CORE_BOTS_FEATURES_CARD_KINDS_H
#define CORE_BOTS_FEATURES_CARD_KINDS_H

#include "core/bytecode/bytecode.h"

enum { MAX_ATTRIBUTES = 7, MAX_ATTRIBUTE_VALUES = 32, MAX_SEQUENCES = 2, MAX_SUITS = 8 };

typedef struct Attribute {
    TypeKind kind;
    size_t value_count;
    int64_t values[MAX_ATTRIBUTE_VALUES]; /* as registers hold them; numbers rise */
    float scale;                          /* brings a number to between -1 and 1 */
    size_t first; /* where its values start, counting through those of all attributes */
} Attribute;

/* A number that orders the cards within each value of another attribute, as ranks do in suits. */
typedef struct RankOrder {
    size_t rank, suit;
} RankOrder;

typedef struct CardKinds {
    size_t count;
    bool distinct; /* kinds have few copies, so what matters is how a card stands to others */
    uint16_t *of;  /* by identity */
    uint8_t (*values)[MAX_ATTRIBUTES];    /* by kind: the index of each attribute's value */
    Attribute attributes[MAX_ATTRIBUTES]; /* those that say most, where there are more */
    size_t attribute_count, value_count;
    RankOrder sequences[MAX_SEQUENCES];
    size_t sequence_count;
} CardKinds;

typedef VECTOR(CardTable) CardTables;

/* The tables that the rules of play can reach. */
CardTables card_tables_in_play(Arena *arena, const Program *program);

static inline const int64_t *card_table_values(const Program *program, CardTable table) {
    return program->bytecode->constants.items + table.at;
}

/* Cards that differ in none of these tables are of one kind, unless the rules name them. */
CardKinds card_kinds_of(Arena *arena, const Program *program, const CardTables *tables);

/* Which attribute has a value of this type, and at which index. False for none. */
bool card_kinds_find(const CardKinds *kinds, const Type *type, int64_t value, size_t *attribute,
                     size_t *index);

#endif
