/* Typed code. A routine is one rule, formula or choice, typed for one set of argument types; the
 * typer makes them and the emitter reads them. */
#ifndef CORE_LANG_TYPES_ROUTINE_H
#define CORE_LANG_TYPES_ROUTINE_H

#include "core/lang/syntax/syntax.h"
#include "core/lang/types/symbols.h"

typedef enum RoutineKind {
    ROUTINE_RULE,
    ROUTINE_TEST,
    ROUTINE_CARD_EFFECT,
    ROUTINE_DO,
    ROUTINE_WHEN,
    ROUTINE_SCORE,
    ROUTINE_WINS,
    ROUTINE_TIEBREAK,
    ROUTINE_MEASURE,
    ROUTINE_RATING,
    ROUTINE_FACTION_RULE,
    ROUTINE_LATER,    /* the call in a `later`, with its operands as parameters */
    ROUTINE_OFFER,    /* whether an action has a move that starts with the given picks */
    ROUTINE_CHOICE,   /* asks `me` */
    ROUTINE_TOGETHER, /* asks each player in its last argument */
    ROUTINE_FORMULA,  /* over one card */
} RoutineKind;

/* What a call refers to, before its arguments' types are known. */
typedef struct Callee {
    RoutineKind kind;
    const char *name;
    const Definition *definition;
    bool
        alone; /* just the definition's own code, without what `also_when` and its kin join it to */
    bool excused;  /* an inherited test, typed only to see what it uses */
    bool uncalled; /* so it is typed with no arguments to go by */
    const ChoiceSpec *choice;
    const ActionSpec *action;
    Nodes parameters; /* names */
} Callee;

static inline bool callee_same_code(const Callee *a, const Callee *b) {
    return a->definition == b->definition && a->alone == b->alone &&
           (a->definition || (a->choice == b->choice && a->action == b->action));
}

typedef struct Variable {
    const char *name;
    Span span, typed_at;
    const Type *type;
    size_t index;  /* among the routine's variables */
    bool bound;    /* a parameter or a loop's variable */
    bool assigned; /* by some statement */
    bool read;
    bool read_early;  /* somewhere that an assignment may not have reached */
    unsigned seen_in; /* the last pass that came by an assignment to it */
    Register home, shadow;
} Variable;

typedef VECTOR(Variable *) Variables;

/* A card's field that a formula reads by its bare name. */
typedef struct Input {
    size_t field;
    Variable *variable;
} Input;

/* An edge of the call graph. */
typedef struct CallEdge {
    struct Routine *to;
    Span span;
} CallEdge;

/* The routines that are one piece of code, and that may be called while one of them is under way.
 */
typedef struct Recursion {
    bool asks;
    Register depth, frames; /* the emitter's */
} Recursion;

typedef struct Routine {
    Callee callee;
    const Type **arguments;
    Span called_at;
    Node *body;          /* NULL after a syntax error */
    Variables variables; /* the parameters come first */
    VECTOR(Input) inputs;
    const Type *result;
    bool reaches_end; /* without a `return` */
    unsigned effects;
    Span culprit;  /* of the first effect that a formula may not have */
    Span mixes_at; /* its first `chance` */
    size_t size;   /* in nodes, with what is inlined into it */
    unsigned pass;
    /* A call that closes a circle cannot wait for `result`, and goes by the one that it had last.
     */
    const Type *assumed;
    bool is_assumed, is_postponed;
    VECTOR(CallEdge) calls;
    bool runs_deferred;            /* it runs what `later` has queued */
    bool can_end;                  /* see endless.c */
    size_t vertex;                 /* in the call graph */
    Recursion *recursion;          /* or NULL */
    struct Subroutine *subroutine; /* the emitter's, if it is not inlined */
} Routine;

/* Routines up to this size are copied into their callers. */
enum { INLINE_SIZE = 160 };

/* The calls through which a game's code is reached. */
typedef struct Roots {
    Node *main; /* `play`, or the test being run */
    Node *wins;
    Nodes score, tiebreaks, measures, faction_rules;
    Variable *listed;     /* `cards`, in the faction rules */
    Recursion *deferring; /* of the code that runs what `later` has queued, or NULL */
} Roots;

#endif
