/* What the compiler hands to the machine. Every variable has a fixed register, and there is no
 * stack: a subroutine that is called while it is under way first saves its registers in the heap.
 *
 * Every value is one 64-bit word. A text is its number in `texts`, a set a bit for each member, a
 * card its slot, a player a seat, a zone its number, and a list a handle: above zero a place in
 * the game's heap, otherwise (negated) one among the constants. Lists never change once built. */
#ifndef CORE_BYTECODE_BYTECODE_H
#define CORE_BYTECODE_BYTECODE_H

#include "core/base/diagnostics.h"
#include "core/bytecode/opcodes.h"
#include "core/bytecode/program.h"
#include "core/bytecode/types.h"

#define VALUE_NONE INT64_MIN
#define VALUE_UNASSIGNED (INT64_MIN + 1)

typedef uint16_t Register;

/* Where a register is wanted that says where to return to, NO_CALLER stands for the top level. */
enum { REGISTER_ME, NO_CALLER = REGISTER_ME };

typedef struct Instruction {
    uint8_t op;
    uint8_t cost; /* fuel for jumping back or calling, by the length of the code that then runs */
    Register a, b, c, d;
    int32_t k, table;
    uint32_t to;
} Instruction;

/* As much of a value's type as the machine needs to compare it, and to follow it when cards are
 * renumbered or the heap is compacted. */
typedef enum ValueKind { KIND_PLAIN, KIND_TEXT, KIND_CARD, KIND_LIST, KIND_COUNT } ValueKind;

typedef struct __attribute__((may_alias)) List {
    uint32_t length;
    uint32_t capacity; /* once `moved`, the new handle */
    uint32_t kinds;    /* two bits for each member of a tuple, or for all items of a list */
    bool tuple, moved;
    int64_t items[];
} List;

enum { EMPTY_LIST = 0, LIST_HEADER_WORDS = sizeof(List) / sizeof(int64_t) };

static inline ValueKind list_kind(const List *list, size_t index) {
    return (ValueKind)((list->tuple ? list->kinds >> 2 * index : list->kinds) & 3);
}

/* The set of just this value, which is empty if it is none of the `members`. */
static inline int64_t set_with(const List *members, int64_t value) {
    int64_t set = 0;
    for (uint32_t i = 0; i < members->length; i++)
        set |= (int64_t)(members->items[i] == value) << i;
    return set;
}

/* Text, then the value of a register unless `type` is NULL. */
typedef struct Piece {
    const char *text;
    Register value;
    const Type *type;
} Piece;

typedef VECTOR(Piece) Template;

typedef struct Failure {
    const Code *code;
    Template message;
    const char *help;
} Failure;

typedef struct Pick {
    Register candidate, picked; /* while moves are listed, and once one is taken */
    ValueKind kind;
    const Type *type;
} Pick;

#define NO_ENTRY UINT32_MAX

/* One action of one question. The fields that end in `_at` are places in the code. */
typedef struct Branch {
    size_t action;
    VECTOR(Pick) picks;
    bool picks_lists; /* whether any of them is one */
    uint32_t take_at, text_at;
    uint32_t *rate_at; /* by strategy, or NO_ENTRY */
} Branch;

/* In a question that several answer at once, a seat's register holds one of these or a branch. */
enum { ANSWER_NOT_ASKED = -2, ANSWER_AWAITED = -1 };

/* What a choice is asked with, as `hand` in `ask(turn(hand))`. */
typedef struct ChoiceParameter {
    Register home;
    const Type *type;
} ChoiceParameter;

typedef struct Question {
    Span span;
    const char *choice; /* NULL for a `choose` */
    uint32_t list_at, draw_at, text_at;
    uint32_t first_branch; /* its actions' branches follow one another from here */
    Register back;         /* says where its subroutine returns to */
    VECTOR(ChoiceParameter) parameters;
    bool simultaneous;
    Register answers;      /* by seat */
    VECTOR(Register) kept; /* by seat, from each: the picks of the answers given */
} Question;

/* Per-card `state`: a register for each slot. */
typedef struct CardState {
    Register first;
    int64_t start;
    bool resets_on_move, holds_list;
} CardState;

/* A subroutine that may be called while it is under way. */
typedef struct Reentrant {
    const char *name; /* NULL for the one that runs what `later` has queued, which has no limit */
    Register card;    /* whose effect it is, or 0 */
    Register depth;   /* how often its code is under way, however it was called */
    Register frames;  /* the registers that its code saved last; see frames.c */
    bool asks;        /* so it may be under way while the game stands still */
    VECTOR(Register) saved[KIND_COUNT]; /* all that are its own, but for its result */
} Reentrant;

/* The room that it takes to save them: three lists, of which one holds three more items. */
static inline size_t reentrant_frame_words(const Reentrant *reentrant) {
    return (size_t)3 * (LIST_HEADER_WORDS + 1) + reentrant->saved[KIND_PLAIN].count +
           reentrant->saved[KIND_CARD].count + reentrant->saved[KIND_LIST].count;
}

/* A `later` in the rules. What it queues is a tuple: its number, `me`, and the call's operands. */
typedef struct Deferral {
    const char *name;
    bool on_card; /* it calls an effect, of the card that is the first operand */
} Deferral;

enum { DEFERRED_NUMBER, DEFERRED_ME, DEFERRED_OPERANDS };
enum { RECENT_CALLS = 32 };

/* Where a variable of `state` is: one register, or one for each seat or slot. */
typedef struct StateHome {
    Register first;
    const Type *type;
} StateHome;

/* A value for each identity, among the constants: a field, or a formula over one card. */
typedef struct CardTable {
    int32_t at;
    TypeKind kind;
} CardTable;

/* An `answer(…)` in a test, with its arguments' types. */
typedef struct Answer {
    Span span;
    const Type **types;
} Answer;

typedef struct Bytecode {
    Arena *arena;
    VECTOR(Instruction) code;
    VECTOR(Span) spans;        /* by instruction */
    VECTOR(int64_t) registers; /* as a game starts */
    VECTOR(int64_t) constants; /* tables and lists; the empty list is first */
    Names *texts;
    VECTOR(Register) list_registers, card_registers;
    VECTOR(Register) constant_registers; /* nothing writes to these */
    VECTOR(uint32_t) entries;            /* every place at which a run may start, rising */
    VECTOR(StateHome) state;
    VECTOR(CardState) card_states;
    bool resets_on_move, state_has_lists;
    VECTOR(CardTable) card_tables;
    VECTOR(Template) templates;
    VECTOR(Failure) failures;
    VECTOR(Branch) branches;
    VECTOR(Question) questions;
    size_t list_capacity, heap_words;

    VECTOR(Reentrant) reentrants;
    VECTOR(Deferral) deferrals;
    Register queue;  /* see deferred.c */
    Register recent; /* how many queued calls have run in a row, and then the last RECENT_CALLS */

    /* Entries other than the first instruction halt with their value in `result`. */
    Register result;
    Register parts;  /* by score part: its present value for `me`, after `parts_at` */
    Register banked; /* by seat, then by part */
    uint32_t parts_at, wins_at;
    VECTOR(uint32_t) tiebreaks_at, measures_at;
    VECTOR(uint32_t) faction_rules_at; /* each is about the list in `listed` */
    Register listed;
    /* In a test: the list of answers queued, each a tuple of its index in `answers_given` and its
     * arguments; and whether the test's last statement was reached. */
    Register answers, last_line;
    VECTOR(Answer) answers_given;
} Bytecode;

Bytecode *bytecode_new(Arena *arena, Names *texts);

ValueKind value_kind(const Type *type);

/* Gives the handle of a new constant list. */
int64_t bytecode_add_list(Bytecode *bytecode, ValueKind kind, const int64_t *items, size_t count);

/* The word for a plain value of this type; lists become constants. */
int64_t bytecode_encode(Bytecode *bytecode, Datum datum, const Type *type);

static inline const List *bytecode_list(const Bytecode *bytecode, int64_t handle) {
    return (const List *)(bytecode->constants.items - handle);
}

#endif
