/* The calls that `later` has queued. Each action that is under way has a queue of its own: a list
 * whose first item is the queue that it interrupts, and whose others are the calls. Outside any
 * action that first item is none, and with no calls the list is empty. */
#include "core/bytecode/limits.h"
#include "core/engine/vm/machine.h"

#include <string.h>

enum { QUEUE_OUTER, QUEUE_CALLS, FIRST_CAPACITY = 4 };
enum { FEWEST_CALLS_OF_A_CIRCLE = 8 };

static int64_t *queue_register(const Machine *machine) {
    return &machine->registers[machine->bytecode->queue];
}

static List *queue_of(const Machine *machine) {
    return heap_list(machine, *queue_register(machine));
}

static bool is_in_action(const List *queue) {
    return queue->length && queue->items[QUEUE_OUTER] != VALUE_NONE;
}

/* Replaces the queue with a copy of its first `kept` items or, with none kept, opens one in it. */
static bool rebuild(Machine *machine, size_t kept, size_t capacity) {
    if (!heap_reserve(machine, LIST_HEADER_WORDS + capacity))
        return false;
    int64_t handle = heap_take(machine, capacity, KIND_LIST, false);
    List *copy = heap_list(machine, handle);
    copy->items[QUEUE_OUTER] = *queue_register(machine);
    memcpy(copy->items, queue_of(machine)->items, kept * sizeof(int64_t));
    copy->length = kept ? (uint32_t)kept : QUEUE_CALLS;
    *queue_register(machine) = handle;
    return true;
}

bool run_open_queue(Machine *machine, const Instruction *in) {
    (void)in;
    return rebuild(machine, 0, FIRST_CAPACITY);
}

bool run_defer(Machine *machine, const Instruction *in) {
    size_t length = queue_of(machine)->length;
    if (length == QUEUE_CALLS + MAX_WAITING_CALLS) {
        machine_fail(machine, &code_recursion,
                     "see that these calls do not queue one another without end",
                     "`later` has more than %d calls waiting", MAX_WAITING_CALLS);
        deferred_explain(machine);
        return false;
    }
    if (length == queue_of(machine)->capacity &&
        !rebuild(machine, length, 2 * length + FIRST_CAPACITY))
        return false;
    List *queue = queue_of(machine);
    if (!length)
        queue->items[QUEUE_OUTER] = VALUE_NONE;
    queue->items[queue->length++] = machine->registers[in->a];
    return true;
}

/* While they run they count as an action, so that a question among them lets none jump ahead. */
bool deferred_open_due(Machine *machine) {
    List *queue = queue_of(machine);
    if (!queue->length || is_in_action(queue))
        return false;
    queue->items[QUEUE_OUTER] = EMPTY_LIST;
    return true;
}

/* A call as one word: its number, and its card's identity plus one. */
static void remember(Machine *machine, const List *call) {
    int64_t *count = &machine->registers[machine->bytecode->recent];
    int64_t number = call->items[DEFERRED_NUMBER], card = 0;
    if (machine->bytecode->deferrals.items[number].on_card)
        card = game_identities(machine->game)[call->items[DEFERRED_OPERANDS]] + 1;
    count[1 + *count % RECENT_CALLS] = number * (MAX_GAME_CARDS + 1) + card;
    ++*count;
}

bool deferred_take(Machine *machine, int64_t *call) {
    List *queue = queue_of(machine);
    if (queue->length == QUEUE_CALLS) {
        *queue_register(machine) = queue->items[QUEUE_OUTER];
        if (!is_in_action(queue_of(machine)))
            machine->registers[machine->bytecode->recent] = 0;
        return false;
    }
    int64_t *calls = queue->items + QUEUE_CALLS;
    *call = calls[0];
    memmove(calls, calls + 1, (--queue->length - QUEUE_CALLS) * sizeof *calls);
    machine->registers[REGISTER_ME] = heap_list(machine, *call)->items[DEFERRED_ME];
    remember(machine, heap_list(machine, *call));
    return true;
}

void deferred_explain(Machine *machine) {
    const Bytecode *bytecode = machine->bytecode;
    const int64_t *count = &machine->registers[bytecode->recent];
    if (!bytecode->deferrals.count || *count < FEWEST_CALLS_OF_A_CIRCLE)
        return;
    CallName calls[RECENT_CALLS];
    size_t shown = *count < RECENT_CALLS ? (size_t)*count : RECENT_CALLS;
    for (size_t i = 0; i < shown; i++) {
        int64_t word = count[1 + ((size_t)*count - shown + i) % RECENT_CALLS],
                card = word % (MAX_GAME_CARDS + 1);
        calls[i] = (CallName){bytecode->deferrals.items[word / (MAX_GAME_CARDS + 1)].name,
                              card ? machine->game->program->cards[card - 1] : NULL};
    }
    fault_add_circle(machine, calls, shown);
    machine->runner->fault.help = "these calls keep queueing one another with `later`: end the "
                                  "circle with a condition";
}
