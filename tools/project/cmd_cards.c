/* `deckwright cards`: the cards as they come out, to read or to hand to other programs. */
#include "render/report/json.h"
#include "schema/table/csv_cell.h"
#include "tools/cli/load.h"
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
static void print_json(Arena *arena, const Deck *deck) {
    const char *separator = "\n  ";
    fputs("[", stdout);
    VECTOR_EACH (card, deck->cards) {
        if (!card->count)
            continue;
        json_t *object = json_pack("{s:s, s:I}", "id", card->id, "count", (json_int_t)card->count);
        for (size_t i = 0; i < deck->fields.count; i++)
            json_object_set_new(object, deck->fields.items[i].name, datum_json(card->values[i]));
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

static void print_csv(Arena *arena, const Deck *deck) {
    fputs("id,count", stdout);
    VECTOR_EACH (field, deck->fields)
        printf(",%s", field->name);
    putchar('\n');
    VECTOR_EACH (card, deck->cards) {
        if (!card->count)
            continue;
        csv_cell_print(stdout, card->id);
        printf(",%u", card->count);
        for (size_t i = 0; i < deck->fields.count; i++) {
            putchar(',');
            const char *text = cell_text(arena, card->values[i], "|");
            const char *look = card->looks ? card->looks[i] : NULL;
            /* Of all looks, only this one is sure to read back as the same number. */
            if (look && *look == '+' && strcmp(look + 1, text) == 0)
                fputs(look, stdout);
            else if (card->values[i].kind == DATUM_NUMBER)
                fputs(text, stdout);
            else
                csv_cell_print(stdout, text);
        }
        putchar('\n');
    }
}

static void add_cell(Columns *table, const char *text) {
    bool long_text = g_utf8_strlen(text, -1) > WIDEST_CELL;
    const char *end = long_text ? g_utf8_offset_to_pointer(text, WIDEST_CELL - 1) : strchr(text, 0);
    columns_cell(table, "%.*s%s", (int)(end - text), text, long_text ? "…" : "");
}

static void print_table(Arena *arena, const Deck *deck) {
    Columns table = {.arena = arena, .headed = true};
    Buffer alignments = {.arena = arena};
    buffer_add(&alignments, "lr");
    columns_row(&table);
    columns_cell(&table, "id");
    columns_cell(&table, "count");
    VECTOR_EACH (field, deck->fields) {
        buffer_add(&alignments,
                   field->kind == DATUM_NUMBER && field->shape == FIELD_SINGLE ? "r" : "l");
        columns_cell(&table, "%s", field->name);
    }
    VECTOR_EACH (card, deck->cards) {
        if (!card->count)
            continue;
        columns_row(&table);
        columns_cell(&table, "%s", card->id);
        columns_cell(&table, "%u", card->count);
        for (size_t i = 0; i < deck->fields.count; i++)
            add_cell(&table, card->looks && card->looks[i]
                                 ? card->looks[i]
                                 : cell_text(arena, card->values[i], ", "));
    }
    table.alignments = buffer_text(&alignments);
    columns_print(&table, stdout);
    size_t size = deck_size(deck);
    printf("\n%s: %zu card%s, %zu different\n", terminal_safe(arena, deck->name), size,
           plural_s(size), table.rows.count - 1);
}

static ExitCode run(Arguments *arguments) {
    const Project *project;
    ExitCode loaded = load_set_up(arguments, arguments_operand(arguments, 0), &project);
    if (loaded != EXIT_FINE)
        return loaded;
    const char *format = arguments_value(arguments, "format", "text");
    if (strcmp(format, "json") == 0)
        print_json(arguments_arena(arguments), project->deck);
    else if (strcmp(format, "csv") == 0)
        print_csv(arguments_arena(arguments), project->deck);
    else
        print_table(arguments_arena(arguments), project->deck);
    return EXIT_FINE;
}

static const Flag flags[] = {
    {"format", 'f', "text|json|csv", "How to write the cards (default: text, a table to read)"},
    {0},
};

const Command command_cards = {
    .name = "cards",
    .operands = "DECK-or-VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List the cards of a deck, a table or a variant",
    .description = "Lists the cards as they are simulated and printed: with tables read, `each` "
                   "and defaults worked out, and a variant's `cards` changes made. Cards with a "
                   "count of 0 are left out.",
    .flags = {flags, setting_flags, players_flags, language_flags, root_flags},
    .examples = "See how a spreadsheet is read\n"
                "deckwright cards cards.xlsx\n"
                "Hand the cards of a library game to another program\n"
                "deckwright cards wellmess --format json\n",
    .run = run,
};
