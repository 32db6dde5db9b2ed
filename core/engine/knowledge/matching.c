#include "core/engine/knowledge/matching.h"

#include <string.h>

typedef struct Holders {
    uint64_t taken[FACESET_MAX_WORDS];
    uint16_t of_face[MAX_GAME_CARDS]; /* only for faces that are taken */
} Holders;

static void give(Matching *matching, Holders *holders, size_t which, size_t face) {
    matching->faces[which] = (uint16_t)face;
    holders->of_face[face] = (uint16_t)which;
    faceset_add(holders->taken, face);
}

/* The lowest face that the set allows and `barred` lacks, or NOT_FOUND. */
static size_t first_outside(const Matching *matching, size_t which, const uint64_t *barred) {
    const uint64_t *allowed = matching->allowed + which * matching->words;
    for (size_t i = 0; i < matching->words; i++)
        if (allowed[i] & ~barred[i])
            return i * 64 + (size_t)__builtin_ctzll(allowed[i] & ~barred[i]);
    return NOT_FOUND;
}

/* Searches breadth first for a chain of sets that can each pass their face to the one before, and
 * whose last can take a free face. */
static void augment(Matching *matching, Holders *holders, size_t start) {
    uint16_t queue[MAX_GAME_CARDS], asked_by[MAX_GAME_CARDS];
    uint64_t asked[FACESET_MAX_WORDS] = {0};
    size_t queued = 0;
    queue[queued++] = (uint16_t)start;
    asked_by[start] = UNMATCHED;
    for (size_t next = 0; next < queued; next++) {
        size_t which = queue[next], face = first_outside(matching, which, holders->taken);
        if (face != NOT_FOUND) {
            for (; which != UNMATCHED; which = asked_by[which]) {
                size_t passed = matching->faces[which];
                give(matching, holders, which, face);
                face = passed;
            }
            return;
        }
        while ((face = first_outside(matching, which, asked)) != NOT_FOUND) {
            faceset_add(asked, face);
            asked_by[holders->of_face[face]] = (uint16_t)which;
            queue[queued++] = holders->of_face[face];
        }
    }
}

void matching_complete(Matching *matching) {
    Holders holders = {0};
    for (size_t which = 0; which < matching->count; which++)
        if (matching->faces[which] != UNMATCHED)
            give(matching, &holders, which, matching->faces[which]);
    for (size_t which = 0; which < matching->count; which++)
        if (matching->faces[which] == UNMATCHED)
            augment(matching, &holders, which);
}

/* A set can take a face if that face's holder can take another, and so on until one takes the face
 * that the set gave up. */
void matching_possible(const Matching *matching, size_t which, uint64_t *faces) {
    size_t words = matching->words;
    memset(faces, 0, words * sizeof *faces);
    faceset_add(faces, matching->faces[which]);
    for (bool grown = true; grown;) {
        grown = false;
        for (size_t other = 0; other < matching->count; other++) {
            if (!faceset_has(faces, matching->faces[other]) &&
                faceset_meets(matching->allowed + other * words, faces, words)) {
                faceset_add(faces, matching->faces[other]);
                grown = true;
            }
        }
    }
    faceset_intersect(faces, matching->allowed + which * words, words);
}
