/* A table's messages, apart from any server or browser. */
#include "tests/support/fixture.h"
#include "tests/support/memory_table.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

#define OUCH "variants/ouch/standard.yaml"
#define KUHN "variants/kuhn-poker/standard.yaml"

static Fixture fixture;
static MemoryTable *host;

static void start_table(TableMode mode, GameSetup setup) {
    host = memory_table_new(fixture.arena, fixture.program->variant, mode);
    assert_null(table_start(host->table, &setup));
}

static void open_table(const char *path, TableMode mode, int players, uint32_t people) {
    fixture = fixture_from_file(path, players);
    start_table(mode, memory_setup(fixture.program->players, people, "random", 5));
    while (table_step(host->table))
        continue;
}

static int close_table(void **state) {
    (void)state;
    if (host) {
        memory_table_free(host);
        arena_free(fixture.arena);
    }
    host = NULL;
    return 0;
}

static json_t *sees(int screen, const char *path) {
    return memory_table_sees(host, screen, path);
}

static long long number_at(int screen, const char *path) {
    assert_true(json_is_integer(sees(screen, path)));
    return json_integer_value(sees(screen, path));
}

static void assert_refused(bool taken, int screen, const char *reason) {
    assert_false(taken);
    assert_string_equal(json_string_value(json_object_get(host->replies[screen], "reason")),
                        reason);
}

static void test_only_a_legal_move_by_who_is_asked_is_taken(void **state) {
    (void)state;
    open_table(OUCH, TABLE_SERVED, 2, 3);
    long long position = number_at(0, "position");
    assert_int_equal(json_array_size(sees(0, "question.moves")), 24);
    assert_null(sees(1, "question"));
    assert_refused(memory_table_do(host, 1, "move", 0), 1, "illegal");
    assert_refused(memory_table_do(host, 1, "hint", 0), 1, "illegal");
    assert_refused(memory_table_do(host, 0, "move", 24), 0, "illegal");
    assert_refused(memory_table_say(host, 0, "{'type':'seek','at':0}"), 0, "illegal");
    const char *malformed[] = {"",
                               "[]",
                               "{'type':'dance'}",
                               "{'type':'move','move':0}",
                               "{'type':'move','type':'move'}",
                               "{'type':'note','text':'\\u0000'}",
                               "{'type':'note','text':'\\ud800'}",
                               "{'type':'note','text':'\xff'}",
                               "{'type':'rate','rating':6}",
                               "{'type':'rate','rating':1.5}",
                               "[[[[[[[[[[[[1]]]]]]]]]]]]"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_refused(memory_table_say(host, 0, "%s", malformed[i]), 0, "malformed");
    assert_true(memory_table_do(host, 0, "move", 23));
    assert_refused(memory_table_say(host, 1, "{'type':'move','position':%lld,'move':0}", position),
                   1, "stale");
    assert_int_equal(number_at(1, "played"), 1);
}

static void test_a_grab_is_told_as_an_edge_and_a_card_that_turns_over(void **state) {
    (void)state;
    open_table(OUCH, TABLE_SERVED, 2, 3);
    long long key = number_at(0, "zones.1.cards.0.key");
    assert_null(sees(0, "zones.1.cards.0.card"));
    assert_non_null(sees(0, "zones.1.cards.0.back"));
    assert_int_equal(number_at(0, "question.moves.0.picks.0.card"), key);
    assert_non_null(strstr(json_string_value(sees(0, "question.moves.0.text")), "back flowers"));
    assert_true(memory_table_do(host, 0, "move", 0));
    assert_int_equal(number_at(1, "move.picks.0.card"), key);
    assert_string_equal(json_string_value(sees(1, "move.picks.1.value")), "top");
    assert_string_equal(json_string_value(sees(1, "events.0.kind")), "show");
    assert_non_null(sees(1, "events.0.card.card"));
    assert_int_equal(number_at(1, "events.1.card.key"), key);
}

static void test_moves_say_where_they_can_be_touched(void **state) {
    (void)state;
    open_table("variants/klondike/standard.yaml", TABLE_LOCAL, 1, 1);
    size_t last = json_array_size(sees(0, "question.moves")) - 1;
    assert_int_equal(number_at(0, arena_printf(fixture.arena, "question.moves.%zu.from", last)), 0);
    close_table(NULL);
    open_table("variants/wellmess/beginner.yaml", TABLE_LOCAL, 2, 1);
    last = json_array_size(sees(0, "question.moves")) - 1;
    assert_null(sees(0, arena_printf(fixture.arena, "question.moves.%zu.from", last)));
    assert_int_equal(
        number_at(0, arena_printf(fixture.arena, "question.moves.%zu.to.zone", last - 1)), 1);
    close_table(NULL);
    open_table("variants/crazy-eights/standard.yaml", TABLE_LOCAL, 2, 1);
    while (json_array_size(sees(0, "question.moves.0.picks")))
        assert_true(memory_table_do(host, 0, "move", 0));
    assert_int_equal(number_at(0, "question.moves.0.from"), 0);
    close_table(NULL);
    open_table("variants/president/standard.yaml", TABLE_LOCAL, 0, 1);
    assert_true(json_array_size(sees(0, "question.moves.0.mentions")) > 0);
}

static void test_moves_read_as_the_table_names_things(void **state) {
    (void)state;
    fixture = fixture_from_text(
        "cards: [{id: tea-2, title: Green tea}, {id: Put, title: Odd}]\n",
        "players: 1\nzones: {pile: {}, tea_pots: {copies: 2, per: player}}\n"
        "table: {tea_pots: {label: pot}}\nscore: {cards: len(pile)}\n"
        "choices: {turn: {put: {text: 'Put {pile[0]} in {me.tea_pots[1]}, not tea-22'}}}\n"
        "rules: {play: ask(turn)}\n",
        1);
    GameSetup setup = memory_setup(1, 1, NULL, 1);
    setup.seats[0].name = "Ann";
    start_table(TABLE_LOCAL, setup);
    assert_string_equal(json_string_value(sees(0, "question.moves.0.text")),
                        "Put “Green tea” in Ann's pot 2, not tea-22");
}

static void test_a_hint_that_settles_a_card_names_it(void **state) {
    (void)state;
    fixture =
        fixture_from_text("fields: {rank: 1..3}\ncards: [{id: 'r-{rank}', each: {rank: all}}]\n",
                          "players: 1\nzones: {row: {see: none}}\nscore: {cards: len(row)}\n"
                          "choices: {turn: {wait: {}}}\n"
                          "rules:\n  play: |\n    shuffle(row)\n"
                          "    reveal(row[0], field=\"rank\")\n    ask(turn)\n",
                          1);
    start_table(TABLE_LOCAL, memory_setup(1, 1, NULL, 1));
    assert_true(json_is_true(sees(0, "zones.0.cards.0.hinted")));
    assert_memory_equal(json_string_value(sees(0, "zones.0.cards.0.facts")), "r-", 2);
    assert_null(sees(0, "zones.0.cards.1.hinted"));
}

static void test_an_undo_waits_until_all_agree(void **state) {
    (void)state;
    open_table(OUCH, TABLE_SERVED, 3, 7);
    assert_refused(memory_table_do(host, 0, "undo", 0), 0, "illegal");
    assert_true(memory_table_do(host, 0, "move", 0));
    assert_true(memory_table_do(host, 0, "undo", 0));
    assert_true(memory_table_say(host, 1, "{'type':'agree','proposal':1,'yes':false}"));
    assert_refused(memory_table_say(host, 2, "{'type':'agree','proposal':1,'yes':true}"), 2,
                   "stale");
    assert_true(memory_table_do(host, 0, "undo", 0));
    for (int screen = 0; screen < 3; screen++) {
        assert_int_equal(number_at(2, "played"), 1);
        assert_true(memory_table_say(host, screen, "{'type':'agree','proposal':2,'yes':true}"));
    }
    assert_int_equal(number_at(2, "played"), 0);
    assert_null(sees(2, "proposal"));
    assert_null(sees(2, "events"));
    assert_non_null(sees(0, "question"));
}

static void test_a_new_game_takes_only_what_is_offered(void **state) {
    (void)state;
    open_table(OUCH, TABLE_SERVED, 2, 1);
    const char *wrong[] = {"[{'bot':null}]",
                           "[{'bot':null},{'bot':null}]",
                           "[{'bot':null},{'bot':'search:1000000'}]",
                           "[{'bot':null},{'bot':'greedy'}],'seed':'1'",
                           "[{'bot':null},{'bot':'greedy'}],'language':'xx'",
                           "[{'bot':null},{'bot':'greedy'}],'factions':['a','b']",
                           "[{'bot':null},{'bot':'greedy'}],'options':{'centre_size':13}",
                           "[{'bot':null},{'bot':'greedy'}],'options':{'snakes':1}",
                           "[{'bot':null},{'bot':'greedy'}],'options':{'size':1}"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_refused(memory_table_say(host, 0, "{'type':'new','setup':{'seats':%s}}", wrong[i]),
                       0, "setup");
    assert_true(memory_table_say(host, 0, "{'type':'name','name':'<b>Ann'}"));
    assert_true(memory_table_say(host, 0,
                                 "{'type':'new','setup':{'options':{'centre_size':2},'seats':"
                                 "[{'bot':'greedy'},{'bot':'counter'},{'bot':null}]}}"));
    assert_int_equal(number_at(0, "viewer"), 2);
    assert_int_equal(number_at(0, "zones.1.count"), 2);
    assert_string_equal(json_string_value(sees(0, "seats.2.name")), "<b>Ann");
    assert_null(strstr(buffer_text(&host->sent[0]), "77700"));
    while (!sees(0, "result"))
        assert_true(memory_table_do(host, 0, "move", 0));
    assert_non_null(strstr(json_string_value(sees(0, "result.seed")), "77700"));
    assert_refused(memory_table_do(host, 0, "undo", 0), 0, "illegal");
}

static void test_an_option_takes_all_that_set_allows(void **state) {
    (void)state;
    fixture = fixture_from_text(
        "cards: [{id: one}]\n",
        "players: 1\noptions: {limit: none}\nzones: {pile: {}}\n"
        "score: {limit: 0 if limit == none else 9}\nrules: {play: shuffle(pile)}\n",
        1);
    start_table(TABLE_LOCAL, memory_setup(1, 1, NULL, 1));
    assert_true(memory_table_say(
        host, 0, "{'type':'new','setup':{'seats':[{'bot':null}],'options':{'limit':3}}}"));
    assert_int_equal(number_at(0, "result.scores.0"), 9);
}

static void test_a_page_cannot_fill_the_hosts_disk(void **state) {
    (void)state;
    const char *again = "{'type':'new','setup':{'seats':[{'bot':null},{'bot':'random'}]}}";
    open_table(KUHN, TABLE_SERVED, 2, 1);
    for (int game = 1; game < 500; game++)
        assert_true(memory_table_say(host, 0, "%s", again));
    assert_refused(memory_table_say(host, 0, "%s", again), 0, "full");
    for (int remark = 0; remark < 1000; remark++)
        assert_true(memory_table_say(host, 0, "{'type':'rate','rating':1}"));
    assert_refused(memory_table_say(host, 0, "{'type':'note','text':'x'}"), 0, "full");
    assert_true(memory_table_do(host, 0, "move", 0));
    close_table(NULL);
    open_table(KUHN, TABLE_SERVED, 2, 3);
    for (int undo = 1; undo <= 1000; undo++) {
        assert_true(memory_table_do(host, 0, "move", 0));
        assert_true(memory_table_do(host, 0, "undo", 0));
        assert_true(memory_table_say(host, 1, "{'type':'agree','proposal':%d,'yes':true}", undo));
    }
    assert_true(memory_table_do(host, 0, "move", 0));
    assert_refused(memory_table_do(host, 0, "undo", 0), 0, "full");
}

static void test_a_device_is_handed_over_only_where_there_are_secrets(void **state) {
    (void)state;
    open_table(OUCH, TABLE_LOCAL, 2, 3);
    while (number_at(0, "viewer") == 0)
        assert_true(memory_table_do(host, 0, "move", 0));
    assert_non_null(sees(0, "question"));
    close_table(NULL);
    open_table(KUHN, TABLE_LOCAL, 2, 3);
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(number_at(0, "handOver"), seat);
        assert_int_equal(number_at(0, "viewer"), 0);
        assert_refused(memory_table_do(host, 0, "move", 0), 0, "illegal");
        assert_true(memory_table_say(host, 0, "{'type':'ready'}"));
        assert_int_equal(number_at(0, "viewer"), seat);
        assert_true(memory_table_do(host, 0, "move", 0));
    }
    assert_non_null(sees(0, "result"));
}

static void test_no_hand_is_uncovered_until_somebody_has_taken_the_device(void **state) {
    (void)state;
    for (int first = 0; first <= 2; first += 2) {
        fixture = fixture_from_text(
            "cards: [{id: a}, {id: b}, {id: c}, {id: d}]\n",
            "players: 3\noptions: {first: 0}\nscore: {cards: len(me.hand)}\n"
            "zones: {pile: {see: none}, hand: {per: player, see: owner}}\n"
            "choices: {bid: {high: {}, low: {}}}\n"
            "rules:\n  play: |\n    shuffle(pile)\n    ask(bid, by=players[1])\n"
            "    for p in players:\n      deal(pile, p.hand)\n    ask(bid, by=players[first])\n",
            3);
        host = memory_table_new(fixture.arena, fixture.program->variant, TABLE_LOCAL);
        GameSetup setup = memory_setup(3, 5, "random", 1);
        VECTOR_PUSH(fixture.arena, setup.settings, (Setting){"first", datum_number(first)});
        assert_null(table_start(host->table, &setup));
        assert_true(table_step(host->table));
        assert_int_equal(number_at(0, "handOver"), first);
        assert_int_equal(number_at(0, "viewer"), first);
        assert_true(memory_table_say(host, 0, "{'type':'ready'}"));
        assert_true(memory_table_do(host, 0, "move", 0));
        close_table(NULL);
    }
}

static void test_a_name_that_is_given_during_a_proposal_follows_its_person(void **state) {
    (void)state;
    open_table(OUCH, TABLE_SERVED, 2, 3);
    assert_true(memory_table_say(
        host, 0, "{'type':'new','setup':{'seats':[{'bot':null},{'bot':'random'},{'bot':null}]}}"));
    assert_true(memory_table_say(host, 1, "{'type':'name','name':'Bea'}"));
    assert_true(memory_table_say(host, 1, "{'type':'agree','proposal':1,'yes':true}"));
    assert_string_equal(json_string_value(sees(0, "seats.2.name")), "Bea");
}

static void test_a_game_that_a_bots_formula_ended_is_resumed_at_its_end(void **state) {
    (void)state;
    fixture = fixture_from_text("cards: [{id: a, worth: 1}]\n",
                                "players: 2\nzones: {pile: {}}\nscore: {cards: len(pile)}\n"
                                "choices: {bid: {high: {}, low: {}}}\n"
                                "bots: {rash: {bid.high: 'pile[3].worth'}}\n"
                                "rules: {play: 'ask(bid, by=players[0])'}\n",
                                2);
    start_table(TABLE_SERVED, memory_setup(2, 2, "rash", 1));
    assert_true(table_step(host->table));
    Record record;
    assert_null(record_read(fixture.arena, (Bytes){host->record.chars, host->record.length},
                            &record, &(size_t){0}));
    assert_null(table_resume(host->table, &record));
    assert_non_null(strstr(json_string_value(sees(0, "result.fault")), "index 3"));
}

static void test_a_game_resumed_from_any_byte_of_its_record_ends_the_same(void **state) {
    (void)state;
    open_table(OUCH, TABLE_LOCAL, 3, 2);
    assert_true(memory_table_do(host, 0, "move", 5));
    assert_true(memory_table_say(host, 0, "{'type':'note','text':'Oh \\ud83c\\udf35\\n'}"));
    assert_true(memory_table_do(host, 0, "undo", 0));
    size_t first = host->record.length;
    while (!sees(0, "result"))
        assert_true(memory_table_do(host, 0, "move", 0));
    for (size_t size = first - 1; size <= host->record.length; size += size < first + 99 ? 1 : 97) {
        Record record;
        size_t line;
        Bytes cut = {arena_strndup(fixture.arena, host->record.chars, size), size};
        assert_null(record_read(fixture.arena, cut, &record, &line));
        assert_string_equal(record.notes.items[0].text, "Oh 🌵\n");
        assert_true(record.notes.items[0].undone && record.undos == 1);
        MemoryTable *again = memory_table_new(fixture.arena, host->variant, TABLE_LOCAL);
        buffer_append(&again->record, cut.data, record.whole_size);
        assert_null(table_resume(again->table, &record));
        while (!memory_table_sees(again, 0, "result"))
            memory_table_do(again, 0, "move", 0);
        assert_true(json_equal(memory_table_sees(again, 0, "result"), sees(0, "result")));
        assert_null(record_read(fixture.arena, (Bytes){again->record.chars, again->record.length},
                                &record, &line));
        assert_int_equal(record.moves.count, number_at(0, "played"));
        assert_int_equal(record.status, GAME_OVER);
        again->source.fingerprint = "1";
        assert_non_null(strstr(table_resume(again->table, &record), "have changed"));
        memory_table_free(again);
    }
}

static json_int_t member(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? json_integer_value(value) : -1;
}

/* A page that moves cards as the events say must arrive at the update's zones. */
static void follow_events(const json_t *update, json_int_t *counts) {
    const json_t *events = json_object_get(update, "events"), *event, *zone, *card;
    size_t i, number;
    json_array_foreach(events, i, event) {
        if (member(event, "from") >= 0)
            assert_true(counts[member(event, "from")]-- > 0);
        if (member(event, "to") >= 0)
            assert_true(member(event, "at") <= counts[member(event, "to")]++);
        json_array_foreach(json_object_get(event, "zones"), number, zone) counts[number] =
            member(zone, "count");
    }
    Names keys = {.arena = fixture.arena};
    json_array_foreach(json_object_get(update, "zones"), number, zone) {
        assert_true(json_is_null(events) || counts[number] == member(zone, "count"));
        counts[number] = member(zone, "count");
        json_array_foreach(json_object_get(zone, "cards"), i, card) assert_true(
            names_add_new(&keys, arena_printf(fixture.arena, "%lld", member(card, "key"))));
    }
}

static void test_events_lead_to_each_position_of_every_library_game(void **state) {
    (void)state;
    Arena *arena = arena_new();
    Texts paths = shipped_variants(arena);
    Random random = {15};
    VECTOR_EACH (path, paths) {
        open_table(*path, TABLE_SERVED, 0, 1);
        for (int turn = 0; turn < 25 && !sees(0, "result"); turn++)
            assert_true(
                memory_table_do(host, 0, "move",
                                random_index(&random, json_array_size(sees(0, "question.moves")))));
        json_int_t *counts = ARENA_ARRAY(arena, json_int_t, fixture.program->zones.count);
        for (const char *line = strchr(host->sent[0].chars, '\n') + 1; *line;
             line = strchr(line, '\n') + 1) {
            json_t *update = json_loads(line, JSON_DISABLE_EOF_CHECK, NULL);
            follow_events(update, counts);
            json_decref(update);
        }
        close_table(NULL);
    }
    arena_free(arena);
}

int main(void) {
#define TEST(name) cmocka_unit_test_teardown(name, close_table)
    const struct CMUnitTest tests[] = {
        TEST(test_only_a_legal_move_by_who_is_asked_is_taken),
        TEST(test_a_grab_is_told_as_an_edge_and_a_card_that_turns_over),
        TEST(test_moves_say_where_they_can_be_touched),
        TEST(test_moves_read_as_the_table_names_things),
        TEST(test_a_hint_that_settles_a_card_names_it),
        TEST(test_an_undo_waits_until_all_agree),
        TEST(test_a_new_game_takes_only_what_is_offered),
        TEST(test_an_option_takes_all_that_set_allows),
        TEST(test_a_page_cannot_fill_the_hosts_disk),
        TEST(test_a_device_is_handed_over_only_where_there_are_secrets),
        TEST(test_no_hand_is_uncovered_until_somebody_has_taken_the_device),
        TEST(test_a_name_that_is_given_during_a_proposal_follows_its_person),
        TEST(test_a_game_that_a_bots_formula_ended_is_resumed_at_its_end),
        TEST(test_a_game_resumed_from_any_byte_of_its_record_ends_the_same),
        TEST(test_events_lead_to_each_position_of_every_library_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
