/* Stands in front of the C library's allocator, in the program alone. When memory runs out, some of
 * our libraries abort, and Cairo leaves out what it could not draw; this way none of them gets the
 * chance. Sanitizers have an allocator of their own, and other C libraries no such entry points. */
#include "core/os/interrupt.h"

#include <errno.h>
#include <stdlib.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

#if defined(__GLIBC__) && !defined(SANITIZED) && !defined(__SANITIZE_ADDRESS__) &&                 \
    !defined(__SANITIZE_THREAD__)

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

static void *granted(void *memory) {
    if (!memory)
        interrupt_out_of_memory();
    return memory;
}

void *malloc(size_t size) {
    return granted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return granted(__libc_calloc(count, size));
}

void *realloc(void *memory, size_t size) {
    void *moved = __libc_realloc(memory, size);
    return size ? granted(moved) : moved;
}

int posix_memalign(void **memory, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || alignment & (alignment - 1))
        return EINVAL;
    *memory = granted(__libc_memalign(alignment, size));
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

#endif
