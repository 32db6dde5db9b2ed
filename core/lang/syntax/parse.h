/* From text to trees. Each function gives NULL after reporting the first error in its text; the
 * snippet must outlive the tree. */
#ifndef CORE_LANG_SYNTAX_PARSE_H
#define CORE_LANG_SYNTAX_PARSE_H

#include "core/lang/syntax/syntax.h"

SnippetSlice slice_whole(const Snippet *snippet);

/* A block. Text that is one expression, on any number of lines, becomes a block that returns it. */
Node *parse_code(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics);

Node *parse_formula(Arena *arena, SnippetSlice slice, Diagnostics *diagnostics);

/* Text with `{holes}`. `quoted` says that it stood in quotes in a rule, where backslashes count. */
Node *parse_template(Arena *arena, SnippetSlice slice, bool quoted, Diagnostics *diagnostics);

/* `x in xs, y in ys`, as an action that has those clauses. */
Node *parse_picks(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics);

/* `name` or `name(a, b)`, as a call. */
Node *parse_head(Arena *arena, const Snippet *snippet, Diagnostics *diagnostics);

#endif
