#include "core/bytecode/limits.h"
#include "core/lang/syntax/parser.h"

#include <string.h>

static Node *parse_disjunction(Parser *parser);

/* Runs `rule` one level deeper, so that no text can exhaust the stack. */
static Node *nested(Parser *parser, Node *(*rule)(Parser *)) {
    if (parser->nesting > MAX_RULE_NESTING) {
        Node *nothing = parser_begin(parser, NODE_NONE);
        diag_help(parser_fail(parser, &code_rules_too_large, nothing->span,
                              "this is nested more than %d deep", MAX_RULE_NESTING),
                  "move the inner part to a rule of its own");
        return nothing;
    }
    parser->nesting++;
    Node *node = rule(parser);
    parser->nesting--;
    return node;
}

Node *parse_name(Parser *parser) {
    Node *node = parser_begin(parser, NODE_NAME);
    const Lexeme *found = parser_peek(parser, 0);
    if (found->kind == LEXEME_KEYWORD)
        diag_help(parser_unexpected(parser, "a name"),
                  "`%s` is a word of the language: use another name", found->text);
    else if (found->kind != LEXEME_NAME)
        parser_unexpected(parser, "a name");
    node->name = parser_take(parser)->text;
    return node;
}

/* several(item): item ("," item)*, which is a tuple if there is a comma */
static Node *several(Parser *parser, Node *(*item)(Parser *)) {
    Node *first = item(parser);
    if (!parser_at(parser, ","))
        return first;
    Node *tuple = node_new(parser->arena, NODE_TUPLE, first->span);
    VECTOR_PUSH(parser->arena, tuple->items, first);
    while (parser_accept(parser, ","))
        VECTOR_PUSH(parser->arena, tuple->items, item(parser));
    return parser_end(parser, tuple);
}

/* target: NAME | "(" targets ")" */
static Node *parse_target(Parser *parser) {
    if (!parser_at(parser, "("))
        return parse_name(parser);
    const Lexeme *opening = parser_take(parser);
    Node *inner = nested(parser, parse_targets);
    parser_close(parser, opening, ")");
    return inner;
}

Node *parse_targets(Parser *parser) {
    return several(parser, parse_target);
}

Node *parse_expressions(Parser *parser) {
    return several(parser, parse_expression);
}

/* element: expression ("for" targets "in" disjunction ("if" disjunction)*)* */
static Node *parse_element(Parser *parser) {
    Node *value = parse_expression(parser);
    if (!parser_at(parser, "for"))
        return value;
    Node *generator = parser_extend(parser, NODE_GENERATOR, value);
    while (parser_at(parser, "for")) {
        Node *clause = parser_begin(parser, NODE_CLAUSE);
        parser_take(parser);
        clause->left = parse_targets(parser);
        parser_expect(parser, "in");
        clause->right = nested(parser, parse_disjunction);
        while (parser_accept(parser, "if"))
            VECTOR_PUSH(parser->arena, clause->items, nested(parser, parse_disjunction));
        VECTOR_PUSH(parser->arena, generator->items, parser_end(parser, clause));
    }
    return parser_end(parser, generator);
}

/* bracketed: "(" elements ")" | "[" elements "]" */
static Node *parse_bracketed(Parser *parser, NodeKind kind, const char *closing) {
    Node *node = parser_begin(parser, kind);
    const Lexeme *opening = parser_take(parser);
    bool comma = false, generator = false;
    while (!parser_at(parser, closing)) {
        bool grouped = parser_at(parser, "(") || parser_at(parser, "[");
        Node *element = parse_element(parser);
        /* In `[(x for x in xs)]` the generator has brackets of its own, and is one item. */
        generator = element->kind == NODE_GENERATOR &&
                    (!grouped || element->span.start == element->left->span.start);
        VECTOR_PUSH(parser->arena, node->items, element);
        if (!parser_accept(parser, ","))
            break;
        comma = true;
    }
    parser_close(parser, opening, closing);
    parser_end(parser, node);
    if (node->items.count != 1 || comma || (kind == NODE_LIST && !generator))
        return node;
    Node *only = node->items.items[0];
    only->eager |= kind == NODE_LIST;
    only->span = node->span;
    return only;
}

static Node *parse_text(Parser *parser) {
    Node *node = parser_begin(parser, NODE_TEXT);
    const Lexeme *text = parser_take(parser);
    node->name = text->text;
    node->inside = (SnippetSlice){parser->snippet, text->from + 1, text->to - 1};
    return node;
}

/* atom: NUMBER | TEXT | NAME | "true" | "false" | "none" | bracketed */
static Node *parse_atom(Parser *parser) {
    const Lexeme *next = parser_peek(parser, 0);
    if (next->kind == LEXEME_TEXT)
        return parse_text(parser);
    if (next->kind == LEXEME_NAME && strcmp(next->text, "f") == 0 && next[1].kind == LEXEME_TEXT) {
        Span span = parser_span(parser, next);
        diag_fix(
            diag_help(parser_fail(parser, &code_rule_syntax, span, "text takes no `f` before it"),
                      "`say`, `choose` and `assert` fill {holes} without it"),
            span, "");
    }
    if (next->kind == LEXEME_NAME)
        return parse_name(parser);
    if (lexeme_is(next, "("))
        return parse_bracketed(parser, NODE_TUPLE, ")");
    if (lexeme_is(next, "["))
        return parse_bracketed(parser, NODE_LIST, "]");
    Node *node = parser_begin(parser, NODE_NONE);
    if (next->kind == LEXEME_NUMBER) {
        node->kind = NODE_NUMBER;
        node->number = next->number;
    } else if (lexeme_is(next, "true") || lexeme_is(next, "false")) {
        node->kind = NODE_BOOL;
        node->number = lexeme_is(next, "true");
    } else if (!lexeme_is(next, "none")) {
        parser_unexpected(parser, "a value");
    }
    parser_take(parser);
    return node;
}

/* call: (NAME | member) "(" ((NAME "=")? element ",")* ")" */
static Node *parse_call(Parser *parser, Node *callee) {
    if (callee->kind != NODE_NAME && callee->kind != NODE_MEMBER)
        diag_help(parser_fail(parser, &code_rule_syntax,
                              parser_span(parser, parser_peek(parser, 0)),
                              "only a rule, a built-in or a card's effect can be called"),
                  "to multiply, write `*` before the bracket");
    callee->kind = NODE_CALL;
    const Lexeme *opening = parser_take(parser);
    while (!parser_at(parser, ")")) {
        const char *keyword = NULL;
        if (parser_peek(parser, 0)->kind == LEXEME_NAME && lexeme_is(parser_peek(parser, 1), "=")) {
            keyword = parser_take(parser)->text;
            parser_take(parser);
        }
        Node *argument = parse_element(parser);
        argument->keyword = keyword;
        VECTOR_PUSH(parser->arena, callee->items, argument);
        if (!parser_accept(parser, ","))
            break;
    }
    parser_close(parser, opening, ")");
    return parser_end(parser, callee);
}

/* subscript: postfix "[" (expression | expression? ":" expression? (":" expression?)?) "]" */
static Node *parse_subscript(Parser *parser, Node *list) {
    Node *node = parser_extend(parser, NODE_INDEX, list);
    const Lexeme *opening = parser_take(parser);
    if (!parser_at(parser, ":"))
        node->right = parse_expression(parser);
    if (parser_accept(parser, ":")) {
        node->kind = NODE_SLICE;
        if (!parser_at(parser, "]") && !parser_at(parser, ":"))
            node->third = parse_expression(parser);
        if (parser_accept(parser, ":") && !parser_at(parser, "]"))
            VECTOR_PUSH(parser->arena, node->items, parse_expression(parser));
    }
    parser_close(parser, opening, "]");
    return parser_end(parser, node);
}

/* member: postfix "." NAME */
static Node *parse_member(Parser *parser, Node *object) {
    Node *node = parser_extend(parser, NODE_MEMBER, object);
    node->name = parser_peek(parser, 0)->kind == LEXEME_KEYWORD ? parser_take(parser)->text
                                                                : parse_name(parser)->name;
    return parser_end(parser, node);
}

/* postfix: atom | call | subscript | member */
static Node *parse_postfix(Parser *parser) {
    for (Node *node = parse_atom(parser);;) {
        if (parser_at(parser, "("))
            node = parse_call(parser, node);
        else if (parser_at(parser, "["))
            node = parse_subscript(parser, node);
        else if (parser_accept(parser, "."))
            node = parse_member(parser, node);
        else
            return node;
    }
}

/* signed: ("-" | "+") signed | postfix */
static Node *parse_signed(Parser *parser) {
    if (!parser_at(parser, "-") && !parser_at(parser, "+"))
        return parse_postfix(parser);
    Node *node = parser_extend(parser, NODE_BINARY, parser_begin(parser, NODE_NUMBER));
    node->operation = lexeme_is(parser_take(parser), "-") ? OPERATOR_SUBTRACT : OPERATOR_ADD;
    node->right = nested(parser, parse_signed);
    parser_end(parser, node);
    if (node->right->kind != NODE_NUMBER)
        return node;
    Node *number = node_new(parser->arena, NODE_NUMBER, node->span);
    number->number = node->operation == OPERATOR_ADD ? node->right->number : -node->right->number;
    return number;
}

/* From the loosest to the tightest. */
static const Operator LEVELS[][4] = {{OPERATOR_UNION},
                                     {OPERATOR_BOTH},
                                     {OPERATOR_ADD, OPERATOR_SUBTRACT},
                                     {OPERATOR_MULTIPLY, OPERATOR_DIVIDE, OPERATOR_MODULO}};

/* binary(level): binary(level + 1) (SIGN binary(level + 1))* */
static Node *parse_binary(Parser *parser, size_t level) {
    if (level == COUNT_OF(LEVELS))
        return parse_signed(parser);
    for (Node *node = parse_binary(parser, level + 1);;) {
        const Operator *operation = LEVELS[level];
        while (*operation && !parser_at(parser, operator_sign(*operation)))
            operation++;
        if (!*operation)
            return node;
        node = parser_extend(parser, NODE_BINARY, node);
        parser_take(parser);
        node->operation = *operation;
        node->right = parse_binary(parser, level + 1);
        parser_end(parser, node);
    }
}

static Operator take_relation(Parser *parser) {
    if (parser_at(parser, "not") && lexeme_is(parser_peek(parser, 1), "in")) {
        parser->at += 2;
        return OPERATOR_NOT_IN;
    }
    for (Operator relation = OPERATOR_EQUAL; relation <= OPERATOR_IN; relation++)
        if (parser_accept(parser, operator_sign(relation)))
            return relation;
    return OPERATOR_NONE;
}

/* comparison: binary (RELATION binary)* */
static Node *parse_comparison(Parser *parser) {
    Node *first = parse_binary(parser, 0);
    Operator relation = take_relation(parser);
    if (!relation)
        return first;
    Node *node = node_new(parser->arena, NODE_COMPARE, first->span);
    VECTOR_PUSH(parser->arena, node->items, first);
    for (; relation; relation = take_relation(parser)) {
        Node *operand = parse_binary(parser, 0);
        operand->relation = relation;
        VECTOR_PUSH(parser->arena, node->items, operand);
    }
    return parser_end(parser, node);
}

/* negation: "not" negation | comparison */
static Node *parse_negation(Parser *parser) {
    if (!parser_at(parser, "not"))
        return parse_comparison(parser);
    Node *node = parser_begin(parser, NODE_NOT);
    parser_take(parser);
    node->left = nested(parser, parse_negation);
    return parser_end(parser, node);
}

static Node *joined(Parser *parser, NodeKind kind, const char *word, Node *(*operand)(Parser *)) {
    Node *node = operand(parser);
    while (parser_accept(parser, word)) {
        node = parser_extend(parser, kind, node);
        node->right = operand(parser);
        parser_end(parser, node);
    }
    return node;
}

/* conjunction: negation ("and" negation)* */
static Node *parse_conjunction(Parser *parser) {
    return joined(parser, NODE_AND, "and", parse_negation);
}

/* disjunction: conjunction ("or" conjunction)* */
static Node *parse_disjunction(Parser *parser) {
    return joined(parser, NODE_OR, "or", parse_conjunction);
}

/* either: "lambda" NAME ":" expression | disjunction ("if" disjunction "else" expression)? */
static Node *parse_either(Parser *parser) {
    if (parser_at(parser, "lambda")) {
        Node *lambda = parser_begin(parser, NODE_LAMBDA);
        parser_take(parser);
        lambda->left = parse_target(parser);
        parser_expect(parser, ":");
        lambda->right = parse_expression(parser);
        return parser_end(parser, lambda);
    }
    Node *value = parse_disjunction(parser);
    if (!parser_accept(parser, "if"))
        return value;
    Node *node = parser_extend(parser, NODE_EITHER, value);
    node->right = value;
    node->left = parse_disjunction(parser);
    if (!parser_accept(parser, "else"))
        diag_help(parser_unexpected(parser, "`else`"),
                  parser->in_picks ? "put the condition under the action's `when`"
                                   : "say what the value is otherwise: `a if condition else b`");
    node->third = parse_expression(parser);
    return parser_end(parser, node);
}

Node *parse_expression(Parser *parser) {
    return nested(parser, parse_either);
}
