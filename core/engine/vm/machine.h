/* The virtual machine, and what its parts share. instructions.def does the common instructions
 * itself and hands each of the others to a function here, which gives false when the run must stop.
 */
#ifndef CORE_ENGINE_VM_MACHINE_H
#define CORE_ENGINE_VM_MACHINE_H

#include "core/bytecode/bytecode.h"
#include "core/bytecode/codes.h"
#include "core/engine/position/game_list.h"
#include "core/engine/vm/move.h"
#include "core/engine/vm/runner.h"

enum { CARDS_A_STEP = 4, LINE_SIZE = 2048, MAX_MOVE_WORDS = 4 * MAX_LISTED_MOVES };

typedef struct Scratch {
    int64_t *spare_heap;
    int64_t *drawn_words; /* room for any move that fits the heap */
    size_t drawn_capacity;
    char line[LINE_SIZE];
    size_t line_length;
    Buffer value;            /* on its way into the line */
    const Template *written; /* the last that went into it */
} Scratch;

/* One run of the machine. */
typedef struct Machine {
    Runner *runner;
    Game *game;
    const Bytecode *bytecode;
    int64_t *registers;
    int64_t work; /* steps that a function has taken and that are yet to be charged */
    /* With `list`, moves are listed into it. With `drawn`, one is drawn and left there. With
     * neither, a move that is drawn is played. */
    MoveList *list;
    Move *drawn;
    Random *random;
    Random *streams;  /* by seat; with these, every question is answered by a drawn move */
    int viewer;       /* whom texts are written for */
    bool notes_moves; /* a card's move has more to it: knowledge, or `state` to reset */

    size_t offered;
    uint32_t held_branch; /* of the move drawn from those offered so far */
    int64_t hidden_read;  /* in an audit */
} Machine;

static inline Machine machine_viewing(Runner *runner, Game *game, int viewer) {
    return (Machine){.runner = runner,
                     .game = game,
                     .bytecode = runner->program->bytecode,
                     .registers = game->registers,
                     .viewer = viewer,
                     .notes_moves = game->tracking || runner->program->bytecode->resets_on_move};
}

static inline Machine machine_for(Runner *runner, Game *game) {
    return machine_viewing(runner, game, runner->hooks.viewer);
}

/* Runs from instruction `at`. False if the game has failed or is unfinished. */
bool machine_interpret(Machine *machine, uint32_t at);

/* The same, in native code if the runner has it. Only the interpreter can trace. */
static inline bool machine_run(Machine *machine, uint32_t at) {
    const Runner *runner = machine->runner;
    return runner->native && !runner->hooks.trace ? runner->native(machine, at)
                                                  : machine_interpret(machine, at);
}

/* faults.c: each ends the game and gives false. The run then adds the instruction's place. */

bool machine_fail(Machine *machine, const Code *code, const char *help, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool machine_fail_with(Machine *machine, size_t failure);
bool machine_fail_arithmetic(Machine *machine, const Instruction *in);
bool machine_fail_index(Machine *machine, int64_t index, int64_t length);
bool machine_fail_steps(Machine *machine);
bool machine_fail_moves(Machine *machine);
bool machine_fail_no_move(Machine *machine);

/* A rule, or a card's effect, as a message names it. */
typedef struct CallName {
    const char *name;
    const Card *card; /* or NULL */
} CallName;

/* Adds to the fault's message the circle in which these calls, oldest first, have ended up. */
void fault_add_circle(Machine *machine, const CallName *calls, size_t count);

/* frames.c */

bool run_enter(Machine *machine, const Instruction *in);
/* Does what LEAVE does, to the game's registers or to a copy of them. */
void frames_leave(const Game *game, int64_t *registers, size_t reentrant);

/* After a fault in a formula that the host started, the game may go on. */
void frames_abandon(Machine *machine);

/* deferred.c */

bool run_defer(Machine *machine, const Instruction *in);
bool run_open_queue(Machine *machine, const Instruction *in);
/* Whether calls wait outside any action; their queue is then open. */
bool deferred_open_due(Machine *machine);
/* False, after closing the queue, if no call is left in it. */
bool deferred_take(Machine *machine, int64_t *call);
/* If queued calls have been setting one another off, adds their circle to the fault. */
void deferred_explain(Machine *machine);

/* heap.c */

static inline List *list_at(const Game *game, const int64_t *constants, int64_t handle) {
    const int64_t *base = handle > 0 ? game_part(game, game->heap_at) : constants;
    return (List *)(base + (handle > 0 ? handle : -handle));
}

static inline List *heap_list(const Machine *machine, int64_t handle) {
    return list_at(machine->game, machine->bytecode->constants.items, handle);
}

/* Makes room, which may move every list: only handles in registers stay good. */
bool heap_reserve(Machine *machine, size_t words);

/* An empty list in room already reserved. */
int64_t heap_take(Machine *machine, size_t capacity, uint32_t kinds, bool tuple);

/* Has every variable and list follow its cards to their new slots. */
void heap_renumber(Machine *machine, const Slot *renumbered);

/* By slot: sets `held` for each card that a variable or a list holds. */
void heap_find_cards(Machine *machine, bool *held);

/* lists.c */

bool values_equal(Machine *machine, int64_t a, int64_t b, ValueKind kind, bool any_order);
bool run_new_list(Machine *machine, const Instruction *in);
bool run_push(Machine *machine, const Instruction *in);
bool run_put(Machine *machine, const Instruction *in);
bool run_find(Machine *machine, const Instruction *in);
bool run_slice(Machine *machine, const Instruction *in);
bool run_reverse(Machine *machine, const Instruction *in);
bool run_sort(Machine *machine, const Instruction *in);
bool run_order(Machine *machine, const Instruction *in);
bool run_same(Machine *machine, const Instruction *in);
bool run_set_item(Machine *machine, const Instruction *in);

/* Leaves none in `a` after the last. */
bool run_next_subset(Machine *machine, const Instruction *in);

/* texts.c */

bool run_read_text(Machine *machine, const Instruction *in);
bool run_make_text(Machine *machine, const Instruction *in);
bool run_split(Machine *machine, const Instruction *in);

/* zones.c */

size_t zone_index_of(const Game *game, Slot slot);
void zone_move_card(Machine *machine, Slot slot, size_t zone);
bool run_insert_card(Machine *machine, const Instruction *in);
bool run_move_cards(Machine *machine, const Instruction *in);
bool run_move_zone(Machine *machine, const Instruction *in);
bool run_swap(Machine *machine, const Instruction *in);
bool run_gather(Machine *machine, const Instruction *in);
bool run_shuffle(Machine *machine, const Instruction *in);
bool run_roll(Machine *machine, const Instruction *in);
bool run_reveal(Machine *machine, const Instruction *in);
bool run_slot(Machine *machine, const Instruction *in);

/* Gives the card's `state` its start: all of it, or what has `reset: on_move`. */
void card_reset_state(Machine *machine, Slot slot, bool all);

/* creation.c */

bool run_create(Machine *machine, const Instruction *in);
bool run_destroy(Machine *machine, const Instruction *in);
bool run_named(Machine *machine, const Instruction *in);
/* Fails for a card that is out of the game. */
bool card_check_in_game(Machine *machine, int64_t slot);

/* picks.c */

bool run_offer(Machine *machine, const Instruction *in);

/* Writes the move in the branch's registers to `drawn`. */
bool picks_save_drawn(Machine *machine, uint32_t branch);
bool picks_load(Machine *machine, Move move);

/* score.c */

bool run_score(Machine *machine, const Instruction *in);
bool run_bank(Machine *machine, const Instruction *in);
/* Fails for a score or a measure that is past MAX_SCORE. */
bool score_check_size(Machine *machine, int64_t value, const Named *formula);
/* From the parts' present values, which have just been worked out. `parts` may be NULL. */
bool score_add_up(Machine *machine, int64_t seat, int64_t *score, int64_t *parts);

/* template.c: to the scratch line, as `viewer` would see it. */

const char *text_of_template(Machine *machine, const Template *template, int viewer);
const char *text_of_value(Machine *machine, int64_t value, const Type *type, int viewer);

/* audit.c */

bool run_audit(Machine *machine, const Instruction *in);

#endif
