#include "core/training/validation.h"

#include "core/bots/features/payoff.h"
#include "core/bots/match.h"
#include "core/bots/policy/greedy.h"

#include <math.h>

enum { FIRST_PAIRS = 4, MAX_PAIRS = 4096, COST_OF_WORK = 500, MOST_MOVES = 2000 };
/* Where the result counts, the lead only tells apart players who never win, or always. */
static const double LEAD_WEIGHT = 0.1, CLEARLY = 2.5;

/* The same deal is played with the model at one side, and with `greedy` there. */
typedef struct Validation {
    const Survey *survey;
    Bot expert;
    uint64_t seed, most_work;
    double differences[MAX_PAIRS];
    uint64_t works[MAX_PAIRS];
} Validation;

typedef struct Validator {
    Validation *validation;
    Match *match;
} Validator;

static void *begin(void *context, Arena *arena) {
    Validation *validation = context;
    Validator validator = {validation, match_new(arena, validation->survey->program)};
    uint32_t longest = validation->survey->longest_game;
    validator.match->runner->limits =
        (Limits){longest > MOST_MOVES ? longest : MOST_MOVES, validation->survey->limits.max_steps};
    return arena_copy(arena, &validator, sizeof validator);
}

static double payoff_in_game(Validator *validator, uint64_t number, const Bot *tried) {
    const Validation *validation = validator->validation;
    const Survey *survey = validation->survey;
    const Program *program = survey->program;
    Match *match = validator->match;
    int sides = survey->shared_fate ? 1 : variant_sides(program->variant, program->players),
        side = (int)(number % (uint64_t)sides);
    Bot bots[MAX_PLAYERS];
    for (int seat = 0; seat < program->players; seat++)
        bots[seat] =
            tried && seat % sides == side ? *tried : (Bot){&greedy_policy, .name = "greedy"};
    driver_limit_work(match->driver, driver_work(match->driver) + validation->most_work);
    Outcome outcome;
    if (match_play(match, bots, NULL, validation->seed, number) != GAME_OVER ||
        !game_outcome(match->runner, match->game, &outcome))
        return NAN;
    return payoff_result(program, &outcome, side) +
           LEAD_WEIGHT * payoff_lead(program, outcome.scores, side) / survey->lead_spread;
}

static bool play_pair(void *context, uint64_t number) {
    Validator *validator = context;
    Validation *validation = validator->validation;
    uint64_t before = validator->match->work;
    double difference = payoff_in_game(validator, number, &validation->expert) -
                        payoff_in_game(validator, number, NULL);
    validation->differences[number] = isnan(difference) ? 0 : difference;
    validation->works[number] = validator->match->work - before + 1;
    return true;
}

static void collect(void *context, void *worker) {
    (void)context, (void)worker;
}

bool model_loses_to_greedy(const Bot *bot, const Survey *survey, Model model, uint64_t seed,
                           uint64_t budget, const ThreadPool *pool) {
    Arena *arena = arena_new();
    Validation *validation = ARENA_NEW(arena, Validation);
    validation->survey = survey;
    validation->expert = *bot;
    validation->seed = seed;
    validation->most_work = budget / COST_OF_WORK / FIRST_PAIRS;
    expert_equip(arena, &validation->expert, survey, model);
    ThreadPool quiet = thread_pool_quiet(pool);
    double sum = 0, squares = 0;
    uint64_t work = 0;
    /* The match doubles in length until it is won, or there is no budget for that. */
    for (GameRange pairs = {0, FIRST_PAIRS};
         pairs.end <= MAX_PAIRS && 2 * work * COST_OF_WORK < budget;
         pairs = (GameRange){pairs.end, 2 * pairs.end}) {
        thread_pool_run(&quiet, &(Task){validation, begin, play_pair, collect}, pairs);
        for (uint64_t i = pairs.first; i < pairs.end; i++) {
            sum += validation->differences[i];
            squares += validation->differences[i] * validation->differences[i];
            work += validation->works[i];
        }
        if (sum > CLEARLY * sqrt(squares))
            break;
    }
    arena_free(arena);
    return sum < -CLEARLY * sqrt(squares);
}
