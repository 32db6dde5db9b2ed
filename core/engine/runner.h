/* Runs games. A runner is one thread's working memory for one program, and may take turns with any
 * number of games. */
#ifndef CORE_ENGINE_RUNNER_H
#define CORE_ENGINE_RUNNER_H

#include "core/base/diagnostics.h"
#include "core/engine/game.h"

enum { DEFAULT_MAX_MOVES = 10000, DEFAULT_MAX_STEPS = 2000000, FAULT_MESSAGE_SIZE = 400 };

/* Why a game failed or is unfinished. */
typedef struct Fault {
    const Code *code;
    Span span;
    char message[FAULT_MESSAGE_SIZE];
    const char *help;
} Fault;

/* Whose eyes a text is written for, when not one seat's. */
enum { VIEW_EVERYTHING = -1, VIEW_PUBLIC = -2 };

/* Something that has just happened to cards. */
typedef struct Event {
    enum { EVENT_MOVED, EVENT_SHUFFLED, EVENT_GATHERED, EVENT_REVEALED } kind;
    Slot slot;      /* moved or revealed */
    size_t zone;    /* moved from, shuffled or gathered into */
    uint32_t seats; /* revealed to */
    size_t field;   /* revealed, or NOT_FOUND for the identity */
} Event;

typedef struct Runner {
    const Program *program;
    uint32_t max_moves;
    int64_t max_steps;    /* between two questions */
    uint64_t steps_spent; /* over all calls */
    /* A seat with a stream here plays as the `random` bot, without the game stopping to ask. */
    Random *autopilot[MAX_PLAYERS];
    uint64_t *action_uses; /* by action of the program: counts up with every move played */
    /* When set, gets each line of `say`, written for `viewer`. */
    void (*say)(void *context, const char *line);
    void *say_context;
    /* In text, a card that this seat does not know is named by its place and its back. Anything but
     * VIEW_EVERYTHING needs a game that is tracking. */
    int viewer;
    /* When set, is told of each event in a game that is tracking. */
    void (*watch)(void *context, const Game *game, Event event);
    void *watch_context;
    /* When set, is called before each instruction, for whoever works on the engine. */
    void (*trace)(const Game *game, size_t instruction);
    Fault fault;
    /* In an audited program and a tracking game: the first assignment seen to carry a hidden card's
     * value across a move. No source until then. */
    Span leak;
    struct Scratch *scratch;
} Runner;

Runner *runner_new(Arena *arena, const Program *program);

/* Runs a GAME_READY game until it asks or ends, and gives its status. */
Status game_run(Runner *runner, Game *game);

/* Adds the fault as a diagnostic; `where` says in which game, as in "in game 7 with 3 players". */
Diagnostic *fault_report(const Fault *fault, Diagnostics *diagnostics, const char *where);

#endif
