/* The instructions that work on texts. */
#include "core/bytecode/limits.h"
#include "core/bytecode/text_functions.h"
#include "core/engine/vm/machine.h"

#include <inttypes.h>
#include <string.h>

enum { BYTES_A_STEP = 8, BYTES_TO_KEEP_A_TEXT = 64 };

static const char *text_of(Machine *machine, int64_t value) {
    const char *text = value == VALUE_NONE ? "" : machine->bytecode->texts->texts.items[value];
    machine->work += (int64_t)(strlen(text) / BYTES_A_STEP);
    return text;
}

static const char *text_in(Machine *machine, Register holder) {
    return text_of(machine, machine->registers[holder]);
}

/* A new text is kept for good, at a step for each byte, so the limit on steps bounds the memory. */
static int64_t keep(Machine *machine, const Buffer *text) {
    Names *texts = machine->bytecode->texts;
    size_t known = texts->texts.count, number = names_add(texts, buffer_text(text));
    machine->work += (int64_t)(number == known ? text->length + BYTES_TO_KEEP_A_TEXT
                                               : 1 + text->length / BYTES_A_STEP);
    return (int64_t)number;
}

bool run_read_text(Machine *machine, const Instruction *in) {
    const char *text = text_in(machine, in->b);
    if (in->op == OP_LETTERS)
        machine->registers[in->a] = (int64_t)unicode_count_letters(text);
    else
        machine->registers[in->a] =
            machine->registers[in->c] != VALUE_NONE && strstr(text, text_in(machine, in->c));
    return true;
}

static void join(Machine *machine, Buffer *out, const List *list, const char *separator) {
    const char *between = "";
    for (uint32_t i = 0; i < list->length && out->length <= MAX_MADE_TEXT; i++) {
        if (list->items[i] == VALUE_NONE)
            continue;
        buffer_add(out, between);
        buffer_add(out, text_of(machine, list->items[i]));
        between = separator;
    }
}

bool run_make_text(Machine *machine, const Instruction *in) {
    Buffer *out = &machine->runner->scratch->value;
    int64_t operand = machine->registers[in->b];
    buffer_clear(out);
    if (in->op == OP_UPPER)
        unicode_upper(out, text_of(machine, operand));
    else if (in->op == OP_LOWER)
        unicode_lower(out, text_of(machine, operand));
    else if (in->op == OP_REPLACE)
        text_replace(out, text_of(machine, operand), text_in(machine, in->c),
                     text_in(machine, in->d));
    else if (in->op == OP_JOIN)
        join(machine, out, heap_list(machine, operand), text_in(machine, in->c));
    else if (operand != VALUE_NONE)
        buffer_printf(out, "%" PRId64, operand);
    if (out->length > MAX_MADE_TEXT)
        return machine_fail(machine, &code_text_too_long, "work on a shorter text",
                            "this makes a text of more than %d bytes", MAX_MADE_TEXT);
    bool stays_none = in->op == OP_NUMERAL && operand == VALUE_NONE;
    machine->registers[in->a] = stays_none ? VALUE_NONE : keep(machine, out);
    return true;
}

bool run_split(Machine *machine, const Instruction *in) {
    Buffer *part = &machine->runner->scratch->value;
    bool by_words = machine->registers[in->c] == VALUE_NONE;
    TextSplitter parts = {text_in(machine, in->b), by_words ? NULL : text_in(machine, in->c),
                          false};
    size_t count = 0, most = machine->bytecode->list_capacity;
    for (TextSplitter counted = parts; text_next_part(&counted, part);)
        if (++count > most)
            return machine_fail(machine, &code_list_too_long, "split a shorter text",
                                "this gives more than %zu parts", most);
    if (!heap_reserve(machine, LIST_HEADER_WORDS + count))
        return false;
    machine->registers[in->a] = heap_take(machine, count, KIND_TEXT, false);
    for (List *list = heap_list(machine, machine->registers[in->a]); text_next_part(&parts, part);)
        list->items[list->length++] = keep(machine, part);
    return true;
}
