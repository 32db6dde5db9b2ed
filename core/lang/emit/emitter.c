#include "core/lang/emit/emitter.h"

#include "core/bytecode/limits.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Emitter emitter_start(Symbols *symbols, Program *program) {
    Arena *arena = symbols->arena;
    Names none = {.arena = arena};
    Emitter emitter = {.arena = arena,
                       .symbols = symbols,
                       .program = program,
                       .out = bytecode_new(arena, &symbols->texts),
                       .optimise = true,
                       .constant_names = none,
                       .action_names = none,
                       .table_names = none};
    program->bytecode = emitter.out;
    emit_permanent(&emitter, KIND_PLAIN, 1, 0);
    emitter.registers.items[REGISTER_ME].shared = true;
    return emitter;
}

void emit_give_up(Emitter *emitter, const char *what, int limit) {
    if (!emitter->too_large)
        diag_help(diag_report(emitter->symbols->diagnostics, &code_rules_too_large, emitter->span,
                              "the compiled rules pass the limit of %d %s", limit, what),
                  "make the rules shorter, or use less `per: card` state");
    emitter->too_large = emitter->dead = true;
}

void emit(Emitter *emitter, Instruction instruction) {
    if (emitter->out->code.count >= MAX_INSTRUCTIONS)
        emit_give_up(emitter, "instructions", MAX_INSTRUCTIONS);
    if (emitter->dead || emitter->too_large)
        return;
    VECTOR_PUSH(emitter->arena, emitter->out->code, instruction);
    VECTOR_PUSH(emitter->arena, emitter->out->spans, emitter->span);
    Opcode op = instruction.op;
    if (opcode_has_target(op))
        emitter->targets.items[instruction.to].used = true;
    emitter->dead = !opcode_runs_on(op);
}

Register emit_result(Emitter *emitter, ValueKind kind, Instruction instruction) {
    instruction.a = emit_temporary(emitter, kind);
    emit(emitter, instruction);
    return instruction.a;
}

Register emit_permanent(Emitter *emitter, ValueKind kind, size_t count, int64_t start) {
    Bytecode *out = emitter->out;
    if (emitter->registers.count + count > MAX_REGISTERS) {
        emit_give_up(emitter, "variables", MAX_REGISTERS);
        return REGISTER_ME;
    }
    Register first = (Register)emitter->registers.count;
    for (size_t i = first; i < first + count; i++) {
        VECTOR_PUSH(emitter->arena, emitter->registers, (RegisterInfo){.kind = kind});
        VECTOR_PUSH(emitter->arena, out->registers, start);
        if (kind == KIND_LIST)
            VECTOR_PUSH(emitter->arena, out->list_registers, (Register)i);
        if (kind == KIND_CARD)
            VECTOR_PUSH(emitter->arena, out->card_registers, (Register)i);
    }
    return first;
}

Register emit_private(Emitter *emitter, ValueKind kind, size_t count) {
    kind = kind == KIND_TEXT ? KIND_PLAIN : kind;
    Register first = emit_permanent(emitter, kind, count, 0);
    for (size_t i = 0; emitter->reentrant && i < count; i++)
        VECTOR_PUSH(emitter->arena,
                    emitter->out->reentrants.items[emitter->reentrant - 1].saved[kind],
                    (Register)(first + i));
    return first;
}

Register emit_temporary(Emitter *emitter, ValueKind kind) {
    kind = kind == KIND_TEXT ? KIND_PLAIN : kind;
    Register taken = emitter->spare[kind].count
                         ? emitter->spare[kind].items[--emitter->spare[kind].count]
                         : emit_private(emitter, kind, 1);
    VECTOR_PUSH(emitter->arena, emitter->held, taken);
    return taken;
}

void emit_release(Emitter *emitter, size_t mark) {
    while (emitter->held.count > mark) {
        Register freed = emitter->held.items[--emitter->held.count];
        VECTOR_PUSH(emitter->arena, emitter->spare[emitter->registers.items[freed].kind], freed);
    }
}

Register emit_constant(Emitter *emitter, int64_t value) {
    char name[24];
    snprintf(name, sizeof name, "%" PRIx64, (uint64_t)value);
    size_t index = names_add(&emitter->constant_names, name);
    if (index == emitter->out->constant_registers.count) {
        Register made = emit_permanent(emitter, KIND_PLAIN, 1, value);
        emitter->registers.items[made].constant = true;
        VECTOR_PUSH(emitter->arena, emitter->out->constant_registers, made);
    }
    return emitter->out->constant_registers.items[index];
}

bool emit_known(const Emitter *emitter, Register value, int64_t *known) {
    *known = emitter->out->registers.items[value];
    return emitter->optimise && emitter->registers.items[value].constant;
}

void emit_copy(Emitter *emitter, Register to, Register from) {
    if (to != from)
        EMIT(emitter, COPY, .a = to, .b = from);
}

Register emit_duplicate(Emitter *emitter, ValueKind kind, Register from) {
    return EMIT_RESULT(emitter, kind, COPY, .b = from);
}

Instruction *emit_maker_of(Emitter *emitter, Register value, size_t mark) {
    size_t count = emitter->out->code.count;
    if (!emitter->optimise || emitter->dead || emitter->joined_at == count)
        return NULL;
    Instruction *last = &emitter->out->code.items[count - 1];
    for (size_t i = emitter->held.count;
         last->a == value && *opcode_operands(last->op) == 'A' && i-- > mark;)
        if (emitter->held.items[i] == value)
            return last;
    return NULL;
}

void emit_retract(Emitter *emitter) {
    emitter->out->code.count--;
    emitter->out->spans.count--;
}

void emit_store(Emitter *emitter, Register to, Register from, size_t mark) {
    Instruction *maker = emit_maker_of(emitter, from, mark);
    if (maker)
        maker->a = to;
    else
        emit_copy(emitter, to, from);
    emit_release(emitter, mark);
}

Register emit_keep(Emitter *emitter, Register value, unsigned effects) {
    RegisterInfo info = emitter->registers.items[value];
    bool exposed =
        info.shared ? effects & EFFECT_CHANGES : !info.constant && effects & EFFECT_ASSIGNS;
    return exposed ? emit_duplicate(emitter, info.kind, value) : value;
}

Target emit_target(Emitter *emitter) {
    VECTOR_PUSH(emitter->arena, emitter->targets, (TargetInfo){0});
    return (Target)emitter->targets.count - 1;
}

void emit_bind(Emitter *emitter, Target target) {
    TargetInfo *info = &emitter->targets.items[target];
    info->at = emitter->out->code.count;
    if (info->used || info->entry) {
        emitter->dead = emitter->too_large;
        emitter->joined_at = info->at;
    }
}

void emit_jump(Emitter *emitter, Target target) {
    EMIT(emitter, JUMP, .to = target);
}

Target emit_landing(Emitter *emitter, bool entry) {
    Target target = emit_target(emitter);
    emitter->targets.items[target].entry = entry;
    emit_bind(emitter, target);
    emitter->joined_at = emitter->out->code.count;
    return target;
}

int32_t emit_failure(Emitter *emitter, const Code *code, Template message, const char *help) {
    VECTOR_PUSH(emitter->arena, emitter->out->failures, (Failure){code, message, help});
    return (int32_t)emitter->out->failures.count - 1;
}

void emit_add_piece(Emitter *emitter, Template *template, const char *text, Register value,
                    const Type *type) {
    VECTOR_PUSH(emitter->arena, *template, (Piece){text, value, type});
}
