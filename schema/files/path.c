#include "schema/files/path.h"

#include <glib.h>
#include <string.h>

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
