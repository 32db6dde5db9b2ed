#include "core/lang/syntax/lexer.h"

#include "core/base/ascii.h"
#include "core/bytecode/codes.h"
#include "core/bytecode/limits.h"
#include "core/cards/datum.h"

#include <string.h>

static const char *const KEYWORDS[] = {"and",   "assert", "break", "continue", "elif",   "else",
                                       "false", "for",    "if",    "in",       "lambda", "none",
                                       "not",   "or",     "pass",  "return",   "true",   "while"};

/* Longest first. The parser has no use for some, but knows what to suggest in their place. */
static const char *const SIGNS[] = {
    "//=", "==", "!=", "<=", ">=", "+=", "-=", "*=", "%=", "&=", "|=", "//", "**",
    "&&",  "||", "..", "+",  "-",  "*",  "/",  "%",  "&",  "|",  "<",  ">",  "=",
    "(",   ")",  "[",  "]",  "{",  "}",  ",",  ":",  ";",  ".",  "!"};

static const struct LookAlike {
    const char *typed, *name, *plain;
} LOOK_ALIKES[] = {
    {"\u201c", "a curly quote", "\""},
    {"\u201d", "a curly quote", "\""},
    {"\u201e", "a curly quote", "\""},
    {"\u2018", "a curly quote", "'"},
    {"\u2019", "a curly quote", "'"},
    {"\u00ab", "an angle quote", "\""},
    {"\u00bb", "an angle quote", "\""},
    {"\u00a0", "a no-break space", " "},
    {"\u202f", "a no-break space", " "},
    {"\u3000", "a wide space", " "},
    {"\u200b", "a zero-width space", ""},
    {"\ufeff", "a zero-width space", ""},
    {"\u2212", "a minus sign", "-"},
    {"\u2013", "a dash", "-"},
    {"\u2014", "a dash", "-"},
    {"\u00d7", "a times sign", "*"},
    {"\u00f7", "a division sign", "//"},
    {"\u2264", "a less-or-equal sign", "<="},
    {"\u2265", "a greater-or-equal sign", ">="},
    {"\u2260", "a not-equal sign", "!="},
    {"`", "a backquote", "\""},
};

typedef struct Lexer {
    Arena *arena;
    Diagnostics *diagnostics;
    SnippetSlice slice;
    const char *text;
    size_t at;
    Lexemes *lexemes;
    size_t brackets;
    size_t indents[MAX_RULE_NESTING + 1], depth;
} Lexer;

static Span span_from(const Lexer *lexer, size_t from) {
    return snippet_span(lexer->slice.snippet, from, lexer->at);
}

static char peek(const Lexer *lexer, size_t ahead) {
    if (lexer->at + ahead >= lexer->slice.to)
        return '\0';
    return lexer->text[lexer->at + ahead];
}

static bool looking_at(const Lexer *lexer, const char *text) {
    size_t length = strlen(text);
    return lexer->at + length <= lexer->slice.to &&
           memcmp(lexer->text + lexer->at, text, length) == 0;
}

static void add(Lexer *lexer, LexemeKind kind, size_t from, const char *text, int64_t number) {
    VECTOR_PUSH(lexer->arena, *lexer->lexemes, (Lexeme){kind, text, number, from, lexer->at});
}

static const struct LookAlike *look_alike(const Lexer *lexer) {
    for (size_t i = 0; i < COUNT_OF(LOOK_ALIKES); i++)
        if (looking_at(lexer, LOOK_ALIKES[i].typed))
            return &LOOK_ALIKES[i];
    return NULL;
}

/* Names may be in any script. The bytes 0xc2 and 0xe2 start the blocks of signs and punctuation. */
static bool at_letter(const Lexer *lexer) {
    unsigned char c = (unsigned char)peek(lexer, 0);
    if (c < 0x80)
        return c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    return c != 0xc2 && c != 0xe2 && !look_alike(lexer);
}

static void skip_character(Lexer *lexer) {
    do
        lexer->at++;
    while ((peek(lexer, 0) & 0xc0) == 0x80);
}

static const char *scan_word(Lexer *lexer) {
    size_t from = lexer->at;
    while (at_letter(lexer) || ascii_is_digit(peek(lexer, 0)))
        skip_character(lexer);
    return arena_strndup(lexer->arena, lexer->text + from, lexer->at - from);
}

static void scan_name(Lexer *lexer) {
    size_t from = lexer->at;
    const char *word = scan_word(lexer);
    LexemeKind kind = LEXEME_NAME;
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (strcmp(word, KEYWORDS[i]) == 0)
            kind = LEXEME_KEYWORD;
    add(lexer, kind, from, word, 0);
}

static bool scan_number(Lexer *lexer) {
    size_t from = lexer->at;
    const char *word = scan_word(lexer);
    bool whole = !(peek(lexer, 0) == '.' && ascii_is_digit(peek(lexer, 1))) &&
                 word[strspn(word, "0123456789_")] == '\0';
    if (!whole) {
        if (peek(lexer, 0) == '.') {
            lexer->at++;
            scan_word(lexer);
        }
        diag_help(diag_report(lexer->diagnostics, &code_rule_syntax, span_from(lexer, from),
                              "`%.*s` is not a whole number", (int)(lexer->at - from),
                              lexer->text + from),
                  "rules count in whole numbers: for one and a half times `x`, write `x * 3 // 2`");
        return false;
    }
    int64_t number = 0;
    for (const char *digit = word; *digit; digit++) {
        if (*digit == '_')
            continue;
        if (number > (MAX_NUMBER - (*digit - '0')) / 10) {
            diag_help(diag_report(lexer->diagnostics, &code_bad_arithmetic, span_from(lexer, from),
                                  "this number is too large"),
                      "use a number of at most 18 digits");
            return false;
        }
        number = number * 10 + (*digit - '0');
    }
    add(lexer, LEXEME_NUMBER, from, word, number);
    return true;
}

size_t lexer_unescape(const char *chars, Buffer *out) {
    if (chars[0] == '\\' && chars[1] && strchr("n\\\"'", chars[1])) {
        buffer_append(out, chars[1] == 'n' ? "\n" : chars + 1, 1);
        return 2;
    }
    buffer_append(out, chars, 1);
    return 1;
}

static bool scan_text(Lexer *lexer) {
    size_t from = lexer->at;
    char quote = lexer->text[lexer->at++];
    Buffer value = {.arena = lexer->arena};
    while (peek(lexer, 0) && peek(lexer, 0) != quote && peek(lexer, 0) != '\n')
        lexer->at += lexer_unescape(lexer->text + lexer->at, &value);
    if (peek(lexer, 0) != quote) {
        lexer->at = from + 1;
        diag_help(diag_report(lexer->diagnostics, &code_rule_syntax, span_from(lexer, from),
                              "this quote is never closed"),
                  "end the text with a plain %c on the same line", quote);
        return false;
    }
    lexer->at++;
    add(lexer, LEXEME_TEXT, from, buffer_text(&value), 0);
    return true;
}

static void refuse_character(Lexer *lexer) {
    size_t from = lexer->at;
    const struct LookAlike *known = look_alike(lexer);
    skip_character(lexer);
    Span span = span_from(lexer, from);
    if (!known) {
        diag_help(diag_report(lexer->diagnostics, &code_bad_character, span,
                              "`%.*s` means nothing in a rule", (int)(lexer->at - from),
                              lexer->text + from),
                  "take it out, or put the text that holds it in quotes");
        return;
    }
    Diagnostic *fault =
        diag_report(lexer->diagnostics, &code_bad_character, span,
                    "`%s` is %s, which rules do not use", known->typed, known->name);
    if (known->plain[0] > ' ')
        diag_help(fault, "type a plain `%s`", known->plain);
    else
        diag_help(fault, *known->plain ? "type a plain space" : "delete it");
    diag_fix(fault, span, known->plain);
}

static bool scan_sign(Lexer *lexer) {
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (!looking_at(lexer, SIGNS[i]))
            continue;
        size_t from = lexer->at;
        lexer->at += strlen(SIGNS[i]);
        if (strchr("([{", *SIGNS[i]))
            lexer->brackets++;
        else if (strchr(")]}", *SIGNS[i]) && lexer->brackets)
            lexer->brackets--;
        add(lexer, LEXEME_SIGN, from, SIGNS[i], 0);
        return true;
    }
    refuse_character(lexer);
    return false;
}

static void skip_space(Lexer *lexer, bool past_line_ends) {
    for (;;) {
        char c = peek(lexer, 0);
        if (c == '#')
            while (peek(lexer, 0) && peek(lexer, 0) != '\n')
                lexer->at++;
        else if (c == ' ' || c == '\t' || c == '\r' || (c == '\n' && past_line_ends))
            lexer->at++;
        else if (c == '\\' && peek(lexer, 1) == '\n')
            lexer->at += 2;
        else
            return;
    }
}

/* At the first word of a line: opens or closes blocks to match its indentation. */
static bool scan_indentation(Lexer *lexer) {
    size_t start = lexer->at;
    while (start > lexer->slice.from && lexer->text[start - 1] != '\n')
        start--;
    size_t width = lexer->at - start;
    const char *tab = memchr(lexer->text + start, '\t', width);
    if (tab) {
        size_t at = (size_t)(tab - lexer->text);
        diag_help(diag_report(lexer->diagnostics, &code_bad_character,
                              snippet_span(lexer->slice.snippet, at, at + 1),
                              "this line is indented with a tab"),
                  "indent with spaces");
        return false;
    }
    if (!lexer->lexemes->count)
        lexer->indents[0] = width;
    if (width > lexer->indents[lexer->depth]) {
        if (lexer->depth == MAX_RULE_NESTING) {
            diag_help(diag_report(lexer->diagnostics, &code_rules_too_large,
                                  span_from(lexer, lexer->at),
                                  "blocks are nested more than %d deep", MAX_RULE_NESTING),
                      "move the inner part to a rule of its own");
            return false;
        }
        lexer->indents[++lexer->depth] = width;
        add(lexer, LEXEME_INDENT, lexer->at, "", 0);
    }
    for (; lexer->depth && width < lexer->indents[lexer->depth]; lexer->depth--)
        add(lexer, LEXEME_DEDENT, lexer->at, "", 0);
    /* A look-alike space is the better explanation, and is reported next. */
    if (width == lexer->indents[lexer->depth] || look_alike(lexer))
        return true;
    diag_help(diag_report(lexer->diagnostics, &code_rule_syntax, span_from(lexer, lexer->at),
                          "this line's indentation matches no line above it"),
              "line it up with the block that it belongs to");
    return false;
}

static bool scan_lexeme(Lexer *lexer) {
    char c = peek(lexer, 0);
    if (ascii_is_digit(c))
        return scan_number(lexer);
    if (c == '"' || c == '\'')
        return scan_text(lexer);
    if (!at_letter(lexer))
        return scan_sign(lexer);
    scan_name(lexer);
    return true;
}

/* Adds a lexeme of no width just after the last one, where a caret for it belongs. */
static void add_closing(Lexer *lexer, LexemeKind kind) {
    const Lexemes *so_far = lexer->lexemes;
    size_t at = so_far->count ? so_far->items[so_far->count - 1].to : lexer->slice.from;
    VECTOR_PUSH(lexer->arena, *lexer->lexemes, (Lexeme){kind, "", 0, at, at});
}

bool lexer_scan(Arena *arena, SnippetSlice slice, bool lines, Diagnostics *diagnostics,
                Lexemes *lexemes) {
    Lexer lexer = {.arena = arena,
                   .diagnostics = diagnostics,
                   .slice = slice,
                   .text = slice.snippet->text,
                   .at = slice.from,
                   .lexemes = lexemes};
    for (skip_space(&lexer, true); peek(&lexer, 0); skip_space(&lexer, true)) {
        if (lines && !scan_indentation(&lexer))
            return false;
        do {
            if (lexemes->count > MAX_RULE_NODES) {
                diag_help(diag_report(diagnostics, &code_rules_too_large,
                                      span_from(&lexer, lexer.at),
                                      "this rule has more than %d words and signs", MAX_RULE_NODES),
                          "keep long data in the deck's fields or tables");
                return false;
            }
            if (!scan_lexeme(&lexer))
                return false;
            skip_space(&lexer, !lines || lexer.brackets);
        } while (peek(&lexer, 0) && peek(&lexer, 0) != '\n');
        if (lines)
            add_closing(&lexer, LEXEME_NEWLINE);
    }
    for (; lexer.depth; lexer.depth--)
        add_closing(&lexer, LEXEME_DEDENT);
    add_closing(&lexer, LEXEME_END);
    return true;
}
