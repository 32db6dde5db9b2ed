#include "core/bots/search/search.h"

#include "core/bots/search/rollout.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_CANDIDATES = 1024, ITERATIONS_A_CANDIDATE = 16 };

/* Even playouts that look like noise settle what `greedy` leaves tied. */
static const double LEAST_TRUST = 0.05;

/* A move of the root. Its worth is what it gains at once, which `greedy` has measured well, plus
 * what followed in playouts, which is noisy. */
typedef struct Candidate {
    size_t move;
    Worth at_once;
    Worth later; /* summed over samples */
    double rank;
    uint64_t lot; /* settles ties */
    double latest, round_sum;
} Candidate;

struct Search {
    Playout *playout;
    Candidate candidates[MAX_CANDIDATES + 1];
    size_t count;
    size_t samples;
    /* How far one playout's value strays, once the sample's and the move's share are taken out. */
    double noise_squares, noise_degrees;
};

Search *search_new(Arena *arena, const Program *program) {
    Search *search = ARENA_NEW(arena, Search);
    search->playout = playout_new(arena, program);
    return search;
}

/* Moves the candidate at `place` up among those before it, which are in order. */
static void promote(Search *search, size_t place) {
    Candidate *all = search->candidates, moved = all[place];
    for (; place > 0; place--) {
        const Candidate *above = &all[place - 1];
        if (above->rank > moved.rank || (above->rank == moved.rank && above->lot > moved.lot))
            break;
        all[place] = *above;
    }
    all[place] = moved;
}

static void nominate(Search *search, const Greedy *greedy, Thought *thought, size_t wanted) {
    search->count = search->samples = 0;
    search->noise_squares = search->noise_degrees = 0;
    for (size_t move = 0; move < thought->moves->count; move++) {
        Worth worth = greedy_worth(greedy, move);
        if (isinf(worth.lead))
            continue;
        search->candidates[search->count] = (Candidate){
            .move = move,
            .at_once = worth,
            .rank = goal_value(thought->runner->program->variant, worth),
            .lot = random_next(thought->random),
        };
        promote(search, search->count);
        search->count += search->count < wanted;
    }
}

/* Tries every candidate on the same samples, with the same luck. */
static void play_round(Search *search, Thought *thought, size_t samples) {
    Candidate *first = search->candidates, *end = first + search->count;
    for (Candidate *candidate = first; candidate < end; candidate++)
        candidate->round_sum = 0;
    for (size_t i = 0; i < samples; i++) {
        if (thought->work > thought->last_work)
            break;
        Random luck = {random_next(thought->random)};
        double mean = 0;
        thought_draw_sample(thought);
        for (Candidate *candidate = first; candidate < end; candidate++) {
            Worth later;
            if (!playout_run(search->playout, thought, thought->moves->items[candidate->move], luck,
                             &later))
                later = (Worth){0, 0};
            candidate->later.lead += later.lead;
            candidate->later.result += later.result;
            candidate->latest = playout_value(search->playout, later);
            mean += candidate->latest / (double)search->count;
        }
        for (Candidate *candidate = first; candidate < end; candidate++) {
            candidate->round_sum += candidate->latest - mean;
            search->noise_squares += (candidate->latest - mean) * (candidate->latest - mean);
        }
    }
    for (const Candidate *candidate = first; candidate < end; candidate++)
        search->noise_squares -= candidate->round_sum * candidate->round_sum / (double)samples;
    search->noise_degrees += (double)((search->count - 1) * (samples - 1));
    search->samples += samples;
}

/* From 0 to 1: how much of the difference between the candidates' playouts is more than noise. */
static double trust_in_playouts(const Search *search) {
    double count = (double)search->count, samples = (double)search->samples, sum = 0, squares = 0;
    for (size_t i = 0; i < search->count; i++) {
        double later = playout_value(search->playout, search->candidates[i].later) / samples;
        sum += later;
        squares += later * later;
    }
    double seen = (squares - sum * sum / count) / (count - 1);
    if (search->noise_degrees == 0 || seen <= 0)
        return LEAST_TRUST;
    double noise = search->noise_squares / search->noise_degrees / samples;
    return fmin(1, fmax(LEAST_TRUST, 1 - noise / seen));
}

static void drop_worse_half(Search *search) {
    double weight = trust_in_playouts(search) / (double)search->samples;
    for (size_t i = 0; i < search->count; i++) {
        Candidate *candidate = &search->candidates[i];
        candidate->rank = playout_value(search->playout, candidate->at_once) +
                          weight * playout_value(search->playout, candidate->later);
        promote(search, i);
    }
    search->count = (search->count + 1) / 2;
}

size_t search_choose(Search *search, Greedy *greedy, Thought *thought, uint32_t iterations) {
    size_t fallback = greedy_choose(greedy, thought);
    size_t wanted = 2 + iterations / ITERATIONS_A_CANDIDATE, left = iterations;
    nominate(search, greedy, thought, wanted < MAX_CANDIDATES ? wanted : MAX_CANDIDATES);
    playout_reset(search->playout, iterations);
    while (search->count > 1 && left >= search->count) {
        size_t rounds = 1;
        while (search->count > (size_t)1 << rounds)
            rounds++;
        size_t samples = left / rounds / search->count;
        samples += !samples;
        left -= samples * search->count;
        play_round(search, thought, samples);
        drop_worse_half(search);
    }
    return search->count ? search->candidates[0].move : fallback;
}
