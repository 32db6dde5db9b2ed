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

/* What is not UTF-8 is Windows-1252. That is decided line by line, because a file that two
 * programs have added to may hold both. */
static bool append_line(Buffer *text, GIConv western, const char *line, size_t length) {
    if (g_utf8_validate_len(line, length, NULL)) {
        buffer_append(text, line, length);
        return true;
    }
    gsize size = 0;
    char *converted = g_convert_with_iconv(line, (gssize)length, western, NULL, &size, NULL);
    bool readable = converted != NULL;
    if (readable)
        buffer_append(text, converted, size);
    g_free(converted);
    return readable;
}

static const Source *decode_lines(Arena *arena, const char *path, Bytes bytes) {
    if (memchr(bytes.data, 0, bytes.size))
        return NULL;
    const char *at = bytes.data, *end = bytes.data + bytes.size;
    while (g_str_has_prefix(at, "\xef\xbb\xbf"))
        at += 3;
    if (at < end && end[-1] == '\x1a') /* DOS's end-of-file mark */
        end--;
    Buffer text = {arena, arena_alloc(arena, bytes.size + 1), 0, bytes.size + 1};
    GIConv western = g_iconv_open("UTF-8", "WINDOWS-1252");
    bool readable = true;
    while (readable && at < end) {
        size_t length = strcspn(at, "\r\n");
        length = MIN(length, (size_t)(end - at));
        readable = append_line(&text, western, at, length);
        at += length;
        if (at < end) {
            buffer_add(&text, "\n");
            at += strncmp(at, "\r\r\n", 3) == 0 ? 3 : strncmp(at, "\r\n", 2) == 0 ? 2 : 1;
        }
    }
    g_iconv_close(western);
    Source source = {path, buffer_text(&text), text.length};
    return readable ? arena_copy(arena, &source, sizeof source) : NULL;
}

const Source *encoding_decode(Arena *arena, const char *path, Bytes bytes) {
    const char *wide = wide_encoding(bytes);
    if (!wide)
        return decode_lines(arena, path, bytes);
    gsize size = 0;
    char *narrow = g_convert(bytes.data, (gssize)bytes.size, "UTF-8", wide, NULL, &size, NULL);
    const Source *source = narrow ? decode_lines(arena, path, (Bytes){narrow, size}) : NULL;
    g_free(narrow);
    return source;
}
