#include "tools/watch/file_watcher.h"

#include "core/os/files.h"
#include "core/os/interrupt.h"
#include "core/os/threads.h"

#include <glib.h>

enum { LOOK_EVERY_MICROSECONDS = 60000, CLOCK_SLACK_MICROSECONDS = 20000 };

struct FileWatcher {
    Mutex lock;
    GHashTable *files; /* from a path to its PathInfo */
    gint64 woke_at;
    bool behind; /* a file may have been saved between its reading and our first look */
};

FileWatcher *file_watcher_new(void) {
    FileWatcher *watcher = g_new0(FileWatcher, 1);
    watcher->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    watcher->woke_at = g_get_real_time();
    mutex_init(&watcher->lock);
    return watcher;
}

void file_watcher_free(FileWatcher *watcher) {
    g_hash_table_unref(watcher->files);
    mutex_finish(&watcher->lock);
    g_free(watcher);
}

void file_watcher_add(FileWatcher *watcher, const Texts *paths) {
    mutex_lock(&watcher->lock);
    VECTOR_EACH (path, *paths) {
        if (g_hash_table_contains(watcher->files, *path))
            continue;
        PathInfo status = path_info(*path);
        watcher->behind |= status.changed_at > watcher->woke_at - CLOCK_SLACK_MICROSECONDS;
        g_hash_table_insert(watcher->files, g_strdup(*path), g_memdup2(&status, sizeof status));
    }
    mutex_unlock(&watcher->lock);
}

/* Gives whether anything differs from the last look. */
static bool look(FileWatcher *watcher) {
    bool changed = false;
    GHashTableIter files;
    gpointer path, value;
    g_hash_table_iter_init(&files, watcher->files);
    while (g_hash_table_iter_next(&files, &path, &value)) {
        PathInfo *before = value, now = path_info(path);
        changed |= !path_info_equal(now, *before);
        *before = now;
    }
    return changed;
}

bool file_watcher_wait(FileWatcher *watcher) {
    bool settled = false;
    while (!settled && !interrupted()) {
        g_usleep(LOOK_EVERY_MICROSECONDS);
        mutex_lock(&watcher->lock);
        bool changed = look(watcher);
        settled = watcher->behind && !changed;
        watcher->behind = changed;
        if (settled)
            watcher->woke_at = g_get_real_time();
        mutex_unlock(&watcher->lock);
    }
    return settled;
}
