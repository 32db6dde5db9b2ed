#include "core/engine/formula.h"

#include "core/engine/game.h"
#include "core/engine/vm/machine.h"
#include "core/lang/compile_formula.h"
#include "core/lang/syntax/parse.h"
#include "core/lang/types/infer.h"

#include <string.h>

/* Far fewer than a game may take, as a formula runs once for every card; and for all of them. */
enum { MAX_FORMULA_STEPS = 100000, MAX_STEPS_IN_ALL = 100000000 };

struct Formulas {
    Arena *arena;
    Symbols *symbols;
    uint64_t steps;
};

/* The formula compiled for bindings of certain names and types. */
typedef struct Specialisation {
    Nodes names;
    const Type **types;
    const Routine *routine; /* NULL after an error */
    Bytecode *bytecode; /* its own: each run adds its lists to the constants, and takes them off */
    Machine machine;
} Specialisation;

struct Formula {
    Formulas *formulas;
    Snippet snippet;
    FormulaKind kind;
    const Node *tree; /* untyped: says which names are read */
    VECTOR(Specialisation) specialisations;
    VECTOR(FieldUse) fields;
    const Field *result_field;
    const Bytecode *last_run;
    bool failed; /* at run time, which is reported for one card only */
};

Formulas *formulas_new(Arena *arena, const Deck *deck, const Settings *options,
                       Diagnostics *diagnostics) {
    Formulas *formulas = ARENA_NEW(arena, Formulas);
    if (!diagnostics)
        diagnostics = arena_copy(arena, &(Diagnostics){.arena = arena}, sizeof(Diagnostics));
    *formulas = (Formulas){arena, symbols_of_deck(arena, deck, options, diagnostics), 0};
    return formulas;
}

void formulas_number_cards(Formulas *formulas, const uint32_t *numbers, uint32_t total) {
    symbols_number_cards(formulas->symbols, numbers, total);
}

bool formulas_read_option(const Formulas *formulas, size_t option) {
    return formulas->symbols->options.items[option].used;
}

uint64_t formulas_steps(const Formulas *formulas) {
    return formulas->steps;
}

static bool is_template(const Formula *formula) {
    return formula->kind != FORMULA_VALUE && formula->kind != FORMULA_CONDITION;
}

static Node *parse(const Formula *formula) {
    const Symbols *symbols = formula->formulas->symbols;
    SnippetSlice all = slice_whole(&formula->snippet);
    return is_template(formula) ? parse_template(symbols->arena, all, false, symbols->diagnostics)
                                : parse_formula(symbols->arena, all, symbols->diagnostics);
}

Formula *formula_parse(Formulas *formulas, const Snippet *snippet, FormulaKind kind) {
    Formula *formula = ARENA_NEW(formulas->arena, Formula);
    *formula = (Formula){.formulas = formulas, .snippet = *snippet, .kind = kind};
    formula->tree = parse(formula);
    return formula->tree ? formula : NULL;
}

/* NULL for a list of mixed things. */
static const Type *binding_type(const Symbols *symbols, Arena *arena, const Binding *binding) {
    size_t index =
        binding->field ? names_find(&symbols->field_names, binding->field->name) : NOT_FOUND;
    if (index == NOT_FOUND)
        return type_of_datum(arena, binding->value, NULL);
    const FieldInfo *field = &symbols->fields[index];
    if (binding->value.kind == DATUM_SET && field->type->kind == TYPE_SET)
        return field->type;
    return type_of_datum(arena, binding->value, &field->domain);
}

static bool names_it(const Node *node, void *name) {
    return node->kind == NODE_NAME && strcmp(node->name, name) == 0;
}

/* A list that has no items fits any list, and none fits only where it was met before. */
static bool datum_fits(Datum datum, const Type *type) {
    static const TypeKind KINDS[] = {TYPE_NONE, TYPE_BOOL, TYPE_NUMBER,
                                     TYPE_TEXT, TYPE_SET,  TYPE_LIST};
    if (!type)
        return false;
    if (datum.kind == DATUM_NONE)
        return type->maybe_none;
    if (type->kind != KINDS[datum.kind] && !(datum.kind == DATUM_SET && type->kind == TYPE_LIST))
        return false;
    for (uint32_t i = 0; datum_has_items(datum) && i < datum.count; i++)
        if (!datum_fits(datum.items[i], type->element))
            return false;
    return true;
}

static bool serves(const Specialisation *specialisation, const Binding *bindings, size_t count) {
    for (size_t i = 0; i < count && i < specialisation->names.count; i++) {
        const Type *type = specialisation->types[i];
        const Domain *domain = type->domain    ? type->domain
                               : type->element ? type->element->domain
                                               : NULL;
        bool same_field =
            !domain || domain->field == bindings[i].field ||
            (bindings[i].field && strcmp(domain->field->name, bindings[i].field->name) == 0);
        if (strcmp(specialisation->names.items[i]->name, bindings[i].name) != 0)
            return false;
        if (type->kind != TYPE_VOID && !(same_field && datum_fits(bindings[i].value, type)))
            return false;
    }
    return count == specialisation->names.count;
}

static void note_fields(Formula *formula, const Routine *routine) {
    VECTOR_EACH (input, routine->inputs) {
        bool noted = false;
        VECTOR_EACH (use, formula->fields)
            noted |= strcmp(use->name, input->variable->name) == 0;
        if (!noted)
            VECTOR_PUSH(formula->formulas->arena, formula->fields,
                        (FieldUse){input->variable->name, input->variable->span});
    }
}

static Specialisation make_specialisation(Formula *formula, const Binding *bindings, size_t count) {
    Symbols *symbols = formula->formulas->symbols;
    Arena *arena = symbols->arena;
    Specialisation specialisation = {.types = ARENA_ARRAY(arena, const Type *, count)};
    bool typed = true;
    for (size_t i = 0; i < count; i++) {
        char *name = arena_strdup(arena, bindings[i].name);
        VECTOR_PUSH(arena, specialisation.names,
                    node_named(arena, NODE_NAME, formula->snippet.span, name));
        /* A binding that the formula never names may be anything, and is not passed in. */
        const Type *type = node_any(formula->tree, names_it, name)
                               ? binding_type(symbols, arena, &bindings[i])
                               : type_plain(TYPE_VOID);
        if (!type)
            diag_help(diag_report(symbols->diagnostics, &code_type_mismatch, formula->snippet.span,
                                  "the items of `%s` are not all of one type", name),
                      "make them all numbers or all text");
        typed &= type != NULL;
        specialisation.types[i] = type ? type : type_plain(TYPE_VOID);
    }
    const Routine *routine =
        typed ? infer_formula(symbols, parse(formula), formula->kind == FORMULA_CONDITION,
                              specialisation.names, specialisation.types)
              : NULL;
    const Program *program =
        routine ? formula_compile(symbols, routine, formula->kind == FORMULA_PLAIN_TEXT,
                                  &specialisation.bytecode)
                : NULL;
    if (program) {
        note_fields(formula, routine);
        specialisation.routine = routine;
        specialisation.machine =
            machine_for(runner_new(arena, program), game_new(arena, program, false));
        specialisation.machine.runner->limits.max_steps = MAX_FORMULA_STEPS;
    }
    return specialisation;
}

static Specialisation *specialisation_for(Formula *formula, const Binding *bindings, size_t count) {
    VECTOR_EACH (specialisation, formula->specialisations)
        if (serves(specialisation, bindings, count))
            return specialisation;
    VECTOR_PUSH(formula->formulas->arena, formula->specialisations,
                make_specialisation(formula, bindings, count));
    return &formula->specialisations.items[formula->specialisations.count - 1];
}

/* Text without holes needs no machine, and most of a layout is that. */
static bool is_plain_text(const Formula *formula) {
    return formula->tree->kind == NODE_TEMPLATE && formula->tree->items.count == 1;
}

bool formula_check(Formula *formula, const Binding *bindings, size_t binding_count) {
    return is_plain_text(formula) ||
           specialisation_for(formula, bindings, binding_count)->routine != NULL;
}

static Datum decode(const Machine *machine, Arena *arena, int64_t value, const Type *type) {
    if (value == VALUE_NONE || type->kind <= TYPE_VOID)
        return (Datum){.kind = DATUM_NONE};
    if (type->kind == TYPE_TEXT)
        return datum_text(machine->bytecode->texts->texts.items[value]);
    if (type->kind < TYPE_TEXT)
        return type->kind == TYPE_BOOL ? datum_bool(value) : datum_number(value);
    const List *list = type->kind == TYPE_SET ? NULL : heap_list(machine, value);
    uint32_t count = list ? list->length : (uint32_t)__builtin_popcountll((uint64_t)value);
    Datum *items = ARENA_ARRAY(arena, Datum, count);
    for (uint32_t i = 0; i < count; i++) {
        if (list) {
            items[i] = decode(machine, arena, list->items[i],
                              list->tuple ? type->members[i] : type->element);
        } else {
            items[i] = type->domain->values.items[__builtin_ctzll((uint64_t)value)];
            value &= value - 1;
        }
    }
    return (Datum){.kind = list ? DATUM_LIST : DATUM_SET, .count = count, .items = items};
}

static const Field *field_of(const Type *type) {
    const Domain *domain = type->element ? type->element->domain : type->domain;
    return domain ? domain->field : NULL;
}

static Datum fill_template(const Formula *formula, const Machine *machine, const Card *card,
                           Arena *arena) {
    Data pieces = {0};
    Buffer text = {.arena = arena};
    VECTOR_EACH (piece, machine->bytecode->templates.items[0]) {
        if (formula->kind == FORMULA_PIECES)
            VECTOR_PUSH(arena, pieces, datum_text(piece->text));
        else
            buffer_add(&text, piece->text);
        if (!piece->type)
            break;
        const Field *labelled = formula->kind == FORMULA_PLAIN_TEXT ? NULL : field_of(piece->type);
        card_write_value(&text, formula->formulas->symbols->deck,
                         formula->kind == FORMULA_PIECES ? card : NULL, labelled,
                         decode(machine, arena, machine->registers[piece->value], piece->type),
                         piece->text, piece[1].text);
        if (formula->kind == FORMULA_PIECES) {
            VECTOR_PUSH(arena, pieces, datum_text(buffer_text(&text)));
            text = (Buffer){.arena = arena};
        }
    }
    if (formula->kind != FORMULA_PIECES)
        return datum_text(buffer_text(&text));
    return (Datum){.kind = DATUM_LIST, .count = (uint32_t)pieces.count, .items = pieces.items};
}

static void report_fault(Formula *formula, const Fault *fault, const Card *card) {
    const Symbols *symbols = formula->formulas->symbols;
    if (formula->failed) {
        symbols->diagnostics->error_reports++;
        return;
    }
    formula->failed = true;
    fault_report(fault, symbols->diagnostics,
                 card && card->id ? arena_printf(symbols->arena, "on the card `%s`", card->id)
                                  : "");
}

static bool load_inputs(const Symbols *symbols, Specialisation *specialisation, const Card *card,
                        const Binding *bindings) {
    const Routine *routine = specialisation->routine;
    Machine *machine = &specialisation->machine;
    Bytecode *bytecode = specialisation->bytecode;
    for (size_t i = 0; i < routine->variables.count; i++) {
        const Variable *parameter = routine->variables.items[i];
        if (parameter->type->kind != TYPE_VOID)
            machine->registers[parameter->home] =
                bytecode_encode(bytecode, bindings[i].value, parameter->type);
    }
    VECTOR_EACH (input, routine->inputs) {
        const Variable *variable = input->variable;
        Datum value =
            card ? symbols_card_value(symbols, card, input->field) : (Datum){.kind = DATUM_NONE};
        if (!datum_fits(value, variable->type)) {
            machine_fail(machine, &code_none_used, "use only fields that have a value here",
                         "`%s` has no value", variable->name);
            machine->runner->fault.span = variable->span;
            return false;
        }
        machine->registers[variable->home] = bytecode_encode(bytecode, value, variable->type);
    }
    return true;
}

static bool run_within_budget(const Formula *formula, Machine *machine) {
    Runner *runner = machine->runner;
    runner->steps_spent = 0;
    bool ran = formula->formulas->steps <= MAX_STEPS_IN_ALL && machine_run(machine, 0);
    formula->formulas->steps += runner->steps_spent;
    if (ran || machine->game->status == GAME_FAILED)
        return ran;
    machine_fail(machine, &code_too_many_steps,
                 "work the value out beforehand, and keep it in a field",
                 "formulas may take %d steps for one card and %d for all", MAX_FORMULA_STEPS,
                 MAX_STEPS_IN_ALL);
    runner->fault.span = formula->snippet.span;
    return false;
}

bool formula_run(Formula *formula, const Card *card, const Binding *bindings, size_t binding_count,
                 Arena *arena, Datum *result) {
    if (is_plain_text(formula)) {
        Datum text = datum_text(formula->tree->items.items[0]->name);
        *result = formula->kind == FORMULA_PIECES
                      ? (Datum){.kind = DATUM_LIST,
                                .count = 1,
                                .items = arena_copy(arena, &text, sizeof text)}
                      : text;
        return true;
    }
    Specialisation *specialisation = specialisation_for(formula, bindings, binding_count);
    const Routine *routine = specialisation->routine;
    if (!routine)
        return false;
    Machine *machine = &specialisation->machine;
    size_t constants = machine->bytecode->constants.count;
    game_start(machine->game, 0, 0);
    machine->work = 0;
    bool ran = load_inputs(formula->formulas->symbols, specialisation, card, bindings) &&
               run_within_budget(formula, machine);
    if (!ran)
        report_fault(formula, &machine->runner->fault, card);
    else if (is_template(formula))
        *result = fill_template(formula, machine, card, arena);
    else
        *result =
            decode(machine, arena, machine->registers[machine->bytecode->result], routine->result);
    formula->last_run = specialisation->bytecode;
    formula->result_field = field_of(routine->result);
    specialisation->bytecode->constants.count = constants;
    return ran;
}

const Field *formula_result_field(const Formula *formula) {
    return formula->result_field;
}

const Field *formula_hole_field(const Formula *formula, size_t hole) {
    return field_of(formula->last_run->templates.items[0].items[hole].type);
}

const FieldUse *formula_fields(const Formula *formula, size_t *count) {
    *count = formula->fields.count;
    return formula->fields.items;
}
