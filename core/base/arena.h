/* Memory that is allocated bit by bit and freed all at once. A loaded project lives in one arena.
 * An arena serves one thread at a time. */
#ifndef CORE_BASE_ARENA_H
#define CORE_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Arena Arena;

Arena *arena_new(void) __attribute__((returns_nonnull));
/* For one of thousands that each hold a few things: it takes no room in advance. */
Arena *arena_new_small(void) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

/* Zeroed memory. Inputs are held to limits before they get here, so running out ends the program
 * with a message. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_strndup(Arena *arena, const char *text, size_t length);
char *arena_strdup(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

/* A growing array in an arena; all zeroes is an empty one. A push may move the items. */
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define VECTOR_PUSH(arena, vector, ...)                                                            \
    do {                                                                                           \
        __typeof__(*(vector).items) pushed_ = __VA_ARGS__;                                         \
        (vector).items =                                                                           \
            arena_grow(arena, (vector).items, (vector).count, &(vector).capacity, sizeof pushed_); \
        (vector).items[(vector).count++] = pushed_;                                                \
    } while (0)

/* Declares `item`, a pointer to each element in turn. */
#define VECTOR_EACH(item, vector)                                                                  \
    for (__typeof__(*(vector).items) *item = (vector).items;                                       \
         (vector).count && item < (vector).items + (vector).count; item++)

/* Working room for at least `count` items. An array that is too small is replaced by a zeroed one.
 */
#define ARENA_RESERVE(arena, items, capacity, count)                                               \
    ((items) = arena_reserve(arena, items, &(capacity), count, sizeof *(items)))
void *arena_reserve(Arena *arena, void *items, size_t *capacity, size_t count, size_t item_size)
    __attribute__((returns_nonnull));

/* Room for one more item; for VECTOR_PUSH. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
