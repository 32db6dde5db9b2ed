#include "core/bots/search/search.h"

#include "core/bots/policy/greedy.h"
#include "core/bots/search/rollout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CANDIDATES = 1024, ITERATIONS_A_CANDIDATE = 16 };

/* Even rollouts that look like noise settle what `greedy` leaves tied. */
static const double LEAST_TRUST = 0.05;

/* A move of the root. Its utility is what it gains at once, which `greedy` has measured well, plus
 * what followed in rollouts, which is noisy. */
typedef struct RootMove {
    size_t move;
    Utility at_once;
    Utility later; /* summed over samples */
    double rank;
    uint64_t tiebreak; /* settles ties */
    double latest, round_sum;
} RootMove;

typedef struct Search {
    Greedy *greedy;
    Rollout *rollout;
    RootMove candidates[MAX_CANDIDATES + 1];
    size_t count;
    size_t samples;
    /* How far one rollout's value strays, once the sample's and the move's share are taken out. */
    double noise_squares, noise_degrees;
} Search;

static void *create(Arena *arena, const Program *program, const Bot *bot) {
    Search *search = ARENA_NEW(arena, Search);
    search->greedy = greedy_new(arena);
    search->rollout = rollout_new(arena, program);
    rollout_reset(search->rollout, bot->iterations);
    return search;
}

/* Moves the candidate at `place` up among those before it, which are in order. */
static void promote(Search *search, size_t place) {
    RootMove *all = search->candidates, moved = all[place];
    for (; place > 0; place--) {
        const RootMove *above = &all[place - 1];
        if (above->rank > moved.rank ||
            (above->rank == moved.rank && above->tiebreak > moved.tiebreak))
            break;
        all[place] = *above;
    }
    all[place] = moved;
}

static void nominate(Search *search, Decision *decision, size_t wanted) {
    search->count = search->samples = 0;
    search->noise_squares = search->noise_degrees = 0;
    for (size_t move = 0; move < decision->moves->count; move++) {
        Utility utility = greedy_utility(search->greedy, move);
        if (isinf(utility.lead))
            continue;
        search->candidates[search->count] = (RootMove){
            .move = move,
            .at_once = utility,
            .rank = utility_value(decision->runner->program->variant, utility),
            .tiebreak = random_next(decision->random),
        };
        promote(search, search->count);
        search->count += search->count < wanted;
    }
}

/* Tries every candidate on the same samples, with the same luck. */
static void play_round(Search *search, Decision *decision, size_t samples) {
    RootMove *first = search->candidates, *end = first + search->count;
    for (RootMove *candidate = first; candidate < end; candidate++)
        candidate->round_sum = 0;
    for (size_t i = 0; i < samples; i++) {
        if (decision->work > decision->last_work)
            break;
        Random chance = {random_next(decision->random)};
        double mean = 0;
        decision_draw_sample(decision);
        for (RootMove *candidate = first; candidate < end; candidate++) {
            Utility later;
            if (!rollout_run(search->rollout, decision, decision->moves->items[candidate->move],
                             chance, &later))
                later = (Utility){0, 0};
            candidate->later.lead += later.lead;
            candidate->later.result += later.result;
            candidate->latest = rollout_value(search->rollout, later);
            mean += candidate->latest / (double)search->count;
        }
        for (RootMove *candidate = first; candidate < end; candidate++) {
            candidate->round_sum += candidate->latest - mean;
            search->noise_squares += (candidate->latest - mean) * (candidate->latest - mean);
        }
    }
    for (const RootMove *candidate = first; candidate < end; candidate++)
        search->noise_squares -= candidate->round_sum * candidate->round_sum / (double)samples;
    search->noise_degrees += (double)((search->count - 1) * (samples - 1));
    search->samples += samples;
}

/* From 0 to 1: how much of the difference between the candidates' rollouts is more than noise. */
static double trust_in_rollouts(const Search *search) {
    double count = (double)search->count, samples = (double)search->samples, sum = 0, squares = 0;
    for (size_t i = 0; i < search->count; i++) {
        double later = rollout_value(search->rollout, search->candidates[i].later) / samples;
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
    double weight = trust_in_rollouts(search) / (double)search->samples;
    for (size_t i = 0; i < search->count; i++) {
        RootMove *candidate = &search->candidates[i];
        candidate->rank = rollout_value(search->rollout, candidate->at_once) +
                          weight * rollout_value(search->rollout, candidate->later);
        promote(search, i);
    }
    search->count = (search->count + 1) / 2;
}

static size_t choose(void *state, const Bot *bot, Decision *decision) {
    Search *search = state;
    uint32_t iterations = bot->iterations;
    size_t fallback = greedy_choose(search->greedy, decision);
    size_t wanted = 2 + iterations / ITERATIONS_A_CANDIDATE, left = iterations;
    nominate(search, decision, wanted < MAX_CANDIDATES ? wanted : MAX_CANDIDATES);
    rollout_reset(search->rollout, iterations);
    while (search->count > 1 && left >= search->count) {
        size_t rounds = 1;
        while (search->count > (size_t)1 << rounds)
            rounds++;
        size_t samples = left / rounds / search->count;
        samples += !samples;
        left -= samples * search->count;
        play_round(search, decision, samples);
        drop_worse_half(search);
    }
    return search->count ? search->candidates[0].move : fallback;
}

static bool configure(Arena *arena, const char *digits, Bot *bot, BotProblem *problem) {
    unsigned long long iterations = strtoull(digits, NULL, 10);
    if (digits[strspn(digits, "0123456789")] || iterations < 1 ||
        iterations > MAX_SEARCH_ITERATIONS) {
        *problem = (BotProblem){
            .message = arena_printf(arena, "`search:%s` needs a number of iterations from 1 to %d",
                                    digits, MAX_SEARCH_ITERATIONS),
            .help = arena_printf(arena, "plain `search` is `search:%d`", DEFAULT_SEARCH_ITERATIONS),
        };
        return false;
    }
    bot->iterations = (uint32_t)iterations;
    bot->name = arena_printf(arena, "search:%llu", iterations);
    return true;
}

const Policy search_policy = {.name = "search",
                              .iterations = DEFAULT_SEARCH_ITERATIONS,
                              .configure = configure,
                              .create = create,
                              .choose = choose};
