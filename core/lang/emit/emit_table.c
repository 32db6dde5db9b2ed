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

int32_t emit_zone_table(Emitter *emitter, Meaning meaning) {
    int64_t *entry = entry_for(emitter, "zone", meaning);
    if (*entry > 0) {
        const Program *program = emitter->program;
        int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, program->zones.count);
        for (size_t zone = 0; zone < program->zones.count; zone++) {
            int64_t value =
                meaning == MEANS_PLACE ? (int64_t)zone : program->zones.items[zone].owner;
            items[zone] = value == NOBODY || zone == program->nowhere ? VALUE_NONE : value;
        }
        *entry = bytecode_add_list(emitter->out, KIND_PLAIN, items, program->zones.count);
    }
    return first_item(*entry);
}

int32_t emit_home_table(Emitter *emitter) {
    int64_t *entry = entry_for(emitter, "home", 0);
    if (*entry > 0) {
        const Program *program = emitter->program;
        int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, program->card_count);
        for (size_t identity = 0; identity < program->card_count; identity++)
            items[identity] =
                program->homes[identity] == NOBODY ? VALUE_NONE : program->homes[identity];
        *entry = bytecode_add_list(emitter->out, KIND_PLAIN, items, program->card_count);
    }
    return first_item(*entry);
}

int64_t emit_creatable_list(Emitter *emitter) {
    int64_t *entry = entry_for(emitter, "creatable", 0);
    if (*entry > 0) {
        const Program *program = emitter->program;
        int64_t *items = ARENA_ARRAY(emitter->arena, int64_t, program->card_count);
        for (size_t identity = 0; identity < program->card_count; identity++) {
            const Card *card = program->cards[identity];
            items[identity] = program->creatable[card - emitter->symbols->deck->cards.items]
                                  ? (int64_t)names_add(emitter->out->texts, card->id)
                                  : VALUE_NONE;
        }
        *entry = bytecode_add_list(emitter->out, KIND_TEXT, items, program->card_count);
    }
    return *entry;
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

static int64_t seat_value(Emitter *emitter, Meaning meaning, int seat) {
    int players = emitter->program->players, teams = emitter->symbols->variant->teams;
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
    int64_t *entry = entry_for(emitter, "seat", meaning);
    if (*entry > 0) {
        int64_t items[MAX_PLAYERS];
        for (int seat = 0; seat < emitter->program->players; seat++)
            items[seat] = seat_value(emitter, meaning, seat);
        *entry =
            bytecode_add_list(emitter->out, KIND_PLAIN, items, (size_t)emitter->program->players);
    }
    return first_item(*entry);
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
