#include "schema/files/loader.h"

#include "core/os/output.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/files/encoding.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char TOO_LARGE[] = "it is too large";
static const char MISSING[] = "there is no such file";

static const char *read_open_file(Arena *arena, int file, size_t size, Bytes *bytes) {
    char *data = arena_alloc(arena, size + 1);
    size_t filled = 0;
    while (filled < size) {
        ssize_t got = read(file, data + filled, size - filled);
        if (got < 0 && errno != EINTR)
            return g_strerror(errno);
        if (got == 0)
            break;
        filled += got > 0 ? (size_t)got : 0;
    }
    *bytes = (Bytes){data, filled};
    return NULL;
}

/* The file is looked at before it is opened, since merely opening a device can act on it. */
static const char *read_from_disk(Arena *arena, const char *path, Bytes *bytes) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? MISSING : g_strerror(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file";
    if (status.st_size > MAX_FILE_BYTES)
        return TOO_LARGE;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return g_strerror(errno);
    output_protect(path);
    const char *failure = read_open_file(arena, file, (size_t)status.st_size, bytes);
    close(file);
    return failure;
}

void suggest_neighbour(Diagnostic *diagnostic, const char *path) {
    if (!diagnostic)
        return;
    const char *slash = strrchr(path, '/');
    Suggestion nearest = {.typed = slash ? slash + 1 : path};
    GDir *folder = g_dir_open(path_folder(diagnostic->arena, path), 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        suggestion_offer(&nearest, arena_strdup(diagnostic->arena, name));
    if (folder)
        g_dir_close(folder);
    if (nearest.best)
        diag_help(diagnostic, "did you mean `%s`?", nearest.best);
    else if (diagnostic->span.source)
        diag_help(diagnostic, "a path starts from the folder of the file that states it");
}

static void remember(Loader *loader, const char *path) {
    VECTOR_EACH (known, loader->files)
        if (strcmp(*known, path) == 0)
            return;
    VECTOR_PUSH(loader->arena, loader->files, arena_strdup(loader->arena, path));
}

bool loader_bytes(Loader *loader, const char *path, Span wanted_at, Bytes *bytes) {
    remember(loader, path);
    *bytes = (Bytes){"", 0};
    const char *failure = loader->read
                              ? loader->read(loader->read_context, loader->arena, path, bytes)
                              : read_from_disk(loader->arena, path, bytes);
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
    if (failure == MISSING)
        suggest_neighbour(diagnostic, path);
    return false;
}

const Source *loader_source(Loader *loader, const char *path, Span wanted_at) {
    Bytes bytes;
    if (!loader_bytes(loader, path, wanted_at, &bytes))
        return NULL;
    const Source *source = encoding_decode(loader->arena, arena_strdup(loader->arena, path), bytes);
    if (!source)
        diag_help(diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                              "cannot read `%s`: it is not text", path),
                  "save it as plain text in UTF-8");
    return source;
}

const YamlNode *loader_yaml(Loader *loader, const char *path, Span wanted_at) {
    if (loader->spent.yaml_bytes > MAX_YAML_BYTES || loader->spent.yaml_values > MAX_YAML_VALUES)
        return NULL;
    const Source *source = loader_source(loader, path, wanted_at);
    if (!source)
        return NULL;
    loader->spent.yaml_bytes += source->length;
    if (loader->spent.yaml_bytes > MAX_YAML_BYTES) {
        diag_help(diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                              "`%s` takes the project past the limit of %d MB of YAML", path,
                              MAX_YAML_BYTES / MEGABYTE),
                  "a long list of cards can go in a CSV file");
        return NULL;
    }
    const YamlNode *root = yaml_read(loader->arena, source, loader->diagnostics);
    /* A file that was refused has taken its memory all the same. */
    loader->spent.yaml_values += root ? yaml_weight(root) : source->length / 2;
    if (!root || loader->spent.yaml_values <= MAX_YAML_VALUES)
        return root;
    diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                "`%s` takes the project past the limit of %d values", path, MAX_YAML_VALUES);
    return NULL;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool path_is_yaml(const char *path) {
    return path_has_extension(path, ".yaml") || path_has_extension(path, ".yml");
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return !slash ? "." : slash == path ? "/" : arena_strndup(arena, path, (size_t)(slash - path));
}

const char *path_stem(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    char *stem = g_utf8_make_valid(name, dot && dot > name ? dot - name : -1);
    const char *kept = arena_strdup(arena, stem);
    g_free(stem);
    return kept;
}

/* Whether `folder/..` is the folder above by name. Through a link it is somewhere else. */
static bool can_leave(const char *folder) {
    const char *slash = strrchr(folder, '/'), *name = slash ? slash + 1 : folder;
    return *name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0 &&
           !g_file_test(folder, G_FILE_TEST_IS_SYMLINK);
}

const char *path_beside(Arena *arena, Span stated_at, const char *path) {
    /* Windows writes backslashes. */
    path = g_strdelimit(arena_strdup(arena, path), "\\", '/');
    if (*path == '/' || !stated_at.source)
        return path;
    const char *folder = path_folder(arena, stated_at.source->path);
    for (;;) {
        if (g_str_has_prefix(path, "./")) {
            path += 1 + strspn(path + 1, "/");
        } else if (g_str_has_prefix(path, "../") && can_leave(folder)) {
            folder = path_folder(arena, folder);
            path += 2 + strspn(path + 2, "/");
        } else if (strcmp(folder, ".") == 0) {
            return path;
        } else {
            return arena_printf(arena, "%s/%s", strcmp(folder, "/") == 0 ? "" : folder, path);
        }
    }
}
