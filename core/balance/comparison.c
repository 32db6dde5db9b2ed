#include "core/balance/comparison.h"

#include "core/sim/win_rates.h"

#include <string.h>

typedef enum Quantity {
    QUANTITY_WIN,
    QUANTITY_SCORE,
    QUANTITY_PART,
    QUANTITY_TIE,
    QUANTITY_MARGIN,
    QUANTITY_MOVES,
    QUANTITY_UNFINISHED,
    QUANTITY_MEASURE,
} Quantity;

/* Something that each game has a number for. */
typedef struct Gauge {
    Quantity quantity;
    const char *key, *name;
    double unit;
    size_t index[MAX_ENTRANTS]; /* a seat, part or measure; NOT_FOUND where an entrant lacks it */
} Gauge;

typedef struct GaugeTallies {
    Tally values[MAX_ENTRANTS], differences[MAX_ENTRANTS];
} GaugeTallies;

typedef struct Race {
    Arena *arena;
    size_t count; /* of entrants */
    Run *runs[MAX_ENTRANTS];
    VECTOR(Gauge) gauges;
    GaugeTallies *tallies;
} Race;

typedef struct Worker {
    const Race *race;
    Scorer *scorers[MAX_ENTRANTS];
    GaugeTallies *tallies;
} Worker;

static void add_gauge(Race *race, Gauge gauge, size_t index) {
    for (size_t i = 0; i < race->count; i++)
        gauge.index[i] = index;
    VECTOR_PUSH(race->arena, race->gauges, gauge);
}

/* A gauge for each part, or each measure, that any entrant has. They are matched by name. */
static void add_named_gauges(Race *race, Quantity quantity) {
    bool parts = quantity == QUANTITY_PART;
    Names names = {.arena = race->arena};
    size_t first = race->gauges.count;
    for (size_t entrant = 0; entrant < race->count; entrant++) {
        const Subject *subject = &race->runs[entrant]->subject;
        const NameList *list = parts ? &subject->parts : &subject->measures;
        for (size_t i = 0; i < list->count; i++) {
            const char *name = list->items[i];
            size_t at = first + names_add(&names, name);
            Gauge gauge = {
                .quantity = quantity,
                .key = arena_printf(race->arena, "%s.%s", parts ? "parts" : "measures", name),
                .name = arena_printf(race->arena, parts ? "Score from %s" : "Measure %s", name),
                .unit = parts ? subject->players : 1};
            if (at == race->gauges.count)
                add_gauge(race, gauge, NOT_FOUND);
            race->gauges.items[at].index[entrant] = i;
        }
    }
}

static void add_seat_gauges(Race *race, Quantity quantity, const char *key, const char *name,
                            double unit) {
    for (int seat = 0; seat < race->runs[0]->subject.players; seat++)
        add_gauge(race,
                  (Gauge){quantity,
                          arena_printf(race->arena, "%s.%d", key, seat + 1),
                          arena_printf(race->arena, "%s of seat %d", name, seat + 1),
                          unit,
                          {0}},
                  (size_t)seat);
}

static void choose_gauges(Race *race) {
    const Subject *subject = &race->runs[0]->subject;
    add_seat_gauges(race, QUANTITY_WIN, "win_rate", "Win rate", WIN_UNITS);
    add_gauge(race, (Gauge){QUANTITY_MOVES, "moves", "Moves", 1, {0}}, 0);
    add_gauge(race, (Gauge){QUANTITY_UNFINISHED, "unfinished", "Unfinished games", 1, {0}}, 0);
    if (subject_sides(subject) > 1)
        add_gauge(race, (Gauge){QUANTITY_TIE, "ties", "Ties", 1, {0}}, 0);
    if (subject_has_race(subject))
        add_gauge(race, (Gauge){QUANTITY_MARGIN, "margin", "Winning margin", 1, {0}}, 0);
    if (subject->parts.count)
        add_seat_gauges(race, QUANTITY_SCORE, "score", "Score", 1);
    add_named_gauges(race, QUANTITY_PART);
    add_named_gauges(race, QUANTITY_MEASURE);
}

/* False when the scorer's last game has no number for the gauge. */
static bool read_gauge(Quantity quantity, size_t index, const Scorer *scorer, Status status,
                       int64_t *value) {
    const Outcome *outcome = &scorer->result.outcome;
    int leader = 0;
    *value = 0;
    if (index == NOT_FOUND || (status != GAME_OVER && quantity != QUANTITY_UNFINISHED))
        return false;
    switch (quantity) {
    case QUANTITY_WIN:
        *value = outcome->wins[index];
        break;
    case QUANTITY_SCORE:
        *value = outcome->scores[index];
        break;
    case QUANTITY_PART:
        for (int seat = 0; seat < scorer->subject->players; seat++)
            *value += outcome->parts[seat][index];
        break;
    case QUANTITY_TIE:
        *value = outcome->tied;
        break;
    case QUANTITY_MARGIN:
        *value = subject_lead(scorer->subject, outcome->scores, &leader);
        return subject_has_race(scorer->subject);
    case QUANTITY_MOVES:
        *value = scorer->result.moves;
        break;
    case QUANTITY_UNFINISHED:
        *value = status == GAME_UNFINISHED;
        break;
    case QUANTITY_MEASURE:
        *value = outcome->measures[index];
        return outcome->measured[index];
    }
    return true;
}

static void *begin(void *context, Arena *arena) {
    const Race *race = context;
    Worker *worker = ARENA_NEW(arena, Worker);
    worker->race = race;
    worker->tallies = ARENA_ARRAY(arena, GaugeTallies, race->gauges.count);
    for (size_t i = 0; i < race->count; i++)
        worker->scorers[i] = scorer_new(arena, &race->runs[i]->plan, &race->runs[i]->subject);
    return worker;
}

static bool play(void *context, uint64_t number) {
    Worker *worker = context;
    const Race *race = worker->race;
    Status statuses[MAX_ENTRANTS] = {0};
    for (size_t i = 0; i < race->count; i++) {
        statuses[i] = scorer_play(worker->scorers[i], number);
        if (statuses[i] == GAME_FAILED)
            return false;
    }
    GaugeTallies *tallies = worker->tallies;
    VECTOR_EACH (gauge, race->gauges) {
        int64_t base = 0, value;
        bool has_base = false;
        for (size_t i = 0; i < race->count; i++) {
            if (!read_gauge(gauge->quantity, gauge->index[i], worker->scorers[i], statuses[i],
                            &value))
                continue;
            tally_add(&tallies->values[i], value);
            if (has_base)
                tally_add(&tallies->differences[i], value - base);
            base = i ? base : value;
            has_base = has_base || !i;
        }
        tallies++;
    }
    return true;
}

static void collect(void *context, void *finished) {
    Race *race = context;
    const Worker *worker = finished;
    for (size_t i = 0; i < race->count; i++) {
        run_collect(race->runs[i], worker->scorers[i]);
        for (size_t at = 0; at < race->gauges.count; at++) {
            tally_join(&race->tallies[at].values[i], &worker->tallies[at].values[i]);
            tally_join(&race->tallies[at].differences[i], &worker->tallies[at].differences[i]);
        }
    }
}

static Contrast gauge_contrast(const Race *race, size_t at, double z) {
    const Gauge *gauge = &race->gauges.items[at];
    const GaugeTallies *tallies = &race->tallies[at];
    Quantity quantity = gauge->quantity;
    Contrast contrast = {.key = gauge->key,
                         .name = gauge->name,
                         .percent = quantity == QUANTITY_WIN || quantity == QUANTITY_TIE ||
                                    quantity == QUANTITY_UNFINISHED ||
                                    quantity == QUANTITY_MEASURE};
    for (size_t i = 0; quantity == QUANTITY_MEASURE && i < race->count; i++)
        contrast.percent = contrast.percent && is_yes_or_no(&tallies->values[i]);
    for (size_t i = 0; i < race->count; i++)
        contrast.shifts[i] = (Shift){(contrast.percent ? estimate_share : estimate_mean)(
                                         &tallies->values[i], gauge->unit, Z_95),
                                     estimate_mean(&tallies->differences[i], gauge->unit, Z_95),
                                     difference_sign(&tallies->differences[i], z) != 0};
    return contrast;
}

/* A gap belongs to a whole run and not to a game, so its change comes from the two intervals. */
static Contrast gap_contrast(const Race *race, double risk) {
    Contrast contrast = {.key = "seat_gap", .name = "Seat gap", .percent = true};
    Estimate base = NO_ESTIMATE;
    for (size_t i = 0; i < race->count; i++) {
        const Run *run = race->runs[i];
        Estimate gap = seat_gap(run->totals, &run->subject, 0.05);
        Estimate strict = seat_gap(run->totals, &run->subject, risk);
        Estimate change = estimate_difference(strict, base);
        contrast.shifts[i] =
            (Shift){gap, i ? estimate_difference(gap, contrast.shifts[0].value) : NO_ESTIMATE,
                    change.low > 0 || change.high < 0};
        base = i ? base : strict;
    }
    return contrast;
}

static Heat heat_of(const Race *race) {
    const Run *first = race->runs[0];
    Heat heat = {.players = first->subject.players, .games = totals_games(first->totals)};
    size_t looks = (race->gauges.count + 1) * (race->count - 1) *
                   (size_t)__builtin_popcount(first->plan.terms.player_counts);
    if (subject_sides(&first->subject) > 1)
        VECTOR_PUSH(race->arena, heat.contrasts, gap_contrast(race, FINDING_RISK / (double)looks));
    for (size_t at = 0; at < race->gauges.count; at++)
        VECTOR_PUSH(race->arena, heat.contrasts,
                    gauge_contrast(race, at, z_for(FINDING_RISK, looks)));
    return heat;
}

/* The entrant that failed in the lowest-numbered game, or NOT_FOUND. */
static size_t first_to_fail(const Race *race) {
    size_t first = NOT_FOUND;
    for (size_t i = 0; i < race->count; i++) {
        uint64_t game = race->runs[i]->failure.game;
        if (game && (first == NOT_FOUND || game < race->runs[first]->failure.game))
            first = i;
    }
    return first;
}

bool comparison_play(Arena *arena, Comparison *comparison, const Crew *crew,
                     Diagnostics *diagnostics) {
    const Entrant *entrants = comparison->entrants.items;
    EACH_PLAYER_COUNT(players, entrants->terms.player_counts) {
        Race race = {.arena = arena};
        do {
            const Entrant *entrant = &entrants[race.count];
            race.runs[race.count] =
                run_new(arena, entrant->variant, &entrant->terms, players, diagnostics);
            if (!race.runs[race.count])
                return false;
        } while (++race.count < comparison->entrants.count);
        choose_gauges(&race);
        race.tallies = ARENA_ARRAY(arena, GaugeTallies, race.gauges.count);
        crew_run(crew, &(Task){&race, begin, play, collect},
                 (GameRange){1, entrants->terms.games + 1});
        size_t failed = first_to_fail(&race);
        if (failed != NOT_FOUND) {
            run_report_failure(race.runs[failed], entrants[failed].path, diagnostics);
            return false;
        }
        VECTOR_PUSH(arena, comparison->heats, heat_of(&race));
        comparison->interrupted = crew_stopped(crew);
        if (comparison->interrupted)
            break;
    }
    return true;
}
