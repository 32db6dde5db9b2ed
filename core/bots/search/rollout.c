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

typedef struct Visit {
    Tally *node, *edge;
    int actor;
} Visit;

/* Running sums, for how far values vary. */
typedef struct Spread {
    double count, sum, squares;
} Spread;

struct Playout {
    const Variant *variant;
    Tree *tree;
    Glance *glance;
    MoveList *moves;
    Spread leads, values;
    int turns; /* to the horizon */
    /* Of the iteration in progress. */
    bool in_tree;
    uint64_t path;    /* the moves that all have seen */
    uint64_t pending; /* the same, with the answers of those who are choosing at once */
    Visit visits[MAX_PATH];
    size_t visit_count;
};

Playout *playout_new(Arena *arena, const Program *program) {
    Playout *playout = ARENA_NEW(arena, Playout);
    playout->variant = program->variant;
    playout->tree = tree_new(arena);
    playout->glance = glance_new(arena, program);
    playout->moves = move_list_new(arena);
    return playout;
}

void playout_reset(Playout *playout, uint32_t iterations) {
    tree_clear(playout->tree, iterations);
    glance_reset(playout->glance);
    playout->leads = playout->values = (Spread){0};
    playout->turns = NEAR_TURNS;
    for (; iterations >= DEEPER_FROM; iterations /= 4)
        playout->turns++;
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

double playout_value(const Playout *playout, Worth worth) {
    double stake = playout->variant->wins ? STAKE_WHERE_WINS_DECIDES : STAKE;
    return worth.lead + stake * (deviation(playout->leads) + 1) * worth.result;
}

/* Lists the moves, and picks by the tree once the node has had a visit for each. */
static bool choose_with_care(Playout *playout, Thought *thought, bool near, Random *random,
                             Move *move) {
    Game *game = thought->trial;
    const MoveList *moves = playout->moves;
    if (!game_list_moves(thought->runner, game, playout->moves))
        return false;
    Tally *node = playout->in_tree ? tree_node(playout->tree, playout->path, game) : NULL;
    Random local = {random_next(random)};
    size_t index;
    if (node && node->visits >= moves->count)
        index = tree_select(playout->tree, node, moves->count, deviation(playout->values), &local);
    else if (near)
        index = glance_choose(playout->glance, thought, game, moves, &local);
    else
        index = random_below(&local, moves->count);
    *move = moves->items[index];
    Tally *edge = node ? tree_edge(playout->tree, node, index) : NULL;
    if (edge)
        playout->visits[playout->visit_count++] = (Visit){node, edge, game->actor};
    playout->in_tree = edge && edge->visits && playout->visit_count < MAX_PATH;
    playout->pending = tree_path(playout->pending, *move);
    if (!game_awaits_others(game))
        playout->path = playout->pending;
    return true;
}

static void step(Playout *playout, Thought *thought, bool near, Random *random) {
    Move move;
    if (near || playout->in_tree ? choose_with_care(playout, thought, near, random, &move)
                                 : game_draw_move(thought->runner, thought->trial, random, &move))
        thought_play(thought, thought->trial, move);
}

/* Until the bot's turn has come round a few times. A turn is a run of one player's moves. */
static void play_near(Playout *playout, Thought *thought, Random *random) {
    Game *game = thought->trial;
    int players = game->program->players, last = thought->seat, turns = playout->turns;
    for (int left = 2 * turns * players; left > 0 && game->status == GAME_ASKING; left--) {
        if (game->actor == thought->seat && last != thought->seat && --turns == 0)
            break;
        last = game->actor;
        step(playout, thought, true, random);
    }
}

static void learn(Playout *playout, const Thought *thought, const Worth *worths) {
    spread_add(&playout->leads, worths[thought->seat].lead);
    spread_add(&playout->values, playout_value(playout, worths[thought->seat]));
    for (const Visit *visit = playout->visits; visit < playout->visits + playout->visit_count;
         visit++) {
        visit->node->visits++;
        visit->edge->visits++;
        visit->edge->total += playout_value(playout, worths[visit->actor]);
    }
}

static bool play_on(Playout *playout, Thought *thought, Random *random, int moves, Worth *worths) {
    for (; moves > 0 && thought->trial->status == GAME_ASKING; moves--)
        step(playout, thought, false, random);
    return goal_judge(thought->runner, thought->trial, worths);
}

/* Where `wins` decides, the score at the horizon is kept, and the game played out for its result.
 * Elsewhere play goes on only while the score has yet to say anything. */
static bool play_far(Playout *playout, Thought *thought, Random *random, double first_lead,
                     Worth *worths) {
    const Game *game = thought->trial;
    int players = game->program->players;
    if (playout->variant->wins) {
        Worth last[MAX_PLAYERS];
        if (!play_on(playout, thought, random, FAR_MOVES, last))
            return false;
        for (int seat = 0; seat < players; seat++)
            worths[seat].result = last[seat].result;
        return true;
    }
    for (int left = FAR_MOVES;
         left > 0 && game->status == GAME_ASKING && worths[thought->seat].lead == first_lead;
         left -= players)
        if (!play_on(playout, thought, random, players, worths))
            return false;
    return true;
}

bool playout_run(Playout *playout, Thought *thought, Move move, Random luck, Worth *gain) {
    Worth first, worths[MAX_PLAYERS];
    if (!thought_try(thought, move, &first))
        return false;
    playout->in_tree = true;
    playout->visit_count = 0;
    playout->path = playout->pending = tree_path(0, move);
    play_near(playout, thought, &luck);
    if (!goal_judge(thought->runner, thought->trial, worths) ||
        !play_far(playout, thought, &luck, first.lead, worths))
        return false;
    learn(playout, thought, worths);
    *gain = (Worth){worths[thought->seat].lead - first.lead,
                    worths[thought->seat].result - first.result};
    return true;
}
