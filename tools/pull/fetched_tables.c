#include "tools/pull/fetched_tables.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/files/sniff.h"
#include "schema/library/library.h"
#include "schema/table/table.h"
#include "tools/pull/download.h"

#include <glib.h>
#include <string.h>

bool table_may_be_replaced(const TableSource *source, const Root *root, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    const char *stated_in = source->span.source->path;
    const Root *project = root ? root : root_new(arena, path_folder(arena, stated_in));
    PathInfo info = path_info(source->path);
    const char *fault, *cure;
    if (library_holds(arena, source->path)) {
        fault = "it belongs to the library";
        cure = "make a copy of the game with `deckwright new NAME --from GAME`";
    } else if (!project || !root_holds(project, source->path)) {
        fault = root ? "it lies outside `--root`"
                     : arena_printf(arena, "it lies outside the folder of `%s`", stated_in);
        cure = "move the table there, or name the project's whole folder with `--root`";
    } else if (info.type != PATH_FILE && info.type != PATH_MISSING) {
        fault = "it is not a regular file";
        cure = "give the table another name";
    } else if (info.is_link && (info.type == PATH_MISSING || !path_is_table(source->identity))) {
        fault = "it is a link, and leads to no table";
        cure = "remove the link";
    } else {
        return true;
    }
    diag_help(diag_report(diagnostics, &code_cannot_pull, source->span,
                          "`%s` will not be written: %s", source->path, fault),
              "%s", cure);
    return false;
}

/* The readers go by a file's content, but the designer's spreadsheet will go by its name. */
static void judge_kind(Arena *arena, const char *path, Download *fetched) {
    Bytes bytes = fetched->bytes;
    size_t mark = strlen("\ufeff");
    const char *text = bytes.data + (strncmp(bytes.data, "\ufeff", mark) == 0 ? mark : 0);
    const Impostor *impostor = sniff_impostor((Bytes){text, strlen(text)});
    bool wants_workbook = path_has_extension(path, ".ods") || path_has_extension(path, ".xlsx") ||
                          path_has_extension(path, ".xlsm");
    bool is_workbook = g_str_has_prefix(bytes.data, "PK\3\4");
    fetched->cure = "let the table's name end as the file's does, or give another address";
    if (impostor == &impostor_web_page ||
        (fetched->is_web_page && text[strspn(text, " \t\r\n")] == '<')) {
        fetched->fault = "a web page came in its place, probably to ask for a sign-in";
        fetched->cure = download_sharing_cure;
    } else if (!bytes.size) {
        fetched->fault = "the reply is empty";
        fetched->cure = "see whether the address works in a browser";
    } else if (impostor && !(impostor == &impostor_json && path_has_extension(path, ".json"))) {
        fetched->fault = arena_printf(arena, "what came is %s", impostor->what);
    } else if (wants_workbook != is_workbook) {
        fetched->fault = is_workbook ? "what came is a workbook" : "what came is no workbook";
    }
}

bool table_fetch(FetchedTables *tables, const TableSource *source, unsigned seconds,
                 Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    size_t held = 0;
    VECTOR_EACH (table, *tables)
        held += table->bytes.size;
    Download fetched = download(arena, source->address, seconds, MAX_FILE_BYTES);
    if (!fetched.fault)
        judge_kind(arena, source->path, &fetched);
    if (!fetched.fault && held + fetched.bytes.size > MAX_TABLE_BYTES)
        fetched =
            (Download){.fault = arena_printf(arena, "the tables pass the limit of %d MB in all",
                                             MAX_TABLE_BYTES / MEGABYTE),
                       .cure = "keep pictures out of the spreadsheets"};
    if (fetched.fault)
        diag_help(diag_report(diagnostics, &code_cannot_pull, source->span, "cannot fetch `%s`: %s",
                              source->path, fetched.fault),
                  "%s", fetched.cure);
    else
        VECTOR_PUSH(arena, *tables, (FetchedTable){*source, .bytes = fetched.bytes});
    return !fetched.fault;
}

static const Bytes *stand_in(void *context, Arena *arena, const char *path) {
    const char *identity = loader_identity(&(Loader){.arena = arena}, path);
    VECTOR_EACH (table, *(FetchedTables *)context)
        if (strcmp(table->source.identity, identity) == 0)
            return &table->bytes;
    return NULL;
}

void fetched_tables_lend(FetchedTables *tables, Loader *loader) {
    loader->file_system.context = tables;
    loader->file_system.stand_in = stand_in;
}

void fetched_tables_note_use(FetchedTables *tables, const Loader *loader) {
    VECTOR_EACH (table, *tables) {
        const TableSource *used = loader_source_of(loader, table->source.path);
        table->is_read |= used && used->is_read;
        table->has_rows |= used && used->has_rows;
    }
}

void fetched_tables_report_unused(const FetchedTables *tables, Diagnostics *diagnostics) {
    VECTOR_EACH (table, *tables)
        if (!table->has_rows)
            diag_help(diag_report(diagnostics, &code_cannot_pull, table->source.span,
                                  table->is_read ? "what came for `%s` has no cards"
                                                 : "`%s` is no table that this project reads",
                                  table->source.path),
                      table->is_read ? "see whether the address names the right tab"
                                     : "name it under `cards`, or take it out of `sources`");
}
