#include "render/base/stamps.h"

void stamps_add(Stamps *stamps, Arena *arena, Loader *loader, const char *path) {
    loader_remember(loader, path);
    VECTOR_PUSH(arena, *stamps, (Stamp){arena_strdup(arena, path), loader_info(loader, path)});
}

bool stamps_hold(const Stamps *stamps, Loader *loader) {
    bool same = true;
    VECTOR_EACH (stamp, *stamps) {
        loader_remember(loader, stamp->path);
        same &= path_info_equal(stamp->info, loader_info(loader, stamp->path));
    }
    return same;
}
