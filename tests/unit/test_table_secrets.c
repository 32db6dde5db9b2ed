/* Hidden cards, secret answers and the seed change no byte that a seat is sent. */
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/sample.h"
#include "core/feed/feed.h"
#include "tests/support/fixture.h"
#include "tests/support/memory_table.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { MOST_MOVES = 90, FORKS = 6 };

/* Gives the game other hidden cards. The other seats now know every card, which fits any deal. */
static bool change_hidden_cards(Fixture *fixture, Game *game, int viewer, Random *random) {
    const Program *program = fixture->program;
    Game *sample = game_new(fixture->arena, program, true);
    Sampler *sampler = sampler_new(fixture->arena, program);
    game_copy(fixture->game, game);
    sampler_observe(sampler, fixture->game, viewer);
    sampler_draw(sampler, random, sample);
    bool changed = game_with_cards_of(game, fixture->game, sample);
    size_t bytes = bitset_words(program) * sizeof(uint64_t);
    for (int seat = 0; seat < program->players; seat++) {
        for (Slot slot = 0; seat != viewer && slot < program->slot_count; slot++) {
            uint64_t *serials = (uint64_t *)knowledge_serials(game, seat, slot);
            memset(serials, 0, bytes);
            bitset_add(serials, game_serials(game)[slot]);
            ((Serial *)knowledge_settled(game, seat))[slot] = game_serials(game)[slot];
        }
        if (seat != viewer)
            memset((uint64_t *)knowledge_open_slots(game, seat), 0, bytes);
    }
    return changed;
}

static bool is_legal(Fixture *fixture, const Game *game, Move move) {
    game_copy(fixture->game, game);
    if (game->status != GAME_ASKING ||
        !game_list_moves(fixture->runner, fixture->game, fixture->moves))
        return false;
    for (size_t i = 0; i < fixture->moves->count; i++)
        if (move_equal(fixture->moves->items[i], move))
            return true;
    return false;
}

typedef struct FeedOutput {
    uint64_t knowledge;
    const char *bytes;
} FeedOutput;

static FeedOutput output_of(Arena *arena, Feed *feed, int viewer) {
    const Game *game = feed_game(feed);
    JsonWriter out = {.text.arena = arena};
    const View *view =
        feed_write(feed, NULL, game->status == GAME_ASKING && game->actor == viewer, &out);
    for (int seat = 0; seat < game->program->players; seat++)
        json_put_number(&out, "score", view->scores_known >> seat & 1 ? view->scores[seat] : -1);
    return (FeedOutput){view->observation->key, buffer_text(&out.text)};
}

/* Plays on in the real game and in one with other hidden cards, until the viewer comes to know the
 * difference. Gives in how many positions the two were compared. */
static size_t compare_from(Fixture *fixture, Session *session, int viewer, size_t at,
                           Random *random) {
    Feed *real = feed_new(fixture->arena, session, viewer),
         *other = feed_new(fixture->arena, session, viewer);
    feed_seek(real, at);
    feed_seek(other, at);
    if (!change_hidden_cards(fixture, feed_game(other), viewer, random))
        return 0;
    for (size_t compared = 0;; at++) {
        FeedOutput a = output_of(fixture->arena, real, viewer),
                   b = output_of(fixture->arena, other, viewer);
        assert_true(compared || a.knowledge == b.knowledge);
        if (a.knowledge != b.knowledge)
            return compared;
        assert_string_equal(a.bytes, b.bytes);
        compared++;
        if (at == session_history_length(session) ||
            !is_legal(fixture, feed_game(other), session_history_move(session, at)))
            return compared;
        uint64_t chance = feed_game(real)->chance.state;
        feed_seek(real, at + 1);
        feed_seek(other, at + 1);
        if (feed_game(real)->chance.state != chance) /* a shuffle may hide what was shown */
            return compared;
    }
}

static void test_hidden_cards_change_no_byte_in_any_library_game(void **state) {
    (void)state;
    Arena *arena = arena_new();
    Texts paths = shipped_variants(arena);
    Random random = {15};
    size_t compared = 0;
    VECTOR_EACH (path, paths) {
        Fixture fixture = fixture_from_file(*path, 0);
        SessionOptions options = {fixture.program, DEFAULT_LIMITS, 15, 1, .people = 0};
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            options.bots[seat] = RANDOM_BOT;
        Session *session = session_new(fixture.arena, &options);
        while (session_actor(session) != NOBODY && session_history_length(session) < MOST_MOVES)
            session_play_bot(session);
        for (int fork = 0; fork < FORKS && session_history_length(session); fork++)
            compared +=
                compare_from(&fixture, session, fork % fixture.program->players,
                             random_index(&random, session_history_length(session)), &random);
        arena_free(fixture.arena);
    }
    assert_true(compared > paths.count * FORKS);
    arena_free(arena);
}

static const char RANKS[] =
    "fields: {rank: 1..9}\ncards: [{id: 'rank{rank}', each: {rank: all}}]\n";
/* The second player is openly given a card, lays one of three face down, and bids in secret. */
static const char SECRETS[] =
    "players: 2\n"
    "zones: {pile: {see: none, stack: true}, table: {see: none}, hand: {per: player, see: owner}}\n"
    "state: {points: {per: player, start: 0}}\n"
    "score: {points: me.points + sum(c.rank for c in me.hand)}\n"
    "choices:\n"
    "  wait: {pass: {}}\n"
    "  bid: {offer: {text: 'Bid {n}', pick: n in range(3), do: me.points += n}}\n"
    "  turn: {lay: {text: 'Lay {card}', pick: card in me.hand, do: 'move(card, table)'}}\n"
    "rules:\n"
    "  play: |\n"
    "    known = card_named('rank9')\n"
    "    move(known, table)\n"
    "    shuffle(pile)\n"
    "    me = players[1]\n"
    "    deal(pile, me.hand, 2)\n"
    "    reveal(known)\n"
    "    move(known, me.hand)\n"
    "    ask(wait)\n"
    "    ask(turn)\n"
    "    ask(turn)\n"
    "    ask(bid, by=[players[1], players[0]])\n";

/* All that a seat is sent while these moves are made, the last of which is left unanswered. */
static const char *sent_to(const Fixture *fixture, int seat, uint64_t seed, const size_t *moves,
                           size_t count) {
    MemoryTable *host = memory_table_new(fixture->arena, fixture->program->variant, TABLE_SERVED);
    GameSetup setup = memory_setup(2, 3, NULL, seed);
    assert_null(table_start(host->table, &setup));
    for (size_t i = 0; i < count; i++)
        assert_true(memory_table_do(host, memory_table_sees(host, 1, "question") != NULL, "move",
                                    moves[i]));
    assert_null(memory_table_sees(host, seat, "result"));
    table_greet(host->table, seat);
    memory_table_free(host);
    return buffer_text(&host->sent[seat]);
}

static void test_the_seed_and_the_card_that_left_a_hand_change_no_byte(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(RANKS, SECRETS, 2);
    const char *first = sent_to(&fixture, 0, 1, (size_t[]){0, 0, 0}, 3);
    for (size_t i = 1; i < 12; i++)
        assert_string_equal(sent_to(&fixture, 0, i, (size_t[]){0, i % 3, i % 2}, 3), first);
    assert_string_not_equal(sent_to(&fixture, 1, 1, (size_t[]){0, 0, 0}, 3),
                            sent_to(&fixture, 1, 1, (size_t[]){0, 1, 0}, 3));
    arena_free(fixture.arena);
}

static void test_an_answer_given_at_once_changes_no_byte(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(RANKS, SECRETS, 2);
    for (int seat = 0; seat < 2; seat++) {
        const char *low = sent_to(&fixture, seat, 1, (size_t[]){0, 0, 0, 0}, 4);
        assert_string_equal(sent_to(&fixture, seat, 1, (size_t[]){0, 0, 0, 2}, 4), low);
    }
    arena_free(fixture.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_hidden_cards_change_no_byte_in_any_library_game),
        cmocka_unit_test(test_the_seed_and_the_card_that_left_a_hand_change_no_byte),
        cmocka_unit_test(test_an_answer_given_at_once_changes_no_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
