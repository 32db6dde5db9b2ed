#include "core/cards/style_tags.h"

#include "core/base/ascii.h"

#include <string.h>

size_t style_name_length(const char *text) {
    size_t length = 0;
    while (length < LONGEST_STYLE_NAME &&
           (ascii_is_letter_or_digit(text[length]) || text[length] == '_' || text[length] == '-' ||
            text[length] & 0x80))
        length++;
    return length;
}

StyleTag style_tag_at(const Names *styles, const char *text) {
    StyleTag tag = {.style = NOT_FOUND};
    if (*text != '<' || !styles || !styles->texts.count)
        return tag;
    tag.closes = text[1] == '/';
    const char *start = text + 1 + tag.closes;
    size_t length = style_name_length(start);
    if (length == 0 || start[length] != '>')
        return tag;
    char name[LONGEST_STYLE_NAME + 1] = "";
    memcpy(name, start, length);
    tag.style = names_find(styles, name);
    tag.name = tag.style == NOT_FOUND ? NULL : styles->texts.items[tag.style];
    tag.length = (size_t)(start - text) + length + 1;
    return tag;
}

const char *style_tags_removed(Arena *arena, const Names *styles, const char *text) {
    Buffer plain = {.arena = arena};
    const char *done = text;
    for (const char *at = text; (at = strchr(at, '<')); at++) {
        StyleTag tag = style_tag_at(styles, at);
        if (tag.style == NOT_FOUND)
            continue;
        buffer_append(&plain, done, (size_t)(at - done));
        done = at + tag.length;
    }
    if (done == text)
        return text;
    buffer_add(&plain, done);
    return buffer_text(&plain);
}

/* Texts that differed only in their tags become one value. */
static void list_plain_values(Arena *arena, Field *field, const Names *styles) {
    Names seen = {.arena = arena};
    Data values = {0};
    VECTOR_EACH (value, field->values) {
        const char *plain = style_tags_removed(arena, styles, value->text);
        if (names_add_new(&seen, plain))
            VECTOR_PUSH(arena, values, datum_text(plain));
    }
    field->values = values;
}

void style_tags_set_aside(Arena *arena, Deck *deck, const Names *styles) {
    for (size_t i = 0; styles->texts.count && i < deck->fields.count; i++) {
        Field *field = &deck->fields.items[i];
        bool any = false;
        VECTOR_EACH (card, deck->cards) {
            const char *plain =
                card->values[i].kind == DATUM_TEXT && !field->closed && !field->is_rule
                    ? style_tags_removed(arena, styles, card->values[i].text)
                    : NULL;
            if (!plain || plain == card->values[i].text)
                continue;
            if (!card->tagged)
                card->tagged = ARENA_ARRAY(arena, const char *, deck->fields.count);
            card->tagged[i] = card->values[i].text;
            card->values[i] = datum_text(plain);
            any = true;
        }
        if (any)
            list_plain_values(arena, field, styles);
    }
}
