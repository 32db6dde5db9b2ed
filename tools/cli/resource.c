#include "tools/cli/resource.h"

#include <gio/gio.h>

/* Written by glib-compile-resources. */
GResource *deckwright_get_resource(void);

Bytes resource_bytes(const char *path) {
    g_autoptr(GBytes) file = g_resource_lookup_data(deckwright_get_resource(), path, 0, NULL);
    g_assert(file);
    return (Bytes){g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
}

static void list_below(Arena *arena, const char *folder, const char *below, Texts *paths) {
    g_auto(GStrv) names = g_resource_enumerate_children(
        deckwright_get_resource(), arena_printf(arena, "%s%s", folder, below), 0, NULL);
    for (char **name = names; name && *name; name++) {
        const char *path = arena_printf(arena, "%s%s", below, *name);
        if (g_str_has_suffix(path, "/"))
            list_below(arena, folder, path, paths);
        else
            VECTOR_PUSH(arena, *paths, path);
    }
}

Texts resource_list(Arena *arena, const char *folder) {
    Texts paths = {0};
    list_below(arena, folder, "", &paths);
    return paths;
}
