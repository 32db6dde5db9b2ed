/* Finds the cards in a JSON file, and gives them as a grid. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/table/grid.h"
#include "schema/table/json_tree.h"
#include "schema/yaml/keys.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_KEY = 200 };

static const char USUAL_FORM[] =
    "write an array with an object for each card: [{\"name\": \"Fizz\", \"cost\": 1}]";

typedef struct JsonTable {
    Loader *loader;
    Arena *scratch;
    Grid *grid;
    Names keys; /* one for each column */
    GridRow header;
    Names left_out;
} JsonTable;

static Span opening_of(const JsonValue *value) {
    Span span = value->text.span;
    return value->shape == JSON_SHAPE_SINGLE ? span
                                             : (Span){span.source, span.start, span.start + 1};
}

static bool refuse(const JsonTable *table, const JsonValue *value, const char *fault) {
    diag_help(
        diag_report(table->loader->diagnostics, &code_bad_table, opening_of(value), "%s", fault),
        "%s", USUAL_FORM);
    return false;
}

static bool holds_only(const JsonValue *parent, JsonShape shape) {
    EACH_MEMBER (member, parent)
        if (member->shape != shape)
            return false;
    return true;
}

static bool holds_rows(const JsonValue *value) {
    return value->shape == JSON_SHAPE_ARRAY && value->first &&
           value->first->shape != JSON_SHAPE_SINGLE;
}

/* A list of values, as `["fire", "water"]`, is one cell. */
static GridCell cell_of(const JsonTable *table, const JsonValue *value, size_t column) {
    Arena *arena = table->loader->arena;
    if (value->shape == JSON_SHAPE_SINGLE)
        return (GridCell){column, .text = value->text};
    YamlNode *members = yaml_new(arena, YAML_LIST, value->text.span);
    Buffer joined = {.arena = arena};
    EACH_MEMBER (member, value) {
        if (!*member->text.text)
            continue;
        YamlNode *node = yaml_scalar(arena, member->text);
        node->cell = true;
        VECTOR_PUSH(arena, members->items, node);
        buffer_printf(&joined, "%s%s", joined.length ? ", " : "", member->text.text);
    }
    return (GridCell){column, {buffer_text(&joined), members->span, NULL}, .members = members};
}

static bool fits_a_cell(const JsonValue *value) {
    return value->shape != JSON_SHAPE_OBJECT && holds_only(value, JSON_SHAPE_SINGLE);
}

static void push_cell(const JsonTable *table, GridRow *row, GridCell cell) {
    row->filled += *cell.text.text != '\0';
    VECTOR_PUSH(table->loader->arena, row->cells, cell);
}

static void push_row(const JsonTable *table, GridRow row) {
    if (row.filled)
        VECTOR_PUSH(table->loader->arena, table->grid->rows, row);
}

/* A row as a spreadsheet has it: the header is one of these too. */
static bool read_array(const JsonTable *table, const JsonValue *array) {
    GridRow row = {.span = array->text.span};
    if (array->shape != JSON_SHAPE_ARRAY)
        return refuse(table, array, "this is no array, as the first row is");
    EACH_MEMBER (value, array) {
        if (!fits_a_cell(value))
            return refuse(table, value, "a cell can hold only a value, or a list of values");
        push_cell(table, &row, cell_of(table, value, row.cells.count));
    }
    push_row(table, row);
    return true;
}

static bool add_field(JsonTable *table, GridRow *row, Snippet key, const JsonValue *value) {
    size_t column = names_add(&table->keys, key.text);
    if (column == MAX_DECK_FIELDS + 2) {
        diag_report(table->loader->diagnostics, &code_input_limit, key.span,
                    "the cards have more keys than the limit of %d fields", MAX_DECK_FIELDS);
        return false;
    }
    if (column == table->header.cells.count)
        push_cell(table, &table->header, (GridCell){column, .text = key});
    push_cell(table, row, cell_of(table, value, column));
    return true;
}

/* `{"stats": {"attack": 2}}` gives the heading `stats attack`. */
static bool add_fields(JsonTable *table, GridRow *row, const JsonValue *object, const char *group) {
    Diagnostics *diagnostics = table->loader->diagnostics;
    EACH_MEMBER (member, object) {
        Snippet key = member->key;
        if (group)
            key = (Snippet){arena_printf(table->loader->arena, "%s %s", group, key.text), key.span,
                            NULL};
        if (strlen(key.text) > LONGEST_KEY) {
            diag_report(diagnostics, &code_input_limit, key.span,
                        "this key is longer than the limit of %d bytes", LONGEST_KEY);
            return false;
        }
        if (member->shape == JSON_SHAPE_OBJECT || fits_a_cell(member)) {
            if (!(member->shape == JSON_SHAPE_OBJECT ? add_fields(table, row, member, key.text)
                                                     : add_field(table, row, key, member)))
                return false;
        } else if (names_add_new(&table->left_out, key.text)) {
            diag_help(diag_report(diagnostics, &code_doubtful_cell, key.span,
                                  "`%s` lists objects or arrays, so it is left out", key.text),
                      "a field holds a value or a list of values: give each part a key of its own");
        }
    }
    return true;
}

static int by_column(const void *a, const void *b) {
    const GridCell *first = a, *second = b;
    return first->column != second->column ? (first->column > second->column ? 1 : -1)
                                           : (first->text.span.start > second->text.span.start) -
                                                 (first->text.span.start < second->text.span.start);
}

static bool sort_cells(const JsonTable *table, GridRow *row) {
    if (row->cells.count)
        qsort(row->cells.items, row->cells.count, sizeof(GridCell), by_column);
    VECTOR_EACH (cell, row->cells)
        if (cell > row->cells.items && cell[-1].column == cell->column) {
            Diagnostic *twice =
                diag_report(table->loader->diagnostics, &code_duplicate_key, cell->text.span,
                            "`%s` is stated twice", table->keys.texts.items[cell->column]);
            diag_note(diag_help(twice, "remove or rename one of them"), cell[-1].text.span,
                      "it is first stated here");
            return false;
        }
    return true;
}

static const JsonValue *member_named(const JsonTable *table, const JsonValue *object,
                                     const char *folded) {
    EACH_MEMBER (member, object)
        if (object->shape == JSON_SHAPE_OBJECT &&
            strcmp(scalar_folded(table->scratch, member->key.text), folded) == 0)
            return member;
    return NULL;
}

/* A card that stands under a key has that for its id, unless it states one. */
static bool read_object(JsonTable *table, const JsonValue *object) {
    GridRow row = {.span = object->text.span};
    if (object->shape != JSON_SHAPE_OBJECT)
        return refuse(table, object, "this is no card");
    if (object->key.text && !member_named(table, object, "id") &&
        !add_field(table, &row, (Snippet){"id", object->key.span, NULL},
                   &(JsonValue){.text = object->key}))
        return false;
    if (!add_fields(table, &row, object, NULL) || !sort_cells(table, &row))
        return false;
    push_row(table, row);
    return true;
}

static bool read_objects(JsonTable *table, const JsonValue *cards) {
    Grid *grid = table->grid;
    table->header.span = opening_of(cards->first);
    VECTOR_PUSH(table->loader->arena, grid->rows, table->header);
    EACH_MEMBER (card, cards)
        if (!read_object(table, card))
            return false;
    grid->rows.items[0] = table->header;
    grid->keyed = true;
    return true;
}

/* pandas writes `{"name": {"0": "Fizz"}, "cost": {"0": 1}}` unless it is told otherwise. */
static bool holds_columns(const JsonValue *object) {
    const JsonValue *first = object->first->first;
    return first && !first->key.text[strspn(first->key.text, G_CSET_DIGITS)];
}

/* `holder` is the object around the cards, or NULL. */
static bool read_cards(JsonTable *table, const JsonValue *cards, const JsonValue *holder) {
    if (!cards->first || (cards->shape == JSON_SHAPE_OBJECT && !holds_only(cards, cards->shape)))
        return refuse(table, cards, "there are no cards here");
    if (cards->shape == JSON_SHAPE_OBJECT && holds_columns(cards))
        return refuse(table, cards, "this has an object for each column, not for each card");
    if (cards->first->shape != JSON_SHAPE_ARRAY)
        return read_objects(table, cards);
    const JsonValue *headings = holder ? member_named(table, holder, "columns") : NULL;
    headings = headings || !holder ? headings : member_named(table, holder, "headers");
    if (headings && headings->shape == JSON_SHAPE_ARRAY && !read_array(table, headings))
        return false;
    table->grid->keyed = table->grid->rows.count > 0;
    EACH_MEMBER (row, cards)
        if (!read_array(table, row))
            return false;
    return true;
}

/* The object, this one or one within it, that has an array or an object of this name. */
static const JsonValue *holder_of(const JsonTable *table, const JsonValue *object,
                                  const char *folded) {
    const JsonValue *own = member_named(table, object, folded), *holder = NULL;
    if (own && own->shape != JSON_SHAPE_SINGLE)
        return object;
    EACH_MEMBER (member, object)
        if (!holder && object->shape == JSON_SHAPE_OBJECT)
            holder = holder_of(table, member, folded);
    return holder;
}

static void report_choice(const JsonTable *table, const JsonValue *one, const JsonValue *other) {
    Diagnostic *choice =
        diag_report(table->loader->diagnostics, &code_bad_table, other->key.span,
                    "both `%s` and `%s` could be the cards", one->key.text, other->key.text);
    diag_help(choice, "name one after the file, as in `cards.json#%s`, or call it `cards`",
              one->key.text);
}

static bool read_likeliest(JsonTable *table, const JsonValue *root) {
    const JsonValue *cards = NULL;
    EACH_MEMBER (member, root) {
        if (root->shape != JSON_SHAPE_OBJECT || !holds_rows(member))
            continue;
        if (cards) {
            report_choice(table, cards, member);
            return false;
        }
        cards = member;
    }
    return cards ? read_cards(table, cards, root) : read_cards(table, root, NULL);
}

static bool read_named(JsonTable *table, const JsonValue *root, const char *name, Span wanted_at) {
    const char *folded = scalar_folded(table->scratch, name ? name : "cards");
    const JsonValue *holder = holder_of(table, root, folded);
    const JsonValue *cards = holder ? member_named(table, holder, folded) : NULL;
    /* A card may have a field `cards` of its own. */
    if (cards && (name || holder == root || holds_rows(cards)))
        return read_cards(table, cards, holder);
    if (!name)
        return read_likeliest(table, root);
    Texts keys = {0};
    EACH_MEMBER (member, root)
        if (member->key.text && member->shape != JSON_SHAPE_SINGLE)
            VECTOR_PUSH(table->loader->arena, keys, member->key.text);
    Span span = wanted_at;
    span.start = span.end - MIN(span.end - span.start, (uint32_t)strlen(name));
    diag_choices(diag_report(table->loader->diagnostics, &code_unknown_entry, wanted_at,
                             "`%s` has no cards under `%s`", table->grid->source->path, name),
                 &(Snippet){name, span, NULL}, keys.items, keys.count);
    return false;
}

bool json_grid_read(Loader *loader, const Source *source, const char *name, Span wanted_at,
                    Grid *grid) {
    *grid = (Grid){.source = source};
    if (!source->text[strspn(source->text, " \t\n")])
        return true;
    Arena *scratch = arena_new();
    JsonTable table = {loader, scratch, grid, .keys.arena = scratch, .left_out.arena = scratch};
    const JsonValue *root = json_tree_read(loader, scratch, source);
    bool read = root && read_named(&table, root, name, wanted_at);
    arena_free(scratch);
    return read;
}
