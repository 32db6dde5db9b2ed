/* What the parts of type inference share. Typing a node again must be harmless, as every pass does
 * so, and a node in error is given TYPE_UNKNOWN, which fits anywhere. */
#ifndef CORE_LANG_TYPES_TYPER_H
#define CORE_LANG_TYPES_TYPER_H

#include "core/bytecode/codes.h"
#include "core/bytecode/limits.h"
#include "core/lang/types/infer.h"

/* What is certain at a point in a routine. */
typedef struct Flow {
    uint64_t assigned[MAX_LOCALS / 64];
    bool unreachable;
} Flow;

/* The routine being typed. */
typedef struct Scope {
    Routine *routine;
    struct Scope *caller;
    size_t call_depth;
    bool lacks_arguments; /* it is reached only from a rule that nothing calls */
    Variables inner;      /* of the generators, lambdas and picks now open */
    Flow flow;
    Flow *after_loop; /* what holds at every `break` so far; NULL outside loops */
    unsigned effects;
    const char *only_looks; /* "`when`", while typing something that may change nothing */
    bool gives_value, gives_nothing;
    Span typed_at; /* of the result */
} Scope;

/* A rule or a choice of the variant. */
typedef struct Declared {
    Callee callee;
    Span span;
    bool called, broken;
    Domain actions;
} Declared;

/* A routine that a circle of calls led to, and that is typed once the present root is done. */
typedef struct Postponed {
    Routine *routine;
    bool lacks_arguments;
} Postponed;

typedef struct Typer {
    Arena *arena;
    Symbols *symbols;
    Diagnostics *diagnostics; /* NULL until the last pass */
    Roots *roots;
    Scope *scope;
    Names rule_names, choice_names;
    Names chooses; /* those met so far, as reports name them */
    VECTOR(Declared) rules, choices;
    VECTOR(Routine *) routines;
    VECTOR(Postponed) postponed;
    unsigned deferred_effects; /* of all the calls that `later` queues */
    bool has_circles;
    unsigned pass;
    bool widened, too_large, in_test;
    size_t depth, nodes, work;
} Typer;

static inline const Type *node_means(Node *node, Meaning meaning, size_t index, const Type *type) {
    node->meaning = meaning;
    node->index = index;
    return type;
}

/* typer.c */

Diagnostic *typer_fail(Typer *typer, const Code *code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Gives up on the whole program, in whichever pass. */
void typer_too_large(Typer *typer, Span span, const char *what, int limit);

/* Reports that `node` is not `wanted`. */
Diagnostic *typer_mismatch(Typer *typer, const Node *node, const char *wanted);

/* Notes that `node` does this, which is an error where only looking is allowed. */
void typer_effect(Typer *typer, const Node *node, unsigned effects, const Routine *through);

/* Widens the type of `name` to hold `value`. `typed_at` is where it got its kind. */
void typer_widen(Typer *typer, const Type **type, Span *typed_at, const Type *value, Span span,
                 const char *name);

/* Reports any literal behind `value` that what has type `against` can never equal. */
void typer_check_literal(Typer *typer, const Type *against, const Type *value, Span compared_at);

/* Sets a flag of the symbol table that types or effects depend on. */
void typer_learn(Typer *typer, bool *fact);

void typer_offer_names(Suggestion *suggestion, const Names *names);

/* type_expression.c */

const Type *typer_node(Typer *typer, Node *node);  /* may be void */
const Type *typer_value(Typer *typer, Node *node); /* may not */
bool typer_expect(Typer *typer, Node *node, TypeKind kind);
void typer_condition(Typer *typer, Node *node);

/* Types something that must serve as a list, and gives what it holds. */
const Type *typer_items(Typer *typer, Node *node);
/* The same for `len` and `in`, to which a text holds texts. */
const Type *typer_items_or_text(Typer *typer, Node *node);

/* Brings a pattern's names into scope, until the caller shortens `scope->inner` again. */
void typer_bind(Typer *typer, Node *pattern, const Type *type);
void typer_clause(Typer *typer, Node *clause);

/* The type of member `index` when `type` is unpacked into `pattern`. */
const Type *typer_unpack(Typer *typer, const Node *pattern, const Type *type, size_t index);

/* Makes a text with holes of a quoted text, or one hole of any other value. */
Node *typer_template(Typer *typer, Node *node);

/* type_operator.c */

const Type *typer_binary(Typer *typer, Node *node);
const Type *typer_compare(Typer *typer, Node *node);
void typer_equatable(Typer *typer, const Type *left, const Type *right, Span span);

/* type_name.c and type_member.c */

const Type *typer_use_zone(Symbols *symbols, Node *node, size_t index);
const Type *typer_name(Typer *typer, Node *node);
const Type *typer_member(Typer *typer, Node *node);
const Type *typer_index(Typer *typer, Node *node);

/* Reads `node` as the name of a field; gives its index, or NOT_FOUND. */
size_t typer_field(Typer *typer, Node *node);
Variable *typer_find_variable(const Typer *typer, const char *name);

/* The shared `state` that an assignment to this name in this routine goes to, or NOT_FOUND. */
size_t typer_assigned_state(const Typer *typer, const Routine *routine, const char *name);

/* type_statement.c */

void typer_statement(Typer *typer, Node *node);

/* type_routine.c */

Variable *typer_new_variable(Typer *typer, const Node *name);
Node *typer_call_to(Typer *typer, Span span, Callee callee, Nodes arguments);

/* Types a call whose callee and arguments are settled. */
const Type *typer_invoke(Typer *typer, Node *call);
Routine *typer_new_routine(Typer *typer, const Callee *callee, const Type **arguments, Node *body);
void typer_routine(Typer *typer, Routine *routine);
void typer_postponed(Typer *typer);

/* The parameters in a rule's or a choice's key; false after an error. */
bool typer_parameters(Typer *typer, const Snippet *head, Diagnostics *diagnostics,
                      Nodes *parameters);

/* type_call.c */

const Type *typer_call(Typer *typer, Node *node);

/* Puts a call's arguments in the order of the callee's parameters. */
bool typer_arrange(Typer *typer, Node *call, const Callee *callee);

/* The same, for these parameters; `stated` is where they are named. */
bool typer_arrange_for(Typer *typer, Node *call, Nodes parameters, Span stated);

/* type_effect.c */

const Type *typer_card_effect(Typer *typer, Node *node, size_t field);

/* type_later.c */

void typer_later(Typer *typer, Node *node);

/* Notes that the calls that `later` has queued may run at this node. */
void typer_run_deferred(Typer *typer, const Node *node);

/* call_graph.c and endless.c, once all is typed */

/* Gives each routine that lies on a circle of calls its `recursion`. */
void typer_find_recursion(Typer *typer);

/* Reports the circles that nothing can end. */
void typer_check_endless(Typer *typer);

/* type_builtin.c and type_choice.c */

const Type *typer_builtin(Typer *typer, Node *node);
const Type *typer_question(Typer *typer, Node *node);
Node *typer_choice_body(Typer *typer, const Callee *callee);
void typer_action(Typer *typer, Node *action);

/* type_text.c */

const Type *typer_text_function(Typer *typer, Node *node);

/* type_strategy.c */

/* For each strategy a call of its formula under `key`, or NULL. `names` are what that may read. */
Nodes typer_ratings(Typer *typer, const char *key, Nodes names);

/* Leaves in the call's `third`, if any strategy rates it, an action with the `item` as `left` and
 * the ratings as `arguments`. */
void typer_rate_choose(Typer *typer, Node *call, const Type *item);

/* Reports the formulas that name no action; and once all is typed, the names of no `choose`. */
void typer_check_strategies(Typer *typer);
void typer_check_prompts(Typer *typer);

#endif
