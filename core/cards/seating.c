#include "core/cards/seating.h"

#include "core/base/suggest.h"

#include <string.h>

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
    uint64_t slips = game / count * common_divisor(count, (uint64_t)players) / (uint64_t)players;
    return seating_at(factions, players, (game % count + slips % count) % count, count);
}

uint64_t seating_factions(const Seating *fixed, size_t faction_count) {
    uint64_t factions = 0;
    for (size_t i = 0; i < (fixed->seats ? (size_t)fixed->seats : faction_count); i++)
        factions |= (uint64_t)1 << (fixed->seats ? fixed->factions[i] : i);
    return factions;
}

bool seating_is_mixed(const Seating *seating) {
    return __builtin_popcountll(seating_factions(seating, 0)) > 1;
}

static const char *unknown_faction(Arena *arena, const Deck *deck, const char *name) {
    Suggestion nearest = {.typed = name};
    Buffer known = {.arena = arena};
    VECTOR_EACH (faction, deck->factions) {
        suggestion_offer(&nearest, faction->name);
        buffer_printf(&known, "%s%s", known.length ? ", " : "", faction->name);
    }
    if (!*name)
        return arena_printf(arena, "a name is missing; the factions are %s", buffer_text(&known));
    if (nearest.best)
        return arena_printf(arena, "there is no faction `%s`; did you mean `%s`?", name,
                            nearest.best);
    return arena_printf(arena, "there is no faction `%s`; the factions are %s", name,
                        buffer_text(&known));
}

const char *seating_parse(Arena *arena, const Variant *variant, const char *text,
                          Seating *seating) {
    const Deck *deck = variant->deck;
    *seating = (Seating){0};
    if (!deck->factions.count)
        return arena_printf(arena, "%s has no `factions`; leave the flag out", variant->name);
    do {
        text += strspn(text, " ");
        size_t length = strcspn(text, ","), end = length;
        while (end && text[end - 1] == ' ')
            end--;
        const char *name = arena_strndup(arena, text, end);
        const Faction *faction = deck_find_faction(deck, name);
        if (!faction)
            return unknown_faction(arena, deck, name);
        if (seating->seats == MAX_PLAYERS)
            return arena_printf(arena, "no game has more than %d seats; name one faction for each",
                                MAX_PLAYERS);
        seating->factions[seating->seats++] = (uint8_t)(faction - deck->factions.items);
        text += length;
    } while (*text++);
    return NULL;
}

const char *seating_text(Arena *arena, const Variant *variant, const Seating *seating) {
    Buffer text = {.arena = arena};
    for (int seat = 0; seat < seating->seats; seat++)
        buffer_printf(&text, "%s%s", seat ? "," : "",
                      variant->deck->factions.items[seating->factions[seat]].name);
    return buffer_text(&text);
}
