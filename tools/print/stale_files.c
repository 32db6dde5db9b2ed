#include "tools/print/stale_files.h"

#include "core/os/files.h"
#include "render/base/codes.h"

#include <glib.h>
#include <string.h>

enum { MOST_NAMED = 5 };

void stale_files_mention(Output *output, const char *folder, const char *deck, const char *ending,
                         Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    g_autofree char *stem = g_regex_escape_string(deck ? deck : "", -1);
    g_autoptr(GRegex) pattern =
        g_regex_new(deck ? arena_printf(arena, "^%s-(fronts|backs)-[0-9]+\\.%s$", stem, ending)
                         : arena_printf(arena, "-(front|back)\\.%s$", ending),
                    G_REGEX_RAW, 0, NULL);
    Names written = output_file_names(output, arena);
    Texts names;
    folder_list(arena, folder, &names);
    Buffer list = {.arena = arena};
    size_t count = 0;
    VECTOR_EACH (name, names)
        if (g_regex_match(pattern, *name, 0, NULL) && names_find(&written, *name) == NOT_FOUND &&
            count++ < MOST_NAMED)
            buffer_printf(&list, "%s`%s`", list.length ? ", " : "", *name);
    if (count > MOST_NAMED)
        buffer_printf(&list, " and %zu more", count - MOST_NAMED);
    if (count)
        diag_help(diag_report(diagnostics, &code_stale_export, (Span){0},
                              "`%s` also holds what an earlier export wrote: %s", folder,
                              buffer_text(&list)),
                  "delete what is no longer in the deck, before the folder is sent on");
}
