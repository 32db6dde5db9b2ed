#include "core/lang/syntax/parser.h"

#include <string.h>

SnippetSlice slice_whole(const Snippet *snippet) {
    return (SnippetSlice){snippet, 0, strlen(snippet->text)};
}

static Node *finish(Parser *parser, Node *node, const char *wanted) {
    if (parser_peek(parser, 0)->kind != LEXEME_END)
        parser_unexpected(parser, wanted);
    return parser->failed ? NULL : node;
}

static Node *whole_expression(Parser *parser) {
    return finish(parser, parse_expressions(parser), "the end of the formula");
}

Node *parse_formula(Arena *arena, SnippetSlice slice, Diagnostics *diagnostics) {
    Parser parser = parser_start(arena, slice, false, diagnostics);
    return whole_expression(&parser);
}

/* Whether a line starts with a word that opens a block. */
static bool has_suite(const Parser *parser) {
    for (size_t i = 1; i < parser->lexemes.count; i++) {
        const Lexeme *word = &parser->lexemes.items[i];
        if (word[-1].kind == LEXEME_NEWLINE && (lexeme_is(word, "if") || lexeme_is(word, "for")))
            return true;
    }
    return false;
}

Node *parse_code(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics) {
    SnippetSlice slice = slice_whole(snippet);
    Parser as_formula = parser_start(arena, slice, false, NULL);
    Node *value = whole_expression(&as_formula);
    if (value) {
        Node *block = node_new(arena, NODE_BLOCK, value->span);
        Node *give = node_new(arena, NODE_RETURN, value->span);
        give->left = value;
        VECTOR_PUSH(arena, block->items, give);
        return block;
    }
    Parser as_block = parser_start(arena, slice, true, NULL);
    Node *block = parse_block(&as_block);
    if (!as_block.failed)
        return block;
    /* It is neither. The reading that got further is more likely the one that was meant. */
    if (as_formula.failed_at > as_block.failed_at && !has_suite(&as_block))
        return parse_formula(arena, slice, diagnostics);
    as_block = parser_start(arena, slice, true, diagnostics);
    parse_block(&as_block);
    return NULL;
}

/* picks: targets "in" expression ("," targets "in" expression)* */
Node *parse_picks(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics) {
    Parser parser = parser_start(arena, slice_whole(snippet), false, diagnostics);
    parser.in_picks = true;
    Node *action = parser_begin(&parser, NODE_ACTION);
    do {
        Node *clause = parser_begin(&parser, NODE_CLAUSE);
        clause->left = parse_targets(&parser);
        if (!parser_accept(&parser, "in"))
            diag_help(parser_unexpected(&parser, "`in`"),
                      "name each pick and its list: `card in me.hand, owner in players`");
        clause->right = parse_expression(&parser);
        VECTOR_PUSH(arena, action->items, parser_end(&parser, clause));
    } while (parser_accept(&parser, ","));
    return finish(&parser, action, "`,` and another pick");
}

/* head: NAME ("(" (NAME ("," NAME)*)? ")")? */
Node *parse_head(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics) {
    Parser parser = parser_start(arena, slice_whole(snippet), false, diagnostics);
    Node *head = parser_begin(&parser, NODE_CALL);
    head->name = parse_name(&parser)->name;
    if (parser_at(&parser, "(")) {
        const Lexeme *opening = parser_take(&parser);
        while (!parser_at(&parser, ")")) {
            VECTOR_PUSH(arena, head->items, parse_name(&parser));
            if (!parser_accept(&parser, ","))
                break;
        }
        parser_close(&parser, opening, ")");
    }
    return finish(&parser, head, "`name` or `name(a, b)`");
}

/* Where the hole that opens at `at` closes, or the excerpt's end. A brace in quotes is text. */
static size_t hole_end(SnippetSlice slice, size_t at) {
    const char *text = slice.snippet->text;
    for (char quote = 0; ++at < slice.to && (quote || text[at] != '}');) {
        if (text[at] == quote)
            quote = 0;
        else if (!quote && (text[at] == '"' || text[at] == '\''))
            quote = text[at];
    }
    return at;
}

static Node *parse_hole(Arena *arena, SnippetSlice slice, size_t opening, size_t closing,
                        Diagnostics *diagnostics) {
    if (closing < slice.to)
        return parse_formula(arena, (SnippetSlice){slice.snippet, opening + 1, closing},
                             diagnostics);
    diag_help(diag_report(diagnostics, &code_rule_syntax,
                          snippet_span(slice.snippet, opening, opening + 1),
                          "this `{` is never closed"),
              "end the hole with `}`, or write `{{` for a brace");
    return NULL;
}

Node *parse_template(Arena *arena, SnippetSlice slice, bool quoted, Diagnostics *diagnostics) {
    const char *text = slice.snippet->text;
    Node *template =
        node_new(arena, NODE_TEMPLATE, snippet_span(slice.snippet, slice.from, slice.to));
    for (size_t at = slice.from;;) {
        Buffer piece = {.arena = arena};
        while (at < slice.to) {
            bool doubled = strchr("{}", text[at]) && at + 1 < slice.to && text[at + 1] == text[at];
            if (text[at] == '{' && !doubled)
                break;
            at += doubled;
            if (quoted)
                at += lexer_unescape(text + at, &piece);
            else
                buffer_append(&piece, text + at++, 1);
        }
        VECTOR_PUSH(arena, template->items,
                    node_named(arena, NODE_TEXT, template->span, buffer_text(&piece)));
        if (at >= slice.to)
            return template;
        size_t closing = hole_end(slice, at);
        Node *hole = parse_hole(arena, slice, at, closing, diagnostics);
        if (!hole)
            return NULL;
        VECTOR_PUSH(arena, template->items, hole);
        at = closing + 1;
    }
}
