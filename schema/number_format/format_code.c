#include "schema/number_format/format_code.h"

#include "schema/base/scalar.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_CODE = 1024 };

const char *format_built_in(long id) {
    static const char *const codes[] = {[1] = "0",
                                        "0.00",
                                        "#,##0",
                                        "#,##0.00",
                                        "$#,##0;($#,##0)",
                                        "$#,##0;($#,##0)",
                                        "$#,##0.00;($#,##0.00)",
                                        "$#,##0.00;($#,##0.00)",
                                        "0%",
                                        "0.00%",
                                        "0.00E+00",
                                        "# ?/?",
                                        "# ?\?/??",
                                        "yyyy-mm-dd",
                                        "d-mmm-yy",
                                        "d-mmm",
                                        "mmm-yy",
                                        "h:mm AM/PM",
                                        "h:mm:ss AM/PM",
                                        "h:mm",
                                        "h:mm:ss",
                                        "yyyy-mm-dd hh:mm",
                                        [37] = "#,##0;(#,##0)",
                                        "#,##0;(#,##0)",
                                        "#,##0.00;(#,##0.00)",
                                        "#,##0.00;(#,##0.00)",
                                        "#,##0;(#,##0);-",
                                        "$#,##0;$(#,##0);$-",
                                        "#,##0.00;(#,##0.00);-",
                                        "$#,##0.00;$(#,##0.00);$-",
                                        "mm:ss",
                                        "[h]:mm:ss",
                                        "mm:ss.0",
                                        "##0.0E+0"};
    /* How these dates look depends on the reader's country. */
    if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        id = 14;
    return id >= 0 && (size_t)id < COUNT_OF(codes) && codes[id] ? codes[id] : "";
}

static void add_token(Arena *arena, FormatSection *section, FormatSign sign, const char *text,
                      size_t length) {
    char *kept = arena_strndup(arena, text, length);
    for (char *at = kept; *at && (sign == SIGN_CLOCK || sign == SIGN_ELAPSED); at++)
        *at = g_ascii_tolower(*at);
    VECTOR_PUSH(arena, section->tokens, (FormatToken){sign, kept});
}

/* `[h]`, `[>1]` or `[$€-407]`. A colour leaves no trace. */
static void read_bracket(Arena *arena, FormatSection *section, const char *inside, size_t length) {
    size_t test = strspn(inside, "<=>");
    if (test) {
        section->test = arena_strndup(arena, inside, test);
        section->bound = g_ascii_strtod(inside + test, NULL);
    } else if (*inside == '$') {
        add_token(arena, section, SIGN_WORDS, inside + 1, strcspn(inside + 1, "-]"));
    } else if (length && strspn(inside, "hHmMsS") == length) {
        add_token(arena, section, SIGN_ELAPSED, inside, length);
    }
}

static size_t character_length(const char *at) {
    return *at ? (size_t)(g_utf8_next_char(at) - at) : 0;
}

/* Gives how many bytes it took, or 0 if no word of the format starts here. */
static size_t read_keyword(Arena *arena, FormatSection *section, const char *at) {
    static const FormatToken keywords[] = {{SIGN_GENERAL, "General"}, {SIGN_GENERAL, "Standard"},
                                           {SIGN_HALF_DAY, "AM/PM"},  {SIGN_HALF_DAY, "A/P"},
                                           {SIGN_EXPONENT, "E+"},     {SIGN_EXPONENT, "E-"},
                                           {SIGN_DIGIT, "0"},         {SIGN_DIGIT, "#"},
                                           {SIGN_DIGIT, "?"},         {SIGN_POINT, "."},
                                           {SIGN_COMMA, ","},         {SIGN_PERCENT, "%"},
                                           {SIGN_SLASH, "/"},         {SIGN_TEXT, "@"}};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        size_t length = strlen(keywords[i].text);
        if (g_ascii_strncasecmp(at, keywords[i].text, length) == 0) {
            add_token(arena, section, keywords[i].sign, at, length);
            return length;
        }
    }
    size_t run = 0;
    while (scalar_is_among(g_ascii_tolower(*at), "ymdhs") &&
           g_ascii_tolower(at[run]) == g_ascii_tolower(*at))
        run++;
    if (run)
        add_token(arena, section, SIGN_CLOCK, at, run);
    return run;
}

/* Gives where the next token starts. */
static const char *read_token(Arena *arena, FormatSection *section, const char *at) {
    if (*at == '"' || *at == '[') {
        size_t length = strcspn(at + 1, *at == '"' ? "\"" : "]");
        if (*at == '"')
            add_token(arena, section, SIGN_WORDS, at + 1, length);
        else
            read_bracket(arena, section, at + 1, length);
        return at + 1 + length + (at[1 + length] != '\0');
    }
    if (strchr("\\_*", *at)) { /* `_` and `*` only line cells up */
        size_t length = character_length(at + 1);
        if (*at == '\\')
            add_token(arena, section, SIGN_WORDS, at + 1, length);
        return at + 1 + length;
    }
    size_t length = read_keyword(arena, section, at);
    if (!length)
        add_token(arena, section, SIGN_WORDS, at, length = character_length(at));
    return at + length;
}

NumberFormat format_from_code(Arena *arena, const char *code) {
    NumberFormat format = {.length = strlen(code)};
    if (!*code || format.length > LONGEST_CODE)
        return (NumberFormat){0};
    do {
        FormatSection section = {0};
        while (*code && *code != ';')
            code = read_token(arena, &section, code);
        VECTOR_PUSH(arena, format.sections, section);
    } while (*code++);
    return format;
}

const FormatToken *format_find(const FormatSection *section, FormatSign sign) {
    VECTOR_EACH (token, section->tokens)
        if (token->sign == sign)
            return token;
    return NULL;
}

static bool passes(const char *test, double bound, double number) {
    return strchr(test, number < bound ? '<' : number > bound ? '>' : '=') != NULL;
}

const FormatSection *format_section_for(const NumberFormat *format, double number,
                                        bool *is_unsigned) {
    size_t count = MIN(format->sections.count, 3);
    if (count && format_find(&format->sections.items[count - 1], SIGN_TEXT))
        count--;
    bool tested = count && format->sections.items->test;
    for (size_t i = 0; i < count; i++) {
        const FormatSection *section = &format->sections.items[i];
        bool last = i + 1 == count;
        const char *test = section->test                 ? section->test
                           : i == 1 && !(tested && last) ? "<"
                           : last                        ? "<=>"
                           : count == 2                  ? ">="
                                                         : ">";
        *is_unsigned = *test == '<' && !strchr(test, '>') && section->bound <= 0;
        if (passes(test, section->bound, number))
            return section;
    }
    *is_unsigned = false;
    return NULL;
}
