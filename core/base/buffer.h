/* Text that is built piece by piece in an arena. Start with `Buffer text = {.arena = arena}`. */
#ifndef CORE_BASE_BUFFER_H
#define CORE_BASE_BUFFER_H

#include "core/base/arena.h"

/* A file's content. */
typedef struct Bytes {
    const char *data; /* followed by a zero byte */
    size_t size;
} Bytes;

typedef struct Buffer {
    Arena *arena;
    char *chars;
    size_t length, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const char *chars, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Empties the buffer and keeps its memory. */
void buffer_clear(Buffer *buffer);

/* The text so far, never NULL; good until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

#endif
