/* The call graph has a vertex for each piece of code, and one for running what `later` has queued.
 * Its strongly connected components, found as Tarjan does, are the circles of calls. */
#include "core/lang/types/typer.h"

enum { DEFERRING }; /* the vertex */

typedef struct Vertex {
    VECTOR(size_t) successors;
    size_t next;       /* of its successors, to be visited */
    size_t order, low; /* 0 until it is visited */
    size_t component;  /* the order of its root; 0 while it is on the stack */
    bool circles;
    Recursion recursion;
} Vertex;

typedef struct CallGraph {
    Arena *arena;
    Vertex *vertices;
    size_t count, visited;
    VECTOR(size_t) path, stack;
} CallGraph;

static size_t number_vertices(Typer *typer) {
    Names codes = {.arena = typer->arena};
    names_add(&codes, "later");
    VECTOR_EACH (each, typer->routines) {
        Routine *routine = *each;
        const Callee *callee = &routine->callee;
        const void *code = callee->kind == ROUTINE_LATER ? (const void *)routine
                           : callee->definition          ? (const void *)callee->definition
                           : callee->action              ? (const void *)callee->action
                                                         : (const void *)callee->choice;
        routine->vertex =
            names_add(&codes, arena_printf(typer->arena, "%p %d", code, callee->alone));
    }
    return codes.texts.count;
}

static void add_edge(CallGraph *graph, size_t from, size_t to) {
    VECTOR_PUSH(graph->arena, graph->vertices[from].successors, to);
}

static void add_edges(CallGraph *graph, const Routine *routine) {
    VECTOR_EACH (call, routine->calls)
        add_edge(graph, routine->vertex, call->to->vertex);
    if (routine->runs_deferred)
        add_edge(graph, routine->vertex, DEFERRING);
    if (routine->callee.kind == ROUTINE_LATER)
        add_edge(graph, DEFERRING, routine->vertex);
    graph->vertices[routine->vertex].recursion.asks |= (routine->effects & EFFECT_QUESTION) != 0;
}

static void enter(CallGraph *graph, size_t index) {
    graph->vertices[index].order = graph->vertices[index].low = ++graph->visited;
    VECTOR_PUSH(graph->arena, graph->path, index);
    VECTOR_PUSH(graph->arena, graph->stack, index);
}

static void close_component(CallGraph *graph, Vertex *root) {
    for (Vertex *member = NULL; member != root;) {
        member = &graph->vertices[graph->stack.items[--graph->stack.count]];
        member->component = root->order;
        if (member != root)
            member->circles = root->circles = true;
    }
}

static void find_components(CallGraph *graph, size_t start) {
    enter(graph, start);
    while (graph->path.count) {
        Vertex *vertex = &graph->vertices[graph->path.items[graph->path.count - 1]];
        if (vertex->next == vertex->successors.count) {
            graph->path.count--;
            if (vertex->low == vertex->order)
                close_component(graph, vertex);
            continue;
        }
        size_t index = vertex->successors.items[vertex->next];
        const Vertex *successor = &graph->vertices[index];
        if (!successor->order) {
            enter(graph, index);
            continue;
        }
        if (!successor->component && successor->low < vertex->low)
            vertex->low = successor->low;
        vertex->circles |= successor == vertex;
        vertex->next++;
    }
}

/* The parts of the score have one set of registers, which no frame saves. */
static void refuse_score_circles(Typer *typer, const CallGraph *graph, const Routine *routine) {
    VECTOR_EACH (call, routine->calls)
        if (call->to->callee.kind == ROUTINE_SCORE &&
            graph->vertices[call->to->vertex].component ==
                graph->vertices[routine->vertex].component)
            diag_help(typer_fail(typer, &code_recursion, call->span,
                                 "the score's part `%s` leads back to itself",
                                 call->to->callee.name),
                      "put what they share in a rule, and have both call that");
}

static Recursion *recursion_at(const CallGraph *graph, size_t vertex) {
    return graph->vertices[vertex].circles ? &graph->vertices[vertex].recursion : NULL;
}

void typer_find_recursion(Typer *typer) {
    if (!typer->has_circles && !typer->symbols->defers)
        return;
    CallGraph graph = {.arena = typer->arena, .count = number_vertices(typer)};
    graph.vertices = ARENA_ARRAY(typer->arena, Vertex, graph.count);
    graph.vertices[DEFERRING].recursion.asks = true;
    VECTOR_EACH (routine, typer->routines)
        if ((*routine)->pass == typer->pass)
            add_edges(&graph, *routine);
    for (size_t i = 0; i < graph.count; i++)
        if (!graph.vertices[i].order)
            find_components(&graph, i);
    typer->roots->deferring = recursion_at(&graph, DEFERRING);
    VECTOR_EACH (routine, typer->routines) {
        if ((*routine)->pass != typer->pass)
            continue;
        (*routine)->recursion = recursion_at(&graph, (*routine)->vertex);
        refuse_score_circles(typer, &graph, *routine);
    }
}
