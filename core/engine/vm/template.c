/* Writes values and templates as words, for one viewer. */
#include "core/engine/knowledge/knowledge.h"
#include "core/engine/vm/machine.h"

#include <assert.h>
#include <string.h>

typedef struct Writer {
    Machine *machine;
    Scratch *scratch;
    int viewer;
    bool full;
} Writer;

static Writer writer_start(Machine *machine, int viewer) {
    Scratch *scratch = machine->runner->scratch;
    scratch->line_length = 0;
    scratch->line[0] = '\0';
    return (Writer){machine, scratch, viewer, false};
}

/* A line that does not fit ends in an ellipsis. */
static void put(Writer *writer, const char *text) {
    static const char CUT[] = "…";
    if (writer->full)
        return;
    Scratch *scratch = writer->scratch;
    size_t room = LINE_SIZE - sizeof CUT - scratch->line_length, length = strnlen(text, room + 1);
    writer->full = length > room;
    if (writer->full)
        for (length = room; length && (text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(scratch->line + scratch->line_length, text, length);
    scratch->line_length += length;
    memcpy(scratch->line + scratch->line_length, writer->full ? CUT : "\0\0\0", sizeof CUT);
}

static void put_datum(Writer *writer, Datum datum, const Field *field) {
    Buffer *text = &writer->scratch->value;
    if (writer->full)
        return;
    buffer_clear(text);
    datum_format(text, datum, &(DatumStyle){.labels = field_labels(field), .joint = "/"});
    put(writer, buffer_text(text));
}

static void put_zone(Writer *writer, size_t number) {
    const Zone *zone = &writer->machine->game->program->zones.items[number];
    if (zone->owner != NOBODY) {
        put(writer, seat_name(zone->owner));
        put(writer, "'s ");
    }
    put(writer, zone->name);
}

static bool viewer_knows(const Game *game, int viewer, Slot slot, size_t field) {
    return viewer == VIEW_EVERYTHING || knowledge_knows(game, viewer, slot, field);
}

static void put_card(Writer *writer, Slot slot) {
    const Game *game = writer->machine->game;
    const Deck *deck = game->program->variant->deck;
    const Card *card = game->program->cards[game_identities(game)[slot]];
    if (viewer_knows(writer->machine->game, writer->viewer, slot, NOT_FOUND)) {
        put(writer, deck_card_name(deck, card));
        return;
    }
    put(writer, "card ");
    put_datum(writer, datum_number((int64_t)zone_index_of(game, slot) + 1), NULL);
    put(writer, " of ");
    put_zone(writer, game_places(game)[slot]);
    size_t shown = 0;
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (!field->on_back || !viewer_knows(writer->machine->game, writer->viewer, slot, i))
            continue;
        put(writer, shown++ ? ", " : " (");
        if (field->kind != DATUM_TEXT) {
            put(writer, field->name);
            put(writer, " ");
        }
        put_datum(writer, card->values[i], field);
    }
    put(writer, shown ? ")" : "");
}

static void put_value(Writer *writer, int64_t value, const Type *type);

static void put_set(Writer *writer, uint64_t set, const Domain *domain) {
    assert(domain || !set);
    put(writer, set ? "" : "nothing");
    for (bool first = true; set; set &= set - 1, first = false) {
        put(writer, first ? "" : set & (set - 1) ? ", " : " and ");
        put_datum(writer, domain->values.items[__builtin_ctzll(set)], domain->field);
    }
}

static void put_list(Writer *writer, const List *list, const Type *type) {
    put(writer, list->length ? "" : "nothing");
    for (uint32_t i = 0; i < list->length && !writer->full; i++) {
        const Type *item = type->kind == TYPE_TUPLE ? type->members[i] : type->element;
        bool nested = value_kind(item) == KIND_LIST;
        put(writer, i == 0 ? "" : i + 1 == list->length ? " and " : ", ");
        put(writer, nested ? "(" : "");
        put_value(writer, list->items[i], item);
        put(writer, nested ? ")" : "");
    }
}

static void put_value(Writer *writer, int64_t value, const Type *type) {
    const Field *field = type->domain ? type->domain->field : NULL;
    switch (value == VALUE_NONE ? TYPE_NONE : type->kind) {
    case TYPE_BOOL:
        put_datum(writer, datum_bool(value), field);
        break;
    case TYPE_NUMBER:
        put_datum(writer, datum_number(value), field);
        break;
    case TYPE_TEXT:
        put_datum(writer, datum_text(writer->machine->bytecode->texts->texts.items[value]), field);
        break;
    case TYPE_CARD:
        put_card(writer, (Slot)value);
        break;
    case TYPE_PLAYER:
        put(writer, seat_name((int)value));
        break;
    case TYPE_ZONE:
        put_zone(writer, (size_t)value);
        break;
    case TYPE_ROW:
        put(writer, type->row->spec->name);
        break;
    case TYPE_SET:
        put_set(writer, (uint64_t)value, type->domain);
        break;
    case TYPE_LIST:
    case TYPE_TUPLE:
        put_list(writer, heap_list(writer->machine, value), type);
        break;
    default:
        put(writer, "none");
    }
}

const char *text_of_template(Machine *machine, const Template *template, int viewer) {
    Writer writer = writer_start(machine, viewer);
    VECTOR_EACH (piece, *template) {
        put(&writer, piece->text);
        if (piece->type)
            put_value(&writer, machine->registers[piece->value], piece->type);
    }
    return writer.scratch->line;
}

const char *text_of_value(Machine *machine, int64_t value, const Type *type, int viewer) {
    Writer writer = writer_start(machine, viewer);
    put_value(&writer, value, type);
    return writer.scratch->line;
}
