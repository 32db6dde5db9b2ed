#include "render/text/keyword_text.h"

#include "schema/layout/text_styles.h"

#include <glib.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

typedef struct Rewriting {
    KeywordPass *pass;
    const RichText *old;
    Buffer out;
    RichText made;
    size_t done;    /* bytes of the old text */
    size_t *places; /* where each of those has gone */
    Names reminded;
    size_t reminder_bytes;
    VECTOR(RichText) reminders; /* that wait for the paragraph's end */
} Rewriting;

static bool is_full(const Rewriting *rewriting) {
    return MAX(rewriting->out.length, rewriting->reminder_bytes) > rewriting->pass->most_bytes;
}

/* The bytes where no keyword is looked for; NULL if there are none. */
static bool *barred_bytes(const KeywordPass *pass, const RichText *text) {
    if (!text->verbatim.count && !text->tags.count)
        return NULL;
    bool *barred = ARENA_ARRAY(pass->arena, bool, strlen(text->text) + 1);
    VECTOR_EACH (range, text->verbatim)
        memset(barred + range->start, true, range->end - range->start);
    VECTOR_EACH (tag, text->tags)
        if (pass->layout->styles->all.items[tag->style].no_keywords)
            memset(barred + tag->start, true, tag->end - tag->start);
    return barred;
}

/* A keyword's `text` or `reminder`. What its groups matched is card data, and never markup. */
static RichText filled(const Rewriting *rewriting, const char *wording, const WordMatch *match) {
    const KeywordPass *pass = rewriting->pass;
    VECTOR(TextPiece) pieces = {0};
    Buffer own = {.arena = pass->arena};
    size_t bytes = 0;
    for (const char *at = wording; *at && bytes <= pass->most_bytes; at++) {
        size_t group = keyword_group_at(at);
        if (group == NOT_FOUND) {
            buffer_append(&own, at, 1);
            at += at[0] == '$' && at[1] == '$';
            continue;
        }
        ByteRange range = match->groups[group];
        VECTOR_PUSH(pass->arena, pieces, (TextPiece){.text = buffer_text(&own)});
        VECTOR_PUSH(
            pass->arena, pieces,
            (TextPiece){.text = arena_strndup(pass->arena, rewriting->old->text + range.start,
                                              range.end - range.start)});
        own = (Buffer){.arena = pass->arena};
        bytes += range.end - range.start;
        at++;
    }
    VECTOR_PUSH(pass->arena, pieces, (TextPiece){.text = buffer_text(&own)});
    return markup_read(pass->arena, pieces.items, pieces.count,
                       (MarkupRules){pass->icons, &pass->layout->styles->names, false});
}

static size_t moved(size_t at, const size_t *places, size_t shift) {
    return places ? places[at] : at + shift;
}

/* Takes over all of a text but its letters, which lie at `places`, or else `shift` bytes on. */
static void adopt(Rewriting *rewriting, const RichText *text, const size_t *places, size_t shift) {
    Arena *arena = rewriting->pass->arena;
    RichText *made = &rewriting->made;
    VECTOR_EACH (span, text->spans)
        VECTOR_PUSH(arena, made->spans,
                    (StyleSpan){moved(span->start, places, shift),
                                span->icon == NOT_FOUND
                                    ? moved(span->end, places, shift)
                                    : moved(span->start, places, shift) + strlen(ICON_CHARACTER),
                                span->bold, span->italic, span->icon});
    VECTOR_EACH (tag, text->tags)
        VECTOR_PUSH(arena, made->tags,
                    (TagSpan){moved(tag->start, places, shift), moved(tag->end, places, shift),
                              tag->style});
    VECTOR_EACH (name, text->unknown_icons)
        VECTOR_PUSH(arena, made->unknown_icons, *name);
    VECTOR_EACH (fault, text->tag_faults)
        VECTOR_PUSH(arena, made->tag_faults, *fault);
}

static void append(Rewriting *rewriting, const RichText *text) {
    adopt(rewriting, text, NULL, rewriting->out.length);
    buffer_add(&rewriting->out, text->text);
}

/* Chinese and Japanese have brackets of their own, and no spaces. */
static bool is_wide(const char *text) {
    if (!*text)
        return false;
    gunichar last = g_utf8_get_char(g_utf8_prev_char(text + strlen(text)));
    GUnicodeScript script = g_unichar_get_script(last);
    return g_unichar_iswide(last) && script != G_UNICODE_SCRIPT_HANGUL &&
           (script != G_UNICODE_SCRIPT_COMMON || g_unichar_ispunct(last));
}

static void add_reminders(Rewriting *rewriting) {
    const KeywordPass *pass = rewriting->pass;
    Buffer *out = &rewriting->out;
    if (!rewriting->reminders.count)
        return;
    bool wide = is_wide(rewriting->reminders.items->text);
    buffer_add(out, wide || g_str_has_suffix(buffer_text(out), " ") ? "" : " ");
    size_t start = out->length, style = names_find(&pass->layout->styles->names, "reminder");
    VECTOR_EACH (reminder, rewriting->reminders) {
        buffer_add(out, reminder == rewriting->reminders.items ? wide ? "（" : "("
                        : wide                                 ? ""
                                                               : " ");
        append(rewriting, reminder);
    }
    buffer_add(out, wide ? "）" : ")");
    if (style != NOT_FOUND)
        VECTOR_PUSH(pass->arena, rewriting->made.tags, (TagSpan){start, out->length, style});
    else if (!wide)
        VECTOR_PUSH(pass->arena, rewriting->made.spans,
                    (StyleSpan){start, out->length, false, true, NOT_FOUND});
    rewriting->reminders.count = 0;
}

static void copy_up_to(Rewriting *rewriting, size_t end) {
    while (rewriting->done < end) {
        const char *byte = rewriting->old->text + rewriting->done++;
        if (*byte == '\n')
            add_reminders(rewriting);
        buffer_append(&rewriting->out, byte, 1);
        rewriting->places[rewriting->done] = rewriting->out.length;
    }
}

static void replace(Rewriting *rewriting, const Keyword *keyword, const WordMatch *match) {
    Buffer *out = &rewriting->out;
    if (keyword->icon != NOT_FOUND) {
        VECTOR_PUSH(
            out->arena, rewriting->made.spans,
            (StyleSpan){out->length, out->length + strlen(ICON_CHARACTER), .icon = keyword->icon});
        buffer_add(out, ICON_CHARACTER);
        buffer_add(out, keyword->text && *keyword->text ? NO_BREAK_SPACE : "");
    }
    if (keyword->text) {
        RichText text = filled(rewriting, keyword->text, match);
        append(rewriting, &text);
    }
    while (rewriting->done < match->groups->end)
        rewriting->places[++rewriting->done] = out->length;
}

/* Each is told once in a text. Keywords within it get their looks, but no reminders. */
static void remind(Rewriting *rewriting, const Keyword *keyword, const WordMatch *match) {
    KeywordPass *pass = rewriting->pass;
    Buffer key = {.arena = pass->arena};
    buffer_printf(&key, "%zu", match->owner);
    for (int i = 0; i < MATCH_GROUPS; i++)
        if (strstr(keyword->reminder, (const char[]){'$', (char)('0' + i), 0}))
            buffer_printf(&key, "\t%.*s", (int)(match->groups[i].end - match->groups[i].start),
                          rewriting->old->text + match->groups[i].start);
    if (!names_add_new(&rewriting->reminded, buffer_text(&key)))
        return;
    RichText reminder = filled(rewriting, keyword->reminder, match);
    reminder = keywords_apply(pass, &reminder, false);
    rewriting->reminder_bytes += strlen(reminder.text);
    if (*reminder.text)
        VECTOR_PUSH(pass->arena, rewriting->reminders, reminder);
}

RichText keywords_apply(KeywordPass *pass, const RichText *text, bool with_reminders) {
    const Keywords *keywords = pass->layout->keywords;
    Arena *arena = pass->arena;
    WordMatches found =
        word_search_run(keywords->search, arena, text->text, barred_bytes(pass, text));
    pass->steps += found.steps;
    pass->too_slow = pass->too_slow ? pass->too_slow : found.too_slow;
    if (!found.all.count || pass->too_slow)
        return *text;
    size_t length = strlen(text->text);
    Rewriting rewriting = {pass, text, .out.arena = arena, .reminded.arena = arena,
                           .places = ARENA_ARRAY(arena, size_t, length + 1)};
    for (size_t i = 0; i < found.all.count && !is_full(&rewriting); i++) {
        const WordMatch *match = &found.all.items[i];
        const Keyword *keyword = &keywords->all.items[match->owner];
        copy_up_to(&rewriting, match->groups->start);
        size_t start = rewriting.out.length;
        if (keyword->icon != NOT_FOUND || keyword->text)
            replace(&rewriting, keyword, match);
        copy_up_to(&rewriting, match->groups->end);
        if (keyword->style != NOT_FOUND)
            VECTOR_PUSH(arena, rewriting.made.tags,
                        (TagSpan){start, rewriting.out.length, keyword->style});
        if (with_reminders && keyword->reminder)
            remind(&rewriting, keyword, match);
    }
    copy_up_to(&rewriting, length);
    add_reminders(&rewriting);
    adopt(&rewriting, text, rewriting.places, 0);
    rewriting.made.text = buffer_text(&rewriting.out);
    return rewriting.made;
}
