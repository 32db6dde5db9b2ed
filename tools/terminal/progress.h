/* A progress bar on standard error. It shows only on a terminal, and only once the work has taken
 * long enough for somebody to wonder. Start with `Progress bar = {.label = "games"}`, and use it
 * from one thread at a time. */
#ifndef TOOLS_TERMINAL_PROGRESS_H
#define TOOLS_TERMINAL_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
    const char *label;      /* what is counted */
    int64_t started, drawn; /* microseconds on the monotonic clock */
    uint64_t done;
    bool visible;
} Progress;

/* Cheap enough to call for every piece of work. `progress` is the bar, as a pool passes it. Less
 * done than before starts a new stretch of work. */
void progress_show(void *progress, uint64_t done, uint64_t total);

/* Rubs the bar out, after which it can serve again. */
void progress_finish(Progress *bar);

#endif
