#include "core/bots/features/lookahead.h"

#include "core/bots/features/payoff.h"

#include <string.h>

enum { MAX_FORCED_REPLIES = 4, COST_OF_A_CARD = 8 };

struct Lookahead {
    const Survey *survey;
    Game *first, *later; /* where the first sample is played, and the others */
    MoveList *replies;
    Serial *deals; /* the identities of each sample after the first, dealt when first needed */
    Random chances[MAX_LOOKAHEAD_SAMPLES];

    Decision *decision;
    size_t samples, dealt;
    int64_t scores[MAX_PLAYERS];
    float lead;
    uint64_t cost;
};

Lookahead *lookahead_new(Arena *arena, const Survey *survey) {
    const Program *program = survey->program;
    Lookahead *lookahead = ARENA_NEW(arena, Lookahead);
    lookahead->survey = survey;
    lookahead->first = game_new(arena, program, true);
    lookahead->later = game_new(arena, program, true);
    lookahead->replies = move_list_new(arena);
    lookahead->deals = ARENA_ARRAY(arena, Serial, MAX_LOOKAHEAD_SAMPLES * program->slot_count);
    return lookahead;
}

const int64_t *lookahead_begin(Lookahead *lookahead, Decision *decision, size_t samples) {
    const Survey *survey = lookahead->survey;
    lookahead->decision = decision;
    lookahead->samples = samples;
    lookahead->dealt = 1;
    lookahead->cost =
        survey->copy_cost + survey->score_cost + COST_OF_A_CARD * survey->program->slot_count;
    sampler_draw_roughly(decision->sampler, decision->random, decision->sample);
    if (!game_scores(decision->runner, decision->sample, lookahead->scores)) {
        memset(lookahead->scores, 0, sizeof lookahead->scores);
        decision->sample->status = GAME_ASKING;
    }
    lookahead->lead = payoff_lead(survey->program, lookahead->scores, decision->seat);
    return lookahead->scores;
}

uint64_t lookahead_cost(const Lookahead *lookahead) {
    return lookahead->cost;
}

static void set_up_sample(Lookahead *lookahead, size_t number, Game *game) {
    Decision *decision = lookahead->decision;
    size_t cards = game->program->slot_count;
    game_copy(game, decision->sample);
    lookahead->cost += lookahead->survey->copy_cost;
    if (!number)
        return;
    if (number == lookahead->dealt) {
        sampler_deal_roughly(decision->sampler, decision->random,
                             lookahead->deals + number * cards);
        lookahead->chances[lookahead->dealt++] = (Random){random_next(decision->random)};
        lookahead->cost += COST_OF_A_CARD * cards / 2;
    }
    memcpy(game_serials(game), lookahead->deals + number * cards, cards * sizeof(Serial));
    game_follow_serials(game);
    game->chance = lookahead->chances[number];
}

static Status play(Lookahead *lookahead, Game *game, Move move) {
    Decision *decision = lookahead->decision;
    lookahead->cost += lookahead->survey->branches[move.branch].cost;
    if (decision->runner->steps_spent > decision->last_step)
        return game->status = GAME_UNFINISHED;
    return game_play(decision->runner, game, move);
}

static void play_to_next_decision(Lookahead *lookahead, Game *game, Move move) {
    Runner *runner = lookahead->decision->runner;
    /* Seeded by the sample, so that every move meets the same answers. */
    Random others = {hash_step(game->chance.state, 0)};
    while (game_awaits_others(game))
        if (play(lookahead, game, move) != GAME_ASKING ||
            !game_draw_move(runner, game, &others, &move))
            return;
    play(lookahead, game, move);
    for (int i = 0; i < MAX_FORCED_REPLIES && game->status == GAME_ASKING; i++) {
        const QuestionFacts *question = &lookahead->survey->questions[game->question];
        /* The same question again is the next turn, and no reply. */
        if (!question->often_forced || game->question == lookahead->decision->sample->question)
            return;
        lookahead->cost += question->cost;
        if (!game_list_moves(runner, game, lookahead->replies) || lookahead->replies->count > 1)
            return;
        play(lookahead, game, lookahead->replies->items[0]);
    }
}

static bool add_outcome(Lookahead *lookahead, Game *game, Preview *preview) {
    Runner *runner = lookahead->decision->runner;
    int seat = lookahead->decision->seat;
    Outcome outcome;
    bool over = game->status == GAME_OVER;
    lookahead->cost += lookahead->survey->score_cost;
    if (over ? !game_outcome(runner, game, &outcome)
             : game->status != GAME_ASKING || !game_scores(runner, game, outcome.scores))
        return false;
    preview->gain += payoff_lead(game->program, outcome.scores, seat) - lookahead->lead;
    preview->ending += (float)over;
    preview->result += over ? payoff_result(game->program, &outcome, seat) : 0;
    return true;
}

/* The serials that the move's card may have, if it picks one that the seat is unsure of. */
static size_t list_hidden_pick(const Lookahead *lookahead, Move move, Slot *slot, Serial *serials) {
    Recollection memory = sampler_recollection(lookahead->decision->sampler);
    size_t count = 0;
    if (!move_cards(lookahead->survey->program, move, slot, 1) ||
        memory.known[*slot] != UNKNOWN_CARD)
        return 0;
    for (size_t word = 0; word < memory.words; word++) {
        for (uint64_t rest = memory.possible[*slot * memory.words + word]; rest; rest &= rest - 1)
            serials[count++] = (Serial)(word * 64 + (size_t)__builtin_ctzll(rest));
    }
    return count;
}

static void suppose(Game *game, Slot slot, Serial serial) {
    size_t holder = 0;
    while (game_serials(game)[holder] != serial)
        holder++;
    game_exchange(game, slot, holder);
}

/* A hidden card that the move picks takes each of its serials in turn, or some that are evenly
 * spread: that is exact, or far steadier than chance. */
Preview lookahead_try(Lookahead *lookahead, Move move) {
    const BranchFacts *branch = &lookahead->survey->branches[move.branch];
    Preview preview = {0};
    if (branch->skipped)
        return preview;
    Slot slot = 0;
    Serial serials[MAX_GAME_CARDS];
    size_t possible = branch->varies ? list_hidden_pick(lookahead, move, &slot, serials) : 0;
    size_t tries = !branch->varies ? 1
                   : possible      ? 2 * lookahead->samples
                                   : lookahead->samples,
           fine = 0;
    tries = possible && possible < tries ? possible : tries;
    for (size_t i = 0; i < tries; i++) {
        Game *game = i ? lookahead->later : lookahead->first;
        set_up_sample(lookahead, possible ? i / 2 : i, game);
        if (possible)
            suppose(game, slot, serials[(2 * i + 1) * possible / (2 * tries)]);
        play_to_next_decision(lookahead, game, move);
        if (!add_outcome(lookahead, game, &preview))
            break;
        preview.after = lookahead->first;
        fine++;
    }
    if (fine > 1) {
        preview.gain /= (float)fine;
        preview.ending /= (float)fine;
        preview.result /= (float)fine;
    }
    return preview;
}
