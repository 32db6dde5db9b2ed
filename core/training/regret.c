#include "core/training/regret.h"

#include "core/bots/expert/network.h"
#include "core/bots/features/payoff.h"

enum { MAX_DEPTH = 64, MAX_NODES_A_DEAL = 5000, STAGES = 32 };
/* A game is small enough if a first share of the budget meets each information set many times, and
 * then hardly any new ones. */
enum { TRIAL_SHARE = 20, VISITS_A_SET = 20, VISITS_A_NEW_SET = 200 };
/* Estimated nanoseconds. */
enum {
    LEAST_TRIAL = 200000000,
    COST_OF_A_NODE = 400,
    COST_OF_A_CARD_PAIR = 4,
    COST_OF_A_CARD = 30
};
/* A game with this many sets gets the whole budget, and a smaller one a share, down to a limit. */
enum { SETS_FOR_WHOLE_BUDGET = 1000, FEWEST_SETS_COUNTED = 150 };

/* Where the result counts, the lead only settles what the result leaves open. */
static const double LEAD_WEIGHT = 0.05;
/* Rivals stray from their strategy, often at first and then rarely, so that positions which good
 * players never reach are learnt too. */
static const double FIRST_STRAYING = 0.3, LAST_STRAYING = 0.001;
/* Rarer moves than this are what is left of the first, poor strategies. */
static const double LEAST_CHANCE = 0.01;

/* A position on the way down the tree. */
typedef struct TreeLevel {
    Game *game;
    MoveList *moves;
    History history;
    PlayedMove secret[MAX_PLAYERS]; /* answers that have yet to take effect */
    size_t secret_count;
} TreeLevel;

typedef struct Solver {
    Arena *arena;
    const Survey *survey;
    Runner *runner;
    Observer *observer;
    StrategyTable *table;
    double *regrets, *sums; /* beside the table's chances */
    TreeLevel levels[MAX_DEPTH];
    Random random;
    uint64_t deals, visits, spent, nodes;
    bool too_large;
    int learner;
    double weight, straying;
} Solver;

static TreeLevel *level_at(Solver *solver, size_t depth) {
    TreeLevel *level = &solver->levels[depth];
    if (!level->game) {
        level->game = game_new(solver->arena, solver->survey->program, true);
        level->moves = move_list_new(solver->arena);
    }
    return level;
}

static double payoff_of(Solver *solver, Game *game) {
    const Program *program = game->program;
    Outcome outcome;
    if (game->status != GAME_OVER || !game_outcome(solver->runner, game, &outcome))
        return 0;
    return payoff_result(program, &outcome, solver->learner) +
           LEAD_WEIGHT * payoff_lead(program, outcome.scores, solver->learner) /
               solver->survey->lead_spread;
}

static double traverse(Solver *solver, size_t depth, double reach);

static double follow(Solver *solver, size_t depth, size_t index, double reach) {
    solver->too_large |= depth + 1 == MAX_DEPTH || ++solver->nodes > MAX_NODES_A_DEAL;
    if (solver->too_large)
        return 0;
    TreeLevel *level = &solver->levels[depth], *next = level_at(solver, depth + 1);
    Move move = level->moves->items[index];
    game_copy(next->game, level->game);
    next->history = level->history;
    next->secret_count = level->secret_count + 1;
    memcpy(next->secret, level->secret, level->secret_count * sizeof *next->secret);
    next->secret[level->secret_count] = (PlayedMove){level->game->actor, move};
    if (!game_awaits_others(level->game)) {
        history_add(&next->history, level->game->program, next->secret, next->secret_count);
        next->secret_count = 0;
    }
    game_play(solver->runner, next->game, move);
    solver->spent += COST_OF_A_NODE + solver->survey->branches[move.branch].cost;
    return traverse(solver, depth + 1, reach);
}

static const InformationSet *set_of(Solver *solver, const TreeLevel *level) {
    size_t width = level->moves->count, cards = level->game->program->slot_count;
    uint64_t key = information_set_key(observe(solver->observer, level->game, level->game->actor),
                                       &level->history, width);
    solver->visits++;
    solver->spent += cards * (COST_OF_A_CARD + cards * COST_OF_A_CARD_PAIR);
    const InformationSet *set = strategy_table_find(solver->table, key);
    if (!set && width <= MAX_TABLE_MOVES)
        set = strategy_table_add(solver->table, key, width);
    solver->too_large |= !set;
    return set;
}

static void match_regrets(const double *regrets, size_t width, float *chances) {
    double sum = 0;
    for (size_t i = 0; i < width; i++)
        sum += regrets[i] > 0 ? regrets[i] : 0;
    for (size_t i = 0; i < width; i++)
        chances[i] = (float)(sum > 0 ? (regrets[i] > 0 ? regrets[i] / sum : 0) : 1 / (double)width);
}

/* The learner's payoff from here on. It tries all its own moves, and one of each rival's. `reach`
 * is how likely the learner's own moves were. */
static double traverse(Solver *solver, size_t depth, double reach) {
    TreeLevel *level = &solver->levels[depth];
    Game *game = level->game;
    if (game->status != GAME_ASKING || !game_list_moves(solver->runner, game, level->moves))
        return payoff_of(solver, game);
    solver->spent += solver->survey->questions[game->question].cost;
    if (level->moves->count == 1)
        return follow(solver, depth, 0, reach);
    const InformationSet *set = set_of(solver, level);
    if (!set)
        return 0;
    double *regrets = solver->regrets + set->first, values[MAX_TABLE_MOVES], value = 0;
    float chances[MAX_TABLE_MOVES];
    match_regrets(regrets, set->width, chances);
    bool own = game->actor == solver->learner;
    for (size_t i = 0; (!own || game->program->players == 1) && i < set->width; i++)
        solver->sums[set->first + i] += solver->weight * chances[i] * (own ? reach : 1);
    if (!own) {
        bool strays = (double)(random_next(&solver->random) >> 40) / (1 << 24) < solver->straying;
        return follow(solver, depth,
                      strays ? random_index(&solver->random, set->width)
                             : draw_by_chances(&solver->random, chances, set->width),
                      reach);
    }
    for (size_t i = 0; i < set->width; i++) {
        values[i] = follow(solver, depth, i, reach * chances[i]);
        value += chances[i] * values[i];
    }
    for (size_t i = 0; i < set->width; i++)
        regrets[i] += solver->weight * (values[i] - value);
    return value;
}

/* Later deals count for more, in proportion to their number. */
static bool solve_until(Solver *solver, uint64_t seed, uint64_t spent, double straying,
                        const ThreadPool *pool) {
    Game *game = level_at(solver, 0)->game;
    solver->straying = straying;
    while (solver->spent < spent && !solver->too_large && !thread_pool_stopped(pool)) {
        solver->weight = (double)++solver->deals;
        solver->learner = (int)(solver->deals % (uint64_t)game->program->players);
        solver->nodes = 0;
        solver->spent +=
            solver->survey->game_cost + COST_OF_A_NODE + COST_OF_A_CARD * game->program->slot_count;
        game_start(game, seed, solver->deals);
        game_run(solver->runner, game);
        traverse(solver, 0, 1);
    }
    return !solver->too_large && !thread_pool_stopped(pool);
}

static bool proves_small(Solver *solver, uint64_t seed, uint64_t cost, const ThreadPool *pool) {
    if (!solve_until(solver, seed, cost / 2, FIRST_STRAYING, pool))
        return false;
    uint64_t sets = solver->table->set_count, visits = solver->visits;
    return solve_until(solver, seed, cost, FIRST_STRAYING, pool) &&
           solver->visits >= VISITS_A_SET * solver->table->set_count &&
           solver->visits - visits >= VISITS_A_NEW_SET * (solver->table->set_count - sets);
}

/* The average strategy, which is what converges. */
static const StrategyTable *average_of(Arena *arena, const Solver *solver) {
    const StrategyTable *found = solver->table;
    StrategyTable *table = strategy_table_new(arena, found->set_count, found->chance_count);
    for (const InformationSet *set = found->sets; set < found->sets + found->set_count; set++) {
        const InformationSet *copy = strategy_table_add(table, set->key, set->width);
        const double *sums = solver->sums + set->first;
        double total = 0;
        for (size_t i = 0; i < set->width; i++)
            total += sums[i];
        if (copy && total == 0)
            match_regrets(solver->regrets + set->first, set->width, table->chances + copy->first);
        for (size_t i = 0; copy && total > 0 && i < set->width; i++)
            table->chances[copy->first + i] =
                sums[i] * set->width < 2 * LEAST_CHANCE * total ? 0 : (float)(sums[i] / total);
    }
    return table;
}

const StrategyTable *regret_minimise(Arena *arena, const Survey *survey, uint64_t seed,
                                     uint64_t budget, const ThreadPool *pool) {
    if (survey->longest_game >= MAX_DEPTH)
        return NULL;
    Arena *scratch = arena_new();
    Solver *solver = ARENA_NEW(scratch, Solver);
    solver->arena = scratch;
    solver->survey = survey;
    solver->runner = runner_new(scratch, survey->program);
    solver->runner->limits = survey->limits;
    solver->observer = observer_new(scratch, survey->program);
    solver->table = strategy_table_new(scratch, MAX_TABLE_SETS, MAX_TABLE_CHANCES);
    solver->regrets = ARENA_ARRAY(scratch, double, MAX_TABLE_CHANCES);
    solver->sums = ARENA_ARRAY(scratch, double, MAX_TABLE_CHANCES);
    solver->random = random_stream(seed, 0, STREAM_BOTS);

    uint64_t trial = budget / TRIAL_SHARE > LEAST_TRIAL ? budget / TRIAL_SHARE : LEAST_TRIAL;
    bool solved = proves_small(solver, seed, trial, pool);
    uint64_t sets = solver->table->set_count;
    sets = sets < FEWEST_SETS_COUNTED     ? FEWEST_SETS_COUNTED
           : sets > SETS_FOR_WHOLE_BUDGET ? SETS_FOR_WHOLE_BUDGET
                                          : sets;
    uint64_t rest = budget / SETS_FOR_WHOLE_BUDGET * sets;
    rest = rest > trial ? rest : trial;
    /* What was played against straying rivals is left out of the average. */
    for (uint64_t stage = 1; solved && stage <= STAGES; stage++) {
        if (stage == 1 + STAGES / 4)
            memset(solver->sums, 0, solver->table->chance_count * sizeof *solver->sums);
        solved =
            solve_until(solver, seed, trial + rest / STAGES * stage,
                        LAST_STRAYING + FIRST_STRAYING / (double)(stage * stage * stage + 1), pool);
        if (pool->progress)
            pool->progress(pool->progress_context, stage, STAGES);
    }
    const StrategyTable *table = solved ? average_of(arena, solver) : NULL;
    arena_free(scratch);
    return table;
}
