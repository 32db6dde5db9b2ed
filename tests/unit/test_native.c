/* Native code must be the interpreter in all but speed: the same games, steps and faults. */
#include "core/bytecode/bytecode.h"
#include "core/bytecode/codes.h"
#include "core/engine/outcome.h"
#include "core/native/c_source.h"
#include "core/native/native.h"
#include "tests/support/fixture.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char DECK[] =
    "fields: {rank: number}\ncards: [{id: \"c{rank}\", each: {rank: 1..20}}]\n";

/* The fixture keeps the interpreter, and its twin has native code. */
static Fixture native_twin(const Fixture *fixture) {
    assert_true(native_compile(fixture->program, "cc"));
    Fixture twin = *fixture;
    twin.runner = runner_new(twin.arena, twin.program);
    twin.game = game_new(twin.arena, twin.program, true);
    twin.moves = move_list_new(twin.arena);
    assert_true(twin.runner->native && !fixture->runner->native);
    return twin;
}

static void assert_alike(const Fixture *a, const Fixture *b) {
    assert_memory_equal(a->game, b->game, a->game->heap_at + a->game->heap_used * sizeof(int64_t));
    assert_int_equal(a->runner->steps_spent, b->runner->steps_spent);
    assert_memory_equal(a->runner->action_uses, b->runner->action_uses,
                        a->program->actions.count * sizeof(uint64_t));
    const Fault *fault = &a->runner->fault, *other = &b->runner->fault;
    assert_ptr_equal(fault->code, other->code);
    assert_string_equal(fault->message, other->message);
    assert_int_equal(fault->span.start, other->span.start);
    assert_int_equal(fault->span.end, other->span.end);
}

/* Uses every kind of entry that a question has. Gives the text of the move. */
static const char *take_turn(Fixture *fixture, uint64_t seed) {
    Runner *runner = fixture->runner;
    Game *game = fixture->game;
    Move move;
    int64_t value;
    if (!game_list_moves(runner, game, fixture->moves) ||
        !game_draw_move(runner, game, &(Random){seed}, &move))
        return "";
    for (size_t i = 0; i < fixture->program->variant->strategies.count; i++)
        assert_true(game_rate_move(runner, game, i, move, &value));
    assert_non_null(game_question_text(runner, game, game->actor));
    const char *text =
        arena_strdup(fixture->arena, game_move_text(runner, game, game->actor, move));
    game_play(runner, game, move);
    return text;
}

static void play_move_by_move(Fixture *a, Fixture *b, uint64_t number) {
    game_start(a->game, 1, number);
    game_start(b->game, 1, number);
    game_run(a->runner, a->game);
    game_run(b->runner, b->game);
    for (uint64_t turn = 0; a->game->status == GAME_ASKING; turn++) {
        assert_string_equal(take_turn(a, number << 32 | turn), take_turn(b, number << 32 | turn));
        assert_alike(a, b);
    }
    assert_alike(a, b);
}

static void play_through(Fixture *fixture, uint64_t number) {
    Random streams[MAX_PLAYERS];
    Outcome outcome;
    for (int seat = 0; seat < fixture->program->players; seat++)
        streams[seat] = random_stream(1, number, STREAM_BOTS + (uint64_t)seat);
    game_start(fixture->game, 1, number);
    fixture->game->tracking = false;
    if (game_run_at_random(fixture->runner, fixture->game, streams) == GAME_OVER)
        game_outcome(fixture->runner, fixture->game, &outcome);
}

static void games_are_the_same_byte_for_byte(void **state) {
    (void)state;
    const char *const paths[] = {
        "variants/ouch/standard.yaml",      "variants/hearts/standard.yaml",
        "variants/wellmess/advanced.yaml",  "variants/gin-rummy/standard.yaml",
        "variants/moth-hour/standard.yaml", "tests/support/tangle/standard.yaml"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Fixture fixture = fixture_from_file(paths[i], 0), twin = native_twin(&fixture);
        fixture.runner->limits.max_moves = twin.runner->limits.max_moves = 300;
        for (uint64_t number = 1; number <= 10; number++) {
            play_move_by_move(&fixture, &twin, number);
            play_through(&fixture, number);
            play_through(&twin, number);
            assert_alike(&fixture, &twin);
        }
        arena_free(fixture.arena);
    }
}

static void faults_keep_their_words_and_their_lines(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(DECK,
                                        "players: 2\nzones: {pile: {see: all}, hand: {see: all}}\n"
                                        "state: {n: 0}\n"
                                        "rules:\n  play: |\n"
                                        "    kind = roll(9)\n"
                                        "    if kind == 1: n = 5 // (kind - 1)\n"
                                        "    if kind == 2: n = pile[20 + kind].rank\n"
                                        "    if kind == 3: n = hand.top.rank\n"
                                        "    if kind == 4: choose(hand, \"Which?\")\n"
                                        "    while kind == 5: n = (n + 1) % 7\n"
                                        "    while kind == 6: n = n * 3 + 1\n"
                                        "    while kind == 7: choose(pile, \"Again?\")\n"
                                        "    if kind == 8: n = roll(n)\n"
                                        "    assert kind < 9, \"no {kind}\"\n"
                                        "score: {points: n}\n",
                                        2),
            twin = native_twin(&fixture);
    fixture.runner->limits = twin.runner->limits = (Limits){50, 1000};
    uint32_t lines = 0;
    for (uint64_t number = 1; number <= 80; number++) {
        play_move_by_move(&fixture, &twin, number);
        Span span = twin.runner->fault.span;
        assert_int_not_equal(twin.game->status, GAME_OVER);
        lines |= 1u << source_position(span.source, span.start).line;
    }
    assert_int_equal(__builtin_popcount(lines), 9);
    arena_free(fixture.arena);
}

static void count_instruction(void *count, const Game *game, size_t at) {
    (void)game, (void)at;
    ++*(size_t *)count;
}

/* A survey counts instructions, and what is trained from it must not depend on a compiler. */
static void a_trace_still_sees_every_instruction(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/war/standard.yaml", 0),
            twin = native_twin(&fixture);
    size_t expected = 0, seen = 0;
    fixture.runner->hooks = (Hooks){.context = &expected, .trace = count_instruction};
    twin.runner->hooks = (Hooks){.context = &seen, .trace = count_instruction};
    play_through(&fixture, 1);
    play_through(&twin, 1);
    assert_true(expected > 0);
    assert_int_equal(seen, expected);
    arena_free(fixture.arena);
}

/* Not a program to run: it shows that each body compiles, and calls only what is imported. */
static void every_opcode_compiles(void **state) {
    (void)state;
    static const Opcode OPCODES[] = {
#define OPCODE(name, operands, flow) OP_##name,
#include "core/bytecode/opcodes.def"
    };
    Fixture fixture = fixture_from_file("variants/war/standard.yaml", 0);
    Program program = *fixture.program;
    Bytecode bytecode = *program.bytecode;
    program.bytecode = &bytecode;
    bytecode.code.count = bytecode.entries.count = 0;
    for (uint32_t at = 0; at < COUNT_OF(OPCODES); at++) {
        VECTOR_PUSH(fixture.arena, bytecode.code, (Instruction){.op = (uint8_t)OPCODES[at]});
        VECTOR_PUSH(fixture.arena, bytecode.entries, at);
    }
    assert_true(native_compile(&program, "cc"));
    arena_free(fixture.arena);
}

static const char *source_with_words(Arena *arena, const char *word) {
    Fixture fixture = fixture_from_text(
        arena_printf(arena, "fields: {%s: text}\ncards: [{id: %s, %s: \"*/ %s\"}]\n", word, word,
                     word, word),
        arena_printf(arena,
                     "players: 1\nzones: {%s_pile: {see: all}}\n"
                     "rules:\n  play: |\n    card = choose(%s_pile, \"%s?\")\n"
                     "    say(\"%s {card.%s}\")\n    assert card.id == \"%s\", \"%s\"\n"
                     "score: {%s_points: 1}\n",
                     word, word, word, word, word, word, word, word),
        1);
    const char *source = native_c_source(arena, fixture.program);
    arena_free(fixture.arena);
    return source;
}

static void no_word_of_the_designer_reaches_the_compiler(void **state) {
    (void)state;
    Arena *arena = arena_new();
    assert_string_equal(source_with_words(arena, "quince"), source_with_words(arena, "marmalade"));
    arena_free(arena);
}

static void without_a_compiler_the_interpreter_goes_on(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/war/standard.yaml", 0);
    const char *const useless[] = {"/no/such/compiler", "false", "true"};
    for (size_t i = 0; i < COUNT_OF(useless); i++)
        assert_false(native_compile(fixture.program, useless[i]));
    assert_null(runner_new(fixture.arena, fixture.program)->native);
    arena_free(fixture.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_the_same_byte_for_byte),
        cmocka_unit_test(faults_keep_their_words_and_their_lines),
        cmocka_unit_test(a_trace_still_sees_every_instruction),
        cmocka_unit_test(every_opcode_compiles),
        cmocka_unit_test(no_word_of_the_designer_reaches_the_compiler),
        cmocka_unit_test(without_a_compiler_the_interpreter_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
