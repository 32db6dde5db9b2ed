#include "core/training/self_play.h"

#include "core/bots/features/payoff.h"
#include "core/bots/match.h"
#include "core/engine/variables.h"

enum { TRAINING_SAMPLES = 4, MAX_EXPERIENCES = 8192, MAX_FEATURES = 1 << 22 };
enum { ROOM_FOR_A_DECISION = MAX_POSITION_FEATURES + MAX_RECORDED_MOVES * MAX_MOVE_FEATURES };
/* A game is cut off after this many moves, or so many times the longest random game. */
enum { FEWEST_MOVES_TO_CUT_OFF = 1500, TIMES_THE_LONGEST = 3 };
/* Estimated nanoseconds. */
enum {
    COST_OF_LEARNING_A_FEATURE = 14,
    COST_OF_TRACKING = 100,
    COST_OF_A_TRIAL = 200,
    COST_OF_A_STEP = 10,
    LEAST_COST_OF_A_STEP = 1
};

/* How far a later surprise counts for an earlier decision: generalised advantage estimation. */
static const float TRACE_DECAY = 0.8f;

/* Going round in circles loses nothing by the rules, and a learner would put off every risk so. */
static const float REPEAT_PENALTY = 0.04f;
enum { REMEMBERED_POSITIONS = 256 };

struct SelfPlay {
    const Survey *survey;
    Match *match;
    Actor *actor;
    Feature *features;
    uint32_t *ends;
    uint32_t unknown[MAX_UNKNOWN_FEATURES];

    const SelfPlayOrder *order;
    SelfPlayBatch batch;
    FeatureList record;
    size_t ends_used;
    uint64_t turn, positions[REMEMBERED_POSITIONS]; /* hashes of those met, with their turn */
    const Decision *decision;                       /* the driver's, once it has asked for one */
};

SelfPlay *self_play_new(Arena *arena, const Survey *survey) {
    SelfPlay *self_play = ARENA_NEW(arena, SelfPlay);
    self_play->survey = survey;
    self_play->match = match_new(arena, survey->program);
    uint32_t moves = TIMES_THE_LONGEST * survey->longest_game;
    self_play->match->runner->limits =
        (Limits){moves > FEWEST_MOVES_TO_CUT_OFF ? moves : FEWEST_MOVES_TO_CUT_OFF,
                 survey->limits.max_steps};
    self_play->actor = actor_new(arena, survey);
    self_play->features = ARENA_ARRAY(arena, Feature, MAX_FEATURES);
    self_play->ends = ARENA_ARRAY(arena, uint32_t, MAX_EXPERIENCES * (MAX_RECORDED_MOVES + 1));
    self_play->batch.experiences = ARENA_ARRAY(arena, Experience, MAX_EXPERIENCES);
    return self_play;
}

static size_t choose_and_record(void *state, const Bot *bot, Decision *decision) {
    SelfPlay *self_play = *(SelfPlay *const *)bot->learnt;
    Actor *actor = self_play->actor;
    const Feature *first = self_play->record.next;
    uint32_t *ends = self_play->ends + self_play->ends_used;
    (void)state;
    actor_weigh(actor, self_play->order->network, decision,
                &(Weighing){TRAINING_SAMPLES, MAX_RECORDED_MOVES, &self_play->record, ends});
    softmax(actor->logits, actor->count, 1);
    size_t chosen = draw_by_chances(decision->random, actor->logits, actor->count);
    self_play->ends_used += actor->count + 1;
    self_play->batch.cost +=
        actor->cost + COST_OF_LEARNING_A_FEATURE * (uint64_t)ends[actor->count];
    self_play->batch.experiences[self_play->batch.count++] = (Experience){first,
                                                                          ends,
                                                                          (uint32_t)actor->count,
                                                                          (uint32_t)chosen,
                                                                          actor->logits[chosen],
                                                                          decision->seat,
                                                                          .value = actor->value};
    self_play->decision = decision;
    return actor->moves[chosen];
}

static const Policy recording_policy = {.choose = choose_and_record};

static bool has_room(const SelfPlay *self_play) {
    return self_play->batch.count < MAX_EXPERIENCES &&
           self_play->batch.cost < self_play->order->most_cost &&
           self_play->record.next + ROOM_FOR_A_DECISION <= self_play->features + MAX_FEATURES;
}

/* Works back from the payoffs. Without those, the game was broken off through nobody's fault, and
 * each seat's last decision is taken to have been as good as it looked. */
static void assign_credit(SelfPlay *self_play, size_t first, const float *payoffs) {
    float later[MAX_PLAYERS], carried[MAX_PLAYERS] = {0};
    bool known[MAX_PLAYERS];
    for (int seat = 0; seat < self_play->survey->program->players; seat++) {
        known[seat] = payoffs != NULL;
        later[seat] = payoffs ? payoffs[seat] : 0;
    }
    for (size_t i = self_play->batch.count; i-- > first;) {
        Experience *experience = &self_play->batch.experiences[i];
        int seat = experience->seat;
        float expected = experience->value + experience->potential;
        experience->advantage = carried[seat] =
            (known[seat] ? later[seat] - expected - (experience->repeats ? REPEAT_PENALTY : 0)
                         : 0) +
            TRACE_DECAY * carried[seat];
        later[seat] = expected;
        known[seat] = true;
    }
}

static void conclude(SelfPlay *self_play, size_t first, Outcome *outcome) {
    const SelfPlayOrder *order = self_play->order;
    const Program *program = self_play->survey->program;
    Game *game = self_play->match->game;
    bool over = game->status == GAME_OVER && game_outcome(self_play->match->runner, game, outcome);
    bool endless = game->status == GAME_UNFINISHED &&
                   game->moves >= self_play->match->runner->limits.max_moves;
    float payoffs[MAX_PLAYERS];
    for (int seat = 0; seat < program->players; seat++)
        payoffs[seat] = order->lead_weight * payoff_lead(program, outcome->scores, seat) +
                        order->result_weight *
                            (over ? payoff_result(program, outcome, seat)
                                  : payoff_unfinished(program, self_play->survey->shared_fate));
    assign_credit(self_play, first, over || endless ? payoffs : NULL);
    double lead = payoff_lead(program, outcome->scores, 0);
    self_play->batch.games++;
    self_play->batch.leads += lead;
    self_play->batch.lead_squares += lead * lead;
}

static uint64_t steps_spent(const SelfPlay *self_play) {
    return self_play->match->runner->steps_spent +
           (self_play->decision ? self_play->decision->runner->steps_spent : 0);
}

/* Whether the table has looked just so before, since a rival last moved. */
static bool repeats_position(SelfPlay *self_play, int mover) {
    const Game *game = self_play->match->game;
    const Program *program = game->program;
    if (game->actor != mover && !self_play->survey->shared_fate) {
        self_play->turn++;
        return false;
    }
    uint64_t hash = hash_step(self_play->turn, game->question);
    for (size_t i = 0; i < program->state_size; i++)
        hash = hash_step(hash, variables_state_word(game, i));
    for (size_t slot = 0; slot < program->slot_count; slot++)
        hash = hash * 31 + game_places(game)[slot];
    hash = hash_mix(hash, game->chance.state);
    uint64_t *place = &self_play->positions[hash % REMEMBERED_POSITIONS];
    bool met = *place == hash;
    *place = hash;
    return met;
}

static void play_move(SelfPlay *self_play, const Bot *bot, int64_t *scores) {
    const Survey *survey = self_play->survey;
    Match *match = self_play->match;
    Game *game = match->game;
    SelfPlayBatch *batch = &self_play->batch;
    size_t recorded = batch->count;
    uint64_t cost_before = batch->cost, steps_before = steps_spent(self_play);
    uint64_t rules_before = match->runner->steps_spent;
    Move move;
    uint64_t listing = survey->questions[game->question].cost;
    if (!driver_choose(match->driver, bot, match->runner, game, &match->streams[game->actor],
                       &move))
        return;
    /* Good players may reach positions whose moves take far longer to list. */
    uint64_t slow_listing = COST_OF_A_STEP * (match->runner->steps_spent - rules_before);
    listing = slow_listing > listing ? slow_listing : listing;
    if (batch->count > recorded) {
        /* The critic may know the true score, as it never plays. */
        batch->cost += survey->score_cost;
        if (!game_scores(match->runner, game, scores))
            return;
        batch->experiences[recorded].potential =
            self_play->order->lead_weight * payoff_lead(survey->program, scores, game->actor);
    }
    uint64_t trials_before = driver_work(match->driver);
    int mover = game->actor;
    driver_play(match->driver, match->runner, game, move);
    if (repeats_position(self_play, mover) && batch->count > recorded)
        batch->experiences[recorded].repeats = true;
    uint64_t inferring = (driver_work(match->driver) - trials_before) *
                         (COST_OF_A_TRIAL + listing + survey->branches[move.branch].cost);
    batch->cost += listing + survey->branches[move.branch].cost +
                   COST_OF_TRACKING * (uint64_t)survey->program->players + inferring;
    batch->cost_of_inferring += inferring;
    /* Rules may be far slower in good play than the survey found them. */
    uint64_t at_least =
        cost_before + LEAST_COST_OF_A_STEP * (steps_spent(self_play) - steps_before);
    batch->cost = batch->cost > at_least ? batch->cost : at_least;
}

static void play_game(SelfPlay *self_play, const Bot *bots, uint64_t number) {
    const Survey *survey = self_play->survey;
    size_t first = self_play->batch.count;
    Outcome outcome;
    for (int seat = 0; seat < survey->program->players; seat++)
        outcome.scores[seat] = 0;
    self_play->turn = 0;
    memset(self_play->positions, 0, sizeof self_play->positions);
    match_start(self_play->match, bots, self_play->order->seed, number);
    self_play->batch.cost += survey->game_cost + COST_OF_TRACKING * survey->program->slot_count;
    while (self_play->match->game->status == GAME_ASKING && has_room(self_play))
        play_move(self_play, bots, outcome.scores);
    conclude(self_play, first, &outcome);
}

const SelfPlayBatch *self_play_run(SelfPlay *self_play, const SelfPlayOrder *order) {
    SelfPlayBatch *batch = &self_play->batch;
    *batch = (SelfPlayBatch){.experiences = batch->experiences, .unknown = self_play->unknown};
    self_play->order = order;
    self_play->record = (FeatureList){order->network->vocabulary, self_play->features,
                                      .unknown = self_play->unknown};
    self_play->ends_used = 0;
    Bot bots[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        bots[seat] = (Bot){&recording_policy, .learnt = &self_play,
                           .clues = order->infers ? self_play->survey->clues : NULL};
    for (uint64_t number = order->first_game;
         batch->count < order->decisions && has_room(self_play); number++)
        play_game(self_play, bots, number);
    batch->unknown_count = self_play->record.unknown_count;
    return batch;
}
