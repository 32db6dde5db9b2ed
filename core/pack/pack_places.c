#include "core/pack/pack_places.h"

#include <string.h>

typedef struct PackedSource {
    Source *source;
    char *kept; /* in writing: its text, with spaces for all that is left out */
} PackedSource;

/* The compiler tells files apart by their paths, so two that differ must go on differing. */
static const char *file_name_of(Packer *packer, const char *path) {
    size_t number = names_add(&packer->paths, path);
    const char *slash = strrchr(path, '/'), *bare = slash ? slash + 1 : path;
    for (size_t copy = 1; packer->file_names.texts.count <= number; copy++)
        names_add(&packer->file_names,
                  copy > 1 ? arena_printf(packer->arena, "%s (%zu)", bare, copy) : bare);
    return packer->file_names.texts.items[number];
}

static void pack_source(Packer *packer, Source *source) {
    PackedSource packed = {.source = source};
    pack_text_as(packer, &source->path,
                 packer->reading ? NULL : file_name_of(packer, source->path));
    if (!packer->reading) {
        packed.kept = arena_alloc(packer->arena, source->length + 1);
        for (size_t i = 0; i < source->length; i++)
            packed.kept[i] = source->text[i] == '\n' ? '\n' : ' ';
    }
    VECTOR_PUSH(packer->arena, packer->sources, packed);
}

void pack_source_texts(Packer *packer) {
    VECTOR_EACH (packed, packer->sources) {
        Bytes text = {packed->kept, packed->source->length};
        pack_bytes(packer, &text);
        if (packer->reading)
            *packed->source = (Source){packed->source->path, text.data, text.size};
    }
}

void pack_span(Packer *packer, Span *span) {
    PACK_POINTER(packer, span->source, pack_source);
    PACK_NUMBER(packer, span->start);
    int64_t length = pack_number(packer, (int64_t)span->end - span->start);
    if (packer->reading)
        span->end = span->start + (uint32_t)length;
}

static void pack_whereabouts(Packer *packer, Snippet *snippet) {
    pack_span(packer, &snippet->span);
    size_t count = snippet->text ? strlen(snippet->text) + 1 : 0;
    uint32_t *offsets = pack_array(packer, &snippet->offsets, count, sizeof *offsets);
    /* As steps, nearly all of which are 1. */
    for (size_t i = 0; offsets && i < count; i++) {
        uint32_t before = i ? offsets[i - 1] : snippet->span.start;
        int64_t step = pack_number(packer, (int64_t)offsets[i] - before);
        if (packer->reading)
            offsets[i] = before + (uint32_t)step;
    }
}

void pack_snippet(Packer *packer, Snippet *snippet) {
    pack_text(packer, &snippet->text);
    pack_whereabouts(packer, snippet);
}

/* Spaces take their place, so that the rest stays where it is. */
static const char *without_comments(Arena *arena, const char *code) {
    if (!code || !strchr(code, '#'))
        return code;
    char *copy = arena_strdup(arena, code), quote = '\0';
    for (char *at = copy; *at; at++) {
        if (quote && at[0] == '\\' && at[1])
            at++;
        else if (quote && (*at == quote || *at == '\n'))
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (!quote && *at == '#')
            memset(at, ' ', strcspn(at, "\n"));
    }
    return copy;
}

void pack_code_text(Packer *packer, const char **code) {
    pack_text_as(packer, code, without_comments(packer->arena, *code));
}

/* Messages quote code as the file spells it. */
static void keep_spelling(Packer *packer, const Snippet *code) {
    const Source *source = code->span.source;
    VECTOR_EACH (packed, packer->sources) {
        for (size_t i = 0; packed->source == source && code->text[i]; i++) {
            if (code->text[i] == ' ' || code->text[i] == '\n')
                continue;
            /* An escape takes several bytes of the file for one of the text. */
            size_t from = snippet_span(code, i, i).start,
                   to = snippet_span(code, i + 1, i + 1).start;
            for (; from < to && from < source->length && source->text[from] != '\n'; from++)
                packed->kept[from] = source->text[from];
        }
    }
}

void pack_template(Packer *packer, Snippet *words) {
    pack_snippet(packer, words);
    if (!packer->reading && words->text)
        keep_spelling(packer, words);
}

void pack_code(Packer *packer, Snippet *code) {
    const char *bare = without_comments(packer->arena, code->text);
    pack_text_as(packer, &code->text, bare);
    pack_whereabouts(packer, code);
    if (bare)
        keep_spelling(packer, &(Snippet){bare, code->span, code->offsets});
}
