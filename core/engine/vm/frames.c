/* Recursion. A subroutine that is called while it is under way saves its registers as a frame in
 * the heap, where their lists stay alive and their cards follow a shuffle. A frame is a list of
 * lists: the frame before it, the plain values, the cards, and then each list. */
#include "core/bytecode/limits.h"
#include "core/engine/vm/machine.h"

enum { FRAME_EARLIER, FRAME_PLAIN, FRAME_CARDS, FRAME_LISTS };
enum { CALLS_SHOWN = 128, REGISTERS_A_STEP = 16 };

/* A new list, of which the items from `first` on are the values of the registers of one kind. */
static int64_t save(Machine *machine, const Reentrant *reentrant, ValueKind kind, size_t first) {
    int64_t handle = heap_take(machine, first + reentrant->saved[kind].count, kind, false);
    List *list = heap_list(machine, handle);
    list->length = (uint32_t)first;
    VECTOR_EACH (saved, reentrant->saved[kind])
        list->items[list->length++] = machine->registers[*saved];
    return handle;
}

static void restore(int64_t *registers, const Reentrant *reentrant, ValueKind kind,
                    const int64_t *values) {
    VECTOR_EACH (saved, reentrant->saved[kind])
        registers[*saved] = *values++;
}

void frames_leave(const Game *game, int64_t *registers, size_t reentrant) {
    const Bytecode *bytecode = game->program->bytecode;
    const Reentrant *left = &bytecode->reentrants.items[reentrant];
    if (--registers[left->depth] == 0)
        return;
    const int64_t *frame = game_list(game, registers[left->frames])->items;
    restore(registers, left, KIND_PLAIN, game_list(game, frame[FRAME_PLAIN])->items);
    restore(registers, left, KIND_CARD, game_list(game, frame[FRAME_CARDS])->items);
    restore(registers, left, KIND_LIST, frame + FRAME_LISTS);
    registers[left->frames] = frame[FRAME_EARLIER];
}

void frames_abandon(Machine *machine) {
    VECTOR_EACH (reentrant, machine->bytecode->reentrants)
        if (!reentrant->asks)
            machine->registers[reentrant->depth] = machine->registers[reentrant->frames] = 0;
}

static CallName name_of(const Machine *machine, const Reentrant *reentrant) {
    const Game *game = machine->game;
    uint64_t slot = reentrant->card ? (uint64_t)machine->registers[reentrant->card] : UINT64_MAX;
    return (CallName){reentrant->name, slot < game->program->slot_count
                                           ? game->program->cards[game_identities(game)[slot]]
                                           : NULL};
}

/* The calls are lost anyway, so they are simply undone to see what they were. A formula leaves
 * those that ask alone, as the game may go on. */
static bool fail_too_deep(Machine *machine, const Instruction *enter) {
    const Bytecode *bytecode = machine->bytecode;
    CallName calls[CALLS_SHOWN];
    size_t first = CALLS_SHOWN;
    for (Register back = (Register)enter->table; back != NO_CALLER && first > 0;) {
        const Instruction *after = &bytecode->code.items[machine->registers[back]];
        if (after->op != OP_LEAVE)
            break;
        const Reentrant *reentrant = &bytecode->reentrants.items[after->k];
        if (reentrant->asks != bytecode->reentrants.items[enter->k].asks)
            break;
        if (reentrant->name)
            calls[--first] = name_of(machine, reentrant);
        frames_leave(machine->game, machine->registers, (size_t)after->k);
        back = (Register)after[-1].k;
    }
    machine_fail(machine, &code_recursion,
                 "end the circle with a condition, such as `state` that lets an effect work once",
                 "`%s` would be under way more than %d times at once",
                 bytecode->reentrants.items[enter->k].name, MAX_RECURSION);
    fault_add_circle(machine, calls + first, CALLS_SHOWN - first);
    return false;
}

bool run_enter(Machine *machine, const Instruction *in) {
    const Reentrant *reentrant = &machine->bytecode->reentrants.items[in->k];
    int64_t *depth = &machine->registers[reentrant->depth],
            *frames = &machine->registers[reentrant->frames];
    if (*depth == MAX_RECURSION && reentrant->name)
        return fail_too_deep(machine, in);
    if (*depth > 0) {
        size_t words = reentrant_frame_words(reentrant);
        if (!heap_reserve(machine, words))
            return false;
        int64_t frame = save(machine, reentrant, KIND_LIST, FRAME_LISTS);
        int64_t *items = heap_list(machine, frame)->items;
        items[FRAME_EARLIER] = *frames;
        items[FRAME_PLAIN] = save(machine, reentrant, KIND_PLAIN, 0);
        items[FRAME_CARDS] = save(machine, reentrant, KIND_CARD, 0);
        *frames = frame;
        machine->work += (int64_t)(words / REGISTERS_A_STEP);
    }
    ++*depth;
    return true;
}
