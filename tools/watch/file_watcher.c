#include "tools/watch/file_watcher.h"

#include "core/os/files.h"
#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "tools/server/record_keeper.h"

#include <glib.h>
#include <string.h>

enum { LOOK_EVERY_MICROSECONDS = 60000, CLOCK_SLACK_MICROSECONDS = 20000 };

typedef struct WatchedPath {
    PathInfo info;
    guint listing; /* of a folder */
} WatchedPath;

struct FileWatcher {
    Mutex lock;
    GHashTable *files; /* from a path to its WatchedPath */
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

/* A hash of what is in a folder, without the records that games in the Play tab leave. */
static guint listing_of(const char *folder) {
    Arena *arena = arena_new();
    Texts names;
    guint hash = (guint)folder_list(arena, folder, &names);
    VECTOR_EACH (name, names)
        if (strcmp(*name, RECORDS_FOLDER) != 0 && !g_str_has_suffix(*name, RECORD_ENDING))
            hash = hash * 31 + g_str_hash(*name) +
                   (guint)path_info(arena_printf(arena, "%s/%s", folder, *name)).inode;
    arena_free(arena);
    return hash;
}

/* Gives whether the path has changed since the last look. */
static bool look_at(const char *path, WatchedPath *watched) {
    WatchedPath before = *watched;
    watched->info = path_info(path);
    if (path_info_equal(watched->info, before.info))
        return false;
    if (watched->info.type != PATH_FOLDER)
        return true;
    watched->listing = listing_of(path);
    return before.info.type != PATH_FOLDER || watched->listing != before.listing;
}

void file_watcher_add(FileWatcher *watcher, const Texts *paths) {
    mutex_lock(&watcher->lock);
    VECTOR_EACH (path, *paths) {
        if (g_hash_table_contains(watcher->files, *path))
            continue;
        WatchedPath *watched = g_new0(WatchedPath, 1);
        look_at(*path, watched);
        watcher->behind |= watched->info.changed_at > watcher->woke_at - CLOCK_SLACK_MICROSECONDS;
        g_hash_table_insert(watcher->files, g_strdup(*path), watched);
    }
    mutex_unlock(&watcher->lock);
}

/* Gives whether anything differs from the last look. */
static bool look(FileWatcher *watcher) {
    bool changed = false;
    GHashTableIter files;
    gpointer path, value;
    g_hash_table_iter_init(&files, watcher->files);
    while (g_hash_table_iter_next(&files, &path, &value))
        changed |= look_at(path, value);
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
