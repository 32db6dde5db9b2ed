/* Generators over one zone, whose commonest forms the machine runs in a single instruction: going
 * to the next card that passes a test, and adding up a value of each such card. */
#include "core/lang/emit/tabulate.h"

/* A thousand of these add up without overflow. */
#define LARGEST_TERM (INT64_C(1) << 40)

/* A card passes if its value in `table` is `wanted` or, without that, 1. */
typedef struct Test {
    int64_t *table;
    Node *wanted;
    TypeKind kind; /* of the table's values */
} Test;

static int64_t *table_over(Emitter *emitter, const Node *node, const Variable *card,
                           bool condition) {
    Tabulated table = tabulate(emitter, node, condition);
    return table.card == card->home ? table.values : NULL;
}

static Test analyse(Emitter *emitter, Node *condition, bool sense, Variable *card) {
    Test test = {table_over(emitter, condition, card, true), NULL, TYPE_BOOL};
    for (size_t identity = 0; test.table && !sense && identity < emitter->program->card_count;
         identity++)
        test.table[identity] ^= 1;
    if (test.table || condition->kind != NODE_COMPARE || condition->items.count != 2 ||
        condition->items.items[1]->relation != (sense ? OPERATOR_EQUAL : OPERATOR_UNEQUAL))
        return test;
    for (size_t side = 0; side < 2 && !test.table; side++) {
        Node *own = condition->items.items[side], *other = condition->items.items[!side];
        if (own->type->kind <= TYPE_TEXT && !node_reads(other, card))
            test = (Test){table_over(emitter, own, card, false), other, own->type->kind};
    }
    return test;
}

/* The clause's card, with a register of its own, if the clause is one that can be scanned. */
static Variable *scanned_card(Emitter *emitter, const Node *clause, unsigned effects) {
    if (!emitter->optimise || effects & (EFFECT_CHANGES | EFFECT_ASSIGNS | EFFECT_MIXES) ||
        clause->right->type->kind != TYPE_ZONE || clause->left->kind != NODE_NAME)
        return NULL;
    clause->left->variable->home = emit_temporary(emitter, KIND_CARD);
    return clause->left->variable;
}

/* What is wanted is worked out once, and as it would have been: only if there is a card. */
static Register emit_wanted(Emitter *emitter, const Test *test, ZoneRef zone, Target empty) {
    if (!test->wanted)
        return emit_constant(emitter, 1);
    if (!(node_is_literal(test->wanted) || test->wanted->kind == NODE_NAME) ||
        test->wanted->maybe_unassigned)
        EMIT(emitter, IF_LENGTH_EQUAL, .a = zone.base, .b = emit_constant(emitter, 0),
             .k = zone.offset, .to = empty);
    return emit_value(emitter, test->wanted);
}

bool emit_scan(Emitter *emitter, Loop *loop, const Node *clause, Node *condition, bool sense,
               unsigned effects) {
    Variable *card = scanned_card(emitter, clause, effects);
    Test test = card ? analyse(emitter, condition, sense, card) : (Test){0};
    if (!test.table)
        return false;
    ZoneRef zone = emit_zone(emitter, clause->right);
    Instruction step = {.op = OP_NEXT_MATCH,
                        .c = zone.base,
                        .k = zone.offset,
                        .table = emit_identity_table(emitter, test.table, test.kind)};
    step.d = emit_wanted(emitter, &test, zone, emit_loop_next(loop));
    card->home =
        emit_loop_level(emitter, loop, step, KIND_CARD, KIND_PLAIN, emit_constant(emitter, 0));
    return true;
}

/* Each card's term, which is 0 for one that fails a test known in advance. */
static int64_t *terms_of(Emitter *emitter, const Node *term, const Variable *card,
                         const Test *test) {
    size_t count = emitter->program->card_count;
    int64_t *terms =
        term ? table_over(emitter, term, card, false) : ARENA_ARRAY(emitter->arena, int64_t, count);
    for (size_t identity = 0; terms && identity < count; identity++) {
        if (test->table && !test->wanted && !test->table[identity])
            terms[identity] = 0;
        else if (!term)
            terms[identity] = 1;
        else if (terms[identity] < -LARGEST_TERM || terms[identity] > LARGEST_TERM)
            return NULL;
    }
    return terms;
}

bool emit_scan_sum(Emitter *emitter, const Node *generator, bool counting, Register *sum) {
    if (generator->kind != NODE_GENERATOR || generator->items.count != 1 ||
        (counting && generator->left->kind != NODE_NAME) || generator->left->maybe_unassigned)
        return false;
    const Node *clause = generator->items.items[0];
    Variable *card =
        clause->items.count < 2 ? scanned_card(emitter, clause, generator->effects) : NULL;
    Test test = card && clause->items.count ? analyse(emitter, clause->items.items[0], true, card)
                                            : (Test){0};
    int64_t *terms = card && (test.table || !clause->items.count)
                         ? terms_of(emitter, counting ? NULL : generator->left, card, &test)
                         : NULL;
    if (!terms || (counting && !test.table))
        return false;
    ZoneRef zone = emit_zone(emitter, clause->right);
    Instruction scan = {.op = OP_SUM_CARDS,
                        .b = zone.base,
                        .k = zone.offset,
                        .table = emit_identity_table(emitter, terms, TYPE_NUMBER)};
    if (test.wanted) {
        /* The tests' table follows the terms'. With no cards, what is wanted does not matter. */
        emit_identity_table(emitter, test.table, test.kind);
        Target empty = emit_target(emitter);
        scan.op = OP_SUM_MATCHES;
        scan.d = emit_wanted(emitter, &test, zone, empty);
        emit_bind(emitter, empty);
    }
    *sum = emit_result(emitter, KIND_PLAIN, scan);
    return true;
}
