#include "core/lang/syntax/parser.h"

#include "core/bytecode/limits.h"

#include <string.h>

/* What people type from other languages, and what to type here. */
static const struct {
    const char *typed, *instead, *help;
} HABITS[] = {
    {"&&", "and", "write `and`"},
    {"||", "or", "write `or`"},
    {"!", "not ", "write `not`"},
    {"/", "//", "numbers are whole, so divide with `//`, which rounds down"},
    {"=", "==", "compare with `==`; a single `=` assigns"},
    {"is", "==", "compare with `==` or `!=`"},
    {"**", NULL, "there are no powers: multiply, in a loop if need be"},
    {"..", NULL, "write `range(low, high + 1)`"},
    {"{", NULL, "write a list as `[a, b]`; braces make holes only inside text"},
    {"then", NULL, "write `if condition:` with its lines below, or `a if condition else b`"},
};

Parser parser_start(Arena *arena, SnippetSlice slice, bool lines, Diagnostics *diagnostics) {
    Parser parser = {.arena = arena, .diagnostics = diagnostics, .snippet = slice.snippet};
    parser.failed = !lexer_scan(arena, slice, lines, diagnostics, &parser.lexemes);
    if (parser.failed && parser.lexemes.count)
        parser.failed_at = parser.lexemes.items[parser.lexemes.count - 1].to;
    return parser;
}

const Lexeme *parser_peek(const Parser *parser, size_t ahead) {
    static const Lexeme END = {.kind = LEXEME_END, .text = ""};
    if (parser->failed || parser->at + ahead >= parser->lexemes.count)
        return &END;
    return &parser->lexemes.items[parser->at + ahead];
}

const Lexeme *parser_take(Parser *parser) {
    const Lexeme *lexeme = parser_peek(parser, 0);
    parser->at += lexeme->kind != LEXEME_END;
    return lexeme;
}

Span parser_span(const Parser *parser, const Lexeme *lexeme) {
    return snippet_span(parser->snippet, lexeme->from, lexeme->to);
}

bool lexeme_is(const Lexeme *lexeme, const char *text) {
    return (lexeme->kind == LEXEME_SIGN || lexeme->kind == LEXEME_KEYWORD) &&
           strcmp(lexeme->text, text) == 0;
}

bool parser_at(const Parser *parser, const char *text) {
    return lexeme_is(parser_peek(parser, 0), text);
}

bool parser_accept(Parser *parser, const char *text) {
    bool found = parser_at(parser, text);
    parser->at += found;
    return found;
}

Diagnostic *parser_fail(Parser *parser, const Code *code, Span span, const char *format, ...) {
    if (parser->failed)
        return NULL;
    parser->failed_at = parser_peek(parser, 0)->from;
    parser->failed = true;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *fault = diag_vreport(parser->diagnostics, code, span, format, arguments);
    va_end(arguments);
    return fault;
}

static const char *describe(const Parser *parser, const Lexeme *lexeme) {
    switch (lexeme->kind) {
    case LEXEME_TEXT:
        return "a quoted text";
    case LEXEME_INDENT:
        return "a line that is indented further";
    case LEXEME_NEWLINE:
    case LEXEME_DEDENT:
    case LEXEME_END:
        return "the end of the line";
    default:
        return arena_printf(parser->arena, "`%.40s`", lexeme->text);
    }
}

Diagnostic *parser_unexpected(Parser *parser, const char *wanted) {
    const Lexeme *found = parser_peek(parser, 0);
    Span span = parser_span(parser, found);
    Diagnostic *fault = parser_fail(parser, &code_rule_syntax, span, "expected %s, but found %s",
                                    wanted, describe(parser, found));
    if (found->kind == LEXEME_INDENT)
        return diag_help(
            fault, "line it up with the line above, or put brackets round a formula that runs on");
    for (size_t i = 0; i < COUNT_OF(HABITS); i++) {
        if (found->kind == LEXEME_TEXT || strcmp(found->text, HABITS[i].typed) != 0)
            continue;
        if (HABITS[i].instead && !lexeme_is(found + 1, "not"))
            diag_fix(fault, span, HABITS[i].instead);
        return diag_help(fault, "%s", HABITS[i].help);
    }
    if (found->kind != LEXEME_END && parser->at && strcmp(found[-1].text, "repeat") == 0)
        return diag_help(fault, "to do something three times, write `for _ in range(3):`");
    if (found->kind == LEXEME_NAME && parser->at && found[-1].kind == LEXEME_NAME)
        return diag_help(fault,
                         "a name has no spaces, as in `hand_size`, and a text needs quotes, as in "
                         "`name == \"Big Joe\"`; otherwise a sign or a comma is missing here");
    return diag_help(fault, "look for something missing or extra just before this place");
}

void parser_expect(Parser *parser, const char *text) {
    if (parser_accept(parser, text))
        return;
    const Lexeme *found = parser_peek(parser, 0);
    Diagnostic *fault = parser_unexpected(parser, arena_printf(parser->arena, "`%s`", text));
    if (found->kind == LEXEME_NEWLINE && strcmp(text, ":") == 0)
        diag_fix(diag_help(fault, "end the line with a colon"), parser_span(parser, found), ":");
}

void parser_close(Parser *parser, const Lexeme *opening, const char *closing) {
    if (parser_accept(parser, closing))
        return;
    const Lexeme *found = parser_peek(parser, 0);
    if (parser->failed)
        return;
    /* Line ends mean nothing inside brackets, so a bracket left open shows on a later line. */
    size_t before = found[-1].to;
    bool later = memchr(parser->snippet->text + before, '\n', found->from - before) != NULL;
    if (later || found->kind >= LEXEME_NEWLINE)
        diag_help(parser_fail(parser, &code_rule_syntax, parser_span(parser, opening),
                              "this `%s` is never closed", opening->text),
                  "add the missing `%s`", closing);
    else
        diag_note(parser_unexpected(parser, arena_printf(parser->arena, "`%s`", closing)),
                  parser_span(parser, opening), "to close this");
}

Node *parser_begin(Parser *parser, NodeKind kind) {
    return node_new(parser->arena, kind, parser_span(parser, parser_peek(parser, 0)));
}

Node *parser_extend(Parser *parser, NodeKind kind, Node *first) {
    Node *node = parser_begin(parser, kind);
    node->span = first->span;
    node->left = first;
    return node;
}

static void stand_on(Node *node, const Node *child) {
    if (child && child->height >= node->height)
        node->height = child->height + 1;
}

Node *parser_end(Parser *parser, Node *node) {
    if (parser->failed)
        return node;
    if (parser->at)
        node->span =
            span_join(node->span, parser_span(parser, &parser->lexemes.items[parser->at - 1]));
    stand_on(node, node->left);
    stand_on(node, node->right);
    stand_on(node, node->third);
    VECTOR_EACH (item, node->items)
        stand_on(node, *item);
    if (node->height > MAX_RULE_HEIGHT)
        diag_help(parser_fail(parser, &code_rules_too_large, node->name_span,
                              "this chain is more than %d steps long", MAX_RULE_HEIGHT),
                  "split it into several rules, or use a loop");
    return node;
}
