#include "render/pdfx/content.h"

#include <glib.h>
#include <string.h>

static const char *after_string(const char *at, const char *end) {
    for (int depth = 0; at < end; at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '(')
            depth++;
        else if (*at == ')' && --depth == 0)
            return at + 1;
    }
    return end;
}

static bool ends_word(char character) {
    return g_ascii_isspace(character) || strchr("()<>[]/", character);
}

/* A space counts as a token. */
static const char *after_token(const char *at, const char *end) {
    if (*at == '(')
        return after_string(at, end);
    if (*at == '<' && at + 1 < end) {
        const char *close = at[1] == '<' ? at + 1 : memchr(at, '>', (size_t)(end - at));
        return close ? close + 1 : end;
    }
    if (*at != '/' && ends_word(*at))
        return at + 1;
    for (at++; at < end && !ends_word(*at);)
        at++;
    return at;
}

static bool is_one_of(Bytes word, const char *const *words) {
    for (; *words; words++)
        if (strlen(*words) == word.size && memcmp(*words, word.data, word.size) == 0)
            return true;
    return false;
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

/* Shares are rounded down, so that their sum keeps within the limit. */
static void add_inks(Buffer *out, const char *operands, const Inking *inking, const Press *press) {
    char *next;
    Colour colour = {.red = g_ascii_strtod(operands, &next)};
    colour.green = g_ascii_strtod(next, &next);
    colour.blue = g_ascii_strtod(next, &next);
    Cmyk inks = inking_apply(inking, press, rgb_of(colour));
    buffer_add(out, "\n");
    for (int i = 0; i < INK_COUNT; i++) {
        int parts = inks.ink[i] * 10000 / 255;
        ADD_NUMBERS(out, parts / 10000.0);
    }
}

static void add_instruction(Buffer *out, const char *operands, Bytes name, const Inking *inking,
                            const Press *press) {
    if (IS_ONE_OF(name, "rg", "RG")) {
        add_inks(out, operands, inking, press);
        buffer_add(out, *name.data == 'r' ? "k" : "K");
    } else if (inking->is_unseen && IS_ONE_OF(name, "f", "f*", "S", "B", "B*")) {
        buffer_add(out, " n");
    } else if (inking->is_unseen && IS_ONE_OF(name, "BT")) {
        buffer_add(out, "\nBT 3 Tr");
    } else if (!IS_ONE_OF(name, "gs")) { /* which Cairo uses only for transparency */
        buffer_append(out, operands, (size_t)(name.data - operands) + name.size);
    }
}

Bytes content_in_inks(Arena *arena, Bytes content, const Inking *inking, const Press *press) {
    Buffer out = {.arena = arena};
    const char *operands = content.data, *end = content.data + content.size;
    for (const char *at = operands, *next; at < end; at = next) {
        next = after_token(at, end);
        if (!g_ascii_isalpha(*at))
            continue;
        add_instruction(&out, operands, (Bytes){at, (size_t)(next - at)}, inking, press);
        operands = next;
    }
    buffer_add(&out, "\n");
    return (Bytes){out.chars, out.length};
}
