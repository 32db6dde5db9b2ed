#include "tools/watch/file_watcher.h"

#include "core/os/interrupt.h"

#include <glib.h>
#include <sys/stat.h>

enum { LOOK_EVERY_MICROSECONDS = 80000, CLOCK_SLACK_MICROSECONDS = 20000 };

struct FileWatcher {
    GHashTable *files; /* from a path to its struct stat, all zeroes if it is missing */
    gint64 woke_at;
    bool behind; /* a file may have been saved between its reading and our first look */
};

static struct stat look_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static gint64 microseconds(struct timespec time) {
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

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
    struct stat status = look_at(path);
    watcher->behind |= microseconds(status.st_ctim) > watcher->woke_at - CLOCK_SLACK_MICROSECONDS;
    g_hash_table_insert(watcher->files, g_strdup(path), g_memdup2(&status, sizeof status));
}

/* Gives whether anything differs from the last look. */
static bool look(FileWatcher *watcher) {
    bool changed = false;
    GHashTableIter files;
    gpointer path, value;
    g_hash_table_iter_init(&files, watcher->files);
    while (g_hash_table_iter_next(&files, &path, &value)) {
        struct stat *before = value, now = look_at(path);
        changed |= now.st_ino != before->st_ino || now.st_size != before->st_size ||
                   microseconds(now.st_mtim) != microseconds(before->st_mtim) ||
                   microseconds(now.st_ctim) != microseconds(before->st_ctim);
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
