#include "core/bots/search/tree.h"

#include "core/engine/knowledge/knowledge.h"

#include <math.h>
#include <string.h>

enum { MAX_NODES = 1 << 21, NODES_AN_ITERATION = 8 };

static const double EXPLORATION = 0.7;

struct Tree {
    NodeStats *nodes;
    size_t size, used; /* only as much of the table is used as a search needs */
    uint32_t generation;
};

Tree *tree_new(Arena *arena) {
    Tree *tree = ARENA_NEW(arena, Tree);
    tree->nodes = ARENA_ARRAY(arena, NodeStats, MAX_NODES);
    return tree;
}

void tree_clear(Tree *tree, uint32_t iterations) {
    if (++tree->generation == 0) {
        memset(tree->nodes, 0, MAX_NODES * sizeof *tree->nodes);
        tree->generation = 1;
    }
    tree->used = 0;
    tree->size = 64;
    while (tree->size < MAX_NODES && tree->size < (size_t)iterations * NODES_AN_ITERATION)
        tree->size *= 2;
}

/* Where the key is, or the free place where it belongs. */
static NodeStats *place_of(Tree *tree, uint64_t key) {
    for (size_t i = key;; i++) {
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

NodeStats *tree_node(Tree *tree, uint64_t path, const Game *game) {
    const Program *program = game->program;
    uint64_t key = hash_step(hash_step(path, game->question), (uint64_t)game->actor);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        size_t count = game_lengths(game)[zone];
        key = hash_step(key, count);
        if (!count || !zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = program->zones.items[zone].spec->stack ? count - 1 : 0; i < count; i++)
            key = hash_step(key, game_identities(game)[game_cards(game, zone)[i]]);
    }
    return find_or_add(tree, key);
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
