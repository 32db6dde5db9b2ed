/* The slower half of a refresh: checking the files and simulating the game. It has a thread of its
 * own, so that a saved card never waits for the last save's checks. */
#ifndef TOOLS_WATCH_REVIEW_H
#define TOOLS_WATCH_REVIEW_H

#include "tools/cli/command.h"
#include "tools/watch/file_watcher.h"
#include "tools/watch/play_tab.h"

typedef struct Review Review;

typedef struct ReviewOptions {
    const Arguments *arguments;
    const char *operand, *path; /* as it was named, and the file that this led to at the start */
    uint64_t games;
    Page *page;
    PlayTab *play_tab;
    FileWatcher *watcher;
} ReviewOptions;

Review *review_start(const ReviewOptions *options);
/* The files have changed: what is under way is given up as soon as it can be, and begun again. */
void review_again(Review *review);
void review_stop(Review *review);

#endif
