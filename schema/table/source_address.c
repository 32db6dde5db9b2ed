#include "schema/table/source_address.h"

#include "core/base/buffer.h"
#include "schema/files/path.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_ADDRESS = 8000 };

/* An account's number or a company's domain may come before the sheet's key, which has `e/` before
 * it if the sheet is published to the web. */
static const char SHEET_PATH[] =
    "^(?:/a/[^/]+)?(?:/u/[0-9]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([A-Za-z0-9_-]{2,})(?:/(.*))?$";

/* The value of `name` in `a=1&b=2`, or NULL. */
static const char *parameter(Arena *arena, const char *parameters, const char *name) {
    size_t length = strlen(name);
    for (const char *at = parameters; at && *at; at += strcspn(at, "&"), at += *at == '&')
        if (strncmp(at, name, length) == 0 && at[length] == '=')
            return arena_strndup(arena, at + length + 1, strcspn(at + length + 1, "&"));
    return NULL;
}

static const char *export_format(const char *table) {
    static const char *const extensions[] = {".xlsx", ".ods", ".csv", ".tsv"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(table, extensions[i]))
            return extensions[i] + 1;
    return NULL;
}

static SourceAddress sheet_export(Arena *arena, GUri *page, bool published, const char *key,
                                  const char *format) {
    if (!format)
        return (SourceAddress){NULL, "Google Sheets does not export this kind of file",
                               "let the table's name end in .xlsx, .ods, .csv or .tsv"};
    /* The fragment follows the tab that is open, where the query may be that of an earlier one. */
    const char *tab = parameter(arena, g_uri_get_fragment(page), "gid");
    tab = tab ? tab : parameter(arena, g_uri_get_query(page), "gid");
    if (tab && (!*tab || tab[strspn(tab, G_CSET_DIGITS)]))
        return (SourceAddress){NULL, "the tab's `gid` in this address is no number",
                               "open the tab, and copy the address from the browser again"};
    Buffer address = {.arena = arena};
    buffer_printf(&address, "https://docs.google.com/spreadsheets/d/%s%s/%s=%s",
                  published ? "e/" : "", key, published ? "pub?output" : "export?format", format);
    if (tab && g_str_has_suffix(format, "sv"))
        buffer_printf(&address, "&gid=%s%s", tab, published ? "&single=true" : "");
    const char *resource_key = parameter(arena, g_uri_get_query(page), "resourcekey");
    if (resource_key)
        buffer_printf(&address, "&resourcekey=%s", resource_key);
    return (SourceAddress){.download = buffer_text(&address)};
}

/* One that names its own format may name a range or a query too, which must not be lost. */
static bool is_download(Arena *arena, GUri *page, const char *action) {
    const char *query = g_uri_get_query(page);
    return g_str_has_prefix(action, "gviz/") ||
           (strcmp(action, "export") == 0 && parameter(arena, query, "format")) ||
           (strcmp(action, "pub") == 0 && parameter(arena, query, "output"));
}

static SourceAddress google_address(Arena *arena, GUri *page, const char *written,
                                    const char *table) {
    g_autoptr(GRegex) sheet_path = g_regex_new(SHEET_PATH, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(sheet_path, g_uri_get_path(page), 0, &match))
        return strstr(g_uri_get_path(page), "/spreadsheets")
                   ? (SourceAddress){NULL, "this address names no sheet of Google Sheets",
                                     "open the sheet, and copy the address from the browser"}
                   : (SourceAddress){.download = written};
    g_autofree char *published = g_match_info_fetch(match, 1), *key = g_match_info_fetch(match, 2);
    g_autofree char *action = g_match_info_fetch(match, 3);
    if (action && is_download(arena, page, action))
        return (SourceAddress){.download = written};
    return sheet_export(arena, page, *published != '\0', key, export_format(table));
}

SourceAddress source_address(Arena *arena, const char *written, const char *table) {
    bool is_one_word = strlen(written) <= LONGEST_ADDRESS && !strpbrk(written, "\t\n\r");
    g_autoptr(GUri) page = is_one_word ? g_uri_parse(written, G_URI_FLAGS_ENCODED, NULL) : NULL;
    const char *host = page ? g_uri_get_host(page) : NULL;
    if (!host || !*host ||
        (strcmp(g_uri_get_scheme(page), "https") != 0 &&
         strcmp(g_uri_get_scheme(page), "http") != 0))
        return (SourceAddress){NULL, "this is no web address",
                               "copy it whole from the browser, with its `https://`"};
    return g_ascii_strcasecmp(host, "docs.google.com") == 0
               ? google_address(arena, page, written, table)
               : (SourceAddress){.download = written};
}
