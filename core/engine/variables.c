#include "core/engine/variables.h"

#include "core/base/hash.h"
#include "core/bytecode/liveness.h"
#include "core/engine/vm/machine.h"

#include <string.h>

struct VariableReader {
    Arena *arena;
    const Liveness *liveness;
    ValueKind *kinds; /* by register */
    VECTOR(int64_t) values;

    int64_t *unwound; /* room for a game's registers, if its rules can go in a circle */

    const Game *game;
    const int64_t *registers; /* as the frame being read has them */
    const uint16_t *numbers;
};

VariableReader *variable_reader_new(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    VariableReader *reader = ARENA_NEW(arena, VariableReader);
    reader->arena = arena;
    reader->liveness = liveness_new(arena, program);
    ARENA_RESERVE(arena, reader->values.items, reader->values.capacity,
                  bytecode->registers.count + bytecode->list_capacity);
    reader->kinds = ARENA_ARRAY(arena, ValueKind, bytecode->registers.count);
    if (bytecode->reentrants.count)
        reader->unwound = ARENA_ARRAY(arena, int64_t, bytecode->registers.count);
    VECTOR_EACH (holder, bytecode->card_registers)
        reader->kinds[*holder] = KIND_CARD;
    VECTOR_EACH (holder, bytecode->list_registers)
        reader->kinds[*holder] = KIND_LIST;
    return reader;
}

static void add_word(VariableReader *reader, int64_t word) {
    VECTOR_PUSH(reader->arena, reader->values, word);
}

static void add_value(VariableReader *reader, int64_t value, ValueKind kind) {
    if (kind == KIND_CARD && (uint64_t)value < reader->game->program->slot_count) {
        add_word(reader, reader->numbers[value]);
    } else if (kind != KIND_LIST || value == VALUE_NONE || value == VALUE_UNASSIGNED) {
        add_word(reader, value);
    } else {
        const List *list = game_list(reader->game, value);
        add_word(reader, list->length);
        for (uint32_t i = 0; i < list->length; i++)
            add_value(reader, list->items[i], list_kind(list, i));
    }
}

static void add_register(VariableReader *reader, size_t number) {
    add_value(reader, reader->registers[number], reader->kinds[number]);
}

static void add_state(VariableReader *reader) {
    const Game *game = reader->game;
    const Program *program = game->program;
    const Variant *variant = program->variant;
    for (size_t i = 0; i < variant->state.count; i++) {
        size_t first = program->bytecode->state.items[i].first;
        StateScope scope = variant->state.items[i].scope;
        for (size_t zone = 0; scope == STATE_CARD && zone < program->zones.count; zone++)
            for (size_t at = 0; at < game_lengths(game)[zone]; at++)
                add_register(reader, first + game_cards(game, zone)[at]);
        for (size_t row = 0; scope != STATE_CARD && row < program_state_rows(program, i); row++)
            add_register(reader, first + row);
    }
    for (size_t i = 0; program->banks && i < variant->score.count * (size_t)program->players; i++)
        add_register(reader, program->bytecode->banked + i);
    for (int seat = 0; seat < game->seating.seats; seat++)
        add_word(reader, game->seating.factions[seat]);
    if (program->bytecode->deferrals.count)
        add_register(reader, program->bytecode->queue);
}

/* An answer is the number of an action, and that action's part of the picks that are kept. */
static void add_answer(VariableReader *reader, const Question *question, size_t seat) {
    const Branch *branches =
        reader->game->program->bytecode->branches.items + question->first_branch;
    int64_t answer = reader->registers[question->answers + seat];
    size_t kept = 0;
    add_word(reader, answer);
    for (int64_t action = 0; action < answer; action++)
        kept += branches[action].picks.count;
    for (size_t i = 0; answer >= 0 && i < branches[answer].picks.count; i++)
        add_register(reader, question->kept.items[kept + i] + seat);
}

/* While the question is `open`, a seat knows who has answered, and only its own answer. */
static void add_answers(VariableReader *reader, const Question *question, int viewer, bool open) {
    for (int seat = 0; seat < reader->game->program->players; seat++) {
        bool secret = open && viewer != VIEW_EVERYTHING && seat != viewer;
        if (secret && reader->registers[question->answers + seat] >= 0)
            add_word(reader, VALUE_NONE);
        else
            add_answer(reader, question, (size_t)seat);
    }
}

static void add_frames(VariableReader *reader, int viewer) {
    const Game *game = reader->game;
    const Bytecode *bytecode = game->program->bytecode;
    const Question *open = &bytecode->questions.items[game->question];
    if (reader->unwound)
        reader->registers =
            memcpy(reader->unwound, game->registers, bytecode->registers.count * sizeof(int64_t));
    add_word(reader, game->question);
    add_register(reader, REGISTER_ME);
    for (LiveFrame frame = liveness_at_question(reader->liveness, game->question);; open = NULL) {
        VECTOR_EACH (live, *frame.registers)
            add_register(reader, *live);
        if (frame.together)
            add_answers(reader, frame.together, viewer, frame.together == open);
        if (frame.back == NO_CALLER)
            return;
        size_t place = (size_t)reader->registers[frame.back];
        if (bytecode->code.items[place].op == OP_LEAVE)
            frames_leave(game, reader->unwound, (size_t)bytecode->code.items[place].k);
        frame = liveness_at_return(reader->liveness, place);
    }
}

const int64_t *variables_read(VariableReader *reader, const Game *game, int viewer,
                              const uint16_t *numbers, size_t *count) {
    reader->game = game;
    reader->registers = game->registers;
    reader->numbers = numbers;
    reader->values.count = 0;
    add_state(reader);
    if (game->status == GAME_ASKING)
        add_frames(reader, viewer);
    *count = reader->values.count;
    return reader->values.items;
}

static uint64_t hash_list(const Game *game, uint64_t hash, int64_t handle) {
    if (handle <= VALUE_UNASSIGNED)
        return hash_step(hash, (uint64_t)handle);
    const List *list = game_list(game, handle);
    hash = hash_step(hash, list->length);
    for (uint32_t i = 0; i < list->length; i++)
        hash = list_kind(list, i) == KIND_LIST ? hash_list(game, hash, list->items[i])
                                               : hash_step(hash, (uint64_t)list->items[i]);
    return hash;
}

bool variables_holds_list(const Program *program, size_t number) {
    const Bytecode *bytecode = program->bytecode;
    for (size_t i = bytecode->state.count; bytecode->state_has_lists && i-- > 0;)
        if (number >= bytecode->state.items[i].first)
            return value_kind(bytecode->state.items[i].type) == KIND_LIST;
    return false;
}

uint64_t variables_state_word(const Game *game, size_t number) {
    int64_t value = game->registers[number];
    return variables_holds_list(game->program, number) ? hash_list(game, 0, value)
                                                       : (uint64_t)value;
}

bool variables_same_state(const Game *a, const Game *b) {
    const Program *program = a->program;
    if (!program->bytecode->state_has_lists)
        return memcmp(a->registers, b->registers, program->state_size * sizeof(int64_t)) == 0;
    for (size_t i = 0; i < program->state_size; i++)
        if (variables_state_word(a, i) != variables_state_word(b, i))
            return false;
    return true;
}
