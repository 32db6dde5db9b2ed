/* The YAML tree: a value's every byte leads back to its place in the file, however it is written.
 */
#include "core/base/buffer.h"
#include "core/base/random.h"
#include "schema/yaml/yaml.h"

#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

enum { WORDS = 12, DOCUMENTS = 3000 };

typedef struct Style {
    const char *open, *close;
    const char *oddity; /* something that is longer as written than as read */
} Style;

static const Style STYLES[] = {
    {"", "", "é"},
    {"&anchor ", " # comment", "🂡"},
    {"'", "'", "''"},
    {"\"", "\"", "\\u00e9\\\"\\t\\x41\\\n   "},
    {"|\n  ", "\n", "'"},
    {">- # comment\n  ", "\n\n", "\\"},
    {"|+2\n    ", "\n\n", "\""},
};

static const char *const GAPS[] = {" ", "   ", "\n  ", "\n\n  ", "  \n      "};

static void words_are_where_they_were_written(void **state) {
    (void)state;
    for (uint64_t document = 0; document < DOCUMENTS; document++) {
        Arena *arena = arena_new();
        Random random = random_stream(1, document, 0);
        const Style *style = &STYLES[document % COUNT_OF(STYLES)];
        Buffer text = {.arena = arena};
        buffer_printf(&text, "ünïcode: first\nkey: %s", style->open);
        size_t places[WORDS];
        for (int word = 0; word < WORDS; word++) {
            buffer_add(&text, word ? GAPS[random_below(&random, COUNT_OF(GAPS))] : "");
            buffer_add(&text, random_below(&random, 3) ? "" : style->oddity);
            places[word] = text.length;
            buffer_printf(&text, "w%02d", word);
        }
        buffer_printf(&text, "%s\nlast: one\n", style->close);
        Source source = {"test.yaml", text.chars, text.length};
        Diagnostics found = {.arena = arena};
        const YamlNode *value = yaml_get(yaml_read(arena, &source, &found), "key");
        assert_int_equal(found.list.count, 0);
        for (int word = 0; word < WORDS; word++) {
            const char *at = strstr(value->scalar.text, arena_printf(arena, "w%02d", word));
            size_t from = (size_t)(at - value->scalar.text);
            Span span = snippet_span(&value->scalar, from, from + 3);
            assert_int_equal(span.start, places[word]);
            assert_int_equal(span.end, places[word] + 3);
        }
        arena_free(arena);
    }
}

static void assert_inside(Span span, const Source *source) {
    assert_true(span.start <= span.end && span.end <= source->length);
}

/* Whatever is typed gives a tree or an error, and every place lies inside the file. */
static void any_text_is_read_or_refused(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "a", "é",  ": ", ":", "\n",  "\n  ", "- ", "{", "}",  "[",  "]",  ", ", "(", ")",  "\"",
        "'", " #", "#",  "!", "&a ", "*a",   "|",  ">", "<<", "\\", "\t", "? ", " ", "---"};
    for (uint64_t document = 0; document < (uint64_t)DOCUMENTS * 10; document++) {
        Arena *arena = arena_new();
        Random random = random_stream(2, document, 0);
        Buffer text = {.arena = arena};
        buffer_add(&text, document % 2 ? "a: " : "a: {b: ");
        for (uint64_t count = random_below(&random, 12); count > 0; count--)
            buffer_add(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        buffer_add(&text, document % 4 == 0 ? "}" : "");
        Source source = {"test.yaml", arena_strdup(arena, text.chars), text.length};
        Diagnostics found = {.arena = arena};
        assert_true(yaml_read(arena, &source, &found) || found.error_reports);
        VECTOR_EACH (diagnostic, found.list) {
            assert_inside((*diagnostic)->span, &source);
            assert_inside((*diagnostic)->fix_span, &source);
        }
        arena_free(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_where_they_were_written),
        cmocka_unit_test(any_text_is_read_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
