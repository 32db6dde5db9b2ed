#include "core/bots/search/rollout.h"

#include "core/bots/search/rollout_policy.h"
#include "core/bots/search/tree.h"

#include <math.h>

enum {
    MAX_PATH = 64,
    NEAR_TURNS = 2,    /* the bot's own, with the present one */
    DEEPER_FROM = 800, /* iterations for one more turn; and so again at each fourfold */
    FAR_MOVES = 200,
    /* What a win is worth, in deviations of the lead. */
    STAKE = 1,
    STAKE_WHERE_WINS_DECIDES = 20,
};

typedef struct TreeVisit {
    NodeStats *node, *edge;
    int actor;
} TreeVisit;

/* Running sums, for how far values vary. */
typedef struct Spread {
    double count, sum, squares;
} Spread;

struct Rollout {
    const Variant *variant;
    Tree *tree;
    Observer *observer;
    RolloutPolicy *policy;
    MoveList *moves;
    Spread leads, values;
    int turns; /* to the horizon */
    /* Of the iteration in progress. */
    bool in_tree;
    uint64_t path;    /* the moves that all have seen */
    uint64_t pending; /* the same, with the answers of those who are choosing at once */
    TreeVisit visits[MAX_PATH];
    size_t visit_count;
};

Rollout *rollout_new(Arena *arena, const Program *program) {
    Rollout *rollout = ARENA_NEW(arena, Rollout);
    rollout->variant = program->variant;
    rollout->tree = tree_new(arena);
    rollout->observer = observer_new(arena, program);
    rollout->policy = rollout_policy_new(arena, program);
    rollout->moves = move_list_new(arena);
    return rollout;
}

void rollout_reset(Rollout *rollout, uint32_t iterations) {
    tree_clear(rollout->tree, iterations);
    rollout_policy_reset(rollout->policy);
    rollout->leads = rollout->values = (Spread){0};
    rollout->turns = NEAR_TURNS;
    for (; iterations >= DEEPER_FROM; iterations /= 4)
        rollout->turns++;
}

static void spread_add(Spread *spread, double value) {
    spread->count++;
    spread->sum += value;
    spread->squares += value * value;
}

static double deviation(Spread spread) {
    double squares = spread.count > 0 ? spread.squares - spread.sum * spread.sum / spread.count : 0;
    return squares > 0 ? sqrt(squares / spread.count) : 0;
}

double rollout_value(const Rollout *rollout, Utility utility) {
    double stake = rollout->variant->wins ? STAKE_WHERE_WINS_DECIDES : STAKE;
    return utility.lead + stake * (deviation(rollout->leads) + 1) * utility.result;
}

/* Lists the moves, and picks by the tree once the node has had a visit for each. */
static bool choose_with_care(Rollout *rollout, Decision *decision, bool near, Random *random,
                             Move *move) {
    Game *game = decision->trial;
    const MoveList *moves = rollout->moves;
    if (!game_list_moves(decision->runner, game, rollout->moves))
        return false;
    NodeStats *node = rollout->in_tree ? tree_node(rollout->tree, rollout->path,
                                                   observe(rollout->observer, game, game->actor))
                                       : NULL;
    Random local = {random_next(random)};
    size_t index;
    if (node && node->visits >= moves->count)
        index = tree_select(rollout->tree, node, moves->count, deviation(rollout->values), &local);
    else if (near)
        index = rollout_policy_choose(rollout->policy, decision, game, moves, &local);
    else
        index = random_index(&local, moves->count);
    *move = moves->items[index];
    NodeStats *edge = node ? tree_edge(rollout->tree, node, index) : NULL;
    if (edge)
        rollout->visits[rollout->visit_count++] = (TreeVisit){node, edge, game->actor};
    rollout->in_tree = edge && edge->visits && rollout->visit_count < MAX_PATH;
    rollout->pending = tree_path(rollout->pending, *move);
    if (!game_awaits_others(game))
        rollout->path = rollout->pending;
    return true;
}

static void step(Rollout *rollout, Decision *decision, bool near, Random *random) {
    Move move;
    if (near || rollout->in_tree ? choose_with_care(rollout, decision, near, random, &move)
                                 : game_draw_move(decision->runner, decision->trial, random, &move))
        decision_play(decision, decision->trial, move);
}

/* Until the bot's turn has come round a few times. A turn is a run of one player's moves. */
static void play_near(Rollout *rollout, Decision *decision, Random *random) {
    Game *game = decision->trial;
    int players = game->program->players, last = decision->seat, turns = rollout->turns;
    for (int left = 2 * turns * players; left > 0 && game->status == GAME_ASKING; left--) {
        if (game->actor == decision->seat && last != decision->seat && --turns == 0)
            break;
        last = game->actor;
        step(rollout, decision, true, random);
    }
}

static void learn(Rollout *rollout, const Decision *decision, const Utility *utilities) {
    spread_add(&rollout->leads, utilities[decision->seat].lead);
    spread_add(&rollout->values, rollout_value(rollout, utilities[decision->seat]));
    for (const TreeVisit *visit = rollout->visits; visit < rollout->visits + rollout->visit_count;
         visit++) {
        visit->node->visits++;
        visit->edge->visits++;
        visit->edge->total += rollout_value(rollout, utilities[visit->actor]);
    }
}

static bool play_on(Rollout *rollout, Decision *decision, Random *random, int moves,
                    Utility *utilities) {
    for (; moves > 0 && decision->trial->status == GAME_ASKING; moves--)
        step(rollout, decision, false, random);
    return evaluate_position(decision->runner, decision->trial, utilities);
}

/* Where `wins` decides, the score at the horizon is kept, and the game played out for its result.
 * Elsewhere play goes on only while the score has yet to say anything. */
static bool play_far(Rollout *rollout, Decision *decision, Random *random, double first_lead,
                     Utility *utilities) {
    const Game *game = decision->trial;
    int players = game->program->players;
    if (rollout->variant->wins) {
        Utility last[MAX_PLAYERS];
        if (!play_on(rollout, decision, random, FAR_MOVES, last))
            return false;
        for (int seat = 0; seat < players; seat++)
            utilities[seat].result = last[seat].result;
        return true;
    }
    for (int left = FAR_MOVES;
         left > 0 && game->status == GAME_ASKING && utilities[decision->seat].lead == first_lead;
         left -= players)
        if (!play_on(rollout, decision, random, players, utilities))
            return false;
    return true;
}

bool rollout_run(Rollout *rollout, Decision *decision, Move move, Random chance, Utility *gain) {
    Utility first, utilities[MAX_PLAYERS];
    if (!decision_try_move(decision, move, &first))
        return false;
    rollout->in_tree = true;
    rollout->visit_count = 0;
    rollout->path = rollout->pending = tree_path(0, move);
    play_near(rollout, decision, &chance);
    if (!evaluate_position(decision->runner, decision->trial, utilities) ||
        !play_far(rollout, decision, &chance, first.lead, utilities))
        return false;
    learn(rollout, decision, utilities);
    *gain = (Utility){utilities[decision->seat].lead - first.lead,
                      utilities[decision->seat].result - first.result};
    return true;
}
