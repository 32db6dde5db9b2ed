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
static void put_part(Writer *writer, const char *text, size_t most) {
    static const char CUT[] = "…";
    if (writer->full)
        return;
    Scratch *scratch = writer->scratch;
    size_t room = LINE_SIZE - sizeof CUT - scratch->line_length,
           length = strnlen(text, most < room + 1 ? most : room + 1);
    writer->full = length > room;
    if (writer->full)
        for (length = room; length && (text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(scratch->line + scratch->line_length, text, length);
    scratch->line_length += length;
    memcpy(scratch->line + scratch->line_length, writer->full ? CUT : "\0\0\0", sizeof CUT);
}

static void put(Writer *writer, const char *text) {
    put_part(writer, text, SIZE_MAX);
}

static const char *translate(const Writer *writer, const char *english) {
    const Variant *variant = writer->machine->game->program->variant;
    return variant ? phrasebook_translate(variant->phrasebook, english) : english;
}

/* Writes a phrase up to its next `{}`, and gives what comes after that. */
static const char *put_to_hole(Writer *writer, const char *phrase) {
    const char *hole = strstr(phrase, "{}");
    put_part(writer, phrase, hole ? (size_t)(hole - phrase) : SIZE_MAX);
    return hole ? hole + 2 : "";
}

static void put_datum(Writer *writer, Datum datum, const Field *field) {
    Buffer *text = &writer->scratch->value;
    if (writer->full)
        return;
    buffer_clear(text);
    datum_format(text, datum, &(DatumStyle){.labels = field_labels(field), .joint = "/"});
    put(writer, buffer_text(text));
}

static void put_seat(Writer *writer, int seat) {
    const char *rest = put_to_hole(writer, translate(writer, "Player {}"));
    put_datum(writer, datum_number(seat + 1), NULL);
    put(writer, rest);
}

/* What stands before an item of a list. */
static void put_joint(Writer *writer, bool first, bool last) {
    put(writer, first ? "" : last ? " " : ", ");
    if (last && !first) {
        put(writer, translate(writer, "and"));
        put(writer, " ");
    }
}

static void put_zone(Writer *writer, size_t number) {
    const Zone *zone = &writer->machine->game->program->zones.items[number];
    const char *rest = "";
    if (zone->owner != NOBODY) {
        rest = put_to_hole(writer, translate(writer, "{}'s {}"));
        put_seat(writer, zone->owner);
        rest = put_to_hole(writer, rest);
    }
    put(writer, translate(writer, zone->name));
    put(writer, rest);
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
    if (game_places(game)[slot] == game->program->nowhere) {
        put(writer, translate(writer, "a destroyed card"));
        return;
    }
    /* Its place in another's hand would tell which card it is. Only who picks there needs that. */
    const Zone *zone = &game->program->zones.items[game_places(game)[slot]];
    bool placed = !zone_is_hand(zone) || writer->viewer == game->actor;
    const char *rest =
        put_to_hole(writer, translate(writer, placed ? "card {} of {}" : "a card of {}"));
    if (placed) {
        put_datum(writer, datum_number((int64_t)zone_index_of(game, slot) + 1), NULL);
        rest = put_to_hole(writer, rest);
    }
    put_zone(writer, game_places(game)[slot]);
    put(writer, rest);
    size_t shown = 0;
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (!field->on_back || !viewer_knows(writer->machine->game, writer->viewer, slot, i) ||
            !deck_back_shows(deck, card, i))
            continue;
        put(writer, shown++ ? ", " : " (");
        if (field->kind != DATUM_TEXT) {
            put(writer, translate(writer, field->name));
            put(writer, " ");
        }
        put_datum(writer, card->values[i], field);
    }
    put(writer, shown ? ")" : "");
}

static void put_value(Writer *writer, int64_t value, const Type *type);

static void put_set(Writer *writer, uint64_t set, const Domain *domain) {
    assert(domain || !set);
    put(writer, set ? "" : translate(writer, "nothing"));
    for (bool first = true; set; set &= set - 1, first = false) {
        put_joint(writer, first, !(set & (set - 1)));
        put_datum(writer, domain->values.items[__builtin_ctzll(set)], domain->field);
    }
}

static void put_list(Writer *writer, const List *list, const Type *type) {
    put(writer, list->length ? "" : translate(writer, "nothing"));
    for (uint32_t i = 0; i < list->length && !writer->full; i++) {
        const Type *item = type->kind == TYPE_TUPLE ? type->members[i] : type->element;
        bool nested = value_kind(item) == KIND_LIST;
        put_joint(writer, i == 0, i + 1 == list->length);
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
        put_seat(writer, (int)value);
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
    writer.scratch->written = template;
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
