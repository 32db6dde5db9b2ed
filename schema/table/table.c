#include "schema/table/table.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/files/encoding.h"
#include "schema/table/grid.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_WITHIN_ROWS = 40, LONGEST_HEADING = 200 };

static const char *const COUNT_HEADINGS[] = {"qty", "quantity", "copies", NULL};

typedef struct TableReader {
    Loader *loader;
    Grid grid;
    Names squeezed;             /* the known names without case or gaps */
    VECTOR(const char *) spelt; /* each of those as it is declared */
    const GridRow *header;
    const YamlNode *keys[MAX_DECK_FIELDS + 2]; /* with `id` and `count` */
    size_t columns[MAX_DECK_FIELDS + 2];
    size_t key_count;
} TableReader;

static const char *sheet_mark(const char *path) {
    for (const char *mark = path; (mark = strchr(mark, '#')); mark++)
        if (mark - path > 5 && g_ascii_strncasecmp(mark - 5, ".xls", 4) == 0)
            return mark;
    return NULL;
}

bool path_is_table(const char *path) {
    static const char *const extensions[] = {".csv",  ".tsv", ".tab", ".txt",    ".xlsx",
                                             ".xlsm", ".xls", ".ods", ".numbers"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return sheet_mark(path) != NULL;
}

static bool read_grid(Loader *loader, const char *path, Span wanted_at, Grid *grid) {
    const char *mark = sheet_mark(path);
    path = arena_strndup(loader->arena, path, mark ? (size_t)(mark - path) : strlen(path));
    Bytes bytes;
    if (!grid_spend_bytes(loader, 0, path, wanted_at) || !grid_spend_cells(loader, 0, wanted_at) ||
        !loader_bytes(loader, path, wanted_at, &bytes))
        return false;
    if (g_str_has_prefix(bytes.data, "PK\3\4"))
        return xlsx_read(loader, path, mark ? mark + 1 : NULL, bytes, wanted_at, grid);
    if (!grid_spend_bytes(loader, bytes.size, path, wanted_at))
        return false;
    const Source *source = encoding_decode(loader->arena, path, bytes);
    if (!source)
        diag_help(diag_report(loader->diagnostics, &code_unreadable_file, wanted_at,
                              "cannot read `%s`: it is neither text nor an XLSX workbook", path),
                  "save it as XLSX, without a password, or as CSV");
    return source && csv_read(loader, source, grid);
}

static const char *known_name(const TableReader *reader, const char *heading) {
    if (strlen(heading) > LONGEST_HEADING)
        return NULL;
    size_t index = names_find(&reader->squeezed, scalar_slug(reader->loader->arena, heading, ""));
    return index == NOT_FOUND ? NULL : reader->spelt.items[index];
}

static void learn_name(TableReader *reader, const char *name, const char *meaning) {
    Arena *arena = reader->loader->arena;
    if (names_add(&reader->squeezed, scalar_slug(arena, name, "")) == reader->spelt.count)
        VECTOR_PUSH(arena, reader->spelt, meaning);
}

static int by_size(const void *a, const void *b) {
    size_t first = *(const size_t *)a, second = *(const size_t *)b;
    return (first > second) - (first < second);
}

static size_t usual_width(const Grid *grid) {
    size_t widths[2 * HEADER_WITHIN_ROWS], count = MIN(grid->rows.count, COUNT_OF(widths));
    for (size_t i = 0; i < count; i++)
        widths[i] = grid->rows.items[i].filled;
    qsort(widths, count, sizeof *widths, by_size);
    return widths[count / 2];
}

/* Titles are narrower than the header. Of the rows that are wider than all above them, it is the
 * one with the most known headings, or else the first that is about as wide as the cards' rows. */
static const GridRow *find_header(const TableReader *reader) {
    const Grid *grid = &reader->grid;
    const GridRow *best = NULL;
    size_t usual = usual_width(grid), widest = 0, most_known = 0;
    for (size_t i = 0; i < grid->rows.count && i < HEADER_WITHIN_ROWS; i++) {
        const GridRow *row = &grid->rows.items[i];
        if (row->filled <= widest)
            continue;
        widest = row->filled;
        size_t known = 0;
        for (size_t c = 0; c < row->cells.count && c < MAX_DECK_FIELDS; c++)
            known += known_name(reader, row->cells.items[c].text.text) != NULL;
        if (best ? known > most_known : 2 * row->filled > usual || known > 1) {
            best = row;
            most_known = known;
        }
    }
    return best ? best : grid->rows.items;
}

static const char *column_name(const TableReader *reader, const GridCell *cell) {
    Arena *arena = reader->loader->arena;
    const char *heading = cell->text.text, *at = strrchr(heading, '@');
    const char *bare = at ? arena_strndup(arena, heading, (size_t)(at - heading)) : heading;
    const char *name = known_name(reader, bare);
    if (!name)
        name = scalar_slug(arena, bare, "_");
    if (!*name)
        name = arena_printf(arena, "column_%zu", cell->column + 1);
    else if (!scalar_name_length(name))
        name = arena_printf(arena, "column_%s", name);
    return at ? arena_printf(arena, "%s@%s", name, scalar_slug(arena, at, "-")) : name;
}

static bool read_header(TableReader *reader) {
    Diagnostics *diagnostics = reader->loader->diagnostics;
    Names names = {.arena = reader->loader->arena};
    bool sound = true;
    if (reader->header->filled > COUNT_OF(reader->keys)) {
        diag_report(diagnostics, &code_input_limit, reader->header->span,
                    "the table has more columns than the limit of %d fields", MAX_DECK_FIELDS);
        return false;
    }
    VECTOR_EACH (cell, reader->header->cells) {
        if (!*cell->text.text)
            continue;
        const char *name = column_name(reader, cell);
        size_t index = names_add(&names, name);
        if (index < reader->key_count) {
            diag_note(diag_help(diag_report(diagnostics, &code_bad_table, cell->text.span,
                                            "two columns give `%s`", name),
                                "rename or remove one of them"),
                      reader->keys[index]->span, "this is the other");
            sound = false;
            continue;
        }
        reader->keys[index] = yaml_scalar(names.arena, (Snippet){name, cell->text.span, NULL});
        reader->columns[reader->key_count++] = cell->column;
    }
    return sound;
}

/* A cell under no heading. Past the header's end in a text file, it was split off by a separator,
 * and the cells before it have probably slipped. */
static bool report_stray(const TableReader *reader, const GridCell *cell, Names *warned) {
    Diagnostics *diagnostics = reader->loader->diagnostics;
    const GridRow *header = reader->header;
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

static const YamlNode *read_row(const TableReader *reader, const GridRow *row, Names *warned) {
    Arena *arena = reader->loader->arena;
    YamlNode *map = yaml_new(arena, YAML_MAP, row->span);
    map->cell = true;
    map->pairs.items = ARENA_ARRAY(arena, YamlPair, reader->key_count);
    map->pairs.capacity = reader->key_count;
    const GridCell *cell = row->cells.items, *end = cell + row->cells.count;
    for (size_t key = 0; key <= reader->key_count; key++) {
        size_t column = key < reader->key_count ? reader->columns[key] : SIZE_MAX;
        for (; cell < end && cell->column < column; cell++)
            if (*cell->text.text && !report_stray(reader, cell, warned))
                return NULL;
        if (key == reader->key_count)
            break;
        uint32_t gap = cell < end ? cell->text.span.start : row->span.end;
        YamlNode *value =
            yaml_scalar(arena, cell < end && cell->column == column
                                   ? cell++->text
                                   : (Snippet){"", {row->span.source, gap, gap}, NULL});
        value->cell = true;
        map->pairs.items[map->pairs.count++] = (YamlPair){reader->keys[key], value};
    }
    return map;
}

/* As where two exports were joined, or a long sheet repeats its header for each page. */
static bool repeats_header(const GridRow *header, const GridRow *row) {
    if (header->filled < 2 || row->filled != header->filled)
        return false;
    for (size_t i = 0; i < row->cells.count && i < header->cells.count; i++)
        if (strcmp(row->cells.items[i].text.text, header->cells.items[i].text.text) != 0)
            return false;
    return true;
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

static const YamlNode *read_rows(const TableReader *reader) {
    Loader *loader = reader->loader;
    YamlNode *list = yaml_new(loader->arena, YAML_LIST, reader->header->span);
    const GridRow *end = reader->grid.rows.items + reader->grid.rows.count;
    Names warned = {.arena = loader->arena};
    g_autoptr(GRegex) failed_formula = g_regex_new(FAILED_FORMULA, 0, 0, NULL);
    bool sound = true;
    for (const GridRow *row = reader->header + 1; row < end; row++) {
        if (repeats_header(reader->header, row) || (row + 1 == end && is_total(reader, row)))
            continue;
        size_t gaps = reader->key_count - MIN(row->cells.count, reader->key_count);
        if (!grid_spend_cells(loader, gaps, row->span))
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
    return sound ? list : NULL;
}

static const YamlNode *read_table(Loader *loader, const char *path, Span wanted_at,
                                  const Names *known) {
    TableReader reader = {.loader = loader, .squeezed = {.arena = loader->arena}};
    if (!read_grid(loader, path, wanted_at, &reader.grid))
        return NULL;
    if (!reader.grid.rows.count) {
        diag_help(diag_report(loader->diagnostics, &code_bad_table,
                              (Span){reader.grid.source, 0, 0}, "the table is empty"),
                  "give it a row of headings, and then a row for each card");
        return NULL;
    }
    VECTOR_EACH (name, known->texts)
        learn_name(&reader, *name, *name);
    for (const char *const *heading = COUNT_HEADINGS; *heading; heading++)
        learn_name(&reader, *heading, "count");
    learn_name(&reader, "id", "id");
    learn_name(&reader, "count", "count");
    learn_name(&reader, "name", "name");
    reader.header = find_header(&reader);
    return read_header(&reader) ? read_rows(&reader) : NULL;
}

const YamlNode *table_read(Loader *loader, const char *path, Span wanted_at, const Names *known) {
    /* Names are only ever added, so their number tells how the headings were matched. */
    const char *key = arena_printf(loader->arena, "%s\n%zu", path, known->texts.count);
    const YamlNode *table = loader_recall(loader, key);
    return table ? table : loader_keep(loader, key, read_table(loader, path, wanted_at, known));
}
