#include "core/engine/moves.h"

#include "core/base/hash.h"
#include "core/engine/vm/machine.h"

static const Question *question_of(const Game *game) {
    return &game->program->bytecode->questions.items[game->question];
}

static const Branch *branch_of(const Program *program, Move move) {
    return &program->bytecode->branches.items[move.branch];
}

bool game_list_moves(Runner *runner, Game *game, MoveList *list) {
    Machine machine = machine_for(runner, game);
    machine.list = list;
    list->count = list->words_used = 0;
    list->free_words = list->words;
    return machine_run(&machine, question_of(game)->list_at);
}

bool game_draw_move(Runner *runner, Game *game, Random *random, Move *move) {
    Machine machine = machine_for(runner, game);
    machine.random = random;
    machine.drawn = move;
    return machine_run(&machine, question_of(game)->draw_at);
}

/* Runs from `at` with the move's picks in place. */
static inline bool run_with(Machine *machine, Move move, uint32_t at) {
    return picks_load(machine, move) && machine_run(machine, at);
}

Status game_play(Runner *runner, Game *game, Move move) {
    game->status = GAME_READY;
    Machine machine = machine_for(runner, game);
    run_with(&machine, move, branch_of(game->program, move)->take_at);
    return game->status;
}

/* One for each move. The game's own stream is only read, so no rating can change a later deal. */
static Random stream_for_rating(const Game *game, Move move) {
    uint64_t key = hash_mix(hash_mix(game->chance.state, game->moves), move.branch);
    for (size_t i = 0; i < move.size; i++)
        key = hash_mix(key, (uint64_t)move.words[i]);
    return (Random){key};
}

bool game_rate_move(Runner *runner, Game *game, size_t strategy, Move move, int64_t *value) {
    uint32_t at = branch_of(game->program, move)->rate_at[strategy];
    *value = 0;
    if (at == NO_ENTRY)
        return true;
    Random stream = stream_for_rating(game, move);
    Machine machine = machine_for(runner, game);
    machine.random = &stream;
    /* A `choose` that is put to another player leaves `me` as it was. */
    int64_t me = game->registers[REGISTER_ME];
    game->registers[REGISTER_ME] = game->actor;
    bool rated = run_with(&machine, move, at);
    game->registers[REGISTER_ME] = me;
    *value = game->registers[game->program->bytecode->result];
    return rated;
}

const char *game_move_text(Runner *runner, Game *game, int viewer, Move move) {
    Machine machine = machine_viewing(runner, game, viewer);
    return run_with(&machine, move, branch_of(game->program, move)->text_at) ? runner->scratch->line
                                                                             : NULL;
}

const char *game_question_text(Runner *runner, Game *game, int viewer) {
    Machine machine = machine_viewing(runner, game, viewer);
    return machine_run(&machine, question_of(game)->text_at) ? runner->scratch->line : NULL;
}

Span game_question_span(const Game *game) {
    return question_of(game)->span;
}

void game_forget_answers(Game *game) {
    if (game->status != GAME_ASKING || !game->simultaneous)
        return;
    const Question *question = question_of(game);
    for (int seat = 0; seat < game->program->players; seat++) {
        int64_t *answer = &game->registers[question->answers + seat];
        if (*answer > ANSWER_AWAITED) {
            *answer = ANSWER_AWAITED;
            game->moves--;
        }
        VECTOR_EACH (kept, question->kept)
            game->registers[*kept + seat] = 0;
    }
}

bool game_awaits_others(const Game *game) {
    for (int seat = 0; game->simultaneous && seat < game->program->players; seat++)
        if (seat != game->actor &&
            game->registers[question_of(game)->answers + seat] == ANSWER_AWAITED)
            return true;
    return false;
}
