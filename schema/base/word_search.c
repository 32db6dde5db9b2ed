#include "schema/base/word_search.h"

#include "schema/base/codes.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <glib.h>
#include <pcre2.h>
#include <string.h>

enum { MOST_HEAP_KILOBYTES = 16 << 10, BYTES_A_STEP = 8, LONG_VOWEL_MARK = 0x30fc };

typedef struct SearchPattern {
    SearchTerm term;
    pcre2_code *code;
    size_t length; /* as it was compiled */
} SearchPattern;

struct WordSearch {
    Arena *arena;
    Names words;
    VECTOR(SearchTerm) word_terms;
    bool first_bytes[256], lengths[MAX_SEARCH_WORD_BYTES + 1]; /* that some word has */
    VECTOR(SearchPattern) patterns;
    pcre2_compile_context *compiling; /* which allocates in the arena */
    bool full;
};

static void *allocate(size_t size, void *arena) {
    return arena_alloc(arena, size);
}

static void leave_to_arena(void *memory, void *arena) {
    (void)memory, (void)arena;
}

WordSearch *word_search_new(Arena *arena) {
    WordSearch *search = ARENA_NEW(arena, WordSearch);
    search->arena = search->words.arena = arena;
    search->compiling =
        pcre2_compile_context_create(pcre2_general_context_create(allocate, leave_to_arena, arena));
    return search;
}

static bool has_room(WordSearch *search, SearchTerm term, bool is_pattern,
                     Diagnostics *diagnostics) {
    const char *what = is_pattern ? "pattern" : "word";
    size_t length = strlen(term.written.text);
    size_t longest = is_pattern ? MAX_PATTERN_BYTES : MAX_SEARCH_WORD_BYTES;
    size_t most = is_pattern ? MAX_PATTERNS : MAX_SEARCH_WORDS;
    if ((is_pattern ? search->patterns.count : search->word_terms.count) == most) {
        if (!search->full)
            diag_help(diag_report(diagnostics, &code_input_limit, term.written.span,
                                  "the keywords have more than the limit of %zu %ss", most, what),
                      "let one `pattern` stand for several: 'Wood|Stone'");
        search->full = true;
        return false;
    }
    if (length == 0 || length > longest)
        diag_help(diag_report(diagnostics, length ? &code_input_limit : &code_bad_value,
                              term.written.span, "a keyword's %s has from 1 to %zu bytes", what,
                              longest),
                  length ? "shorten it" : "write it, or take it out");
    return length > 0 && length <= longest;
}

/* The next byte of a text as words are compared: spaces of any kind and number are one space, and
 * the apostrophe of a word processor is the plain one. */
static char take_folded(const char **at) {
    static const char no_break[] = "\u00a0", narrow[] = "\u202f", apostrophe[] = "\u2019";
    const char *start = *at;
    for (size_t length = 1; length; *at += length)
        length = **at == ' '                       ? 1
                 : g_str_has_prefix(*at, no_break) ? strlen(no_break)
                 : g_str_has_prefix(*at, narrow)   ? strlen(narrow)
                                                   : 0;
    if (*at > start)
        return ' ';
    bool curly = g_str_has_prefix(start, apostrophe);
    *at += curly ? strlen(apostrophe) : 1;
    return (char)(curly ? '\'' : *start);
}

static const char *folded(Arena *arena, const char *text) {
    char *word = arena_strdup(arena, text), *end = word;
    while (*text)
        *end++ = take_folded(&text);
    *end = 0;
    return word;
}

void word_search_add_word(WordSearch *search, SearchTerm term, Diagnostics *diagnostics) {
    const char *word = folded(search->arena, term.written.text);
    if (!has_room(search, term, false, diagnostics))
        return;
    size_t number = names_add(&search->words, word);
    if (number == search->word_terms.count)
        VECTOR_PUSH(search->arena, search->word_terms, term);
    search->first_bytes[(unsigned char)*word] = search->lengths[strlen(word)] = true;
    const SearchTerm *first = &search->word_terms.items[number];
    if (first->owner != term.owner)
        diag_note(diag_help(diag_report(diagnostics, &code_duplicate_key, term.written.span,
                                        "`%s` belongs to two keywords", word),
                            "take it out of one of them"),
                  first->written.span, "it is here too");
}

/* A callout before every item counts the steps; PCRE2's own limit starts afresh at each letter. */
static pcre2_code *compile(const WordSearch *search, const char *text, const Snippet *written,
                           Diagnostics *diagnostics) {
    int error;
    size_t at, length = strlen(written->text);
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED,
                                     PCRE2_UTF | PCRE2_UCP | PCRE2_MULTILINE |
                                         PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT,
                                     &error, &at, search->compiling);
    if (code)
        return code;
    PCRE2_UCHAR reason[200];
    pcre2_get_error_message(error, reason, sizeof reason);
    diag_help(diag_report(diagnostics, &code_bad_value,
                          at < length ? snippet_span(written, at, length) : written->span,
                          "this is not a regular expression: %s", (const char *)reason),
              "put `\\` before any of `( ) [ ] { } + * ? . |` that is meant as it stands, and the "
              "whole in single quotes");
    return NULL;
}

size_t word_search_add_pattern(WordSearch *search, SearchTerm term, Diagnostics *diagnostics) {
    if (!has_room(search, term, true, diagnostics) ||
        !compile(search, term.written.text, &term.written, diagnostics))
        return MATCH_GROUPS;
    /* In brackets, all its alternatives come to one last callout, which may turn a match down. */
    const char *whole = arena_printf(search->arena, "(?:%s\\E)", term.written.text);
    SearchPattern pattern = {term, compile(search, whole, &term.written, diagnostics),
                             strlen(whole)};
    uint32_t groups = MATCH_GROUPS;
    if (pattern.code) {
        pcre2_pattern_info(pattern.code, PCRE2_INFO_CAPTURECOUNT, &groups);
        VECTOR_PUSH(search->arena, search->patterns, pattern);
    }
    return groups;
}

typedef enum LetterClass {
    LETTER_NONE, /* also those of scripts with no spaces, where any letter may start a word */
    LETTER_SPACED,
    LETTER_KATAKANA,
    LETTER_HANGUL,
} LetterClass;

static LetterClass class_of(gunichar character) {
    if (character < 0x80)
        return g_ascii_isalnum((char)character) ? LETTER_SPACED : LETTER_NONE;
    GUnicodeScript script = g_unichar_get_script(character);
    if (script == G_UNICODE_SCRIPT_KATAKANA || character == LONG_VOWEL_MARK)
        return LETTER_KATAKANA;
    if (script == G_UNICODE_SCRIPT_HANGUL)
        return LETTER_HANGUL;
    if (script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
        g_unichar_break_type(character) == G_UNICODE_BREAK_COMPLEX_CONTEXT)
        return LETTER_NONE;
    return g_unichar_isalnum(character) ? LETTER_SPACED : LETTER_NONE;
}

/* Korean writes its particles straight after a word, so there a word may end anywhere. */
static bool is_word_edge(const char *text, size_t at, bool is_end) {
    enum { MOST_ACCENTS = 8 };
    if (at == 0 || !text[at])
        return true;
    const char *before = g_utf8_prev_char(text + at);
    for (int i = 0; i < MOST_ACCENTS && before > text && g_unichar_ismark(g_utf8_get_char(before));
         i++)
        before = g_utf8_prev_char(before);
    LetterClass class = class_of(g_utf8_get_char(before));
    if (g_unichar_ismark(g_utf8_get_char(text + at)))
        return !g_unichar_isalnum(g_utf8_get_char(before));
    return class == LETTER_NONE || class != class_of(g_utf8_get_char(text + at)) ||
           (is_end && class == LETTER_HANGUL);
}

typedef struct Searching {
    const char *text;
    size_t length;
    const bool *barred;
    WordMatches found;
    pcre2_match_data *data;
    pcre2_match_context *context;
    const SearchPattern *pattern; /* that is being tried */
    size_t position;              /* at its last callout */
} Searching;

static bool may_match(const Searching *searching, const SearchTerm *term, size_t start,
                      size_t end) {
    const char *text = searching->text;
    if (end <= start ||
        (term->whole_word && !(is_word_edge(text, start, false) && is_word_edge(text, end, true))))
        return false;
    return !(searching->barred && memchr(searching->barred + start, true, end - start)) &&
           !(term->is_replaced &&
             g_strstr_len(text + start, (gssize)(end - start), ICON_CHARACTER));
}

/* One item may pass over much of the text, so the distance counts too. */
static int count_step(pcre2_callout_block *block, void *data) {
    Searching *searching = data;
    size_t at = block->current_position, last = searching->position;
    searching->position = at;
    searching->found.steps += 1 + (MAX(at, last) - MIN(at, last)) / BYTES_A_STEP;
    if (searching->found.steps > MAX_SEARCH_STEPS)
        return PCRE2_ERROR_MATCHLIMIT;
    if (block->pattern_position < searching->pattern->length || at < block->start_match)
        return 0;
    searching->found.steps += (at - block->start_match) / BYTES_A_STEP;
    return !may_match(searching, &searching->pattern->term, block->start_match, at);
}

/* The first from `from` on; one that starts at the text's end if there is none. */
static WordMatch match_pattern(Searching *searching, const SearchPattern *pattern, size_t from) {
    WordMatch match = {pattern->term.owner, {{searching->length, searching->length}}};
    searching->pattern = pattern;
    searching->position = from;
    int count =
        pcre2_match(pattern->code, (PCRE2_SPTR)searching->text, searching->length, from,
                    PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, searching->data, searching->context);
    const size_t *places = pcre2_get_ovector_pointer(searching->data);
    if (count < 0 && count != PCRE2_ERROR_NOMATCH && !searching->found.too_slow)
        searching->found.too_slow = &pattern->term;
    /* `(*ACCEPT)` ends a match without the last callout. */
    if (count < 0 || !may_match(searching, &pattern->term, places[0], places[1]))
        return match;
    for (size_t i = 0; i < (count ? (size_t)count : MATCH_GROUPS); i++)
        if (places[2 * i] < places[2 * i + 1])
            match.groups[i] = (ByteRange){places[2 * i], places[2 * i + 1]};
    return match;
}

/* The longest that starts here; an empty one if there is none. */
static WordMatch match_word(const WordSearch *search, const Searching *searching, size_t at) {
    char word[MAX_SEARCH_WORD_BYTES + 1];
    size_t ends[MAX_SEARCH_WORD_BYTES + 1], length = 0;
    for (const char *next = searching->text + at; *next && length < MAX_SEARCH_WORD_BYTES;) {
        word[length++] = take_folded(&next);
        ends[length] = (size_t)(next - searching->text);
        if (!search->first_bytes[(unsigned char)*word])
            return (WordMatch){0};
    }
    for (; length > 0; length--) {
        word[length] = 0;
        size_t number = search->lengths[length] ? names_find(&search->words, word) : NOT_FOUND;
        if (number != NOT_FOUND &&
            may_match(searching, &search->word_terms.items[number], at, ends[length]))
            return (WordMatch){search->word_terms.items[number].owner, {{at, ends[length]}}};
    }
    return (WordMatch){0};
}

WordMatches word_search_run(const WordSearch *search, Arena *arena, const char *text,
                            const bool *barred) {
    Searching searching = {.text = text, .length = strlen(text), .barred = barred};
    WordMatch *next = ARENA_ARRAY(arena, WordMatch, search->patterns.count);
    if (search->patterns.count) {
        searching.data = pcre2_match_data_create(MATCH_GROUPS, NULL);
        searching.context = pcre2_match_context_create(NULL);
        pcre2_set_callout(searching.context, count_step, &searching);
        pcre2_set_heap_limit(searching.context, MOST_HEAP_KILOBYTES);
    }
    for (size_t at = 0; at < searching.length && !searching.found.too_slow;) {
        WordMatch best = match_word(search, &searching, at);
        for (size_t i = 0; i < search->patterns.count; i++) {
            if (at == 0 || next[i].groups->start < at)
                next[i] = match_pattern(&searching, &search->patterns.items[i], at);
            if (next[i].groups->start == at && next[i].groups->end > best.groups->end)
                best = next[i];
        }
        if (best.groups->end > at)
            VECTOR_PUSH(arena, searching.found.all, best);
        at = MAX(best.groups->end, (size_t)(g_utf8_next_char(text + at) - text));
    }
    pcre2_match_context_free(searching.context);
    pcre2_match_data_free(searching.data);
    return searching.found;
}
