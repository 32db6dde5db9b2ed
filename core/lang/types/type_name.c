#include "core/lang/types/typer.h"

#include <string.h>

const Type *typer_use_zone(Symbols *symbols, Node *node, size_t index) {
    symbols->zones.items[index].used = true;
    return node_means(node, MEANS_ZONE, index,
                      symbols_zone_type(symbols, &symbols->zones.items[index]));
}

size_t typer_assigned_state(const Typer *typer, const Routine *routine, const char *name) {
    size_t index = symbols_find_state(typer->symbols, name, STATE_GAME);
    const Definition *definition = routine->callee.definition;
    return index != NOT_FOUND &&
                   (!definition ||
                    definition->sees & typer->symbols->state.items[index].spec->declared_in)
               ? index
               : NOT_FOUND;
}

Variable *typer_find_variable(const Typer *typer, const char *name) {
    const Scope *scope = typer->scope;
    for (size_t i = scope->inner.count; i-- > 0;)
        if (strcmp(scope->inner.items[i]->name, name) == 0)
            return scope->inner.items[i];
    for (size_t i = scope->routine->variables.count; i-- > 0;)
        if (strcmp(scope->routine->variables.items[i]->name, name) == 0)
            return scope->routine->variables.items[i];
    return NULL;
}

static void report_unassigned(Typer *typer, const Node *node) {
    const Symbols *symbols = typer->symbols;
    Diagnostic *fault =
        typer_fail(typer, &code_not_assigned, node->span, "`%s` has no value yet", node->name);
    if (names_find(&symbols->option_names, node->name) != NOT_FOUND ||
        symbols_find_zone(symbols, node->name, false) != NOT_FOUND)
        diag_help(fault, "assigning to it in this rule makes a variable that hides the option or "
                         "zone: use another name, or `state`");
    else if (symbols_find_state(symbols, node->name, STATE_PLAYER) != NOT_FOUND)
        diag_fix(diag_help(fault, "each player has their own: write `me.%s`", node->name),
                 node->span, arena_printf(typer->arena, "me.%s", node->name));
    else {
        Suggestion nearest = {.typed = node->name};
        typer_offer_names(&nearest, &symbols->state_names);
        diag_help(fault, "assign it earlier in this rule or, to keep it between rules, declare it "
                         "under `state`");
        if (nearest.distance)
            diag_suggest(fault, node->span, &nearest);
    }
}

static const Type *use_variable(Typer *typer, Node *node, Variable *variable) {
    const Scope *scope = typer->scope;
    size_t index = variable->index;
    node->variable = variable;
    node->maybe_unassigned = index != NOT_FOUND && !scope->flow.unreachable &&
                             !(scope->flow.assigned[index / 64] >> index % 64 & 1);
    variable->read = true;
    variable->read_early |= node->maybe_unassigned;
    if (node->maybe_unassigned && variable->seen_in != typer->pass && !scope->after_loop)
        report_unassigned(typer, node);
    return node_means(node, MEANS_VARIABLE, 0, variable->type);
}

static const Type *use_input(Typer *typer, Node *node, size_t field) {
    Routine *routine = typer->scope->routine;
    VECTOR_EACH (input, routine->inputs)
        if (input->field == field)
            return use_variable(typer, node, input->variable);
    Variable *variable = typer_new_variable(typer, node);
    variable->type = typer->symbols->fields[field].type;
    VECTOR_PUSH(typer->arena, routine->inputs, (Input){field, variable});
    return use_variable(typer, node, variable);
}

/* A name that exists, but not bare. */
typedef struct Misnomer {
    const char *what;   /* NULL if there is no such name at all */
    const char *proper; /* what to write instead */
} Misnomer;

/* In a loop over the players, `me` is seldom the one that is meant. */
static const char *likeliest_player(const Typer *typer) {
    const char *name = "me";
    VECTOR_EACH (variable, typer->scope->inner)
        if ((*variable)->type && (*variable)->type->kind == TYPE_PLAYER)
            name = (*variable)->name;
    return name;
}

static Misnomer misnomer(Typer *typer, const char *name) {
    const Symbols *symbols = typer->symbols;
    Arena *arena = typer->arena;
    if (strcmp(name, "True") == 0 || strcmp(name, "False") == 0 || strcmp(name, "None") == 0)
        return (Misnomer){"is written in small letters here",
                          arena_printf(arena, "%c%s", name[0] | 0x20, name + 1)};
    if (symbols_find_zone(symbols, name, true) != NOT_FOUND ||
        symbols_find_state(symbols, name, STATE_PLAYER) != NOT_FOUND)
        return (Misnomer){"belongs to a player, so say whose",
                          arena_printf(arena, "%s.%s", likeliest_player(typer), name)};
    if (names_find(&symbols->field_names, name) != NOT_FOUND ||
        symbols_find_state(symbols, name, STATE_CARD) != NOT_FOUND)
        return (Misnomer){"belongs to a card, so say which", arena_printf(arena, "card.%s", name)};
    if (names_find(&typer->rule_names, name) != NOT_FOUND)
        return (Misnomer){"is a rule, and needs brackets", arena_printf(arena, "%s()", name)};
    if (names_find(&typer->choice_names, name) != NOT_FOUND)
        return (Misnomer){"is a choice, and must be asked", arena_printf(arena, "ask(%s)", name)};
    if (names_find(&symbols->lookup_names, name) != NOT_FOUND)
        return (Misnomer){"is a table, and needs a key", arena_printf(arena, "%s[…]", name)};
    for (size_t i = 0; i < symbols->id_field; i++) {
        typer->work += symbols->fields[i].domain.values.count / 16;
        if (data_find(&symbols->fields[i].domain.values, datum_text(name)) != NOT_FOUND)
            return (Misnomer){"is a field's value, and needs quotes",
                              arena_printf(arena, "\"%s\"", name)};
    }
    if (symbols->variant && (strcmp(name, "all") == 0 || strcmp(name, "everyone") == 0))
        return (Misnomer){"does not stand for the players", "players"};
    return (Misnomer){0};
}

static void report_unknown(Typer *typer, const Node *node) {
    const Symbols *symbols = typer->symbols;
    if (!typer->diagnostics)
        return;
    Misnomer known = misnomer(typer, node->name);
    Diagnostic *fault = typer_fail(typer, &code_unknown_name, node->span, "`%s` %s", node->name,
                                   known.what ? known.what : "is not defined");
    if (!fault)
        return;
    if (known.what) {
        diag_fix(diag_help(fault, "write `%s`", known.proper), node->span, known.proper);
        return;
    }
    Suggestion nearest = {.typed = node->name};
    VECTOR_EACH (variable, typer->scope->inner)
        suggestion_offer(&nearest, (*variable)->name);
    VECTOR_EACH (variable, typer->scope->routine->variables)
        suggestion_offer(&nearest, (*variable)->name);
    typer_offer_names(&nearest, &symbols->state_names);
    typer_offer_names(&nearest, &symbols->option_names);
    typer_offer_names(&nearest, &symbols->zone_names);
    typer_offer_names(&nearest, &symbols->lookup_names);
    if (symbols->variant)
        suggestion_offer(&nearest, "players");
    else
        typer_offer_names(&nearest, &symbols->field_names);
    diag_help(fault,
              symbols->variant
                  ? "assign it first, or declare it under `options`, `state` or `zones`; text "
                    "needs quotes"
                  : "use one of the cards' fields; text needs quotes, as in `id == \"big-joe\"`, "
                    "and a brace is written `{{`");
    diag_suggest(fault, node->span, &nearest);
    if (!symbols->variant &&
        (strcmp(node->name, "number") == 0 || strcmp(node->name, "total") == 0))
        diag_help(fault, "cards are numbered only in a layout: write `{%s}` under `front`",
                  node->name);
}

const Type *typer_name(Typer *typer, Node *node) {
    Symbols *symbols = typer->symbols;
    Variable *variable = typer_find_variable(typer, node->name);
    size_t index;
    if (variable)
        return use_variable(typer, node, variable);
    if (!symbols->variant && (index = names_find(&symbols->field_names, node->name)) != NOT_FOUND)
        return use_input(typer, node, index);
    if (symbols->variant && strcmp(node->name, "me") == 0)
        return node_means(node, MEANS_ME, 0, type_plain(TYPE_PLAYER));
    if (symbols->variant && strcmp(node->name, "players") == 0)
        return node_means(node, MEANS_PLAYERS, 0, type_list(typer->arena, type_plain(TYPE_PLAYER)));
    if ((index = symbols_find_state(symbols, node->name, STATE_GAME)) != NOT_FOUND)
        return node_means(node, MEANS_STATE, index, symbols->state.items[index].type);
    if ((index = names_find(&symbols->option_names, node->name)) != NOT_FOUND) {
        symbols->options.items[index].used = true;
        return node_means(node, MEANS_OPTION, index, symbols->options.items[index].type);
    }
    if ((index = symbols_find_zone(symbols, node->name, false)) != NOT_FOUND)
        return typer_use_zone(symbols, node, index);
    report_unknown(typer, node);
    return type_plain(TYPE_UNKNOWN);
}

static const Type *type_lookup(Typer *typer, Node *node, size_t index) {
    const Lookup *lookup = &typer->symbols->deck->lookups.items[index];
    const Type *key = typer_value(typer, node->right);
    if (key->kind > TYPE_TEXT)
        typer_mismatch(typer, node->right, "a text or a number");
    if (key->kind == TYPE_TEXT && key->literal && typer->diagnostics) {
        Domain keys = {.name = arena_printf(typer->arena, "a key of `%s`", lookup->name),
                       .checked = true};
        VECTOR_EACH (text, lookup->keys)
            VECTOR_PUSH(typer->arena, keys.values, datum_text(*text));
        typer_check_literal(typer, &(Type){.domain = &keys}, key, node->span);
    }
    return node_means(node, MEANS_LOOKUP, index, typer->symbols->lookup_types[index]);
}

const Type *typer_index(Typer *typer, Node *node) {
    const Symbols *symbols = typer->symbols;
    /* A table is often named after the field that it is keyed by, and only a table is indexed so.
     */
    size_t lookup = node->left->kind == NODE_NAME && !typer_find_variable(typer, node->left->name)
                        ? names_find(&symbols->lookup_names, node->left->name)
                        : NOT_FOUND;
    if (lookup != NOT_FOUND && symbols_find_zone(symbols, node->left->name, false) == NOT_FOUND)
        return type_lookup(typer, node, lookup);
    const Type *list = typer_value(typer, node->left);
    if (list->kind == TYPE_ROW && list->row->keys) {
        const Domain *keys = list->row->keys;
        const Type *key = keys->values.count
                              ? type_of_datum(typer->arena, keys->values.items[0], keys)
                              : type_plain(TYPE_UNKNOWN);
        typer_equatable(typer, key, typer_value(typer, node->right), node->span);
        return node_means(node, MEANS_KEYED_ZONE, 0, type_plain(TYPE_ZONE));
    }
    if (type_is_blank(list)) {
        typer_value(typer, node->right);
        return node_means(node, MEANS_NOTHING, 0, type_plain(TYPE_UNKNOWN));
    }
    typer_expect(typer, node->right, TYPE_NUMBER);
    if (list->kind == TYPE_TUPLE) {
        int64_t at =
            node->right->number + (node->right->number < 0 ? (int64_t)list->member_count : 0);
        if (node->right->kind == NODE_NUMBER && at >= 0 && at < (int64_t)list->member_count)
            return node_means(node, MEANS_ITEM, (size_t)at, list->members[at]);
        diag_help(typer_fail(typer, &code_out_of_range, node->right->span,
                             "a tuple of %zu has no such member", list->member_count),
                  "write its place as a plain number, counting from 0");
    } else if (type_element(list)) {
        return node_means(node, MEANS_ITEM, 0, type_element(list));
    } else {
        typer_mismatch(typer, node->left, "a list");
    }
    return type_plain(TYPE_UNKNOWN);
}

size_t typer_field(Typer *typer, Node *node) {
    bool named = node->kind == NODE_NAME || node->kind == NODE_TEXT;
    size_t index = named ? names_find(&typer->symbols->field_names, node->name) : NOT_FOUND;
    if (index <= typer->symbols->id_field)
        return index;
    Suggestion nearest = {.typed = named ? node->name : ""};
    typer_offer_names(&nearest, &typer->symbols->field_names);
    Diagnostic *fault =
        typer_fail(typer, &code_unknown_name, node->span, "`%s` is not a field of the cards",
                   node_spelling(typer->arena, node, "this"));
    diag_suggest(diag_help(fault, "write the bare name of one of the deck's fields"), node->span,
                 &nearest);
    return NOT_FOUND;
}
