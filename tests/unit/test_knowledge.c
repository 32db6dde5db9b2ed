/* What players know, read through `knowledge_knows` and through samples. */
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/sample.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

enum { COLOUR, RANK, DRAWS = 6000 };

#define SIX_CARDS                                                                                  \
    "fields: {colour: {one_of: [red, blue]}, rank: 1..3}\n"                                        \
    "cards: [{id: '{colour}{rank}', each: {colour: all, rank: all}}]\n"

static const char PLAIN[] = SIX_CARDS, COLOURED[] = SIX_CARDS "back_shows: [colour]\n";
static const char COPIES[] = "cards: [{id: copper, count: 3}, {id: gold, count: 3}]\n";

/* Three players; `play` is statements with `;` between them, and ends at a question. */
static Fixture staged(const char *deck, const char *play) {
    char variant[2000];
    int length = snprintf(variant, sizeof variant,
                          "players: 3\n"
                          "zones:\n"
                          "  pile: {see: none, stack: true}\n"
                          "  row: {see: none}\n"
                          "  table: {see: all}\n"
                          "  heap: {see: all, stack: true}\n"
                          "  hand: {per: player, see: owner}\n"
                          "  forehead: {per: player, see: others}\n"
                          "choices: {wait: {go: {text: Go}}}\n"
                          "rules:\n"
                          "  play: |\n"
                          "   ");
    snprintf(variant + length, sizeof variant - (size_t)length, " %s; ask(wait)\n", play);
    for (char *at; (at = strchr(variant, ';'));) {
        memmove(at + 3, at, strlen(at) + 1);
        memcpy(at, "\n   ", 4);
    }
    Fixture fixture = fixture_from_text(deck, variant, 3);
    fixture_start(&fixture, 1);
    return fixture;
}

static bool knows(const Fixture *fixture, int seat, const char *zone, int owner, size_t index) {
    return knowledge_knows(fixture->game, seat, fixture_slot(fixture, zone, owner, index),
                           NOT_FOUND);
}

/* In what share of the seat's samples the slot is that card. */
static double share(const Fixture *fixture, int seat, Slot slot, const char *id) {
    Sampler *sampler = sampler_new(fixture->arena, fixture->program);
    Game *sample = game_new(fixture->arena, fixture->program, true);
    Random random = {1};
    double hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        sampler_observe(sampler, fixture->game, seat);
        sampler_draw(sampler, &random, sample);
        hits += strcmp(slot_id(sample, slot), id) == 0;
    }
    return hits / DRAWS;
}

static void assert_share(double seen, double wanted) {
    if (fabs(seen - wanted) > 4 * sqrt(wanted * (1 - wanted) / DRAWS))
        fail_msg("a share of %.3f, where %.3f is right", seen, wanted);
}

static void zones_show_identities_as_they_say(void **state) {
    (void)state;
    Fixture fixture =
        staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 1); deal(pile, me.forehead, 1);"
                      " deal(pile, table, 1); deal(pile, row, 1)");
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(knows(&fixture, seat, "hand", 0, 0), seat == 0);
        assert_int_equal(knows(&fixture, seat, "forehead", 0, 0), seat != 0);
        assert_true(knows(&fixture, seat, "table", NOBODY, 0));
        assert_false(knows(&fixture, seat, "row", NOBODY, 0));
    }
    arena_free(fixture.arena);
}

static void a_stack_shows_only_its_top(void **state) {
    (void)state;
    Fixture fixture = staged(COLOURED, "shuffle(pile); ask(wait); move(pile, heap); shuffle(heap);"
                                       " ask(wait); deal(heap, row, 1)");
    assert_true(
        knowledge_knows(fixture.game, 0, fixture_slot(&fixture, "pile", NOBODY, 5), COLOUR));
    assert_false(
        knowledge_knows(fixture.game, 0, fixture_slot(&fixture, "pile", NOBODY, 4), COLOUR));
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 0, "heap", NOBODY, 5));
    assert_false(knows(&fixture, 0, "heap", NOBODY, 4));
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 0, "heap", NOBODY, 4));
    assert_true(knows(&fixture, 0, "row", NOBODY, 0));
    arena_free(fixture.arena);
}

static void a_shuffle_keeps_which_cards_but_not_where(void **state) {
    (void)state;
    Fixture fixture =
        staged(PLAIN, "shuffle(pile); deal(pile, table, 2); move(table, row); ask(wait);"
                      " shuffle(row); ask(wait); gather(pile)");
    Slot first = fixture_slot(&fixture, "row", NOBODY, 0);
    const char *id = slot_id(fixture.game, first);
    assert_true(knows(&fixture, 1, "row", NOBODY, 0));
    fixture_play(&fixture, 0);
    assert_share(share(&fixture, 1, first, id), 0.5);
    assert_share(share(&fixture, 1, fixture_slot(&fixture, "pile", NOBODY, 0), id), 0);
    fixture_play(&fixture, 0);
    assert_share(share(&fixture, 1, fixture_slot(&fixture, "pile", NOBODY, 0), "red1"), 1);
    arena_free(fixture.arena);
}

static void a_reveal_tells_its_audience_and_its_field(void **state) {
    (void)state;
    Fixture fixture =
        staged(PLAIN, "shuffle(pile); deal(pile, row, 2); reveal(row[0], to=players[1]);"
                      " reveal(row[1], field=rank, to=players[2])");
    Slot second = fixture_slot(&fixture, "row", NOBODY, 1);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(knows(&fixture, seat, "row", NOBODY, 0), seat == 1);
        assert_int_equal(knowledge_knows(fixture.game, seat, second, RANK), seat == 2);
        assert_false(knowledge_knows(fixture.game, seat, second, COLOUR));
    }
    assert_share(share(&fixture, 2, second, slot_id(fixture.game, second)), 0.5);
    arena_free(fixture.arena);
}

static void a_card_that_may_have_left_a_hand_is_in_one_of_two_places(void **state) {
    (void)state;
    Fixture fixture = staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 3); reveal(me.hand[0]);"
                                    " move(choose(me.hand, 'Hide'), row); ask(wait);"
                                    " move(me.hand, table)");
    const char *shown = slot_id(fixture.game, fixture_slot(&fixture, "hand", 0, 0));
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 0, "row", NOBODY, 0));
    assert_share(share(&fixture, 1, fixture_slot(&fixture, "row", NOBODY, 0), shown), 1.0 / 3);
    assert_share(share(&fixture, 1, fixture_slot(&fixture, "hand", 0, 1), shown), 1.0 / 3);
    assert_share(share(&fixture, 1, fixture_slot(&fixture, "pile", NOBODY, 0), shown), 0);
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 1, "row", NOBODY, 0));
    arena_free(fixture.arena);
}

static void a_card_is_followed_where_players_can_tell_which_went(void **state) {
    (void)state;
    static const char *const plays[] = {
        /* Just shown; taken from the table; told by its back. */
        "shuffle(pile); deal(pile, me.hand, 3); ask(wait); reveal(me.hand); deal(me.hand, row, 1)",
        "shuffle(pile); deal(pile, row, 3); reveal(row[1]); ask(wait); move(row[0], pile)",
        "move([pile[0], pile[5]], me.hand); shuffle(me.hand); ask(wait); move(me.hand[0], row)",
    };
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        Fixture fixture = staged(i == 2 ? COLOURED : PLAIN, plays[i]);
        fixture_play(&fixture, 0);
        assert_true(knows(&fixture, 1, "row", NOBODY, 0));
        arena_free(fixture.arena);
    }
}

static void swapped_hands_are_followed(void **state) {
    (void)state;
    Fixture fixture =
        staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 1); deal(pile, me.next.hand, 1);"
                      " reveal(me.hand); ask(wait); swap(me.hand, me.next.hand)");
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 2, "hand", 1, 0));
    assert_false(knows(&fixture, 2, "hand", 0, 0));
    arena_free(fixture.arena);
}

static void the_last_card_with_its_back_is_known(void **state) {
    (void)state;
    Fixture fixture = staged(COLOURED, "move(pile, row); shuffle(row); reveal(card_named('red1'));"
                                       " ask(wait); reveal(card_named('red2'))");
    size_t place = 0;
    while (strcmp(slot_id(fixture.game, fixture_slot(&fixture, "row", NOBODY, place)), "red3") != 0)
        place++;
    assert_false(knows(&fixture, 0, "row", NOBODY, place));
    fixture_play(&fixture, 0);
    assert_true(knows(&fixture, 0, "row", NOBODY, place));
    arena_free(fixture.arena);
}

static void copies_look_alike(void **state) {
    (void)state;
    /* One of two coppers in a hand is shown, and either is played. */
    for (size_t played = 0; played < 2; played++) {
        Fixture fixture =
            staged(COPIES, "shuffle(pile); move([c for c in pile if c.id == 'copper'][:2],"
                           " me.hand); reveal(me.hand[0]);"
                           " move(choose(me.hand, 'Play'), table)");
        fixture_play(&fixture, played);
        assert_share(share(&fixture, 1, fixture_slot(&fixture, "hand", 0, 0), "copper"), 2.0 / 5);
        arena_free(fixture.arena);
    }
}

/* Goes through every way to give six slots an identity, and counts for each slot and identity the
 * deals that agree with the third seat's sets. Gives how many there are. */
static double count_deals(const Game *game, double counts[6][6]) {
    double total = 0;
    for (unsigned deal = 0; deal < 6 * 6 * 6 * 6 * 6 * 6; deal++) {
        uint64_t dealt = 0;
        for (unsigned slot = 0, rest = deal; slot < 6; slot++, rest /= 6)
            dealt |= *knowledge_serials(game, 2, (Slot)slot) & UINT64_C(1) << rest % 6;
        total += dealt == 63;
        for (unsigned slot = 0, rest = deal; slot < 6; slot++, rest /= 6)
            counts[slot][rest % 6] += dealt == 63;
    }
    return total;
}

static void overlapping_knowledge_is_sampled_evenly(void **state) {
    (void)state;
    static const char *const plays[] = {
        "shuffle(pile); move(pile, row); reveal(row[:2], field=colour); reveal(row[2:4], "
        "field=rank)",
        "shuffle(pile); deal(pile, me.hand, 2); deal(pile, me.next.hand, 2); reveal(me.hand[0]);"
        " reveal(me.next.hand[0]); shuffle(me.hand); shuffle(me.next.hand)",
    };
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        Fixture fixture = staged(PLAIN, plays[i]);
        double counts[6][6] = {{0}}, total = count_deals(fixture.game, counts);
        assert_true(total > 2);
        for (Slot slot = 0; slot < 6; slot++)
            for (size_t identity = 0; identity < 6; identity++)
                assert_share(share(&fixture, 2, slot, fixture.program->cards[identity]->id),
                             counts[slot][identity] / total);
        arena_free(fixture.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zones_show_identities_as_they_say),
        cmocka_unit_test(a_stack_shows_only_its_top),
        cmocka_unit_test(a_shuffle_keeps_which_cards_but_not_where),
        cmocka_unit_test(a_reveal_tells_its_audience_and_its_field),
        cmocka_unit_test(a_card_that_may_have_left_a_hand_is_in_one_of_two_places),
        cmocka_unit_test(a_card_is_followed_where_players_can_tell_which_went),
        cmocka_unit_test(swapped_hands_are_followed),
        cmocka_unit_test(the_last_card_with_its_back_is_known),
        cmocka_unit_test(copies_look_alike),
        cmocka_unit_test(overlapping_knowledge_is_sampled_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
