/* The two small languages of a layout: lengths, and the markup of card text. */
#include "core/base/random.h"
#include "core/cards/markup.h"
#include "schema/layout/length.h"

#include <glib.h>
#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static const LengthContext context = {.whole = 200, .frame = {60, 80}, .bleed = 3, .safe = 4};

static void lengths_are_sums_in_millimetres(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double millimetres;
    } cases[] = {{"3", 3},           {" .5 ", 0.5},         {"1in", 25.4},  {"72 pt", 25.4},
                 {"2CM", 20},        {"25%", 50},           {"5 - -2", 7},  {"1 + 2 * 3", 7},
                 {"(1 + 2) * 3", 9}, {"8 / 4 / 2", 1},      {"-bleed", -3}, {"10 - 3 - 2", 5},
                 {"height/2", 40},   {"width - 2*safe", 52}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double found = 0;
        assert_null(length_parse(cases[i].text, &context, &found));
        assert_float_equal(found, cases[i].millimetres, 1e-5);
    }
}

static void what_is_no_length_is_refused(void **state) {
    (void)state;
    static const char *const texts[] = {"",   "mm", "3,5",  "3 4", "1e3", "0x10",   "nan",
                                        "(3", "3)", "3 px", "1/0", "3 +", "100001", "widths"};
    double found = 7;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_non_null(length_parse(texts[i], &context, &found));
    assert_non_null(length_parse("50%", NULL, &found));
    assert_float_equal(found, 7, 0);
}

static void sizes_have_a_name_or_a_unit(void **state) {
    (void)state;
    Size size;
    assert_true(size_parse("Mini US landscape", card_sizes, &size));
    assert_true(size.width == 63 && size.height == 41);
    assert_true(size_parse("6cm × 90 mm", card_sizes, &size));
    assert_true(size.width == 60 && size.height == 90);
    assert_false(size_parse("63x88", card_sizes, &size));
    assert_false(size_parse("0x3in", card_sizes, &size));
    assert_false(size_parse("minimum", card_sizes, &size));
}

static RichText parse(Arena *arena, const char *before, const char *data, const char *after) {
    Names icons = {.arena = arena};
    names_add(&icons, "fire");
    Datum pieces[] = {datum_text(before), datum_text(data), datum_text(after)};
    return markup_parse(arena, pieces, COUNT_OF(pieces), false, &(IconKeys){.names = &icons});
}

/* The text, and after it what each span covers: `a b|bold:b`. */
static const char *shown(Arena *arena, RichText rich) {
    Buffer out = {.arena = arena};
    buffer_add(&out, rich.text);
    VECTOR_EACH (span, rich.spans)
        buffer_printf(&out, "|%s:%.*s",
                      span->bold     ? "bold"
                      : span->italic ? "italic"
                                     : "icon",
                      (int)(span->end - span->start), rich.text + span->start);
    VECTOR_EACH (name, rich.unknown_icons)
        buffer_printf(&out, "|unknown:%s", *name);
    return buffer_text(&out);
}

static void stars_count_in_the_layout_and_icons_everywhere(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"a **b** *c*", "", "", "a b c|bold:b|italic:c"},
        {"***a***", "", "", "a|bold:a|italic:a"},
        {"2 * 3 * 4, a* \\*b\\*", "", "", "2 * 3 * 4, a* *b*"},
        {"", "**a** <b>", "", "**a** <b>"},
        {"**", " a* ", "**", " a* |bold: a* "},
        {"a*", "", "*b", "ab|italic:"},
        {":", "fire", ":", ICON_CHARACTER "|icon:" ICON_CHARACTER},
        {"", "a::fire:", "", "a:" ICON_CHARACTER "|icon:" ICON_CHARACTER},
        {"", ":ice: 1:30:45 a:b:c", "", ":ice: 1:30:45 a:b:c|unknown:ice"},
        {"a\r\nb\t", "\001c" ICON_CHARACTER, "\n\n", "a\nb  c"},
    };
    Arena *arena = arena_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(shown(arena, parse(arena, cases[i][0], cases[i][1], cases[i][2])),
                            cases[i][3]);
    arena_free(arena);
}

static const char *random_text(Arena *arena, Random *random, size_t kinds) {
    static const char *const parts[] = {"*", "**", "\\", "a", " ", "é", "\n", ":", "fire", "\002"};
    Buffer text = {.arena = arena};
    for (uint64_t count = random_below(random, 12); count > 0; count--)
        buffer_add(&text, parts[random_below(random, MIN(kinds, COUNT_OF(parts)))]);
    return buffer_text(&text);
}

static void any_markup_gives_sound_text_and_keeps_the_data(void **state) {
    (void)state;
    enum { PLAIN_PARTS = 6 };
    Random random = random_stream(1, 0, 0);
    for (int round = 0; round < 5000; round++) {
        Arena *arena = arena_new();
        const char *before = random_text(arena, &random, SIZE_MAX);
        const char *data = random_text(arena, &random, PLAIN_PARTS);
        RichText rich = parse(arena, before, data, random_text(arena, &random, SIZE_MAX));
        assert_true(g_utf8_validate(rich.text, -1, NULL));
        assert_non_null(strstr(rich.text, data));
        VECTOR_EACH (span, rich.spans)
            assert_true(span->start <= span->end && span->end <= strlen(rich.text));
        arena_free(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_are_sums_in_millimetres),
        cmocka_unit_test(what_is_no_length_is_refused),
        cmocka_unit_test(sizes_have_a_name_or_a_unit),
        cmocka_unit_test(stars_count_in_the_layout_and_icons_everywhere),
        cmocka_unit_test(any_markup_gives_sound_text_and_keeps_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
