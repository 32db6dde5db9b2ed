#include "schema/library/library.h"

#include "schema/base/codes.h"
#include "schema/library/file_kind.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS_UP = 3 }; /* from a built program to its source tree */

static void offer_folder(const Loader *loader, Texts *folders, const char *folder) {
    if (loader_is_folder(loader, arena_printf(loader->arena, "%s/variants", folder)) ||
        loader_is_folder(loader, arena_printf(loader->arena, "%s/decks", folder)))
        VECTOR_PUSH(loader->arena, *folders, arena_strdup(loader->arena, folder));
}

Texts library_folders(const Loader *confined) {
    Loader anywhere = loader_aside(confined, confined->arena), *loader = &anywhere;
    anywhere.file_system.root = NULL;
    Texts folders = {0};
    const char *listed = g_getenv("DECKWRIGHT_LIBRARY");
    char **parts = g_strsplit(listed ? listed : "", G_SEARCHPATH_SEPARATOR_S, -1);
    for (char **part = parts; *part; part++)
        if (**part)
            offer_folder(loader, &folders, *part);
    g_strfreev(parts);
    const char *program = program_path(loader->arena);
    if (program) {
        const char *folder = path_folder(loader->arena, program);
        offer_folder(
            loader, &folders,
            arena_printf(loader->arena, "%s/share/deckwright", path_folder(loader->arena, folder)));
        for (int up = 0; up < MOST_FOLDERS_UP; up++) {
            folder = path_folder(loader->arena, folder);
            if (loader_is_file(loader,
                               arena_printf(loader->arena, "%s/schema/deck.schema.json", folder)))
                offer_folder(loader, &folders, folder);
        }
    }

    offer_folder(loader, &folders, DECKWRIGHT_DATADIR);
    return folders;
}

void library_allow(Arena *arena, Root *root) {
    Texts folders = library_folders(&(Loader){.arena = arena});
    VECTOR_EACH (folder, folders) {
        root_allow(root, arena_printf(arena, "%s/variants", *folder));
        root_allow(root, arena_printf(arena, "%s/decks", *folder));
    }
}

bool library_holds(Arena *arena, const char *path) {
    Loader loader = {.arena = arena};
    const char *file = loader_identity(&loader, path);
    Texts folders = library_folders(&loader);
    VECTOR_EACH (folder, folders) {
        const char *top = loader_identity(&loader, *folder);
        if (g_str_has_prefix(file, arena_printf(arena, "%s/variants/", top)) ||
            g_str_has_prefix(file, arena_printf(arena, "%s/decks/", top)))
            return true;
    }
    return false;
}

const char *library_main_file(const Loader *loader, const char *folder) {
    Texts paths;
    loader_list(loader, folder, &paths);
    const char *deck = NULL;
    VECTOR_EACH (path, paths) {
        if (g_str_has_suffix(*path, "/standard.yaml"))
            return *path;
        deck = g_str_has_suffix(*path, "/deck.yaml") ? *path : deck;
    }
    VECTOR_EACH (path, paths)
        if (file_kind_at(loader, *path) == FILE_VARIANT && !file_has_key(loader, *path, "extends"))
            return *path;
    return deck;
}

static bool is_library_name(const char *name) {
    return *name && *name != '/' && *name != '.' && !strstr(name, "..");
}

const char *library_find_variant(const Loader *loader, const char *name) {
    Texts folders = is_library_name(name) ? library_folders(loader) : (Texts){0};
    VECTOR_EACH (folder, folders) {
        const char *path = arena_printf(loader->arena, "%s/variants/%s", *folder, name);
        const char *file =
            arena_printf(loader->arena, "%s%s", path, path_is_yaml(name) ? "" : ".yaml");
        file = loader_is_file(loader, file) ? file : library_main_file(loader, path);
        if (file)
            return file;
    }
    return NULL;
}

const char *library_find_deck(const Loader *loader, const char *name) {
    Texts folders = is_library_name(name) ? library_folders(loader) : (Texts){0};
    VECTOR_EACH (folder, folders) {
        const char *file = arena_printf(loader->arena, "%s/decks/%s/deck.yaml", *folder, name);
        if (!loader_is_file(loader, file))
            file = arena_printf(loader->arena, "%s/decks/%s.yaml", *folder, name);
        if (loader_is_file(loader, file))
            return file;
    }
    return NULL;
}

Texts library_names(const Loader *loader) {
    Names names = {.arena = loader->arena};
    Texts folders = library_folders(loader);
    VECTOR_EACH (folder, folders) {
        Texts games;
        loader_list(loader, arena_printf(loader->arena, "%s/variants", *folder), &games);
        VECTOR_EACH (game, games) {
            Texts files;
            loader_list(loader, *game, &files);
            const char *name = strrchr(*game, '/') + 1;
            VECTOR_EACH (file, files)
                if (file_kind_at(loader, *file) == FILE_VARIANT) {
                    names_add(&names, name);
                    names_add(&names, arena_printf(loader->arena, "%s/%s", name,
                                                   path_stem(loader->arena, *file)));
                }
        }
    }
    Texts sorted = names.texts;
    texts_sort(&sorted);
    return sorted;
}

bool library_refuses(Loader *loader, const char *name, const char *path, Span wanted_at) {
    if (strchr(name, '.') || *name == '/' || loader->file_system.read ||
        root_links_out(loader->file_system.root, path) ||
        loader_info(loader, path).type != PATH_MISSING)
        return false;
    Diagnostic *diagnostic = diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                                         "`%s` is neither a file nor in the library", name);
    diag_help(diagnostic, "name a .yaml file, or a game of the library such as `ouch`");
    Suggestion nearest = {.typed = name};
    Texts names = diagnostic ? library_names(loader) : (Texts){0};
    VECTOR_EACH (known, names)
        suggestion_offer(&nearest, *known);
    if (loader_is_file(loader, arena_printf(loader->arena, "%s.yaml", path)))
        nearest.best = arena_printf(loader->arena, "%s.yaml", name);
    diag_suggest(diagnostic, wanted_at, &nearest);
    return true;
}
