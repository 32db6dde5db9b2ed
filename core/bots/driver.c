#include "core/bots/driver.h"

/* Rules that work very long between moves must not keep a bot thinking for ever. */
enum { STEPS_A_DECISION = 100000000, STEPS_AN_ITERATION = 500000, STEPS_A_MOVE = 1024 };
enum { USUAL_MOVE_WORDS = 64 };

typedef struct PolicyState {
    const Policy *policy;
    void *state;
} PolicyState;

typedef struct BotSeat {
    Bot bot;                    /* in the present game */
    VECTOR(PolicyState) states; /* of each policy that has sat here */
    MoveWords answer;           /* the picks of its last move */
} BotSeat;

struct BotDriver {
    Arena *arena;
    const Program *program;
    Decision *decision; /* NULL while no bot has had to think */
    Observer *observer; /* NULL while no bot has had to be told anything */
    uint64_t max_work;
    const MoveFilter *filter;
    uint32_t *kept;
    size_t kept_capacity;
    BotSeat seats[MAX_PLAYERS];
    History history;
    Inferrer *inferrer; /* NULL while no bot has inferred anything */
    bool anybody_notices;
    const ClueSet *clues; /* those of the seated bots that infer, which are the same */
    PlayedMove untold[MAX_PLAYERS];
    size_t untold_count;
};

BotDriver *driver_new(Arena *arena, const Program *program) {
    BotDriver *driver = ARENA_NEW(arena, BotDriver);
    *driver = (BotDriver){.arena = arena, .program = program, .max_work = UINT64_MAX};
    return driver;
}

uint64_t driver_work(const BotDriver *driver) {
    const Decision *decision = driver->decision;
    return decision ? decision->work + decision->runner->steps_spent / STEPS_A_MOVE : 0;
}

uint64_t driver_exact_work(const BotDriver *driver) {
    const Decision *decision = driver->decision;
    return decision ? decision->work * DRIVER_WORK_PARTS + decision->runner->steps_spent : 0;
}

uint64_t driver_steps(const BotDriver *driver) {
    return driver->decision ? driver->decision->runner->steps_spent : 0;
}

void driver_limit_work(BotDriver *driver, uint64_t work) {
    driver->max_work = work;
}

bool driver_is_spent(const BotDriver *driver) {
    return driver_work(driver) > driver->max_work;
}

void driver_restrict(BotDriver *driver, const MoveFilter *filter) {
    driver->filter = filter;
}

bool driver_is_restricted(const BotDriver *driver) {
    return driver->filter != NULL;
}

bool bots_need_knowledge(const Bot *bots, int players) {
    for (int seat = 0; seat < players; seat++)
        if (bots[seat].policy->choose || bots[seat].policy->start || bots[seat].policy->notice)
            return true;
    return false;
}

static Decision *decision_of(BotDriver *driver) {
    if (!driver->decision) {
        driver->decision = decision_new(driver->arena, driver->program);
        driver->decision->history = &driver->history;
    }
    return driver->decision;
}

static Observer *observer_of(BotDriver *driver) {
    if (!driver->observer)
        driver->observer = observer_new(driver->arena, driver->program);
    return driver->observer;
}

static Inferrer *inferrer_of(BotDriver *driver) {
    if (!driver->inferrer)
        driver->inferrer = inferrer_new(driver->arena, driver->program);
    return driver->inferrer;
}

static void *state_of(BotDriver *driver, int seat, const Bot *bot) {
    const Policy *policy = bot->policy;
    VECTOR_EACH (known, driver->seats[seat].states)
        if (known->policy == policy)
            return known->state;
    void *state = policy->create ? policy->create(driver->arena, driver->program, bot) : NULL;
    VECTOR_PUSH(driver->arena, driver->seats[seat].states, (PolicyState){policy, state});
    return state;
}

void driver_prepare(BotDriver *driver, const Bot *bots) {
    for (int seat = 0; seat < driver->program->players; seat++) {
        state_of(driver, seat, &bots[seat]);
        if (bots[seat].policy->choose)
            decision_of(driver);
        if (bots[seat].clues)
            inferrer_of(driver);
        ARENA_RESERVE(driver->arena, driver->seats[seat].answer.items,
                      driver->seats[seat].answer.capacity, USUAL_MOVE_WORDS);
    }
}

void driver_start(BotDriver *driver, const Bot *bots, const Game *game) {
    driver->anybody_notices = false;
    driver->untold_count = 0;
    driver->history = (History){0};
    driver->clues = NULL;
    for (int seat = 0; seat < driver->program->players; seat++) {
        const Policy *policy = bots[seat].policy;
        driver->seats[seat].bot = bots[seat];
        driver->anybody_notices |= policy->notice != NULL;
        driver->clues = bots[seat].clues ? bots[seat].clues : driver->clues;
        if (policy->start)
            policy->start(state_of(driver, seat, &bots[seat]),
                          observe(observer_of(driver), game, seat));
    }
}

static void play_and_infer(BotDriver *driver, Runner *runner, Game *game, Move move) {
    if (!driver->clues || !driver->clues[move.branch] || !game->tracking) {
        game_play(runner, game, move);
        return;
    }
    inferrer_keep_position(inferrer_of(driver), game);
    game_play(runner, game, move);
    for (int seat = 0; seat < driver->program->players; seat++)
        if (driver->seats[seat].bot.clues)
            decision_of(driver)->work +=
                inferrer_deduce(driver->inferrer, game, move, seat, driver->clues[move.branch])
                    .trials;
}

void driver_play(BotDriver *driver, Runner *runner, Game *game, Move move) {
    bool secret = game_awaits_others(game);
    move = move_keep(driver->arena, move, &driver->seats[game->actor].answer);
    driver->untold[driver->untold_count++] = (PlayedMove){game->actor, move};
    play_and_infer(driver, runner, game, move);
    if (game->status == GAME_ASKING && secret)
        return;
    history_add(&driver->history, driver->program, driver->untold, driver->untold_count);
    for (int seat = 0; driver->anybody_notices && seat < driver->program->players; seat++) {
        const Bot *bot = &driver->seats[seat].bot;
        if (bot->policy->notice)
            bot->policy->notice(state_of(driver, seat, bot), driver->untold, driver->untold_count,
                                observe(observer_of(driver), game, seat));
    }
    driver->untold_count = 0;
}

static void filter_moves(BotDriver *driver, const Game *game, Decision *decision) {
    MoveList *moves = decision->moves;
    decision->offered = moves->count;
    decision->numbers = NULL;
    if (!driver->filter)
        return;
    ARENA_RESERVE(driver->arena, driver->kept, driver->kept_capacity, moves->count);
    size_t count = driver->filter->keep(driver->filter->context, game, moves, driver->kept);
    if (!count)
        return;
    for (size_t i = 0; i < count; i++)
        moves->items[i] = moves->items[driver->kept[i]];
    moves->count = count;
    decision->numbers = driver->kept;
}

bool driver_choose(BotDriver *driver, const Bot *bot, Runner *runner, Game *game, Random *random,
                   Move *move) {
    if (!bot->policy->choose && !driver->filter)
        return game_draw_move(runner, game, random, move);
    Decision *decision = decision_of(driver);
    if (!game_list_moves(runner, game, decision->moves))
        return false;
    size_t chosen = 0;
    decision->failed_move = NOT_FOUND;
    filter_moves(driver, game, decision);
    if (!bot->policy->choose) {
        chosen = random_index(random, decision->moves->count);
    } else if (decision->moves->count > 1) {
        decision->seat = game->actor;
        decision->random = random;
        decision->runner->limits.max_steps = runner->limits.max_steps;
        decision->last_step = decision->runner->steps_spent + STEPS_A_DECISION +
                              (uint64_t)bot->iterations * STEPS_AN_ITERATION;
        decision->last_work = driver->max_work;
        sampler_observe(decision->sampler, game, game->actor);
        chosen = bot->policy->choose(state_of(driver, game->actor, bot), bot, decision);
    }
    *move = decision->moves->items[chosen];
    /* A formula that fails in the real game too is the designer's to hear of. */
    int64_t unused;
    return decision->failed_move == NOT_FOUND ||
           game_rate_move(runner, game, decision->failed_strategy,
                          decision->moves->items[decision->failed_move], &unused);
}
