#include "render/automatic/picture_search.h"

#include "schema/base/scalar.h"

#include <glib.h>
#include <string.h>

enum { MOST_LEVELS = 3, MOST_FOLDERS = 300, MOST_ENTRIES = 30000, MOST_NAMESAKES = 16 };

typedef struct NearFile {
    const char *path;
    int steps; /* from the table's folder */
} NearFile;

typedef VECTOR(NearFile) NearFiles;

struct PictureSearch {
    Loader *loader;
    const char *folder;
    bool above, listed;
    Names names;                 /* folded */
    VECTOR(NearFiles) namesakes; /* for each name, the nearest first */
};

PictureSearch *picture_search_new(Loader *loader, const char *folder, bool above) {
    PictureSearch search = {loader, folder, above, .names.arena = loader->arena};
    return arena_copy(loader->arena, &search, sizeof search);
}

static const char *folded_name(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return scalar_folded(arena, slash ? slash + 1 : path);
}

static void add_file(PictureSearch *search, NearFile file) {
    Arena *arena = search->loader->arena;
    size_t number = names_add(&search->names, folded_name(arena, file.path));
    if (number == search->namesakes.count)
        VECTOR_PUSH(arena, search->namesakes, (NearFiles){0});
    if (search->namesakes.items[number].count < MOST_NAMESAKES)
        VECTOR_PUSH(arena, search->namesakes.items[number], file);
}

/* Breadth first: down from the table's folder, and perhaps from the one above it. */
static void list_files(PictureSearch *search) {
    Loader *loader = search->loader;
    NearFiles folders = {0};
    Names seen = {.arena = loader->arena};
    const Source table = {.path = arena_printf(loader->arena, "%s/table", search->folder)};
    const char *above = loader_path_beside(loader, loader->arena, (Span){.source = &table}, "../");
    VECTOR_PUSH(loader->arena, folders, (NearFile){search->folder, 0});
    if (search->above)
        VECTOR_PUSH(loader->arena, folders, (NearFile){*above ? above : ".", 1});
    for (size_t i = 0, entries = 0; i < MIN(folders.count, MOST_FOLDERS) && entries < MOST_ENTRIES;
         i++) {
        NearFile folder = folders.items[i];
        Texts paths = {0};
        if (names_add_new(&seen, loader_identity(loader, folder.path)))
            loader_list(loader, folder.path, &paths);
        for (size_t at = 0; at < paths.count && entries++ < MOST_ENTRIES; at++) {
            const char *path = paths.items[at] + (g_str_has_prefix(paths.items[at], "./") ? 2 : 0);
            PathInfo info = loader_info(loader, path);
            if (info.type == PATH_FILE)
                add_file(search, (NearFile){path, folder.steps});
            else if (info.type == PATH_FOLDER && folder.steps < MOST_LEVELS)
                VECTOR_PUSH(loader->arena, folders, (NearFile){path, folder.steps + 1});
        }
    }
    search->listed = true;
}

/* How many names two paths have in common at their ends. */
static size_t common_ending(const char *a, const char *b) {
    size_t names = 0;
    for (size_t i = strlen(a), j = strlen(b);; i--, j--) {
        bool a_starts = !i || strchr("/\\", a[i - 1]), b_starts = !j || strchr("/\\", b[j - 1]);
        names += a_starts && b_starts;
        if (!i || !j ||
            (!(a_starts && b_starts) && g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1])))
            return names;
    }
}

const char *picture_search_find(PictureSearch *search, const char *path) {
    if (!search->listed)
        list_files(search);
    size_t number = names_find(&search->names, folded_name(search->loader->arena, path));
    if (number == NOT_FOUND)
        return NULL;
    const NearFile *best = NULL;
    bool tied = false;
    VECTOR_EACH (file, search->namesakes.items[number]) {
        size_t shared = common_ending(file->path, path),
               most = best ? common_ending(best->path, path) : 0;
        tied = best && shared <= most && (tied || (shared == most && file->steps == best->steps));
        best = !best || shared > most ? file : best;
    }
    return best && !tied ? best->path : NULL;
}
