#include "tools/watch/file_watcher.h"

#include "core/os/files.h"
#include "core/os/interrupt.h"

#include <glib.h>

enum { LOOK_EVERY_MICROSECONDS = 80000, CLOCK_SLACK_MICROSECONDS = 20000 };

struct FileWatcher {
    GHashTable *files; /* from a path to its PathInfo */
    gint64 woke_at;
    bool behind; /* a file may have been saved between its reading and our first look */
};

FileWatcher *file_watcher_new(void) {
    FileWatcher *watcher = g_new0(FileWatcher, 1);
    watcher->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    watcher->woke_at = g_get_real_time();
    return watcher;
}

void file_watcher_free(FileWatcher *watcher) {
    g_hash_table_unref(watcher->files);
    g_free(watcher);
}

void file_watcher_add(FileWatcher *watcher, const char *path) {
    if (g_hash_table_contains(watcher->files, path))
        return;
    PathInfo status = path_info(path);
    watcher->behind |= status.changed_at > watcher->woke_at - CLOCK_SLACK_MICROSECONDS;
    g_hash_table_insert(watcher->files, g_strdup(path), g_memdup2(&status, sizeof status));
}

/* Gives whether anything differs from the last look. */
static bool look(FileWatcher *watcher) {
    bool changed = false;
    GHashTableIter files;
    gpointer path, value;
    g_hash_table_iter_init(&files, watcher->files);
    while (g_hash_table_iter_next(&files, &path, &value)) {
        PathInfo *before = value, now = path_info(path);
        changed |= now.inode != before->inode || now.size != before->size ||
                   now.modified_at != before->modified_at || now.changed_at != before->changed_at;
        *before = now;
    }
    return changed;
}

bool file_watcher_wait(FileWatcher *watcher) {
    while (!interrupted()) {
        g_usleep(LOOK_EVERY_MICROSECONDS);
        if (look(watcher)) {
            watcher->behind = true;
        } else if (watcher->behind) {
            watcher->behind = false;
            watcher->woke_at = g_get_real_time();
            return true;
        }
    }
    return false;
}
