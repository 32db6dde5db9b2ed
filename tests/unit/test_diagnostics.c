#include "core/base/random.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/excerpt.h"
#include "tools/terminal/terminal.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <string.h>

static const Code slip = {"slip", SEVERITY_ERROR, "", ""};
static Arena *arena;
static Diagnostics found;
static FILE *page;
static char *printed;
static size_t printed_length;

static int begin(void **state) {
    (void)state;
    arena = arena_new();
    found = (Diagnostics){.arena = arena};
    page = open_memstream(&printed, &printed_length);
    return !page;
}

static int end(void **state) {
    (void)state;
    fclose(page);
    free(printed);
    arena_free(arena);
    return 0;
}

static void assert_printed(const char *expected) {
    fflush(page);
    assert_string_equal(printed, expected);
}

static const Source *source_of(const char *path, const char *text) {
    Source source = {path, text, strlen(text)};
    return arena_copy(arena, &source, sizeof source);
}

static Span find(const Source *source, const char *word) {
    uint32_t start = (uint32_t)(strstr(source->text, word) - source->text);
    return (Span){source, start, start + (uint32_t)strlen(word)};
}

static void shows_place_notes_help_and_fix(void **state) {
    (void)state;
    const Source *rule = source_of("rule.yaml", "a: 1\n\n\n\n\n\n\n\n\nsize: big card\n");
    Diagnostic *finding = diag_report(&found, &slip, find(rule, "big"), "too big");
    diag_note(finding, find(source_of("game.yaml", "size: mini"), "mini"), "it was this");
    diag_note(finding, (Span){0}, "no place");
    diag_fix(diag_help(finding, "try\nthis"), finding->span, "poker");
    diagnostic_print(page, finding);
    assert_printed("error[slip]: too big\n"
                   "  --> rule.yaml:10:7\n"
                   "   |\n"
                   "10 | size: big card\n"
                   "   |       ^^^\n"
                   "   = note: it was this\n"
                   "  --> game.yaml:1:7\n"
                   "   |\n"
                   " 1 | size: mini\n"
                   "   |       ----\n"
                   "   = note: no place\n"
                   "   = help: try\n"
                   "   |       this\n"
                   "   |\n"
                   "10 | size: poker card\n"
                   "   |       ~~~~~\n\n");
}

static void shows_a_fix_of_several_lines(void **state) {
    (void)state;
    const Source *source = source_of("f", "do: a: b\nnext: 1");
    Span span = find(source, "a: b");
    diagnostic_print(page, diag_fix(diag_report(&found, &slip, (Span){0}, "m"), span, "|\n  a: b"));
    assert_printed("error[slip]: m\n"
                   "   = help: write it like this\n"
                   "   |\n"
                   " 1 | do: |\n"
                   " 2 |   a: b\n\n");
}

static void lines_up_tabs_wide_characters_and_accents(void **state) {
    (void)state;
    Excerpt excerpt = excerpt_of(arena, find(source_of("f", "\t龍e\u0301 火火 x"), "火火"), 80);
    assert_string_equal(excerpt.text, "    龍e\u0301 火火 x");
    assert_int_equal(excerpt.indent, 8);
    assert_int_equal(excerpt.width, 4);
}

static void clips_a_long_line_around_the_place(void **state) {
    (void)state;
    const char *line = arena_printf(arena, "%05000d here %05000d", 0, 0);
    Excerpt excerpt = excerpt_of(arena, find(source_of("f", line), "here"), 60);
    assert_int_equal(strlen(excerpt.text), 60);
    assert_true(g_str_has_prefix(excerpt.text, "...0") && g_str_has_suffix(excerpt.text, "0..."));
    assert_memory_equal(excerpt.text + excerpt.indent, "here", 4);
}

static void spells_out_what_would_steer_a_terminal(void **state) {
    (void)state;
    assert_string_equal(terminal_safe(arena, "a\033[2J\r\n\xc2\x9b\xff\xe2\x80\xae\xe2\x80\xacé"),
                        "a\\x1b[2J\\x0d \\u009b\\xff\\u202e\\u202cé");
    assert_string_equal(terminal_safe_lines(arena, "a\nb\a"), "a\nb\\x07");
}

static void any_span_of_any_bytes_is_shown_safely(void **state) {
    (void)state;
    static const char *const pieces[] = {"a", "\t", "\n", "龍", "\u0301", "\033", "\x80", "\xe9"};
    Random random = random_stream(1, 1, 0);
    for (int round = 0; round < 2000; round++) {
        Buffer text = {.arena = arena};
        for (uint64_t i = random_below(&random, 60); i > 0; i--)
            buffer_add(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        Span span = {.source = source_of("f", buffer_text(&text))};
        span.start = (uint32_t)random_below(&random, text.length + 3);
        span.end = (uint32_t)random_below(&random, text.length + 3);
        Excerpt excerpt = excerpt_of(arena, span, 30);
        assert_true(g_utf8_validate(excerpt.text, -1, NULL));
        assert_null(strpbrk(excerpt.text, "\033\t\n"));
        assert_in_range(excerpt.indent + excerpt.width, 1, terminal_width(excerpt.text) + 1);
        Span fixed = excerpt_corrected(arena, span, "fix");
        assert_memory_equal(fixed.source->text + fixed.start, "fix", 3);
    }
}

static void aligns_columns_by_width(void **state) {
    (void)state;
    static const char *const cells[] = {"name", "n", "", "龍", "120", "x\033"};
    Columns table = {.arena = arena, .alignments = "lr", .indent = 1};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        if (i % 3 == 0)
            columns_row(&table);
        columns_cell(&table, "%s", cells[i]);
    }
    columns_print(&table, page);
    assert_printed(" name    n\n 龍    120  x\\x1b\n");
}

static void wraps_at_spaces(void **state) {
    (void)state;
    terminal_wrap(page, 70, "one two three four five six seven\n\n  as it is");
    assert_printed(
        arena_printf(arena, "one two three four five six\n%70sseven\n\n%70s  as it is\n", "", ""));
}

#define ON_PAGE(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_PAGE(shows_place_notes_help_and_fix),
        ON_PAGE(shows_a_fix_of_several_lines),
        ON_PAGE(lines_up_tabs_wide_characters_and_accents),
        ON_PAGE(clips_a_long_line_around_the_place),
        ON_PAGE(spells_out_what_would_steer_a_terminal),
        ON_PAGE(any_span_of_any_bytes_is_shown_safely),
        ON_PAGE(aligns_columns_by_width),
        ON_PAGE(wraps_at_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
