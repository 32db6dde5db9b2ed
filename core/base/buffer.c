#include "core/base/buffer.h"

#include <stdio.h>
#include <string.h>

/* Lengthens the text and gives the place of the new characters. */
static char *extend(Buffer *buffer, size_t length) {
    size_t start = buffer->length;
    if (start + length >= buffer->capacity) {
        buffer->capacity = 2 * (start + length) + 32;
        char *larger = arena_alloc(buffer->arena, buffer->capacity);
        buffer->chars = start ? memcpy(larger, buffer->chars, start) : larger;
    }
    buffer->length += length;
    buffer->chars[buffer->length] = '\0';
    return buffer->chars + start;
}

void buffer_append(Buffer *buffer, const char *chars, size_t length) {
    if (length)
        memcpy(extend(buffer, length), chars, length);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    va_start(arguments, format);
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length ? buffer->chars : "";
}
