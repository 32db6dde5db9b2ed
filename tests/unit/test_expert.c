/* The parts of `expert`: that its features are honest, what it infers, its arithmetic, and that a
 * training comes out the same however it is run. */
#include "core/bots/match.h"
#include "core/engine/knowledge/knowledge.h"
#include "core/training/model_file.h"
#include "core/training/play_fingerprint.h"
#include "tests/support/fixture.h"

#include <math.h>
#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

enum { GAMES = 20, MOVES_A_GAME = 100, POSITIONS_APART = 5, ROOM = 1 << 16 };
enum { SHORT_BUDGET = 40000000 };

static const Survey *survey_of(const Fixture *fixture) {
    return survey_make(fixture->arena, fixture->program, DEFAULT_MAX_STEPS);
}

/* Plays a random move, from which every seat infers what it can. Gives the clues that were wrong.
 */
static ClueSet play_and_infer(Fixture *fixture, const Survey *survey, Inferrer *inferrer,
                              Random *random) {
    Move move;
    ClueSet refuted = 0;
    assert_true(game_draw_move(fixture->runner, fixture->game, random, &move));
    inferrer_keep_position(inferrer, fixture->game);
    game_play(fixture->runner, fixture->game, move);
    for (int seat = 0; survey->clues && seat < fixture->program->players; seat++)
        refuted |= inferrer_deduce(inferrer, fixture->game, move, seat, survey->clues[move.branch])
                       .refuted;
    return refuted;
}

/* Every feature of the decision, under a vocabulary that knows them all. */
static size_t encode(Encoder *encoder, Decision *decision, Game *game, Feature *features) {
    static uint16_t vocabulary[FEATURE_BUCKETS];
    for (size_t i = 0; !vocabulary[FEATURE_BUCKETS - 1] && i < FEATURE_BUCKETS; i++)
        vocabulary[i] = (uint16_t)(1 + i % UINT16_MAX);
    FeatureList list = {vocabulary, features, features + ROOM, NULL, 0};
    Random stream = {game->moves};
    History history = {0};
    assert_true(game_list_moves(decision->runner, game, decision->moves));
    decision->seat = game->actor;
    decision->random = &stream;
    decision->history = &history;
    decision->last_step = UINT64_MAX;
    sampler_observe(decision->sampler, game, game->actor);
    encode_position(encoder, decision, 4, &list);
    for (size_t i = 0; i < decision->moves->count; i++)
        encode_move(encoder, decision->moves->items[i], &list);
    decision->random = NULL;
    decision->history = NULL;
    return (size_t)(list.next - features);
}

/* Gives whether the hidden cards really differed. */
static bool compare_features(const Fixture *fixture, Encoder *encoder, Decision *decision,
                             Game *other, Random *random) {
    static Feature true_features[ROOM], other_features[ROOM];
    Game *game = fixture->game;
    size_t bytes = fixture->program->slot_count * sizeof(CardId);
    game_copy(other, game);
    sampler_observe(decision->sampler, game, game->actor);
    sampler_deal_roughly(decision->sampler, random, game_serials(other));
    game_follow_serials(other);
    other->chance.state++;
    size_t count = encode(encoder, decision, game, true_features);
    assert_true(count > decision->moves->count);
    if (encode(encoder, decision, other, other_features) != count ||
        memcmp((const char *)true_features, (const char *)other_features,
               count * sizeof(Feature)) != 0)
        fail_msg("%s: a feature tells what the seat cannot know", fixture->program->variant->name);
    return memcmp(game_identities(other), game_identities(game), bytes) != 0;
}

static void hidden_cards_change_no_feature_and_inference_is_never_wrong(void **state) {
    (void)state;
    Arena *listing = arena_new();
    Texts paths = shipped_variants(listing);
    size_t changed = 0;
    VECTOR_EACH (path, paths) {
        Fixture fixture = fixture_from_file(*path, 0);
        const Survey *survey = survey_of(&fixture);
        Encoder *encoder = encoder_new(fixture.arena, survey);
        Decision *decision = decision_new(fixture.arena, fixture.program);
        Inferrer *inferrer = inferrer_new(fixture.arena, fixture.program);
        Game *game = fixture.game, *other = game_new(fixture.arena, fixture.program, true);
        Random random = {1};
        for (uint64_t number = 1; number <= GAMES; number++) {
            game_start(game, 1, number);
            game_run(fixture.runner, game);
            while (game->status == GAME_ASKING && game->moves < MOVES_A_GAME) {
                if ((game->moves + number) % POSITIONS_APART == 1)
                    changed += compare_features(&fixture, encoder, decision, other, &random);
                if (play_and_infer(&fixture, survey, inferrer, &random))
                    fail_msg("%s: an inference was wrong", *path);
            }
        }
        arena_free(fixture.arena);
    }
    assert_true(changed > 100);
    arena_free(listing);
}

static size_t zone_named(const Program *program, const char *name, int owner) {
    size_t zone = 0;
    while (strcmp(program->zones.items[zone].name, name) != 0 ||
           program->zones.items[zone].owner != owner)
        zone++;
    return zone;
}

static bool may_hold_suit_of(const Game *game, int viewer, int holder, CardId card) {
    const Program *program = game->program;
    size_t hand = zone_named(program, "hand", holder),
           suit = deck_find_field(program->variant->deck, "suit");
    for (size_t i = 0; i < game_lengths(game)[hand]; i++)
        for (size_t identity = 0; identity < program->card_count; identity++)
            if (cards_alike(program, identity, card, suit) &&
                bitset_has(knowledge_serials(game, viewer, game_cards(game, hand)[i]), identity))
                return true;
    return false;
}

static void a_player_who_did_not_follow_suit_has_none(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/hearts/one-deal.yaml", 4);
    const Survey *survey = survey_of(&fixture);
    Inferrer *inferrer = inferrer_new(fixture.arena, fixture.program);
    Game *game = fixture.game;
    size_t trick = zone_named(fixture.program, "trick", NOBODY), discards = 0, doubts = 0;
    size_t suit = deck_find_field(fixture.program->variant->deck, "suit");
    Random random = {1};
    for (uint64_t number = 1; number <= 20; number++) {
        for (fixture_start(&fixture, number); game->status == GAME_ASKING;) {
            int mover = game->actor;
            play_and_infer(&fixture, survey, inferrer, &random);
            size_t length = game_lengths(game)[trick];
            if (length < 2)
                continue;
            CardId led = game_identities(game)[game_cards(game, trick)[0]];
            bool followed =
                cards_alike(fixture.program, led,
                            game_identities(game)[game_cards(game, trick)[length - 1]], suit);
            bool may = may_hold_suit_of(game, (mover + 1) % 4, mover, led);
            assert_true(followed || !may);
            discards += !followed;
            doubts += may;
        }
    }
    assert_true(discards > 50 && doubts > 50);
    arena_free(fixture.arena);
}

/* Each of these says something of the hand as a whole, and nothing of any one card. */
static void a_sum_or_a_single_ace_rules_out_no_card(void **state) {
    (void)state;
    static const char *const conditions[] = {"sum(c.n for c in me.hand) == 8",
                                             "any(c.n == 1 for c in me.hand)"};
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        Arena *arena = arena_new();
        Fixture fixture = fixture_from_text(
            "fields: {n: 1..7}\ncards: [{id: 'c{n}', each: {n: all}, count: 2}]\n",
            arena_printf(
                arena,
                "players: 2\nzones: {pile: {see: none, stack: true}, hand: {per: player, see: "
                "owner}}\n"
                "rules:\n  play: |\n    shuffle(pile)\n    deal(pile, me.hand, 2)\n    ask(turn)\n "
                "   ask(wait)\n"
                "choices:\n  turn:\n    claim:\n      when: %s\n    pass: {}\n  wait: {pass: {}}\n"
                "wins: true\n",
                conditions[i]),
            2);
        assert_null(survey_of(&fixture)->clues);
        arena_free(fixture.arena);
        arena_free(arena);
    }
}

static void the_exponential_and_logarithm_are_near_enough(void **state) {
    (void)state;
    for (int i = 0; i <= 2000; i++) {
        float x = (float)-i / 100;
        assert_true(fabs(portable_exp(x) / exp((double)x) - 1) < 2e-4);
        assert_true(fabsf(portable_log((float)exp((double)x)) - x) < 2e-4f);
    }
}

/* Stops a training after some rounds. */
static void stop_soon(void *context, uint64_t done, uint64_t total) {
    atomic_store((atomic_bool *)context, 3 * done > total);
}

static Bytes bytes_of(Arena *arena, Learner *learner) {
    return models_write(arena, &(SavedModel){.unfinished = learner}, 1);
}

static void a_training_is_the_same_on_any_threads_and_after_a_break(void **state) {
    (void)state;
    Fixture fixture = fixture_from_file("variants/hearts/one-deal.yaml", 4);
    Arena *arena = fixture.arena;
    const Survey *survey = survey_of(&fixture);
    Learner *whole = learner_new(arena), *broken = learner_new(arena), *other = learner_new(arena);
    assert_true(learner_train(whole, survey, 1, SHORT_BUDGET, &(ThreadPool){.jobs = 1}));
    assert_true(learner_train(other, survey, 2, SHORT_BUDGET, &(ThreadPool){.jobs = 1}));

    atomic_bool stop = false;
    assert_false(learner_train(broken, survey, 1, SHORT_BUDGET,
                               &(ThreadPool){2, &stop, stop_soon, &stop, NULL}));
    SavedModels saved = {0};
    assert_null(models_read(arena, bytes_of(arena, broken), &saved));
    assert_true(learner_train(saved.items[0].unfinished, survey, 1, SHORT_BUDGET,
                              &(ThreadPool){.jobs = 5}));

    Bytes expected = bytes_of(arena, whole), resumed = bytes_of(arena, saved.items[0].unfinished);
    assert_int_equal(resumed.size, expected.size);
    assert_memory_equal(resumed.data, expected.data, expected.size);
    assert_memory_not_equal(other->network->rows, whole->network->rows, sizeof(WeightRow));
    arena_free(arena);
}

/* Players are cached and passed on under a fingerprint, which must stand for the same bytes with
 * any compiler on any processor. If this fails after a change to features or training, raise
 * METHOD_VERSION in play_fingerprint.c, and then both numbers here. */
static void a_fingerprint_stands_for_one_player(void **state) {
    (void)state;
    Fixture fixture = fixture_from_text(
        "fields: {suit: {one_of: [a, b, c]}, rank: 1..9}\n"
        "cards: [{id: '{suit}{rank}', each: {suit: all, rank: all}}]\n",
        "players: 2\nzones: {pile: {see: none, stack: true}, hand: {per: player, see: owner}, row: "
        "{}}\n"
        "state: {points: {per: player, start: 0}}\n"
        "rules:\n  play: |\n    shuffle(pile)\n    deal(pile, row, 1)\n    while len(pile) > 0:\n"
        "      deal(pile, me.hand, 3 - len(me.hand))\n      card = choose(me.hand, 'Play')\n"
        "      me.points += card.rank if card.suit == row.top.suit else roll(2)\n"
        "      move(card, row)\n      me = me.next\n"
        "score: {points: me.points}\n",
        2);
    const Survey *survey = survey_of(&fixture);
    Learner *learner = learner_new(fixture.arena);
    learner_train(learner, survey, 1, SHORT_BUDGET, &(ThreadPool){.jobs = 1});
    Bytes bytes = bytes_of(fixture.arena, learner);
    uint64_t checksum = 0;
    for (size_t i = bytes.size - sizeof checksum; i < bytes.size; i++)
        checksum = checksum << 8 | (unsigned char)bytes.data[i];
    assert_int_equal(play_fingerprint(survey, &(Settings){0}), 0x3fe171cc9ef3f049u);
    assert_int_equal(checksum, 0x192a38679608006cu);
    arena_free(fixture.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_cards_change_no_feature_and_inference_is_never_wrong),
        cmocka_unit_test(a_player_who_did_not_follow_suit_has_none),
        cmocka_unit_test(a_sum_or_a_single_ace_rules_out_no_card),
        cmocka_unit_test(the_exponential_and_logarithm_are_near_enough),
        cmocka_unit_test(a_training_is_the_same_on_any_threads_and_after_a_break),
        cmocka_unit_test(a_fingerprint_stands_for_one_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
