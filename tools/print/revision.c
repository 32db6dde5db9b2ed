#include "tools/print/revision.h"

#include "core/os/files.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Revision {
    const char *root; /* the repository's folder, ending with a slash */
    const char *commit;
} Revision;

/* Runs git in a folder with up to four arguments, and gives what it prints. */
static bool ask_git(Arena *arena, const char *folder, const char *const arguments[4],
                    Bytes *answer) {
    GSubprocess *git = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "git", "-C",
        folder, arguments[0], arguments[1], arguments[2], arguments[3], NULL);
    GBytes *printed = NULL;
    bool fine = git && g_subprocess_communicate(git, NULL, NULL, &printed, NULL, NULL) &&
                g_subprocess_get_successful(git);
    if (fine) {
        answer->size = g_bytes_get_size(printed);
        answer->data =
            answer->size ? arena_strndup(arena, g_bytes_get_data(printed, NULL), answer->size) : "";
    }
    g_bytes_unref(printed);
    g_clear_object(&git);
    return fine;
}

/* Git knows the repository by its path without links. The file may be gone, and its folder too. */
static const char *real_path(Arena *arena, const char *path) {
    const char *real = path_resolve(arena, path), *found = real ? real : path;
    char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (!real && strcmp(folder, path) != 0) {
        char *joined = g_canonicalize_filename(name, real_path(arena, folder));
        found = arena_strdup(arena, joined);
        g_free(joined);
    }
    g_free(name);
    g_free(folder);

    return found;
}

static const char *read_at_revision(void *context, Arena *arena, const char *path, Bytes *bytes) {
    const Revision *revision = context;
    const char *real = real_path(arena, path);
    if (!g_str_has_prefix(real, revision->root)) {
        Loader disk = {.arena = arena, .diagnostics = &(Diagnostics){.arena = arena}};
        return loader_bytes(&disk, path, (Span){0}, bytes) ? NULL : "it is not there";
    }
    /* With its filters, git gives the picture itself where Git LFS keeps only a pointer. */
    const char *object =
        arena_printf(arena, "%s:%s", revision->commit, real + strlen(revision->root));
    return ask_git(arena, revision->root, (const char *[4]){"cat-file", "--filters", object}, bytes)
               ? NULL
               : "it is not in that revision";
}

const char *revision_open(Loader *loader, const char *path, const char *revision) {
    Arena *arena = loader->arena;
    char *folder = g_path_get_dirname(path);
    Bytes root, commit;
    bool tracked = ask_git(arena, folder, (const char *[4]){"rev-parse", "--show-toplevel"}, &root);
    const char *wanted = arena_printf(arena, "%s^{commit}", revision);
    bool known =
        tracked &&
        ask_git(arena, folder,
                (const char *[4]){"rev-parse", "--verify", "--end-of-options", wanted}, &commit);
    g_free(folder);
    if (!tracked)
        return arena_printf(arena, "git finds no repository around `%s`", path);
    if (!known)
        return "git knows no such revision";
    Revision *opened = ARENA_NEW(arena, Revision);
    opened->root = arena_printf(arena, "%.*s/", (int)strcspn(root.data, "\n"), root.data);
    opened->commit = arena_strndup(arena, commit.data, strcspn(commit.data, "\n"));
    loader->file_system.context = opened;
    loader->file_system.read = read_at_revision;
    return NULL;
}
