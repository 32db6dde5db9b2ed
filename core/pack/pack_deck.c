#include "core/pack/pack_deck.h"

void pack_datum(Packer *packer, Datum *datum) {
    PACK_NUMBER(packer, datum->kind);
    if (datum_has_items(*datum)) {
        PACK_NUMBER(packer, datum->count);
        PACK_ARRAY(packer, datum->items, datum->count, pack_datum);
    } else if (datum->kind == DATUM_TEXT) {
        pack_text(packer, &datum->text);
    } else if (datum->kind != DATUM_NONE) {
        PACK_NUMBER(packer, datum->number);
    }
}

/* The value of a field that is a rule. */
static void pack_effect(Packer *packer, Datum *datum) {
    PACK_NUMBER(packer, datum->kind);
    if (datum->kind == DATUM_TEXT)
        pack_code_text(packer, &datum->text);
}

static void pack_label(Packer *packer, Label *label) {
    pack_datum(packer, &label->value);
    pack_text(packer, &label->text);
}

/* Left out: field->heading, which is only printed. */
static void pack_field(Packer *packer, Field *field) {
    pack_text(packer, &field->name);
    pack_text(packer, &field->about);
    pack_span(packer, &field->span);
    PACK_NUMBER(packer, field->shape);
    PACK_NUMBER(packer, field->kind);
    PACK_NUMBER(packer, field->is_rule);
    PACK_NUMBER(packer, field->optional);
    PACK_NUMBER(packer, field->on_back);
    PACK_NUMBER(packer, field->closed);
    PACK_VECTOR(packer, field->values, (field->is_rule ? pack_effect : pack_datum));
    PACK_VECTOR(packer, field->labels, pack_label);
    PACK_VECTOR(packer, field->takes, pack_code);
    PACK_NUMBER(packer, field->built_in);
    PACK_NUMBER(packer, field->audience);
}

/* Left out: card->toggled, card->tagged and card->styled_cells, which only a layout reads. */
static void pack_card(Packer *packer, Card *card, const Deck *deck) {
    size_t fields = deck->fields.count;
    pack_text(packer, &card->id);
    PACK_NUMBER(packer, card->count);
    pack_span(packer, &card->span);
    Datum *values = pack_array(packer, &card->values, fields, sizeof *values);
    Snippet *snippets = pack_array(packer, &card->snippets, fields, sizeof *snippets);
    for (size_t i = 0; i < fields; i++) {
        bool is_rule = deck->fields.items[i].is_rule;
        if (values)
            (is_rule ? pack_effect : pack_datum)(packer, &values[i]);
        if (snippets)
            (is_rule ? pack_code : pack_snippet)(packer, &snippets[i]);
    }
    PACK_ARRAY(packer, card->looks, fields, pack_text);
    PACK_NUMBER(packer, card->deck);
}

static void pack_lookup(Packer *packer, Lookup *lookup) {
    pack_text(packer, &lookup->name);
    pack_span(packer, &lookup->span);
    PACK_VECTOR(packer, lookup->keys, pack_text);
    PACK_VECTOR(packer, lookup->values, pack_datum);
}

static void pack_game_deck(Packer *packer, GameDeck *deck) {
    pack_text(packer, &deck->key);
    pack_span(packer, &deck->span);
    PACK_POINTER(packer, deck->own, pack_deck);
    PACK_NUMBER(packer, deck->first_card);
    PACK_NUMBER(packer, deck->catalogue);
}

static void pack_listed(Packer *packer, Listed *listed) {
    PACK_NUMBER(packer, listed->card);
    PACK_NUMBER(packer, listed->count);
    pack_span(packer, &listed->span);
}

static void pack_faction(Packer *packer, Faction *faction) {
    pack_text(packer, &faction->name);
    pack_text(packer, &faction->about);
    pack_span(packer, &faction->span);
    pack_snippet(packer, &faction->into);
    PACK_VECTOR(packer, faction->cards, pack_listed);
}

void pack_deck(Packer *packer, Deck *deck) {
    pack_text(packer, &deck->name);
    pack_span(packer, &deck->span);
    PACK_VECTOR(packer, deck->fields, pack_field);
#define PACK_CARD(packer, card) pack_card(packer, card, deck)
    PACK_VECTOR(packer, deck->cards, PACK_CARD);
    PACK_VECTOR(packer, deck->lookups, pack_lookup);
    PACK_VECTOR(packer, deck->decks, pack_game_deck);
    PACK_VECTOR(packer, deck->pieces, pack_game_deck);
    PACK_VECTOR(packer, deck->factions, pack_faction);
}
