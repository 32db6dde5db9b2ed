/* Threads, where the system would give them a small stack, as macOS does. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/threads/threads.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { SMALL_STACK = 512 << 10, USED_STACK = 4 << 20 };

static void *fill_stack(void *filled) {
    volatile char bytes[USED_STACK];
    for (size_t i = sizeof bytes; i-- > 0; *(size_t *)filled += (size_t)bytes[i])
        bytes[i] = 1;
    return NULL;
}

static void a_thread_has_a_deep_stack(void **state) {
    (void)state;
#ifdef __GLIBC__
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, SMALL_STACK);
    assert_int_equal(pthread_setattr_default_np(&small), 0);
    pthread_attr_destroy(&small);
#endif
    Thread thread;
    size_t filled = 0;
    assert_true(thread_start(&thread, fill_stack, &filled));
    thread_join(&thread);
    assert_int_equal(filled, USED_STACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_thread_has_a_deep_stack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
