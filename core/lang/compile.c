#include "core/lang/compile.h"
#include "core/lang/compile_formula.h"
#include "core/lang/emit/emitter.h"
#include "core/lang/placement.h"
#include "core/lang/types/infer.h"

static void place_state(Emitter *emitter) {
    const Program *program = emitter->program;
    VECTOR_EACH (state, emitter->symbols->state) {
        StateScope scope = state->spec->scope;
        size_t count = program_state_rows(program, emitter->out->state.count);
        int64_t start = bytecode_encode(emitter->out, state->spec->start, state->type);
        emitter->span = state->spec->span;
        state->first = emit_permanent(emitter, value_kind(state->type), count, start);
        VECTOR_PUSH(emitter->arena, emitter->out->state, (StateHome){state->first, state->type});
        if (scope == STATE_GAME)
            emitter->registers.items[state->first].shared = true;
        if (scope == STATE_CARD)
            VECTOR_PUSH(emitter->arena, emitter->out->card_states,
                        (CardState){state->first, start, state->spec->resets_on_move,
                                    value_kind(state->type) == KIND_LIST});
        emitter->out->resets_on_move |= state->spec->resets_on_move;
        emitter->out->state_has_lists |= value_kind(state->type) == KIND_LIST;
        emitter->nests_lists |= state->type->depth > 1;
    }
    emitter->program->state_size = emitter->registers.count;
    VECTOR_EACH (state, emitter->symbols->state)
        state->shadow = emitter->audit ? emit_permanent(emitter, KIND_PLAIN, 1, 0) : 0;
}

/* The host starts these while the game is stopped, so they share no register with its code. */
static Target emit_entry(Emitter *emitter, Node *call, bool may_be_none) {
    Subroutine entry = {.entry = emit_target(emitter)};
    emitter->targets.items[entry.entry].entry = true;
    emit_begin_subroutine(emitter, &entry);
    emitter->span = call->span;
    emit_store(emitter, emitter->out->result,
               may_be_none ? emit_value(emitter, call) : emit_present(emitter, call), 0);
    EMIT(emitter, HALT, .a = 0);
    return entry.entry;
}

static void emit_scoring(Emitter *emitter, const Roots *roots) {
    Bytecode *out = emitter->out;
    out->wins_at = roots->wins ? emit_entry(emitter, roots->wins, false) : NO_ENTRY;
    VECTOR_EACH (call, roots->tiebreaks)
        VECTOR_PUSH(emitter->arena, out->tiebreaks_at, emit_entry(emitter, *call, false));
    VECTOR_EACH (call, roots->measures)
        VECTOR_PUSH(emitter->arena, out->measures_at, emit_entry(emitter, *call, true));
    for (size_t i = 0; i < roots->measures.count; i++)
        emitter->program->yes_or_no_measures |=
            (uint64_t)(roots->measures.items[i]->type->kind == TYPE_BOOL) << i;
    const Subroutine *parts = &emitter->score_parts;
    out->parts_at = emit_landing(emitter, true);
    EMIT(emitter, CALL, .a = parts->back, .to = parts->entry);
    EMIT(emitter, HALT, .a = 0);
    emit_begin_subroutine(emitter, parts);
    for (size_t i = 0; i < roots->score.count; i++)
        emit_store(emitter, (Register)(out->parts + i),
                   emit_present(emitter, roots->score.items[i]), 0);
    EMIT(emitter, RETURN, .a = parts->back);
}

static void emit_faction_rules(Emitter *emitter, const Roots *roots) {
    if (roots->listed)
        emitter->out->listed = roots->listed->home =
            emit_permanent(emitter, KIND_LIST, 1, EMPTY_LIST);
    VECTOR_EACH (call, roots->faction_rules)
        VECTOR_PUSH(emitter->arena, emitter->out->faction_rules_at,
                    emit_entry(emitter, *call, false));
}

static bool emit_game(Emitter *emitter, const Roots *roots, const Setup *setup) {
    Bytecode *out = emitter->out;
    place_state(emitter);
    out->result = emit_permanent(emitter, KIND_PLAIN, 1, 0);
    out->parts = emit_permanent(emitter, KIND_PLAIN, roots->score.count, 0);
    out->banked =
        emit_permanent(emitter, KIND_PLAIN, roots->score.count * (size_t)setup->players, 0);
    emitter->score_parts = emit_new_subroutine(emitter, KIND_PLAIN);
    emit_deferring_begin(emitter, roots->deferring);
    emitter->span = roots->main->span;
    emit_landing(emitter, true);
    if (setup->test) {
        emitter->nests_lists = true;
        out->last_line = emit_permanent(emitter, KIND_PLAIN, 1, 0);
        out->answers = emit_permanent(emitter, KIND_LIST, 1, 0);
        EMIT(emitter, NEW_LIST, .a = out->answers, .k = KIND_LIST);
    }
    emit_statement(emitter, roots->main);
    if (setup->test)
        emit_copy(emitter, out->last_line, emit_constant(emitter, 1));
    emit_calls_due(emitter);
    EMIT(emitter, END, .a = 0);
    emit_scoring(emitter, roots);
    if (setup->faction_rules)
        emit_faction_rules(emitter, roots);
    emit_pending_routines(emitter);
    emit_deferring_end(emitter);
    return emitter_finish(emitter);
}

/* A deck's warnings are told where it is loaded, and not for every way of setting the game up. */
static const Variant *variant_for_setup(Arena *arena, const Variant *variant, const Setup *setup,
                                        Diagnostics *diagnostics) {
    Diagnostics found = {.arena = diagnostics->arena};
    const Variant *set_up = variant_for(arena, variant, setup->players, &setup->settings, &found);
    VECTOR_EACH (diagnostic, found.list)
        if ((*diagnostic)->severity == SEVERITY_ERROR)
            diag_forward(diagnostics, *diagnostic);
    return set_up;
}

const Program *program_compile(Arena *arena, const Variant *variant, const Setup *setup,
                               Diagnostics *diagnostics) {
    Diagnostics unread = {.arena = arena};
    diagnostics = diagnostics ? diagnostics : &unread;
    Program *program = ARENA_NEW(arena, Program);
    *program = (Program){.variant = variant_for_setup(arena, variant, setup, diagnostics),
                         .players = setup->players,
                         .native = ARENA_NEW(arena, NativeCode)};
    if (!program->variant)
        return NULL;
    program->deck_work = program->variant == variant ? 0 : variant->deck_source->work;
    Symbols *symbols = symbols_of_game(arena, program, &setup->settings, diagnostics);
    Roots roots = {0};
    if (!symbols)
        return NULL;
    bool typed = infer_game(symbols, setup->test, setup->lint, &roots);
    if (!program_place_cards(program, symbols) || !typed)
        return NULL;
    Emitter emitter = emitter_start(symbols, program);
    emitter.optimise = !setup->plain;
    emitter.audit = setup->audit;
    return emit_game(&emitter, &roots, setup) ? program : NULL;
}

const Program *formula_compile(Symbols *symbols, const Routine *routine, bool plain,
                               Bytecode **bytecode) {
    Program *program = ARENA_NEW(symbols->arena, Program);
    program->nowhere = NOT_FOUND;
    Emitter emitter = emitter_start(symbols, program);
    emitter.hides_labels = plain;
    *bytecode = emitter.out;
    Node *value = routine->body->left;
    VECTOR_EACH (parameter, routine->variables)
        (*parameter)->home = emit_permanent(&emitter, value_kind((*parameter)->type), 1, 0);
    VECTOR_EACH (input, routine->inputs)
        input->variable->home = emit_permanent(&emitter, value_kind(input->variable->type), 1, 0);
    emitter.out->result = emit_permanent(&emitter, value_kind(routine->result), 1, 0);
    emitter.span = value->span;
    emit_landing(&emitter, true);
    if (value->kind == NODE_TEMPLATE)
        VECTOR_PUSH(symbols->arena, emitter.out->templates, emit_template(&emitter, value));
    else if (routine->callee.kind == ROUTINE_WHEN)
        emit_copy(&emitter, emitter.out->result, emit_truth(&emitter, value));
    else
        emit_copy(&emitter, emitter.out->result, emit_value(&emitter, value));
    EMIT(&emitter, HALT, .a = 0);
    return emitter_finish(&emitter) ? program : NULL;
}
