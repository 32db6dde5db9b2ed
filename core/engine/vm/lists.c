/* The instructions that compare, build and reorder lists. */
#include "core/bytecode/arithmetic.h"
#include "core/engine/vm/machine.h"

#include <string.h>

#define A machine->registers[in->a]
#define B machine->registers[in->b]
#define C machine->registers[in->c]

enum { FIRST_CAPACITY = 6, ITEMS_A_STEP = 8 };

/* Lists may share their parts, so comparing two can take far longer than building them did. */
static bool within_budget(Machine *machine, size_t items) {
    machine->work += (int64_t)(1 + items / ITEMS_A_STEP);
    return machine->work <= machine->runner->limits.max_steps;
}

static uint32_t occurrences(Machine *machine, const List *list, int64_t value, ValueKind kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->length; i++)
        count += values_equal(machine, list->items[i], value, kind, false);
    return count;
}

bool values_equal(Machine *machine, int64_t a, int64_t b, ValueKind kind, bool any_order) {
    if (a == b || kind != KIND_LIST || a == VALUE_NONE || b == VALUE_NONE)
        return a == b;
    const List *ours = heap_list(machine, a), *theirs = heap_list(machine, b);
    any_order &= !ours->tuple;
    if (ours->length != theirs->length ||
        !within_budget(machine, ours->length * (size_t)(any_order ? ours->length : 1)))
        return false;
    for (uint32_t i = 0; i < ours->length; i++) {
        int64_t item = ours->items[i];
        ValueKind its = list_kind(ours, i);
        if (any_order
                ? occurrences(machine, ours, item, its) != occurrences(machine, theirs, item, its)
                : !values_equal(machine, item, theirs->items[i], its, false))
            return false;
    }
    return true;
}

/* Below, at or above zero. Sets `*met_none` if the answer rests on a none. */
static int order(Machine *machine, int64_t a, int64_t b, ValueKind kind, bool *met_none) {
    if (a == b)
        return 0;
    if (a == VALUE_NONE || b == VALUE_NONE) {
        *met_none = true;
        return 1;
    }
    if (kind == KIND_TEXT)
        return strcmp(machine->bytecode->texts->texts.items[a],
                      machine->bytecode->texts->texts.items[b]);
    if (kind != KIND_LIST)
        return a < b ? -1 : 1;
    const List *ours = heap_list(machine, a), *theirs = heap_list(machine, b);
    int result = !within_budget(machine, ours->length);
    for (uint32_t i = 0; !result && i < ours->length && i < theirs->length; i++)
        result = order(machine, ours->items[i], theirs->items[i], list_kind(ours, i), met_none);
    return result ? result : (int)ours->length - (int)theirs->length;
}

static bool fail_none_in_order(Machine *machine) {
    return machine_fail(machine, &code_none_used,
                        "put a number in its place, as in `0 if x == none else x`",
                        "one of the values being put in order is none");
}

bool run_order(Machine *machine, const Instruction *in) {
    bool met_none = false;
    A = order(machine, B, C, (ValueKind)in->k, &met_none);
    return !met_none || fail_none_in_order(machine);
}

bool run_same(Machine *machine, const Instruction *in) {
    A = values_equal(machine, B, C, KIND_LIST, in->k);
    return true;
}

bool run_new_list(Machine *machine, const Instruction *in) {
    if (!heap_reserve(machine, LIST_HEADER_WORDS + FIRST_CAPACITY))
        return false;
    A = heap_take(machine, FIRST_CAPACITY, (uint32_t)in->k, in->op == OP_NEW_TUPLE);
    return true;
}

static bool fits(Machine *machine, size_t length) {
    size_t most = machine->bytecode->list_capacity;
    return length <= most ||
           machine_fail(machine, &code_list_too_long,
                        "give a generator straight to `sum`, `any`, `max`, a `pick` or a `for`; a "
                        "`for` stores it only if "
                        "the loop moves cards, asks, or may change what the generator reads",
                        "a stored list may hold at most %zu items", most);
}

/* A copy of some items of the list in register `source`, with room for `capacity`. */
static bool copy_items(Machine *machine, const int64_t *source, int64_t from, int64_t step,
                       size_t count, size_t capacity, int64_t *copy) {
    if (!heap_reserve(machine, LIST_HEADER_WORDS + capacity))
        return false;
    const List *old = heap_list(machine, *source);
    *copy = heap_take(machine, capacity, old->kinds, old->tuple);
    List *list = heap_list(machine, *copy);
    list->length = (uint32_t)count;
    for (size_t i = 0; i < count; i++)
        list->items[i] = old->items[from + (int64_t)i * step];
    machine->work += (int64_t)(count / ITEMS_A_STEP / 4);
    return true;
}

bool run_push(Machine *machine, const Instruction *in) {
    List *list = heap_list(machine, A);
    size_t length = list->length;
    if (!fits(machine, length + 1))
        return false;
    if (length == list->capacity) {
        size_t doubled = 2 * length + FIRST_CAPACITY, most = machine->bytecode->list_capacity;
        if (!copy_items(machine, &A, 0, 1, length, doubled < most ? doubled : most, &A))
            return false;
        list = heap_list(machine, A);
    }
    list->items[list->length++] = B;
    return true;
}

bool run_put(Machine *machine, const Instruction *in) {
    List *list = heap_list(machine, A);
    if ((uint64_t)B >= list->length)
        return machine_fail_index(machine, B, list->length);
    list->items[B] = C;
    return true;
}

bool run_find(Machine *machine, const Instruction *in) {
    const List *list = heap_list(machine, B);
    uint32_t at = 0;
    while (at < list->length &&
           !values_equal(machine, list->items[at], C, list_kind(list, at), false))
        at++;
    machine->work += at / ITEMS_A_STEP;
    A = at < list->length ? (int64_t)at : VALUE_NONE;
    return true;
}

/* As in Python: a negative end counts from the back, and one beyond the list stops at its edge,
 * which lies one place lower for a slice that runs backward. */
static int64_t slice_end(int64_t end, int64_t open, int64_t length, bool backward) {
    if (end == VALUE_NONE)
        return open - backward;
    end += end < 0 ? length : 0;
    return end < 0 ? -(int64_t)backward : end >= length ? length - backward : end;
}

bool run_slice(Machine *machine, const Instruction *in) {
    int64_t length = heap_list(machine, B)->length, step = machine->registers[in->d];
    if (step == 0)
        return machine_fail(machine, &code_out_of_range,
                            "write 1 for every item, or -1 for backward",
                            "a slice cannot have a step of 0");
    bool backward = step < 0;
    int64_t from = slice_end(C, backward ? length : 0, length, backward),
            to = slice_end(machine->registers[in->k], backward ? 0 : length, length, backward);
    int64_t count = 0;
    range_length(from, to, step, &count);
    return fits(machine, (size_t)count) &&
           copy_items(machine, &B, from, step, (size_t)count, (size_t)count, &A);
}

bool run_reverse(Machine *machine, const Instruction *in) {
    List *list = heap_list(machine, A);
    for (uint32_t low = 0, high = list->length; low + 1 < high; low++, high--) {
        int64_t item = list->items[low];
        list->items[low] = list->items[high - 1];
        list->items[high - 1] = item;
    }
    return true;
}

static void move_down(List *list, uint32_t from, uint32_t to) {
    int64_t item = list->items[from];
    memmove(list->items + to + 1, list->items + to, (from - to) * sizeof item);
    list->items[to] = item;
}

/* Binary insertion: it is stable, needs no room, and lists are short. */
bool run_sort(Machine *machine, const Instruction *in) {
    List *items = heap_list(machine, A), *keys = heap_list(machine, B);
    bool met_none = false;
    for (uint32_t i = 1; i < keys->length; i++) {
        uint32_t low = 0, high = i;
        while (low < high) {
            uint32_t middle = (low + high) / 2;
            int result =
                order(machine, keys->items[i], keys->items[middle], list_kind(keys, 0), &met_none);
            if (C ? result > 0 : result < 0)
                high = middle;
            else
                low = middle + 1;
        }
        move_down(keys, i, low);
        move_down(items, i, low);
        machine->work += 1 + i / 64;
    }
    return !met_none || fail_none_in_order(machine);
}

bool run_set_item(Machine *machine, const Instruction *in) {
    uint64_t set = (uint64_t)B;
    if ((uint64_t)C >= (uint64_t)__builtin_popcountll(set))
        return machine_fail_index(machine, C, __builtin_popcountll(set));
    for (int64_t skipped = 0; skipped < C; skipped++)
        set &= set - 1;
    A = heap_list(machine, in->k)->items[__builtin_ctzll(set)];
    return true;
}

/* Steps the indexes to the next combination of their size; false after the last. */
static bool advance(List *indexes, int64_t total) {
    for (uint32_t i = indexes->length; i-- > 0;) {
        if (indexes->items[i] + indexes->length - i >= total)
            continue;
        for (indexes->items[i]++; ++i < indexes->length;)
            indexes->items[i] = indexes->items[i - 1] + 1;
        return true;
    }
    return false;
}

bool run_next_subset(Machine *machine, const Instruction *in) {
    int64_t total = heap_list(machine, C)->length, fewest = machine->registers[in->k],
            most = machine->registers[in->k + 1];
    int64_t size = B == VALUE_NONE ? (fewest > 0 ? fewest : 0) : heap_list(machine, B)->length;
    bool fresh = B == VALUE_NONE || !advance(heap_list(machine, B), total);
    size += fresh && B != VALUE_NONE;
    A = VALUE_NONE;
    if (size > most || size > total)
        return true;
    if (!heap_reserve(machine, 2 * (LIST_HEADER_WORDS + (size_t)size)))
        return false;
    if (fresh) {
        B = heap_take(machine, (size_t)size, KIND_PLAIN, false);
        for (List *first = heap_list(machine, B); first->length < size; first->length++)
            first->items[first->length] = first->length;
    }
    const List *source = heap_list(machine, C), *indexes = heap_list(machine, B);
    A = heap_take(machine, (size_t)size, source->kinds, false);
    for (List *subset = heap_list(machine, A); subset->length < size; subset->length++)
        subset->items[subset->length] = source->items[indexes->items[subset->length]];
    machine->work += size / ITEMS_A_STEP;
    return true;
}
