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
    struct Subroutine *subroutine; /* the emitter's, if it is not inlined */
} Routine;

/* Routines up to this size are copied into their callers. */
enum { INLINE_SIZE = 160 };

/* The calls through which a game's code is reached. */
typedef struct Roots {
    Node *main; /* `play`, or the test being run */
    Node *wins;
    Nodes score, tiebreaks, measures;
} Roots;

#endif
