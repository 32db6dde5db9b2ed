/* What a network is told: a list of features, each a number under a key. Keys are hashed into
 * buckets, and a vocabulary gives each bucket that training has met a row of weights. */
#ifndef CORE_BOTS_FEATURES_FEATURES_H
#define CORE_BOTS_FEATURES_FEATURES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The first half of the buckets is for positions, and the second for moves. */
enum { BUCKET_BITS = 18, FEATURE_BUCKETS = 1 << BUCKET_BITS, MAX_UNKNOWN_FEATURES = 4096 };

typedef struct Feature {
    uint32_t row;
    float value;
} Feature;

typedef struct FeatureList {
    const uint16_t *vocabulary; /* by bucket: its row, or 0 */
    Feature *next, *end;        /* what does not fit is left out */
    /* NULL, or room to note the buckets that have no row yet. */
    uint32_t *unknown;
    size_t unknown_count;
} FeatureList;

/* What a feature is about. Their numbers are part of a saved player's format. */
typedef enum FeatureTopic {
    TOPIC_QUESTION,
    TOPIC_SEAT,
    TOPIC_MOVES_MADE,
    TOPIC_RECENT_MOVE,
    TOPIC_LAST_MOVE,
    TOPIC_LEAD,
    TOPIC_SCORE,
    TOPIC_VARIABLE,
    TOPIC_DIFFERENCE,
    TOPIC_LENGTH,
    TOPIC_KIND,
    TOPIC_VALUE,
    TOPIC_SUM,
    TOPIC_EXACT_SUM,
    TOPIC_TOP,
    TOPIC_TOP_MATCH,
    TOPIC_MATCH_COUNT,
    TOPIC_SHAPE,
    TOPIC_MARKS,
    FIRST_MOVE_TOPIC = 64,
    TOPIC_ACTION = FIRST_MOVE_TOPIC,
    TOPIC_ANY_GAIN,
    TOPIC_GAIN,
    TOPIC_ENDING,
    TOPIC_NEXT,
    TOPIC_CHANGE,
    TOPIC_CARD,
    TOPIC_CARD_OWNED,
    TOPIC_CARD_VALUE,
    TOPIC_CARD_NUMBER,
    TOPIC_CARD_STATE,
    TOPIC_CARD_MATCH,
    TOPIC_SOURCE,
    TOPIC_NEIGHBOUR,
    TOPIC_ALIKE,
    TOPIC_RANK,
    TOPIC_RUN,
    TOPIC_AGAINST_TOP,
    TOPIC_AGAINST_BOTTOM,
    TOPIC_PAIR,
    TOPIC_PICK,
    TOPIC_PICK_SIZE,
    TOPIC_TARGET_VARIABLE,
    TOPIC_TARGET_CARDS,
    TOPIC_ZONE,
    TOPIC_CARD_CHANGE,
    TOPIC_SPLIT,
} FeatureTopic;

static inline uint32_t feature_bucket(FeatureTopic topic, uint64_t a, uint64_t b, uint64_t c) {
    uint64_t key = (uint64_t)topic * 0x9e3779b97f4a7c15u + a * 0xbf58476d1ce4e5b9u +
                   b * 0x94d049bb133111ebu + c * 0xd6e8feb86659fd93u;
    return (uint32_t)(key >> (65 - BUCKET_BITS)) |
           (topic >= FIRST_MOVE_TOPIC ? FEATURE_BUCKETS / 2 : 0);
}

static inline void feature_add(FeatureList *list, FeatureTopic topic, uint64_t a, uint64_t b,
                               uint64_t c, float value) {
    uint32_t bucket = feature_bucket(topic, a, b, c), row = list->vocabulary[bucket];
    if (row && list->next < list->end)
        *list->next++ = (Feature){row, value};
    else if (!row && list->unknown && list->unknown_count < MAX_UNKNOWN_FEATURES)
        list->unknown[list->unknown_count++] = bucket;
}

/* A whole number of any size: which it is, or for a large one nearly so, and where it lies between
 * two powers of two, so that what is learnt of one number carries over to its neighbours. */
void feature_add_number(FeatureList *list, FeatureTopic topic, uint64_t a, uint64_t b,
                        int64_t number);

/* Grows ever more slowly, as the logarithm of 1 + |x| does, and keeps the sign. */
static inline float compress(float x) {
    /* A float's bits, read as a whole number, are a piecewise straight logarithm of it. */
    float size = 1 + (x < 0 ? -x : x);
    int32_t bits;
    memcpy(&bits, &size, sizeof bits);
    size = (float)(bits - 0x3f800000) / (1 << 23);
    return x < 0 ? -size : size;
}

static inline int64_t clamp_number(int64_t number, int64_t most) {
    return number > most ? most : number < -most ? -most : number;
}

#endif
