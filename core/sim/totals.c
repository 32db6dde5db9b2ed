#include "core/sim/totals.h"

#include <stdio.h>

Totals *totals_new(Arena *arena, const RunLabels *labels) {
    size_t parts_at = sizeof(GameMoments) / sizeof(Moments);
    size_t measures_at = parts_at + labels->parts.count * (sizeof(PartMoments) / sizeof(Moments));
    size_t actions_at = measures_at + labels->measures.count;
    size_t cards_at = actions_at + labels->actions.count;
    size_t factions = labels->factions.count;
    size_t factions_at =
        cards_at + labels->card_ids.count * (sizeof(CardMoments) / sizeof(Moments));
    size_t matchups_at = factions_at + factions * (sizeof(FactionMoments) / sizeof(Moments));
    size_t count = matchups_at + factions * factions * (sizeof(Ratio) / sizeof(Moments));
    Moments *moments = ARENA_ARRAY(arena, Moments, count);
    Totals *totals = ARENA_NEW(arena, Totals);
    *totals = (Totals){.counts = ARENA_NEW(arena, Counts),
                       .scores = ARENA_NEW(arena, ScoreTotals),
                       .game = (GameMoments *)moments,
                       .parts = (PartMoments *)(moments + parts_at),
                       .measures = moments + measures_at,
                       .actions = moments + actions_at,
                       .cards = (CardMoments *)(moments + cards_at),
                       .factions = (FactionMoments *)(moments + factions_at),
                       .matchups = (Ratio *)(moments + matchups_at),
                       .moments = moments,
                       .moment_count = count};
    return totals;
}

static void offer_extreme(Totals *totals, ExtremeKind oddity, uint64_t game, int64_t value) {
    Extreme *extreme = &totals->extremes[oddity];
    bool beats = oddity == ODD_SHORTEST ? value < extreme->value : value > extreme->value;
    if (!extreme->game || beats || (value == extreme->value && game < extreme->game))
        *extreme = (Extreme){game, value};
}

static void name_unfinished(Totals *totals, uint64_t number, const char *reason) {
    uint64_t *games = totals->unfinished_games;
    if (!games[0] || number < games[0])
        snprintf(totals->unfinished_reason, sizeof totals->unfinished_reason, "%s", reason);
    for (size_t i = 0; i < MAX_NAMED_UNFINISHED && number; i++) {
        if (games[i] && games[i] < number)
            continue;
        uint64_t displaced = games[i];
        games[i] = number;
        number = displaced;
    }
}

void totals_join(Totals *into, const Totals *from) {
    uint64_t *sums = (uint64_t *)into->counts;
    const uint64_t *more = (const uint64_t *)from->counts;
    for (size_t i = 0; i < COUNT_CELLS; i++)
        if (more[i]) /* most are 0, and their pages need never be touched */
            sums[i] += more[i];
    for (size_t i = 0; i < SCORE_CELLS; i++)
        ((Wide *)into->scores)[i] += ((const Wide *)from->scores)[i];
    for (size_t i = 0; i < into->moment_count; i++)
        moments_join(&into->moments[i], &from->moments[i]);
    for (ExtremeKind oddity = 0; oddity < EXTREME_COUNT; oddity++)
        if (from->extremes[oddity].game)
            offer_extreme(into, oddity, from->extremes[oddity].game, from->extremes[oddity].value);
    for (size_t i = 0; i < MAX_NAMED_UNFINISHED && from->unfinished_games[i]; i++)
        name_unfinished(into, from->unfinished_games[i], from->unfinished_reason);
}

/* The seats that won something: mostly one, which keeps the products cheap. */
typedef struct Winners {
    int count;
    int seats[MAX_PLAYERS];
    uint32_t shares[MAX_PLAYERS];
} Winners;

static void add_wins(Wins *wins, const Winners *winners) {
    for (int i = 0; i < winners->count; i++) {
        wins->sums[winners->seats[i]] += winners->shares[i];
        for (int j = 0; j < winners->count; j++)
            wins->products[winners->seats[i]][winners->seats[j]] +=
                (uint64_t)winners->shares[i] * winners->shares[j];
    }
}

static void add_winners(Counts *counts, int players, bool rotate, const GameResult *result) {
    Winners winners;
    winners.count = 0;
    for (int seat = 0; seat < players; seat++) {
        winners.seats[winners.count] = seat;
        winners.shares[winners.count] = result->outcome.wins[seat];
        winners.count += result->outcome.wins[seat] != 0;
    }
    counts->tied += result->outcome.tied;
    counts->unwon += !winners.count;
    add_wins(&counts->by_seat, &winners);
    for (int i = 0; rotate && i < winners.count; i++)
        winners.seats[i] = bot_at_seat(true, players, result->number, winners.seats[i]);
    add_wins(&counts->by_bot, &winners);
}

static void add_scores(Totals *totals, const RunLabels *labels, const GameResult *result) {
    const Outcome *outcome = &result->outcome;
    for (int seat = 0; seat < labels->players; seat++) {
        moments_add(&totals->game->scores[seat], outcome->scores[seat]);
        histogram_add(totals->counts->scores, outcome->scores[seat]);
    }
    for (int team = 0; team < labels->teams; team++) {
        int64_t sum = 0;
        for (int seat = team; seat < labels->players; seat += labels->teams)
            sum += outcome->scores[seat];
        moments_add(&totals->game->team_scores[team], sum);
    }
    for (size_t part = 0; part < labels->parts.count; part++) {
        int64_t sum = 0;
        for (int seat = 0; seat < labels->players; seat++)
            sum += outcome->parts[seat][part];
        moments_add(&totals->parts[part].table, sum);
    }
    if (labels_rank_sides(labels)) {
        int leader = 0;
        int64_t margin = labels_lead(labels, outcome->scores, &leader);
        moments_add(&totals->game->margin, margin);
        histogram_add(totals->counts->margins, margin);
        offer_extreme(totals, ODD_WIDEST, result->number, margin);
    }
}

static void add_score_products(ScoreTotals *totals, int players, bool rotate,
                               const GameResult *result) {
    const int64_t *scores = result->outcome.scores;
    int bots[MAX_PLAYERS];
    for (int seat = 0; seat < players; seat++)
        bots[seat] = bot_at_seat(rotate, players, result->number, seat);
    for (int a = 0; a < players; a++) {
        Wide score = (Wide)scores[a];
        totals->by_seat.sums[a] += score;
        totals->by_bot.sums[bots[a]] += score;
        for (int b = 0; b < players; b++) {
            Wide other = (Wide)scores[b], product = score * other;
            totals->by_seat.products[a][b] += product;
            totals->by_bot.products[bots[a]][bots[b]] += product;
        }
    }
}

static bool plays_against(const Seating *seating, int sides, int seat, size_t rival) {
    for (int other = 0; other < seating->seats; other++)
        if (seating->factions[other] == rival && other % sides != seat % sides)
            return true;
    return false;
}

FactionResult result_of_faction(const GameResult *result, const RunLabels *labels, size_t faction,
                                size_t rival) {
    const Seating *seating = &result->seating;
    FactionResult sums = {0};
    for (int seat = 0; seat < seating->seats; seat++) {
        if (seating->factions[seat] != faction ||
            (rival != NOT_FOUND && !plays_against(seating, labels_sides(labels), seat, rival)))
            continue;
        sums.seats++;
        sums.wins += result->outcome.wins[seat];
        sums.score += result->outcome.scores[seat];
    }
    return sums;
}

static void add_factions(Totals *totals, const RunLabels *labels, const GameResult *result) {
    uint64_t seated = seating_factions(&result->seating, 0);
    for (uint64_t left = seated; left; left &= left - 1) {
        size_t faction = (size_t)__builtin_ctzll(left);
        FactionResult own = result_of_faction(result, labels, faction, NOT_FOUND);
        ratio_add(&totals->factions[faction].wins, own.wins, own.seats);
        ratio_add(&totals->factions[faction].score, own.score, own.seats);
        for (uint64_t rivals = seated; rivals; rivals &= rivals - 1) {
            size_t rival = (size_t)__builtin_ctzll(rivals);
            own = result_of_faction(result, labels, faction, rival);
            ratio_add(&totals->matchups[faction * labels->factions.count + rival], own.wins,
                      own.seats);
        }
    }
}

void totals_add(Totals *totals, const RunLabels *labels, bool rotate, const GameResult *result) {
    totals->counts->finished++;
    moments_add(&totals->game->moves, result->moves);
    histogram_add(totals->counts->lengths, result->moves);
    offer_extreme(totals, ODD_LONGEST, result->number, result->moves);
    offer_extreme(totals, ODD_SHORTEST, result->number, result->moves);
    add_winners(totals->counts, labels->players, rotate, result);
    add_scores(totals, labels, result);
    if (labels->plays_for_score)
        add_score_products(totals->scores, labels->players, rotate, result);
    if (result->seating.seats)
        add_factions(totals, labels, result);
    for (size_t i = 0; i < labels->measures.count; i++)
        if (result->outcome.measured[i])
            moments_add(&totals->measures[i], result->outcome.measures[i]);
    for (size_t i = 0; i < labels->actions.count; i++)
        moments_add(&totals->actions[i], (int64_t)result->action_uses[i]);
}

void totals_add_winners_parts(Totals *totals, const RunLabels *labels, const Outcome *outcome) {
    for (size_t part = 0; part < labels->parts.count; part++) {
        int64_t sum = 0, winners = 0;
        for (int seat = 0; seat < labels->players; seat++) {
            sum += outcome->wins[seat] ? outcome->parts[seat][part] : 0;
            winners += outcome->wins[seat] != 0;
        }
        ratio_add(&totals->parts[part].winners, sum, winners);
    }
}

void totals_add_unfinished(Totals *totals, uint64_t number, const char *reason) {
    totals->counts->unfinished++;
    name_unfinished(totals, number, reason);
}

Moments wins_blend(const Wins *wins, uint64_t games, const int weights[MAX_PLAYERS]) {
    Moments blend = {.count = games};
    for (int a = 0; a < MAX_PLAYERS; a++) {
        *(weights[a] < 0 ? &blend.least : &blend.most) += (int64_t)weights[a] * WIN_UNITS;
        blend.sum += (Wide)weights[a] * wins->sums[a];
        for (int b = 0; b < MAX_PLAYERS; b++)
            blend.squares += (Wide)weights[a] * (Wide)weights[b] * wins->products[a][b];
    }
    return blend;
}

Moments scores_blend(const Scores *scores, uint64_t games, const int weights[MAX_PLAYERS]) {
    Moments blend = {.count = games, .least = INT64_MIN, .most = INT64_MAX};
    for (int a = 0; a < MAX_PLAYERS; a++) {
        blend.sum += (Wide)weights[a] * scores->sums[a];
        for (int b = 0; b < MAX_PLAYERS; b++)
            blend.squares += (Wide)weights[a] * (Wide)weights[b] * scores->products[a][b];
    }
    return blend;
}
