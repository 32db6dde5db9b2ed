#include "core/bots/features/card_kinds.h"

#include "core/base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_RANKS = 4, FEWEST_SUITS = 3, COPIES_OF_DISTINCT_CARDS = 6 };

/* Marks the instructions that a game without a log can run. */
static bool *reachable_code(Arena *arena, const Bytecode *bytecode) {
    bool *reached = ARENA_ARRAY(arena, bool, bytecode->code.count);
    VECTOR(uint32_t) pending = {0};
    VECTOR_PUSH(arena, pending, 0);
    VECTOR_PUSH(arena, pending, bytecode->parts_at);
    VECTOR_PUSH(arena, pending, bytecode->wins_at);
    VECTOR_EACH (at, bytecode->tiebreaks_at)
        VECTOR_PUSH(arena, pending, *at);
    VECTOR_EACH (question, bytecode->questions)
        VECTOR_PUSH(arena, pending, question->list_at);
    VECTOR_EACH (branch, bytecode->branches)
        VECTOR_PUSH(arena, pending, branch->take_at);
    while (pending.count) {
        for (uint32_t at = pending.items[--pending.count];
             at < bytecode->code.count && !reached[at]; at++) {
            const Instruction *in = &bytecode->code.items[at];
            reached[at] = true;
            if (opcode_has_target(in->op))
                VECTOR_PUSH(arena, pending, in->to);
            if (!opcode_runs_on(in->op) || in->op == OP_IF_SILENT)
                break;
        }
    }
    return reached;
}

static void mark_tables(const Program *program, const Instruction *in, bool *read) {
    if (in->op == OP_FIELD || in->op == OP_ADD_FIELD || in->op == OP_IF_FIELD_EQUAL ||
        in->op == OP_IF_FIELD_UNEQUAL)
        read[in->k] = true;
    if (strchr(opcode_operands(in->op), 'f'))
        read[in->table] = true;
    if (in->op == OP_SUM_MATCHES)
        read[(size_t)in->table + program->card_count + LIST_HEADER_WORDS] = true;
}

CardTables card_tables_in_play(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    const bool *reached = reachable_code(arena, bytecode);
    bool *read = ARENA_ARRAY(arena, bool, bytecode->constants.count + 1);
    for (size_t at = 0; at < bytecode->code.count; at++)
        if (reached[at])
            mark_tables(program, &bytecode->code.items[at], read);
    CardTables tables = {0};
    VECTOR_EACH (table, bytecode->card_tables)
        if (read[table->at])
            VECTOR_PUSH(arena, tables, *table);
    return tables;
}

/* A table, with its values numbered in a way that no wording changes. */
typedef struct TableSummary {
    Attribute attribute;
    const int64_t *table;
    size_t rarest; /* how many kinds have the value that the fewest have */
    uint64_t content;
} TableSummary;

static size_t index_of(const Attribute *attribute, int64_t value) {
    size_t index = 0;
    while (index < attribute->value_count && attribute->values[index] != value)
        index++;
    return index;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* False if the table tells nothing that the kind does not tell as well. */
static bool describe(TableSummary *candidate, const CardId *examples, size_t kinds) {
    Attribute *attribute = &candidate->attribute;
    size_t holders[MAX_ATTRIBUTE_VALUES] = {0};
    for (size_t kind = 0; kind < kinds; kind++) {
        int64_t value = candidate->table[examples[kind]];
        size_t index = index_of(attribute, value);
        if (index == MAX_ATTRIBUTE_VALUES)
            return false;
        attribute->values[index] = value;
        attribute->value_count += index == attribute->value_count;
        holders[index]++;
    }
    if (attribute->value_count < 2)
        return false;
    candidate->rarest = holders[0] < holders[1] ? holders[0] : holders[1];
    bool number = attribute->kind == TYPE_NUMBER;
    if (number) {
        qsort(attribute->values, attribute->value_count, sizeof(int64_t), compare_numbers);
        int64_t low = attribute->values[attribute->values[0] == VALUE_NONE],
                high = attribute->values[attribute->value_count - 1];
        attribute->scale = 1 / (float)(-low > high ? -low : high > 0 ? high : 1);
    }
    for (size_t kind = 0; kind < kinds; kind++) {
        int64_t value = candidate->table[examples[kind]];
        candidate->content =
            hash_mix(candidate->content, number ? (uint64_t)value : index_of(attribute, value));
    }
    return attribute->value_count == 2 ? candidate->rarest > 1
                                       : number || attribute->value_count < kinds;
}

/* Those with more values first, then those that split the deck more evenly. */
static int compare_candidates(const void *first, const void *second) {
    const TableSummary *a = first, *b = second;
    if (a->attribute.value_count != b->attribute.value_count)
        return a->attribute.value_count > b->attribute.value_count ? -1 : 1;
    if (a->attribute.value_count == 2 && a->rarest != b->rarest)
        return a->rarest > b->rarest ? -1 : 1;
    if (a->attribute.kind != b->attribute.kind)
        return a->attribute.kind > b->attribute.kind ? -1 : 1;
    return (a->content > b->content) - (a->content < b->content);
}

/* Whether a chosen attribute already says what the candidate would. A number that orders the cards
 * in another way, as when aces are low, says more. */
static bool is_implied(const CardKinds *kinds, const TableSummary *candidate,
                       const CardId *examples) {
    const Attribute *new = &candidate->attribute;
    for (size_t old = 0; old < kinds->attribute_count; old++) {
        size_t image[MAX_ATTRIBUTE_VALUES] = {0};
        bool implied = true;
        for (size_t kind = 0; implied && kind < kinds->count; kind++) {
            size_t index = index_of(new, candidate->table[examples[kind]]),
                   *seen = &image[kinds->values[kind][old]];
            implied = !*seen || *seen == index + 1;
            *seen = index + 1;
            if (new->kind == TYPE_NUMBER &&new->value_count > 2)
                implied =
                    implied && kinds->attributes[old].kind == TYPE_NUMBER &&
                    kinds->attributes[old].values[kinds->values[kind][old]] == new->values[index];
        }
        if (implied)
            return true;
    }
    return false;
}

static void choose_attributes(Arena *arena, const Program *program, const CardTables *tables,
                              const CardId *examples, CardKinds *kinds) {
    TableSummary *candidates = ARENA_ARRAY(arena, TableSummary, tables->count + 1);
    size_t count = 0;
    VECTOR_EACH (table, *tables) {
        candidates[count] = (TableSummary){.attribute.kind = table->kind,
                                           .table = card_table_values(program, *table)};
        count += table->kind != TYPE_LIST && describe(&candidates[count], examples, kinds->count);
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t i = 0; i < count && kinds->attribute_count < MAX_ATTRIBUTES; i++) {
        if (is_implied(kinds, &candidates[i], examples))
            continue;
        Attribute *attribute = &kinds->attributes[kinds->attribute_count];
        *attribute = candidates[i].attribute;
        attribute->first = kinds->value_count;
        kinds->value_count += attribute->value_count;
        for (size_t kind = 0; kind < kinds->count; kind++)
            kinds->values[kind][kinds->attribute_count] =
                (uint8_t)index_of(attribute, candidates[i].table[examples[kind]]);
        kinds->attribute_count++;
    }
}

static void find_sequences(CardKinds *kinds) {
    for (size_t suit = 0; suit < kinds->attribute_count; suit++) {
        const Attribute *suits = &kinds->attributes[suit];
        if (suits->kind == TYPE_NUMBER || suits->value_count < FEWEST_SUITS ||
            suits->value_count > MAX_SUITS)
            continue;
        for (size_t rank = 0; rank < kinds->attribute_count; rank++)
            if (kinds->attributes[rank].kind == TYPE_NUMBER &&
                kinds->attributes[rank].value_count >= FEWEST_RANKS &&
                kinds->sequence_count < MAX_SEQUENCES)
                kinds->sequences[kinds->sequence_count++] = (RankOrder){rank, suit};
    }
}

/* By identity: a hash of all that tells it from other cards. */
static uint64_t *signatures_of(Arena *arena, const Program *program, const CardTables *tables) {
    const Bytecode *bytecode = program->bytecode;
    uint64_t *signatures = ARENA_ARRAY(arena, uint64_t, program->card_count);
    const bool *reached = reachable_code(arena, bytecode);
    for (size_t at = 0; at < bytecode->code.count; at++) {
        const Instruction *in = &bytecode->code.items[at];
        uint64_t named = reached[at] && (in->op == OP_SLOT || in->op == OP_NAMED)
                             ? (uint64_t)bytecode->registers.items[in->b]
                             : UINT64_MAX;
        for (size_t identity = 0; named < program->card_count && identity < program->card_count;
             identity++)
            if (program->cards[identity] == program->cards[named])
                signatures[identity] = named + 1;
    }
    VECTOR_EACH (table, *tables)
        for (size_t identity = 0; identity < program->card_count; identity++)
            signatures[identity] = hash_mix(signatures[identity],
                                            (uint64_t)card_table_values(program, *table)[identity]);
    return signatures;
}

CardKinds card_kinds_of(Arena *arena, const Program *program, const CardTables *tables) {
    CardKinds kinds = {.of = ARENA_ARRAY(arena, uint16_t, program->card_count)};
    const uint64_t *signatures = signatures_of(arena, program, tables);
    CardId examples[MAX_GAME_CARDS];
    for (size_t identity = 0; identity < program->card_count; identity++) {
        size_t kind = 0;
        while (kind < kinds.count && signatures[examples[kind]] != signatures[identity])
            kind++;
        if (kind == kinds.count)
            examples[kinds.count++] = (CardId)identity;
        kinds.of[identity] = (uint16_t)kind;
    }
    kinds.values = arena_alloc(arena, kinds.count * sizeof *kinds.values);
    choose_attributes(arena, program, tables, examples, &kinds);
    kinds.distinct = program->card_count <= COPIES_OF_DISTINCT_CARDS * kinds.count;
    if (kinds.distinct)
        find_sequences(&kinds);
    return kinds;
}

bool card_kinds_find(const CardKinds *kinds, const Type *type, int64_t value, size_t *attribute,
                     size_t *index) {
    if (type->kind != TYPE_TEXT &&
        !(type->kind == TYPE_NUMBER && type->domain && type->domain->field))
        return false;
    for (*attribute = 0; *attribute < kinds->attribute_count; ++*attribute) {
        const Attribute *candidate = &kinds->attributes[*attribute];
        *index = index_of(candidate, value);
        if (candidate->kind == type->kind && *index < candidate->value_count)
            return true;
    }
    return false;
}
