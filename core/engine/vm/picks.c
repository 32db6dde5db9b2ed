/* Moves on their way between a game's registers and the flat words of a `Move`. A plain value is
 * one word; a list is a word for its length and kinds, then its items. */
#include "core/engine/vm/machine.h"

typedef struct Words {
    int64_t *at;
    const int64_t *end;
} Words;

static int64_t header_word(const List *list) {
    return list->length ? (int64_t)list->length << 33 | (int64_t)list->tuple << 32 | list->kinds
                        : 0;
}

static void read_header(int64_t word, List *header) {
    *header =
        (List){.length = (uint32_t)(word >> 33), .tuple = word >> 32 & 1, .kinds = (uint32_t)word};
}

static bool flatten(const Machine *machine, int64_t value, ValueKind kind, Words *out) {
    if (out->at == out->end)
        return false;
    const List *list = kind == KIND_LIST && value != VALUE_NONE ? heap_list(machine, value) : NULL;
    *out->at++ = list ? header_word(list) : value;
    for (uint32_t i = 0; list && i < list->length; i++)
        if (!flatten(machine, list->items[i], list_kind(list, i), out))
            return false;
    return true;
}

static int64_t rebuild(Machine *machine, const int64_t **words, ValueKind kind) {
    int64_t word = *(*words)++;
    if (kind != KIND_LIST || word == VALUE_NONE)
        return word;
    List header;
    read_header(word, &header);
    int64_t handle = heap_take(machine, header.length, header.kinds, header.tuple);
    for (List *list = heap_list(machine, handle); list->length < header.length; list->length++)
        list->items[list->length] = rebuild(machine, words, list_kind(list, list->length));
    return handle;
}

static bool fail_too_many(Machine *machine) {
    return machine_fail(machine, &code_list_too_long,
                        "narrow the picks, or split the choice into several",
                        "a choice may offer at most %d moves, with %d values in all",
                        MAX_LISTED_MOVES, MAX_MOVE_WORDS);
}

static bool flatten_candidates(const Machine *machine, const Branch *branch, Words *out) {
    VECTOR_EACH (pick, branch->picks)
        if (!flatten(machine, machine->registers[pick->candidate], pick->kind, out))
            return false;
    return true;
}

/* The moves listed so far keep their picks in the blocks before. False at the limit. */
static bool add_block_of_words(MoveList *list) {
    size_t size = (size_t)(list->end_of_words - list->words);
    if (list->words_used + (size_t)(list->end_of_words - list->free_words) >= MAX_MOVE_WORDS)
        return false;
    size = 2 * size < MAX_MOVE_WORDS ? 2 * size : MAX_MOVE_WORDS;
    list->words = list->free_words = ARENA_ARRAY(list->arena, int64_t, size);
    list->end_of_words = list->words + size;
    return true;
}

bool run_offer(Machine *machine, const Instruction *in) {
    const Branch *branch = &machine->bytecode->branches.items[in->k];
    MoveList *list = machine->list;
    if (++machine->offered > MAX_LISTED_MOVES)
        return fail_too_many(machine);
    if (!list) {
        /* Keeping the nth move with chance 1/n leaves each equally likely to be held at the end. */
        if (machine->offered > 1 && random_below(machine->random, machine->offered) != 0)
            return true;
        machine->held_branch = (uint32_t)in->k;
        VECTOR_EACH (pick, branch->picks)
            machine->registers[pick->picked] = machine->registers[pick->candidate];
        return true;
    }
    Words out = {list->free_words, list->end_of_words};
    while (!flatten_candidates(machine, branch, &out)) {
        if (!add_block_of_words(list))
            return fail_too_many(machine);
        out = (Words){list->free_words, list->end_of_words};
    }
    size_t size = (size_t)(out.at - list->free_words);
    if ((list->words_used += size) > MAX_MOVE_WORDS)
        return fail_too_many(machine);
    if (list->count == list->capacity)
        list->items =
            arena_grow(list->arena, list->items, list->count, &list->capacity, sizeof(Move));
    list->items[list->count++] = (Move){(uint32_t)in->k, (uint32_t)size, list->free_words};
    list->free_words = out.at;
    return true;
}

bool picks_save_drawn(Machine *machine, uint32_t branch) {
    Scratch *scratch = machine->runner->scratch;
    Words out = {scratch->drawn_words, scratch->drawn_words + scratch->drawn_capacity};
    VECTOR_EACH (pick, machine->bytecode->branches.items[branch].picks)
        if (!flatten(machine, machine->registers[pick->picked], pick->kind, &out))
            return fail_too_many(machine);
    *machine->drawn =
        (Move){branch, (uint32_t)(out.at - scratch->drawn_words), scratch->drawn_words};
    return true;
}

/* Steps over one value, counting the heap words that it needs and noting its cards. */
typedef struct MoveScan {
    const int64_t *at;
    size_t heap_words, card_count, card_capacity;
    Slot *cards;
} MoveScan;

static void scan_value(MoveScan *scan, ValueKind kind) {
    int64_t word = *scan->at++;
    if (word == VALUE_NONE)
        return;
    if (kind == KIND_CARD && scan->card_count < scan->card_capacity)
        scan->cards[scan->card_count++] = (Slot)word;
    if (kind != KIND_LIST)
        return;
    List header;
    read_header(word, &header);
    scan->heap_words += LIST_HEADER_WORDS + header.length;
    for (uint32_t i = 0; i < header.length; i++)
        scan_value(scan, list_kind(&header, i));
}

static MoveScan scan_move(const Bytecode *bytecode, Move move, Slot *cards, size_t capacity) {
    MoveScan scan = {.at = move.words, .cards = cards, .card_capacity = capacity};
    VECTOR_EACH (pick, bytecode->branches.items[move.branch].picks)
        scan_value(&scan, pick->kind);
    return scan;
}

bool picks_load(Machine *machine, Move move) {
    const Bytecode *bytecode = machine->bytecode;
    const Branch *branch = &bytecode->branches.items[move.branch];
    if (bytecode->heap_words &&
        !heap_reserve(machine,
                      branch->picks_lists ? scan_move(bytecode, move, NULL, 0).heap_words : 0))
        return false;
    VECTOR_EACH (pick, branch->picks)
        machine->registers[pick->picked] =
            pick->kind == KIND_LIST ? rebuild(machine, &move.words, KIND_LIST) : *move.words++;
    return true;
}

size_t move_cards(const Program *program, Move move, Slot *slots, size_t capacity) {
    return scan_move(program->bytecode, move, slots, capacity).card_count;
}
