#include "schema/files/encoding.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static bool starts_with(Bytes bytes, const char *mark, size_t length) {
    return bytes.size >= length && memcmp(bytes.data, mark, length) == 0;
}

/* Without a byte order mark, UTF-16 shows by the zero half of its first letter. */
static const char *wide_encoding(Bytes bytes) {
    if (starts_with(bytes, "\xff\xfe\0\0", 4))
        return "UTF-32LE";
    if (starts_with(bytes, "\0\0\xfe\xff", 4))
        return "UTF-32BE";
    if (starts_with(bytes, "\xff\xfe", 2) || (bytes.size > 1 && bytes.data[0] && !bytes.data[1]))
        return "UTF-16LE";
    if (starts_with(bytes, "\xfe\xff", 2) || (bytes.size > 1 && !bytes.data[0] && bytes.data[1]))
        return "UTF-16BE";
    return NULL;
}

bool encoding_is_known(const char *name) {
    g_autofree char *letter =
        *name && !strchr(name, '/') ? g_convert("a", 1, "UTF-8", name, NULL, NULL, NULL) : NULL;
    return g_strcmp0(letter, "a") == 0;
}

/* The first lines that are not UTF-8. */
static Bytes sample_of(Arena *arena, Bytes bytes) {
    enum { SAMPLE_BYTES = 32 * 1024 };
    Buffer sample = {.arena = arena};
    for (const char *at = bytes.data; *at && sample.length < SAMPLE_BYTES;
         at += strspn(at, "\r\n")) {
        size_t length = strcspn(at, "\r\n");
        if (!g_utf8_validate_len(at, length, NULL))
            buffer_printf(&sample, "%.*s\n", (int)MIN(length, SAMPLE_BYTES), at);
        at += length;
    }
    return (Bytes){buffer_text(&sample), sample.length};
}

/* UTF-8 is told from the code page line by line, because a file that two programs have added to may
 * hold both. */
static bool append_line(Buffer *text, GIConv code_page, Bytes line, Encoding *encoding) {
    if (g_utf8_validate_len(line.data, line.size, NULL)) {
        buffer_append(text, line.data, line.size);
        return true;
    }
    if (encoding->first_guess == UINT32_MAX) {
        size_t plain = 0;
        while (!(line.data[plain] & 0x80))
            plain++;
        encoding->first_guess = (uint32_t)(text->length + plain);
    }
    gsize size = 0;
    g_autofree char *converted =
        g_convert_with_iconv(line.data, (gssize)line.size, code_page, NULL, &size, NULL);
    if (!converted || !g_utf8_validate_len(converted, size, NULL))
        return false;
    buffer_append(text, converted, size);
    return true;
}

static const Source *decode_lines(Arena *arena, const char *path, Bytes bytes, Encoding *encoding) {
    if (memchr(bytes.data, 0, bytes.size))
        return NULL;
    const char *at = bytes.data, *end = bytes.data + bytes.size;
    while (g_str_has_prefix(at, "\xef\xbb\xbf"))
        at += 3;
    if (at < end && end[-1] == '\x1a') /* DOS's end-of-file mark */
        end--;
    Buffer text = {arena, arena_alloc(arena, bytes.size + 1), 0, bytes.size + 1};
    const char *name = encoding->stated ? encoding->stated : WESTERN_CODE_PAGE;
    if (!encoding->stated && !g_utf8_validate_len(bytes.data, bytes.size, NULL))
        name = encoding->guessed =
            code_page_guess(arena, sample_of(arena, bytes), &encoding->certainty);
    if (!name)
        return NULL;
    encoding->first_guess = UINT32_MAX;
    GIConv code_page = g_iconv_open("UTF-8", name);
    bool readable = true;
    while (readable && at < end) {
        size_t length = strcspn(at, "\r\n");
        length = MIN(length, (size_t)(end - at));
        readable = append_line(&text, code_page, (Bytes){at, length}, encoding);
        at += length;
        if (at < end) {
            buffer_add(&text, "\n");
            at += strncmp(at, "\r\r\n", 3) == 0 ? 3 : strncmp(at, "\r\n", 2) == 0 ? 2 : 1;
        }
    }
    g_iconv_close(code_page);
    Source source = {path, buffer_text(&text), text.length};
    return readable ? arena_copy(arena, &source, sizeof source) : NULL;
}

const Source *encoding_decode(Arena *arena, const char *path, Bytes bytes, Encoding *encoding) {
    const char *wide = wide_encoding(bytes);
    if (!wide)
        return decode_lines(arena, path, bytes, encoding);
    gsize size = 0;
    char *narrow = g_convert(bytes.data, (gssize)bytes.size, "UTF-8", wide, NULL, &size, NULL);
    const Source *source =
        narrow ? decode_lines(arena, path, (Bytes){narrow, size}, encoding) : NULL;
    g_free(narrow);
    return source;
}
