/* Which faction sits where, over the games of a run. */
#include "core/cards/seating.h"
#include "core/sim/codes.h"
#include "core/sim/plan.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { MOST_FACTIONS = 6, MOST_SEATS = 4, SEATING_CODES = 6 * 6 * 6 * 6 };

static Variant *with_factions(Arena *arena, size_t count) {
    Deck *deck = ARENA_NEW(arena, Deck);
    for (size_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, deck->factions, (Faction){.name = arena_printf(arena, "side%zu", i)});
    return arena_copy(arena, &(Variant){.name = "Toy", .deck = deck}, sizeof(Variant));
}

static size_t code_of(Seating seating) {
    size_t code = 0;
    for (int seat = 0; seat < seating.seats; seat++)
        code = code * MOST_FACTIONS + seating.factions[seat];
    return code;
}

static void check_stretches(Arena *arena, size_t factions, int players) {
    const Variant *variant = with_factions(arena, factions);
    bool repeats = factions < (size_t)players;
    uint64_t count = 1;
    for (size_t seat = 0; seat < (size_t)players; seat++)
        count *= repeats ? factions : factions - seat;
    assert_int_equal(seating_count(variant, players), count);
    int *times = ARENA_ARRAY(arena, int, SEATING_CODES);
    unsigned *rotations = ARENA_ARRAY(arena, unsigned, SEATING_CODES);
    for (uint64_t number = 1; number <= count * (uint64_t)players; number++) {
        Seating seating = seating_of_game(variant, players, number);
        uint64_t seated = seating_factions(&seating, 0);
        assert_int_equal(seating.seats, players);
        assert_int_equal(seated >> factions, 0);
        assert_true(repeats || __builtin_popcountll(seated) == players);
        assert_int_equal(times[code_of(seating)]++, (number - 1) / count);
        rotations[code_of(seating)] |= 1u << bot_at_seat(true, players, number, 0);
    }
    for (size_t code = 0; code < SEATING_CODES; code++)
        assert_int_equal(rotations[code], times[code] ? (1u << players) - 1 : 0);
}

static void every_seating_meets_every_rotation_once(void **state) {
    (void)state;
    Arena *arena = arena_new();
    for (size_t factions = 1; factions <= MOST_FACTIONS; factions++)
        for (int players = 1; players <= MOST_SEATS; players++)
            check_stretches(arena, factions, players);
    arena_free(arena);
}

static void the_first_game_has_the_factions_in_order(void **state) {
    (void)state;
    Arena *arena = arena_new();
    const Variant *five = with_factions(arena, 5), *two = with_factions(arena, 2);
    Seating first = seating_of_game(five, 3, 1);
    assert_string_equal(seating_text(arena, five, &first), "side0,side1,side2");
    first = seating_of_game(two, 3, 1);
    assert_string_equal(seating_text(arena, two, &first), "side0,side1,side0");
    assert_int_equal(seating_of_game(with_factions(arena, 0), 3, 1).seats, 0);
    arena_free(arena);
}

/* No run is long enough for all of these seatings. */
static void the_largest_table_is_even_in_a_short_run(void **state) {
    (void)state;
    Arena *arena = arena_new();
    const Variant *variant = with_factions(arena, MAX_FACTIONS);
    const uint64_t starts[] = {1, MAX_GAMES - MAX_FACTIONS + 1};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        uint64_t had[MAX_PLAYERS] = {0};
        for (uint64_t number = starts[i]; number < starts[i] + MAX_FACTIONS; number++) {
            Seating seating = seating_of_game(variant, MAX_PLAYERS, number);
            assert_int_equal(__builtin_popcountll(seating_factions(&seating, 0)), MAX_PLAYERS);
            for (int seat = 0; seat < MAX_PLAYERS; seat++)
                had[seat] |= (uint64_t)1 << seating.factions[seat];
        }
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            assert_int_equal(had[seat], UINT64_MAX);
    }
    arena_free(arena);
}

static void a_stated_seating_is_that_of_every_game(void **state) {
    (void)state;
    Arena *arena = arena_new();
    Variant *variant = with_factions(arena, 3);
    assert_null(seating_parse(arena, variant, " side2 ,side2, side0", &variant->seating));
    assert_int_equal(seating_count(variant, 3), 1);
    for (uint64_t number = 1; number < 9; number++) {
        Seating seating = seating_of_game(variant, 3, number);
        assert_string_equal(seating_text(arena, variant, &seating), "side2,side2,side0");
    }
    arena_free(arena);
}

static void no_more_factions_are_read_than_there_can_be_seats(void **state) {
    (void)state;
    Arena *arena = arena_new();
    const Variant *variant = with_factions(arena, 1);
    Buffer names = {.arena = arena};
    Seating seating;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        buffer_add(&names, seat ? ",side0" : "side0");
    assert_null(seating_parse(arena, variant, buffer_text(&names), &seating));
    assert_int_equal(seating.seats, MAX_PLAYERS);
    buffer_add(&names, ",side0");
    assert_non_null(
        strstr(seating_parse(arena, variant, buffer_text(&names), &seating), "more than 10 seats"));
    arena_free(arena);
}

static void a_plan_needs_a_faction_for_each_seat(void **state) {
    (void)state;
    Arena *arena = arena_new();
    Diagnostics found = {.arena = arena};
    RunOptions options = {.bots = "random", .factions = "side0"};
    assert_false(plan_make(arena, with_factions(arena, 2), &options, 2, &found, &(Plan){0}));
    assert_ptr_equal(found.list.items[0]->code, &code_bad_factions);
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seating_meets_every_rotation_once),
        cmocka_unit_test(the_first_game_has_the_factions_in_order),
        cmocka_unit_test(the_largest_table_is_even_in_a_short_run),
        cmocka_unit_test(a_stated_seating_is_that_of_every_game),
        cmocka_unit_test(no_more_factions_are_read_than_there_can_be_seats),
        cmocka_unit_test(a_plan_needs_a_faction_for_each_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
