#include "core/expect/tuning.h"

#include <stdlib.h>
#include <string.h>

enum {
    PROBES = 7, /* notches tried along a knob before closing in on the best */
    FINALISTS = 5,
    /* A pick that fresh games leave unsettled gets this many times as many. */
    SECOND_HEARING = 4,
};

/* The search wants a limit met even by an interval this much wider, so that the pick does not sit
 * on the very edge. That weighs far less than the figure itself being out. */
static const double ROOM = 1.5, ROOM_WEIGHT = 0.1;

/* Unfinished games leave other limits unread. That must not make a candidate look good. */
static const double ENDLESS_MISS = 100;

typedef struct Search {
    Arena *arena;
    Tuning *tuning;
    const Crew *crew;
    Crew quiet; /* the same without progress, for the games of one candidate */
} Search;

static double outside(double low, double high, const Bound *bound) {
    return fmax(0, bound->low - low) + fmax(0, high - bound->high);
}

static double miss_of(const Reading *reading) {
    const Bound *bound = &reading->bound;
    Estimate figure = reading->estimate;
    if (reading->verdict == LIMIT_NO_FIGURE)
        return ENDLESS_MISS;
    if (reading->verdict == LIMIT_FAILS && reading->mishap)
        return ENDLESS_MISS * (1 + figure.value);
    double low = figure.value - ROOM * (figure.value - figure.low);
    double high = figure.value + ROOM * (figure.high - figure.value);
    /* No figure falls below 0, or a share rises above 1, just because its interval is widened. */
    low = figure.low >= 0 ? fmax(0, low) : low;
    high = reading->percent && figure.high <= 1 ? fmin(1, high) : high;
    double width = bound->high - bound->low;
    if (!(width > 0 && isfinite(width)))
        width = reading->percent ? 0.1 : fmax(1, fabs(figure.value));
    return (outside(figure.value, figure.value, bound) + ROOM_WEIGHT * outside(low, high, bound)) /
           width;
}

static double change_of(const Knobs *knobs, const Dials *dials) {
    double change = 0;
    for (size_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->items[i];
        Datum value = knob_value(knob, dials->notches[i]);
        bool numbers = value.kind == DATUM_NUMBER && knob->present.kind == DATUM_NUMBER;
        double from = numbers ? (double)knob->present.number : 0;
        double step = numbers ? fabs((double)value.number - from) : 1;
        if (dials->notches[i] != UNTURNED)
            change += 1 + step / (step + fabs(from) + 1);
    }
    return change;
}

/* How many games, and on which deals. */
typedef struct Hearing {
    uint64_t seed;
    uint64_t fewest, most; /* bounds on each goal's own number of games */
    uint64_t times;
} Hearing;

static Candidate hear(const Search *search, Arena *arena, const Dials *dials, Hearing hearing,
                      Readings *readings, Diagnostics *diagnostics) {
    const Tuning *tuning = search->tuning;
    const Variant *variant = knobs_apply(arena, tuning->variant, &tuning->knobs, dials);
    Candidate candidate = {.dials = *dials, .change = change_of(&tuning->knobs, dials)};
    uint64_t work = 0;
    VECTOR_EACH (goal, tuning->goals) {
        Expectation *heard = arena_copy(arena, goal, sizeof *goal);
        heard->seed = hearing.seed;
        heard->games = heard->games > hearing.most ? hearing.most : heard->games;
        heard->games =
            (heard->games < hearing.fewest ? hearing.fewest : heard->games) * hearing.times;
        if (!readings_take(arena, variant, tuning->path, heard, &search->quiet, &work, readings,
                           diagnostics)) {
            candidate.miss = INFINITY;
            candidate.verdict = LIMIT_NO_FIGURE;
            return candidate;
        }
    }
    VECTOR_EACH (reading, *readings) {
        candidate.miss += miss_of(reading);
        if (reading->verdict > candidate.verdict)
            candidate.verdict = reading->verdict;
    }
    return candidate;
}

static int best_first(const void *left, const void *right) {
    const Candidate *a = left, *b = right;
    if (a->miss != b->miss)
        return a->miss > b->miss ? 1 : -1;
    if (a->change != b->change)
        return a->change > b->change ? 1 : -1;
    for (size_t i = 0; i < MAX_KNOBS; i++)
        if (a->dials.notches[i] != b->dials.notches[i])
            return a->dials.notches[i] > b->dials.notches[i] ? 1 : -1;
    return 0;
}

static bool exhausted(const Search *search) {
    return search->tuning->tried.count >= search->tuning->tries || crew_stopped(search->crew);
}

/* Every candidate gets the same deals, so that luck does not decide between them. */
static Candidate try_dials(const Search *search, Dials dials) {
    Tuning *tuning = search->tuning;
    for (size_t i = 0; i < tuning->knobs.count; i++)
        if (dials.notches[i] == knob_home(&tuning->knobs.items[i]))
            dials.notches[i] = UNTURNED;
    VECTOR_EACH (earlier, tuning->tried)
        if (memcmp(&earlier->dials, &dials, sizeof dials) == 0)
            return *earlier;
    if (exhausted(search))
        return (Candidate){.dials = dials, .miss = INFINITY, .change = INFINITY};
    Arena *arena = arena_new();
    Candidate candidate = hear(search, arena, &dials, (Hearing){tuning->seed, 0, tuning->games, 1},
                               &(Readings){0}, &(Diagnostics){.arena = arena});
    arena_free(arena);
    VECTOR_PUSH(search->arena, tuning->tried, candidate);
    if (search->crew->progress)
        search->crew->progress(search->crew->progress_context, tuning->tried.count, tuning->tries);
    return candidate;
}

static void sweep(const Search *search) {
    const Knobs *knobs = &search->tuning->knobs;
    Dials dials = {0};
    for (size_t carry = 0; carry < knobs->count;) {
        try_dials(search, dials);
        for (carry = 0; carry < knobs->count; carry++) {
            if (++dials.notches[carry] < knobs->items[carry].notches)
                break;
            dials.notches[carry] = 0;
        }
    }
}

/* The best that turning one knob gives: tries notches across its range, and closes in. */
static Candidate turn_one(const Search *search, Candidate best, size_t at) {
    const Knob *knob = &search->tuning->knobs.items[at];
    Dials dials = best.dials;
    dials.notches[at] = UNTURNED;
    Candidate unturned = try_dials(search, dials);
    best = best_first(&unturned, &best) < 0 ? unturned : best;
    for (int64_t low = 0, high = knob->notches - 1, stride = 0; stride != 1;) {
        stride =
            knob->values.count || high - low < PROBES ? 1 : (high - low - 1) / (PROBES - 1) + 1;
        for (int64_t notch = low; notch < high + stride; notch += stride) {
            dials.notches[at] = notch < high ? notch : high;
            Candidate candidate = try_dials(search, dials);
            best = best_first(&candidate, &best) < 0 ? candidate : best;
        }
        int64_t centre = best.dials.notches[at];
        centre = centre == UNTURNED ? knob_home(knob) : centre;
        if (centre < low || centre > high)
            break;
        low = centre - stride < low ? low : centre - stride + 1;
        high = centre + stride > high ? high : centre + stride - 1;
    }
    return best;
}

/* Always turns the one knob that helps most, which tends to turn few. */
static Candidate descend(const Search *search, Candidate from) {
    for (;;) {
        Candidate best = from;
        for (size_t at = 0; at < search->tuning->knobs.count; at++) {
            Candidate turned = turn_one(search, from, at);
            best = best_first(&turned, &best) < 0 ? turned : best;
        }
        if (best_first(&best, &from) == 0 || (best.miss == 0 && best.change < 2))
            return best;
        from = best;
    }
}

static void explore(const Search *search, Candidate start) {
    const Tuning *tuning = search->tuning;
    Random random = random_stream(tuning->seed, 0, STREAM_CARDS);
    for (uint64_t round = 0; round < tuning->tries && !exhausted(search); round++) {
        if (descend(search, start).miss == 0)
            return;
        Dials dials = {0};
        for (size_t i = 0; i < tuning->knobs.count; i++)
            dials.notches[i] =
                (int64_t)random_below(&random, (uint64_t)tuning->knobs.items[i].notches);
        start = try_dials(search, dials);
    }
}

static Candidate hear_fully(const Search *search, const Dials *dials, Hearing fresh,
                            Readings *readings) {
    Diagnostics ignored = {.arena = search->arena};
    Candidate heard = hear(search, search->arena, dials, fresh, readings, &ignored);
    if (heard.verdict != LIMIT_UNSETTLED)
        return heard;
    fresh.times = SECOND_HEARING;
    Readings more = {0};
    Candidate again = hear(search, search->arena, dials, fresh, &more, &ignored);
    if (!isfinite(again.miss))
        return heard;
    *readings = more;
    return again;
}

/* The first finalist that holds on fresh deals is the pick; failing that, the best of them. */
static void confirm(const Search *search, Hearing fresh) {
    Tuning *tuning = search->tuning;
    for (size_t i = 0; i < tuning->tried.count && i < FINALISTS; i++) {
        const Candidate *finalist = &tuning->tried.items[i];
        if (i && (finalist->verdict > LIMIT_UNSETTLED || tuning->pick.verdict == LIMIT_HOLDS))
            return;
        Readings readings = {0};
        Candidate heard = hear_fully(search, &finalist->dials, fresh, &readings);
        if (!i || heard.verdict < tuning->pick.verdict) {
            tuning->pick = heard;
            tuning->after = readings;
        }
    }
}

/* The search may have turned a knob for nothing but its luck, or a little more room. */
static void undo_needless_turns(const Search *search, Hearing fresh) {
    Tuning *tuning = search->tuning;
    for (size_t i = 0; i < tuning->knobs.count; i++) {
        Dials dials = tuning->pick.dials;
        if (dials.notches[i] == UNTURNED || tuning->pick.verdict > LIMIT_UNSETTLED)
            continue;
        dials.notches[i] = UNTURNED;
        Readings readings = {0};
        Candidate heard = hear_fully(search, &dials, fresh, &readings);
        if (heard.verdict <= tuning->pick.verdict) {
            tuning->pick = heard;
            tuning->after = readings;
        }
    }
}

bool tuning_search(Arena *arena, Tuning *tuning, const Crew *crew, Diagnostics *diagnostics) {
    Search search = {arena, tuning, crew, {.jobs = crew->jobs, .stop = crew->stop}};
    tuning->fresh_seed = tuning->seed + 1;
    Hearing fresh = {tuning->fresh_seed, tuning->games, MAX_GAMES, 1};
    Dials unturned = {0};
    double size = 1;
    for (size_t i = 0; i < tuning->knobs.count; i++) {
        unturned.notches[i] = UNTURNED;
        size *= (double)tuning->knobs.items[i].notches;
    }
    size_t errors = diagnostics->error_reports;
    tuning->pick = hear(&search, arena, &unturned, fresh, &tuning->before, diagnostics);
    tuning->after = tuning->before;
    if (diagnostics->error_reports > errors)
        return false;
    if (tuning->pick.verdict == LIMIT_HOLDS)
        return true;
    Candidate start = try_dials(&search, unturned);
    tuning->swept = size <= (double)tuning->tries;
    if (tuning->swept) {
        tuning->tries = (uint64_t)size + 1; /* the variant as it is may lie outside the space */
        sweep(&search);
    } else {
        explore(&search, start);
    }
    if (!crew_stopped(crew)) {
        qsort(tuning->tried.items, tuning->tried.count, sizeof(Candidate), best_first);
        confirm(&search, fresh);
        undo_needless_turns(&search, fresh);
    }
    return true;
}
