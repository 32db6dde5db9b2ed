#include "tools/playtests/record_files.h"

#include "core/sim/codes.h"
#include "schema/base/codes.h"

#include <string.h>

enum { TELLING_BYTES = 256 };

bool path_is_record(const Loader *loader, const char *path) {
    if (!loader_is_file(loader, path))
        return false;
    Bytes start;
    return path_has_extension(path, RECORD_ENDING) ||
           (file_read(loader->arena, path, TELLING_BYTES, &start) == 0 && record_recognise(start));
}

static bool list_within(Loader *loader, const char *folder, Texts *paths) {
    Texts entries;
    int error = loader_list(loader, folder, &entries);
    if (error) {
        diag_report(loader->diagnostics, &code_unreadable_file, (Span){0}, "cannot list `%s`: %s",
                    folder, strerror(error));
        return false;
    }
    bool listed = true;
    VECTOR_EACH (entry, entries) {
        PathInfo info = loader_info(loader, *entry);
        if (info.type == PATH_FOLDER && !info.is_link)
            listed &= list_within(loader, *entry, paths);
        else if (path_is_record(loader, *entry))
            VECTOR_PUSH(loader->arena, *paths, *entry);
    }
    return listed;
}

bool record_files_list(Loader *loader, const char *folder, Texts *paths) {
    size_t before = paths->count;
    if (!list_within(loader, folder, paths))
        return false;
    if (paths->count == before)
        diag_help(diag_report(loader->diagnostics, &code_bad_record, (Span){0},
                              "`%s` holds no record of a game", folder),
                  "name the folder that `deckwright play --web` writes to, or the " RECORD_ENDING
                  " files that your players sent");
    return paths->count > before;
}

Playtest *record_file_read(Loader *loader, const char *path) {
    Bytes bytes;
    if (!loader_bytes(loader, path, (Span){0}, &bytes))
        return NULL;
    Playtest *playtest = ARENA_NEW(loader->arena, Playtest);
    size_t line = 1;
    const char *problem = record_read(loader->arena, bytes, &playtest->record, &line);
    if (problem) {
        diag_report(loader->diagnostics, &code_bad_record, (Span){0}, "%s:%zu: %s", path, line,
                    problem);
        return NULL;
    }
    playtest->path = path;
    playtest->torn = playtest->record.whole_size < bytes.size;
    playtest->lines = playtest->record.lacks_line_end;
    for (size_t i = 0; i < playtest->record.whole_size; i++)
        playtest->lines += bytes.data[i] == '\n';
    return playtest;
}
