#include "core/training/reinforcement.h"

#include "core/os/threads/threads.h"

#include <math.h>

enum { BATCHES = 8, PARTS = 4, ROWS_A_TASK = 256, GAME_NUMBERS_A_BATCH = 1 << 20 };
enum { DECISIONS_A_BATCH = 128, DECISIONS_A_STEP = 256 };
/* No round may take more than this share of the budget, however long its games. */
enum { FEWEST_ROUNDS = 20, PROGRESS_STEPS = 1000 };

/* Each falls from its first value to its last, as the budget is spent. */
static const float FIRST_RATE = 0.002f, LAST_RATE = 0.0001f;
static const float FIRST_ENTROPY = 0.1f, LAST_ENTROPY = 0.01f;

/* The payoff is the result, from -1 to 1, and the lead in standard deviations, which guides a
 * player who has yet to win. */
static const float RESULT_WEIGHT = 0.5f, LEAD_WEIGHT = 0.5f, LEAD_MEMORY = 0.02f;
/* Inference is slow in some games, so rounds go without it while it has had more than this share.
 */
static const double INFERRING_SHARE = 0.12;

static const float HIDDEN_SPREAD = 0.15f, OUTPUT_SPREAD = 0.01f, CRITIC_SPREAD = 0.1f;
/* An untrained network leans towards what `greedy` would do. */
static const float GAIN_PRIOR = 1.5f;

typedef struct Round {
    Learner *learner;
    SelfPlay *players[BATCHES];
    SelfPlayOrder orders[BATCHES];
    const SelfPlayBatch *batches[BATCHES];
    VECTOR(const Experience *) experiences;
    size_t from, to; /* those of the present step */
    Gradient gradients[PARTS];
    Objective objective;
    float rate;
} Round;

Learner *learner_new(Arena *arena) {
    Learner *learner = ARENA_NEW(arena, Learner);
    learner->network = network_new(arena, MAX_ROWS);
    learner->momentum = momentum_new(arena, MAX_ROWS);
    return learner;
}

static void scatter(float *weights, Random *random, float spread) {
    for (size_t i = 0; i < HIDDEN_UNITS; i++)
        weights[i] = ((float)(random_next(random) >> 40) / (1 << 24) - 0.5f) * spread;
}

static WeightRow *add_feature(Network *network, uint64_t seed, uint32_t bucket) {
    WeightRow *row = network_add_row(network, bucket);
    if (!row)
        return NULL;
    Random random = random_stream(seed, bucket, STREAM_BOTS);
    scatter(row->numbers, &random, HIDDEN_SPREAD);
    scatter(row->numbers + HIDDEN_UNITS, &random,
            bucket < FEATURE_BUCKETS / 2 ? HIDDEN_SPREAD : OUTPUT_SPREAD);
    return row;
}

static void begin_learning(Learner *learner, const Survey *survey, uint64_t seed) {
    Random random = random_stream(seed, 0, STREAM_CARDS);
    scatter(learner->network->rows[CRITIC_ROW].numbers, &random, CRITIC_SPREAD);
    for (uint64_t what = 0; what < 2; what++) {
        WeightRow *row =
            add_feature(learner->network, seed, feature_bucket(TOPIC_ANY_GAIN, what, 0, 0));
        if (row)
            row->numbers[HIDDEN_UNITS] = GAIN_PRIOR;
    }
    learner->lead_square = survey->lead_spread * survey->lead_spread;
}

static void play_batch(void *context, size_t index) {
    Round *round = context;
    round->batches[index] = self_play_run(round->players[index], &round->orders[index]);
}

static void find_gradient(void *context, size_t part) {
    Round *round = context;
    for (size_t i = round->from + part; i < round->to; i += PARTS)
        gradient_add(&round->gradients[part], round->learner->network, round->experiences.items[i],
                     &round->objective);
}

static void move_rows(void *context, size_t task) {
    Round *round = context;
    Learner *learner = round->learner;
    for (size_t row = task * ROWS_A_TASK;
         row < (task + 1) * ROWS_A_TASK && row < learner->network->row_count; row++)
        gradient_apply(round->gradients, PARTS, row, round->rate, &learner->momentum,
                       learner->network);
}

static void order_batches(Round *round, uint64_t seed, uint64_t budget) {
    const Learner *learner = round->learner;
    float variance = learner->lead_square - learner->lead_mean * learner->lead_mean;
    for (uint64_t i = 0; i < BATCHES; i++)
        round->orders[i] = (SelfPlayOrder){
            .network = learner->network,
            .seed = seed,
            .first_game = (learner->rounds * BATCHES + i) * GAME_NUMBERS_A_BATCH,
            .decisions = DECISIONS_A_BATCH,
            .most_cost = budget / FEWEST_ROUNDS / BATCHES + 1,
            .result_weight = RESULT_WEIGHT,
            .lead_weight = LEAD_WEIGHT / (variance > 1 ? sqrtf(variance) : 1),
            .infers = (double)learner->spent_inferring <= INFERRING_SHARE * (double)learner->spent};
}

static void collect_batches(Arena *arena, Round *round, uint64_t seed) {
    Learner *learner = round->learner;
    double squares = 0, games = 0, leads = 0, lead_squares = 0;
    round->experiences.count = 0;
    for (size_t i = 0; i < BATCHES; i++) {
        const SelfPlayBatch *batch = round->batches[i];
        for (const Experience *experience = batch->experiences;
             experience < batch->experiences + batch->count; experience++) {
            VECTOR_PUSH(arena, round->experiences, experience);
            squares += (double)experience->advantage * experience->advantage;
        }
        for (size_t j = 0; j < batch->unknown_count; j++)
            add_feature(learner->network, seed, batch->unknown[j]);
        learner->spent += batch->cost;
        learner->spent_inferring += batch->cost_of_inferring;
        games += batch->games;
        leads += batch->leads;
        lead_squares += batch->lead_squares;
    }
    round->objective.advantage_scale =
        (float)(1 / sqrt(squares / ((double)round->experiences.count + 1) + 1e-6));
    learner->lead_mean += LEAD_MEMORY * ((float)(leads / games) - learner->lead_mean);
    learner->lead_square += LEAD_MEMORY * ((float)(lead_squares / games) - learner->lead_square);
}

static void learn_from_round(Round *round, ThreadTeam *team, uint64_t seed) {
    const Experience **experiences = round->experiences.items;
    size_t count = round->experiences.count,
           steps = (count + DECISIONS_A_STEP / 2) / DECISIONS_A_STEP;
    steps += count && !steps;
    Random random = random_stream(seed, round->learner->rounds, STREAM_BOTS + MAX_PLAYERS);
    for (size_t i = 1; i < count; i++) {
        size_t other = random_index(&random, i + 1);
        const Experience *moved = experiences[i];
        experiences[i] = experiences[other];
        experiences[other] = moved;
    }
    for (size_t step = 0; step < steps; step++) {
        round->from = count * step / steps;
        round->to = count * (step + 1) / steps;
        thread_team_run(team, find_gradient, round, PARTS);
        thread_team_run(team, move_rows, round,
                        (round->learner->network->row_count + ROWS_A_TASK - 1) / ROWS_A_TASK);
    }
}

bool learner_train(Learner *learner, const Survey *survey, uint64_t seed, uint64_t budget,
                   const ThreadPool *pool) {
    Arena *arena = arena_new(), *arenas[BATCHES];
    Round round = {.learner = learner};
    for (size_t i = 0; i < BATCHES; i++)
        round.players[i] = self_play_new(arenas[i] = arena_new(), survey);
    for (size_t i = 0; i < PARTS; i++)
        round.gradients[i] = gradient_new(arena);
    int jobs = thread_pool_size(pool);
    ThreadTeam *team = thread_team_start(arena, jobs < BATCHES ? jobs : BATCHES);
    if (!learner->rounds)
        begin_learning(learner, survey, seed);
    for (; learner->spent < budget && !thread_pool_stopped(pool); learner->rounds++) {
        float progress = (float)((double)learner->spent / (double)budget);
        round.rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress;
        round.objective.entropy_weight = FIRST_ENTROPY + (LAST_ENTROPY - FIRST_ENTROPY) * progress;
        order_batches(&round, seed, budget);
        thread_team_run(team, play_batch, &round, BATCHES);
        collect_batches(arena, &round, seed);
        learn_from_round(&round, team, seed);
        if (pool->progress)
            pool->progress(pool->progress_context, (uint64_t)(progress * PROGRESS_STEPS),
                           PROGRESS_STEPS);
    }
    thread_team_stop(team);
    for (size_t i = 0; i < BATCHES; i++)
        arena_free(arenas[i]);
    arena_free(arena);
    return learner->spent >= budget;
}
