/* What the parts of the parser share. After an error every lexeme reads as the end, so parsing
 * unwinds by itself and nothing echoes. */
#ifndef CORE_LANG_SYNTAX_PARSER_H
#define CORE_LANG_SYNTAX_PARSER_H

#include "core/bytecode/codes.h"
#include "core/lang/syntax/parse.h"

typedef struct Parser {
    Arena *arena;
    Diagnostics *diagnostics;
    const Snippet *snippet;
    Lexemes lexemes;
    size_t at, nesting, loops;
    bool in_picks, failed;
    size_t failed_at; /* in the text */
} Parser;

Parser parser_start(Arena *arena, SnippetSlice slice, bool lines, Diagnostics *diagnostics);

const Lexeme *parser_peek(const Parser *parser, size_t ahead);
const Lexeme *parser_take(Parser *parser);
Span parser_span(const Parser *parser, const Lexeme *lexeme);

/* These match a sign or a keyword. */
bool lexeme_is(const Lexeme *lexeme, const char *text);
bool parser_at(const Parser *parser, const char *text);
bool parser_accept(Parser *parser, const char *text);
void parser_expect(Parser *parser, const char *text);

/* Expects the bracket that matches `opening`. */
void parser_close(Parser *parser, const Lexeme *opening, const char *closing);

Diagnostic *parser_fail(Parser *parser, const Code *code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Fails at the next lexeme, which is not `wanted`. */
Diagnostic *parser_unexpected(Parser *parser, const char *wanted);

/* A node that starts at the next lexeme, or where `first` does. */
Node *parser_begin(Parser *parser, NodeKind kind);
Node *parser_extend(Parser *parser, NodeKind kind, Node *first);

/* Ends the node at the last lexeme taken. */
Node *parser_end(Parser *parser, Node *node);

Node *parse_name(Parser *parser);
Node *parse_expression(Parser *parser);
Node *parse_expressions(Parser *parser);
Node *parse_targets(Parser *parser);
Node *parse_block(Parser *parser);

#endif
