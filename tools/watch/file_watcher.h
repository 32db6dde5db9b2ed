/* Notices when any of some files is saved, appears or goes. It looks at them a few times a second,
 * which works however an editor saves, and on shared and network folders too. Any thread
 * may add files. */
#ifndef TOOLS_WATCH_FILE_WATCHER_H
#define TOOLS_WATCH_FILE_WATCHER_H

#include "core/base/names.h"

#include <stdbool.h>

typedef struct FileWatcher FileWatcher;

FileWatcher *file_watcher_new(void);
void file_watcher_free(FileWatcher *watcher);

/* Adds files that were read, or tried, since the watcher was made or last woke. */
void file_watcher_add(FileWatcher *watcher, const Texts *paths);

/* Waits until a file has changed and all have settled. False if Ctrl-C came first. */
bool file_watcher_wait(FileWatcher *watcher);

#endif
