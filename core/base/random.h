/* Streams of random numbers (SplitMix64). A stream depends only on the run's seed, the game's
 * number and its purpose, which keeps results the same on any number of threads or machines. */
#ifndef CORE_BASE_RANDOM_H
#define CORE_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

/* The bot in seat `s` has the stream STREAM_BOTS + s. */
enum { STREAM_CARDS, STREAM_BOTS };

Random random_stream(uint64_t seed, uint64_t game, uint64_t stream);

static inline uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15u;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
    return mixed ^ mixed >> 31;
}

/* From 0 to `count` - 1, each exactly as likely: the few draws that would favour some are redone.
 */
static inline uint64_t random_below(Random *random, uint64_t count) {
    for (;;) {
        unsigned __int128 wide = (unsigned __int128)random_next(random) * count;
        if ((uint64_t)wide >= count || (uint64_t)wide >= -count % count)
            return (uint64_t)(wide >> 64);
    }
}

static inline size_t random_index(Random *random, size_t count) {
    return (size_t)random_below(random, count);
}

/* Puts the items in any order, each as likely. */
void random_shuffle(Random *random, uint16_t *items, size_t count);

#endif
