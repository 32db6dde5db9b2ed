/* Finds the rules that can only call themselves. Which routines can end is a least fixed point: at
 * first none that is on a circle can. Where it is in doubt, code is taken to end. */
#include "core/lang/types/typer.h"

/* The ways out of a node. */
enum { RUNS_ON = 1, LEAVES = 2 };

typedef struct Walk {
    const Node *blocker; /* the first call that cannot end */
} Walk;

static unsigned ways_out(Walk *walk, const Node *node);

static unsigned in_a_row(Walk *walk, const Node *const *nodes, size_t count) {
    unsigned leaves = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned ways = ways_out(walk, nodes[i]);
        leaves |= ways & LEAVES;
        if (!(ways & RUNS_ON))
            return leaves;
    }
    return leaves | RUNS_ON;
}

static unsigned all_of(Walk *walk, Nodes nodes, size_t most) {
    return in_a_row(walk, (const Node *const *)nodes.items,
                    nodes.count < most ? nodes.count : most);
}

static unsigned out_of_call(Walk *walk, const Node *call) {
    if (node_calls(call, BUILTIN_ASK))
        return call->third && call->third->callee->kind == ROUTINE_CHOICE
                   ? ways_out(walk, call->third)
                   : RUNS_ON;
    if (call->meaning == MEANS_BUILTIN)
        return call->builtin < BUILTIN_VALUES ? RUNS_ON : all_of(walk, call->arguments, 1);
    if (call->meaning != MEANS_ROUTINE)
        return ways_out(walk, call->left);
    if (!all_of(walk, call->arguments, SIZE_MAX))
        return 0;
    if (!call->routine || !call->routine->recursion || call->routine->can_end)
        return RUNS_ON;
    walk->blocker = walk->blocker ? walk->blocker : call;
    return 0;
}

static unsigned ways_out(Walk *walk, const Node *node) {
    switch (node ? node->kind : NODE_NONE) {
    case NODE_CALL:
        return out_of_call(walk, node);
    case NODE_BLOCK:
    case NODE_LIST:
    case NODE_TUPLE:
        return all_of(walk, node->items, SIZE_MAX);
    case NODE_COMPARE:
        return all_of(walk, node->items, 2);
    case NODE_BINARY:
    case NODE_INDEX:
        return in_a_row(walk, (const Node *const[]){node->left, node->right}, 2);
    case NODE_IF:
    case NODE_EITHER:
        if (!ways_out(walk, node->left))
            return 0;
        return ways_out(walk, node->right) | ways_out(walk, node->third);
    case NODE_AND:
    case NODE_OR:
    case NODE_NOT:
    case NODE_MEMBER:
    case NODE_ASSERT:
        return ways_out(walk, node->left);
    case NODE_ASSIGN:
    case NODE_ACTION:
        return ways_out(walk, node->right);
    case NODE_WHILE:
        return ways_out(walk, node->left) ? RUNS_ON | (ways_out(walk, node->right) & LEAVES) : 0;
    case NODE_FOR:
        return ways_out(walk, node->right) ? RUNS_ON | (ways_out(walk, node->third) & LEAVES) : 0;
    case NODE_RETURN:
        return ways_out(walk, node->left) ? LEAVES : 0;
    default:
        return RUNS_ON;
    }
}

/* The call that keeps it from ending, or NULL. */
static const Node *blocker_of(Typer *typer, const Routine *routine) {
    Walk walk = {0};
    typer->work += routine->size;
    if (!routine->body || routine->effects & EFFECT_STOPS || typer->work > MAX_TYPING_WORK)
        return NULL;
    if (routine->callee.kind != ROUTINE_CHOICE && routine->callee.kind != ROUTINE_TOGETHER)
        return ways_out(&walk, routine->body) ? NULL : walk.blocker;
    VECTOR_EACH (action, routine->body->items)
        if (ways_out(&walk, *action))
            return NULL;
    return walk.blocker;
}

static bool is_endless(const Typer *typer, const Routine *routine) {
    return routine->pass == typer->pass && routine->recursion && !routine->can_end;
}

/* Follows the calls that cannot end until they come round, unless to a circle already reported. */
static void report_circle(Typer *typer, const Routine *start, Names *followed) {
    VECTOR(const Node *) calls = {0};
    size_t earlier = followed->texts.count, first;
    for (const Routine *routine = start;; routine = calls.items[calls.count - 1]->routine) {
        first = names_add(followed, arena_printf(typer->arena, "%zu", routine->vertex));
        if (first < earlier + calls.count)
            break;
        const Node *call = blocker_of(typer, routine);
        if (!call)
            return;
        VECTOR_PUSH(typer->arena, calls, call);
    }
    if (first < earlier)
        return;
    const Node *closing = calls.items[calls.count - 1];
    const char *name = closing->callee->name, *last = name;
    Buffer path = {.arena = typer->arena};
    buffer_add(&path, name);
    for (size_t i = first - earlier; i < calls.count; last = calls.items[i++]->callee->name)
        if (calls.items[i]->callee->name != last || i + 1 == calls.count)
            buffer_printf(&path, " → %s", calls.items[i]->callee->name);
    diag_help(typer_fail(typer, &code_recursion, closing->span,
                         "`%s` leads back to itself, whatever happens: %s", name,
                         buffer_text(&path)),
              "end the circle with an `if`, or use a `while` loop; to call the rule that this one "
              "replaces, write `inherited()`");
}

void typer_check_endless(Typer *typer) {
    for (bool found = typer->has_circles; found;) {
        found = false;
        for (size_t i = typer->routines.count; i-- > 0;) {
            Routine *routine = typer->routines.items[i];
            if (is_endless(typer, routine) && !blocker_of(typer, routine))
                found = routine->can_end = true;
        }
    }
    Names followed = {.arena = typer->arena};
    VECTOR_EACH (routine, typer->routines)
        if (typer->has_circles && is_endless(typer, *routine))
            report_circle(typer, *routine, &followed);
}
