#include "core/table/rules_text.h"

#include "core/table/rules_contents.h"

#include <string.h>

/* Knows the plain letters of the Latin, Greek and Cyrillic alphabets. In UTF-8 all but those of
 * ASCII take two bytes, and each lies 32 places after its capital. */
static const char *capitalise(Arena *arena, const char *text) {
    static const unsigned small[][2] = {{0xe0, 0xf6}, {0xf8, 0xfe}, {0x3b1, 0x3c9}, {0x430, 0x44f}};
    unsigned char *copy = (unsigned char *)arena_strdup(arena, text);
    if (copy[0] >= 'a' && copy[0] <= 'z')
        copy[0] -= 32;
    unsigned letter = (copy[0] & 0xe0) == 0xc0 ? (copy[0] & 0x1fu) << 6 | (copy[1] & 0x3fu) : 0;
    for (size_t i = 0; i < COUNT_OF(small); i++)
        if (letter >= small[i][0] && letter <= small[i][1]) {
            copy[0] = (unsigned char)(0xc0 | (letter - 32) >> 6);
            copy[1] = (unsigned char)(0x80 | ((letter - 32) & 0x3f));
        }
    return (const char *)copy;
}

/* For a game that has no words of its own on how it is played. */
static void add_moves(Rulebook *book, const Contents *contents) {
    Names told = {.arena = book->arena};
    if (contents->moves.count)
        rulebook_add_topic(book, phrasebook_translate(contents->words, "Moves"));
    VECTOR_EACH (move, contents->moves)
        if (names_add_new(&told, move->title))
            rulebook_add_text(book, PASSAGE_ITEM, "{}", move->title);
}

enum { STYLE_BOLD = 1, STYLE_ITALIC = 2 };

/* Spans may lie within each other, and runs may not. */
static void write_runs(JsonWriter *out, Arena *arena, const RichText *rich) {
    size_t length = strlen(rich->text);
    uint8_t *styles = arena_alloc(arena, length + 1);
    VECTOR_EACH (span, rich->spans)
        for (size_t at = span->start; at < span->end; at++)
            styles[at] |= span->bold ? STYLE_BOLD : STYLE_ITALIC;
    json_open(out, "runs", '[');
    for (size_t start = 0, end = 0; start < length; start = end) {
        while (end < length && styles[end] == styles[start])
            end++;
        json_open(out, NULL, '{');
        json_put_text(out, "text", arena_strndup(arena, rich->text + start, end - start));
        if (styles[start] & STYLE_BOLD)
            json_put_bool(out, "bold", true);
        if (styles[start] & STYLE_ITALIC)
            json_put_bool(out, "italic", true);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_topic(JsonWriter *out, Arena *arena, const Topic *topic) {
    json_open(out, NULL, '{');
    json_put_text(out, "title", topic->title);
    json_put_bool(out, "ruling", topic->ruling);
    json_open(out, "blocks", '[');
    VECTOR_EACH (passage, topic->passages) {
        json_open(out, NULL, '{');
        json_put_text(out, "marker",
                      passage->kind == PASSAGE_ITEM && !passage->number ? "•" : passage->number);
        write_runs(out, arena, &passage->text);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

void rules_text_write(JsonWriter *out, Arena *arena, const Edition *edition, int players,
                      const Settings *settings) {
    const Variant *variant = edition->variant;
    const Phrasebook own_words = {.language = edition->language};
    Contents contents = {.variant = variant,
                         .words = variant->phrasebook ? variant->phrasebook : &own_words,
                         .capitalise = capitalise,
                         .settings = settings ? *settings : (Settings){0},
                         .player_counts = 1U << players};
    VECTOR_EACH (section, edition->rulebook)
        VECTOR_PUSH(arena, contents.prose, (NamedProse){section->title, *section});
    /* Faults in holes are for `check` to tell, and are no reason to stop a game. */
    contents_gather(arena, &contents, &(Diagnostics){.arena = arena});

    Rulebook book = {.arena = arena};
    VECTOR_EACH (section, contents.sections)
        contents_add_section(&book, section);
    if (!contents.sections.count)
        add_moves(&book, &contents);
    contents_add_scoring(&book, &contents);
    contents_add_settings(&book, &contents);
    json_open(out, NULL, '[');
    VECTOR_EACH (topic, book.topics)
        write_topic(out, arena, *topic);
    json_close(out, ']');
}
