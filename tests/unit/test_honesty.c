/* Seeded properties of samples and bots, over positions from random games of every shipped variant.
 */
#include "core/bots/match.h"
#include "core/engine/knowledge/bitset.h"
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/outcome.h"
#include "core/engine/sample.h"
#include "tests/support/fixture.h"

#include <glob.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { GAMES = 3, MOVES_A_GAME = 120, POSITIONS_APART = 7 };

typedef struct Trial {
    Stage stage;
    const char *path;
    Sampler *sampler;
    Mind *mind;
    Game *other;
    Random random;

} Trial;

static void in_every_variant(void (*visit)(Trial *trial)) {
    glob_t found;
    assert_int_equal(glob("variants/*/standard.yaml", 0, NULL, &found), 0);
    assert_int_equal(glob("variants/wellmess/advanced.yaml", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Trial trial = {.stage = stage_from_file(found.gl_pathv[i], 0), .path = found.gl_pathv[i]};
        Arena *arena = trial.stage.arena;
        trial.sampler = sampler_new(arena, trial.stage.program);
        trial.mind = mind_new(arena, trial.stage.program);
        trial.other = game_new(arena, trial.stage.program, true);
        visit(&trial);
        arena_free(arena);
    }
    globfree(&found);
}

static void at_positions(Trial *trial, void (*visit)(Trial *trial)) {
    Game *game = trial->stage.game;
    for (uint64_t number = 1; number <= GAMES; number++) {
        game_start(game, 1, number);
        game_run(trial->stage.runner, game);
        for (Move move; game->status == GAME_ASKING && game->moves < MOVES_A_GAME;) {
            if ((game->moves + number) % POSITIONS_APART == 1)
                visit(trial);
            assert_true(game_draw_move(trial->stage.runner, game, &trial->random, &move));
            game_play(trial->stage.runner, game, move);
        }
    }
}

static void check_sample(Trial *trial, int seat) {
    const Game *game = trial->stage.game;
    const Program *program = game->program;
    uint64_t dealt[FACESET_MAX_WORDS] = {0};
    sampler_observe(trial->sampler, game, seat);
    sampler_draw(trial->sampler, &trial->random, trial->other);
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        for (size_t i = 0, count = game_lengths(game)[zone]; i < count; i++) {
            Token token = game_cards(game, zone)[i];
            size_t truth = game_faces(game)[token], face = game_faces(trial->other)[token];
            bool shows = !program->zones.items[zone].spec->stack || i + 1 == count;
            assert_false(faceset_has(dealt, face));
            faceset_add(dealt, face);
            assert_true(!shows || backs_alike(program, truth, face));
            if (knowledge_knows(game, seat, token, NOT_FOUND))
                assert_ptr_equal(program->cards[truth], program->cards[face]);
            else
                assert_false(shows && zone_shows_faces(&program->zones.items[zone], seat));
            /* The truth is never ruled out. */
            size_t copy = 0;
            while (program->cards[copy] != program->cards[truth] ||
                   !faceset_has(knowledge_faces(game, seat, token), copy))
                assert_true(++copy < program->card_count);
        }
    }
}

static void check_samples(Trial *trial) {
    size_t action;
    for (int seat = 0; seat < trial->stage.program->players; seat++)
        check_sample(trial, seat);
    if (!sample_offers_same_moves(trial->sampler, trial->stage.runner, trial->stage.game,
                                  &trial->random, &action))
        fail_msg("%s: a sample offers other moves", trial->path);
}

static void check_samples_throughout(Trial *trial) {
    at_positions(trial, check_samples);
}

static void samples_agree_with_backs_and_memory(void **state) {
    (void)state;
    in_every_variant(check_samples_throughout);
}

static size_t choice_in(Trial *trial, const Bot *bot, Game *game) {
    Random stream = {game->moves};
    Move move;
    assert_true(bot_choose(trial->mind, bot, trial->stage.runner, game, &stream, &move));
    assert_true(game_list_moves(trial->stage.runner, game, trial->stage.moves));
    size_t index = 0;
    while (!move_equal(move, trial->stage.moves->items[index]))
        assert_true(++index < trial->stage.moves->count);
    return index;
}

static size_t positions_changed; /* in which the hidden faces really differed */

static void compare_choices(Trial *trial) {
    Game *game = trial->stage.game, *other = trial->other;
    const Program *program = game->program;
    size_t bytes = program->card_count * sizeof(uint16_t);
    uint16_t faces[MAX_GAME_CARDS];
    sampler_observe(trial->sampler, game, game->actor);
    sampler_draw(trial->sampler, &trial->random, other);
    memcpy(faces, game_faces(other), bytes);
    game_copy(other, game);
    memcpy(game_faces(other), faces, bytes);
    other->chance.state++;
    positions_changed += memcmp(faces, game_faces(game), bytes) != 0;
    for (size_t i = 0; i < 2 + program->variant->strategies.count; i++) {
        Bot bot = {i == 0 ? BOT_GREEDY : i == 1 ? BOT_SEARCH : BOT_STRATEGY, 24, "", i - 2};
        if (choice_in(trial, &bot, game) != choice_in(trial, &bot, other))
            fail_msg("%s: bot %zu is swayed by what it cannot know", trial->path, i);
    }
}

static void compare_choices_throughout(Trial *trial) {
    at_positions(trial, compare_choices);
}

static void hidden_faces_and_the_cards_seed_never_change_a_move(void **state) {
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

static void compare_matches(Trial *trial) {
    const Program *program = trial->stage.program;
    Match *plain = match_new(trial->stage.arena, program);
    Match *watched = match_new(trial->stage.arena, program);
    plain->runner->max_moves = watched->runner->max_moves = MOVES_A_GAME;
    for (uint64_t number = 1; number <= GAMES; number++) {
        Bot bots[MAX_PLAYERS] = {{(BotKind)(number - 1), 8, "", 0}};
        uint32_t seen = 0;
        match_play(plain, bots, NULL, 2, number + GAMES); /* must leave no trace */
        Status status = match_play(plain, bots, NULL, 1, number);
        assert_int_equal(match_play(watched, bots, &(Observer){count_move, &seen, true}, 1, number),
                         status);
        assert_int_equal(plain->game->moves, watched->game->moves);
        assert_in_range(seen, watched->game->moves, watched->game->moves + 1);
        assert_memory_equal(game_places(plain->game), game_places(watched->game),
                            program->card_count * sizeof(uint16_t));
    }
}

static void a_game_is_the_same_whoever_watches(void **state) {
    (void)state;
    in_every_variant(compare_matches);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_agree_with_backs_and_memory),
        cmocka_unit_test(hidden_faces_and_the_cards_seed_never_change_a_move),
        cmocka_unit_test(a_game_is_the_same_whoever_watches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
