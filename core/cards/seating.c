#include "core/cards/seating.h"

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/* a * b % modulus, for a modulus of less than 2^63. */
static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    uint64_t product = 0;
    for (; b; b >>= 1, a = a * 2 % modulus)
        product = b & 1 ? (product + a) % modulus : product;
    return product;
}

/* How many factions are left for this seat to have. */
static uint64_t choices_for(uint64_t factions, int players, int seat) {
    return factions < (uint64_t)players ? factions : factions - (uint64_t)seat;
}

uint64_t seating_count(const Variant *variant, int players) {
    uint64_t factions = variant->deck->factions.count, count = 1;
    for (int seat = 0; factions && !variant->seating.seats && seat < players; seat++)
        count *= choices_for(factions, players, seat);
    return count;
}

/* A permutation of 0..count-1 that keeps 0 and sends neighbours far apart, so that a run with fewer
 * games than seatings is even too. */
static uint64_t scatter(uint64_t index, uint64_t count) {
    uint64_t stride = count / 13 * 8 + 1;
    while (common_divisor(stride, count) != 1)
        stride++;
    return multiply_modulo(index, stride, count);
}

/* The index is a number with a digit for each seat. The first seat's turns the whole table, so that
 * each round of as many games as factions gives every faction every seat. */
static Seating seating_at(uint64_t factions, int players, uint64_t index, uint64_t count) {
    Seating seating = {.seats = players, .factions = {(uint8_t)(index % factions)}};
    uint64_t digits = scatter(index / factions, count / factions), taken = 1;
    for (int seat = 1; seat < players; seat++) {
        uint64_t choices = choices_for(factions, players, seat), digit = digits % choices;
        uint64_t offset = (uint64_t)seat + digit;
        digits /= choices;
        if (factions >= (uint64_t)players) {
            for (offset = 0; taken >> offset & 1 || digit-- > 0;)
                offset++;
            taken |= (uint64_t)1 << offset;
        }
        seating.factions[seat] = (uint8_t)((seating.factions[0] + offset) % factions);
    }
    return seating;
}

Seating seating_of_game(const Variant *variant, int players, uint64_t number) {
    uint64_t factions = variant->deck->factions.count;
    if (!factions || variant->seating.seats)
        return variant->seating;
    uint64_t count = seating_count(variant, players), game = number ? number - 1 : 0;
    /* Seatings and rotations fall into step again after their least common multiple. */
    uint64_t slips = game / count / ((uint64_t)players / common_divisor(count, (uint64_t)players));
    return seating_at(factions, players, (game % count + slips % count) % count, count);
}
