#include "core/training/model_cache.h"

#include "core/os/files.h"
#include "core/os/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CACHE_BYTES = 500 << 20 };
static const char ENDING[] = ".player";

typedef struct CachedFile {
    const char *path;
    PathInfo info;
} CachedFile;

static const char *path_of(Arena *arena, const char *folder, ModelKey key) {
    return arena_printf(arena, "%s/%016" PRIx64 "-%" PRIu32 "-%" PRIu32 "-%" PRIu32 "%s", folder,
                        key.rules, key.players, key.effort, key.training + 1, ENDING);
}

bool model_cache_read(Arena *arena, const char *folder, SavedModel *saved) {
    if (!folder)
        return false;
    Arena *scratch = arena_new();
    const char *path = path_of(scratch, folder, saved->key);
    PathInfo info = path_info(path);
    Bytes bytes;
    SavedModels found = {0};
    bool whole = info.type == PATH_FILE && info.size <= MAX_MODEL_FILE_SIZE &&
                 !file_read(scratch, path, (size_t)info.size, &bytes) &&
                 !models_read(arena, bytes, &found) &&
                 model_key_equal(found.items[0].key, saved->key);
    if (whole)
        *saved = found.items[0];
    arena_free(scratch);
    return whole;
}

static int newest_first(const void *first, const void *second) {
    int64_t a = ((const CachedFile *)first)->info.modified_at,
            b = ((const CachedFile *)second)->info.modified_at;
    return (a < b) - (a > b);
}

static void remove_oldest(Arena *arena, const char *folder) {
    Texts names = {0};
    VECTOR(CachedFile) files = {0};
    folder_list(arena, folder, &names);
    VECTOR_EACH (name, names) {
        const char *path = arena_printf(arena, "%s/%s", folder, *name),
                   *ending = strrchr(*name, '.');
        if (ending && strcmp(ending, ENDING) == 0)
            VECTOR_PUSH(arena, files, (CachedFile){path, path_info(path)});
    }
    if (files.count)
        qsort(files.items, files.count, sizeof *files.items, newest_first);
    uint64_t size = 0;
    VECTOR_EACH (file, files)
        if ((size += file->info.size) > MAX_CACHE_BYTES)
            remove(file->path);
}

void model_cache_write(const char *folder, const SavedModel *saved) {
    if (!folder)
        return;
    Diagnostics unread = {.arena = arena_new()};
    const char *path = path_of(unread.arena, folder, saved->key);
    Bytes bytes = models_write(unread.arena, saved, 1);
    if (path_info(path).type != PATH_SPECIAL &&
        output_write_file(path, bytes.data, bytes.size, &unread))
        remove_oldest(unread.arena, folder);
    arena_free(unread.arena);
}
