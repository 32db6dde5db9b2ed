/* The last step of code generation: straightens jumps, drops what that leaves unused, and prices
 * each loop and call in fuel. */
#include "core/lang/emit/emitter.h"

#include "core/bytecode/limits.h"

enum { INSTRUCTIONS_A_STEP = 16 };

static size_t place_of(const Emitter *emitter, Target target) {
    return emitter->targets.items[target].at;
}

/* A plain jump only ever goes forward, so following them ends and skips no spending of fuel. */
static void thread_jumps(Emitter *emitter) {
    Bytecode *out = emitter->out;
    for (size_t i = out->code.count; i-- > 0;) {
        Instruction *instruction = &out->code.items[i];
        size_t to = opcode_has_target(instruction->op) ? place_of(emitter, instruction->to) : 0;
        if (to > i && to < out->code.count && out->code.items[to].op == OP_JUMP)
            instruction->to = out->code.items[to].to;
    }
}

static bool *find_entries(const Emitter *emitter) {
    bool *entry = ARENA_ARRAY(emitter->arena, bool, emitter->out->code.count + 1);
    VECTOR_EACH (target, emitter->targets)
        entry[target->at] |= target->entry;
    return entry;
}

static bool *find_landings(const Emitter *emitter) {
    bool *landing = find_entries(emitter);
    VECTOR_EACH (instruction, emitter->out->code)
        if (opcode_has_target(instruction->op))
            landing[place_of(emitter, instruction->to)] = true;
    return landing;
}

/* Whether the jump at `at` can go, perhaps by turning round the branch before it. */
static bool absorb_jump(const Emitter *emitter, Instruction *before, size_t at,
                        const bool *landing) {
    const Instruction *jump = &emitter->out->code.items[at];
    if (place_of(emitter, jump->to) == at + 1)
        return true;
    if (landing[at] || !before)
        return false;
    if (before->op == OP_JUMP)
        return true;
    if (opcode_opposite(before->op) == before->op || place_of(emitter, before->to) != at + 1)
        return false;
    before->op = (uint8_t)opcode_opposite(before->op);
    before->to = jump->to;
    return true;
}

static void drop_jumps(Emitter *emitter) {
    Bytecode *out = emitter->out;
    const bool *landing = find_landings(emitter);
    size_t *moved_to = ARENA_ARRAY(emitter->arena, size_t, out->code.count + 1), kept = 0;
    for (size_t i = 0; i < out->code.count; i++) {
        Instruction *before = i && moved_to[i - 1] < kept ? &out->code.items[kept - 1] : NULL;
        moved_to[i] = kept;
        if (out->code.items[i].op == OP_JUMP && absorb_jump(emitter, before, i, landing))
            continue;
        out->spans.items[kept] = out->spans.items[i];
        out->code.items[kept++] = out->code.items[i];
    }
    moved_to[out->code.count] = kept;
    out->code.count = out->spans.count = kept;
    VECTOR_EACH (target, emitter->targets)
        target->at = moved_to[target->at];
}

static void resolve(const Emitter *emitter, uint32_t *target) {
    if (*target != NO_ENTRY)
        *target = (uint32_t)place_of(emitter, *target);
}

static void resolve_entries(const Emitter *emitter) {
    Bytecode *out = emitter->out;
    const bool *is_entry = find_entries(emitter);
    for (uint32_t at = 0; at < out->code.count; at++)
        if (is_entry[at])
            VECTOR_PUSH(emitter->arena, out->entries, at);
    VECTOR_EACH (branch, out->branches) {
        resolve(emitter, &branch->take_at);
        resolve(emitter, &branch->text_at);
        for (size_t i = 0; i < emitter->symbols->variant->strategies.count; i++)
            resolve(emitter, &branch->rate_at[i]);
    }
    VECTOR_EACH (question, out->questions) {
        resolve(emitter, &question->list_at);
        resolve(emitter, &question->draw_at);
        resolve(emitter, &question->text_at);
    }
    resolve(emitter, &out->parts_at);
    resolve(emitter, &out->wins_at);
    VECTOR_EACH (at, out->tiebreaks_at)
        resolve(emitter, at);
    VECTOR_EACH (at, out->measures_at)
        resolve(emitter, at);
    VECTOR_EACH (at, out->faction_rules_at)
        resolve(emitter, at);
}

static void resolve_jumps(const Emitter *emitter) {
    Bytecode *out = emitter->out;
    /* By place: how far it is to the next RETURN, which is how long a subroutine is. */
    size_t *to_return = ARENA_ARRAY(emitter->arena, size_t, out->code.count + 1);
    for (size_t i = out->code.count; i-- > 0;)
        to_return[i] = out->code.items[i].op == OP_RETURN ? 0 : to_return[i + 1] + 1;
    for (size_t i = 0; i < out->code.count; i++) {
        Instruction *instruction = &out->code.items[i];
        if (!opcode_has_target(instruction->op))
            continue;
        resolve(emitter, &instruction->to);
        size_t length = instruction->op == OP_CALL ? to_return[instruction->to]
                        : instruction->to <= i     ? i - instruction->to
                                                   : 0;
        instruction->cost =
            (uint8_t)(length / INSTRUCTIONS_A_STEP < UINT8_MAX ? length / INSTRUCTIONS_A_STEP + 1
                                                               : UINT8_MAX);
    }
}

/* For every frame of the deepest recursion, and for a full queue of `later` as it is enlarged. */
static size_t words_for_calls(const Emitter *emitter) {
    enum { ITEMS_OF_A_SAVED_LIST = 32 };
    size_t words = 0, operands = 0;
    VECTOR_EACH (reentrant, emitter->out->reentrants)
        words += MAX_RECURSION * (reentrant_frame_words(reentrant) +
                                  reentrant->saved[KIND_LIST].count * ITEMS_OF_A_SAVED_LIST);
    VECTOR_EACH (routine, emitter->deferred)
        if ((*routine)->callee.parameters.count > operands)
            operands = (*routine)->callee.parameters.count;
    if (emitter->deferred.count)
        words += MAX_WAITING_CALLS * (LIST_HEADER_WORDS + DEFERRED_OPERANDS + operands + 3);
    return words;
}

/* Room for a full list in every register that can hold one, and as much again to build in. */
static void size_heap(const Emitter *emitter) {
    enum { NESTED_LISTS = 128, MAX_HEAP_WORDS = 1 << 20 };
    Bytecode *out = emitter->out;
    size_t cards = emitter->symbols->variant ? emitter->program->slot_count
                                             : deck_size(emitter->symbols->deck);
    cards = cards < MAX_GAME_CARDS ? cards : MAX_GAME_CARDS;
    out->list_capacity = cards > MIN_LIST_CAPACITY ? cards : MIN_LIST_CAPACITY;
    size_t lists = 2 * out->list_registers.count + (emitter->nests_lists ? NESTED_LISTS : 2);
    size_t words = out->list_registers.count ? lists * (out->list_capacity + LIST_HEADER_WORDS) : 0;
    words += words_for_calls(emitter);
    out->heap_words = words < MAX_HEAP_WORDS ? words : MAX_HEAP_WORDS;
}

bool emitter_finish(Emitter *emitter) {
    if (emitter->too_large)
        return false;
    for (int round = 0; emitter->optimise && round < 2; round++) {
        thread_jumps(emitter);
        drop_jumps(emitter);
    }
    resolve_jumps(emitter);
    if (emitter->symbols->variant)
        resolve_entries(emitter);
    size_heap(emitter);
    emitter->program->code_size = emitter->out->code.count;
    return true;
}
