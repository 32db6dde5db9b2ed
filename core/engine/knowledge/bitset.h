/* Sets of serials, identities or slots, one bit each, in as many words as the game needs. */
#ifndef CORE_ENGINE_KNOWLEDGE_BITSET_H
#define CORE_ENGINE_KNOWLEDGE_BITSET_H

#include "core/bytecode/program.h"

enum { BITSET_MAX_WORDS = (MAX_GAME_CARDS + 63) / 64 };

static inline size_t bitset_words(const Program *program) {
    size_t most =
        program->card_count > program->slot_count ? program->card_count : program->slot_count;
    return (most + 63) / 64;
}

static inline bool bitset_has(const uint64_t *set, size_t member) {
    return set[member / 64] >> member % 64 & 1;
}

static inline void bitset_add(uint64_t *set, size_t member) {
    set[member / 64] |= UINT64_C(1) << member % 64;
}

static inline void bitset_remove(uint64_t *set, size_t member) {
    set[member / 64] &= ~(UINT64_C(1) << member % 64);
}

static inline void bitset_unite(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] |= other[i];
}

static inline void bitset_intersect(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] &= other[i];
}

static inline void bitset_subtract(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        set[i] &= ~other[i];
}

/* Removes all that lies below `first`, or from `end` on. */
static inline void bitset_keep_range(uint64_t *set, size_t words, size_t first, size_t end) {
    for (size_t i = 0; i < words; i++)
        if (i < first / 64 || i * 64 >= end)
            set[i] = 0;
    set[first / 64] &= ~UINT64_C(0) << first % 64;
    if (end % 64)
        set[end / 64] &= ~(~UINT64_C(0) << end % 64);
}

static inline bool bitset_meets(const uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (set[i] & other[i])
            return true;
    return false;
}

static inline bool bitset_equal(const uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (set[i] != other[i])
            return false;
    return true;
}

static inline bool bitset_within(const uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t i = 0; i < words; i++)
        if (set[i] & ~other[i])
            return false;
    return true;
}

static inline size_t bitset_count(const uint64_t *set, size_t words) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)__builtin_popcountll(set[i]);
    return count;
}

/* The lowest member that is `from` or higher, or NOT_FOUND. */
static inline size_t bitset_next(const uint64_t *set, size_t words, size_t from) {
    uint64_t wanted = ~UINT64_C(0) << from % 64;
    for (size_t i = from / 64; i < words; i++, wanted = ~UINT64_C(0))
        if (set[i] & wanted)
            return i * 64 + (size_t)__builtin_ctzll(set[i] & wanted);
    return NOT_FOUND;
}

/* Writes the members in rising order, and gives how many. */
static inline size_t bitset_list(const uint64_t *set, size_t words, uint16_t *members) {
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        for (uint64_t rest = set[i]; rest; rest &= rest - 1)
            members[count++] = (uint16_t)(i * 64 + (size_t)__builtin_ctzll(rest));
    return count;
}

#endif
