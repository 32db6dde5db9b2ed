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
static Stage staged(const char *deck, const char *play) {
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
    Stage stage = stage_from_text(deck, variant, 3);
    stage_start(&stage, 1);
    return stage;
}

static bool knows(const Stage *stage, int seat, const char *zone, int owner, size_t index) {
    return knowledge_knows(stage->game, seat, stage_token(stage, zone, owner, index), NOT_FOUND);
}

/* In what share of the seat's samples the token is that card. */
static double share(const Stage *stage, int seat, Token token, const char *id) {
    Sampler *sampler = sampler_new(stage->arena, stage->program);
    Game *sample = game_new(stage->arena, stage->program, true);
    Random random = {1};
    double hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        sampler_observe(sampler, stage->game, seat);
        sampler_draw(sampler, &random, sample);
        hits += strcmp(token_id(sample, token), id) == 0;
    }
    return hits / DRAWS;
}

static void assert_share(double seen, double wanted) {
    if (fabs(seen - wanted) > 4 * sqrt(wanted * (1 - wanted) / DRAWS))
        fail_msg("a share of %.3f, where %.3f is right", seen, wanted);
}

static void zones_show_faces_as_they_say(void **state) {
    (void)state;
    Stage stage = staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 1); deal(pile, me.forehead, 1);"
                                " deal(pile, table, 1); deal(pile, row, 1)");
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(knows(&stage, seat, "hand", 0, 0), seat == 0);
        assert_int_equal(knows(&stage, seat, "forehead", 0, 0), seat != 0);
        assert_true(knows(&stage, seat, "table", NOBODY, 0));
        assert_false(knows(&stage, seat, "row", NOBODY, 0));
    }
    arena_free(stage.arena);
}

static void a_stack_shows_only_its_top(void **state) {
    (void)state;
    Stage stage = staged(COLOURED, "shuffle(pile); ask(wait); move(pile, heap); shuffle(heap);"
                                   " ask(wait); deal(heap, row, 1)");
    assert_true(knowledge_knows(stage.game, 0, stage_token(&stage, "pile", NOBODY, 5), COLOUR));
    assert_false(knowledge_knows(stage.game, 0, stage_token(&stage, "pile", NOBODY, 4), COLOUR));
    stage_play(&stage, 0);
    assert_true(knows(&stage, 0, "heap", NOBODY, 5));
    assert_false(knows(&stage, 0, "heap", NOBODY, 4));
    stage_play(&stage, 0);
    assert_true(knows(&stage, 0, "heap", NOBODY, 4));
    assert_true(knows(&stage, 0, "row", NOBODY, 0));
    arena_free(stage.arena);
}

static void a_shuffle_keeps_which_cards_but_not_where(void **state) {
    (void)state;
    Stage stage = staged(PLAIN, "shuffle(pile); deal(pile, table, 2); move(table, row); ask(wait);"
                                " shuffle(row); ask(wait); gather(pile)");
    Token first = stage_token(&stage, "row", NOBODY, 0);
    const char *id = token_id(stage.game, first);
    assert_true(knows(&stage, 1, "row", NOBODY, 0));
    stage_play(&stage, 0);
    assert_share(share(&stage, 1, first, id), 0.5);
    assert_share(share(&stage, 1, stage_token(&stage, "pile", NOBODY, 0), id), 0);
    stage_play(&stage, 0);
    assert_share(share(&stage, 1, stage_token(&stage, "pile", NOBODY, 0), "red1"), 1);
    arena_free(stage.arena);
}

static void a_reveal_tells_its_audience_and_its_field(void **state) {
    (void)state;
    Stage stage = staged(PLAIN, "shuffle(pile); deal(pile, row, 2); reveal(row[0], to=players[1]);"
                                " reveal(row[1], field=rank, to=players[2])");
    Token second = stage_token(&stage, "row", NOBODY, 1);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(knows(&stage, seat, "row", NOBODY, 0), seat == 1);
        assert_int_equal(knowledge_knows(stage.game, seat, second, RANK), seat == 2);
        assert_false(knowledge_knows(stage.game, seat, second, COLOUR));
    }
    assert_share(share(&stage, 2, second, token_id(stage.game, second)), 0.5);
    arena_free(stage.arena);
}

static void a_card_that_may_have_left_a_hand_is_in_one_of_two_places(void **state) {
    (void)state;
    Stage stage = staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 3); reveal(me.hand[0]);"
                                " move(choose(me.hand, 'Hide'), row); ask(wait);"
                                " move(me.hand, table)");
    const char *shown = token_id(stage.game, stage_token(&stage, "hand", 0, 0));
    stage_play(&stage, 0);
    assert_true(knows(&stage, 0, "row", NOBODY, 0));
    assert_share(share(&stage, 1, stage_token(&stage, "row", NOBODY, 0), shown), 1.0 / 3);
    assert_share(share(&stage, 1, stage_token(&stage, "hand", 0, 1), shown), 1.0 / 3);
    assert_share(share(&stage, 1, stage_token(&stage, "pile", NOBODY, 0), shown), 0);
    stage_play(&stage, 0);
    assert_true(knows(&stage, 1, "row", NOBODY, 0));
    arena_free(stage.arena);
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
        Stage stage = staged(i == 2 ? COLOURED : PLAIN, plays[i]);
        stage_play(&stage, 0);
        assert_true(knows(&stage, 1, "row", NOBODY, 0));
        arena_free(stage.arena);
    }
}

static void swapped_hands_are_followed(void **state) {
    (void)state;
    Stage stage =
        staged(PLAIN, "shuffle(pile); deal(pile, me.hand, 1); deal(pile, me.next.hand, 1);"
                      " reveal(me.hand); ask(wait); swap(me.hand, me.next.hand)");
    stage_play(&stage, 0);
    assert_true(knows(&stage, 2, "hand", 1, 0));
    assert_false(knows(&stage, 2, "hand", 0, 0));
    arena_free(stage.arena);
}

static void the_last_card_with_its_back_is_known(void **state) {
    (void)state;
    Stage stage = staged(COLOURED, "move(pile, row); shuffle(row); reveal(card_named('red1'));"
                                   " ask(wait); reveal(card_named('red2'))");
    size_t place = 0;
    while (strcmp(token_id(stage.game, stage_token(&stage, "row", NOBODY, place)), "red3") != 0)
        place++;
    assert_false(knows(&stage, 0, "row", NOBODY, place));
    stage_play(&stage, 0);
    assert_true(knows(&stage, 0, "row", NOBODY, place));
    arena_free(stage.arena);
}

static void copies_look_alike(void **state) {
    (void)state;
    /* One of two coppers in a hand is shown, and either is played. */
    for (size_t played = 0; played < 2; played++) {
        Stage stage =
            staged(COPIES, "shuffle(pile); move([c for c in pile if c.id == 'copper'][:2],"
                           " me.hand); reveal(me.hand[0]);"
                           " move(choose(me.hand, 'Play'), table)");
        stage_play(&stage, played);
        assert_share(share(&stage, 1, stage_token(&stage, "hand", 0, 0), "copper"), 2.0 / 5);
        arena_free(stage.arena);
    }
}

/* Goes through every way to give six tokens a face, and counts for each token and face the deals
 * that agree with the third seat's sets. Gives how many there are. */
static double count_deals(const Game *game, double counts[6][6]) {
    double total = 0;
    for (unsigned deal = 0; deal < 6 * 6 * 6 * 6 * 6 * 6; deal++) {
        uint64_t dealt = 0;
        for (unsigned token = 0, rest = deal; token < 6; token++, rest /= 6)
            dealt |= *knowledge_faces(game, 2, (Token)token) & UINT64_C(1) << rest % 6;
        total += dealt == 63;
        for (unsigned token = 0, rest = deal; token < 6; token++, rest /= 6)
            counts[token][rest % 6] += dealt == 63;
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
        Stage stage = staged(PLAIN, plays[i]);
        double counts[6][6] = {{0}}, total = count_deals(stage.game, counts);
        assert_true(total > 2);
        for (Token token = 0; token < 6; token++)
            for (size_t face = 0; face < 6; face++)
                assert_share(share(&stage, 2, token, stage.program->cards[face]->id),
                             counts[token][face] / total);
        arena_free(stage.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zones_show_faces_as_they_say),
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
