#include "schema/table/table.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/files/encoding.h"
#include "schema/files/sniff.h"
#include "schema/table/header.h"
#include "schema/workbook/sheet.h"

#include <glib.h>
#include <string.h>

typedef struct TableReader {
    Loader *loader;
    Grid grid;
    TableHeader header;
    bool *styled_columns; /* NULL if there are none */
} TableReader;

/* The `#` of `cards.xlsx#Spells`, `cards.json#spells` or `cards.csv#windows-1251`, or NULL. */
static const char *suffix_mark(const char *path) {
    static const char *const endings[] = {".xlsx#", ".xlsm#", ".ods#", ".csv#",
                                          ".tsv#",  ".tab#",  ".txt#", ".json#"};
    for (const char *dot = path; (dot = strchr(dot, '.')); dot++)
        for (size_t i = 0; i < COUNT_OF(endings); i++)
            if (g_ascii_strncasecmp(dot, endings[i], strlen(endings[i])) == 0)
                return strchr(dot, '#');
    return NULL;
}

bool path_is_table(const char *path) {
    static const char *const extensions[] = {".csv",  ".tsv", ".tab", ".txt",     ".xlsx",
                                             ".xlsm", ".xls", ".ods", ".numbers", ".json"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return suffix_mark(path) != NULL;
}

const char *table_file(Arena *arena, const char *path) {
    const char *mark = suffix_mark(path);
    return arena_strndup(arena, path, mark ? (size_t)(mark - path) : strlen(path));
}

static bool read_grid(Loader *loader, const char *path, Span wanted_at, Grid *grid) {
    const char *mark = suffix_mark(path);
    path = table_file(loader->arena, path);
    bool is_json = path_has_extension(path, ".json");
    Encoding encoding = {.stated = mark && !is_json ? mark + 1 : NULL};
    Bytes bytes;
    if (!table_spend_bytes(loader, 0, path, wanted_at) ||
        !table_spend_cells(loader, 0, wanted_at) || !loader_bytes(loader, path, wanted_at, &bytes))
        return false;
    if (g_str_has_prefix(bytes.data, "PK\3\4"))
        return workbook_read(loader, path, mark ? mark + 1 : NULL, bytes, wanted_at, grid);
    if (!table_spend_bytes(loader, bytes.size, path, wanted_at))
        return false;
    if (encoding.stated && !encoding_is_known(encoding.stated)) {
        diag_help(diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                              "cannot read `%s`: there is no encoding `%s`", path, mark + 1),
                  "write one such as windows-1250, windows-1251, macintosh or shift_jis");
        return false;
    }
    const Source *source = encoding_decode(loader->arena, path, bytes, &encoding);
    const Impostor *impostor =
        sniff_impostor(source ? (Bytes){source->text, source->length} : bytes);
    impostor = is_json && impostor == &impostor_json ? NULL : impostor;
    if (impostor || !source) {
        diag_help(diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                              "cannot read `%s`: it is %s%s", path,
                              impostor          ? impostor->what
                              : encoding.stated ? "not in the encoding that is stated"
                                                : "neither text nor an XLSX or ODS workbook",
                              impostor ? ", not a table" : ""),
                  "%s",
                  impostor && impostor->cure ? impostor->cure
                                             : "save it as XLSX, without a password, or as CSV");
        return false;
    }
    Diagnostic *doubt = loader_mention_encoding(loader, source, &encoding);
    if (is_json)
        return json_grid_read(loader, source, mark ? mark + 1 : NULL, wanted_at, grid);
    if (doubt)
        diag_help(doubt, "save it as CSV UTF-8, or state the encoding after its name: `%s#%s`",
                  path, encoding.guessed);
    return csv_read(loader, source, grid);
}

/* A cell under no heading. Past the header's end in a text file, it was split off by a separator,
 * and the cells before it have probably slipped. */
static bool report_stray(const TableReader *reader, const GridCell *cell, Names *warned) {
    Diagnostics *diagnostics = reader->loader->diagnostics;
    const GridRow *header = &reader->header.row;
    if (reader->grid.separator &&
        cell->column > header->cells.items[header->cells.count - 1].column) {
        diag_help(diag_report(diagnostics, &code_bad_table, cell->text.span,
                              "this row has more cells than the header"),
                  "put quotes around a cell that holds a `%c`, or give the column a heading",
                  reader->grid.separator);
        return false;
    }
    char column[24];
    g_snprintf(column, sizeof column, "%zu", cell->column + 1);
    if (warned->texts.count < MAX_DECK_FIELDS && names_add_new(warned, column))
        diag_help(diag_report(diagnostics, &code_doubtful_cell, cell->text.span,
                              "column %s has no heading, so it is left out", column),
                  "give it a heading to make it a field");
    return true;
}

/* `#REF!`, `#NAME?` and `#N/A`, in any language: a colour such as `#FFF` has no mark at its end. */
static const char FAILED_FORMULA[] = "^#([¡¿]?[A-Z][A-Z_]{2,14}(/0)?[!?]|N/[AD]|NV)$";

/* A spreadsheet exports a formula that failed as plain text. One message a column is enough. */
static void report_failed_formulas(const TableReader *reader, const GridRow *row,
                                   const GRegex *failed, Names *warned) {
    VECTOR_EACH (cell, row->cells) {
        char column[32];
        if (*cell->text.text != '#' || !g_regex_match(failed, cell->text.text, 0, NULL))
            continue;
        g_snprintf(column, sizeof column, "formula in %zu", cell->column);
        if (names_add_new(warned, column))
            diag_help(diag_report(reader->loader->diagnostics, &code_doubtful_cell, cell->text.span,
                                  "`%s` is what a spreadsheet shows for a formula that failed",
                                  cell->text.text),
                      "mend this column in the spreadsheet, and export the table again");
    }
}

static bool is_styled_in_part(const GridCell *cell) {
    const Emphasis *first = cell->styled ? cell->styled->stretches.items : NULL;
    return first && (first->start > 0 || cell->text.text[first->end]);
}

/* Whole cells are made bold to be found in the spreadsheet, but single words to be printed so. Only
 * a column with such words is taken to be styled for print. */
static void find_styled_columns(TableReader *reader) {
    VECTOR_EACH (row, reader->grid.rows)
        VECTOR_EACH (cell, row->cells) {
            if (row <= reader->header.last || !is_styled_in_part(cell))
                continue;
            if (!reader->styled_columns)
                reader->styled_columns = ARENA_ARRAY(reader->loader->arena, bool, LAST_COLUMN);
            reader->styled_columns[cell->column] = true;
        }
}

static const YamlNode *read_row(const TableReader *reader, const GridRow *row, Names *warned) {
    Arena *arena = reader->loader->arena;
    YamlNode *map = yaml_new(arena, YAML_MAP, row->span);
    map->cell = true;
    map->pairs.items = ARENA_ARRAY(arena, YamlPair, reader->header.key_count);
    map->pairs.capacity = reader->header.key_count;
    const GridCell *cell = row->cells.items, *end = cell + row->cells.count;
    for (size_t key = 0; key <= reader->header.key_count; key++) {
        size_t column = key < reader->header.key_count ? reader->header.columns[key] : SIZE_MAX;
        for (; cell < end && cell->column < column; cell++)
            if (*cell->text.text && !report_stray(reader, cell, warned))
                return NULL;
        if (key == reader->header.key_count)
            break;
        uint32_t gap = cell < end ? cell->text.span.start : row->span.end;
        const GridCell *own = cell < end && cell->column == column ? cell++ : NULL;
        YamlNode *value =
            yaml_scalar(arena, own ? own->text : (Snippet){"", {row->span.source, gap, gap}, NULL});
        value->cell = true;
        value->look = own ? own->look : NULL;
        if (own && own->members && own->members->items.count) {
            value->joined = true;
            memcpy(&value->items, &own->members->items, sizeof value->items);
        }
        if (own && reader->styled_columns && reader->styled_columns[column])
            value->styled = own->styled;
        map->pairs.items[map->pairs.count++] = (YamlPair){reader->header.keys[key], value};
    }
    return map;
}

/* A last row such as `Total,,44`, which has no words but that one. */
static bool is_total(const TableReader *reader, const GridRow *row) {
    static const char *const words[] = {"total", "totals", "grand_total", "sum", NULL};
    size_t texts = 0;
    bool totals = false;
    VECTOR_EACH (cell, row->cells) {
        int64_t number;
        if (*cell->text.text && scalar_number(cell->text.text, &number) == NUMBER_NOT && !texts++)
            totals =
                g_strv_contains(words, scalar_slug(reader->loader->arena, cell->text.text, "_"));
    }
    if (texts != 1 || !totals)
        return false;
    diag_help(diag_report(reader->loader->diagnostics, &code_doubtful_cell, row->span,
                          "this looks like a row of totals, so it is left out"),
              "delete it, or move it up if it is a card");
    return true;
}

/* A filter hides rows too, so leaving them out would be the greater surprise. */
static void mention_hidden_rows(const TableReader *reader) {
    const GridRow *first = NULL;
    size_t count = 0;
    VECTOR_EACH (row, reader->grid.rows)
        if (row > reader->header.last && row->hidden && count++ == 0)
            first = row;
    if (!first)
        return;
    Diagnostic *note =
        diag_report(reader->loader->diagnostics, &code_table_reading, first->span,
                    "this row is hidden in the spreadsheet, and is a card all the same");
    if (count > 1)
        diag_note(note, (Span){0}, "%zu rows are hidden in all", count);
    diag_help(note, "to leave a card out, give it a `count` of 0");
}

static const YamlNode *read_rows(const TableReader *reader) {
    Loader *loader = reader->loader;
    YamlNode *list = yaml_new(loader->arena, YAML_LIST, reader->header.row.span);
    const GridRow *end = reader->grid.rows.items + reader->grid.rows.count;
    Names warned = {.arena = loader->arena};
    g_autoptr(GRegex) failed_formula = g_regex_new(FAILED_FORMULA, 0, 0, NULL);
    bool sound = true;
    for (const GridRow *row = reader->header.last + 1; row < end; row++) {
        if (!reader->grid.keyed &&
            (header_is_repeated(&reader->header, row) || (row + 1 == end && is_total(reader, row))))
            continue;
        size_t gaps = reader->header.key_count - MIN(row->cells.count, reader->header.key_count);
        if (!table_spend_cells(loader, gaps, row->span))
            return NULL;
        if (list->items.count == MAX_DECK_CARDS) {
            diag_report(loader->diagnostics, &code_input_limit, row->span,
                        "the table has more rows than the limit of %d cards", MAX_DECK_CARDS);
            return NULL;
        }
        report_failed_formulas(reader, row, failed_formula, &warned);
        const YamlNode *map = read_row(reader, row, &warned);
        sound = sound && map;
        VECTOR_PUSH(loader->arena, list->items, map);
    }
    mention_hidden_rows(reader);
    return sound ? list : NULL;
}

static const YamlNode *read_table(Loader *loader, const char *path, Span wanted_at,
                                  const Names *known) {
    TableReader reader = {.loader = loader};
    if (!read_grid(loader, path, wanted_at, &reader.grid))
        return NULL;
    if (!reader.grid.rows.count) {
        diag_help(diag_report(loader->diagnostics, &code_bad_table,
                              (Span){reader.grid.source, 0, 0}, "the table is empty"),
                  "give it a row of headings, and then a row for each card");
        return NULL;
    }
    if (!header_read(loader, &reader.grid, known, &reader.header))
        return NULL;
    find_styled_columns(&reader);
    return read_rows(&reader);
}

const YamlNode *table_read(Loader *loader, const char *path, Span wanted_at, const Names *known) {
    /* Two decks may match the headings of one table to different names. */
    Buffer names = {.arena = loader->arena};
    VECTOR_EACH (name, known->texts)
        buffer_printf(&names, " %s", *name);
    const char *key = arena_printf(loader->arena, "%s\n%s", path, buffer_text(&names));
    const YamlNode *table = loader_recall(loader, key);
    table = table ? table : loader_keep(loader, key, read_table(loader, path, wanted_at, known));
    TableSource *source = loader_source_of(loader, table_file(loader->arena, path));
    if (source && table) {
        source->is_read = true;
        source->has_rows |= table->items.count > 0;
    }
    return table;
}
