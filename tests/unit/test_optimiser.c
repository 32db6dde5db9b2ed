/* Generated well-typed rules must play out alike with and without optimisation or native code,
 * whether or not the game stops to ask, and never lose or double a card. */
#include "core/bytecode/bytecode.h"
#include "core/engine/outcome.h"
#include "core/engine/variables.h"
#include "core/lang/compile.h"
#include "core/native/native.h"
#include "tests/support/fixture.h"

#include <assert.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { VARIANTS = 600, GAMES = 4, PLAYERS = 3, NATIVE_ONE_IN = 149 };

static const char DECK[] =
    "fields: {suit: {one_of: [a, b, c]}, rank: number, tags: {set_of: [x, y, z]}}\n"
    "cards:\n"
    "  - {id: \"{suit}{rank}\", each: {suit: all, rank: 1..2}, tags: [x]}\n"
    "  - {id: \"{suit}{rank}\", each: {suit: all, rank: 3..4}, tags: [y, z]}\n";

/* A grammar. In a form, `$` and a letter stand for one of that letter's forms; the forms before
 * the first with a `$` are used when the text is deep enough. `n`, `m`, `c` and `p` are in scope
 * everywhere, and rules call only rules before them, which `#` picks. Forms that start with `!`
 * are for every other variant, in which rules recurse, queue calls and create cards. */
static const struct {
    char letter;
    const char *forms[32];
} GRAMMAR[] = {
    {'N',
     {"0",
      "1",
      "3",
      "-2",
      "n",
      "m",
      "total",
      "me.points",
      "p.seat",
      "c.rank",
      "size",
      "c.worth",
      "($N + $N)",
      "($N - $N)",
      "($N * $N % 7)",
      "($N // (abs($N) + 1))",
      "len($L)",
      "sum($N for c in $L if $B)",
      "max(($N for p in players), default=$N)",
      "min($N, $N)",
      "worth_of(c)",
      "sum(worth_of(c) for c in $Z if c.rank == $N)",
      "count(c for c in $Z if worth_of(c) > 1)",
      "sum(c.rank for c in $Z if c.suit != \"b\")",
      "($N if $B else $N)",
      "number#($N, $C, $P)",
      "!fold(#, $N, $C, $P)",
      "!len(marked)",
      "count(n for n in range($N % 4) if $B)"}},
    {'B',
     {"true",
      "false",
      "c.suit == \"a\"",
      "n > 0",
      "\"x\" in c.tags",
      "me == p",
      "0 < worth_of(c) <= size",
      "any(c.suit == $C.suit for c in $Z)",
      "all(c.rank != $N for c in $Z)",
      "all(c.rank in [1, 3] or \"x\" in c.tags for c in $Z)",
      "($B and $B)",
      "($B or $B)",
      "(not $B)",
      "$N < $N",
      "($N <= $N < $N)",
      "$N == $N",
      "$C in $L",
      "any($B for c in $L)",
      "all($B for p in others(me))",
      "test#($N, $C, $P)",
      "($C.tags & $C.tags or $B)",
      "$N in [1, $N]",
      "len($Z) >= $N",
      "$L == $L"}},
    {'C',
     {"c", "first($L, default=c)", "max($L, key=lambda c: $N, default=c)", "($C if $B else $C)"}},
    {'P', {"me", "p", "$P.next", "players[$N % 3]"}},
    {'Z', {"pile", "table", "me.hand", "$P.hand", "$C.zone"}},
    {'L',
     {"table", "me.hand", "$Z", "[c for c in $L if $B]", "sorted($L, key=lambda c: $N)", "$L[:$N]",
      "($L + [$C])", "reversed($L)", "distinct($L)", "!marked"}},
    {'S',
     {"shuffle(pile)",
      "me = me.next",
      "m += 1",
      "m = $N",
      "n = $N",
      "total = ($N) % 100",
      "$P.points += $N % 5",
      "c = $C",
      "p = $P",
      "$C.worth = $N % 9",
      "move($C, $Z)",
      "deal($Z, $Z, $N)",
      "move($L, $Z)",
      "swap($Z, $Z)",
      "m = roll(3) + $N",
      "m = $N + act#($N, $C, $P)",
      "total = total + act#(total, $C, me)",
      "!m = $N + again($N, $C, $P)",
      "!again(n, c, p)",
      "!later(again($N, $C, $P))",
      "!later(act#($N, $C, $P))",
      "!later(move($C, $Z))",
      "!c = make($Z, c)",
      "!marked = $L[:5]",
      "!bury()"}},
    {'T',
     {"pass", "$S", "$S", "if $B:@$T", "if $B:@$T~else:@$T", "for c in $L:@$T", "$T~$T",
      "for n in range($N % 3):@$T@if $B: break", "if $B: return $N"}},
};

typedef struct Author {
    Random random;
    Buffer text;
    int rules_so_far;
    bool modern;
} Author;

static void write_form(Author *author, const char *form, int depth, int indent);

static void expand(Author *author, char letter, int depth, int indent) {
    size_t row = 0, count = 0;
    while (GRAMMAR[row].letter != letter)
        row++;
    const char *const *forms = GRAMMAR[row].forms;
    while (forms[count] && (depth > 0 || !strchr(forms[count], '$')))
        count++;
    const char *form;
    do {
        form = forms[random_below(&author->random, count)];
        assert(form);
    } while ((strchr(form, '#') && !author->rules_so_far) || (*form == '!' && !author->modern));
    write_form(author, form + (*form == '!'), depth - 1, indent);
}

/* `~` starts a new line, and `@` one that is indented. */
static void write_form(Author *author, const char *form, int depth, int indent) {
    for (int here = indent; *form; form++) {
        if (*form == '$') {
            form++;
            expand(author, *form, *form == 'S' ? 4 : depth, here);
        } else if (*form == '#') {
            buffer_printf(&author->text, "%d",
                          (int)random_below(&author->random, (uint64_t)author->rules_so_far));
        } else if (*form == '~' || *form == '@') {
            here = indent + (*form == '@' ? 2 : 0);
            buffer_printf(&author->text, "\n%*s", here, "");
        } else {
            buffer_append(&author->text, form, 1);
        }
    }
}

static const char *write_variant(Arena *arena, uint64_t number) {
    Author author = {random_stream(7, number, 0), {.arena = arena}, 0, number % 2};
    buffer_add(
        &author.text,
        "players: 3\noptions: {size: 2}\n"
        "zones: {pile: {see: none}, table: {see: all}, hand: {per: player, see: owner}}\n"
        "state: {total: 0, fuel: 0, made: 0, marked: [], points: {per: player, start: 0}, worth: "
        "{per: card, start: "
        "1}}\nrules:\n"
        "  worth_of(c): |\n    w = c.rank % 3\n    if not \"y\" in c.tags and c.suit != \"a\":\n"
        "      return -w\n    w += size\n    return abs(w - 3) if c.tags else 0\n");
    if (author.modern)
        write_form(&author,
                   "  fold(k, n, c, p): |~m = n~m = $N % 9~if k == 0: return $N~return (fold(k - "
                   "1, m, $C, $P) + m + $N) % 50\n"
                   "  make(zone, c): |~made += 1~return create(\"b2\", zone) if made < 20 else c\n"
                   "  bury: |~made += 1~if made < 60: destroy(create(\"a3\", pile))\n",
                   3, 4);
    for (; author.rules_so_far < 3; author.rules_so_far++) {
        buffer_printf(&author.text, "  number%d(n, c, p): |", author.rules_so_far);
        write_form(&author, "~m = 2~if $B: return $N~return $N\n", 3, 4);
        buffer_printf(&author.text, "  test%d(n, c, p): |", author.rules_so_far);
        write_form(&author, "~m = n~if $B: return $B~return $B\n", 3, 4);
        buffer_printf(&author.text, "  act%d(n, c, p): |", author.rules_so_far);
        write_form(&author, "~m = 1~$T~$S~return $N\n", 3, 4);
    }
    if (author.modern)
        write_form(
            &author,
            "  again(n, c, p): |~m = n~m = $N % 9~if fuel == 0: return m~fuel -= 1~$T~if $B: "
            "ask(turn(n))~"
            "m += act#($N, $C, $P) % 5~$S~return (m + n + c.rank + p.seat) % 20\n"
            "  prepare: |~create(\"c1\", table)~deal(pile, table, 2)~destroy(table)~gather()\n",
            3, 4);
    else
        buffer_add(&author.text, "  prepare: pass\n");
    write_form(&author,
               "  play: |~prepare()~shuffle(pile)~for p in players:@deal(pile, p.hand, 3)~for m in "
               "range(6):@fuel = 5@ask(turn(m))@me = me.next\n"
               "choices:\n  turn(m):~rest: {}~act:@pick: p in players, c in p.hand, n in "
               "range(c.rank)@when: |@  $B@do: |@  m = act#(n, c, p)@  $S\n"
               "score:\n  all: |~n, m, c, p = 1, 2, card_named(\"a1\"), me~return total + "
               "me.points + $N\n",
               3, 4);
    return buffer_text(&author.text);
}

static void assert_cards_whole(const Game *game) {
    bool found[MAX_GAME_CARDS] = {0};
    size_t total = 0;
    for (size_t zone = 0; zone < game->program->zones.count; zone++) {
        for (size_t i = 0; i < game_lengths(game)[zone]; i++, total++) {
            Slot slot = game_cards(game, zone)[i];
            Serial serial = game_serials(game)[slot];
            assert_int_equal(game_places(game)[slot], zone);
            assert_true(serial < game->program->slot_count && !found[serial]);
            assert_int_equal(game_identities(game)[slot], game_identity_of(game, serial));
            assert_true(zone != game->program->nowhere || serial >= game->program->first_created);
            found[serial] = true;
        }
    }
    assert_int_equal(total, game->program->slot_count);
}

static void assert_listed(const MoveList *list, Move move) {
    size_t found = 0;
    for (size_t i = 0; i < list->count; i++)
        found += move_equal(list->items[i], move);
    assert_int_equal(found, 1);
}

/* With `moves`, stops at each question; without, plays at random. */
static void play(Runner *runner, Game *game, uint64_t number, MoveList *moves, Outcome *outcome) {
    Random streams[MAX_PLAYERS];
    for (int seat = 0; seat < PLAYERS; seat++)
        streams[seat] = random_stream(1, number, STREAM_BOTS + (uint64_t)seat);
    game_start(game, 1, number);
    if (moves)
        game_run(runner, game);
    else
        game_run_at_random(runner, game, streams);
    for (Move move; moves && game->status == GAME_ASKING;) {
        assert_true(game_list_moves(runner, game, moves));
        assert_true(game_draw_move(runner, game, &streams[game->actor], &move));
        assert_listed(moves, move);
        game_play(runner, game, move);
        assert_cards_whole(game);
    }
    assert_int_equal(game->status, GAME_OVER);
    assert_true(game_outcome(runner, game, outcome));
}

static void assert_same_position(const Game *a, const Game *b) {
    assert_int_equal(a->moves, b->moves);
    assert_true(variables_same_state(a, b));
    assert_memory_equal(game_identities(a), game_identities(b),
                        a->program->slot_count * sizeof(uint16_t));
    for (size_t zone = 0; zone < a->program->zones.count; zone++) {
        assert_int_equal(game_lengths(a)[zone], game_lengths(b)[zone]);
        assert_memory_equal(game_cards(a, zone), game_cards(b, zone),
                            game_lengths(a)[zone] * sizeof(Slot));
    }
}

static void optimising_changes_no_game(void **state) {
    (void)state;
    size_t optimised_size = 0, plain_size = 0, recursing = 0, deferring = 0;
    for (uint64_t number = 0; number < VARIANTS; number++) {
        Arena *arena = arena_new();
        Fixture fixture = fixture_from_text(DECK, write_variant(arena, number), PLAYERS);
        const Program *plain = program_compile(arena, fixture.program->variant,
                                               &(Setup){.players = PLAYERS, .plain = true}, NULL);
        assert_non_null(plain);
        if (number % NATIVE_ONE_IN == 0) {
            assert_true(native_compile(fixture.program, "cc"));
            fixture.runner = runner_new(arena, fixture.program);
        }
        Runner *runner = runner_new(arena, plain);
        Game *game = game_new(arena, plain, false);
        for (uint64_t round = 0; round < GAMES; round++) {
            static Outcome expected, got;
            play(runner, game, round, NULL, &expected);
            play(fixture.runner, fixture.game, round, round % 2 ? fixture.moves : NULL, &got);
            assert_same_position(game, fixture.game);
            assert_memory_equal(expected.scores, got.scores, PLAYERS * sizeof(int64_t));
        }
        optimised_size += fixture.program->code_size;
        plain_size += plain->code_size;
        recursing += plain->bytecode->reentrants.count > 1;
        deferring += plain->bytecode->deferrals.count > 0;
        arena_free(fixture.arena);
        arena_free(arena);
    }
    assert_int_not_equal(optimised_size, plain_size);
    assert_true(recursing > VARIANTS / 10 && deferring > VARIANTS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(optimising_changes_no_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
