#include "tools/check/file_search.h"

#include "schema/base/codes.h"
#include "schema/files/path.h"
#include "tools/check/codes.h"

#include <glib.h>
#include <string.h>

static void add_target(FileSearch *search, CheckTarget target) {
    if (names_add_new(&search->seen, loader_identity(search->loader, target.path)))
        VECTOR_PUSH(search->loader->arena, search->targets, target);
}

/* Links to folders are not followed, as they may lead in a circle or out of the project. */
static void walk(const FileSearch *search, const char *folder, CheckTargets *found,
                 Diagnostics *diagnostics) {
    Loader *loader = search->loader;
    Texts paths;
    loader_remember(loader, folder);
    int error = loader_list(loader, folder, &paths);
    if (error)
        diag_report(diagnostics, &code_unreadable_file, (Span){0},
                    "cannot read the folder `%s`: %s", folder, g_strerror(error));
    bool here = strcmp(folder, ".") == 0 || strcmp(folder, "./") == 0;
    VECTOR_EACH (listed, paths) {
        const char *name = strrchr(*listed, '/') + 1, *path = here ? name : *listed;
        PathInfo info = loader_info(loader, path);
        if (path_is_yaml(path))
            loader_remember(loader, path);
        if (!loader_reaches(loader, path) && path_is_yaml(path))
            diag_report(
                diagnostics, &code_link_skipped, (Span){0},
                "`%s` is a link that leads outside the folder of `--root`, so it was not checked",
                path);
        else if (info.type == PATH_FILE)
            VECTOR_PUSH(loader->arena, *found, (CheckTarget){path, file_kind_at(loader, path)});
        else if (info.type == PATH_FOLDER && !search->shallow && !info.is_link &&
                 strcmp(name, "node_modules") != 0)
            walk(search, path, found, diagnostics);
    }
}

static size_t add_all(FileSearch *search, const CheckTargets *found, FileKind kind) {
    size_t count = 0;
    VECTOR_EACH (target, *found)
        if (target->kind == kind) {
            add_target(search, *target);
            count++;
        }
    return count;
}

void file_search_add(FileSearch *search, const char *operand, Diagnostics *diagnostics) {
    if (!loader_is_folder(search->loader, operand)) {
        bool regular = loader_is_file(search->loader, operand);
        add_target(search, (CheckTarget){operand, regular ? file_kind_at(search->loader, operand)
                                                          : FILE_FOREIGN});
        return;
    }
    CheckTargets found = {0};
    size_t errors_before = diagnostics->error_reports;
    walk(search, operand, &found, diagnostics);
    size_t count = add_all(search, &found, FILE_VARIANT);
    count += add_all(search, &found, FILE_DECK);
    /* Beside decks, a table is either checked as a part of one, or is about something else. */
    if (!count)
        count = add_all(search, &found, FILE_TABLE);
    if (!count && diagnostics->error_reports == errors_before)
        diag_help(diag_report(diagnostics, &code_nothing_to_check, (Span){0},
                              "there is no deck, variant or table in `%s`", operand),
                  "`deckwright new NAME` starts a game");
}
