/* The search tree below the root, kept as a hash table. A node is an information set: the moves
 * that led to it, and what the player to act sees there. So every player in the tree decides by
 * their own cards, and by nobody else's. */
#ifndef CORE_BOTS_SEARCH_TREE_H
#define CORE_BOTS_SEARCH_TREE_H

#include "core/bots/policy/decision.h"

typedef struct Tree Tree;

/* What is known of a node, or of one move from it. */
typedef struct NodeStats {
    uint64_t key;
    uint32_t generation, visits;
    double total; /* of the values that followed, for the node's actor */
} NodeStats;

Tree *tree_new(Arena *arena);

/* Empties it, for a search of so many iterations. */
void tree_clear(Tree *tree, uint32_t iterations);

/* Mixes a move into the hash of a path. */
uint64_t tree_path(uint64_t path, Move move);

/* The node for what the actor sees, and the figures of a move from it. Either is added if it is
 * new, and NULL if the tree is full. */
NodeStats *tree_node(Tree *tree, uint64_t path, const Observation *position);
NodeStats *tree_edge(Tree *tree, const NodeStats *node, size_t move);

/* The move that most deserves another visit, where values differ by about `spread`. */
size_t tree_select(Tree *tree, const NodeStats *node, size_t move_count, double spread,
                   Random *random);

#endif
