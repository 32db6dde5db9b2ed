/* `deckwright cards`: the cards as they come out, to read or to hand to other programs. */
#include "render/report/json.h"
#include "schema/table/csv_cell.h"
#include "tools/cli/box_choice.h"
#include "tools/cli/load.h"
#include "tools/project/card_listing.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

enum { WIDEST_CELL = 48 };

static json_t *datum_json(Datum value) {
    switch (value.kind) {
    case DATUM_NONE:
        return json_null();
    case DATUM_BOOL:
        return json_boolean(value.number);
    case DATUM_NUMBER:
        return json_integer(value.number);
    case DATUM_TEXT:
        return json_string(value.text);
    default: {
        json_t *members = json_array();
        for (uint32_t i = 0; i < value.count; i++)
            json_array_append_new(members, datum_json(value.items[i]));
        return members;
    }
    }
}

/* A line for each card, so that the output of two versions can be compared with `diff`. */
static void print_json(Arena *arena, const Listing *listing) {
    const char *separator = "\n  ";
    fputs("[", stdout);
    VECTOR_EACH (row, listing->rows) {
        json_t *object =
            json_pack("{s:s, s:I}", "id", row->card->id, "count", (json_int_t)row->count);
        VECTOR_EACH (column, listing->columns.texts)
            json_object_set_new(object, *column,
                                datum_json(listing_cell(listing, row, *column).value));
        fputs(separator, stdout);
        fputs(json_dump_safely(arena, object, 0), stdout);
        json_decref(object);
        separator = ",\n  ";
    }
    fputs("\n]\n", stdout);
}

static const char *cell_text(Arena *arena, Datum value, const char *joint) {
    Buffer text = {.arena = arena};
    datum_format(&text, value, &(DatumStyle){.joint = joint, .none = ""});
    return buffer_text(&text);
}

static void print_csv_cell(Arena *arena, ListingCell cell) {
    const char *text = cell_text(arena, cell.value, "|");
    /* Of all looks, only this one is sure to read back as the same number. */
    if (cell.look && *cell.look == '+' && strcmp(cell.look + 1, text) == 0)
        fputs(cell.look, stdout);
    else if (cell.value.kind == DATUM_NUMBER)
        fputs(text, stdout);
    else
        csv_cell_print(stdout, text);
}

static void print_csv(Arena *arena, const Listing *listing) {
    fputs("id,count", stdout);
    VECTOR_EACH (column, listing->columns.texts)
        printf(",%s", *column);
    putchar('\n');
    VECTOR_EACH (row, listing->rows) {
        csv_cell_print(stdout, row->card->id);
        printf(",%u", row->count);
        VECTOR_EACH (column, listing->columns.texts) {
            putchar(',');
            print_csv_cell(arena, listing_cell(listing, row, *column));
        }
        putchar('\n');
    }
}

static void add_cell(Columns *table, const char *text) {
    bool long_text = g_utf8_strlen(text, -1) > WIDEST_CELL;
    const char *end = long_text ? g_utf8_offset_to_pointer(text, WIDEST_CELL - 1) : strchr(text, 0);
    columns_cell(table, "%.*s%s", (int)(end - text), text, long_text ? "…" : "");
}

static Columns headed_table(Arena *arena, const Deck *deck) {
    Columns table = {.arena = arena, .headed = true};
    Buffer alignments = {.arena = arena};
    buffer_add(&alignments, "lr");
    columns_row(&table);
    columns_cell(&table, "id");
    columns_cell(&table, "count");
    VECTOR_EACH (field, deck->fields) {
        if (field->built_in)
            continue;
        buffer_add(&alignments,
                   field->kind == DATUM_NUMBER && field->shape == FIELD_SINGLE ? "r" : "l");
        columns_cell(&table, "%s", field->name);
    }
    table.alignments = buffer_text(&alignments);
    return table;
}

static void print_table(Arena *arena, const Listing *listing, const BoxPart *part,
                        const char *title) {
    const Deck *deck = part->project->deck;
    Columns table = headed_table(arena, deck);
    size_t size = 0;
    VECTOR_EACH (row, listing->rows) {
        const Card *card = row->card;
        if (row->part != part)
            continue;
        size += row->count;
        columns_row(&table);
        columns_cell(&table, "%s", card->id);
        columns_cell(&table, "%u", row->count);
        for (size_t i = 0; i < deck->fields.count; i++)
            if (!deck->fields.items[i].built_in)
                add_cell(&table, card->looks && card->looks[i]
                                     ? card->looks[i]
                                     : cell_text(arena, card->values[i], ", "));
    }
    columns_print(&table, stdout);
    printf("\n%s: %zu %s%s, %zu different\n", terminal_safe(arena, title), size,
           part->is_piece ? "piece" : "card", plural_s(size), table.rows.count - 1);
}

static bool has_rows(const Listing *listing, const BoxPart *part) {
    VECTOR_EACH (row, listing->rows)
        if (row->part == part)
            return true;
    return false;
}

/* A table for each part, since each has fields of its own. */
static void print_tables(Arena *arena, const Project *project, const Listing *listing,
                         const PrintChoice *choice, const Faction *faction) {
    const char *gap = "";
    VECTOR_EACH (part, project->parts) {
        if (!print_choice_has_part(choice, part) || (faction && !has_rows(listing, part)))
            continue;
        const char *title = project->is_box ? part->key : project->deck->name;
        fputs(gap, stdout);
        print_table(arena, listing, part,
                    faction ? arena_printf(arena, "%s in %s", title, faction->name) : title);
        gap = "\n";
    }
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    const Project *project;
    ExitCode loaded = load_set_up(arguments, arguments_operand(arguments, 0), &project);
    if (loaded != EXIT_FINE)
        return loaded;
    PrintChoice choice = {0};
    if (!choose_parts(arguments, project, &choice.parts) ||
        !choose_factions(arguments, project, &choice.factions))
        return EXIT_WRONG_CALL;
    if (choice.factions.count > 1)
        return arguments_refuse(arguments, "--faction: name one, whose list is to be shown");
    const Faction *faction =
        choice.factions.count ? deck_find_faction(project->deck, choice.factions.items[0]) : NULL;
    Listing listing = faction ? listing_of_faction(arena, project, &choice, faction)
                              : listing_of_parts(arena, project, &choice);
    const char *format = arguments_value(arguments, "format", "text");
    if (strcmp(format, "json") == 0)
        print_json(arena, &listing);
    else if (strcmp(format, "csv") == 0)
        print_csv(arena, &listing);
    else
        print_tables(arena, project, &listing, &choice, faction);
    return EXIT_FINE;
}

static const Flag flags[] = {
    {"format", 'f', "text|json|csv", "How to write the cards (default: text, a table to read)"},
    {"part", 0, "NAME", "List only this deck or piece of a box; may be repeated"},
    {"faction", 0, "NAME", "List the cards that this faction brings, with its counts"},
    {0},
};

const Command command_cards = {
    .name = "cards",
    .operands = "DECK-or-VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the cards of a deck, a table or a variant",
    .description =
        "Lists the cards as they are simulated and printed: with tables read, `each` "
        "and defaults worked out, and a variant's `cards` changes made. Cards with a "
        "count of 0 are left out, unless a faction's list has them. Of a box, every deck "
        "and piece is listed.",
    .flags = {flags, setting_flags, players_flags, language_flags, root_flags},
    .examples = "See how a spreadsheet is read\n"
                "deckwright cards cards.xlsx\n"
                "Hand the cards of a library game to another program\n"
                "deckwright cards wellmess --format json\n",
    .run = run,
};
