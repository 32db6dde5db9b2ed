/* An observation's key is the same exactly when the seat cannot tell two positions apart. */
#include "core/bytecode/liveness.h"
#include "core/engine/observation.h"
#include "core/engine/outcome.h"
#include "core/engine/sample.h"
#include "core/engine/vm/machine.h"
#include "tests/support/fixture.h"

#include <inttypes.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char RANKS[] = "fields: {rank: 1..4}\ncards: [{id: 'r{rank}', each: {rank: all}}]\n";
static const char COPIES[] = "cards: [{id: copper, count: 3}, {id: gold, count: 3}]\n";

/* Two players. `play` is one block, with `;` for its line ends. */
static Fixture fixture_playing(const char *deck, const char *play) {
    Buffer variant = {.arena = arena_new()};
    buffer_add(&variant,
               "players: 2\n"
               "zones: {pile: {see: none, stack: true}, row: {see: none}, table: {see: all},\n"
               "        hand: {per: player, see: owner}}\n"
               "state: {points: 0}\n"
               "score: {points: points}\n"
               "choices: {wait: {go: {}}, bid: {offer: {pick: n in range(3), do: points += n}}}\n"
               "rules:\n"
               "  play: |\n"
               "    ");
    for (; *play; play++)
        buffer_append(&variant, *play == ';' ? "\n    " : play, *play == ';' ? 5 : 1);
    Fixture fixture = fixture_from_text(deck, buffer_text(&variant), 2);
    arena_free(variant.arena);
    return fixture;
}

static void add_key(Names *keys, Observer *observer, const Game *game, int viewer) {
    names_add(keys, arena_printf(keys->arena, "%" PRIx64, observe(observer, game, viewer)->key));
}

/* How many positions the viewer can tell apart after `moves` random moves, over many deals. */
static size_t positions_seen(const char *deck, const char *play, int viewer, int moves) {
    Fixture fixture = fixture_playing(deck, play);
    Observer *observer = observer_new(fixture.arena, fixture.program);
    Names keys = {.arena = fixture.arena};
    Random random = {1};
    for (uint64_t number = 1; number <= 400; number++) {
        fixture_start(&fixture, number);
        for (int i = 0; i < moves; i++)
            assert_true(fixture_play_at_random(&fixture, &random));
        add_key(&keys, observer, fixture.game, viewer);
    }
    size_t count = keys.texts.count;
    arena_free(fixture.arena);
    return count;
}

static void a_card_counts_for_whoever_sees_it_or_has_seen_it(void **state) {
    (void)state;
    const char *dealt = "shuffle(pile);deal(pile, players[0].hand, 1);ask(wait)";
    assert_int_equal(positions_seen(RANKS, dealt, 0, 0), 4);
    assert_int_equal(positions_seen(RANKS, dealt, 1, 0), 1);
    assert_int_equal(positions_seen(RANKS, dealt, VIEW_EVERYTHING, 0), 24);
    const char *shown = "shuffle(pile);deal(pile, table, 1);move(table.top, row);ask(wait)";
    assert_int_equal(positions_seen(RANKS, shown, 1, 0), 4);
}

static void copies_of_a_card_count_as_one(void **state) {
    (void)state;
    assert_int_equal(positions_seen(COPIES, "shuffle(pile);deal(pile, table, 2);ask(wait)", 0, 0),
                     4);
}

static void what_is_worked_out_counts_as_what_is_seen(void **state) {
    (void)state;
    const char *play = "shuffle(pile);deal(pile, table, 3);"
                       "if roll(2) == 1:;  reveal(pile.top);ask(wait)";
    assert_int_equal(positions_seen(RANKS, play, 0, 0), 24);
}

static void a_rival_cannot_tell_which_card_left_a_hand(void **state) {
    (void)state;
    const char *play = "shuffle(pile);deal(pile, me.hand, 2);move(choose(me.hand), row);ask(wait)";
    assert_int_equal(positions_seen(RANKS, play, 1, 1), 1);
    assert_int_equal(positions_seen(RANKS, play, 0, 1), 12);
}

static void a_variable_counts_only_while_it_matters(void **state) {
    (void)state;
    assert_int_equal(positions_seen(RANKS, "die = roll(6);ask(wait);points = die", 1, 0), 6);
    assert_int_equal(positions_seen(RANKS, "points = roll(6);ask(wait)", 1, 0), 6);
    assert_int_equal(
        positions_seen(RANKS, "dice = [roll(2), roll(3)];ask(wait);points = sum(dice)", 1, 0), 6);
    const char *peeked = "shuffle(pile);rank = pile.top.rank;assert rank > 0;ask(wait)";
    assert_int_equal(positions_seen(RANKS, peeked, 0, 0), 1);
}

static void an_answer_is_secret_until_all_have_answered(void **state) {
    (void)state;
    const char *play = "ask(bid, by=players);ask(wait)";
    assert_int_equal(positions_seen(RANKS, play, 0, 1), 3);
    assert_int_equal(positions_seen(RANKS, play, 1, 1), 1);
    assert_int_equal(positions_seen(RANKS, play, 1, 2), 5);
}

static void kuhn_poker_has_its_twelve_information_sets(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/kuhn-poker/standard.yaml", 2);
    Observer *observer = observer_new(fixture.arena, fixture.program);
    Names keys = {.arena = fixture.arena};
    Random random = {1};
    for (uint64_t number = 1; number <= 300; number++) {
        fixture_start(&fixture, number);
        do
            add_key(&keys, observer, fixture.game, fixture.game->actor);
        while (fixture_play_at_random(&fixture, &random));
    }
    assert_int_equal(keys.texts.count, 12);
    arena_free(fixture.arena);
}

/* Properties, over positions from random games of every shipped variant. */

typedef struct ObservationCheck {
    Fixture *fixture;
    Observer *observer;
    Sampler *sampler;
    const Liveness *liveness;
    Game *other, *third;
    Random random;
} ObservationCheck;

static size_t cases_tried; /* in which the property had something to show */

static void in_every_position(void (*visit)(ObservationCheck *check)) {
    Arena *arena = arena_new();
    Texts paths = shipped_variants(arena);
    cases_tried = 0;
    VECTOR_EACH (path, paths) {
        Fixture fixture = fixture_from_file(*path, 0);
        const Program *program = fixture.program;
        ObservationCheck check = {&fixture,
                                  observer_new(fixture.arena, program),
                                  sampler_new(fixture.arena, program),
                                  liveness_new(fixture.arena, program),
                                  game_new(fixture.arena, program, true),
                                  game_new(fixture.arena, program, true),
                                  {1}};
        game_start(fixture.game, 1, 1);
        for (game_run(fixture.runner, fixture.game);
             fixture.game->status == GAME_ASKING && fixture.game->moves < 90;
             fixture_play_at_random(&fixture, &check.random))
            if (fixture.game->moves < 6 || fixture.game->moves % 5 == 0)
                visit(&check);
        arena_free(fixture.arena);
    }
    arena_free(arena);
    assert_true(cases_tried > 100);
}

static uint64_t key_of(ObservationCheck *check, const Game *game, int viewer) {
    return observe(check->observer, game, viewer)->key;
}

static void deal_the_hidden_cards_afresh(ObservationCheck *check) {
    const Game *game = check->fixture->game;
    for (int seat = 0; seat < game->program->players; seat++) {
        sampler_observe(check->sampler, game, seat);
        sampler_draw(check->sampler, &check->random, check->third);
        game_with_cards_of(check->other, game, check->third);
        assert_int_equal(key_of(check, check->other, seat), key_of(check, game, seat));
        cases_tried +=
            key_of(check, check->other, VIEW_EVERYTHING) != key_of(check, game, VIEW_EVERYTHING);
    }
}

static void hidden_cards_and_chance_never_change_the_key(void **state) {
    (void)state;
    in_every_position(deal_the_hidden_cards_afresh);
}

static void exchange_two_known_cards(ObservationCheck *check) {
    const Game *game = check->fixture->game;
    const Observation *seen = observe(check->observer, game, game->actor);
    uint64_t key = seen->key;
    for (size_t zone = 0; zone < game->program->zones.count; zone++) {
        const SeenCard *cards = seen->zones[zone].cards;
        if (seen->zones[zone].count < 2 || !cards[0].card || cards[0].card == cards[1].card)
            continue;
        game_copy(check->other, game);
        game_cards(check->other, zone)[0] = cards[1].slot;
        game_cards(check->other, zone)[1] = cards[0].slot;
        assert_int_not_equal(key_of(check, check->other, game->actor), key);
        cases_tried++;
        return;
    }
}

static void moving_a_known_card_changes_the_key(void **state) {
    (void)state;
    in_every_position(exchange_two_known_cards);
}

static void keep_rows(const Game *from, Game *to, size_t first, size_t count) {
    memcpy(to->registers + first, from->registers + first, count * sizeof(int64_t));
}

static void keep_calls(const Game *game, Game *copy) {
    const Bytecode *bytecode = game->program->bytecode;
    VECTOR_EACH (reentrant, bytecode->reentrants) {
        keep_rows(game, copy, reentrant->depth, 1);
        keep_rows(game, copy, reentrant->frames, 1);
    }
    keep_rows(game, copy, bytecode->queue, 1);
}

/* Sets every register that the observation leaves out back to how a game starts. The callers of a
 * subroutine that has recursed are found by leaving it, in `unwound`. */
static void forget_leftovers(const ObservationCheck *check, const Game *game, Game *copy) {
    const Program *program = game->program;
    const Bytecode *bytecode = program->bytecode;
    size_t players = (size_t)program->players, bytes = bytecode->registers.count * sizeof(int64_t);
    int64_t *unwound = arena_copy(check->fixture->arena, game->registers, bytes);
    game_copy(copy, game);
    memcpy(copy->registers, bytecode->registers.items, bytes);
    keep_rows(game, copy, 0, program->state_size);
    keep_rows(game, copy, bytecode->banked, program->variant->score.count * players);
    keep_calls(game, copy);
    for (LiveFrame frame = liveness_at_question(check->liveness, game->question);;) {
        VECTOR_EACH (live, *frame.registers)
            keep_rows(game, copy, *live, 1);
        if (frame.together) {
            keep_rows(game, copy, frame.together->answers, players);
            VECTOR_EACH (kept, frame.together->kept)
                keep_rows(game, copy, *kept, players);
        }
        if (frame.back == NO_CALLER)
            return;
        const Instruction *after = &bytecode->code.items[unwound[frame.back]];
        if (after->op == OP_LEAVE)
            frames_leave(game, unwound, (size_t)after->k);
        frame = liveness_at_return(check->liveness, (size_t)(after - bytecode->code.items));
    }
}

static void play_on_without_leftovers(ObservationCheck *check) {
    Runner *runner = check->fixture->runner;
    Game *games[] = {check->other, check->third};
    game_copy(games[0], check->fixture->game);
    forget_leftovers(check, games[0], games[1]);
    cases_tried += memcmp(games[0]->registers, games[1]->registers,
                          games[0]->program->bytecode->registers.count * sizeof(int64_t)) != 0;
    for (int i = 0; i < 2; i++) {
        Random random = check->random;
        Move move;
        assert_int_equal(key_of(check, games[i], 0), key_of(check, check->fixture->game, 0));
        for (int left = 40; left && games[i]->status == GAME_ASKING; left--)
            if (game_draw_move(runner, games[i], &random, &move))
                game_play(runner, games[i], move);
        assert_int_not_equal(games[i]->status, GAME_FAILED);
    }
    assert_int_equal(key_of(check, games[0], VIEW_EVERYTHING),
                     key_of(check, games[1], VIEW_EVERYTHING));
}

static void nothing_that_is_left_out_bears_on_the_game(void **state) {
    (void)state;
    in_every_position(play_on_without_leftovers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_counts_for_whoever_sees_it_or_has_seen_it),
        cmocka_unit_test(copies_of_a_card_count_as_one),
        cmocka_unit_test(what_is_worked_out_counts_as_what_is_seen),
        cmocka_unit_test(a_rival_cannot_tell_which_card_left_a_hand),
        cmocka_unit_test(a_variable_counts_only_while_it_matters),
        cmocka_unit_test(an_answer_is_secret_until_all_have_answered),
        cmocka_unit_test(kuhn_poker_has_its_twelve_information_sets),
        cmocka_unit_test(hidden_cards_and_chance_never_change_the_key),
        cmocka_unit_test(moving_a_known_card_changes_the_key),
        cmocka_unit_test(nothing_that_is_left_out_bears_on_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
