/* A keyword's pattern, its wording and a card's text, as three lines and all that follows. */
#include "render/text/keyword_text.h"
#include "schema/layout/text_styles.h"
#include "tests/fuzz/harness.h"

#include <string.h>

/* As a YAML text in single quotes. */
static const char *take_line(Arena *arena, const char **rest) {
    Buffer line = {.arena = arena};
    for (; **rest && **rest != '\n'; ++*rest)
        buffer_append(&line, **rest == '\'' ? "''" : *rest, 1 + (**rest == '\''));
    *rest += **rest == '\n';
    return arena_printf(arena, "'%s'", buffer_text(&line));
}

static void check_range(const RichText *text, size_t start, size_t end) {
    g_assert(start <= end && end <= strlen(text->text));
    g_assert(g_utf8_validate(text->text + start, (gssize)(end - start), NULL));
}

static void try_text(Arena *arena, const Layout *layout, const char *written) {
    IconKeys icons = {.names = &layout->icon_names};
    RichText text = markup_read(arena, &(TextPiece){.text = written}, 1,
                                (MarkupRules){&icons, &layout->styles->names, true});
    text = keywords_apply(&(KeywordPass){arena, layout, &icons, .most_bytes = 20000}, &text, true);
    size_t icon_count = 0;
    check_range(&text, 0, strlen(text.text));
    VECTOR_EACH (tag, text.tags)
        check_range(&text, tag->start, tag->end);
    VECTOR_EACH (span, text.spans) {
        check_range(&text, span->start, span->end);
        icon_count += span->icon != NOT_FOUND;
        g_assert(span->icon == NOT_FOUND ||
                 g_str_has_prefix(text.text + span->start, ICON_CHARACTER));
    }
    for (const char *at = text.text; (at = strstr(at, ICON_CHARACTER)); at++)
        icon_count--;
    g_assert(icon_count == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    Arena *arena = harness->arena;
    harness_add_file(harness, "input", data, size);
    const char *rest = harness_snippet(harness, harness->files.items).text;
    const char *pattern = take_line(arena, &rest), *text = take_line(arena, &rest);
    const char *reminder = take_line(arena, &rest);
    const char *deck = arena_printf(
        arena,
        "%sicons: {fire: dot.svg}\nstyles: {a: bold, b: {keywords: false}}\nkeywords:\n"
        "  Wood: dot.svg\n  Fly: {bold: true, reminder: Wood Fly}\n"
        "  own: {pattern: %s, reminder: %s, italic: true%s%s}\n",
        harness_deck, pattern, reminder, text[2] ? ", text: " : "", text[2] ? text : "");
    harness_add_file(harness, "deck.yaml", deck, strlen(deck));
    const Project *project = harness_load(harness, "deck.yaml");
    const Layout *layout = project ? project_layout(arena, project, &harness->found) : NULL;
    if (layout && harness->found.error_reports == 0)
        try_text(arena, layout, rest);
    return harness_end(harness);
}
