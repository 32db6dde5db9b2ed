#include "schema/table/header.h"

#include "schema/base/codes.h"
#include "schema/base/scalar.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_WITHIN_ROWS = 40, LONGEST_HEADING = 200, MOST_HEADER_ROWS = 3, LONGEST_LANGUAGE = 3 };

const char *const count_headings[] = {"qty", "quantity", "copies", NULL};

typedef struct HeaderReader {
    Loader *loader;
    const Grid *grid;
    Names squeezed;             /* the known names without case or gaps */
    VECTOR(const char *) spelt; /* each of those as it is declared */
    TableHeader *header;
} HeaderReader;

static const char *known_name(const HeaderReader *reader, const char *heading) {
    if (strlen(heading) > LONGEST_HEADING)
        return NULL;
    size_t index = names_find(&reader->squeezed, scalar_slug(reader->loader->arena, heading, ""));
    return index == NOT_FOUND ? NULL : reader->spelt.items[index];
}

static void learn_name(HeaderReader *reader, const char *name, const char *meaning) {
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

/* In a file of one column, commas in the cards' text make the rows wider than their header. */
static bool heads_lone_column(const HeaderReader *reader, const GridRow *row) {
    return reader->grid->separator && row->cells.count == 1 &&
           known_name(reader, row->cells.items->text.text);
}

/* Titles are narrower than the header. Of the rows that are wider than all above them, it is the
 * one with the most known headings, or else the first that is about as wide as the cards' rows. */
static const GridRow *find_header(const HeaderReader *reader) {
    const Grid *grid = reader->grid;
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
        if (best ? known > most_known
                 : 2 * row->filled > usual || known > 1 || heads_lone_column(reader, row)) {
            best = row;
            most_known = known;
        }
    }
    return best ? best : grid->rows.items;
}

/* NULL for an empty cell. */
static const GridCell *cell_at(const GridRow *row, size_t column) {
    for (size_t i = 0; i < row->cells.count && i <= column; i++)
        if (row->cells.items[i].column == column && *row->cells.items[i].text.text)
            return &row->cells.items[i];
    return NULL;
}

/* Whether the upper cell stands over several of the lower ones, as `Stats` over `Attack` and
 * `Defence`. */
static bool heads_a_group(const GridRow *upper, const GridRow *lower, size_t column) {
    return cell_at(upper, column) && cell_at(lower, column) && !cell_at(upper, column + 1) &&
           cell_at(lower, column + 1);
}

/* In a header of two rows the lower has no numbers, and some heading takes up both: a workbook
 * repeats it below, and a text file leaves a gap there. */
static bool form_one_header(const GridRow *upper, const GridRow *lower) {
    bool groups = false, repeats = false, leaves_gap = false, first = true;
    if (upper->filled < 2 ||
        MAX(upper->cells.count, lower->cells.count) > 2 * (size_t)MAX_DECK_FIELDS)
        return false;
    VECTOR_EACH (cell, lower->cells)
        if (scalar_number(cell->text.text, &(int64_t){0}) != NUMBER_NOT ||
            strlen(cell->text.text) > LONGEST_HEADING)
            return false;
    VECTOR_EACH (cell, upper->cells) {
        const GridCell *below = cell_at(lower, cell->column);
        if (!*cell->text.text)
            continue;
        groups |= heads_a_group(upper, lower, cell->column);
        repeats |= first && below && strcmp(below->text.text, cell->text.text) == 0;
        leaves_gap |= first && !below;
        first = false;
    }
    return repeats || (groups && leaves_gap);
}

static size_t count_heading(const GridRow *row, const char *text) {
    size_t count = 0;
    VECTOR_EACH (cell, row->cells)
        count += strcmp(cell->text.text, text) == 0;
    return count;
}

static size_t last_column(const GridRow *row) {
    return row->cells.count ? row->cells.items[row->cells.count - 1].column : 0;
}

/* A group's name is kept only where its columns need it to differ from others. */
static GridRow join_rows(Arena *arena, const GridRow *upper, const GridRow *lower) {
    GridRow row = {.span = span_join(upper->span, lower->span)};
    const char *group = NULL;
    for (size_t column = 0; column <= MAX(last_column(upper), last_column(lower)); column++) {
        const GridCell *above = cell_at(upper, column), *below = cell_at(lower, column);
        if (above)
            group = heads_a_group(upper, lower, column) ? above->text.text : NULL;
        if (!above && !below)
            continue;
        GridCell cell = below && (group || !above) ? *below : *above;
        if (below && group && count_heading(lower, below->text.text) > 1)
            cell.text = (Snippet){arena_printf(arena, "%s %s", group, cell.text.text),
                                  cell.text.span, NULL};
        VECTOR_PUSH(arena, row.cells, cell);
        row.filled++;
    }
    return row;
}

static void join_header_rows(const HeaderReader *reader) {
    TableHeader *header = reader->header;
    const GridRow *start = reader->grid->rows.items, *end = start + reader->grid->rows.count;
    if (header->first > start && form_one_header(header->first - 1, header->first))
        header->first--;
    header->last = header->first;
    header->row = *header->first;
    while (header->last + 1 < end && header->last + 1 - header->first < MOST_HEADER_ROWS &&
           !header_is_repeated(header, header->last + 1) &&
           form_one_header(&header->row, header->last + 1))
        header->row = join_rows(reader->loader->arena, &header->row, ++header->last);
    if (header->last > header->first)
        diag_help(diag_report(reader->loader->diagnostics, &code_table_reading, header->last->span,
                              "this row is read as a part of the header"),
                  "`deckwright cards` shows the fields that result");
}

/* A title is mentioned only by `check`. A row of several cells might have been a card. */
static void mention_titles(const HeaderReader *reader) {
    for (const GridRow *row = reader->grid->rows.items; row < reader->header->first; row++)
        if (reader->loader->tells_all || row->filled >= MAX(3, reader->header->row.filled / 2)) {
            diag_note(diag_report(reader->loader->diagnostics, &code_table_reading, row->span,
                                  "what stands above the header is left out"),
                      reader->header->first->span, "this is taken for the header");
            return;
        }
}

static const char *field_name(const HeaderReader *reader, const char *heading, size_t column) {
    Arena *arena = reader->loader->arena;
    const char *name = known_name(reader, heading);
    if (!name)
        name = scalar_slug(arena, heading, "_");
    if (!*name)
        return arena_printf(arena, "column_%zu", column + 1);
    return scalar_name_length(name) ? name : arena_printf(arena, "column_%s", name);
}

/* `name@ca` is a translation. `@count`, as other tools mark a column, and `Cost @ level 2` are not.
 */
static const char *column_name(const HeaderReader *reader, const GridCell *cell) {
    Arena *arena = reader->loader->arena;
    const char *heading = cell->text.text, *at = strrchr(heading, '@');
    const char *language = at && at > heading ? scalar_slug(arena, at, "-") : "";
    size_t code = strspn(language, G_CSET_a_2_z);
    if (code < 2 || (language[code] && code > LONGEST_LANGUAGE))
        return field_name(reader, heading, cell->column);
    return arena_printf(
        arena, "%s@%s",
        field_name(reader, arena_strndup(arena, heading, (size_t)(at - heading)), cell->column),
        language);
}

static bool name_columns(const HeaderReader *reader) {
    Diagnostics *diagnostics = reader->loader->diagnostics;
    TableHeader *header = reader->header;
    Names names = {.arena = reader->loader->arena};
    bool sound = true;
    if (header->row.filled > COUNT_OF(header->keys)) {
        diag_report(diagnostics, &code_input_limit, header->row.span,
                    "the table has more columns than the limit of %d fields", MAX_DECK_FIELDS);
        return false;
    }
    VECTOR_EACH (cell, header->row.cells) {
        if (!*cell->text.text)
            continue;
        const char *name = column_name(reader, cell);
        size_t index = names_add(&names, name);
        if (index < header->key_count) {
            diag_note(diag_help(diag_report(diagnostics, &code_bad_table, cell->text.span,
                                            "two columns give `%s`", name),
                                "rename or remove one of them"),
                      header->keys[index]->span, "this is the other");
            sound = false;
            continue;
        }
        if (cell->hidden)
            diag_help(diag_report(
                          diagnostics, &code_table_reading, cell->text.span,
                          "the column `%s` is hidden in the spreadsheet, and is read all the same",
                          name),
                      "show it, or move it to another sheet");
        YamlNode *key = yaml_scalar(names.arena, (Snippet){name, cell->text.span, NULL});
        key->look = cell->text.text;
        header->keys[index] = key;
        header->columns[header->key_count++] = cell->column;
    }
    return sound;
}

bool header_read(Loader *loader, const Grid *grid, const Names *known, TableHeader *header) {
    HeaderReader reader = {loader, grid, .squeezed = {.arena = loader->arena}, .header = header};
    VECTOR_EACH (name, known->texts)
        learn_name(&reader, *name, *name);
    for (const char *const *heading = count_headings; *heading; heading++)
        learn_name(&reader, *heading, "count");
    learn_name(&reader, "id", "id");
    learn_name(&reader, "count", "count");
    learn_name(&reader, "name", "name");
    if (grid->keyed) {
        header->first = header->last = grid->rows.items;
        header->row = *header->first;
    } else {
        header->first = find_header(&reader);
        join_header_rows(&reader);
        mention_titles(&reader);
    }
    return name_columns(&reader);
}

static bool same_cells(const GridRow *header, const GridRow *row) {
    if (header->filled < 2 || row->filled != header->filled)
        return false;
    for (size_t i = 0; i < row->cells.count && i < header->cells.count; i++)
        if (strcmp(row->cells.items[i].text.text, header->cells.items[i].text.text) != 0)
            return false;
    return true;
}

bool header_is_repeated(const TableHeader *header, const GridRow *row) {
    for (const GridRow *own = header->first; own <= header->last; own++)
        if (same_cells(own, row))
            return true;
    return false;
}
