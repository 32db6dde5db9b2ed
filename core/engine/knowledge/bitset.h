/* Sets of faces (or of tokens), one bit each, in as many words as the deck needs. */
#ifndef CORE_ENGINE_KNOWLEDGE_BITSET_H
#define CORE_ENGINE_KNOWLEDGE_BITSET_H

#include "core/bytecode/program.h"

enum { FACESET_MAX_WORDS = (MAX_GAME_CARDS + 63) / 64 };

static inline size_t faceset_words(const Program *program) {
    return (program->card_count + 63) / 64;
}

static inline bool faceset_has(const uint64_t *set, size_t face) {
    return set[face / 64] >> face % 64 & 1;
}

static inline void faceset_add(uint64_t *set, size_t face) {
    set[face / 64] |= UINT64_C(1) << face % 64;
}

static inline void faceset_remove(uint64_t *set, size_t face) {
    set[face / 64] &= ~(UINT64_C(1) << face % 64);
}

static inline void faceset_unite(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] |= other[i];
}

static inline void faceset_intersect(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] &= other[i];
}

static inline void faceset_subtract(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] &= ~other[i];
}

static inline bool faceset_meets(const uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (set[i] & other[i])
            return true;
    return false;
}

static inline bool faceset_within(const uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (set[i] & ~other[i])
            return false;
    return true;
}

/* The lowest member that is `from` or higher, or NOT_FOUND. */
static inline size_t faceset_next(const uint64_t *set, size_t words, size_t from) {
    uint64_t wanted = ~UINT64_C(0) << from % 64;
    for (size_t i = from / 64; i < words; i++, wanted = ~UINT64_C(0))
        if (set[i] & wanted)
            return i * 64 + (size_t)__builtin_ctzll(set[i] & wanted);
    return NOT_FOUND;
}

/* Writes the members in rising order, and gives how many. */
static inline size_t faceset_list(const uint64_t *set, size_t words, uint16_t *faces) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        for (uint64_t rest = set[i]; rest; rest &= rest - 1)
            faces[count++] = (uint16_t)(i * 64 + (size_t)__builtin_ctzll(rest));
    return count;
}

#endif
