#include "tools/project/scaffold.h"

#include "core/os/files.h"
#include "schema/library/library.h"
#include "schema/project.h"
#include "tools/cli/resource.h"

#include <glib.h>
#include <string.h>

/* The title in the built-in files. */
#define PLACEHOLDER "My Game"
#define SCHEMA_LINE "# yaml-language-server: $schema="

static Bytes text_bytes(const char *text) {
    return (Bytes){text, strlen(text)};
}

static Bytes replaced(Arena *arena, Bytes text, const char *old, const char *new) {
    if (!strstr(text.data, old))
        return text;
    g_autoptr(GString) copy = g_string_new(text.data);
    g_string_replace(copy, old, new, 0);
    return text_bytes(arena_strdup(arena, copy->str));
}

/* Heads a deck or a variant with the line that points editors to its schema. */
static Bytes with_schema_line(Arena *arena, const char *path, FileKind kind, Bytes text) {
    if (kind != FILE_DECK && kind != FILE_VARIANT)
        return text;
    Buffer out = {.arena = arena};
    buffer_add(&out, SCHEMA_LINE);
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++)
        buffer_add(&out, "../");
    size_t old_line = g_str_has_prefix(text.data, SCHEMA_LINE) ? strcspn(text.data, "\n") : 0;
    buffer_printf(&out, ".deckwright/%s.schema.json%s%s", kind == FILE_DECK ? "deck" : "variant",
                  old_line ? "" : "\n", text.data + old_line);
    return text_bytes(buffer_text(&out));
}

static void add_file(Scaffold *scaffold, const char *path, FileKind kind, Bytes bytes) {
    Arena *arena = scaffold->loader->arena;
    VECTOR_EACH (file, scaffold->files)
        if (strcmp(file->path, path) == 0)
            return;
    VECTOR_PUSH(arena, scaffold->files,
                (NewFile){path, with_schema_line(arena, path, kind, bytes)});
}

static void add_resources(Scaffold *scaffold, const char *folder) {
    Arena *arena = scaffold->loader->arena;
    Texts paths = resource_list(arena, folder);
    VECTOR_EACH (path, paths) {
        Bytes text = resource_bytes(arena_printf(arena, "%s%s", folder, *path));
        FileKind kind = !g_str_has_suffix(*path, ".yaml") ? FILE_FOREIGN
                        : strcmp(*path, "deck.yaml") == 0 ? FILE_DECK
                                                          : FILE_VARIANT;
        add_file(scaffold, *path, kind, replaced(arena, text, PLACEHOLDER, scaffold->title));
    }
}

void scaffold_add_housekeeping(Scaffold *scaffold) {
    add_resources(scaffold, "/project/");
}

bool scaffold_add_source(Scaffold *scaffold) {
    static const char *const places[] = {"", "../share/deckwright/"};
    Arena *arena = scaffold->loader->arena;
    const char *program = program_path(arena);
    for (size_t i = 0; program && i < COUNT_OF(places); i++) {
        const char *path =
            arena_printf(arena, "%s/%s" SOURCE_ARCHIVE, path_folder(arena, program), places[i]);
        Bytes bytes;
        if (file_read(arena, path, path_info(path).size, &bytes) == 0) {
            add_file(scaffold, ".devcontainer/" SOURCE_ARCHIVE, FILE_FOREIGN, bytes);
            return true;
        }
    }
    return false;
}

void scaffold_add_starter(Scaffold *scaffold) {
    add_resources(scaffold, "/starter/");
}

static const char *last_name(const char *path) {
    return strrchr(path, '/') + 1;
}

static const char *whole_path(Arena *arena, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return arena_strdup(arena, whole);
}

/* What follows the folder in the path, or NULL if it lies elsewhere. */
static const char *path_within(const char *folder, const char *path) {
    return g_str_has_prefix(path, folder) && path[strlen(folder)] == '/' ? path + strlen(folder) + 1
                                                                         : NULL;
}

/* A file, or a folder with all that is in it. `to` is empty for the project's own folder. */
static bool add_copy(Scaffold *scaffold, const char *from, const char *to) {
    Loader *loader = scaffold->loader;
    if (loader_is_folder(loader, from)) {
        Texts entries;
        loader_list(loader, from, &entries);
        VECTOR_EACH (entry, entries)
            if (!add_copy(
                    scaffold, *entry,
                    arena_printf(loader->arena, "%s%s%s", to, *to ? "/" : "", last_name(*entry))))
                return false;
        return true;
    }
    Bytes bytes;
    if (!loader_bytes(loader, from, (Span){0}, &bytes))
        return false;
    FileKind kind = file_kind_at(loader, from);
    if (path_is_yaml(from) && (kind == FILE_VARIANT || !path_within("decks", to)))
        bytes = replaced(loader->arena, bytes, "../../decks/", "decks/");
    add_file(scaffold, to, kind, bytes);
    return true;
}

static bool load_variants(Loader *loader, const char *game) {
    Texts entries;
    loader_list(loader, game, &entries);
    VECTOR_EACH (entry, entries)
        if (file_kind_at(loader, *entry) == FILE_VARIANT && !project_load(loader, *entry))
            return false;
    return true;
}

/* The entries of the library's `decks` folders that hold a file which the loader has read. */
static Texts decks_read(const Loader *loader, const char *game) {
    Arena *arena = loader->arena;
    Names entries = {.arena = arena};
    Texts libraries = library_folders(loader);
    VECTOR_PUSH(arena, libraries, arena_printf(arena, "%s/../..", game));
    VECTOR_EACH (library, libraries) {
        const char *decks = whole_path(arena, arena_printf(arena, "%s/decks", *library));
        VECTOR_EACH (file, loader->files.texts) {
            const char *rest = path_within(decks, whole_path(arena, *file));
            if (rest)
                names_add(&entries,
                          arena_printf(arena, "%s/%.*s", decks, (int)strcspn(rest, "/"), rest));
        }
    }
    return entries.texts;
}

bool scaffold_add_game(Scaffold *scaffold, const char *variant_path) {
    Arena *arena = scaffold->loader->arena;
    const char *game = path_folder(arena, whole_path(arena, variant_path));
    if (!load_variants(scaffold->loader, game))
        return false;
    Texts decks = decks_read(scaffold->loader, game);
    VECTOR_EACH (deck, decks)
        if (!add_copy(scaffold, *deck, arena_printf(arena, "decks/%s", last_name(*deck))))
            return false;
    return add_copy(scaffold, game, "");
}
