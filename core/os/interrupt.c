/* For MAP_ANONYMOUS. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/interrupt.h"

#include "core/os/output.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* `timeout` and some CI runners send one signal twice: to the process, and to its group. */
enum { ECHO_MILLISECONDS = 200 };

static atomic_bool catching, caught;
static atomic_llong first_caught_at;

static long long milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void on_signal(int number) {
    if (catching && number != SIGHUP) {
        long long never = 0, now = milliseconds_now();
        atomic_compare_exchange_strong(&first_caught_at, &never, now);
        caught = true;
        if (now - first_caught_at < ECHO_MILLISECONDS)
            return;
    }
    output_remove_unfinished();
    /* Dying of the signal itself tells a calling shell to stop its script too. */
    signal(number, SIG_DFL);
    raise(number);
}

void interrupt_out_of_memory(void) {
    static const char message[] =
        "deckwright: out of memory, so this run stops and writes no file; "
        "free some, or ask for less at once\n";
    static atomic_flag told = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&told))
        pause();
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    output_remove_unfinished();
    _exit(EXIT_FAILURE);
}

/* GLib and Rust abort when they are refused a thread's stack, and a stack that cannot grow is a
 * fault. Neither says why, so this sees whether as much memory is to be had now. */
static void on_crash(int number) {
    enum { PROBE_BYTES = 32 << 20 };
    if (mmap(NULL, PROBE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) ==
        MAP_FAILED)
        interrupt_out_of_memory();
    raise(number);
}

static void catch_crashes(void) {
    static const int crashes[] = {SIGABRT, SIGTRAP, SIGSEGV};
    static char stack[1 << 16];
    struct sigaction action = {.sa_handler = on_crash,
                               .sa_flags = (int)(SA_RESETHAND | SA_ONSTACK)},
                     before;
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        /* A sanitizer has handlers of its own. */
        if (sigaction(crashes[i], NULL, &before) != 0 || before.sa_handler != SIG_DFL)
            continue;
        sigaction(crashes[i], &action, NULL);
        if (crashes[i] == SIGSEGV)
            sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    }
}

void interrupt_install(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        /* What `nohup` or a shell's `&` has switched off stays off. */
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    catch_crashes();
    atexit(output_remove_unfinished);
}

const atomic_bool *interrupt_catch(void) {
    catching = true;
    return &caught;
}

void interrupt_release(void) {
    catching = false;
}

bool interrupted(void) {
    return caught;
}
