#include "core/cards/markup.h"

#include "core/base/ascii.h"

#include <string.h>

/* Control characters never reach the text, so some can stand for other things while it is read. */
enum { BOLD_MARK = 1, ITALIC_MARK, DROPPED, LIVE_STAR };

static void join_piece(Buffer *joined, const char *piece, bool live) {
    for (const char *at = piece; *at; at++) {
        char byte = *at;
        if (text_starts_with(at, ICON_CHARACTER)) {
            at += strlen(ICON_CHARACTER) - 1;
            continue;
        }
        if (byte == '\r' && at[1] == '\n')
            continue;
        if (live && byte == '\\' && at[1] == '*')
            byte = *++at;
        else if (live && byte == '*')
            byte = LIVE_STAR;
        else if (ascii_is_control(byte))
            byte = byte == '\n' || byte == '\r' ? '\n' : ' ';
        buffer_append(joined, &byte, 1);
    }
}

/* Pairs `width` stars with the earlier ones at `*opener`, or else makes them the opener. */
static void pair_stars(char *stars, size_t width, char **opener, bool opens, bool closes) {
    if (*opener && closes) {
        **opener = *stars = width == 2 ? BOLD_MARK : ITALIC_MARK;
        if (width == 2)
            (*opener)[1] = stars[1] = DROPPED;
        *opener = NULL;
    } else if (opens) {
        *opener = stars;
    }
}

/* As in Markdown, stars open before a letter and close after one, so `2 * 3` keeps its star. */
static void mark_styles(char *text) {
    char *bold = NULL, *italic = NULL;
    for (char *at = text; (at = strchr(at, LIVE_STAR));) {
        size_t stars = strspn(at, (const char[]){LIVE_STAR, 0});
        bool opens = at[stars] && !ascii_is_space(at[stars]);
        bool closes = at > text && !ascii_is_space(at[-1]);
        memset(at, '*', stars);
        if (stars == 2 || stars == 3)
            pair_stars(at, 2, &bold, opens, closes);
        if (stars == 1 || stars == 3)
            pair_stars(at + stars - 1, 1, &italic, opens, closes);
        at += stars;
    }
}

/* Not the `:30:` of a time, nor the `:b:` of `a:b:c`. */
static bool looks_like_icon(const char *name, char before) {
    if (!ascii_is_letter(name[0]) || ascii_is_letter_or_digit(before))
        return false;
    for (; *name; name++)
        if (!ascii_is_letter_or_digit(*name) && *name != '_' && *name != '-')
            return false;
    return true;
}

static void note_unknown_icon(RichText *rich, const Buffer *out, const char *colon) {
    size_t length = 0;
    while (length < LONGEST_ICON_KEY && colon[length + 1] && colon[length + 1] != ':')
        length++;
    const char *name = arena_strndup(out->arena, colon + 1, length);
    if (colon[length + 1] == ':' &&
        looks_like_icon(name, *(out->length ? &out->chars[out->length - 1] : " ")))
        VECTOR_PUSH(out->arena, rich->unknown_icons, name);
}

/* How many bytes the icon that starts here takes; 0 if there is none. */
static size_t take_icon(RichText *rich, Buffer *out, const char *at, const IconKeys *icons) {
    size_t length, start = out->length, icon = icon_keys_match(icons, at, &length);
    if (icon == NOT_FOUND) {
        if (*at == ':')
            note_unknown_icon(rich, out, at);
        return 0;
    }
    buffer_add(out, ICON_CHARACTER);
    VECTOR_PUSH(out->arena, rich->spans,
                (StyleSpan){.start = start, .end = out->length, .icon = icon});
    return length;
}

/* Starts a style, or ends the one that began at `*start`. */
static void switch_style(RichText *rich, const Buffer *out, size_t *start, bool bold) {
    if (*start != NOT_FOUND)
        VECTOR_PUSH(out->arena, rich->spans,
                    (StyleSpan){*start, out->length, bold, !bold, NOT_FOUND});
    *start = *start == NOT_FOUND ? out->length : NOT_FOUND;
}

static bool ends_with_star(const char *text) {
    return *text && text[strlen(text) - 1] == '*';
}

static char *join(Arena *arena, const Datum *pieces, size_t count, bool all_markup) {
    static const char padding[] = {DROPPED, 0};
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        bool hole = i % 2 == 1;
        /* Stars around a hole pair up whatever it holds: nothing, or spaces at its ends. */
        if (hole && ends_with_star(pieces[i - 1].text))
            buffer_add(&joined, padding);
        join_piece(&joined, pieces[i].text, all_markup || !hole);
        if (hole && i + 1 < count && pieces[i + 1].text[0] == '*')
            buffer_add(&joined, padding);
    }
    return arena_strdup(arena, buffer_text(&joined));
}

RichText markup_parse(Arena *arena, const Datum *pieces, size_t count, bool all_markup,
                      const IconKeys *icons) {
    char *text = join(arena, pieces, count, all_markup);
    mark_styles(text);
    RichText rich = {0};
    Buffer out = {.arena = arena};
    size_t bold = NOT_FOUND, italic = NOT_FOUND;
    for (const char *at = text; *at;) {
        size_t taken = take_icon(&rich, &out, at, icons);
        if (*at == BOLD_MARK || *at == ITALIC_MARK)
            switch_style(&rich, &out, *at == BOLD_MARK ? &bold : &italic, *at == BOLD_MARK);
        else if (!taken && *at != DROPPED)
            buffer_append(&out, at, 1);
        at += taken ? taken : 1;
    }
    /* A block of YAML ends with a line break that nobody means. */
    while (out.length > 0 && out.chars[out.length - 1] == '\n')
        out.chars[--out.length] = 0;
    rich.text = buffer_text(&out);
    VECTOR_EACH (span, rich.spans) {
        span->start = span->start < out.length ? span->start : out.length;
        span->end = span->end < out.length ? span->end : out.length;
    }
    return rich;
}
