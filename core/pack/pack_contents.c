#include "core/pack/pack_contents.h"

#include "core/bots/expert/model_bytes.h"
#include "core/pack/pack_variant.h"

static void pack_look(Packer *packer, CardLook *look) {
    pack_text(packer, &look->front);
    pack_text(packer, &look->back);
    pack_text(packer, &look->shape);
    PACK_NUMBER(packer, look->width);
    PACK_NUMBER(packer, look->height);
    PACK_NUMBER(packer, look->corner);
}

static void pack_section(Packer *packer, ProseSection *section) {
    pack_text(packer, &section->title);
    pack_snippet(packer, &section->text);
    pack_code(packer, &section->condition);
    PACK_NUMBER(packer, section->ruling);
    PACK_NUMBER(packer, section->replaces_scoring);
}

void pack_edition(Packer *packer, Edition *edition) {
    PACK_POINTER(packer, edition->variant, pack_variant);
    packer->damaged |= !edition->variant || !edition->variant->deck;
    if (packer->damaged)
        return;
    PACK_ARRAY(packer, edition->looks, edition->variant->deck->cards.count, pack_look);
    PACK_VECTOR(packer, edition->rulebook, pack_section);
    pack_text(packer, &edition->language);
    pack_source_texts(packer);
}

static void pack_seat(Packer *packer, SeatSetup *seat) {
    pack_text(packer, &seat->bot);
    pack_text(packer, &seat->name);
}

static void pack_limits(Packer *packer, Limits *limits) {
    PACK_NUMBER(packer, limits->max_moves);
    PACK_NUMBER(packer, limits->max_steps);
}

static void pack_setup(Packer *packer, GameSetup *setup) {
    PACK_NUMBER(packer, setup->players);
    for (size_t i = 0; i < COUNT_OF(setup->seats); i++)
        pack_seat(packer, &setup->seats[i]);
    pack_text(packer, &setup->factions);
    PACK_VECTOR(packer, setup->settings, pack_setting);
    pack_text(packer, &setup->language);
    PACK_NUMBER(packer, setup->seeded);
    PACK_NUMBER(packer, setup->seed);
    PACK_NUMBER(packer, setup->number);
    pack_limits(packer, &setup->limits);
}

static void pack_entry(Packer *packer, EditionEntry *entry) {
    pack_text(packer, &entry->language);
    PACK_NUMBER(packer, entry->players);
    PACK_NUMBER(packer, entry->edition);
}

static void pack_model(Packer *packer, Model *model) {
    bool has_network = pack_number(packer, model->network != NULL);
    bool has_table = pack_number(packer, model->table != NULL);
    Buffer out = {.arena = packer->arena};
    if (model->network)
        bytes_write_network(&out, model->network);
    if (model->table)
        bytes_write_table(&out, model->table);
    Bytes bytes = {buffer_text(&out), out.length};
    pack_bytes(packer, &bytes);
    if (!packer->reading)
        return;
    ByteReader reader = {packer->arena, bytes.data, bytes.size, false};
    model->network = has_network ? bytes_read_network(&reader) : NULL;
    model->table = has_table ? bytes_read_table(&reader) : NULL;
    packer->damaged |= reader.damaged;
}

static void pack_expert(Packer *packer, PackedExpert *expert) {
    PACK_NUMBER(packer, expert->effort);
    PACK_NUMBER(packer, expert->training);
    pack_seating(packer, &expert->seating);
    PACK_NUMBER(packer, expert->max_steps);
    PACK_NUMBER(packer, expert->digest);
    pack_model(packer, &expert->model);
}

void pack_contents(Packer *packer, PackContents *contents) {
    packer->damaged |= pack_number(packer, PACK_FORMAT) != PACK_FORMAT;
    pack_text(packer, &contents->name);
    pack_text(packer, &contents->fingerprint);
    pack_text(packer, &contents->expert);
    PACK_VECTOR(packer, contents->languages, pack_text);
    pack_setup(packer, &contents->setup);
    PACK_VECTOR(packer, contents->entries, pack_entry);
    PACK_VECTOR(packer, contents->editions, pack_bytes);
    PACK_VECTOR(packer, contents->experts, pack_expert);
}
