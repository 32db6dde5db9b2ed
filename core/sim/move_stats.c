#include "core/sim/move_stats.h"

#include "core/engine/observation.h"

#include <string.h>

enum {
    LISTING_BUDGET = 100000, /* moves listed in one game; later questions go uncounted */
    CLOSE_ONE_IN = 4,
    LEADER_SAMPLES = 256,
    MAX_PICKED_CARDS = 64,
};

/* One card, all copies together, in the present game. */
typedef struct CardNotes {
    bool seen;
    uint32_t choosers; /* a bit for each seat */
    uint32_t offered, taken;
    uint32_t offered_at, taken_at; /* the last question that counted, so that each counts once */
    uint32_t held[MAX_PLAYERS];    /* copies, by the last seat that had each */
} CardNotes;

/* One copy, and the last seat in whose zones it lay. */
typedef struct Holding {
    CardId identity;
    bool destroyed;
    int seat; /* or NOBODY */
} Holding;

/* Who led at evenly spaced moves. When the samples run out, every other one is dropped. */
typedef struct Leaders {
    int present;
    uint32_t changes;
    uint32_t count, spacing;
    int samples[LEADER_SAMPLES];
} Leaders;

struct MoveStats {
    const Plan *plan;
    const RunLabels *labels;
    const uint16_t *card_of_identity;
    MoveList *moves;
    bool closely, lists_moves, reads_scores;
    bool spoilt; /* a look at the game ended it */
    uint32_t questions, listed_questions, forced;
    int64_t choices;
    Leaders leaders;
    CardNotes *cards;
    Holding *holdings; /* by serial */
    /* Cards that were picked from another player's zones, by moves that have yet to take effect. */
    Serial targets[MAX_PLAYERS * MAX_PICKED_CARDS];
    size_t target_count;
    bool answers_pending; /* the last move waits for those of others */
};

MoveStats *move_stats_new(Arena *arena, const Plan *plan, const RunLabels *labels) {
    MoveStats *stats = ARENA_NEW(arena, MoveStats);
    stats->plan = plan;
    stats->labels = labels;
    stats->card_of_identity = labels_cards_by_identity(arena, plan->program);
    stats->moves = move_list_new(arena);
    stats->cards = ARENA_ARRAY(arena, CardNotes, labels->card_ids.count);
    stats->holdings = ARENA_ARRAY(arena, Holding, plan->program->slot_count);
    return stats;
}

static void forget_game(MoveStats *stats) {
    stats->spoilt = false;
    stats->questions = stats->listed_questions = stats->forced = 0;
    stats->choices = 0;
    stats->target_count = 0;
    stats->answers_pending = false;
    stats->leaders.present = NOBODY;
    stats->leaders.changes = stats->leaders.count = 0;
    stats->leaders.spacing = 1;
    memset(stats->cards, 0, stats->labels->card_ids.count * sizeof(CardNotes));
    for (size_t serial = 0; serial < stats->plan->program->slot_count; serial++)
        stats->holdings[serial] = (Holding){(CardId)serial, false, NOBODY};
}

static CardNotes *notes_on(const MoveStats *stats, const Game *game, Slot slot) {
    return &stats->cards[stats->card_of_identity[game_identities(game)[slot]]];
}

static void count_holding(MoveStats *stats, Holding holding) {
    if (holding.seat != NOBODY)
        stats->cards[stats->card_of_identity[holding.identity]].held[holding.seat]++;
}

/* A created card may take the serial of one that was destroyed, which is then counted first. */
static void note_created_cards(MoveStats *stats, const Game *game) {
    const Program *program = game->program;
    for (size_t slot = 0; slot < program->slot_count; slot++) {
        Serial serial = game_serials(game)[slot];
        Holding *holding = &stats->holdings[serial];
        CardId identity = game_identities(game)[slot];
        bool gone = serial >= program->first_created && game_places(game)[slot] == program->nowhere;
        if (holding->identity != identity || (holding->destroyed && !gone)) {
            count_holding(stats, *holding);
            *holding = (Holding){identity, false, NOBODY};
        }
        holding->destroyed = gone;
    }
}

static void note_zones(MoveStats *stats, const Game *game) {
    const Program *program = game->program;
    const CardId *identities = game_identities(game);
    const Serial *serials = game_serials(game);
    const uint16_t *card_of_identity = stats->card_of_identity;
    Holding *holdings = stats->holdings;
    CardNotes *cards = stats->cards;
    if (!program_has_fixed_cards(program))
        note_created_cards(stats, game);
    for (size_t i = 0; i < program->zones.count; i++) {
        const Zone *zone = &program->zones.items[i];
        size_t length = game_lengths(game)[i];
        if (!length)
            continue;
        const Slot *slots = game_cards(game, i);
        int owner = zone->owner;
        for (size_t at = 0; owner != NOBODY && at < length; at++)
            holdings[serials[slots[at]]].seat = owner;
        if (!zone_hides_faces_from_all(zone))
            for (size_t at = zone_covered(game, i); at < length; at++)
                cards[card_of_identity[identities[slots[at]]]].seen = true;
    }
}

static void note_offers(MoveStats *stats, const Game *game) {
    const MoveList *moves = stats->moves;
    stats->listed_questions++;
    stats->choices += (int64_t)moves->count;
    stats->forced += moves->count == 1;
    for (size_t i = 0; i < moves->count; i++) {
        Slot slots[MAX_PICKED_CARDS];
        size_t count = move_cards(game->program, moves->items[i], slots, COUNT_OF(slots));
        for (size_t k = 0; k < count; k++) {
            CardNotes *notes = notes_on(stats, game, slots[k]);
            notes->offered += notes->offered_at != stats->questions;
            notes->offered_at = stats->questions;
        }
    }
}

/* To point at a rival's card is not to use it, though to steal it is. So it counts for whoever has
 * it after the move. */
static void settle_targets(MoveStats *stats) {
    for (size_t i = 0; i < stats->target_count; i++) {
        Holding holding = stats->holdings[stats->targets[i]];
        stats->cards[stats->card_of_identity[holding.identity]].choosers |= 1u << holding.seat;
    }
    stats->target_count = 0;
}

static void note_move(MoveStats *stats, const Game *game, Move move) {
    Slot slots[MAX_PICKED_CARDS];
    size_t count = move_cards(game->program, move, slots, COUNT_OF(slots));
    for (size_t k = 0; k < count; k++) {
        CardNotes *notes = notes_on(stats, game, slots[k]);
        int owner = game->program->zones.items[game_places(game)[slots[k]]].owner;
        if (owner == NOBODY || owner == game->actor)
            notes->choosers |= 1u << game->actor;
        else if (stats->target_count < COUNT_OF(stats->targets))
            stats->targets[stats->target_count++] = game_serials(game)[slots[k]];
        notes->taken +=
            notes->offered_at == stats->questions && notes->taken_at != stats->questions;
        notes->taken_at = stats->questions;
    }
}

/* Gives the side that is alone in front, or NOBODY. Drawing level is not yet a change of lead. */
static int note_scores(MoveStats *stats, const int64_t *scores) {
    Leaders *leaders = &stats->leaders;
    int leader = NOBODY;
    if (!labels_lead(stats->labels, scores, &leader))
        return NOBODY;
    leaders->changes += leaders->present != NOBODY && leaders->present != leader;
    return leaders->present = leader;
}

static void remember_leader(Leaders *leaders, uint32_t moves_played, int leader) {
    if (moves_played % leaders->spacing)
        return;
    if (leaders->count == LEADER_SAMPLES) {
        leaders->count /= 2;
        leaders->spacing *= 2;
        for (size_t i = 0; i < leaders->count; i++)
            leaders->samples[i] = leaders->samples[2 * i];
    }
    leaders->samples[leaders->count++] = leader;
}

static bool give_up(MoveStats *stats, bool *look) {
    *look = false;
    stats->spoilt = true;
    return false;
}

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    MoveStats *stats = context;
    stats->questions++;
    note_zones(stats, game);
    if (!stats->answers_pending)
        settle_targets(stats);
    stats->answers_pending = game_awaits_others(game);
    if (stats->lists_moves && stats->choices < LISTING_BUDGET) {
        if (!game_list_moves(runner, game, stats->moves))
            return give_up(stats, &stats->lists_moves);
        note_offers(stats, game);
    }
    note_move(stats, game, move);
    if (stats->reads_scores) {
        int64_t scores[MAX_PLAYERS];
        if (!game_scores(runner, game, scores))
            return give_up(stats, &stats->reads_scores);
        remember_leader(&stats->leaders, stats->questions - 1, note_scores(stats, scores));
    }
    return true;
}

/* A look can fail where play alone would not: a score that works only at the end, or more moves
 * than can be listed. The game is then played again without that look. */
Status move_stats_play(MoveStats *stats, Match *match, uint64_t number) {
    MoveHook hook = {.on_move = on_move, .context = stats};
    stats->closely = (number - 1) * CLOSE_ONE_IN < stats->plan->options.detail_games;
    stats->lists_moves = stats->closely;
    stats->reads_scores = stats->closely && labels_rank_sides(stats->labels);
    for (;;) {
        forget_game(stats);
        Status status = plan_play(stats->plan, match, &hook, number);
        if (!stats->spoilt)
            return status;
        memset(match->runner->action_uses, 0, stats->labels->actions.count * sizeof(uint64_t));
    }
}

static void moments_race(MoveStats *stats, const Outcome *outcome, GameMoments *moments) {
    const Leaders *leaders = &stats->leaders;
    note_scores(stats, outcome->scores);
    moments_add(&moments->lead_changes, leaders->changes);
    int at_half_time = leaders->samples[leaders->count / 2];
    if (at_half_time != NOBODY)
        moments_add(&moments->comebacks, !outcome->wins[at_half_time]);
}

static void moments_card(const CardNotes *notes, const Outcome *outcome, int players,
                         CardMoments *moments) {
    int64_t choosers = 0, wins = 0, held = 0, holder_wins = 0;
    for (int seat = 0; seat < players; seat++) {
        held += notes->held[seat];
        holder_wins += (int64_t)notes->held[seat] * outcome->wins[seat];
    }
    for (int seat = 0; notes->choosers >> seat; seat++) {
        if (notes->choosers >> seat & 1) {
            choosers++;
            wins += outcome->wins[seat];
        }
    }
    moments_add(&moments->seen, notes->seen);
    moments_add(&moments->chosen, choosers > 0);
    ratio_add(&moments->taken, notes->taken, notes->offered);
    ratio_add(&moments->holder_wins, holder_wins, held);
    ratio_add(&moments->chooser_wins, wins, choosers);
}

void move_stats_add_to(MoveStats *stats, const Game *game, const Outcome *outcome, Totals *totals) {
    moments_add(&totals->game->watched, stats->closely);
    ratio_add(&totals->game->choices, stats->choices, stats->listed_questions);
    ratio_add(&totals->game->forced, stats->forced, stats->listed_questions);
    if (stats->reads_scores && stats->questions)
        moments_race(stats, outcome, totals->game);
    totals_add_winners_parts(totals, stats->labels, outcome);
    note_zones(stats, game);
    settle_targets(stats);
    for (size_t serial = 0; serial < game->program->slot_count; serial++)
        count_holding(stats, stats->holdings[serial]);
    for (size_t card = 0; card < stats->labels->card_ids.count; card++)
        moments_card(&stats->cards[card], outcome, stats->labels->players, &totals->cards[card]);
}
