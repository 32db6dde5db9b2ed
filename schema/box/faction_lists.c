#include "schema/box/faction_lists.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/box/card_names.h"
#include "schema/box/list_line.h"
#include "schema/library/file_kind.h"
#include "schema/table/lines.h"
#include "schema/table/table.h"
#include "schema/yaml/yaml_load.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

typedef struct ListReader {
    BoxDraft *box;
    Diagnostics *diagnostics;
    Arena *scratch;
    const CardNames *names;
    Faction *faction;
    uint64_t copies; /* on its lines so far, also of removed cards */
} ListReader;

static bool looks_like_heading(Arena *arena, const char *text) {
    static const char *const headings[] = {"deck",      "main",   "maindeck", "mainboard",
                                           "sideboard", "side",   "total",    "commander",
                                           "creatures", "spells", "lands",    NULL};
    return g_str_has_suffix(text, ":") || scalar_is_among(*text, "[=") ||
           g_strv_contains(headings, scalar_slug(arena, text, ""));
}

static void report_unknown(const ListReader *reader, const Snippet *name) {
    Diagnostics *diagnostics = reader->diagnostics;
    Diagnostic *fault = diag_report(diagnostics, &code_unknown_card, name->span,
                                    "there is no card `%s`", name->text);
    if (!fault)
        return;
    LineReading guess = list_line_guess(reader->scratch, name);
    const NamedCard *counted =
        guess.count ? card_names_find(reader->names, guess.name.text).one : NULL;
    Suggestion nearest = card_names_suggest(reader->names, name->text);
    if (counted)
        diag_help(fault, "if %" PRIu64 " is its count, write the line as `%" PRIu64 "x %s`",
                  guess.count, guess.count, guess.name.text);
    else if (nearest.best)
        diag_suggest(fault, name->span, &nearest);
    else if (looks_like_heading(reader->scratch, name->text))
        diag_help(fault, "if this is a heading, start its line with `#`; all cards below it are "
                         "still in the list");
    else
        diag_help(fault, "write a count and then a card's name or id, as `deckwright cards` "
                         "lists them");
}

/* NULL after reporting why the name is not that of one card in play. */
static const NamedCard *one_card(const ListReader *reader, const Snippet *name) {
    Meanings meanings = card_names_find(reader->names, name->text);
    const NamedCard *one = meanings.one, *other = meanings.other;
    if (!one) {
        report_unknown(reader, name);
    } else if (one->part->is_piece) {
        diag_help(diag_report(reader->diagnostics, &code_bad_list, name->span,
                              "`%s` is one of the pieces `%s`, which are never in play", name->text,
                              one->part->key.text),
                  "take it off the list, or move `%s` from `pieces` to `deck`",
                  one->part->key.text);
    } else if (other) {
        Diagnostic *fault = diag_report(reader->diagnostics, &code_bad_list, name->span,
                                        "`%s` names more than one card", name->text);
        if (strcmp(one->card->id, other->card->id) == 0)
            diag_help(fault, "give each of them its own id, and write that");
        else
            diag_help(fault, "write its id, such as `%s` or `%s`", one->card->id, other->card->id);
        diag_note(diag_note(fault, one->card->span, "this is one"), other->card->span,
                  "this is another");
    } else {
        return one;
    }
    return NULL;
}

static void add_line(ListReader *reader, const Snippet *name, uint64_t count, Span line) {
    const NamedCard *named = one_card(reader, name);
    if (!named)
        return;
    bool had_room = reader->copies <= MAX_LISTED_CARDS;
    reader->copies += MIN(count, (uint64_t)MAX_LISTED_CARDS + 1);
    reader->box->catalogues[named->part - reader->box->parts.items] = true;
    if (!count)
        diag_help(diag_report(reader->diagnostics, &code_no_copies, line,
                              "this puts no copy of `%s` in the list", name->text),
                  "give it a count, or take it out");
    else if (reader->copies > MAX_LISTED_CARDS && had_room)
        diag_help(diag_report(reader->diagnostics, &code_input_limit, line,
                              "this takes the list past the limit of %d cards", MAX_LISTED_CARDS),
                  "lower the count");
    else if (had_room && !named->removed)
        VECTOR_PUSH(reader->box->loader->arena, reader->faction->cards,
                    (Listed){named->number, (uint32_t)count, line});
}

static void report_two_readings(const ListReader *reader, const Snippet *text,
                                const LineReading *one, const LineReading *other) {
    diag_help(diag_report(reader->diagnostics, &code_bad_list, text->span,
                          "this may be %" PRIu64 " of `%s` or %" PRIu64 " of `%s`", one->count,
                          one->name.text, other->count, other->name.text),
              "write `%" PRIu64 "x %s` or `%" PRIu64 "x %s`", one->count,
              card_names_find(reader->names, one->name.text).one->card->id, other->count,
              card_names_find(reader->names, other->name.text).one->card->id);
}

/* False if the text names no card, however it is read. */
static bool read_text_of_line(ListReader *reader, const Snippet *text) {
    LineReadings readings = list_line_readings(reader->scratch, text);
    const LineReading *found = NULL;
    VECTOR_EACH (reading, readings) {
        if (!card_names_find(reader->names, reading->name.text).one)
            continue;
        if (found) {
            report_two_readings(reader, text, found, reading);
            return true;
        }
        found = reading;
    }
    if (found)
        add_line(reader, &found->name, found->count, text->span);
    return found != NULL;
}

static void read_line(ListReader *reader, const Snippet *line) {
    LineCuts cuts = list_line_cuts(reader->scratch, line);
    VECTOR_EACH (cut, cuts)
        if (read_text_of_line(reader, cut))
            return;
    LineReadings readings = list_line_readings(reader->scratch, &cuts.items[cuts.count - 1]);
    if (readings.count)
        report_unknown(reader, &readings.items[readings.count - 1].name);
}

static void read_counted(ListReader *reader, const YamlNode *name, const YamlNode *count,
                         Span line) {
    int64_t copies = 1;
    if (!count || read_number(reader->diagnostics, count, 0, MAX_NUMBER, &copies))
        add_line(reader, &name->scalar, (uint64_t)copies, line);
}

/* Counts the lines towards the limit, and reports the one that passes it. */
static bool has_room(const ListReader *reader, size_t lines, Span span) {
    DraftTotals *totals = &reader->box->totals;
    bool had_room = totals->list_lines <= MAX_LIST_LINES;
    totals->list_lines += lines;
    if (had_room && totals->list_lines > MAX_LIST_LINES)
        diag_help(diag_report(reader->diagnostics, &code_input_limit, span,
                              "the lists have more than the limit of %d lines in all",
                              MAX_LIST_LINES),
                  "write each card once, with its count");
    return totals->list_lines <= MAX_LIST_LINES;
}

static void read_item(ListReader *reader, const YamlNode *item) {
    VECTOR_EACH (pair, item->pairs)
        if (has_room(reader, 1, pair->key->span))
            read_counted(reader, pair->key, pair->value, pair->key->span);
    if (item->kind == YAML_MAP || !read_shape(reader->diagnostics, item, KEY_SCALAR, "a line"))
        return;
    /* Several lines, if it is a block after `|`. */
    const char *text = item->scalar.text;
    for (size_t start = 0, length = strlen(text); start < length;) {
        size_t end = start + strcspn(text + start, "\n");
        Snippet line = snippet_trimmed(reader->scratch, &item->scalar, start, end);
        if (!has_room(reader, *line.text != '\0', line.span))
            return;
        read_line(reader, &line);
        start = end + 1;
    }
}

/* The first of these columns that the row has; with `filled`, in which it has anything. */
static const YamlNode *cell_under(const YamlNode *row, const char *const *headings, bool filled) {
    for (; *headings; headings++)
        if (filled ? !yaml_is_blank(yaml_get(row, *headings)) : yaml_find(row, *headings) != NULL)
            return yaml_get(row, *headings);
    return NULL;
}

static const char *const CARD_HEADINGS[] = {"id", "name", "card", "card_name", NULL};
static const char *const COUNT_HEADINGS[] = {"count", "amount", NULL};

static void warn_of_unread_counts(const ListReader *reader, const YamlNode *row) {
    VECTOR_EACH (pair, row->pairs)
        if (!g_strv_contains(CARD_HEADINGS, pair->key->scalar.text) &&
            scalar_number(pair->value->scalar.text, &(int64_t){0}) <= NUMBER_SPREADSHEET) {
            diag_help(diag_report(reader->diagnostics, &code_doubtful_cell, pair->key->span,
                                  "these numbers are not read, so each row is one card"),
                      "head the column `count` if it says how many; else add one that does");
            return;
        }
}

static void read_rows(ListReader *reader, const YamlNode *table) {
    const YamlNode *first = table->items.count ? table->items.items[0] : NULL;
    if (!first || !cell_under(first, CARD_HEADINGS, false)) {
        diag_help(diag_report(reader->diagnostics, &code_bad_table, table->span,
                              "a list needs a column `name` or `id`, with cards below it"),
                  "start the table with a row of headings, such as `count,name`");
        return;
    }
    if (!cell_under(first, COUNT_HEADINGS, false))
        warn_of_unread_counts(reader, first);
    VECTOR_EACH (row, table->items) {
        const YamlNode *name = cell_under(*row, CARD_HEADINGS, true);
        if (!has_room(reader, 1, (*row)->span))
            return;
        if (name)
            read_counted(reader, name, cell_under(*row, COUNT_HEADINGS, false), (*row)->span);
        else
            diag_help(diag_report(reader->diagnostics, &code_bad_list, (*row)->span,
                                  "this row names no card"),
                      "fill in its name or id, or delete the row");
    }
}

static void read_items(ListReader *reader, const YamlNode *node) {
    for (size_t i = 0; i < yaml_count(node); i++)
        read_item(reader, yaml_item(node, i));
}

static void read_table(ListReader *reader, const char *path, Span wanted_at) {
    Loader *loader = reader->box->loader;
    /* The table is kept for other options, and its headings with it. */
    Names known = {.arena = loader->arena};
    for (const char *const *heading = CARD_HEADINGS; *heading; heading++)
        names_add(&known, *heading);
    const YamlNode *table = table_read(loader, path, wanted_at, &known);
    if (table)
        read_rows(reader, table);
}

static void read_yaml(ListReader *reader, const char *path, Span wanted_at) {
    const YamlNode *root = yaml_load(reader->box->loader, path, wanted_at);
    if (root && file_kind_of(root) != FILE_FOREIGN)
        diag_help(diag_report(reader->diagnostics, &code_wrong_file, wanted_at,
                              "`%s` is a %s, not a list", path,
                              file_kind_of(root) == FILE_DECK ? "deck" : "variant"),
                  "name decks under `deck`; a list has only lines such as `Cinder Pup: 2`");
    else
        read_items(reader, root);
}

static void read_file(ListReader *reader, const YamlNode *name) {
    Loader *loader = reader->box->loader;
    const char *path = loader_path_beside(loader, loader->arena, name->span, name->scalar.text);
    if (file_is_table(loader, path) && !path_has_extension(path, ".txt"))
        read_table(reader, path, name->span);
    else if (path_is_yaml(path))
        read_yaml(reader, path, name->span);
    else
        read_items(reader, lines_read(loader, path, name->span));
}

/* A list of one line may hold a dot too, as in `2 Dr. Fox`. */
static bool names_file(const ListReader *reader, const YamlNode *node) {
    const char *text = node->scalar.text;
    if (node->kind != YAML_SCALAR || strchr(text, '\n') || !strpbrk(text, "./\\"))
        return false;
    LineReadings readings = list_line_readings(reader->scratch, &node->scalar);
    VECTOR_EACH (reading, readings)
        if (card_names_find(reader->names, reading->name.text).one)
            return false;
    return readings.count == 1 || path_is_table(text);
}

static void read_list(ListReader *reader, const YamlNode *cards) {
    size_t errors = reader->diagnostics->error_reports;
    if (names_file(reader, cards))
        read_file(reader, cards);
    else
        read_items(reader, cards);
    if (!reader->copies && reader->diagnostics->error_reports == errors &&
        reader->box->totals.list_lines <= MAX_LIST_LINES)
        diag_help(diag_report(reader->diagnostics, &code_bad_list, cards->span,
                              "the list of `%s` has no cards", reader->faction->name),
                  "give it a line for each card, such as `2 Cinder Pup`");
}

void faction_lists_read(BoxDraft *box) {
    Loader *loader = box->loader;
    box->catalogues = ARENA_ARRAY(loader->arena, bool, box->deck_count);
    if (!box->variant || !box->variant->factions.count)
        return;
    Arena *scratch = arena_new();
    const CardNames *names = card_names_new(scratch, box);
    VECTOR_EACH (entry, box->variant->factions) {
        Faction faction = entry->faction;
        if (entry->cards)
            read_list(&(ListReader){box, loader->diagnostics, scratch, names, &faction, 0},
                      entry->cards);
        VECTOR_PUSH(loader->arena, box->factions, faction);
    }
    arena_free(scratch);
}
