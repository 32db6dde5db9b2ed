/* Constant tables and lists. Each is made when it is first needed, and found again by a name. */
#include "core/lang/emit/emitter.h"

#include <stdlib.h>
#include <string.h>

/* Where its handle is kept. 1, which no constant's handle is, says that it is yet to be made. */
static int64_t *entry_for(Emitter *emitter, const char *what, size_t which) {
    size_t index =
        names_add(&emitter->table_names, arena_printf(emitter->arena, "%zu %s", which, what));
    if (index == emitter->tables.count)
        VECTOR_PUSH(emitter->arena, emitter->tables, 1);
    return &emitter->tables.items[index];
}

static int32_t first_item(int64_t handle) {
    return (int32_t)(LIST_HEADER_WORDS - handle);
}

static int64_t field_list(Emitter *emitter, size_t field) {
    int64_t *entry = entry_for(emitter, "field", field);
    if (*entry <= 0)
        return *entry;
    const Program *program = emitter->program;
    const Type *type = emitter->symbols->fields[field].type;
    int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, program->card_count);
    for (size_t identity = 0; identity < program->card_count; identity++) {
        bool copy = identity && program->cards[identity] == program->cards[identity - 1];
        items[identity] =
            copy ? items[identity - 1]
                 : bytecode_encode(
                       emitter->out,
                       symbols_card_value(emitter->symbols, program->cards[identity], field), type);
    }
    *entry = bytecode_add_list(emitter->out, value_kind(type), items, program->card_count);
    VECTOR_PUSH(emitter->arena, emitter->out->card_tables,
                (CardTable){first_item(*entry), type->kind});
    return *entry;
}

int32_t emit_field_table(Emitter *emitter, size_t field) {
    return first_item(field_list(emitter, field));
}

int64_t emit_id_list(Emitter *emitter) {
    return field_list(emitter, emitter->symbols->id_field);
}

typedef int64_t ItemAt(Emitter *emitter, Meaning meaning, size_t index);

/* The list of each index's item, up to `count`. */
static int64_t list_by_index(Emitter *emitter, const char *what, Meaning meaning, ValueKind kind,
                             size_t count, ItemAt *item_at) {
    int64_t *entry = entry_for(emitter, what, meaning);
    if (*entry > 0) {
        int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, count);
        for (size_t i = 0; i < count; i++)
            items[i] = item_at(emitter, meaning, i);
        *entry = bytecode_add_list(emitter->out, kind, items, count);
    }
    return *entry;
}

static int64_t seat_or_none(int seat) {
    return seat == NOBODY ? VALUE_NONE : seat;
}

static int64_t zone_value(Emitter *emitter, Meaning meaning, size_t zone) {
    if (meaning == MEANS_PLACE)
        return zone == emitter->program->nowhere ? VALUE_NONE : (int64_t)zone;
    return seat_or_none(emitter->program->zones.items[zone].owner);
}

int32_t emit_zone_table(Emitter *emitter, Meaning meaning) {
    return first_item(list_by_index(emitter, "zone", meaning, KIND_PLAIN,
                                    emitter->program->zones.count, zone_value));
}

static int64_t home_value(Emitter *emitter, Meaning meaning, size_t identity) {
    (void)meaning;
    return seat_or_none(emitter->program->homes[identity]);
}

int32_t emit_home_table(Emitter *emitter) {
    return first_item(list_by_index(emitter, "home", MEANS_HOME, KIND_PLAIN,
                                    emitter->program->card_count, home_value));
}

static int64_t creatable_id(Emitter *emitter, Meaning meaning, size_t identity) {
    (void)meaning;
    const Card *card = emitter->program->cards[identity];
    return emitter->program->creatable[card - emitter->symbols->deck->cards.items]
               ? (int64_t)names_add(emitter->out->texts, card->id)
               : VALUE_NONE;
}

int64_t emit_creatable_list(Emitter *emitter) {
    return list_by_index(emitter, "creatable", MEANS_NOTHING, KIND_TEXT,
                         emitter->program->card_count, creatable_id);
}

/* Every `step`th seat after this one, round the table. */
static int64_t seats_after(Emitter *emitter, int seat, int step) {
    int players = emitter->program->players;
    int64_t seats[MAX_PLAYERS];
    size_t count = 0;
    for (int ahead = step; ahead < players; ahead += step)
        seats[count++] = (seat + ahead) % players;
    return bytecode_add_list(emitter->out, KIND_PLAIN, seats, count);
}

static int64_t seat_value(Emitter *emitter, Meaning meaning, size_t index) {
    int seat = (int)index, players = emitter->program->players,
        teams = emitter->symbols->variant->teams;
    switch (meaning) {
    case MEANS_NEXT:
        return (seat + 1) % players;
    case MEANS_PREVIOUS:
        return (seat + players - 1) % players;
    case MEANS_TEAM:
        return seat % teams;
    case MEANS_PARTNER:
        return teams < players ? (seat + teams) % players : VALUE_NONE;
    default:
        return seats_after(emitter, seat, meaning == MEANS_TEAMMATES ? teams : 1);
    }
}

int32_t emit_seat_table(Emitter *emitter, Meaning meaning) {
    return first_item(list_by_index(emitter, "seat", meaning, KIND_PLAIN,
                                    (size_t)emitter->program->players, seat_value));
}

int64_t emit_players_list(Emitter *emitter) {
    static const int64_t SEATS[MAX_PLAYERS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    int64_t *entry = entry_for(emitter, "players", 0);
    if (*entry > 0)
        *entry =
            bytecode_add_list(emitter->out, KIND_PLAIN, SEATS, (size_t)emitter->program->players);
    return *entry;
}

static int64_t data_list(Emitter *emitter, const Data *data, const Type *element) {
    Datum list = {.kind = DATUM_LIST, .count = (uint32_t)data->count, .items = data->items};
    return bytecode_encode(emitter->out, list, type_list(emitter->arena, element));
}

int64_t emit_domain_list(Emitter *emitter, const Domain *domain) {
    int64_t *entry = entry_for(emitter, domain->name, 0);
    bool texts = domain->values.count && domain->values.items[0].kind == DATUM_TEXT;
    if (*entry > 0)
        *entry = data_list(emitter, &domain->values, type_plain(texts ? TYPE_TEXT : TYPE_NUMBER));
    return *entry;
}

/* A key as it was typed, read as a value of this kind; one that is none of those matches nothing.
 */
static Datum read_key(const char *text, TypeKind kind) {
    if (strcmp(text, "none") == 0 && kind != TYPE_TEXT)
        return (Datum){.kind = DATUM_NONE};
    if (kind == TYPE_BOOL && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return datum_bool(*text == 't');
    char *end;
    int64_t number = strtoll(text, &end, 10);
    if (kind == TYPE_NUMBER && *text && !*end && number > VALUE_UNASSIGNED)
        return datum_number(number);
    return kind == TYPE_TEXT ? datum_text(text) : datum_number(VALUE_UNASSIGNED);
}

/* The table's keys for a key of this type or, without one, its values. */
int64_t emit_lookup_list(Emitter *emitter, size_t lookup, const Type *key) {
    int64_t *entry =
        entry_for(emitter, key ? type_describe(emitter->arena, key) : "lookup", lookup);
    if (*entry <= 0)
        return *entry;
    const Lookup *table = &emitter->symbols->deck->lookups.items[lookup];
    if (!key)
        return *entry = data_list(emitter, &table->values, emitter->symbols->lookup_types[lookup]);
    Data keys = {0};
    VECTOR_EACH (text, table->keys)
        VECTOR_PUSH(emitter->arena, keys, read_key(*text, key->kind));
    return *entry = data_list(emitter, &keys, key);
}
