#include "tools/project/scaffold.h"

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

void scaffold_add_starter(Scaffold *scaffold) {
    add_resources(scaffold, "/starter/");
}

static const char *last_name(const char *path) {
    return strrchr(path, '/') + 1;
}

static const char *folder_of(Arena *arena, const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return path_folder(arena, whole);
}

/* `to` is empty or ends in a slash. */
static bool add_folder(Scaffold *scaffold, const char *from, const char *to) {
    Arena *arena = scaffold->loader->arena;
    Texts entries;
    loader_list(scaffold->loader, from, &entries);
    VECTOR_EACH (entry, entries) {
        const char *path = arena_printf(arena, "%s%s", to, last_name(*entry));
        Bytes bytes;
        if (loader_is_folder(scaffold->loader, *entry)) {
            if (!add_folder(scaffold, *entry, arena_printf(arena, "%s/", path)))
                return false;
            continue;
        }
        if (!loader_bytes(scaffold->loader, *entry, (Span){0}, &bytes))
            return false;
        FileKind kind = file_kind_at(scaffold->loader, *entry);
        if (kind == FILE_VARIANT)
            bytes = replaced(arena, bytes, "../../decks/", "decks/");
        add_file(scaffold, path, kind, bytes);
    }
    return true;
}

bool scaffold_add_game(Scaffold *scaffold, const char *variant_path) {
    Arena *arena = scaffold->loader->arena;
    const char *game = folder_of(arena, variant_path);
    Texts entries;
    loader_list(scaffold->loader, game, &entries);
    Names decks = {.arena = arena};
    VECTOR_EACH (entry, entries) {
        if (file_kind_at(scaffold->loader, *entry) != FILE_VARIANT)
            continue;
        const Project *project = project_load(scaffold->loader, *entry);
        if (!project)
            return false;
        names_add(&decks, folder_of(arena, project->deck_path));
    }
    VECTOR_EACH (deck, decks.texts)
        if (strcmp(*deck, game) != 0 &&
            !add_folder(scaffold, *deck, arena_printf(arena, "decks/%s/", last_name(*deck))))
            return false;
    return add_folder(scaffold, game, "");
}
