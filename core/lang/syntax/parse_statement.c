#include "core/lang/syntax/parser.h"

#include <string.h>

static bool accept_kind(Parser *parser, LexemeKind kind) {
    bool found = parser_peek(parser, 0)->kind == kind;
    parser->at += found;
    return found;
}

/* Takes `=` or one of `+=` and its kin. */
static bool accept_assignment(Parser *parser, Operator *operation) {
    const Lexeme *next = parser_peek(parser, 0);
    for (*operation = OPERATOR_NONE; next->kind == LEXEME_SIGN && *operation <= OPERATOR_UNION;
         ++*operation) {
        size_t length = strlen(operator_sign(*operation));
        if (strncmp(next->text, operator_sign(*operation), length) == 0 &&
            strcmp(next->text + length, "=") == 0)
            return accept_kind(parser, LEXEME_SIGN);
    }
    return false;
}

/* assignment: expressions (("=" | "+=" | ...) expressions)? */
static Node *parse_assignment(Parser *parser) {
    Node *target = parse_expressions(parser);
    Operator operation;
    if (!accept_assignment(parser, &operation))
        return target;
    Node *node = parser_extend(parser, NODE_ASSIGN, target);
    node->operation = operation;
    node->right = parse_expressions(parser);
    if (parser_at(parser, "="))
        diag_help(parser_fail(parser, &code_rule_syntax,
                              parser_span(parser, parser_peek(parser, 0)),
                              "a line holds one assignment"),
                  "give each its own line, or compare with `==`");
    return parser_end(parser, node);
}

/* simple: "pass" | "break" | "continue" | "return" expressions?
 *       | "assert" expression ("," expression)? | assignment */
static Node *parse_simple(Parser *parser) {
    const Lexeme *first = parser_peek(parser, 0);
    Node *node = parser_begin(parser, NODE_BLOCK);
    if (parser_accept(parser, "break") || parser_accept(parser, "continue")) {
        node->kind = lexeme_is(first, "break") ? NODE_BREAK : NODE_CONTINUE;
        if (!parser->loops)
            diag_help(parser_fail(parser, &code_rule_syntax, node->span,
                                  "`%s` is not inside a loop", first->text),
                      "to leave the rule, write `return`");
    } else if (parser_accept(parser, "return")) {
        node->kind = NODE_RETURN;
        if (parser_peek(parser, 0)->kind != LEXEME_NEWLINE && !parser_at(parser, ";"))
            node->left = parse_expressions(parser);
    } else if (parser_accept(parser, "assert")) {
        node->kind = NODE_ASSERT;
        node->left = parse_expression(parser);
        if (parser_accept(parser, ","))
            node->right = parse_expression(parser);
    } else if (parser_at(parser, "else") || parser_at(parser, "elif")) {
        diag_help(parser_fail(parser, &code_rule_syntax, node->span, "this `%s` has no `if`",
                              first->text),
                  "line it up with the `if` that it belongs to");
    } else if (!parser_accept(parser, "pass")) {
        return parse_assignment(parser);
    }
    return parser_end(parser, node);
}

/* line: simple (";" simple)* ";"? NEWLINE */
static void parse_line(Parser *parser, Node *block) {
    do
        VECTOR_PUSH(parser->arena, block->items, parse_simple(parser));
    while (parser_accept(parser, ";") && parser_peek(parser, 0)->kind != LEXEME_NEWLINE);
    if (accept_kind(parser, LEXEME_NEWLINE))
        return;
    bool name = parser_peek(parser, 0)->kind == LEXEME_NAME &&
                strcmp(parser_peek(parser, 0)->text, "is") != 0;
    Diagnostic *fault = parser_unexpected(parser, "the end of the line");
    if (name)
        diag_help(fault, "give each statement a line of its own, in a block that starts with `|`; "
                         "a name has no spaces, and a text needs quotes");
}

/* suite: ":" (line | NEWLINE INDENT block DEDENT) */
static Node *parse_suite(Parser *parser, const Lexeme *keyword) {
    parser_expect(parser, ":");
    if (!accept_kind(parser, LEXEME_NEWLINE)) {
        Node *block = parser_begin(parser, NODE_BLOCK);
        parse_line(parser, block);
        return parser_end(parser, block);
    }
    if (!accept_kind(parser, LEXEME_INDENT))
        diag_help(parser_fail(parser, &code_rule_syntax, parser_span(parser, keyword),
                              "this `%s` has no lines under it", keyword->text),
                  "indent the lines that belong to it");
    Node *block = parse_block(parser);
    accept_kind(parser, LEXEME_DEDENT);
    return block;
}

/* if: "if" expression suite ("elif" expression suite)* ("else" suite)? */
static Node *parse_if(Parser *parser) {
    Nodes chain = {0};
    do {
        Node *node = parser_begin(parser, NODE_IF);
        const Lexeme *keyword = parser_take(parser);
        node->left = parse_expression(parser);
        node->right = parse_suite(parser, keyword);
        VECTOR_PUSH(parser->arena, chain, node);
    } while (parser_at(parser, "elif"));
    Node *otherwise = NULL;
    if (parser_at(parser, "else")) {
        const Lexeme *keyword = parser_take(parser);
        if (parser_at(parser, "if"))
            diag_help(parser_unexpected(parser, "`:`"), "write `elif` for `else if`");
        otherwise = parse_suite(parser, keyword);
    }
    while (chain.count--) {
        chain.items[chain.count]->third = otherwise;
        otherwise = parser_end(parser, chain.items[chain.count]);
    }
    return otherwise;
}

/* loop: "while" expression suite | "for" targets "in" expression suite */
static Node *parse_loop(Parser *parser) {
    Node *node = parser_begin(parser, parser_at(parser, "for") ? NODE_FOR : NODE_WHILE);
    const Lexeme *keyword = parser_take(parser);
    parser->loops++;
    if (node->kind == NODE_FOR) {
        node->left = parse_targets(parser);
        parser_expect(parser, "in");
        node->right = parse_expression(parser);
        node->third = parse_suite(parser, keyword);
    } else {
        node->left = parse_expression(parser);
        node->right = parse_suite(parser, keyword);
    }
    parser->loops--;
    return parser_end(parser, node);
}

/* block: (if | loop | line)* */
Node *parse_block(Parser *parser) {
    Node *block = parser_begin(parser, NODE_BLOCK);
    while (parser_peek(parser, 0)->kind < LEXEME_DEDENT) {
        if (parser_at(parser, "if"))
            VECTOR_PUSH(parser->arena, block->items, parse_if(parser));
        else if (parser_at(parser, "while") || parser_at(parser, "for"))
            VECTOR_PUSH(parser->arena, block->items, parse_loop(parser));
        else
            parse_line(parser, block);
    }
    return parser_end(parser, block);
}
