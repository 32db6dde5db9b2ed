#include "render/text/word_wrap.h"

#include <stdbool.h>

/* A place between two clusters of a paragraph. */
typedef struct Cursor {
    const GSList *run; /* NULL at the paragraph's end */
    int glyph;         /* in that run */
    int byte, letter;  /* in the whole text */
    gint64 along;      /* the width of the paragraph so far */
    int space;         /* the width of the space just before, or NO_SPACE */
} Cursor;

enum { NO_SPACE = -1 };

typedef struct Wrapping {
    Arena *arena;
    const char *text;
    const PangoLogAttr *letters;
    int width;
    GSList *lines; /* the last first */
} Wrapping;

/* Not so tabs, soft hyphens and marks of direction, nor scripts that join or reorder letters. */
static bool is_plain_letter(gunichar letter) {
    if (letter < 0x80)
        return letter == '\n' || g_ascii_isprint((char)letter);
    GUnicodeType type = g_unichar_type(letter);
    GUnicodeScript script = g_unichar_get_script(letter);
    return type != G_UNICODE_CONTROL && type != G_UNICODE_FORMAT &&
           type != G_UNICODE_LINE_SEPARATOR &&
           (script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_INHERITED ||
            script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_GREEK ||
            script == G_UNICODE_SCRIPT_CYRILLIC);
}

static gboolean find_spacing(PangoAttribute *attribute, void *found) {
    *(bool *)found |= attribute->klass->type == PANGO_ATTR_LETTER_SPACING;
    return FALSE;
}

static bool is_plain(PangoLayout *layout) {
    bool spaced = false;
    if (pango_layout_get_attributes(layout))
        pango_attr_list_filter(pango_layout_get_attributes(layout), find_spacing, &spaced);
    if (spaced || pango_layout_get_justify(layout) || pango_layout_get_width(layout) >= 0)
        return false;
    for (const char *at = pango_layout_get_text(layout); *at; at = g_utf8_next_char(at))
        if (!is_plain_letter(*at & 0x80 ? g_utf8_get_char(at) : (gunichar)*at))
            return false;
    return true;
}

static bool runs_rightwards(const PangoLayoutLine *paragraph) {
    for (const GSList *run = paragraph->runs; run; run = run->next)
        if (((const PangoGlyphItem *)run->data)->item->analysis.level != 0)
            return false;
    return true;
}

static void pass_text(const Wrapping *wrapping, Cursor *at, int to_byte) {
    for (; at->byte < to_byte; at->letter++)
        at->byte += g_utf8_skip[(guchar)wrapping->text[at->byte]];
}

static void pass_cluster(const Wrapping *wrapping, Cursor *at) {
    const PangoGlyphItem *run = at->run->data;
    const PangoGlyphString *string = run->glyphs;
    Cursor from = *at;
    while (at->glyph < string->num_glyphs &&
           string->log_clusters[at->glyph] == string->log_clusters[from.glyph])
        at->along += string->glyphs[at->glyph++].geometry.width;
    bool ends_run = at->glyph == string->num_glyphs;
    pass_text(wrapping, at,
              run->item->offset + (ends_run ? run->item->length : string->log_clusters[at->glyph]));
    bool is_space = wrapping->text[from.byte] == ' ' && at->byte == from.byte + 1 &&
                    at->glyph == from.glyph + 1;
    at->space = is_space ? (int)(at->along - from.along) : NO_SPACE;
    if (ends_run) {
        at->run = at->run->next;
        at->glyph = 0;
    }
}

/* To the next place where a line may end. */
static void pass_word(const Wrapping *wrapping, Cursor *at) {
    do
        pass_cluster(wrapping, at);
    while (at->run && !wrapping->letters[at->letter].is_line_break);
}

/* A space at the end takes no room, unless a new paragraph follows. */
static bool fits(const Wrapping *wrapping, const Cursor *start, const Cursor *end) {
    int spared = end->run || !wrapping->text[end->byte] ? MAX(end->space, 0) : 0;
    return end->along - spared - start->along <= wrapping->width;
}

/* Whether the glyphs on either side were shaped as they would be at the ends of lines. */
static bool is_clean_break(const Wrapping *wrapping, const Cursor *at) {
    const PangoLogAttr *next = &wrapping->letters[at->letter];
    if (at->space == NO_SPACE)
        return at->glyph == 0 && !next->break_inserts_hyphen && !next[-1].is_white;
    return at->glyph == 0 ||
           ((const PangoGlyphItem *)at->run->data)->glyphs->glyphs[at->glyph].geometry.x_offset ==
               0;
}

static GSList *put_before(Arena *arena, GSList *list, void *data) {
    return arena_copy(arena, &(GSList){data, list}, sizeof *list);
}

/* As much of the run at `start` as lies before `end`. */
static PangoGlyphItem *cut_run(const Wrapping *wrapping, const Cursor *start, const Cursor *end) {
    Arena *arena = wrapping->arena;
    const PangoGlyphItem *whole = start->run->data;
    bool ends_line = end->run == start->run;
    PangoItem item = *whole->item;
    item.offset = start->byte;
    item.length = (ends_line ? end->byte : whole->item->offset + whole->item->length) - item.offset;
    item.num_chars = (int)g_utf8_strlen(wrapping->text + item.offset, item.length);
    int count = (ends_line ? end->glyph : whole->glyphs->num_glyphs) - start->glyph;
    PangoGlyphString string = {.num_glyphs = count,
                               .glyphs = arena_copy(arena, whole->glyphs->glyphs + start->glyph,
                                                    (size_t)count * sizeof(PangoGlyphInfo)),
                               .log_clusters = ARENA_ARRAY(arena, int, count)};
    for (int i = 0; i < count; i++)
        string.log_clusters[i] =
            whole->glyphs->log_clusters[start->glyph + i] + whole->item->offset - item.offset;
    PangoGlyphItem *part = arena_copy(arena, whole, sizeof *whole);
    part->item = arena_copy(arena, &item, sizeof item);
    part->glyphs = arena_copy(arena, &string, sizeof string);
    return part;
}

static void add_line(Wrapping *wrapping, const PangoLayoutLine *paragraph, Cursor start,
                     const Cursor *end) {
    PangoLayoutLine *line = arena_copy(wrapping->arena, paragraph, sizeof *line);
    line->start_index = start.byte;
    line->length = end->byte - start.byte;
    line->is_paragraph_start = start.byte == paragraph->start_index;
    GSList *runs = NULL;
    for (; start.run && start.byte < end->byte; start.run = start.run->next, start.glyph = 0) {
        PangoGlyphItem *part = cut_run(wrapping, &start, end);
        runs = put_before(wrapping->arena, runs, part);
        start.byte += part->item->length;
    }
    if (runs && end->run && end->space != NO_SPACE) {
        PangoGlyphString *last = ((PangoGlyphItem *)runs->data)->glyphs;
        last->glyphs[last->num_glyphs - 1] = (PangoGlyphInfo){.glyph = PANGO_GLYPH_EMPTY};
    }
    line->runs = g_slist_reverse(runs);
    wrapping->lines = put_before(wrapping->arena, wrapping->lines, line);
}

/* Leaves `at` at the paragraph's end. */
static bool wrap_paragraph(Wrapping *wrapping, const PangoLayoutLine *paragraph, Cursor *at) {
    pass_text(wrapping, at, paragraph->start_index);
    at->run = paragraph->runs;
    Cursor start = *at;
    while (at->run) {
        Cursor end = *at;
        pass_word(wrapping, at);
        if (end.byte == start.byte || fits(wrapping, &start, at))
            continue;
        if (!is_clean_break(wrapping, &end) || !is_clean_break(wrapping, at))
            return false;
        add_line(wrapping, paragraph, start, &end);
        start = end;
    }
    add_line(wrapping, paragraph, start, at);
    return true;
}

const GSList *word_wrap(Arena *arena, PangoLayout *layout, int width) {
    if (width < 0 || !is_plain(layout))
        return NULL;
    const GSList *paragraph = pango_layout_get_lines_readonly(layout);
    Wrapping wrapping = {arena, pango_layout_get_text(layout),
                         pango_layout_get_log_attrs_readonly(layout, NULL), width, NULL};
    for (Cursor at = {0}; paragraph; paragraph = paragraph->next)
        if (!runs_rightwards(paragraph->data) || !wrap_paragraph(&wrapping, paragraph->data, &at))
            return NULL;
    return g_slist_reverse(wrapping.lines);
}
