#include "core/engine/vm/machine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Drops the last character if cutting the text short has split it. */
static void trim_to_character(char *text) {
    size_t end = strlen(text);
    while (end && (text[end - 1] & 0xc0) == 0x80)
        end--;
    text[end && text[end - 1] & 0x80 ? end - 1 : end] = '\0';
}

bool machine_fail(Machine *machine, const Code *code, const char *help, const char *format, ...) {
    Fault *fault = &machine->runner->fault;
    fault->code = code;
    fault->help = help;
    fault->span =
        machine->game->program->variant ? machine->game->program->variant->span : (Span){0};
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(fault->message, sizeof fault->message, format, arguments) >= FAULT_MESSAGE_SIZE)
        trim_to_character(fault->message);
    va_end(arguments);
    machine->game->status = code == &code_too_many_moves || code == &code_too_many_steps
                                ? GAME_UNFINISHED
                                : GAME_FAILED;
    return false;
}

bool machine_fail_with(Machine *machine, size_t failure) {
    const Failure *what = &machine->bytecode->failures.items[failure];
    return machine_fail(machine, what->code, what->help, "%s",
                        text_of_template(machine, &what->message, VIEW_EVERYTHING));
}

bool machine_fail_arithmetic(Machine *machine, const Instruction *in) {
    if ((in->op == OP_DIVIDE || in->op == OP_MODULO) && machine->registers[in->c] == 0)
        return machine_fail(machine, &code_bad_arithmetic, "test first that the divisor is not 0",
                            "this divides by zero");
    if (in->op == OP_RANGE_LENGTH && machine->registers[in->k] == 0)
        return machine_fail(machine, &code_bad_arithmetic, "give a step such as 1 or -1",
                            "this range has a step of 0");
    return machine_fail(machine, &code_bad_arithmetic,
                        "keep numbers within 18 digits, for instance with `min`",
                        "this overflows: the result is too large a number");
}

bool machine_fail_index(Machine *machine, int64_t index, int64_t length) {
    const char *help = index < 0 ? "only a number written out, as in `xs[-1]`, counts from the end"
                                 : "indexes start at 0; test the length first";
    return machine_fail(machine, &code_out_of_range, help,
                        "index %" PRId64 " is outside a list of %" PRId64, index, length);
}

bool machine_fail_steps(Machine *machine) {
    machine_fail(machine, &code_too_many_steps, "see that this loop ends, or tries fewer things",
                 "the rules took %" PRId64 " steps without asking anyone",
                 machine->runner->limits.max_steps);
    deferred_explain(machine);
    return false;
}

bool machine_fail_moves(Machine *machine) {
    machine_fail(machine, &code_too_many_moves,
                 "see that the game always comes to an end, or raise `--max-moves`",
                 "the game has not ended after %" PRIu32 " moves",
                 machine->runner->limits.max_moves);
    deferred_explain(machine);
    return false;
}

bool machine_fail_no_move(Machine *machine) {
    const Question *question = &machine->bytecode->questions.items[machine->game->question];
    if (!question->choice)
        return machine_fail(machine, &code_no_move,
                            "test first that the list is not empty, or give `optional=true`",
                            "player %d has nothing to choose from", machine->game->actor + 1);
    return machine_fail(
        machine, &code_no_move,
        "if the player should have something to pick, see whether a pile ran out or the cards lie "
        "elsewhere; if not, add an action such as `pass`, or test with `legal` first",
        "player %d has no move in `%s`", machine->game->actor + 1, question->choice);
}

static bool same_call(CallName a, CallName b) {
    return a.card == b.card && strcmp(a.name, b.name) == 0;
}

/* The shortest stretch that the later calls keep repeating; else the way back to the last call's
 * twin. */
static size_t circle_length(const CallName *calls, size_t count) {
    for (size_t length = 1; 2 * length <= count; length++) {
        size_t at = count / 2 > length ? count / 2 : length;
        while (at < count && same_call(calls[at], calls[at - length]))
            at++;
        if (at == count)
            return length;
    }
    size_t length = 1;
    while (length + 1 < count && !same_call(calls[count - 1], calls[count - 1 - length]))
        length++;
    return length;
}

void fault_add_circle(Machine *machine, const CallName *calls, size_t count) {
    if (count < 2)
        return;
    const Deck *deck = machine->game->program->variant->deck;
    char *message = machine->runner->fault.message;
    size_t first = count - 1 - circle_length(calls, count);
    for (size_t i = first; i < count; i++) {
        size_t used = strlen(message), room = FAULT_MESSAGE_SIZE - used;
        const Card *card = calls[i].card;
        int wanted =
            snprintf(message + used, room, "%s%s%s%s", i == first ? ": " : " → ",
                     card ? deck_card_name(deck, card) : "", card ? "." : "", calls[i].name);
        if ((size_t)wanted >= room) {
            trim_to_character(message);
            return;
        }
    }
}

Diagnostic *fault_report(const Fault *fault, Diagnostics *diagnostics, const char *where) {
    Diagnostic *diagnostic = diag_report(diagnostics, fault->code, fault->span, "%s%s%s",
                                         fault->message, *where ? ", " : "", where);
    return fault->help ? diag_help(diagnostic, "%s", fault->help) : diagnostic;
}
