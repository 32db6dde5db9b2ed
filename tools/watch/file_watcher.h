/* Notices when any of some files is saved, appears or goes. It looks at them a few times a second,
 * which works however an editor saves, and on shared and network folders too. */
#ifndef TOOLS_WATCH_FILE_WATCHER_H
#define TOOLS_WATCH_FILE_WATCHER_H

#include <stdbool.h>

typedef struct Lookout Lookout;

Lookout *lookout_new(void);
void lookout_free(Lookout *lookout);

/* Adds a file that was read, or tried, since the lookout was made or last woke. */
void lookout_add(Lookout *lookout, const char *path);

/* Waits until a file has changed and all have settled. False if Ctrl-C came first. */
bool lookout_wait(Lookout *lookout);

#endif
