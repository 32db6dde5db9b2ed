/* A runner is one thread's working memory for one program, and may take turns with any number of
 * games. It holds them to its limits, tells its hooks what happens, and keeps the last fault. */
#ifndef CORE_ENGINE_VM_RUNNER_H
#define CORE_ENGINE_VM_RUNNER_H

#include "core/base/diagnostics.h"
#include "core/engine/position/sight.h"

enum { DEFAULT_MAX_MOVES = 10000, DEFAULT_MAX_STEPS = 2000000, FAULT_MESSAGE_SIZE = 400 };

/* Scores and measures are held to this either way, so that their sums and squares stay exact. */
#define MAX_SCORE INT64_C(1000000000000)

/* A game that passes either is unfinished. */
typedef struct Limits {
    uint32_t max_moves;
    int64_t max_steps; /* between two questions */
} Limits;

#define DEFAULT_LIMITS ((Limits){DEFAULT_MAX_MOVES, DEFAULT_MAX_STEPS})

/* Why a game failed or is unfinished. */
typedef struct Fault {
    const Code *code;
    Span span;
    char message[FAULT_MESSAGE_SIZE];
    const char *help;
} Fault;

/* Something that has just happened to cards. */
typedef struct Event {
    enum { EVENT_MOVED, EVENT_SHUFFLED, EVENT_GATHERED, EVENT_REVEALED } kind;
    Slot slot;      /* moved or revealed */
    size_t zone;    /* moved from, shuffled or gathered into; NOT_FOUND for `gather()` */
    uint32_t seats; /* revealed to */
    size_t field;   /* revealed, or NOT_FOUND for the identity */
} Event;

/* What a host wants to hear of while the rules run. Any function may be NULL. */
typedef struct Hooks {
    void *context;
    /* Each line of `say`, written for `viewer`. For a seat, the game must be tracking. */
    void (*say)(void *context, const char *line);
    int viewer;
    /* Each event in a game that is tracking. */
    void (*event)(void *context, const Game *game, Event event);
    /* In an audited program and a tracking game: an assignment that has carried what a hidden card
     * shows across a move. */
    void (*leak)(void *context, Span assignment);
    /* The same for a `create` that has told everyone what a hidden card shows. */
    void (*telling_creation)(void *context, Span call);
    /* Before each instruction, for a survey's count of them, and for the disassembler. */
    void (*trace)(void *context, const Game *game, size_t instruction);
} Hooks;

typedef struct Runner {
    const Program *program;
    Limits limits;
    Hooks hooks;
    uint64_t steps_spent;  /* over all calls */
    uint64_t *action_uses; /* by action of the program: counts up with every move played */
    Fault fault;
    struct Scratch *scratch;
    MachineRun *native; /* the program's, when the runner was made */
} Runner;

/* With the default limits, and no hooks. */
Runner *runner_new(Arena *arena, const Program *program);

/* Adds the fault as a diagnostic; `where` says in which game, as in "in game 7 with 3 players". */
Diagnostic *fault_report(const Fault *fault, Diagnostics *diagnostics, const char *where);

#endif
