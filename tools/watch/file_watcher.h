/* Notices when any of some files is saved, appears or goes. It looks at them a few times a second,
 * which works however an editor saves, and on shared and network folders too. */
#ifndef TOOLS_WATCH_FILE_WATCHER_H
#define TOOLS_WATCH_FILE_WATCHER_H

#include <stdbool.h>

typedef struct FileWatcher FileWatcher;

FileWatcher *file_watcher_new(void);
void file_watcher_free(FileWatcher *watcher);

/* Adds a file that was read, or tried, since the watcher was made or last woke. */
void file_watcher_add(FileWatcher *watcher, const char *path);

/* Waits until a file has changed and all have settled. False if Ctrl-C came first. */
bool file_watcher_wait(FileWatcher *watcher);

#endif
