#include "core/native/c_source.h"

#include "core/engine/game.h"
#include "core/engine/vm/machine.h"

#include <inttypes.h>

static const char *const BODIES[] = {
#define INSTRUCTION(name, ...) [OP_##name] = #__VA_ARGS__,
#include "core/engine/vm/instructions.def"
};

/* These turn the prelude's declaration of each function into the definition of a pointer. */
static const char IMPORTS[] = ""
#define IMPORT(name) "#define " #name " (*" NATIVE_IMPORT_PREFIX #name ")\n"
#include "core/native/imports.def"
    ;

typedef struct CWriter {
    Buffer out;
    const Bytecode *bytecode;
    bool *is_constant; /* by register */
} CWriter;

static void write_number(Buffer *out, int64_t number) {
    if (number == VALUE_NONE)
        buffer_add(out, "VALUE_NONE");
    else
        buffer_printf(out, "(%" PRId64 "LL)", number);
}

static void begin_macro(Buffer *out, const char *name) {
    buffer_printf(out, "\n#undef %s\n#define %s", name, name);
}

static void define_number(Buffer *out, const char *name, int64_t number) {
    begin_macro(out, name);
    buffer_add(out, " ");
    write_number(out, number);
}

static void define_register(CWriter *writer, const char *name, Register number) {
    if (writer->is_constant[number]) {
        define_number(&writer->out, name, writer->bytecode->registers.items[number]);
        return;
    }
    begin_macro(&writer->out, name);
    buffer_printf(&writer->out, " registers[%d]", number);
}

static void write_case(Buffer *out, size_t place) {
    buffer_printf(out, " case %zu: goto at_%zu;", place, place);
}

/* A subroutine has few callers. A jump of its own to those is predicted better than a shared one.
 */
static void define_resuming(CWriter *writer, const Instruction *in) {
    const Instruction *code = writer->bytecode->code.items;
    begin_macro(&writer->out, "RESUME_AT");
    buffer_add(&writer->out, "(place) switch (at = (uint32_t)(place)) {");
    for (size_t at = 0; in->op == OP_RETURN && at < writer->bytecode->code.count; at++)
        if (code[at].op == OP_CALL && code[at].a == in->a)
            write_case(&writer->out, at + 1);
    buffer_add(&writer->out,
               in->op == OP_RETURN ? " default: __builtin_trap(); }" : " default: goto enter; }");
}

static void write_instruction(CWriter *writer, size_t at) {
    const Instruction *in = &writer->bytecode->code.items[at];
    Buffer *out = &writer->out;
    define_number(out, "HERE", (int64_t)at);
    define_register(writer, "A", in->a);
    define_register(writer, "B", in->b);
    define_register(writer, "C", in->c);
    define_register(writer, "D", in->d);
    define_number(out, "K", in->k);
    define_number(out, "F", in->table);
    if (opcode_has_target(in->op)) {
        define_number(out, "COST", in->cost);
        begin_macro(out, "JUMP");
        buffer_printf(out, "() goto at_%" PRIu32, in->to);
    }
    if (in->op == OP_RETURN || in->op == OP_LISTED)
        define_resuming(writer, in);
    buffer_printf(out, "\nat_%zu: { %s }", at, BODIES[in->op]);
}

/* The compiler of the moment must lay the structures out as the one that built the program did. */
static void write_declarations(CWriter *writer) {
    Buffer *out = &writer->out;
    buffer_add(out, IMPORTS);
    buffer_add(out, native_prelude);
    buffer_printf(out,
                  "_Static_assert(sizeof(Machine) == %zu && sizeof(Runner) == %zu && "
                  "sizeof(Game) == %zu && sizeof(Bytecode) == %zu, \"\");\n",
                  sizeof(Machine), sizeof(Runner), sizeof(Game), sizeof(Bytecode));
    buffer_add(out, "#define STOP_AT(label) do { at = HERE; goto label; } while (0)\n"
                    "static const int64_t constants[] = {");
    VECTOR_EACH (constant, writer->bytecode->constants) {
        write_number(out, *constant);
        buffer_add(out, ",");
    }
    buffer_add(out, "};\n");
}

static void write_opening(CWriter *writer, const Program *program) {
    const Game *layout = game_new(writer->out.arena, program, false);
    Buffer *out = &writer->out;
    buffer_printf(out,
                  "bool " NATIVE_ENTRY "(Machine *machine, uint32_t at) {\n"
                  "EXECUTION_BEGIN;\n"
                  "const Zones zones = {game_part(game, %" PRIu32 "), game_part(game, %" PRIu32
                  "), %zu, game_part(game, %" PRIu32 "), game_part(game, %" PRIu32 ")};\n"
                  "enter: switch (at) {",
                  layout->lengths_at, layout->cards_at, program->slot_count, layout->places_at,
                  layout->identities_at);
    VECTOR_EACH (entry, writer->bytecode->entries)
        write_case(out, *entry);
    buffer_add(out, " default: __builtin_trap(); }");
}

const char *native_c_source(Arena *arena, const Program *program) {
    const Bytecode *bytecode = program->bytecode;
    CWriter writer = {
        {.arena = arena}, bytecode, ARENA_ARRAY(arena, bool, bytecode->registers.count)};
    VECTOR_EACH (constant, bytecode->constant_registers)
        writer.is_constant[*constant] = true;
    write_declarations(&writer);
    write_opening(&writer, program);
    for (size_t at = 0; at < bytecode->code.count; at++)
        write_instruction(&writer, at);
    buffer_printf(&writer.out, "\nat_%zu: __builtin_trap();\nEXECUTION_END(at);\n}\n",
                  bytecode->code.count);
    return buffer_text(&writer.out);
}
