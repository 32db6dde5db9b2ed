#include "core/base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_SIZE = 0 }; /* a block for each allocation, so that overruns are caught */
#else
enum { BLOCK_SIZE = 64 * 1024 };
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    max_align_t bytes[];
} ArenaBlock;

struct Arena {
    ArenaBlock *blocks;
    char *free;
    size_t room;
    bool small;
};

static void *zeroed(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) {
        fputs("deckwright: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

Arena *arena_new(void) {
    return zeroed(sizeof(Arena));
}

Arena *arena_new_small(void) {
    Arena *arena = arena_new();
    arena->small = true;
    return arena;
}

void arena_free(Arena *arena) {
    while (arena && arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
    free(arena);
}

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = zeroed(sizeof(ArenaBlock) + size);
    block->next = arena->blocks;

    arena->blocks = block;
    return (char *)block->bytes;
}

void *arena_alloc(Arena *arena, size_t size) {
    if (arena->small || size + 1 > BLOCK_SIZE / 4)
        return add_block(arena, size);
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (size >= arena->room) {
        arena->free = add_block(arena, BLOCK_SIZE);
        arena->room = BLOCK_SIZE;
    }
    char *memory = arena->free;
    arena->free += size;
    arena->room -= size;
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_strdup(Arena *arena, const char *text) {
    return arena_strndup(arena, text, strlen(text));
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = arena_alloc(arena, size);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (items && count < *capacity)
        return items;
    *capacity = count ? count * 2 : 4;
    void *larger = arena_alloc(arena, *capacity * item_size);
    return items ? memcpy(larger, items, count * item_size) : larger;
}

void *arena_reserve(Arena *arena, void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count <= *capacity)
        return items;
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    return arena_alloc(arena, *capacity * item_size);
}
