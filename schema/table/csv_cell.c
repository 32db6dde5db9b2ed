#include "schema/table/csv_cell.h"

#include "schema/base/scalar.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

static bool looks_like_formula(const char *text) {
    return scalar_is_among(text[strspn(text, "' \t\r\n")], "=+-@");
}

bool csv_cell_is_guarded(const char *cell) {
    return *cell == '\'' && looks_like_formula(cell);
}

void csv_cell_print(FILE *stream, const char *text) {
    char *cell = g_strconcat(looks_like_formula(text) ? "'" : "", text, NULL);
    for (char *at = cell; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n')
            *at = ' ';
    if (strpbrk(cell, ",;\"\n"))
        csv_fwrite(stream, cell, strlen(cell));
    else
        fputs(cell, stream);
    g_free(cell);
}
