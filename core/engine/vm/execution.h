/* The words in which instructions.def is written, for the interpreter and for native code alike.
 *
 * The function that runs the bodies has `machine`, `constants` and `zones` in scope, and opens with
 * EXECUTION_BEGIN and closes with EXECUTION_END. It defines the rest for the present instruction:
 *   HERE              its place
 *   A, B, C, D, K, F  its operands, as opcodes.def names them
 *   COST              the fuel that it spends on a jump back
 *   JUMP()            goes to its target
 *   RESUME_AT(place)  goes to an entry, or to the place after a call
 *   STOP_AT(label)    goes to a label of EXECUTION_END, which must then be able to tell HERE */
#ifndef CORE_ENGINE_VM_EXECUTION_H
#define CORE_ENGINE_VM_EXECUTION_H

#include "core/bytecode/arithmetic.h"
#include "core/engine/vm/zones.h"

#define EXECUTION_BEGIN                                                                            \
    Runner *const runner = machine->runner;                                                        \
    Game *const game = machine->game;                                                              \
    int64_t *const registers = game->registers;                                                    \
    int64_t fuel = runner->limits.max_steps

#define EXECUTION_END(place)                                                                       \
    halted:                                                                                        \
    REFUEL();                                                                                      \
    return true;                                                                                   \
    out_of_fuel:                                                                                   \
    machine_fail_steps(machine);                                                                   \
    stopped:                                                                                       \
    REFUEL();                                                                                      \
    frames_abandon(machine);                                                                       \
    runner->fault.span = machine->bytecode->spans.items[place];                                    \
    return false

#define HALT() goto halted

#define REFUEL()                                                                                   \
    (runner->steps_spent += (uint64_t)(runner->limits.max_steps - fuel),                           \
     fuel = runner->limits.max_steps)
#define SPEND(steps)                                                                               \
    do {                                                                                           \
        if (__builtin_expect((fuel -= (steps)) < 0, 0))                                            \
            STOP_AT(out_of_fuel);                                                                  \
    } while (0)
/* These, and those that functions have left in `work`. */
#define CHARGE(steps)                                                                              \
    do {                                                                                           \
        SPEND(machine->work + (steps));                                                            \
        machine->work = 0;                                                                         \
    } while (0)
#define JUMP_BACK()                                                                                \
    do {                                                                                           \
        SPEND(COST);                                                                               \
        JUMP();                                                                                    \
    } while (0)

/* Unless the condition holds, notes a fault and stops. */
#define CHECK(condition, fail)                                                                     \
    do {                                                                                           \
        if (__builtin_expect(!(condition), 0)) {                                                   \
            fail;                                                                                  \
            STOP_AT(stopped);                                                                      \
        }                                                                                          \
    } while (0)
/* For a call that notes its own fault. */
#define REQUIRE(succeeds) CHECK(succeeds, (void)0)
#define CHECK_INDEX(index, length)                                                                 \
    CHECK((uint64_t)(index) < (uint64_t)(length), machine_fail_index(machine, index, length))

#define THIS_INSTRUCTION (machine->bytecode->code.items + HERE)
#define DELEGATE(function)                                                                         \
    do {                                                                                           \
        REQUIRE(function(machine, THIS_INSTRUCTION));                                              \
        CHARGE(0);                                                                                 \
    } while (0)
#define CALCULATE(function, ...)                                                                   \
    do {                                                                                           \
        int64_t result = 0;                                                                        \
        CHECK(function(__VA_ARGS__, &result), machine_fail_arithmetic(machine, THIS_INSTRUCTION)); \
        A = result;                                                                                \
    } while (0)

#define LENGTH_OF(zone) zones.lengths[zone]
#define CARDS_OF(zone) zones_cards(zones, (size_t)(zone))
#define LOOK_UP(table, slot) constants[(table) + zones.identities[slot]]
#define CONSTANT_LIST(handle) ((const List *)(constants - (handle)))
#define LIST(handle) list_at(game, constants, handle)

#endif
