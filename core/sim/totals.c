#include "core/sim/totals.h"

#include <stdio.h>

Totals *totals_new(Arena *arena, const Subject *subject) {
    size_t parts_at = sizeof(GameTallies) / sizeof(Tally);
    size_t measures_at = parts_at + subject->parts.count * (sizeof(PartTallies) / sizeof(Tally));
    size_t actions_at = measures_at + subject->measures.count;
    size_t cards_at = actions_at + subject->actions.count;
    size_t count = cards_at + subject->card_ids.count * (sizeof(CardTallies) / sizeof(Tally));
    Tally *tallies = ARENA_ARRAY(arena, Tally, count);
    Totals *totals = ARENA_NEW(arena, Totals);
    *totals = (Totals){.counts = ARENA_NEW(arena, Counts),
                       .game = (GameTallies *)tallies,
                       .parts = (PartTallies *)(tallies + parts_at),
                       .measures = tallies + measures_at,
                       .actions = tallies + actions_at,
                       .cards = (CardTallies *)(tallies + cards_at),
                       .tallies = tallies,
                       .tally_count = count};
    return totals;
}

static void offer_record(Totals *totals, Oddity oddity, uint64_t game, int64_t value) {
    Record *record = &totals->records[oddity];
    bool beats = oddity == ODD_SHORTEST ? value < record->value : value > record->value;
    if (!record->game || beats || (value == record->value && game < record->game))
        *record = (Record){game, value};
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
    for (size_t i = 0; i < into->tally_count; i++)
        tally_join(&into->tallies[i], &from->tallies[i]);
    for (Oddity oddity = 0; oddity < ODDITY_COUNT; oddity++)
        if (from->records[oddity].game)
            offer_record(into, oddity, from->records[oddity].game, from->records[oddity].value);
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

static void add_winners(Counts *counts, int players, bool rotate, const Result *result) {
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
        winners.seats[i] = seat_taker(true, players, result->number, winners.seats[i]);
    add_wins(&counts->by_bot, &winners);
}

static void add_scores(Totals *totals, const Subject *subject, const Result *result) {
    const Outcome *outcome = &result->outcome;
    for (int seat = 0; seat < subject->players; seat++) {
        tally_add(&totals->game->scores[seat], outcome->scores[seat]);
        histogram_add(totals->counts->scores, outcome->scores[seat]);
    }
    for (int team = 0; team < subject->teams; team++) {
        int64_t sum = 0;
        for (int seat = team; seat < subject->players; seat += subject->teams)
            sum += outcome->scores[seat];
        tally_add(&totals->game->team_scores[team], sum);
    }
    for (size_t part = 0; part < subject->parts.count; part++) {
        int64_t sum = 0;
        for (int seat = 0; seat < subject->players; seat++)
            sum += outcome->parts[seat][part];
        tally_add(&totals->parts[part].table, sum);
    }
    if (subject_has_race(subject)) {
        int leader = 0;
        int64_t margin = subject_lead(subject, outcome->scores, &leader);
        tally_add(&totals->game->margin, margin);
        histogram_add(totals->counts->margins, margin);
        offer_record(totals, ODD_WIDEST, result->number, margin);
    }
}

void totals_add(Totals *totals, const Subject *subject, bool rotate, const Result *result) {
    totals->counts->finished++;
    tally_add(&totals->game->moves, result->moves);
    histogram_add(totals->counts->lengths, result->moves);
    offer_record(totals, ODD_LONGEST, result->number, result->moves);
    offer_record(totals, ODD_SHORTEST, result->number, result->moves);
    add_winners(totals->counts, subject->players, rotate, result);
    add_scores(totals, subject, result);
    for (size_t i = 0; i < subject->measures.count; i++)
        if (result->outcome.measured[i])
            tally_add(&totals->measures[i], result->outcome.measures[i]);
    for (size_t i = 0; i < subject->actions.count; i++)
        tally_add(&totals->actions[i], (int64_t)result->action_uses[i]);
}

void totals_add_unfinished(Totals *totals, uint64_t number, const char *reason) {
    totals->counts->unfinished++;
    name_unfinished(totals, number, reason);
}

Tally wins_blend(const Wins *wins, uint64_t games, const int weights[MAX_PLAYERS]) {
    Tally blend = {.count = games};
    for (int a = 0; a < MAX_PLAYERS; a++) {
        *(weights[a] < 0 ? &blend.least : &blend.most) += (int64_t)weights[a] * WIN_UNITS;
        blend.sum += (Wide)weights[a] * wins->sums[a];
        for (int b = 0; b < MAX_PLAYERS; b++)
            blend.squares += (Wide)weights[a] * (Wide)weights[b] * wins->products[a][b];
    }
    return blend;
}
