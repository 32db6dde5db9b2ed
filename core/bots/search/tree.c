#include "core/bots/search/tree.h"

#include <math.h>
#include <string.h>

enum { MAX_NODES = 1 << 21, NODES_AN_ITERATION = 8 };

static const double EXPLORATION = 0.7;

struct Tree {
    Arena *arena;
    NodeStats *nodes;
    size_t capacity;
    size_t size, used; /* only as much of the table is used as a search needs */
    uint32_t generation;
};

Tree *tree_new(Arena *arena) {
    Tree *tree = ARENA_NEW(arena, Tree);
    tree->arena = arena;
    return tree;
}

void tree_clear(Tree *tree, uint32_t iterations) {

    tree->used = 0;
    tree->size = 64;
    while (tree->size < MAX_NODES && tree->size < (size_t)iterations * NODES_AN_ITERATION)
        tree->size *= 2;
    ARENA_RESERVE(tree->arena, tree->nodes, tree->capacity, tree->size);
    if (++tree->generation == 0) {
        memset(tree->nodes, 0, tree->capacity * sizeof *tree->nodes);
        tree->generation = 1;
    }
}

/* Where the key is, or the free place where it belongs. */
static NodeStats *place_of(Tree *tree, uint64_t key) {
    for (size_t i = (size_t)key;; i++) {
        NodeStats *stats = &tree->nodes[i & (tree->size - 1)];
        if (stats->generation != tree->generation || stats->key == key)
            return stats;
    }
}

static NodeStats *find_or_add(Tree *tree, uint64_t key) {
    NodeStats *stats = place_of(tree, key);
    if (stats->generation != tree->generation) {
        if (4 * tree->used >= 3 * tree->size)
            return NULL;
        tree->used++;
        *stats = (NodeStats){.key = key, .generation = tree->generation};
    }
    return stats;
}

uint64_t tree_path(uint64_t path, Move move) {
    path = hash_step(path, move.branch);
    for (size_t i = 0; i < move.size; i++)
        path = hash_step(path, (uint64_t)move.words[i]);
    return path;
}

NodeStats *tree_node(Tree *tree, uint64_t path, const Observation *position) {
    return find_or_add(tree, hash_step(path, position->key));
}

NodeStats *tree_edge(Tree *tree, const NodeStats *node, size_t move) {
    return find_or_add(tree, hash_step(node->key, move));
}

/* An upper confidence bound, with a fourth root for the usual logarithm: `sqrt` alone is exact on
 * every machine. */
size_t tree_select(Tree *tree, const NodeStats *node, size_t move_count, double spread,
                   Random *random) {
    double reach = EXPLORATION * spread * sqrt(sqrt(node->visits));
    Best best = {0};
    for (size_t move = 0; move < move_count; move++) {
        const NodeStats *edge = place_of(tree, hash_step(node->key, move));
        bool tried = edge->generation == tree->generation && edge->visits;
        best_offer(&best, random, move,
                   tried ? edge->total / edge->visits + reach / sqrt(edge->visits) : INFINITY);
    }
    return best.index;
}
