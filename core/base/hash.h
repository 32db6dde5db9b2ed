/* Hashes of numbers and texts, the same on every machine. They guard against accidents only. */
#ifndef CORE_BASE_HASH_H
#define CORE_BASE_HASH_H

#include "core/base/random.h"

/* Mixes one more value into a hash so that every bit bears on every other (SplitMix64's step): for
 * keys that are taken to be unique. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    return random_next(&(Random){hash ^ value});
}

/* Quicker, but short runs of small values may collide: for caches that can bear that. */
static inline uint64_t hash_step(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15u + 1;
    return hash ^ hash >> 29;
}

/* FNV-1a. Shards and records keep such hashes, so it must never change. */
static inline uint64_t hash_fnv1a(const char *text) {
    uint64_t hash = 0xcbf29ce484222325u;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
    return hash;
}

#endif
