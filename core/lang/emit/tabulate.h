/* Constant folding over the deck. A formula that depends only on one card's identity, such as
 * `points(card) > 0`, is worked out for every identity while compiling, and then read like a field.
 */
#ifndef CORE_LANG_EMIT_TABULATE_H
#define CORE_LANG_EMIT_TABULATE_H

#include "core/lang/emit/emitter.h"

typedef struct Tabulated {
    int64_t *values; /* by identity; NULL if the formula depends on more, or may fail */
    Register card;
} Tabulated;

/* With `condition`, the values are 0 or 1. */
Tabulated tabulate(Emitter *emitter, const Node *node, bool condition);

/* Makes the values a constant table, and gives where it starts. */
int32_t emit_identity_table(Emitter *emitter, const int64_t *values, TypeKind kind);

/* Reads the node's value from a table, if it can have one and that saves work. */
bool emit_tabulated(Emitter *emitter, const Node *node, bool condition, Register *value);

#endif
