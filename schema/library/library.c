#include "schema/library/library.h"

#include "schema/base/codes.h"
#include "schema/library/file_kind.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS_UP = 3 }; /* from a built program to its source tree */

static bool is_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static void offer_folder(Arena *arena, Texts *folders, const char *folder) {
    if (g_file_test(arena_printf(arena, "%s/variants", folder), G_FILE_TEST_IS_DIR) ||
        g_file_test(arena_printf(arena, "%s/decks", folder), G_FILE_TEST_IS_DIR))
        VECTOR_PUSH(arena, *folders, arena_strdup(arena, folder));
}

Texts library_folders(Arena *arena) {
    Texts folders = {0};
    const char *listed = g_getenv("DECKWRIGHT_LIBRARY");
    char **parts = g_strsplit(listed ? listed : "", G_SEARCHPATH_SEPARATOR_S, -1);
    for (char **part = parts; *part; part++)
        if (**part)
            offer_folder(arena, &folders, *part);
    g_strfreev(parts);
    char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program) {
        const char *folder = path_folder(arena, program);
        offer_folder(arena, &folders,
                     arena_printf(arena, "%s/share/deckwright", path_folder(arena, folder)));
        for (int up = 0; up < MOST_FOLDERS_UP; up++) {
            folder = path_folder(arena, folder);
            if (is_file(arena_printf(arena, "%s/schema/deck.schema.json", folder)))
                offer_folder(arena, &folders, folder);
        }
    }
    g_free(program);
    offer_folder(arena, &folders, DECKWRIGHT_DATADIR);
    return folders;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_texts(Texts *texts) {
    if (texts->count)
        qsort(texts->items, texts->count, sizeof *texts->items, by_text);
}

/* The paths in a folder, sorted. */
static Texts list_folder(Arena *arena, const char *path) {
    Texts paths = {0};
    GDir *folder = g_dir_open(path, 0, NULL);
    const char *slash = g_str_has_suffix(path, "/") ? "" : "/";
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (*name != '.')
            VECTOR_PUSH(arena, paths, arena_printf(arena, "%s%s%s", path, slash, name));
    if (folder)
        g_dir_close(folder);
    sort_texts(&paths);
    return paths;
}

const char *library_main_file(Arena *arena, const char *folder) {
    Texts paths = list_folder(arena, folder);
    const char *deck = NULL;
    VECTOR_EACH (path, paths) {
        if (g_str_has_suffix(*path, "/standard.yaml"))
            return *path;
        deck = g_str_has_suffix(*path, "/deck.yaml") ? *path : deck;
    }
    VECTOR_EACH (path, paths)
        if (project_file_kind(*path) == FILE_VARIANT && !file_has_key(*path, "extends"))
            return *path;
    return deck;
}

static bool is_library_name(const char *name) {
    return *name && *name != '/' && *name != '.' && !strstr(name, "..");
}

const char *library_find_variant(Arena *arena, const char *name) {
    Texts folders = is_library_name(name) ? library_folders(arena) : (Texts){0};
    VECTOR_EACH (folder, folders) {
        const char *path = arena_printf(arena, "%s/variants/%s", *folder, name);
        const char *file = arena_printf(arena, "%s%s", path, path_is_yaml(name) ? "" : ".yaml");
        file = is_file(file) ? file : library_main_file(arena, path);
        if (file)
            return file;
    }
    return NULL;
}

const char *library_find_deck(Arena *arena, const char *name) {
    Texts folders = is_library_name(name) ? library_folders(arena) : (Texts){0};
    VECTOR_EACH (folder, folders) {
        const char *file = arena_printf(arena, "%s/decks/%s/deck.yaml", *folder, name);
        if (!is_file(file))
            file = arena_printf(arena, "%s/decks/%s.yaml", *folder, name);
        if (is_file(file))
            return file;
    }
    return NULL;
}

Texts library_names(Arena *arena) {
    Names names = {.arena = arena};
    Texts folders = library_folders(arena);
    VECTOR_EACH (folder, folders) {
        Texts games = list_folder(arena, arena_printf(arena, "%s/variants", *folder));
        VECTOR_EACH (game, games) {
            Texts files = list_folder(arena, *game);
            const char *name = strrchr(*game, '/') + 1;
            VECTOR_EACH (file, files)
                if (project_file_kind(*file) == FILE_VARIANT) {
                    names_add(&names, name);
                    names_add(&names, arena_printf(arena, "%s/%s", name, path_stem(arena, *file)));
                }
        }
    }
    Texts sorted = {names.texts.items, names.texts.count, names.texts.count};
    sort_texts(&sorted);
    return sorted;
}

bool library_refuses(Loader *loader, const char *name, const char *path, Span wanted_at) {
    if (strchr(name, '.') || *name == '/' || loader->read || g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    Diagnostic *diagnostic = diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                                         "`%s` is neither a file nor in the library", name);
    diag_help(diagnostic, "name a .yaml file, or a game of the library such as `ouch`");
    Suggestion nearest = {.typed = name};
    Texts names = diagnostic ? library_names(loader->arena) : (Texts){0};
    VECTOR_EACH (known, names)
        suggestion_offer(&nearest, *known);
    if (is_file(arena_printf(loader->arena, "%s.yaml", path)))
        nearest.best = arena_printf(loader->arena, "%s.yaml", name);
    diag_suggest(diagnostic, wanted_at, &nearest);
    return true;
}
