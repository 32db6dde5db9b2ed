#include "schema/files/loader.h"

#include "core/os/output.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

static const char TOO_LARGE[] = "it is too large";
static const char MISSING[] = "there is no such file";

/* The file is looked at before it is opened, since merely opening a device can act on it. */
static const char *read_from_disk(const Loader *loader, const char *path, Bytes *bytes) {
    PathInfo info = path_info(path);
    if (info.type == PATH_MISSING)
        return info.error == ENOENT ? MISSING : g_strerror(info.error);
    if (info.type != PATH_FILE)
        return info.type == PATH_FOLDER ? "it is a folder" : "it is not a regular file";
    if (info.size > MAX_FILE_BYTES)
        return TOO_LARGE;
    int error = file_read(loader->arena, path, (size_t)info.size, bytes);
    if (error)
        return g_strerror(error);
    if (!loader->file_system.inputs_may_change)
        output_protect(path);
    return NULL;
}

Loader loader_aside(const Loader *loader, Arena *arena) {
    return (Loader){.arena = arena, .file_system = loader->file_system};
}

bool loader_reaches(const Loader *loader, const char *path) {
    return root_holds(loader->file_system.root, path);
}

PathInfo loader_info(const Loader *loader, const char *path) {
    const FileSystem *system = &loader->file_system;
    if (!loader_reaches(loader, path))
        return (PathInfo){.error = EPERM};
    return system->info ? system->info(system->context, path) : path_info(path);
}

bool loader_is_file(const Loader *loader, const char *path) {
    return loader_info(loader, path).type == PATH_FILE;
}

bool loader_is_folder(const Loader *loader, const char *path) {
    return loader_info(loader, path).type == PATH_FOLDER;
}

static int list_names(const Loader *loader, Arena *arena, const char *folder, Texts *names) {
    const FileSystem *system = &loader->file_system;
    *names = (Texts){0};
    if (!loader_reaches(loader, folder))
        return EPERM;
    return system->list ? system->list(system->context, arena, folder, names)
                        : folder_list(arena, folder, names);
}

int loader_list(const Loader *loader, const char *folder, Texts *paths) {
    const char *slash = g_str_has_suffix(folder, "/") ? "" : "/";
    Texts names;
    int error = list_names(loader, loader->arena, folder, &names);
    *paths = (Texts){0};
    VECTOR_EACH (name, names)
        if (**name != '.')
            VECTOR_PUSH(loader->arena, *paths,
                        arena_printf(loader->arena, "%s%s%s", folder, slash, *name));
    return error;
}

const char *loader_identity(const Loader *loader, const char *path) {
    const FileSystem *system = &loader->file_system;
    const char *real = !loader_reaches(loader, path) ? NULL
                       : system->resolve ? system->resolve(system->context, loader->arena, path)
                                         : path_resolve(loader->arena, path);
    g_autofree char *tidy = g_canonicalize_filename(real ? real : path, NULL);
    return arena_strdup(loader->arena, tidy);
}

TableSource *loader_source_of(const Loader *loader, const char *path) {
    const char *identity = loader->sources.count ? loader_identity(loader, path) : "";
    VECTOR_EACH (source, loader->sources)
        if (strcmp(source->identity, identity) == 0)
            return source;
    return NULL;
}

void loader_suggest(const Loader *loader, Diagnostic *diagnostic, const char *path) {
    if (!diagnostic)
        return;
    const char *slash = strrchr(path, '/');
    Suggestion nearest = {.typed = slash ? slash + 1 : path};
    Texts names;
    list_names(loader, diagnostic->arena, path_folder(diagnostic->arena, path), &names);
    VECTOR_EACH (name, names)
        suggestion_offer(&nearest, *name);
    if (nearest.best)
        diag_help(diagnostic, "did you mean `%s`?", nearest.best);
    else if (diagnostic->span.source)
        diag_help(diagnostic, "a path starts from the folder of the file that states it");
}

void loader_remember(Loader *loader, const char *path) {
    loader->files.arena = loader->arena;
    if (loader_reaches(loader, path))
        names_add(&loader->files, path);
}

bool loader_bytes(Loader *loader, const char *path, Span wanted_at, Bytes *bytes) {
    *bytes = (Bytes){"", 0};
    if (!loader_reaches(loader, path)) {
        diag_help(diag_report(loader->diagnostics, &code_outside_root, wanted_at,
                              "`%s` leads outside the folder of `--root`, so it is not read", path),
                  "copy the file into the project, or give a wider `--root`");
        return false;
    }
    loader_remember(loader, path);
    const FileSystem *system = &loader->file_system;
    const Bytes *lent =
        system->stand_in ? system->stand_in(system->context, loader->arena, path) : NULL;
    *bytes = lent ? *lent : *bytes;
    const char *failure = lent           ? NULL
                          : system->read ? system->read(system->context, loader->arena, path, bytes)
                                         : read_from_disk(loader, path, bytes);
    if (!failure && bytes->size <= MAX_FILE_BYTES)
        return true;
    if (!failure || failure == TOO_LARGE) {
        diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                    "`%s` is larger than the limit of %d MB for a file", path,
                    MAX_FILE_BYTES / MEGABYTE);
        return false;
    }
    Diagnostic *diagnostic = diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                                         "cannot read `%s`: %s", path, failure);
    if (failure == MISSING && loader_source_of(loader, path))
        diag_help(diagnostic, "fetch it with `deckwright pull`");
    else if (failure == MISSING)
        loader_suggest(loader, diagnostic, path);
    return false;
}

Diagnostic *loader_mention_encoding(Loader *loader, const Source *source,
                                    const Encoding *encoding) {
    if (!encoding->guessed || (encoding->certainty == CERTAINTY_USUAL && !loader->tells_all))
        return NULL;
    const char *letter = source->text + MIN(encoding->first_guess, source->length);
    Span span = {source, (uint32_t)(letter - source->text),
                 (uint32_t)((*letter ? g_utf8_next_char(letter) : letter) - source->text)};
    Diagnostic *doubt = diag_report(
        loader->diagnostics,
        encoding->certainty == CERTAINTY_GUESSED ? &code_guessed_encoding : &code_assumed_encoding,
        span, "the file is not in UTF-8, and is read as %s: see that its letters are right",
        encoding->guessed);
    return diag_help(doubt, "save it as UTF-8");
}

const Source *loader_source(Loader *loader, const char *path, Span wanted_at) {
    Bytes bytes;
    if (!loader_bytes(loader, path, wanted_at, &bytes))
        return NULL;
    Encoding encoding = {0};
    const Source *source =
        encoding_decode(loader->arena, arena_strdup(loader->arena, path), bytes, &encoding);
    if (source)
        loader_mention_encoding(loader, source, &encoding);
    else
        diag_help(diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                              "cannot read `%s`: it is not text", path),
                  "save it as plain text in UTF-8");
    return source;
}

/* Whether `folder/..` is the folder above by name. Through a link it is somewhere else. */
static bool can_leave(const Loader *loader, const char *folder) {
    const char *slash = strrchr(folder, '/'), *name = slash ? slash + 1 : folder;
    return *name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
           !loader_info(loader, folder).is_link;
}

const char *loader_path_beside(const Loader *loader, Arena *arena, Span stated_at,
                               const char *path) {
    /* Windows writes backslashes. */
    path = g_strdelimit(arena_strdup(arena, path), "\\", '/');
    if (*path == '/' || !stated_at.source)
        return path;
    const char *folder = path_folder(arena, stated_at.source->path);
    for (;;) {
        if (g_str_has_prefix(path, "./")) {
            path += 1 + strspn(path + 1, "/");
        } else if (g_str_has_prefix(path, "../") && can_leave(loader, folder)) {
            folder = path_folder(arena, folder);
            path += 2 + strspn(path + 2, "/");
        } else if (strcmp(folder, ".") == 0) {
            return path;
        } else {
            return arena_printf(arena, "%s/%s", strcmp(folder, "/") == 0 ? "" : folder, path);
        }
    }
}

const struct YamlNode *loader_recall(const Loader *loader, const char *key) {
    size_t index = loader->parsed ? names_find(&loader->parsed->keys, key) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : loader->parsed->trees.items[index];
}

const struct YamlNode *loader_keep(Loader *loader, const char *key, const struct YamlNode *tree) {
    if (tree && loader->parsing && names_add_new(&loader->parsing->keys, key))
        VECTOR_PUSH(loader->arena, loader->parsing->trees, tree);
    return tree;
}
