#include "core/advice/experiments/profile.h"

#include "core/advice/experiments/rule_text.h"

#include <math.h>
#include <string.h>

enum {
    MOST_DEALS = 600,
    /* A restriction can stall a game. It is given up at this many times the longest free one. */
    PATIENCE = 3,
    LEAST_MAX_MOVES = 100,
    POINTS_SPREAD = 1000,
};

/* Where wins are rarer than this, they tell too little, and points are compared in their place. */
static const double RARE_WINS = 0.02;
/* Spreads are taken to be at least this: of a win, and of the mean score. */
static const double LEAST_WIN_SPREAD = 0.2, LEAST_SCORE_SPREAD = 0.05;

/* What became of the cards that one action picked from one source. */
typedef struct WayTally {
    int64_t picked, first_picks; /* those that nobody had picked before */
    int64_t to_own, to_others;
    int64_t scored; /* picked out of a zone that counts for the score */
    /* Cards that were passed over, and those of them that the player had lost by their next
     * question, and by their next of this kind. */
    int64_t passed, gone_soon, gone_later;
} WayTally;

typedef struct GameRecord {
    int64_t finished, moves;
    int64_t wins[MAX_PLAYERS], scores[MAX_PLAYERS];
} GameRecord;

/* The sums of the batch are a record for each deal, and then the ways. */
enum { RECORD_SUMS = MOST_DEALS * sizeof(GameRecord) / sizeof(int64_t) };

typedef struct ProfilePlan {
    const Lineup *lineup;
    uint64_t first;
    size_t *way_of_action; /* `choose`s with one prompt are one way, as they have one name */
    bool *scored_zones;
} ProfilePlan;

typedef struct PendingPick {
    WayTally *way;
    Serial serial;
    int seat;
} PendingPick;

/* The cards that a seat passed over at its last pick of one of its own. */
typedef struct PassedCards {
    WayTally *way; /* or NULL */
    uint32_t question;
    bool counted_soon;
    VECTOR(Serial) serials;
} PassedCards;

typedef struct Profiler {
    Arena *arena;
    const ProfilePlan *plan;
    BatchWorker *worker;
    WayTally *ways;
    int *owners;  /* by serial */
    bool *picked; /* by serial */
    VECTOR(PendingPick) pending;
    bool awaiting; /* those picks have yet to take effect */
    PassedCards passed[MAX_PLAYERS];
} Profiler;

static void find_owners(Profiler *profiler, const Game *game) {
    const Program *program = game->program;
    for (size_t slot = 0; slot < program->slot_count; slot++)
        profiler->owners[game_serials(game)[slot]] =
            program->zones.items[game_places(game)[slot]].owner;
}

static void settle_picks(Profiler *profiler) {
    VECTOR_EACH (pick, profiler->pending) {
        int owner = profiler->owners[pick->serial];
        pick->way->to_own += owner == pick->seat;
        pick->way->to_others += owner != pick->seat && owner != NOBODY;
    }
    profiler->pending.count = 0;
}

static void settle_passed(Profiler *profiler, int seat, bool for_good) {
    PassedCards *passed = &profiler->passed[seat];
    if (!passed->way)
        return;
    int64_t gone = 0;
    VECTOR_EACH (serial, passed->serials)
        gone += profiler->owners[*serial] != seat;
    passed->way->gone_soon += passed->counted_soon ? 0 : gone;
    passed->counted_soon = true;
    if (!for_good)
        return;
    passed->way->gone_later += gone;
    passed->way->passed += (int64_t)passed->serials.count;
    passed->way = NULL;
}

static void note_passed(Profiler *profiler, const Game *game, WayTally *way, Slot picked) {
    PassedCards *passed = &profiler->passed[game->actor];
    size_t zone = game_places(game)[picked];
    settle_passed(profiler, game->actor, true);
    passed->way = way;
    passed->question = game->question;
    passed->counted_soon = false;
    passed->serials.count = 0;
    for (size_t at = 0; at < game_lengths(game)[zone]; at++)
        if (game_cards(game, zone)[at] != picked)
            VECTOR_PUSH(profiler->arena, passed->serials,
                        game_serials(game)[game_cards(game, zone)[at]]);
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    Profiler *profiler = context;
    int seat = game->actor;
    (void)runner;
    find_owners(profiler, game);
    if (!profiler->awaiting)
        settle_picks(profiler);
    profiler->awaiting = game_awaits_others(game);
    settle_passed(profiler, seat, profiler->passed[seat].question == game->question);
    Slot slots[MAX_MOVE_CARDS];
    size_t count = move_cards(game->program, move, slots, MAX_MOVE_CARDS);
    size_t action = profiler->plan->way_of_action[move_action(game->program, move)];
    for (size_t i = 0; i < count; i++) {
        PickSource source = pick_source(game, seat, slots[i]);
        WayTally *way = &profiler->ways[action * PICK_SOURCE_COUNT + source];
        Serial serial = game_serials(game)[slots[i]];
        way->picked++;
        way->first_picks += !profiler->picked[serial];
        way->scored += profiler->plan->scored_zones[game_places(game)[slots[i]]];
        profiler->picked[serial] = true;
        VECTOR_PUSH(profiler->arena, profiler->pending, (PendingPick){way, serial, seat});
        if (source == PICK_OWN && count == 1)
            note_passed(profiler, game, way, slots[i]);
    }
    return true;
}

static void on_event(void *context, const Game *game, Event event) {
    Profiler *profiler = context;
    if (event.kind == EVENT_GATHERED)
        memset(profiler->picked, 0, game->program->slot_count * sizeof *profiler->picked);
}

static void *begin(const void *context, Arena *arena, BatchWorker *worker) {
    size_t cards = worker->lineup->plan.program->slot_count;
    Profiler *profiler = ARENA_NEW(arena, Profiler);
    *profiler = (Profiler){.arena = arena,
                           .plan = context,
                           .worker = worker,
                           .ways = (WayTally *)(worker->sums + RECORD_SUMS),
                           .owners = ARENA_ARRAY(arena, int, cards),
                           .picked = ARENA_ARRAY(arena, bool, cards)};
    worker->listener = (Hooks){.context = profiler, .event = on_event};
    return profiler;
}

static void play(void *state, uint64_t number) {
    Profiler *profiler = state;
    BatchWorker *worker = profiler->worker;
    const Program *program = worker->lineup->plan.program;
    memset(profiler->picked, 0, program->slot_count * sizeof *profiler->picked);
    profiler->awaiting = false;
    bool over = batch_worker_play(worker, number, NULL,
                                  &(MoveHook){.on_move = on_move, .context = profiler});
    find_owners(profiler, worker->match->game);
    settle_picks(profiler);
    for (int seat = 0; seat < program->players; seat++)
        settle_passed(profiler, seat, true);
    GameRecord *record = (GameRecord *)worker->sums + (number - profiler->plan->first);
    record->finished = over;
    record->moves = over ? worker->match->game->moves : 0;
    for (int seat = 0; over && seat < program->players; seat++) {
        record->wins[seat] = worker->outcome.wins[seat];
        record->scores[seat] = worker->outcome.scores[seat];
    }
}

static Outcome outcome_of(const GameRecord *record) {
    Outcome outcome;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        outcome.wins[seat] = (uint32_t)record->wins[seat];
        outcome.scores[seat] = record->scores[seat];
    }
    return outcome;
}

typedef struct GameRecords {
    const GameRecord *items;
    size_t count;
} GameRecords;

static void scale_points(Payoff *payoff, GameRecords records) {
    Moments scores[MAX_PLAYERS] = {0};
    VECTOR_EACH (record, records) {
        int64_t totals[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < payoff->players; seat++)
            totals[seat % payoff->sides] += record->scores[seat];
        for (int side = 0; record->finished && side < payoff->sides; side++)
            moments_add(&scores[side], totals[side]);
    }
    double variance = 0;
    for (int side = 0; scores->count > 1 && side < payoff->sides; side++) {
        variance += moments_variance(&scores[side]) / payoff->sides;
        payoff->origin += moments_mean(&scores[side]) / payoff->sides;
    }
    double spread = fmax(sqrt(variance), fabs(payoff->origin) * LEAST_SCORE_SPREAD);
    payoff->spread = POINTS_SPREAD;
    payoff->unit = POINTS_SPREAD / (spread > 0 ? spread : 1);
}

static Payoff payoff_for(const Lineup *lineup, GameRecords records) {
    const RunLabels *labels = &lineup->labels;
    bool for_score = lineup->plan.program->variant->plays_for_score, alike = true;
    double games = 0, wins = 0;
    VECTOR_EACH (record, records) {
        games += (double)record->finished;
        for (int seat = 0; seat < labels->players; seat++) {
            wins += (double)record->wins[seat] / WIN_UNITS / labels->players;
            alike &= record->wins[seat] == record->wins[0];
        }
    }
    double rate = wins / fmax(1, games);
    bool together = labels_sides(labels) == 1 || (labels->by_condition && alike && !for_score);
    Payoff payoff = {
        .players = labels->players,
        .sides = together ? 1 : labels_sides(labels),
        .points = labels->parts.count &&
                  (for_score || (together && (!labels->by_condition || rate < RARE_WINS))),
        .lowest_wins = labels->lowest_wins,
        .unit = WIN_UNITS,
        .spread = WIN_UNITS * fmax(sqrt(fmax(0, rate * (1 - rate))), LEAST_WIN_SPREAD)};
    if (payoff.points)
        scale_points(&payoff, records);
    VECTOR_EACH (record, records) {
        Outcome outcome = outcome_of(record);
        for (int side = 0; record->finished && side < payoff.sides; side++)
            payoff.means[side] += payoff_of(&payoff, &outcome, side);
    }
    for (int side = 0; side < payoff.sides; side++)
        payoff.means[side] /= (int64_t)fmax(1, games);
    return payoff;
}

static bool mostly(int64_t part, int64_t whole) {
    return 2 * part > whole;
}

/* The ways of using cards, from the one that says most about having a card to the one that says
 * least. A game is judged by the first that it has. */
typedef enum WayKind { WAY_GAIN, WAY_PLAY, WAY_TABLE, WAY_NONE } WayKind;

static WayKind kind_of(const WayTally *way, PickSource source) {
    if (!way->picked || mostly(way->to_others, way->picked))
        return WAY_NONE;
    if (source == PICK_OTHERS)
        return mostly(way->to_own, way->picked) ? WAY_GAIN : WAY_NONE;
    /* A card may be won by luck or by a fight, and so come to the player only now and then. */
    if (source == PICK_SHARED)
        return 4 * way->to_own > way->picked           ? WAY_GAIN
               : mostly(way->first_picks, way->picked) ? WAY_TABLE
                                                       : WAY_NONE;
    if (mostly(way->scored, way->picked))
        return WAY_NONE;
    return mostly(way->to_own, way->picked) && mostly(way->gone_soon, way->passed) &&
                   mostly(way->gone_later, way->passed)
               ? WAY_GAIN
               : WAY_PLAY;
}

static void find_ways(Arena *arena, const ProfilePlan *plan, const WayTally *ways,
                      GameProfile *profile) {
    size_t actions = plan->lineup->labels.actions.count;
    uint8_t *sources = ARENA_ARRAY(arena, uint8_t, actions);
    bool *plays_cards = ARENA_ARRAY(arena, bool, actions);
    WayKind best = WAY_NONE;
    for (size_t i = 0; i < actions * PICK_SOURCE_COUNT; i++) {
        WayKind kind = kind_of(&ways[i], (PickSource)(i % PICK_SOURCE_COUNT));
        best = kind < best ? kind : best;
    }
    profile->use = best == WAY_NONE ? USE_NONE : best == WAY_PLAY ? USE_PLAYING : USE_TAKING;
    for (size_t action = 0; action < actions; action++) {
        const WayTally *own = &ways[plan->way_of_action[action] * PICK_SOURCE_COUNT];
        plays_cards[action] = own[PICK_OWN].picked > 0;
        for (PickSource source = 0; best != WAY_NONE && source < PICK_SOURCE_COUNT; source++)
            sources[action] |= (uint8_t)((kind_of(&own[source], source) == best) << source);
        if (best == WAY_GAIN && sources[action] >> PICK_OWN & 1)
            profile->use = USE_DRAFTING;
    }
    profile->sources = sources;
    profile->plays_cards = plays_cards;
}

static ProfilePlan plan_for(Arena *arena, const Lineup *lineup) {
    const Program *program = lineup->plan.program;
    const Texts *actions = &lineup->labels.actions;
    ProfilePlan plan = {lineup, stage_first_game(STAGE_PROFILE),
                        ARENA_ARRAY(arena, size_t, actions->count),
                        ARENA_ARRAY(arena, bool, program->zones.count)};
    for (size_t action = 0; action < actions->count; action++)
        while (strcmp(actions->items[plan.way_of_action[action]], actions->items[action]) != 0)
            plan.way_of_action[action]++;
    for (size_t i = 0; i < program->zones.count; i++) {
        const Zone *zone = &program->zones.items[i];
        plan.scored_zones[i] = i && zone->spec == zone[-1].spec
                                   ? plan.scored_zones[i - 1]
                                   : rules_score_zone(arena, program->variant, zone->spec->name);
    }
    return plan;
}

GameProfile *profile_take(const Testbed *testbed, const Lineup *lineup, double work) {
    ProfilePlan plan = plan_for(testbed->arena, lineup);
    size_t ways = lineup->labels.actions.count * PICK_SOURCE_COUNT;
    Batch *batch = batch_new(
        &(Batch){testbed, lineup, plan.first, .context = &plan, .begin = begin, .play = play,
                 .sum_count = RECORD_SUMS + ways * sizeof(WayTally) / sizeof(int64_t)});
    if (!batch_fill(batch, work, MOST_DEALS))
        return NULL;
    GameRecords records = {(const GameRecord *)batch->sums, batch->deals};
    GameProfile *profile = ARENA_NEW(testbed->arena, GameProfile);
    int64_t finished = 0, moves = 0, longest = 0;
    VECTOR_EACH (record, records) {
        finished += record->finished;
        moves += record->moves;
        longest = record->moves > longest ? record->moves : longest;
    }
    *profile =
        (GameProfile){.payoff = payoff_for(lineup, records),
                      .cost = batch_cost(batch),
                      .finished = (double)finished / (double)batch->deals,
                      .moves = (double)moves / fmax(1, (double)finished),
                      .max_moves = (uint32_t)fmin((double)(longest * PATIENCE + LEAST_MAX_MOVES),
                                                  testbed->options.limits.max_moves)};
    find_ways(testbed->arena, &plan, (const WayTally *)(batch->sums + RECORD_SUMS), profile);
    return profile;
}
