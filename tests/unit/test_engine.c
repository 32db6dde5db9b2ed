/* Chance is even, and copies of a game are independent. */
#include "core/engine/outcome.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char DECK[] = "cards: [{id: \"{rank}\", each: {rank: 1..4}}]\n";

/* Pearson's statistic stays below this, for an even draw, in all but one run in a million. */
static void assert_even(const unsigned *counts, size_t kinds, unsigned draws) {
    double expected = (double)draws / (double)kinds, statistic = 0, freedom = (double)kinds - 1;
    for (size_t i = 0; i < kinds; i++)
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    assert_true(statistic <
                freedom * pow(1 - 2 / (9 * freedom) + 4.75 * sqrt(2 / (9 * freedom)), 3));
}

static void every_order_is_as_likely(void **state) {
    (void)state;
    enum { DRAWS = 48000, ORDERS = 24 };
    Fixture fixture = fixture_from_text(
        DECK, "players: 1\nzones: {pile: {see: none}}\nrules: {play: shuffle(pile)}\n", 1);
    unsigned counts[ORDERS] = {0};
    for (uint64_t number = 0; number < DRAWS; number++) {
        game_start(fixture.game, 1, number);
        assert_int_equal(game_run(fixture.runner, fixture.game), GAME_OVER);
        const Slot *cards = game_cards(fixture.game, 0);
        const CardId *identities = game_identities(fixture.game);
        size_t order = 0;
        for (size_t i = 0; i < 4; i++) {
            order *= 4 - i;
            for (size_t later = i + 1; later < 4; later++)
                order += identities[cards[later]] < identities[cards[i]];
        }
        counts[order]++;
    }
    assert_even(counts, ORDERS, DRAWS);
    arena_free(fixture.arena);
}

static void assert_draws_evenly(const char *actions, size_t move_count) {
    enum { DRAWS = 60000 };
    Arena *arena = arena_new();
    Fixture fixture =
        fixture_from_text(DECK,
                          arena_printf(arena,
                                       "players: 1\nzones: {pile: {see: all}}\nrules: "
                                       "{play: ask(turn)}\nchoices:\n  turn:\n%s",
                                       actions),
                          1);
    fixture_start(&fixture, 1);
    assert_true(game_list_moves(fixture.runner, fixture.game, fixture.moves));
    assert_int_equal(fixture.moves->count, move_count);
    unsigned *counts = ARENA_ARRAY(arena, unsigned, move_count);
    Random random = random_stream(1, 1, STREAM_BOTS);
    for (unsigned draw = 0; draw < DRAWS; draw++) {
        Move move;
        assert_true(game_draw_move(fixture.runner, fixture.game, &random, &move));
        size_t index = 0;
        while (!move_equal(fixture.moves->items[index], move))
            assert_true(++index < move_count);
        counts[index]++;
    }
    assert_even(counts, move_count, DRAWS);
    arena_free(fixture.arena);
    arena_free(arena);
}

static void random_moves_are_even_when_picks_depend_on_picks(void **state) {
    (void)state;
    assert_draws_evenly("    pass: {}\n"
                        "    stairs: {pick: 'c in pile, i in range(c.rank), j in range(i)'}\n"
                        "    odd: {pick: c in pile, when: c.rank % 2 == 1}\n"
                        "    never: {pick: 'c in pile[9:], i in range(1 // 0)'}\n",
                        1 + 10 + 2);
}

static void random_moves_are_even_when_most_candidates_miss(void **state) {
    (void)state;
    assert_draws_evenly("    rare: {pick: n in range(40), when: n > 37}\n", 2);
}

static void random_moves_are_even_when_they_must_be_listed(void **state) {
    (void)state;
    assert_draws_evenly("    pass: {}\n    some: {pick: 'cs in subsets(pile, min=1, max=2)'}\n",
                        1 + 4 + 6);
}

static int64_t finish(Fixture *fixture, Game *game, uint64_t stream) {
    Random random = random_stream(1, stream, STREAM_BOTS);
    for (Move move; game->status == GAME_ASKING; game_play(fixture->runner, game, move))
        assert_true(game_draw_move(fixture->runner, game, &random, &move));
    int64_t scores[MAX_PLAYERS];
    assert_true(game_scores(fixture->runner, game, scores));
    return scores[0];
}

static void a_copy_goes_on_alike_and_leaves_the_original_alone(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(
        DECK,
        "players: 1\nzones: {pile: {see: all}}\nstate: {total: 0}\nscore: {total: total}\n"
        "rules:\n  play: |\n    taken = []\n    for _ in range(12):\n      shuffle(pile)\n"
        "      taken += [choose(pile[:3], \"Which?\")]\n"
        "    for c in taken:\n      total = total * 4 + c.rank\n",
        1);
    Game *copy = game_new(fixture.arena, fixture.program, true),
         *other = game_new(fixture.arena, fixture.program, true);
    fixture_start(&fixture, 5);
    for (int move = 0; move < 4; move++)
        fixture_play(&fixture, 1);
    size_t size = fixture.game->heap_at + fixture.game->heap_used * sizeof(int64_t);
    const void *before = arena_copy(fixture.arena, fixture.game, size);
    game_copy(copy, fixture.game);
    game_copy(other, fixture.game);
    int64_t score = finish(&fixture, copy, 1);
    assert_int_not_equal(finish(&fixture, other, 2), score);
    assert_memory_equal(before, fixture.game, size);
    assert_int_equal(finish(&fixture, fixture.game, 1), score);
    arena_free(fixture.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_is_as_likely),
        cmocka_unit_test(random_moves_are_even_when_picks_depend_on_picks),
        cmocka_unit_test(random_moves_are_even_when_most_candidates_miss),
        cmocka_unit_test(random_moves_are_even_when_they_must_be_listed),
        cmocka_unit_test(a_copy_goes_on_alike_and_leaves_the_original_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
