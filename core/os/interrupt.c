#include "core/os/interrupt.h"

#include "core/os/output.h"

#include <signal.h>
#include <time.h>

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
}

const atomic_bool *interrupt_catch(void) {
    catching = true;
    return &caught;
}

bool interrupted(void) {
    return caught;
}
