/* `upper`, `lower`, `replace`, `split` and `join`. */
#include "core/lang/types/typer.h"

/* A column of costs is one of numbers until the first `2R` is typed into it. */
static bool serves_as_text(const Type *type) {
    return type->kind == TYPE_TEXT || type->kind == TYPE_NUMBER || type_is_blank(type);
}

static bool is_constant(const Node *node) {
    return node_is_literal(node) || (node->kind == NODE_NAME && node->meaning == MEANS_OPTION);
}

/* Whether all that the argument can be is known, so that emit_text.c can make a table. */
static bool is_foreseen(const Node *call, size_t place) {
    const Node *argument = call->arguments.items[place];
    if (place > 0)
        return is_constant(argument);
    return node_makes_text(argument) ||
           (call->builtin != BUILTIN_JOIN &&
            (is_constant(argument) || argument->type->domain || type_is_blank(argument->type)));
}

static void report_unforeseen(Typer *typer, const Node *call, size_t place) {
    Diagnostic *fault = typer_fail(typer, &code_text_unknown, call->arguments.items[place]->span,
                                   "in a game's rules, `%s` takes only %s here", call->name,
                                   place > 0 ? "a text in quotes or an option"
                                   : call->builtin == BUILTIN_JOIN
                                       ? "what `split` gives"
                                       : "a card's field, an option or a text in quotes");
    diag_help(fault, "give the cards a field that has the formula in a hole, such as "
                     "`loud: '{upper(name)}'`, and read that");
}

static bool type_argument(Typer *typer, const Node *call, size_t place) {
    Node *argument = call->arguments.items[place];
    bool many = place == 0 && call->builtin == BUILTIN_JOIN;
    size_t errors = typer->symbols->diagnostics->error_reports;
    if (!serves_as_text(many ? typer_items(typer, argument) : typer_value(typer, argument)))
        typer_mismatch(typer, argument, many ? "a list of texts" : "a text");
    return typer->symbols->diagnostics->error_reports == errors;
}

const Type *typer_text_function(Typer *typer, Node *node) {
    for (size_t i = 0; i < node->arguments.count; i++)
        if (node->arguments.items[i] && type_argument(typer, node, i) && typer->symbols->variant &&
            !typer->scope->lacks_arguments && !is_foreseen(node, i))
            report_unforeseen(typer, node, i);
    const Type *text = type_plain(TYPE_TEXT);
    return node->builtin == BUILTIN_SPLIT ? type_list(typer->arena, text) : text;
}
