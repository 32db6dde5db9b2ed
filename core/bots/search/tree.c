#include "core/bots/search/tree.h"

#include "core/engine/knowledge/knowledge.h"

#include <math.h>
#include <string.h>

enum { MAX_TALLIES = 1 << 21, TALLIES_AN_ITERATION = 8 };

static const double EXPLORATION = 0.7;

struct Tree {
    Tally *tallies;
    size_t size, used; /* only as much of the table is used as a search needs */
    uint32_t generation;
};

Tree *tree_new(Arena *arena) {
    Tree *tree = ARENA_NEW(arena, Tree);
    tree->tallies = ARENA_ARRAY(arena, Tally, MAX_TALLIES);
    return tree;
}

void tree_clear(Tree *tree, uint32_t iterations) {
    if (++tree->generation == 0) {
        memset(tree->tallies, 0, MAX_TALLIES * sizeof *tree->tallies);
        tree->generation = 1;
    }
    tree->used = 0;
    tree->size = 64;
    while (tree->size < MAX_TALLIES && tree->size < (size_t)iterations * TALLIES_AN_ITERATION)
        tree->size *= 2;
}

/* Where the key is, or the free place where it belongs. */
static Tally *place_of(Tree *tree, uint64_t key) {
    for (size_t i = key;; i++) {
        Tally *tally = &tree->tallies[i & (tree->size - 1)];
        if (tally->generation != tree->generation || tally->key == key)
            return tally;
    }
}

static Tally *find_or_add(Tree *tree, uint64_t key) {
    Tally *tally = place_of(tree, key);
    if (tally->generation != tree->generation) {
        if (4 * tree->used >= 3 * tree->size)
            return NULL;
        tree->used++;
        *tally = (Tally){.key = key, .generation = tree->generation};
    }
    return tally;
}

uint64_t tree_path(uint64_t path, Move move) {
    path = hash_step(path, move.branch);
    for (size_t i = 0; i < move.size; i++)
        path = hash_step(path, (uint64_t)move.words[i]);
    return path;
}

Tally *tree_node(Tree *tree, uint64_t path, const Game *game) {
    const Program *program = game->program;
    uint64_t key = hash_step(hash_step(path, game->question), (uint64_t)game->actor);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        size_t count = game_lengths(game)[zone];
        key = hash_step(key, count);
        if (!count || !zone_shows_faces(&program->zones.items[zone], game->actor))
            continue;
        for (size_t i = program->zones.items[zone].spec->stack ? count - 1 : 0; i < count; i++)
            key = hash_step(key, game_faces(game)[game_cards(game, zone)[i]]);
    }
    return find_or_add(tree, key);
}

Tally *tree_edge(Tree *tree, const Tally *node, size_t move) {
    return find_or_add(tree, hash_step(node->key, move));
}

/* An upper confidence bound, with a fourth root for the usual logarithm: `sqrt` alone is exact on
 * every machine. */
size_t tree_select(Tree *tree, const Tally *node, size_t move_count, double spread,
                   Random *random) {
    double reach = EXPLORATION * spread * sqrt(sqrt(node->visits));
    Best best = {0};
    for (size_t move = 0; move < move_count; move++) {
        const Tally *edge = place_of(tree, hash_step(node->key, move));
        bool tried = edge->generation == tree->generation && edge->visits;
        best_offer(&best, random, move,
                   tried ? edge->total / edge->visits + reach / sqrt(edge->visits) : INFINITY);
    }
    return best.index;
}
