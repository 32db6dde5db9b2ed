#include "core/lang/syntax/syntax.h"

#include <string.h>

Node *node_new(Arena *arena, NodeKind kind, Span span) {
    Node *node = ARENA_NEW(arena, Node);
    node->kind = kind;
    node->span = node->name_span = span;
    return node;
}

Node *node_named(Arena *arena, NodeKind kind, Span span, const char *name) {
    Node *node = node_new(arena, kind, span);
    node->name = name;
    return node;
}

bool node_any(const Node *node, bool (*test)(const Node *node, void *context), void *context) {
    if (!node)
        return false;
    if (test(node, context) || node_any(node->left, test, context) ||
        node_any(node->right, test, context) || node_any(node->third, test, context))
        return true;
    VECTOR_EACH (item, node->items)
        if (node_any(*item, test, context))
            return true;
    return false;
}

bool pattern_binds(const Node *pattern, const char *name) {
    VECTOR_EACH (part, pattern->items)
        if (pattern_binds(*part, name))
            return true;
    return pattern->kind == NODE_NAME && strcmp(pattern->name, name) == 0;
}

static bool is_variable(const Node *node, void *variable) {
    return node->variable == variable;
}

bool node_reads(const Node *node, struct Variable *variable) {
    return node_any(node, is_variable, variable);
}

bool node_calls(const Node *node, Builtin builtin) {
    return node->kind == NODE_CALL && node->meaning == MEANS_BUILTIN && node->builtin == builtin;
}

const char *node_prompt(const Node *choose) {
    const Node *prompt = choose->arguments.items[1];
    return prompt && prompt->name ? prompt->name : "choose";
}

const char *node_spelling(Arena *arena, const Node *node, const char *otherwise) {
    enum { LONGEST = 60 };
    Span span = node->span;
    if (node->kind == NODE_NAME)
        return node->name;
    if (!span.source || span.end <= span.start || span.end > span.source->length ||
        span.end - span.start > LONGEST)
        return otherwise;
    const char *text = arena_strndup(arena, span.source->text + span.start, span.end - span.start);
    return strchr(text, '\n') ? otherwise : text;
}

const char *operator_sign(Operator operation) {
    static const char *const SIGNS[] = {"",   "+", "-",  "*", "//", "%",  "&",      "|", "==",
                                        "!=", "<", "<=", ">", ">=", "in", "not in", "=="};
    return SIGNS[operation];
}
