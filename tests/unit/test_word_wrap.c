/* Lines cut from a text that was shaped once are those that Pango makes by shaping each. */
#include "core/base/random.h"
#include "core/cards/markup.h"
#include "render/font/fonts.h"
#include "render/text/word_wrap.h"

#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

enum { SIZE = 100 * PANGO_SCALE, TEXTS = 2000 };

static int open_fonts(void **state) {
    *state = fonts_new(NULL);
    return 0;
}

static int close_fonts(void **state) {
    fonts_free(*state);
    return 0;
}

static PangoLayout *layout_of(Fonts *fonts, const char *font, const char *text) {
    PangoLayout *layout = pango_layout_new(fonts_context(fonts));
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string(font);
    pango_font_description_set_absolute_size(description, SIZE);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static void put(PangoAttrList *list, PangoAttribute *attribute, size_t start, size_t end) {
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)end;
    pango_attr_list_insert(list, attribute);
}

#define ONE_OF(random, array) (array)[random_index(random, COUNT_OF(array))]

static PangoLayout *random_layout(Fonts *fonts, Random *random) {
    static const char *const names[] = {"DejaVu Sans", "DejaVu Serif", "Noto Sans", "Noto Serif"};
    static const char *const words[] = {
        "shuffle", "To",  "AVATAR", "a",   "card.",      "(office)", "+2",  "well-Tried", "Würfel",
        "ход",     "και", "1/2",    "you", "e\u0301te,", "♥",        "“Y”", "opponent",   "—"};
    static const char *const gaps[] = {" ",  " ", " ",  " ",     " ",      " ",     " ", " ",
                                       " ",  " ", " ",  " ",     " ",      " ",     " ", " ",
                                       "  ", "",  "\n", " \n\n", "\u00a0", "\u2009"};
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(PangoAttrList) looks = pango_attr_list_new();
    for (size_t left = random_index(random, 30); left > 0; left--) {
        size_t start = text->len, look = random_index(random, 16);
        g_string_append(text, look == 0 ? ICON_CHARACTER : ONE_OF(random, words));
        PangoRectangle room = {0, -SIZE, SIZE, SIZE};
        if (look < 2)
            put(looks,
                look ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                     : pango_attr_shape_new(&room, &room),
                start, text->len);
        g_string_append(text, ONE_OF(random, gaps));
    }
    PangoLayout *layout = layout_of(fonts, ONE_OF(random, names), text->str);
    pango_layout_set_attributes(layout, looks);
    return layout;
}

static char *describe(const GSList *lines) {
    GString *text = g_string_new("");
    for (; lines; lines = lines->next) {
        const PangoLayoutLine *line = lines->data;
        g_string_append_printf(text, "\n%d+%d %d", line->start_index, line->length,
                               line->is_paragraph_start);
        for (const GSList *at = line->runs; at; at = at->next) {
            const PangoGlyphItem *run = at->data;
            g_string_append_printf(text, " [%d+%d %d]", run->item->offset, run->item->length,
                                   run->item->num_chars);
            for (int i = 0; i < run->glyphs->num_glyphs; i++) {
                const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
                g_string_append_printf(text, " %d:%u,%d,%d", run->glyphs->log_clusters[i],
                                       info->glyph, info->geometry.width, info->geometry.x_offset);
            }
        }
    }
    return g_string_free(text, FALSE);
}

static void the_lines_are_those_of_pango(void **state) {
    size_t wrapped = 0;
    for (uint64_t number = 0; number < TEXTS; number++) {
        Random random = random_stream(1, number, 0);
        Arena *arena = arena_new();
        g_autoptr(PangoLayout) layout = random_layout(*state, &random);
        int width = SIZE + (int)random_index(&random, 25 * (size_t)SIZE);
        const GSList *lines = word_wrap(arena, layout, width);
        if (lines) {
            g_autofree char *ours = describe(lines);
            pango_layout_set_width(layout, width);
            g_autofree char *pangos = describe(pango_layout_get_lines_readonly(layout));
            assert_string_equal(ours, pangos);
            wrapped++;
        }
        arena_free(arena);
    }
    assert_true(wrapped > TEXTS / 3);
}

static void what_needs_shaping_again_is_left_to_pango(void **state) {
    static const char *const texts[] = {"extra\u00adordinary card", "שלום עולם", "one\ttwo",
                                        "well-tried", "one\u2028two"};
    Arena *arena = arena_new();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        g_autoptr(PangoLayout) layout = layout_of(*state, "DejaVu Sans", texts[i]);
        assert_null(word_wrap(arena, layout, 3 * SIZE));
    }
    g_autoptr(PangoLayout) layout = layout_of(*state, "DejaVu Sans", "well tried");
    assert_int_equal(g_slist_length((GSList *)word_wrap(arena, layout, 3 * SIZE)), 2);
    pango_layout_set_justify(layout, TRUE);
    assert_null(word_wrap(arena, layout, 3 * SIZE));
    pango_layout_set_justify(layout, FALSE);
    g_autoptr(PangoAttrList) spaced = pango_attr_list_new();
    pango_attr_list_insert(spaced, pango_attr_letter_spacing_new(PANGO_SCALE));
    pango_layout_set_attributes(layout, spaced);
    assert_null(word_wrap(arena, layout, 3 * SIZE));
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lines_are_those_of_pango),
        cmocka_unit_test(what_needs_shaping_again_is_left_to_pango),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
