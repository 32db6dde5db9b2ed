#include "core/bots/features/survey.h"

#include "core/base/hash.h"
#include "core/bots/features/payoff.h"
#include "core/engine/sample.h"

#include <math.h>
#include <string.h>

enum { SURVEY_SEED = 0x5eed };
/* Whole games show results, and games that are followed move by move show the rest. */
enum { WHOLE_GAMES = 1000, WHOLE_MOVES = 100000, WHOLE_INSTRUCTIONS = 30000000 };
enum { FOLLOWED_GAMES = 300, FOLLOWED_MOVES = 2500, MOVES_OF_ONE_GAME = 600 };
enum { FOLLOWED_INSTRUCTIONS = 8000000, INFERRING_INSTRUCTIONS = 40000000 };
/* Steps, unlike instructions, also grow with texts and strategies. This only stops endless rules.
 */
enum { MOST_STEPS = 30000000 };
enum { COST_OF_A_RUN = 25, COST_OF_AN_INSTRUCTION = 2, MOST_COST_OF_TRIES = 40000 };
/* Trying all of an action's moves may cost this much, if it is to be repeated for a rare surprise.
 */
enum { LOW_COST_OF_TRIES = 8000 };
/* A larger deck's positions no longer fit the processor's nearest cache, and each try is slower. */
enum { SMALL_DECK = 128, COST_OF_A_FURTHER_CARD = 8 };
enum { DEDUCTIONS_A_BRANCH = 250, MAX_PICKS = 8 };
static const double SEAT_Z = 4.5, OFTEN_FORCED = 0.35, OFTEN_VARIED = 0.2;

typedef struct CostTally {
    uint64_t times, instructions;
} CostTally;

typedef struct BranchTally {
    CostTally played;
    uint64_t offered, questions, deductions, varied;
    bool scores;
    ClueSet narrowed, refuted;
} BranchTally;

typedef struct QuestionTally {
    CostTally listed;
    uint64_t forced;
} QuestionTally;

/* The value that the cards picked by each seat have in one table, while there is but one. */
typedef struct TableTally {
    int64_t values[MAX_PLAYERS];
    uint32_t seats;
    bool mixed;
} TableTally;

typedef struct Surveyor {
    Survey *survey;
    const Program *program;
    Runner *runner, *counter; /* the second counts instructions */
    uint64_t instructions, all_instructions, inferring_instructions, moves_followed;
    Random random;
    Game *game, *sample;
    MoveList *moves;
    Sampler *sampler;
    Inferrer *inferrer;
    BranchTally *branches;
    QuestionTally *questions;
    CostTally scoring, dealing;
    CardTables tables;
    TableTally *table_tallies;
    double gain_squares, gains;
} Surveyor;

static void count_instruction(void *context, const Game *game, size_t instruction) {
    Opcode op = game->program->bytecode->code.items[instruction].op;
    bool on_every_card = op == OP_SHUFFLE || op == OP_GATHER;
    bool on_a_list = op == OP_PUSH || op == OP_NEW_LIST || op == OP_OFFER || op == OP_NEXT_SUBSET ||
                     op == OP_SORT || op == OP_SLICE || op == OP_FIND;
    bool on_a_zone = op == OP_SUM_CARDS || op == OP_SUM_MATCHES || op == OP_NEXT_MATCH ||
                     op == OP_MOVE_ZONE || op == OP_DEAL || op == OP_MOVE_CARDS;
    ((Surveyor *)context)->instructions += on_every_card ? 1 + 2 * game->program->slot_count
                                           : on_a_list || on_a_zone ? 5u
                                                                    : 1u;
}

static void charge(Surveyor *surveyor, CostTally *tally) {
    tally->times++;
    tally->instructions += surveyor->instructions;
    surveyor->all_instructions += surveyor->instructions;
    surveyor->instructions = 0;
}

static uint32_t cost_of(CostTally tally) {
    uint64_t mean = tally.instructions / (tally.times ? tally.times : 1);
    return COST_OF_A_RUN +
           COST_OF_AN_INSTRUCTION * (uint32_t)(mean < INT32_MAX / 4 ? mean : INT32_MAX / 4);
}

typedef struct Sums {
    double sum, squares;
} Sums;

static void sums_add(Sums *sums, double value) {
    sums->sum += value;
    sums->squares += value * value;
}

static bool is_clearly_not_zero(Sums sums) {
    return sums.sum * sums.sum > SEAT_Z * SEAT_Z * sums.squares;
}

static void play_whole_games(Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    const Program *program = surveyor->program;
    Game *game = surveyor->sample;
    Sums leads = {0}, wins_against[MAX_PLAYERS] = {0}, leads_against[MAX_PLAYERS] = {0};
    double finished = 0;
    uint64_t a_move = surveyor->all_instructions / (surveyor->moves_followed + 1);
    survey->shared_fate =
        program->variant->wins || variant_sides(program->variant, program->players) == 1;
    for (uint64_t number = 1, moves = 0;
         number <= WHOLE_GAMES && moves < WHOLE_MOVES && moves * a_move < WHOLE_INSTRUCTIONS &&
         surveyor->runner->steps_spent < MOST_STEPS;
         number++) {
        Random streams[MAX_PLAYERS];
        for (int seat = 0; seat < program->players; seat++)
            streams[seat] = random_stream(SURVEY_SEED, number, STREAM_BOTS + (uint64_t)seat);
        game_start(game, SURVEY_SEED, number);
        game->tracking = false;
        Status status = game_run_at_random(surveyor->runner, game, streams);
        moves += game->moves;
        Outcome outcome;
        if (status != GAME_OVER || !game_outcome(surveyor->runner, game, &outcome))
            continue;
        finished++;
        survey->longest_game =
            game->moves > survey->longest_game ? game->moves : survey->longest_game;
        float first = payoff_lead(program, outcome.scores, 0);
        sums_add(&leads, first);
        for (int seat = 1; seat < program->players; seat++) {
            sums_add(&wins_against[seat], (double)outcome.wins[seat] - outcome.wins[0]);
            sums_add(&leads_against[seat], payoff_lead(program, outcome.scores, seat) - first);
            survey->shared_fate &= outcome.wins[seat] == outcome.wins[0];
        }
    }
    for (int seat = 1; seat < program->players; seat++)
        survey->seats_differ |=
            is_clearly_not_zero(wins_against[seat]) || is_clearly_not_zero(leads_against[seat]);
    double variance =
        finished > 0 ? (leads.squares - leads.sum * leads.sum / finished) / finished : 0;
    survey->lead_spread = variance > 1 ? (float)sqrt(variance) : 1;
}

static void note_picks(Surveyor *surveyor, Move move) {
    Slot picks[MAX_PICKS];
    int seat = surveyor->game->actor;
    for (size_t count = move_cards(surveyor->program, move, picks, MAX_PICKS); count--;) {
        for (size_t i = 0; i < surveyor->tables.count; i++) {
            TableTally *tally = &surveyor->table_tallies[i];
            int64_t value = card_table_values(
                surveyor->program,
                surveyor->tables.items[i])[game_identities(surveyor->game)[picks[count]]];
            tally->mixed |= tally->seats >> seat & 1 && tally->values[seat] != value;
            tally->values[seat] = value;
            tally->seats |= 1u << seat;
        }
    }
}

/* A suit that only says whose cards these are would tell a learner its seat, and it would then
 * play each seat of a symmetric game in another way. */
static bool only_marks_the_seat(const TableTally *tally, int players) {
    bool differs = false;
    for (int seat = 1; seat < players; seat++)
        differs |= tally->values[seat] != tally->values[0];
    return differs && !tally->mixed && tally->seats == (1u << players) - 1;
}

/* What the move does to the actor's lead and result on a fresh sample; NaN if the rules fail. */
static float try_on_sample(Surveyor *surveyor, Move move) {
    Game *sample = surveyor->sample;
    Runner *runner = surveyor->runner;
    int seat = surveyor->game->actor;
    Outcome outcome;
    sampler_draw_roughly(surveyor->sampler, &surveyor->random, sample);
    if (!game_scores(surveyor->counter, sample, outcome.scores))
        return NAN;
    charge(surveyor, &surveyor->scoring);
    float gain = -payoff_lead(surveyor->program, outcome.scores, seat);
    while (game_awaits_others(sample))
        if (game_play(runner, sample, move) != GAME_ASKING ||
            !game_draw_move(runner, sample, &surveyor->random, &move))
            return NAN;
    Status status = game_play(runner, sample, move);
    if (status == GAME_OVER ? !game_outcome(runner, sample, &outcome)
                            : status != GAME_ASKING || !game_scores(runner, sample, outcome.scores))
        return NAN;
    gain += payoff_lead(surveyor->program, outcome.scores, seat);
    surveyor->gain_squares += (double)gain * gain;
    surveyor->gains += gain != 0;
    return gain + (status == GAME_OVER ? payoff_result(surveyor->program, &outcome, seat) / 4 : 0);
}

static void play_and_deduce(Surveyor *surveyor, Move move) {
    BranchTally *tally = &surveyor->branches[move.branch];
    const CostTally *listed = &surveyor->questions[surveyor->game->question].listed;
    bool wanted = (tally->deductions++ < DEDUCTIONS_A_BRANCH || tally->narrowed) &&
                  surveyor->inferring_instructions < INFERRING_INSTRUCTIONS;
    if (wanted)
        inferrer_keep_position(surveyor->inferrer, surveyor->game);
    game_play(surveyor->counter, surveyor->game, move);
    charge(surveyor, &tally->played);
    for (int seat = 0; wanted && seat < surveyor->program->players; seat++) {
        Deduction deduction = inferrer_deduce(
            surveyor->inferrer, surveyor->game, move, seat,
            tally->deductions <= DEDUCTIONS_A_BRANCH ? EVERY_CLUE : tally->narrowed);
        surveyor->inferring_instructions += deduction.trials *
                                            (uint64_t)(cost_of(tally->played) + cost_of(*listed)) /
                                            COST_OF_AN_INSTRUCTION;
        tally->narrowed |= deduction.narrowed;
        /* Rules that count or compare hidden cards may fool a few trials, so they are never
         * trusted. */
        tally->refuted |= deduction.refuted | deduction.entangled;
    }
}

static void follow_move(Surveyor *surveyor) {
    Game *game = surveyor->game;
    const MoveList *moves = surveyor->moves;
    QuestionTally *question = &surveyor->questions[game->question];
    if (!game_list_moves(surveyor->counter, game, surveyor->moves))
        return;
    charge(surveyor, &question->listed);
    question->forced += moves->count == 1;
    surveyor->survey->has_choices |= moves->count > 1;
    for (size_t i = 0; i < moves->count; i++) {
        BranchTally *tally = &surveyor->branches[moves->items[i].branch];
        tally->offered++;
        tally->questions += !i || moves->items[i - 1].branch != moves->items[i].branch;
    }
    Move move = moves->items[random_index(&surveyor->random, moves->count)];
    note_picks(surveyor, move);
    sampler_observe(surveyor->sampler, game, game->actor);
    float once = try_on_sample(surveyor, move), again = try_on_sample(surveyor, move);
    if (!isnan(once) && !isnan(again)) {
        surveyor->branches[move.branch].scores |= once != 0;
        surveyor->branches[move.branch].varied += once != again;
    }
    surveyor->instructions = 0;
    play_and_deduce(surveyor, move);
}

static bool has_steps_left(const Surveyor *surveyor) {
    return surveyor->all_instructions < FOLLOWED_INSTRUCTIONS &&
           surveyor->runner->steps_spent < MOST_STEPS / 2;
}

static void follow_games(Surveyor *surveyor) {
    Game *game = surveyor->game;
    for (uint64_t number = 1, moves = 0;
         number <= FOLLOWED_GAMES && moves < FOLLOWED_MOVES && has_steps_left(surveyor); number++) {
        game_start(game, SURVEY_SEED, number);
        game_run(surveyor->counter, game);
        charge(surveyor, &surveyor->dealing);
        while (game->status == GAME_ASKING && game->moves < MOVES_OF_ONE_GAME &&
               has_steps_left(surveyor))
            follow_move(surveyor);
        moves = surveyor->moves_followed += game->moves;
    }
}

static void conclude_on_moves(Arena *arena, Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    const Bytecode *bytecode = surveyor->program->bytecode;
    for (size_t i = 0; i < bytecode->branches.count; i++) {
        const BranchTally *tally = &surveyor->branches[i];
        BranchFacts *facts = &survey->branches[i];
        facts->cost = cost_of(tally->played);
        uint64_t tries = (facts->cost + survey->score_cost) * tally->offered /
                         (tally->questions + !tally->questions);
        facts->varies = (double)tally->varied >= OFTEN_VARIED * (double)tally->played.times ||
                        (tally->varied && tries <= LOW_COST_OF_TRIES);
        facts->skipped = !tally->scores && tries > MOST_COST_OF_TRIES;
        ClueSet clues = tally->narrowed & ~tally->refuted;
        if (clues && !survey->clues)
            survey->clues = ARENA_ARRAY(arena, ClueSet, bytecode->branches.count);
        if (clues)
            survey->clues[i] = clues;
        survey->digest =
            hash_mix(hash_mix(survey->digest, clues),
                     (uint64_t)facts->cost << 2 | (uint64_t)facts->varies << 1 | facts->skipped);
    }
    for (size_t i = 0; i < bytecode->questions.count; i++) {
        const QuestionTally *tally = &surveyor->questions[i];
        survey->questions[i] =
            (QuestionFacts){cost_of(tally->listed),
                            (double)tally->forced >= OFTEN_FORCED * (double)tally->listed.times};
        survey->digest = hash_mix(survey->digest, (uint64_t)survey->questions[i].cost << 1 |
                                                      survey->questions[i].often_forced);
    }
}

static void conclude_on_cards(Arena *arena, Surveyor *surveyor) {
    const Program *program = surveyor->program;
    Survey *survey = surveyor->survey;
    CardTables kept = {0};
    for (size_t i = 0; i < surveyor->tables.count; i++)
        if (survey->seats_differ ||
            !only_marks_the_seat(&surveyor->table_tallies[i], program->players))
            VECTOR_PUSH(arena, kept, surveyor->tables.items[i]);
    survey->kinds = card_kinds_of(arena, program, &kept);
    for (size_t identity = 0; identity < program->card_count; identity++)
        for (size_t i = 0; i < survey->kinds.attribute_count; i++)
            survey->digest =
                hash_mix(survey->digest, survey->kinds.values[survey->kinds.of[identity]][i]);
}

const Survey *survey_make(Arena *arena, const Program *program, int64_t max_steps) {
    const Bytecode *bytecode = program->bytecode;
    Survey *survey = ARENA_NEW(arena, Survey);
    *survey = (Survey){.program = program,
                       .limits = {DEFAULT_MAX_MOVES, max_steps},
                       .branches = ARENA_ARRAY(arena, BranchFacts, bytecode->branches.count),
                       .questions = ARENA_ARRAY(arena, QuestionFacts, bytecode->questions.count)};
    Arena *scratch = arena_new();
    Surveyor surveyor = {.survey = survey,
                         .program = program,
                         .runner = runner_new(scratch, program),
                         .counter = runner_new(scratch, program),
                         .random = random_stream(SURVEY_SEED, 0, STREAM_BOTS),
                         .game = game_new(scratch, program, true),
                         .sample = game_new(scratch, program, true),
                         .moves = move_list_new(scratch),
                         .sampler = sampler_new(scratch, program),
                         .inferrer = inferrer_new(scratch, program),
                         .branches = ARENA_ARRAY(scratch, BranchTally, bytecode->branches.count),
                         .questions =
                             ARENA_ARRAY(scratch, QuestionTally, bytecode->questions.count),
                         .tables = card_tables_in_play(scratch, program)};
    surveyor.table_tallies = ARENA_ARRAY(scratch, TableTally, surveyor.tables.count);
    surveyor.runner->limits = surveyor.counter->limits = survey->limits;
    surveyor.counter->hooks =
        (Hooks){.context = &surveyor, .viewer = VIEW_EVERYTHING, .trace = count_instruction};
    follow_games(&surveyor);
    play_whole_games(&surveyor);
    survey->score_cost = cost_of(surveyor.scoring) + COST_OF_A_RUN * (uint32_t)program->players;
    conclude_on_moves(arena, &surveyor);
    conclude_on_cards(arena, &surveyor);
    survey->game_cost = cost_of(surveyor.dealing);
    survey->copy_cost = COST_OF_A_RUN + (uint32_t)(program->zones.count * program->slot_count / 32);
    if (program->slot_count > SMALL_DECK)
        survey->copy_cost += COST_OF_A_FURTHER_CARD * (uint32_t)(program->slot_count - SMALL_DECK);
    survey->gain_size =
        surveyor.gains > 0 ? (float)sqrt(surveyor.gain_squares / surveyor.gains) : 1;
    survey->digest = hash_mix(hash_mix(survey->digest, survey->score_cost), survey->longest_game);
    arena_free(scratch);
    return survey;
}
