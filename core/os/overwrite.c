#include "core/os/overwrite.h"

#include "core/os/codes.h"
#include "core/os/files.h"
#include "core/os/output.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *endings, *format, *what;
} SOURCES[] = {
    {".yaml.yml.", "yaml", "a YAML file"},
    {".csv.", "csv", "a table"},
    {".tsv.tab.xlsx.xlsm.xls.ods.numbers.", "", "a table"},
    {".svg.png.jpg.jpeg.webp.dxf.", "", "a picture"},
    {".ttf.otf.ttc.", "", "a font"},
};

static bool has_ending(const char *path, const char *endings) {
    const char *ending = strrchr(path, '.');
    size_t length = ending ? strlen(ending) : 0;
    for (const char *at = endings; length > 1 && *at; at++)
        if (strncasecmp(at, ending, length) == 0 && at[length] == '.')
            return true;
    return false;
}

static bool begins_with(Arena *arena, const char *path, const char *start) {
    Bytes found;
    return file_read(arena, path, strlen(start), &found) == 0 && strcmp(found.data, start) == 0;
}

/* Whatever its name says, an earlier run may have written it. */
static bool holds_pdf(Arena *arena, const char *path) {
    return begins_with(arena, path, "%PDF-");
}

bool overwrite_is_harmless(const char *path, const char *format, Diagnostics *diagnostics) {
    PathInfo old = path_info(path);
    const char *real = path_resolve(diagnostics->arena, path);
    if (old.type != PATH_FILE || old.size == 0 || !real || output_is_protected(path))
        return true;
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        if ((has_ending(path, SOURCES[i].endings) || has_ending(real, SOURCES[i].endings)) &&
            strcmp(format, SOURCES[i].format) != 0 && !holds_pdf(diagnostics->arena, path)) {
            diag_help(diag_report(diagnostics, &code_overwrites_input, (Span){0},
                                  "`%s` is %s, and will not be overwritten with another format",
                                  path, SOURCES[i].what),
                      "choose another name for the output, or delete that file first");
            return false;
        }
    return true;
}

bool overwrite_is_of_own_file(const char *path, const char *start, const char *what,
                              Diagnostics *diagnostics) {
    PathInfo old = path_info(path);
    if (old.type != PATH_FILE || old.size == 0 || begins_with(diagnostics->arena, path, start))
        return true;
    diag_help(diag_report(diagnostics, &code_overwrites_input, (Span){0},
                          "`%s` is no %s that Deckwright wrote, and will not be overwritten", path,
                          what),
              "choose another name for the %s, or delete that file first", what);
    return false;
}
