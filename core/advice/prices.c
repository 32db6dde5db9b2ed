#include "core/advice/prices.h"

#include "core/advice/judging/typical.h"

#include <string.h>

enum {
    MOST_CARDS = 4,
    MOST_PEERS = 12, /* cards that are measured beside it, to know what is typical */
    PEER_STRIDE = 4,
    OPEN_REACH = 4, /* how far past the deck's highest value a field without a range is tried */
    MOST_HALVINGS = 8,
};

static const double PROBE_HUNDREDTHS = 3, CHECK_HUNDREDTHS = 6, LENGTH_HUNDREDTHS = 0.3;
static const double MOST_ORDINARY_LOSS = 0.3; /* of a side's wins, by a ban */
static const double DRAGGING = 2, MORE_UNFINISHED = 0.05;

typedef struct Pricer {
    const Screening *screening;
    const PriceRequest *request;
    size_t field;
    Settings settings; /* the run's, and the prices so far */
} Pricer;

/* The game with some prices changed, and players who have learnt it. */
typedef struct PricedGame {
    Testbed testbed;
    const Lineup *lineup; /* NULL if the game cannot be played so */
} PricedGame;

Setting price_setting(Arena *arena, const char *id, const char *field, int64_t value) {
    return (Setting){arena_printf(arena, "%s.%s", id, field), datum_number(value)};
}

static Settings settings_with(const Pricer *pricer, size_t card, int64_t value) {
    Arena *arena = pricer->screening->testbed->arena;
    Setting changed = price_setting(arena, lineup_item_name(pricer->screening->lineup, card),
                                    pricer->request->field, value);
    Settings settings = {0};
    VECTOR_EACH (setting, pricer->settings)
        if (strcmp(setting->name, changed.name) != 0)
            VECTOR_PUSH(arena, settings, *setting);
    VECTOR_PUSH(arena, settings, changed);
    return settings;
}

static PricedGame *set_up(const Pricer *pricer, Settings settings, const char *bot,
                          Diagnostics *diagnostics) {
    const Screening *screening = pricer->screening;
    PricedGame *game = ARENA_NEW(screening->testbed->arena, PricedGame);
    game->testbed = *screening->testbed;
    game->testbed.options.settings = settings;
    game->testbed.diagnostics = diagnostics;
    game->testbed.roster = ARENA_NEW(game->testbed.arena, Roster);
    game->lineup = lineup_new(&game->testbed, bot);
    /* A field may decide which cards are in the deck, and then the numbers are those of others. */
    if (game->lineup && lineup_items(game->lineup) != lineup_items(screening->lineup))
        game->lineup = NULL;
    return game;
}

static Experiments with_peers(const Screening *screening, size_t card) {
    Arena *arena = screening->testbed->arena;
    size_t cards = lineup_cards(screening->lineup);
    Items peers = {0};
    for (size_t other = 0; other < cards; other++)
        if (other != card && screening->experiment_of_item[other] != NOT_FOUND &&
            screening->decks[other] == screening->decks[card] &&
            lineup_are_peers(screening->lineup, card, other))
            VECTOR_PUSH(arena, peers, other);
    Experiments experiments = {0};
    VECTOR_PUSH(arena, experiments, experiment_on_item(card, 1));
    size_t count = peers.count < MOST_PEERS ? peers.count : MOST_PEERS;
    for (size_t i = 0; i < count; i++) {
        Experiment peer = experiment_on_item(peers.items[i * peers.count / count], 1);
        peer.stride = PEER_STRIDE;
        VECTOR_PUSH(arena, experiments, peer);
    }
    return experiments;
}

/* How far the card is above a typical one, measured as for its verdict. A card that is out of the
 * players' reach is infinitely below. */
static bool measure(const Pricer *pricer, const PricedGame *game, const Claim *claim,
                    AdviceStage stage, double hundredths, Reading *excess) {
    const Screening *screening = pricer->screening;
    const Testbed *testbed = &game->testbed;
    const Payoff *payoff = &screening->profile->payoff;
    size_t card = claim->items[0];
    double work = testbed_work(testbed, hundredths);
    if (!game->lineup)
        return false;
    if (claim_rests_on_luck(claim)) {
        Census *census = census_new(testbed, game->lineup, screening->profile,
                                    stage_first_game(stage), &(CardPairs){0});
        if (!batch_fill(census_batch(census), work, testbed_most_deals(testbed)))
            return false;
        ArmMeans arms = census_luck(census, claim_luck(claim), card, claim->timing);
        *excess = reading_less(
            claim_effect(claim, &arms, payoff),
            typical_luck(testbed->arena, census, payoff, claim_luck(claim), card, claim->timing));
    } else {
        Series *series = series_new(testbed, game->lineup, screening->profile,
                                    stage_first_game(stage), with_peers(screening, card), false);
        if (!batch_fill(series_batch(series), work, testbed_most_deals(testbed)))
            return false;
        ArmMeans arms = series_arms(series, 0);
        TypicalChoice typical = typical_choice(testbed->arena, series, payoff, screening->decks, 0);
        /* A card need not be better than none to be as good as the others. */
        typical.once.value =
            claim_is_of_weakness(claim) ? fmin(0, typical.once.value) : fmax(0, typical.once.value);
        /* Where a ban on any card loses nearly every game, to be typical is not yet to be ordinary.
         */
        if (!payoff->points) {
            typical.any_ban.value =
                fmin(typical.any_ban.value, arms.means[ARM_FREE] * MOST_ORDINARY_LOSS);
            typical.used_ban.value =
                fmin(typical.used_ban.value, arms.means[ARM_FREE] * MOST_ORDINARY_LOSS);
        }
        Reading once =
            reading_less(arm_difference(&arms, payoff, ARM_WITH, ARM_WITHOUT), typical.once);
        Reading ban =
            reading_less(arm_difference(&arms, payoff, ARM_FREE, ARM_WITHOUT),
                         claim->kind == VERDICT_DECISIVE ? typical.any_ban : typical.used_ban);
        *excess =
            claim->basis == BASIS_BLIND || claim_is_of_weakness(claim) || once.value > ban.value
                ? once
                : ban;
    }
    if (isinf(excess->error))
        excess->value = -INFINITY;
    return true;
}

typedef enum Probe { PROBE_OUT_OF_LINE, PROBE_UNCLEAR, PROBE_CURED, PROBE_UNPLAYABLE } Probe;

static Probe probe(const Pricer *pricer, const Claim *claim, int64_t value, PricedGame **cured) {
    const Screening *screening = pricer->screening;
    Arena *arena = screening->testbed->arena;
    /* A value that the rules cannot bear is the search's mistake, not the designer's. */
    Diagnostics *ignored = arena_copy(arena, &(Diagnostics){.arena = arena}, sizeof *ignored);
    PricedGame *game = set_up(pricer, settings_with(pricer, claim->items[0], value),
                              pricer->request->search_bot, ignored);
    Reading excess;
    if (!measure(pricer, game, claim, STAGE_PRICING, PROBE_HUNDREDTHS, &excess))
        return PROBE_UNPLAYABLE;
    double tolerance = PAYOFF_MARGIN / 2 * screening->profile->payoff.spread;
    double beyond = (claim_is_of_weakness(claim) ? -excess.value : excess.value) - tolerance;
    if (beyond > 0)
        return beyond < Z_95 * excess.error && isfinite(beyond) ? PROBE_UNCLEAR : PROBE_OUT_OF_LINE;
    *cured = game;
    return PROBE_CURED;
}

static void find_ends(const Pricer *pricer, int64_t ends[2]) {
    const Field *field =
        &pricer->screening->lineup->plan.program->variant->deck->fields.items[pricer->field];
    int64_t low = MAX_SCORE, high = -MAX_SCORE;
    VECTOR_EACH (value, field->values) {
        low = value->number < low ? value->number : low;
        high = value->number > high ? value->number : high;
    }
    if (!field->closed) {
        low = low > 0 ? 0 : 2 * (low < -MAX_SCORE ? -MAX_SCORE : low);
        high = high < 0 ? 0 : 2 * (high > MAX_SCORE ? MAX_SCORE : high) + OPEN_REACH;
    }
    ends[0] = low;
    ends[1] = high;
}

/* The value nearest `from` that cures the card, given that `end` does. */
static int64_t bisect(const Pricer *pricer, const Claim *claim, int64_t from, int64_t end,
                      PricedGame **cured) {
    for (int halvings = 0; halvings < MOST_HALVINGS && (end > from + 1 || end < from - 1);
         halvings++) {
        int64_t middle = from + (end - from) / 2;
        *(probe(pricer, claim, middle, cured) == PROBE_CURED ? &end : &from) = middle;
    }
    return end;
}

static bool does_harm(const Pricer *pricer, const PricedGame *game) {
    const GameProfile *profile = pricer->screening->profile;
    FreeGames games;
    return !batch_try_games(&game->testbed, game->lineup, profile->max_moves,
                            testbed_work(&game->testbed, LENGTH_HUNDREDTHS), &games) ||
           games.moves > DRAGGING * profile->moves ||
           games.finished < profile->finished - MORE_UNFINISHED;
}

static PriceOutcome search(const Pricer *pricer, const Claim *claim, bool first, Price *price) {
    PricedGame *cured = NULL;
    if (!first && probe(pricer, claim, price->from, &cured) == PROBE_CURED)
        return PRICE_NEEDLESS;
    find_ends(pricer, price->ends);
    /* Most such fields are costs, so that way is tried first. */
    for (int turn = 0; turn < 2; turn++) {
        int64_t end = price->ends[claim_is_of_weakness(claim) ? turn : 1 - turn];
        Probe result = PROBE_UNPLAYABLE;
        for (int tries = 0; tries < 3 && end != price->from && result == PROBE_UNPLAYABLE;
             tries++) {
            end = tries ? price->from + (end - price->from) / 2 : end;
            result = end == price->from ? result : probe(pricer, claim, end, &cured);
        }
        price->is_rough |= result == PROBE_UNCLEAR;
        if (result == PROBE_CURED) {
            price->to = bisect(pricer, claim, price->from, end, &cured);
            return does_harm(pricer, cured) ? PRICE_HARMFUL : PRICE_FOUND;
        }
    }
    return PRICE_NO_CURE;
}

static bool check(const Pricer *pricer, const Claims *claims, Prices *prices) {
    const Screening *screening = pricer->screening;
    const Payoff *payoff = &screening->profile->payoff;
    const PricedGame *game = NULL;
    for (size_t i = 0; i < prices->count; i++) {
        Price *price = &prices->items[i];
        Reading excess;
        if (price->outcome != PRICE_FOUND)
            continue;
        game = game ? game
                    : set_up(pricer, pricer->settings, pricer->request->check_bot,
                             screening->testbed->diagnostics);
        if (!measure(pricer, game, &claims->items[i], STAGE_PRICE_CHECK, CHECK_HUNDREDTHS, &excess))
            return false;
        price->excess = reading_shown(excess, payoff);
        price->confirmed =
            isfinite(excess.value) &&
            fabs(excess.value) < PAYOFF_MARGIN * payoff->spread + Z_95 * excess.error;
        price->is_rough =
            fabs(excess.value) > fmax(PAYOFF_MARGIN * payoff->spread, Z_95 * excess.error);
    }
    return true;
}

static Datum value_of(const Pricer *pricer, size_t card) {
    return lineup_card(pricer->screening->lineup, card)->values[pricer->field];
}

/* Whether a decisive card is already dearer than what players take in its place, as a game's goal
 * and its basic money are. The fault more likely lies with a card that is not. */
static bool is_staple(const Pricer *pricer, const Verdict *verdict) {
    bool staple = verdict->crowded_out.count > 0;
    Datum own = value_of(pricer, verdict->claim.items[0]);
    VECTOR_EACH (other, verdict->crowded_out)
        staple &= own.kind == DATUM_NUMBER && value_of(pricer, *other).kind == DATUM_NUMBER &&
                  value_of(pricer, *other).number < own.number;
    return staple;
}

/* The verdicts on single cards: strong ones, then staples, then weak ones. */
static Verdicts in_order(const Pricer *pricer, const Verdicts *verdicts) {
    Verdicts ordered = {0};
    for (int turn = 0; turn < 3; turn++)
        VECTOR_EACH (verdict, *verdicts)
            if (verdict->on == ON_CARD && verdict->claim.kind != VERDICT_COMBO &&
                turn == (claim_is_of_weakness(&verdict->claim) ? 2 : is_staple(pricer, verdict)))
                VECTOR_PUSH(pricer->screening->testbed->arena, ordered, *verdict);
    return ordered;
}

bool prices_find(const Screening *screening, const Verdicts *verdicts, const PriceRequest *request,
                 Prices *prices) {
    const Testbed *testbed = screening->testbed;
    Pricer pricer = {
        screening, request,
        deck_find_field(screening->lineup->plan.program->variant->deck, request->field),
        testbed->options.settings};
    Prices found = {0};
    Claims claims = {0};
    size_t searched = 0, changed = 0;
    Verdicts ordered = in_order(&pricer, verdicts);
    VECTOR_EACH (verdict, ordered) {
        size_t card = verdict->claim.items[0];
        Datum value = value_of(&pricer, card);
        Price price = {card, PRICE_NO_NUMBER, .excess = NO_ESTIMATE};
        if (value.kind == DATUM_NUMBER && value.number >= -MAX_SCORE && value.number <= MAX_SCORE) {
            price.from = price.to = value.number;
            bool waits = changed && is_staple(&pricer, verdict);
            price.outcome = !waits && searched++ < MOST_CARDS
                                ? search(&pricer, &verdict->claim, !changed, &price)
                                : PRICE_NOT_TRIED;
        }
        if (thread_pool_stopped(testbed->pool))
            return false;
        if (price.outcome == PRICE_FOUND) {
            pricer.settings = settings_with(&pricer, card, price.to);
            changed++;
        }
        VECTOR_PUSH(testbed->arena, found, price);
        VECTOR_PUSH(testbed->arena, claims, verdict->claim);
    }
    if (!check(&pricer, &claims, &found))
        return false;
    *prices = found;
    return true;
}
