/* Seeded properties of samples and bots, over positions from random games of every shipped variant.
 */
#include "core/bots/match.h"
#include "core/bots/policy/greedy.h"
#include "core/bots/policy/strategy.h"
#include "core/bots/search/search.h"
#include "core/engine/knowledge/bitset.h"
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/outcome.h"
#include "core/engine/sample.h"
#include "tests/support/fixture.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { GAMES = 3, MOVES_A_GAME = 120, POSITIONS_APART = 7 };

typedef struct HonestyCheck {
    Fixture fixture;
    const char *path;
    Sampler *sampler;
    BotDriver *driver;
    Game *other;
    Random random;

} HonestyCheck;

static void in_every_variant(void (*visit)(HonestyCheck *check)) {
    Arena *listing = arena_new();
    Texts paths = shipped_variants(listing);
    VECTOR_EACH (path, paths) {
        HonestyCheck check = {.fixture = fixture_from_file(*path, 0), .path = *path};
        Arena *arena = check.fixture.arena;
        check.sampler = sampler_new(arena, check.fixture.program);
        check.driver = driver_new(arena, check.fixture.program);
        check.other = game_new(arena, check.fixture.program, true);
        visit(&check);
        arena_free(arena);
    }
    arena_free(listing);
}

static void at_positions(HonestyCheck *check, void (*visit)(HonestyCheck *check)) {
    Game *game = check->fixture.game;
    for (uint64_t number = 1; number <= GAMES; number++) {
        game_start(game, 1, number);
        game_run(check->fixture.runner, game);
        while (game->status == GAME_ASKING && game->moves < MOVES_A_GAME) {
            if ((game->moves + number) % POSITIONS_APART == 1)
                visit(check);
            fixture_play_at_random(&check->fixture, &check->random);
        }
    }
}

static void check_sample(HonestyCheck *check, int seat) {
    const Game *game = check->fixture.game;
    const Program *program = game->program;
    uint64_t dealt[BITSET_MAX_WORDS] = {0};
    sampler_observe(check->sampler, game, seat);
    sampler_draw(check->sampler, &check->random, check->other);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        for (size_t i = 0, count = game_lengths(game)[zone]; i < count; i++) {
            Slot slot = game_cards(game, zone)[i];
            size_t truth = game_identities(game)[slot],
                   identity = game_identities(check->other)[slot];
            bool shows = !program->zones.items[zone].spec->stack || i + 1 == count;
            assert_false(bitset_has(dealt, game_serials(check->other)[slot]));
            bitset_add(dealt, game_serials(check->other)[slot]);
            if (zone == program->nowhere)
                continue;
            assert_true(!shows || backs_alike(program, truth, identity));
            if (knowledge_knows(game, seat, slot, NOT_FOUND))
                assert_ptr_equal(program->cards[truth], program->cards[identity]);
            else
                assert_false(shows && zone_shows_faces(&program->zones.items[zone], seat));
            /* The truth is never ruled out. */
            size_t copy = 0;
            while (program->cards[game_identity_of(game, copy)] != program->cards[truth] ||
                   !bitset_has(knowledge_serials(game, seat, slot), copy))
                assert_true(++copy < program->slot_count);
        }
    }
}

static void check_samples(HonestyCheck *check) {
    size_t action;
    for (int seat = 0; seat < check->fixture.program->players; seat++)
        check_sample(check, seat);
    if (!sample_offers_same_moves(check->sampler, check->fixture.runner, check->fixture.game,
                                  &check->random, &action))
        fail_msg("%s: a sample offers other moves", check->path);
}

static void check_samples_throughout(HonestyCheck *check) {
    at_positions(check, check_samples);
}

static void samples_agree_with_backs_and_memory(void **state) {
    (void)state;
    in_every_variant(check_samples_throughout);
}

static size_t choice_in(HonestyCheck *check, const Bot *bot, Game *game) {
    Random stream = {game->moves};
    Move move;
    assert_true(driver_choose(check->driver, bot, check->fixture.runner, game, &stream, &move));
    assert_true(game_list_moves(check->fixture.runner, game, check->fixture.moves));
    size_t index = 0;
    while (!move_equal(move, check->fixture.moves->items[index]))
        assert_true(++index < check->fixture.moves->count);
    return index;
}

static size_t positions_changed; /* in which the hidden cards really differed */

static void compare_choices(HonestyCheck *check) {
    Game *game = check->fixture.game, *other = check->other;
    const Program *program = game->program;
    sampler_observe(check->sampler, game, game->actor);
    sampler_draw(check->sampler, &check->random, other);
    positions_changed += game_with_cards_of(other, game, other);
    for (size_t i = 0; i < 2 + program->variant->strategies.count; i++) {
        Bot bot = i == 0   ? (Bot){.policy = &greedy_policy}
                  : i == 1 ? (Bot){&search_policy, .iterations = 24}
                           : (Bot){&strategy_policy, .strategy = i - 2};
        if (choice_in(check, &bot, game) != choice_in(check, &bot, other))
            fail_msg("%s: bot %zu is swayed by what it cannot know", check->path, i);
    }
}

static void compare_choices_throughout(HonestyCheck *check) {
    at_positions(check, compare_choices);
}

static void hidden_identities_and_the_cards_seed_never_change_a_move(void **state) {
    (void)state;
    in_every_variant(compare_choices_throughout);
    assert_true(positions_changed > 100);
}

static bool count_move(void *context, Runner *runner, Game *game, Move move) {
    (void)runner;
    (void)game;
    (void)move;
    ++*(uint32_t *)context;
    return true;
}

static void compare_matches(HonestyCheck *check) {
    const Program *program = check->fixture.program;
    Match *plain = match_new(check->fixture.arena, program);
    Match *watched = match_new(check->fixture.arena, program);
    plain->runner->limits.max_moves = watched->runner->limits.max_moves = MOVES_A_GAME;
    for (uint64_t number = 1; number <= GAMES; number++) {
        const Policy *first[GAMES] = {&random_policy, &greedy_policy, &search_policy};
        Bot bots[MAX_PLAYERS] = {{first[number - 1], .iterations = 8}};
        for (int seat = 1; seat < MAX_PLAYERS; seat++)
            bots[seat] = RANDOM_BOT;
        uint32_t seen = 0;
        match_play(plain, bots, NULL, 2, number + GAMES); /* must leave no trace */
        Status status = match_play(plain, bots, NULL, 1, number);
        assert_int_equal(match_play(watched, bots, &(MoveHook){count_move, &seen, true}, 1, number),
                         status);
        assert_int_equal(plain->game->moves, watched->game->moves);
        assert_in_range(seen, watched->game->moves, watched->game->moves + 1);
        assert_memory_equal(game_places(plain->game), game_places(watched->game),
                            program->slot_count * sizeof(uint16_t));
    }
}

static void a_game_is_the_same_whoever_watches(void **state) {
    (void)state;
    in_every_variant(compare_matches);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_agree_with_backs_and_memory),
        cmocka_unit_test(hidden_identities_and_the_cards_seed_never_change_a_move),
        cmocka_unit_test(a_game_is_the_same_whoever_watches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
