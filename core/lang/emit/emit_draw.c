/* Drawing a random move without listing them all. Each action is a box of candidates: the product
 * of its picks' lengths, taking for a pick that depends on earlier ones the longest it can be. A
 * point of one box is drawn evenly and kept if it is a real move, so every move is exactly as
 * likely. After as many misses as there are points, the moves are listed after all. */
#include "core/lang/emit/emitter.h"

/* Beyond this the moves are listed, so that `sim` meets the same limits as `check`. */
enum { MAX_POINTS = 100000 };

typedef struct DrawAxis {
    bool dependent;
    Sequence sequence; /* unless dependent */
    Register bound;
} DrawAxis;

static bool can_draw(Nodes actions) {
    VECTOR_EACH (action, actions)
        VECTOR_EACH (clause, (*action)->items)
            if ((*clause)->left->kind != NODE_NAME || emit_is_lazy((*clause)->right))
                return false;
    return actions.count > 0;
}

/* The picks that pick `index` depends on, directly or through others. */
static Nodes needed_by(Emitter *emitter, Nodes clauses, size_t index) {
    bool *needed = ARENA_ARRAY(emitter->arena, bool, index + 1);
    needed[index] = true;
    for (size_t later = index; later > 0; later--)
        for (size_t i = 0; needed[later] && i < later; i++)
            needed[i] |= node_reads(clauses.items[later]->right, clauses.items[i]->left->variable);
    Nodes found = {0};
    for (size_t i = 0; i < index; i++)
        if (needed[i])
            VECTOR_PUSH(emitter->arena, found, clauses.items[i]);
    return found;
}

static DrawAxis emit_axis(Emitter *emitter, Nodes clauses, size_t index) {
    Nodes needed = needed_by(emitter, clauses, index);
    DrawAxis axis = {.dependent = needed.count > 0};
    if (!axis.dependent) {
        axis.sequence = emit_sequence(emitter, clauses.items[index]->right, 0);
        axis.bound = emit_length(emitter, &axis.sequence);
        return axis;
    }
    axis.bound = emit_duplicate(emitter, KIND_PLAIN, emit_constant(emitter, 0));
    size_t mark = emitter->held.count;
    Loop loop = emit_loop_start(emitter);
    emit_clauses(emitter, &loop, needed, 0);
    Sequence sequence = emit_sequence(emitter, clauses.items[index]->right, 0);
    EMIT(emitter, MAX, .a = axis.bound, .b = axis.bound, .c = emit_length(emitter, &sequence));
    emit_loop_close(emitter, &loop);
    emit_release(emitter, mark);
    return axis;
}

/* Gives the number of points in this box and those before it. As when moves are listed, a pick is
 * not looked at if an earlier one is empty. */
static Register emit_box(Emitter *emitter, Nodes clauses, DrawAxis *axes, Register before) {
    Register points = emit_constant(emitter, 1), zero = emit_constant(emitter, 0);
    if (clauses.count < 2) {
        if (clauses.count)
            axes[0] = emit_axis(emitter, clauses, 0);
        bool huge = clauses.count && axes[0].sequence.kind <= SEQUENCE_STEPPED;
        points = huge            ? emit_arithmetic(emitter, OP_WEIGH, points, axes[0].bound)
                 : clauses.count ? axes[0].bound
                                 : points;
        return emit_arithmetic(emitter, OP_ADD, before, points);
    }
    Register total = emit_duplicate(emitter, KIND_PLAIN, before);
    Target empty = emit_target(emitter);
    for (size_t i = 0; i < clauses.count; i++) {
        if (i)
            emit_compare(emitter, OP_IF_EQUAL, axes[i - 1].bound, zero, empty);
        axes[i] = emit_axis(emitter, clauses, i);
        points = i ? emit_arithmetic(emitter, OP_WEIGH, points, axes[i].bound) : axes[i].bound;
    }
    EMIT(emitter, ADD, .a = total, .b = total, .c = points);
    emit_bind(emitter, empty);
    return total;
}

static void emit_point(Emitter *emitter, const Node *action, const DrawAxis *axes,
                       const Branch *branch, Target miss) {
    for (size_t i = 0; i < action->items.count; i++) {
        const Node *clause = action->items.items[i];
        size_t mark = emitter->held.count;
        Register index = EMIT_RESULT(emitter, KIND_PLAIN, DRAW, .b = axes[i].bound);
        Sequence sequence =
            axes[i].dependent ? emit_sequence(emitter, clause->right, 0) : axes[i].sequence;
        if (axes[i].dependent)
            emit_compare(emitter, OP_IF_AT_LEAST, index, emit_length(emitter, &sequence), miss);
        clause->left->variable->home = branch->picks.items[i].picked;
        emit_store(emitter, clause->left->variable->home, emit_item(emitter, &sequence, index),
                   mark);
    }
    if (action->left)
        emit_jump_if(emitter, action->left, false, miss);
    emit_jump(emitter, branch->take_at);
}

/* One action whose every point is a move needs no weighing and no second try. */
static bool emit_sure_draw(Emitter *emitter, const Node *action, const Branch *branch) {
    Nodes clauses = action->items;
    bool sure = !action->left && clauses.count <= 2;
    for (size_t i = 0; sure && i < clauses.count; i++)
        sure = !needed_by(emitter, clauses, i).count &&
               (clauses.items[i]->right->type->kind == TYPE_ZONE ||
                node_calls(clauses.items[i]->right, BUILTIN_VALUES));
    if (!sure)
        return false;
    DrawAxis axes[2];
    Target empty = emit_target(emitter);
    for (size_t i = 0; i < clauses.count; i++) {
        axes[i] = emit_axis(emitter, clauses, i);
        emit_compare(emitter, OP_IF_EQUAL, axes[i].bound, emit_constant(emitter, 0), empty);
    }
    emit_point(emitter, action, axes, branch, empty);
    emit_bind(emitter, empty);
    return true;
}

void emit_draw(Emitter *emitter, Nodes actions, size_t first_branch) {
    if (!can_draw(actions) ||
        (actions.count == 1 &&
         emit_sure_draw(emitter, actions.items[0], &emitter->out->branches.items[first_branch])))
        return;
    size_t mark = emitter->held.count;
    DrawAxis **axes = ARENA_ARRAY(emitter->arena, DrawAxis *, actions.count);
    Register *ends = ARENA_ARRAY(emitter->arena, Register, actions.count);
    Register zero = emit_constant(emitter, 0), total = zero;
    for (size_t i = 0; i < actions.count; i++) {
        axes[i] = ARENA_ARRAY(emitter->arena, DrawAxis, actions.items[i]->items.count);
        total = ends[i] = emit_box(emitter, actions.items[i]->items, axes[i], total);
    }
    Target miss = emit_target(emitter), give_up = emit_target(emitter);
    emit_compare(emitter, OP_IF_EQUAL, total, zero, give_up);
    emit_compare(emitter, OP_IF_GREATER, total, emit_constant(emitter, MAX_POINTS), give_up);
    Register tries = emit_duplicate(emitter, KIND_PLAIN, zero),
             ignored = emit_temporary(emitter, KIND_PLAIN);
    Target again = emit_landing(emitter, false);
    Register point = actions.count > 1 ? EMIT_RESULT(emitter, KIND_PLAIN, DRAW, .b = total) : zero;
    for (size_t i = 0; i < actions.count; i++) {
        Target later = emit_target(emitter);
        if (i + 1 < actions.count)
            emit_compare(emitter, OP_IF_AT_LEAST, point, ends[i], later);
        emit_point(emitter, actions.items[i], axes[i],
                   &emitter->out->branches.items[first_branch + i], miss);
        emit_bind(emitter, later);
    }
    emit_bind(emitter, miss);
    EMIT(emitter, NEXT_NUMBER, .a = ignored, .b = tries, .c = total, .to = again);
    emit_bind(emitter, give_up);
    emit_release(emitter, mark);
}
