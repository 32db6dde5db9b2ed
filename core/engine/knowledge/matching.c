#include "core/engine/knowledge/matching.h"

#include <string.h>

typedef struct Holders {
    uint64_t taken[BITSET_MAX_WORDS];
    uint16_t of_serial[MAX_GAME_CARDS]; /* only for serials that are taken */
} Holders;

static void give(Matching *matching, Holders *holders, size_t which, size_t serial) {
    matching->serials[which] = (uint16_t)serial;
    holders->of_serial[serial] = (uint16_t)which;
    bitset_add(holders->taken, serial);
}

/* The lowest serial that the set allows and `barred` lacks, or NOT_FOUND. */
static size_t first_outside(const Matching *matching, size_t which, const uint64_t *barred) {
    const uint64_t *allowed = matching->allowed + which * matching->words;
    for (size_t i = 0; i < matching->words; i++)
        if (allowed[i] & ~barred[i])
            return i * 64 + (size_t)__builtin_ctzll(allowed[i] & ~barred[i]);
    return NOT_FOUND;
}

/* Searches breadth first for a chain of sets that can each pass their serial to the one before,
 * and whose last can take a free serial. */
static void augment(Matching *matching, Holders *holders, size_t start) {
    uint16_t queue[MAX_GAME_CARDS], asked_by[MAX_GAME_CARDS];
    uint64_t asked[BITSET_MAX_WORDS] = {0};
    size_t queued = 0;
    queue[queued++] = (uint16_t)start;
    asked_by[start] = UNMATCHED;
    for (size_t next = 0; next < queued; next++) {
        size_t which = queue[next], serial = first_outside(matching, which, holders->taken);
        if (serial != NOT_FOUND) {
            for (; which != UNMATCHED; which = asked_by[which]) {
                size_t passed = matching->serials[which];
                give(matching, holders, which, serial);
                serial = passed;
            }
            return;
        }
        while ((serial = first_outside(matching, which, asked)) != NOT_FOUND) {
            bitset_add(asked, serial);
            asked_by[holders->of_serial[serial]] = (uint16_t)which;
            queue[queued++] = holders->of_serial[serial];
        }
    }
}

void matching_complete(Matching *matching) {
    Holders holders = {0};
    for (size_t which = 0; which < matching->count; which++)
        if (matching->serials[which] != UNMATCHED)
            give(matching, &holders, which, matching->serials[which]);
    for (size_t which = 0; which < matching->count; which++)
        if (matching->serials[which] == UNMATCHED)
            augment(matching, &holders, which);
}

/* A set can take a serial if that serial's holder can take another, and so on until one takes
 * the serial that the set gave up. */
void matching_possible(const Matching *matching, size_t which, uint64_t *serials) {
    size_t words = matching->words;
    memset(serials, 0, words * sizeof *serials);
    bitset_add(serials, matching->serials[which]);
    for (bool grown = true; grown;) {
        grown = false;
        for (size_t other = 0; other < matching->count; other++) {
            if (!bitset_has(serials, matching->serials[other]) &&
                bitset_meets(matching->allowed + other * words, serials, words)) {
                bitset_add(serials, matching->serials[other]);
                grown = true;
            }
        }
    }
    bitset_intersect(serials, matching->allowed + which * words, words);
}
