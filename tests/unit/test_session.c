/* A session of play without any terminal, and a bot that is only a table of functions. */
#include "core/bots/match.h"
#include "core/bots/policy/greedy.h"
#include "core/session/session.h"
#include "tests/support/fixture.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char RANKS[] =
    "fields: {rank: 1..4}\ncards: [{id: 'rank{rank}', each: {rank: all}}]\n";
/* Both bid at once, and then each lays down a card. */
static const char BIDDING[] =
    "players: 2\n"
    "zones: {pile: {see: none, stack: true}, table: {see: all},\n"
    "        hand: {per: player, see: owner}}\n"
    "state: {points: {per: player, start: 0}}\n"
    "score: {points: me.points, held: sum(c.rank for c in me.hand)}\n"
    "choices:\n"
    "  bid: {offer: {text: 'Bid {n}', pick: n in range(3), do: me.points += n}}\n"
    "  turn: {lay: {pick: card in me.hand, do: 'move(card, table)'}}\n"
    "rules:\n"
    "  play: |\n"
    "    shuffle(pile)\n"
    "    for p in players: deal(pile, p.hand, 1)\n"
    "    ask(bid, by=players)\n"
    "    for p in players: ask(turn, by=p)\n";

static Session *session_of(const Fixture *fixture, Bot bot, uint32_t people) {
    SessionOptions options = {fixture->program, DEFAULT_LIMITS, 1, 7, .people = people};
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        options.bots[seat] = bot;
    return session_new(fixture->arena, &options);
}

static const char *news(const Fixture *fixture, Session *session, int viewer) {
    Buffer text = {.arena = fixture->arena};
    for (const Log *log; (log = session_read_log(session, viewer));)
        VECTOR_EACH (entry, *log)
            buffer_printf(&text, "%s\n", entry->text);
    return buffer_text(&text);
}

static void play(Session *session, size_t move) {
    assert_true(move < session_list_moves(session, false));
    session_play(session, move);
}

static void each_viewer_gets_only_what_they_know(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(RANKS, BIDDING, 2);
    Session *session = session_of(&fixture, RANDOM_BOT, 3);
    enum { FIRST_HAND = 2 };
    const Card *held = session_view(session, 0)->observation->zones[FIRST_HAND].cards->card;
    assert_int_equal(session_view(session, 0)->scores_known, 1);
    assert_non_null(strstr(news(&fixture, session, 0), held->id));
    assert_null(session_view(session, 1)->observation->zones[FIRST_HAND].cards->card);
    assert_null(strstr(news(&fixture, session, 1), held->id));
    assert_true(session_has_secrets(session, 0));

    assert_int_equal(session_list_moves(session, false), 3);
    assert_string_equal(session_move_text(session, 2), "Bid 2");
    session_play(session, 2);
    assert_string_equal(news(&fixture, session, 1), "");
    play(session, 1);
    assert_string_equal(news(&fixture, session, 1), "Bid 2\nBid 1\n");
    assert_string_equal(view_state(session_view(session, 1), 0, 0), "2");
    arena_free(fixture.arena);
}

static uint64_t play_round(Session *session) {
    play(session, 0);
    while (session_actor(session) > 0)
        session_play_bot(session);
    return session_view(session, VIEW_EVERYTHING)->observation->key;
}

static void after_undo_the_same_move_meets_the_same_replies(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/hearts/standard.yaml", 4);
    Session *session = session_of(&fixture, RANDOM_BOT, 1);
    assert_false(session_can_undo(session, 0));
    for (int round = 0; round < 20; round++) {
        uint64_t before = session_view(session, VIEW_EVERYTHING)->observation->key;
        news(&fixture, session, 0);
        uint64_t after = play_round(session);
        const char *told = news(&fixture, session, 0);
        session_undo(session, 0);
        assert_int_equal(session_view(session, VIEW_EVERYTHING)->observation->key, before);
        assert_string_equal(news(&fixture, session, 0), "");
        assert_int_equal(play_round(session), after);
        assert_string_equal(news(&fixture, session, 0), told);
    }
    arena_free(fixture.arena);
}

static void a_session_of_bots_is_the_game_of_the_run(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/ouch/standard.yaml", 2);
    Bot kinds[] = {RANDOM_BOT, {.policy = &greedy_policy}};
    Match *match = match_new(fixture.arena, fixture.program);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Session *session = session_of(&fixture, kinds[i], 0);
        while (session_status(session) == GAME_ASKING)
            session_play_bot(session);
        Outcome played, simulated;
        match_play(match, (Bot[]){kinds[i], kinds[i]}, NULL, 1, 7);
        assert_true(session_outcome(session, &played));
        assert_true(game_outcome(match->runner, match->game, &simulated));
        assert_int_equal(session_moves_played(session), match->game->moves);
        assert_memory_equal(played.scores, simulated.scores, 2 * sizeof(int64_t));
    }
    arena_free(fixture.arena);
}

/* A bot that writes down all that it is told, and takes the last move. */
static Buffer diaries[MAX_PLAYERS];

static void *diary_create(Arena *arena, const Program *program, const Bot *bot) {
    (void)program, (void)bot;
    return ARENA_NEW(arena, int);
}

static void diary_start(void *state, const Observation *position) {
    *(int *)state = position->viewer;
    buffer_clear(&diaries[position->viewer]);
}

static void diary_notice(void *state, const PlayedMove *moves, size_t count,
                         const Observation *position) {
    assert_int_equal(*(int *)state, position->viewer);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&diaries[position->viewer], "%s%d", i ? "+" : " ", moves[i].seat + 1);
    buffer_printf(&diaries[position->viewer], "/%zu", position->zones[1].count);
}

static size_t diary_choose(void *state, const Bot *bot, Decision *decision) {
    (void)bot;
    assert_int_equal(*(int *)state, decision->seat);
    return decision->moves->count - 1;
}

static void a_bot_is_told_of_every_move_once_it_takes_effect(void **state) {
    (void)state;
    static const Policy diarist = {.create = diary_create,
                                   .start = diary_start,
                                   .notice = diary_notice,
                                   .choose = diary_choose};
    Fixture fixture = fixture_from_text(RANKS, BIDDING, 2);
    diaries[0] = diaries[1] = (Buffer){.arena = fixture.arena};
    Match *match = match_new(fixture.arena, fixture.program);
    Outcome outcome;
    assert_int_equal(match_play(match, (Bot[]){RANDOM_BOT, {.policy = &diarist}}, NULL, 1, 1),
                     GAME_OVER);
    assert_string_equal(buffer_text(&diaries[1]), " 1+2/0 1/1 2/2");
    assert_true(game_outcome(match->runner, match->game, &outcome));
    assert_int_equal(outcome.scores[1], 2);

    /* It forgets the moves that a person takes back. */
    Session *session = session_of(&fixture, (Bot){.policy = &diarist}, 1);
    play_round(session);
    play(session, 0);
    session_undo(session, 0);
    assert_string_equal(buffer_text(&diaries[1]), " 1+2/0");
    assert_string_equal(buffer_text(&diaries[0]), "");
    arena_free(fixture.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_viewer_gets_only_what_they_know),
        cmocka_unit_test(after_undo_the_same_move_meets_the_same_replies),
        cmocka_unit_test(a_session_of_bots_is_the_game_of_the_run),
        cmocka_unit_test(a_bot_is_told_of_every_move_once_it_takes_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
