#include "core/lang/types/typer.h"

static void declare_rules(Typer *typer) {
    Diagnostics *diagnostics = typer->symbols->diagnostics;
    VECTOR_EACH (rule, typer->symbols->variant->rules) {
        Declared declared = {
            .callee = {.kind = ROUTINE_RULE, .name = rule->name, .definition = rule->definition},
            .span = rule->span};
        declared.broken = !typer_parameters(typer, &rule->definition->head, diagnostics,
                                            &declared.callee.parameters);
        names_add(&typer->rule_names, rule->name);
        VECTOR_PUSH(typer->arena, typer->rules, declared);
    }
    VECTOR_EACH (choice, typer->symbols->variant->choices) {
        Declared declared = {
            .callee = {.kind = ROUTINE_CHOICE, .name = choice->name, .choice = choice},
            .span = choice->head.span};
        declared.broken =
            !typer_parameters(typer, &choice->head, diagnostics, &declared.callee.parameters);
        declared.actions = (Domain){
            .name = arena_printf(typer->arena, "an action of `%s`", choice->name), .checked = true};
        VECTOR_EACH (action, choice->actions)
            VECTOR_PUSH(typer->arena, declared.actions.values, datum_text(action->name));
        names_add(&typer->choice_names, choice->name);
        VECTOR_PUSH(typer->arena, typer->choices, declared);
    }
}

static Node *add_root(Typer *typer, Nodes *calls, RoutineKind kind, const char *name,
                      const Definition *definition) {
    Node *call =
        typer_call_to(typer, definition->code.span,
                      (Callee){.kind = kind, .name = name, .definition = definition}, (Nodes){0});
    VECTOR_PUSH(typer->arena, *calls, call);
    return call;
}

static Node *add_play(Typer *typer, Nodes *calls) {
    size_t index = names_find(&typer->rule_names, "play");
    Declared *play = index == NOT_FOUND ? NULL : &typer->rules.items[index];
    if (play && !play->callee.parameters.count) {
        play->called = true;
        return add_root(typer, calls, ROUTINE_RULE, "play", play->callee.definition);
    }
    diag_help(
        diag_report(typer->symbols->diagnostics, &code_no_play,
                    play ? play->span : typer->symbols->variant->span,
                    play ? "the rule `play` may not have parameters" : "there is no rule `play`"),
        "under `rules`, write `play:` and how one game goes from start to end");
    return NULL;
}

/* Their one argument is a variable outside every routine. */
static void add_faction_rules(Typer *typer, Nodes *calls) {
    VECTOR_EACH (rule, typer->symbols->variant->faction_rules) {
        Callee callee = {
            .kind = ROUTINE_FACTION_RULE, .name = rule->name, .definition = rule->definition};
        Node *cards = node_named(typer->arena, NODE_NAME, rule->span, "cards");
        VECTOR_PUSH(typer->arena, callee.parameters, cards);
        if (!typer->roots->listed) {
            typer_bind(typer, cards, type_list(typer->arena, type_plain(TYPE_CARD)));
            typer->roots->listed = cards->variable;
        }
        Node *call = typer_call_to(typer, rule->definition->code.span, callee, callee.parameters);
        VECTOR_PUSH(typer->arena, typer->roots->faction_rules, call);
        VECTOR_PUSH(typer->arena, *calls, call);
    }
}

/* Tests come last, so that an `answer` in a rule that the game reaches is found out. */
static Nodes list_roots(Typer *typer, const Scenario *wanted, bool lint) {
    const Variant *variant = typer->symbols->variant;
    Roots *roots = typer->roots;
    Nodes calls = {0};
    roots->main = add_play(typer, &calls);
    VECTOR_EACH (part, variant->score)
        VECTOR_PUSH(typer->arena, roots->score,
                    add_root(typer, &calls, ROUTINE_SCORE, part->name, part->definition));
    VECTOR_EACH (tiebreak, variant->tiebreaks)
        VECTOR_PUSH(typer->arena, roots->tiebreaks,
                    add_root(typer, &calls, ROUTINE_TIEBREAK, "tiebreak", *tiebreak));
    VECTOR_EACH (measure, variant->measures)
        VECTOR_PUSH(typer->arena, roots->measures,
                    add_root(typer, &calls, ROUTINE_MEASURE, measure->name, measure->definition));
    if (variant->wins)
        roots->wins = add_root(typer, &calls, ROUTINE_WINS, "wins", variant->wins);
    add_faction_rules(typer, &calls);
    if (wanted)
        roots->main = add_root(typer, &calls, ROUTINE_TEST, wanted->name, wanted->body);
    VECTOR_EACH (test, variant->tests)
        if (lint && test != wanted)
            VECTOR_PUSH(typer->arena, calls,
                        typer_call_to(typer, test->span,
                                      (Callee){.kind = ROUTINE_TEST,
                                               .name = test->name,
                                               .definition = test->body,
                                               .excused = test->inherited},
                                      (Nodes){0}));
    return calls;
}

/* Types the calls, or else the routine, until a pass widens nothing. */
static void settle(Typer *typer, const Nodes *calls, Routine *routine) {
    Diagnostics *diagnostics = typer->diagnostics;
    do {
        typer->pass++;
        typer->widened = typer->in_test = false;
        VECTOR_EACH (call, *calls) {
            typer->in_test |= (*call)->callee->kind == ROUTINE_TEST;
            typer->diagnostics = (*call)->callee->excused ? NULL : diagnostics;
            typer->scope->routine->calls.count = 0;
            typer_node(typer, *call);
            typer_postponed(typer);
            if (*call == typer->roots->main && (*call)->effects & EFFECT_DEFERS)
                typer_learn(typer, &typer->symbols->defers_outside);
        }
        if (routine)
            typer_routine(typer, routine);
    } while (typer->widened && !typer->too_large);
    typer->diagnostics = diagnostics;
}

/* What nothing calls is still checked, as far as it can be without knowing its arguments. */
static void add_if_uncalled(Typer *typer, const Declared *declared, Nodes *calls) {
    if (declared->called || declared->broken)
        return;
    Nodes unknowns = {0};
    while (unknowns.count < declared->callee.parameters.count)
        VECTOR_PUSH(typer->arena, unknowns, node_new(typer->arena, NODE_NONE, declared->span));
    Callee callee = declared->callee;
    callee.uncalled = true;
    VECTOR_PUSH(typer->arena, *calls, typer_call_to(typer, declared->span, callee, unknowns));
}

static void warn_unused(Typer *typer, const char *what, const char *name, Span span,
                        const char *help) {
    diag_help(diag_report(typer->diagnostics, &code_never_used, span, "the %s `%s` is never used",
                          what, name),
              "%s", help);
}

static void warn_unread(Typer *typer, const Variable *variable) {
    Diagnostic *warning =
        diag_report(typer->diagnostics, &code_never_used, variable->span,
                    "the variable `%s` is given a value that is never read", variable->name);
    if (!warning)
        return;
    const Symbols *symbols = typer->symbols;
    size_t state = names_find(&symbols->state_names, variable->name);
    Suggestion nearest = {.typed = variable->name};
    typer_offer_names(&nearest, &symbols->state_names);
    diag_help(warning, "take it out or, to keep it between rules, declare it under `state`");
    if (state != NOT_FOUND && symbols->state.items[state].spec->scope != STATE_GAME)
        diag_help(warning, "say whose it is, as in `%s.%s`",
                  symbols->state.items[state].spec->scope == STATE_CARD ? "card" : "me",
                  variable->name);
    else if (names_find(&symbols->option_names, variable->name) != NOT_FOUND)
        diag_help(warning, "an option never changes during a game: use `state` for what does");
    else if (nearest.distance)
        diag_suggest(warning, variable->span, &nearest);
}

static void warn_of_the_unused(Typer *typer) {
    const char *drop = "use it, or take it out; a house rule drops it with `remove`";
    VECTOR_EACH (routine, typer->routines)
        VECTOR_EACH (variable, (*routine)->variables)
            if ((*routine)->pass == typer->pass && !(*variable)->read && !(*variable)->bound &&
                *(*variable)->name != '_')
                warn_unread(typer, *variable);
    VECTOR_EACH (rule, typer->rules)
        if (!rule->called)
            warn_unused(typer, "rule", rule->callee.name, rule->span, drop);
    VECTOR_EACH (choice, typer->choices)
        if (!choice->called)
            warn_unused(typer, "choice", choice->callee.name, choice->span, drop);
    VECTOR_EACH (option, typer->symbols->options)
        if (!option->used && !settings_find(&typer->symbols->variant->deck_options, option->name))
            warn_unused(typer, "option", option->name, option->span, drop);
    /* The first zone is where the cards start, which is use enough. */
    VECTOR_EACH (zone, typer->symbols->zones)
        if (!zone->used && zone != typer->symbols->zones.items)
            warn_unused(typer, "zone", zone->spec->name, zone->spec->span, drop);
}

static Typer typer_start(Symbols *symbols, Scope *outside) {
    outside->routine = ARENA_NEW(symbols->arena, Routine);
    outside->routine->callee = (Callee){.kind = ROUTINE_FORMULA, .name = ""};
    return (Typer){.arena = symbols->arena,
                   .symbols = symbols,
                   .scope = outside,
                   .chooses = {.arena = symbols->arena},
                   .rule_names = {.arena = symbols->arena},
                   .choice_names = {.arena = symbols->arena}};
}

bool infer_game(Symbols *symbols, const Scenario *test, bool lint, Roots *roots) {
    size_t errors = symbols->earlier_errors;
    Scope outside = {0};
    Typer typer = typer_start(symbols, &outside);
    typer.roots = roots;
    declare_rules(&typer);
    typer_check_strategies(&typer);
    Nodes calls = list_roots(&typer, test, lint);
    settle(&typer, &calls, NULL);
    if (lint) {
        VECTOR_EACH (rule, typer.rules)
            add_if_uncalled(&typer, rule, &calls);
        VECTOR_EACH (choice, typer.choices)
            add_if_uncalled(&typer, choice, &calls);
        settle(&typer, &calls, NULL);
    }
    typer.diagnostics = symbols->diagnostics;
    settle(&typer, &calls, NULL);
    if (!typer.too_large) {
        typer_find_recursion(&typer);
        typer_check_endless(&typer);
    }
    /* After an error, a `choose` may not have been reached. */
    if (symbols->diagnostics->error_reports == errors)
        typer_check_prompts(&typer);
    if (symbols->diagnostics->error_reports > errors)
        return false;
    if (lint)
        warn_of_the_unused(&typer);
    return true;
}

Routine *infer_formula(Symbols *symbols, Node *value, bool condition, Nodes parameters,
                       const Type **types) {
    size_t errors = symbols->diagnostics->error_reports;
    Scope outside = {0};
    Typer typer = typer_start(symbols, &outside);
    Node *give = node_new(symbols->arena, NODE_RETURN, value->span);
    give->left = value;
    Callee callee = {.kind = condition ? ROUTINE_WHEN : ROUTINE_FORMULA,
                     .name = "formula",
                     .parameters = parameters};
    Routine *routine = typer_new_routine(&typer, &callee, types, give);
    typer.diagnostics = symbols->diagnostics;
    settle(&typer, &(Nodes){0}, routine);
    return symbols->diagnostics->error_reports > errors ? NULL : routine;
}
