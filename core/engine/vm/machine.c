#include "core/engine/vm/machine.h"

#include "core/bytecode/arithmetic.h"

/* Each instruction ends in its own jump to the next, which processors predict far better than one
 * shared switch. */
#define RUN(next)                                                                                  \
    do {                                                                                           \
        in = (next);                                                                               \
        goto *routines[in->op];                                                                    \
    } while (0)
#define NEXT() RUN(in + 1)
#define JUMP_IF(condition)                                                                         \
    do {                                                                                           \
        if (condition)                                                                             \
            RUN(code + in->to);                                                                    \
        NEXT();                                                                                    \
    } while (0)
#define SPEND(steps)                                                                               \
    do {                                                                                           \
        if (__builtin_expect((fuel -= (steps)) < 0, 0))                                            \
            goto out_of_fuel;                                                                      \
    } while (0)
#define JUMP_BACK()                                                                                \
    do {                                                                                           \
        SPEND(in->cost);                                                                           \
        RUN(code + in->to);                                                                        \
    } while (0)
#define REFUEL()                                                                                   \
    (runner->steps_spent += (uint64_t)(runner->limits.max_steps - fuel),                           \
     fuel = runner->limits.max_steps)
#define CHECK(succeeds)                                                                            \
    do {                                                                                           \
        if (__builtin_expect(!(succeeds), 0))                                                      \
            goto stopped;                                                                          \
    } while (0)
#define CHARGE()                                                                                   \
    do {                                                                                           \
        SPEND(machine->work);                                                                      \
        machine->work = 0;                                                                         \
    } while (0)
#define DELEGATE(function)                                                                         \
    do {                                                                                           \
        CHECK(function(machine, in));                                                              \
        CHARGE();                                                                                  \
        NEXT();                                                                                    \
    } while (0)
#define CALCULATE(function, x, y)                                                                  \
    do {                                                                                           \
        int64_t result_ = 0;                                                                       \
        CHECK(function(x, y, &result_) || machine_fail_arithmetic(machine, in));                   \
        A = result_;                                                                               \
        NEXT();                                                                                    \
    } while (0)
#define CHECK_INDEX(index, length)                                                                 \
    CHECK((uint64_t)(index) < (uint64_t)(length) || machine_fail_index(machine, index, length))

#define A registers[in->a]
#define B registers[in->b]
#define C registers[in->c]
#define D registers[in->d]
#define FIELD_OF(slot) constants[in->k + identities[slot]]

static bool fail_no_move(Machine *machine) {
    const Question *question = &machine->bytecode->questions.items[machine->game->question];
    if (!question->choice)
        return machine_fail(machine, &code_no_move,
                            "test first that the list is not empty, or give `optional=true`",
                            "player %d has nothing to choose from", machine->game->actor + 1);
    return machine_fail(machine, &code_no_move,
                        "add an action for this case, such as `pass`, or test with `legal` first",
                        "player %d has no move in `%s`", machine->game->actor + 1,
                        question->choice);
}

bool machine_run(Machine *machine, uint32_t at) {
    static const void *const ROUTINES[] = {
#define OPCODE(name, operands, flow) &&name,
#include "core/bytecode/opcodes.def"

    };
    static const void *const TRACING[] = {[0 ... COUNT_OF(ROUTINES) - 1] = &&trace};
    Runner *const runner = machine->runner;
    const void *const *const routines = runner->hooks.trace ? TRACING : ROUTINES;
    Game *const game = machine->game;
    const Instruction *const code = machine->bytecode->code.items, *in;
    const int64_t *const constants = machine->bytecode->constants.items;
    int64_t *const registers = machine->registers;
    const uint16_t *const lengths = game_lengths(game), *const identities = game_identities(game);
    const Slot *const cards = game_cards(game, 0);
    const int64_t zone_size = (int64_t)game->program->slot_count;
    int64_t fuel = runner->limits.max_steps;
    RUN(code + at);

    // clang-format off
END:      game->status = GAME_OVER; goto HALT;
JUMP:     RUN(code + in->to);
REPEAT:   JUMP_BACK();
START:    A = B; RUN(code + in->to);
CALL:     A = in + 1 - code; JUMP_BACK();
RETURN:   RUN(code + A);
ENTER:    DELEGATE(run_enter);
LEAVE:    frames_leave(game, registers, (size_t)in->k); A = B; NEXT();
FAIL:     machine_fail_with(machine, (size_t)in->k); goto stopped;
NEED:     if (A == VALUE_NONE) goto FAIL; NEXT();
ASSIGNED: if (A == VALUE_UNASSIGNED) goto FAIL; NEXT();

DEFER:         DELEGATE(run_defer);
OPEN_QUEUE:    DELEGATE(run_open_queue);
IF_NONE_DUE:   JUMP_IF(!deferred_open_due(machine));
NEXT_DEFERRED: if (deferred_take(machine, &A)) JUMP_BACK(); NEXT();

IF_EQUAL:           JUMP_IF(A == B);
IF_UNEQUAL:         JUMP_IF(A != B);
IF_LESS:            JUMP_IF(A < B);
IF_AT_LEAST:        JUMP_IF(A >= B);
IF_GREATER:         JUMP_IF(A > B);
IF_AT_MOST:         JUMP_IF(A <= B);
IF_LENGTH_EQUAL:    JUMP_IF(lengths[A + in->k] == B);
IF_LENGTH_UNEQUAL:  JUMP_IF(lengths[A + in->k] != B);
IF_LENGTH_LESS:     JUMP_IF(lengths[A + in->k] < B);
IF_LENGTH_AT_LEAST: JUMP_IF(lengths[A + in->k] >= B);
IF_LENGTH_GREATER:  JUMP_IF(lengths[A + in->k] > B);
IF_LENGTH_AT_MOST:  JUMP_IF(lengths[A + in->k] <= B);
IF_FIELD_EQUAL:     JUMP_IF(FIELD_OF(A) == B);
IF_FIELD_UNEQUAL:   JUMP_IF(FIELD_OF(A) != B);
IF_OVERLAP:         JUMP_IF(A & B);
IF_APART:           JUMP_IF(!(A & B));
IF_SILENT:          JUMP_IF(!runner->hooks.say);

COPY:        A = B; NEXT();
LOAD:        A = registers[in->k + B]; NEXT();
STORE:       registers[in->k + B] = A; NEXT();
TABLE:       A = constants[in->k + B]; NEXT();
OFFSET:      A = B + in->k; NEXT();
ADD:         CALCULATE(number_add, B, C);
SUBTRACT:    CALCULATE(number_subtract, B, C);
MULTIPLY:    CALCULATE(number_multiply, B, C);
DIVIDE:      CALCULATE(number_divide, B, C);
MODULO:      CALCULATE(number_modulo, B, C);
ABS:         A = B < 0 ? -B : B; NEXT();
MIN:         A = B < C ? B : C; NEXT();
MAX:         A = B > C ? B : C; NEXT();
BOTH:        A = B & C; NEXT();
UNION:       A = B | C; NEXT();
WITHOUT:     A = B & ~C; NEXT();
SET_SIZE:    A = __builtin_popcountll((uint64_t)B); NEXT();
SET_OF:      A = set_with((const List *)(constants - in->k), B); NEXT();
SET_ITEM:    DELEGATE(run_set_item);
ORDER:       DELEGATE(run_order);
SAME:        DELEGATE(run_same);
CHECK_INDEX: CHECK_INDEX(A, B); NEXT();

NEW_LIST:
NEW_TUPLE:   DELEGATE(run_new_list);
PUSH:        DELEGATE(run_push);
PUT:         DELEGATE(run_put);
LIST_LENGTH: A = heap_list(machine, B)->length; NEXT();
ITEM:        CHECK_INDEX(C, heap_list(machine, B)->length); A = heap_list(machine, B)->items[C]; NEXT();
FIND:        DELEGATE(run_find);
SLICE:       DELEGATE(run_slice);
REVERSE:     DELEGATE(run_reverse);
SORT:        DELEGATE(run_sort);

LETTERS:
CONTAINS:    DELEGATE(run_read_text);
NUMERAL:
UPPER:
LOWER:
REPLACE:
JOIN:        DELEGATE(run_make_text);
SPLIT:       DELEGATE(run_split);

FIELD:       A = FIELD_OF(B); NEXT();
ADD_FIELD:   CALCULATE(number_add, A, FIELD_OF(B));
PLACE:       A = game_places(game)[B]; NEXT();
INDEX:       A = (int64_t)zone_index_of(game, (Slot)B); NEXT();
SLOT:        DELEGATE(run_slot);
NAMED:       DELEGATE(run_named);
FACTION:     A = game->seating.factions[B]; NEXT();
IN_GAME:     CHECK(card_check_in_game(machine, A)); NEXT();
CREATE:      DELEGATE(run_create);
DESTROY:     DELEGATE(run_destroy);
LENGTH:      A = lengths[B + in->k]; NEXT();
CARD_AT:     CHECK_INDEX(C, lengths[B + in->k]); A = cards[(B + in->k) * zone_size + C]; NEXT();
MOVE_CARD:   zone_move_card(machine, (Slot)A, (size_t)(B + in->k)); NEXT();
MOVE_CARDS:  DELEGATE(run_move_cards);
INSERT_CARD: DELEGATE(run_insert_card);
MOVE_ZONE:   DELEGATE(run_move_zone);
DEAL:        if (C > 0) zone_deal(machine, (size_t)A, (size_t)B, C); CHARGE(); NEXT();
SWAP:        DELEGATE(run_swap);
GATHER:      DELEGATE(run_gather);
SHUFFLE:     DELEGATE(run_shuffle);
ROLL:        DELEGATE(run_roll);
REVEAL:      if (game->tracking) DELEGATE(run_reveal); NEXT();
SCORE:       DELEGATE(run_score);
BANK:        DELEGATE(run_bank);

WEIGH:       A = weigh(B, C); NEXT();
DRAW:        A = (int64_t)random_below(machine->random, (uint64_t)B); NEXT();
LIST_MOVES:  machine->offered = 0; NEXT();
OFFER:       DELEGATE(run_offer);
WRITE:       text_of_template(machine, &machine->bytecode->templates.items[in->k], machine->viewer); NEXT();
SAY:         runner->hooks.say(runner->hooks.context, runner->scratch->line); NEXT();

AUDIT_BEGIN:
AUDIT_IDENTITY:
AUDIT_KEEP:
AUDIT_HOLD:
AUDIT_USE:   DELEGATE(run_audit);
    // clang-format on

NEXT_NUMBER:
    if (B >= C)
        NEXT();
    A = B++;
    JUMP_BACK();
NEXT_CARD : {
    int64_t zone = C + in->k, index = B;
    if (index >= lengths[zone])
        NEXT();
    B = index + 1;
    A = cards[zone * zone_size + index];
    JUMP_BACK();
}
NEXT_MATCH : {
    int64_t zone = C + in->k, index = B, length = lengths[zone], wanted = D;
    const Slot *row = cards + zone * zone_size;
    while (index < length && constants[in->table + identities[row[index]]] != wanted)
        index++;
    SPEND((index - B) / CARDS_A_STEP);
    if (index >= length)
        NEXT();
    B = index + 1;
    A = row[index];
    JUMP_BACK();
}
SUM_CARDS : {
    int64_t zone = B + in->k, length = lengths[zone], sum = 0;
    const Slot *row = cards + zone * zone_size;
    for (int64_t i = 0; i < length; i++)
        sum += constants[in->table + identities[row[i]]];
    A = sum;
    SPEND(length / CARDS_A_STEP);
    NEXT();
}
SUM_MATCHES : {
    int64_t zone = B + in->k, length = lengths[zone], wanted = D, sum = 0;
    const Slot *row = cards + zone * zone_size;
    const int64_t *terms = constants + in->table,
                  *tested = terms + game->program->card_count + LIST_HEADER_WORDS;
    for (int64_t i = 0; i < length; i++)
        sum += terms[identities[row[i]]] & -(int64_t)(tested[identities[row[i]]] == wanted);
    A = sum;
    SPEND(length / CARDS_A_STEP);
    NEXT();
}
NEXT_ITEM : {
    const List *list = heap_list(machine, C);
    if (B >= list->length)
        NEXT();
    A = list->items[B++];
    JUMP_BACK();
}
NEXT_MEMBER:
    if (!B)
        NEXT();
    A = ((const List *)(constants - in->k))->items[__builtin_ctzll((uint64_t)B)];
    B &= B - 1;
    JUMP_BACK();
NEXT_SUBSET:
    CHECK(run_next_subset(machine, in));
    CHARGE();
    if (A == VALUE_NONE)
        NEXT();
    JUMP_BACK();
RANGE_LENGTH : {
    int64_t length = 0;
    CHECK(range_length(B, C, registers[in->k], &length) || machine_fail_arithmetic(machine, in));
    A = length;
    NEXT();
}
TOP : {
    int64_t zone = B + in->k;
    A = lengths[zone] ? cards[zone * zone_size + lengths[zone] - 1] : VALUE_NONE;
    NEXT();
}
ASK:
    CHECK(game->moves < runner->limits.max_moves || machine_fail_moves(machine));
    game->actor = (int)A;
    game->question = (uint32_t)in->k;
    if (machine->streams) {
        machine->random = &machine->streams[A];
        REFUEL();
        RUN(code + in->to);
    }
    game->status = GAME_ASKING;
    game->simultaneous = machine->bytecode->questions.items[in->k].simultaneous;
    goto HALT;
LISTED:
    CHECK(machine->offered || fail_no_move(machine));
    if (machine->list)
        goto HALT;
    RUN(code + machine->bytecode->branches.items[machine->held_branch].take_at);
TAKE:
    if (machine->drawn) {
        CHECK(picks_save_drawn(machine, (uint32_t)in->k));
        goto HALT;
    }
    game->moves++;
    runner->action_uses[machine->bytecode->branches.items[in->k].action]++;
    REFUEL();
    NEXT();

trace:
    runner->hooks.trace(runner->hooks.context, game, (size_t)(in - code));
    goto *ROUTINES[in->op];
HALT:
    REFUEL();
    return true;
out_of_fuel:
    machine_fail_steps(machine);
stopped:
    REFUEL();
    frames_abandon(machine);
    runner->fault.span = machine->bytecode->spans.items[in - code];
    return false;
}
