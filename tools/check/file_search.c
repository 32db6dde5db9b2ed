#include "tools/check/file_search.h"

#include "schema/base/codes.h"
#include "tools/check/codes.h"

#include <dirent.h>
#include <errno.h>
#include <glib.h>
#include <limits.h>
#include <string.h>

static void add_target(FileSearch *search, CheckTarget target) {
    char real[PATH_MAX];
    if (names_add_new(&search->seen, realpath(target.path, real) ? real : target.path))
        VECTOR_PUSH(search->arena, search->targets, target);
}

static int may_hold_a_game(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "node_modules") != 0;
}

/* Not `alphasort`, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static const char *path_in(Arena *arena, const char *folder, const char *name) {
    if (strcmp(folder, ".") == 0 || strcmp(folder, "./") == 0)
        return arena_strdup(arena, name);
    return arena_printf(arena, "%s%s%s", folder, g_str_has_suffix(folder, "/") ? "" : "/", name);
}

/* Links to folders are not followed, as they may lead in a circle or out of the project. */
static void walk(Arena *arena, const char *folder, CheckTargets *found, Diagnostics *diagnostics) {
    struct dirent **entries;
    int count = scandir(folder, &entries, may_hold_a_game, by_name);
    if (count < 0) {
        diag_report(diagnostics, &code_unreadable_file, (Span){0},
                    "cannot read the folder `%s`: %s", folder, g_strerror(errno));
        return;
    }
    for (int i = 0; i < count; i++) {
        const char *path = path_in(arena, folder, entries[i]->d_name);
        free(entries[i]);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            VECTOR_PUSH(arena, *found, (CheckTarget){path, project_file_kind(path)});
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            walk(arena, path, found, diagnostics);
    }
    free(entries);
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
    if (!g_file_test(operand, G_FILE_TEST_IS_DIR)) {
        bool regular = g_file_test(operand, G_FILE_TEST_IS_REGULAR);
        add_target(search,
                   (CheckTarget){operand, regular ? project_file_kind(operand) : FILE_FOREIGN});
        return;
    }
    CheckTargets found = {0};
    size_t errors_before = diagnostics->error_reports;
    walk(search->arena, operand, &found, diagnostics);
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
