#include "core/cards/markup.h"

#include "core/base/ascii.h"
#include "core/cards/style_tags.h"

#include <string.h>

/* Control characters never reach the text, so some can stand for other things while it is read. */
enum { BOLD_MARK = 1, ITALIC_MARK, DROPPED, LIVE_STAR };

static void join_part(Buffer *joined, const char *start, const char *end, bool live) {
    for (const char *at = start; at < end; at++) {
        char byte = *at;
        if (text_starts_with(at, ICON_CHARACTER)) {
            at += strlen(ICON_CHARACTER) - 1;
            continue;
        }
        if (byte == '\r' && at[1] == '\n')
            continue;
        if (live && byte == '\\' && at + 1 < end && at[1] == '*')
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

/* Its cell's bold and italic go to `given`, at their places in the joined text. */
static void join_piece(Buffer *joined, const TextPiece *piece, bool live, RichText *given) {
    const char *text = piece->text;
    size_t start = joined->length, done = 0;
    for (size_t i = 0; piece->cell && i < piece->cell->stretches.count; i++) {
        const Emphasis *stretch = &piece->cell->stretches.items[i];
        join_part(joined, text + done, text + stretch->start, live);
        size_t from = joined->length;
        join_part(joined, text + stretch->start, text + stretch->end, live);
        VECTOR_PUSH(joined->arena, given->spans,
                    (StyleSpan){from, joined->length, stretch->bold, stretch->italic, NOT_FOUND});
        done = stretch->end;
    }
    join_part(joined, text + done, text + strlen(text), live);
    if (piece->verbatim)
        VECTOR_PUSH(joined->arena, given->verbatim, (ByteRange){start, joined->length});
}

/* Takes back the `<` or `</` before a hole that names no style; true if it has. */
static bool drop_empty_tag(Buffer *joined, const TextPiece *hole) {
    const char *opening = strrchr(hole[-1].text, '<');
    if (*hole->text || *hole[1].text != '>' || !opening || opening[1 + (opening[1] == '/')])
        return false;
    joined->length -= strlen(opening);
    joined->chars[joined->length] = 0;
    return true;
}

static char *join(Arena *arena, const TextPiece *pieces, size_t count, MarkupRules rules,
                  RichText *given) {
    static const char padding[] = {DROPPED, 0};
    Buffer joined = {.arena = arena};
    bool in_empty_tag = false;
    for (size_t i = 0; i < count; i++) {
        bool hole = i % 2 == 1;
        TextPiece piece = pieces[i];
        piece.text += in_empty_tag;
        in_empty_tag = hole && i + 1 < count && rules.styles && rules.styles->texts.count &&
                       drop_empty_tag(&joined, &pieces[i]);
        /* Stars around a hole pair up whatever it holds: nothing, or spaces at its ends. */
        if (hole && ends_with_star(pieces[i - 1].text))
            buffer_add(&joined, padding);
        join_piece(&joined, &piece, rules.all_markup || !hole, given);
        if (hole && i + 1 < count && pieces[i + 1].text[0] == '*')
            buffer_add(&joined, padding);
    }
    return arena_strdup(arena, buffer_text(&joined));
}

typedef struct OpenTag {
    size_t number; /* among the text's tags */
    const char *name;
} OpenTag;

typedef struct OpenTags {
    OpenTag tags[MAX_OPEN_TAGS];
    size_t count;
} OpenTags;

/* A tag closes the latest of its name, whatever else has opened since. */
static bool close_tag(RichText *rich, OpenTags *open, size_t style, size_t end) {
    for (size_t i = open->count; i-- > 0;) {
        TagSpan *span = &rich->tags.items[open->tags[i].number];
        if (span->style != style)
            continue;
        span->end = end;
        memmove(open->tags + i, open->tags + i + 1, (--open->count - i) * sizeof *open->tags);
        return true;
    }
    return false;
}

/* How many bytes the tag that starts here takes; 0 if there is none. */
static size_t take_tag(RichText *rich, const Buffer *out, const char *at, const Names *styles,
                       OpenTags *open) {
    StyleTag tag = style_tag_at(styles, at);
    if (tag.style == NOT_FOUND) {
        /* `<name>` alone may well be meant as it stands, but hardly `</name>`. */
        if (tag.length && tag.closes)
            VECTOR_PUSH(out->arena, rich->tag_faults,
                        (TagFault){TAG_UNKNOWN, arena_strndup(out->arena, at + 2, tag.length - 3)});
        return 0;
    }
    if (!tag.closes && open->count < MAX_OPEN_TAGS) {
        open->tags[open->count++] = (OpenTag){rich->tags.count, tag.name};
        VECTOR_PUSH(out->arena, rich->tags, (TagSpan){out->length, SIZE_MAX, tag.style});
    } else if (!tag.closes || !close_tag(rich, open, tag.style, out->length)) {
        VECTOR_PUSH(out->arena, rich->tag_faults,
                    (TagFault){tag.closes ? TAG_UNOPENED : TAG_TOO_DEEP, tag.name});
    }
    return tag.length;
}

static void keep_within(size_t *start, size_t *end, size_t length) {
    *start = *start < length ? *start : length;
    *end = *end < length ? *end : length;
}

/* A block of YAML ends with a line break that nobody means. */
static void finish(RichText *rich, Buffer *out) {
    while (out->length > 0 && out->chars[out->length - 1] == '\n')
        out->chars[--out->length] = 0;
    rich->text = buffer_text(out);
    VECTOR_EACH (span, rich->spans)
        keep_within(&span->start, &span->end, out->length);
    VECTOR_EACH (span, rich->tags)
        keep_within(&span->start, &span->end, out->length);
    VECTOR_EACH (range, rich->verbatim)
        keep_within(&range->start, &range->end, out->length);
}

/* `places` says where each byte of the joined text has gone. */
static void add_given(Arena *arena, RichText *rich, const RichText *given, const size_t *places) {
    VECTOR_EACH (span, given->spans)
        VECTOR_PUSH(arena, rich->spans,
                    (StyleSpan){places[span->start], places[span->end], span->bold, span->italic,
                                NOT_FOUND});
    VECTOR_EACH (range, given->verbatim)
        VECTOR_PUSH(arena, rich->verbatim, (ByteRange){places[range->start], places[range->end]});
}

RichText markup_read(Arena *arena, const TextPiece *pieces, size_t count, MarkupRules rules) {
    RichText rich = {0}, given = {0};
    char *text = join(arena, pieces, count, rules, &given);
    mark_styles(text);
    size_t *places = given.spans.count || given.verbatim.count
                         ? ARENA_ARRAY(arena, size_t, strlen(text) + 1)
                         : NULL;
    Buffer out = {.arena = arena};
    OpenTags open = {0};
    size_t bold = NOT_FOUND, italic = NOT_FOUND;
    for (const char *at = text; *at;) {
        size_t taken = *at == '<' ? take_tag(&rich, &out, at, rules.styles, &open) : 0;
        taken = taken ? taken : take_icon(&rich, &out, at, rules.icons);
        if (*at == BOLD_MARK || *at == ITALIC_MARK)
            switch_style(&rich, &out, *at == BOLD_MARK ? &bold : &italic, *at == BOLD_MARK);
        else if (!taken && *at != DROPPED)
            buffer_append(&out, at, 1);
        for (const char *next = at + (taken ? taken : 1); at < next; at++)
            if (places)
                places[at + 1 - text] = out.length;
    }
    for (size_t i = 0; i < open.count; i++)
        VECTOR_PUSH(arena, rich.tag_faults, (TagFault){TAG_UNCLOSED, open.tags[i].name});
    if (places)
        add_given(arena, &rich, &given, places);
    finish(&rich, &out);
    return rich;
}

RichText markup_parse(Arena *arena, const Datum *pieces, size_t count, bool all_markup,
                      const IconKeys *icons) {
    TextPiece *texts = ARENA_ARRAY(arena, TextPiece, count);
    for (size_t i = 0; i < count; i++)
        texts[i].text = pieces[i].text;
    return markup_read(arena, texts, count, (MarkupRules){icons, NULL, all_markup});
}
