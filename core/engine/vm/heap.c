/* The lists of a game lie in a small heap at the end of its block. Room is taken from the end, and
 * when that runs out the lists that registers still hold are copied to the start. */
#include "core/engine/vm/machine.h"

#include <string.h>

enum { FIRST_COLLECTION = 512 };

static size_t words_of(const List *list) {
    return LIST_HEADER_WORDS + list->length;
}

static void evacuate(Machine *machine, int64_t *handle, size_t *used) {
    if (*handle <= 0)
        return;
    List *list = heap_list(machine, *handle);
    if (!list->moved) {
        list->capacity = list->length;
        memcpy(machine->runner->scratch->spare_heap + *used, list,
               words_of(list) * sizeof(int64_t));
        list->moved = true;
        list->capacity = (uint32_t)*used;
        *used += words_of(list);
    }
    *handle = list->capacity;
}

static void collect(Machine *machine) {
    int64_t *spare = machine->runner->scratch->spare_heap;
    size_t used = 1;
    VECTOR_EACH (root, machine->bytecode->list_registers)
        evacuate(machine, &machine->registers[*root], &used);
    for (size_t at = 1; at < used;) {
        List *list = (List *)(spare + at);
        for (uint32_t i = 0; i < list->length; i++)
            if (list_kind(list, i) == KIND_LIST)
                evacuate(machine, &list->items[i], &used);
        at += words_of(list);
    }
    memcpy(heap_list(machine, 1), spare + 1, (used - 1) * sizeof(int64_t));
    machine->game->heap_used = (uint32_t)used;
}

bool heap_reserve(Machine *machine, size_t words) {
    Game *game = machine->game;
    if (game->heap_used + words <= game->heap_due)
        return true;
    collect(machine);
    size_t needed = game->heap_used + words;
    if (needed > game->heap_size)
        return machine_fail(machine, &code_list_too_long,
                            "keep fewer lists within lists, or walk them with a generator",
                            "the lists kept at this point hold more than %u values in all",
                            game->heap_size);
    size_t due = 2 * needed + FIRST_COLLECTION + machine->bytecode->list_registers.count;
    game->heap_due = due < game->heap_size ? (uint32_t)due : game->heap_size;
    /* A heap that is nearly full is collected at every turn, which must not come free. */
    machine->work += due < game->heap_size ? 0 : game->heap_used / 16;
    return true;
}

int64_t heap_take(Machine *machine, size_t capacity, uint32_t kinds, bool tuple) {
    int64_t handle = machine->game->heap_used;
    machine->game->heap_used += (uint32_t)(LIST_HEADER_WORDS + capacity);
    *heap_list(machine, handle) =
        (List){.capacity = (uint32_t)capacity, .kinds = kinds, .tuple = tuple};
    return handle;
}

static void renumber(int64_t *card, const Slot *renumbered, size_t slot_count) {
    if ((uint64_t)*card < slot_count)
        *card = renumbered[*card];
}

void heap_renumber(Machine *machine, const Slot *renumbered) {
    size_t slot_count = machine->game->program->slot_count;
    VECTOR_EACH (holder, machine->bytecode->card_registers)
        renumber(&machine->registers[*holder], renumbered, slot_count);
    machine->work += (int64_t)(machine->bytecode->card_registers.count / 16);
    if (machine->game->heap_used == 1)
        return;
    collect(machine);
    machine->work += machine->game->heap_used / 1024;
    for (size_t at = 1; at < machine->game->heap_used;) {
        List *list = heap_list(machine, (int64_t)at);
        for (uint32_t i = 0; i < list->length; i++)
            if (list_kind(list, i) == KIND_CARD)
                renumber(&list->items[i], renumbered, slot_count);
        at += words_of(list);
    }
}

static void note_held(int64_t card, bool *held, size_t slot_count) {
    if ((uint64_t)card < slot_count)
        held[card] = true;
}

void heap_find_cards(Machine *machine, bool *held) {
    size_t slot_count = machine->game->program->slot_count;
    VECTOR_EACH (holder, machine->bytecode->card_registers)
        note_held(machine->registers[*holder], held, slot_count);
    collect(machine);
    for (size_t at = 1; at < machine->game->heap_used;) {
        const List *list = heap_list(machine, (int64_t)at);
        for (uint32_t i = 0; i < list->length; i++)
            if (list_kind(list, i) == KIND_CARD)
                note_held(list->items[i], held, slot_count);
        at += words_of(list);
    }
}
