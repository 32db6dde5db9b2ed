/* Splits rule text into words, numbers, texts and signs, and turns indentation into lexemes of its
 * own, as Python does. */
#ifndef CORE_LANG_SYNTAX_LEXER_H
#define CORE_LANG_SYNTAX_LEXER_H

#include "core/base/buffer.h"
#include "core/base/diagnostics.h"

typedef enum LexemeKind {
    LEXEME_NAME,
    LEXEME_KEYWORD,
    LEXEME_SIGN,
    LEXEME_NUMBER,
    LEXEME_TEXT,
    LEXEME_NEWLINE,
    LEXEME_INDENT,
    LEXEME_DEDENT,
    LEXEME_END,
} LexemeKind;

/* A stretch of a snippet, in bytes of its text. */
typedef struct SnippetSlice {
    const Snippet *snippet;
    size_t from, to;
} SnippetSlice;

typedef struct Lexeme {
    LexemeKind kind;
    const char *text; /* as spelt; for a text, its value */
    int64_t number;
    size_t from, to;
} Lexeme;

typedef VECTOR(Lexeme) Lexemes;

/* The last lexeme is LEXEME_END. Without `lines`, line ends and indentation are mere space. False
 * after an error. */
bool lexer_scan(Arena *arena, SnippetSlice slice, bool lines, Diagnostics *diagnostics,
                Lexemes *lexemes);

/* Appends the character of a quoted text that starts at `chars`, which may be written with a
 * backslash, and gives the number of bytes read. */
size_t lexer_unescape(const char *chars, Buffer *out);

#endif
