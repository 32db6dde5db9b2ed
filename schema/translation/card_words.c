/* The words that a translation gives the cards: their texts, labels and tables. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/translation/texts.h"
#include "schema/translation/translator.h"

static void index_card(Translator *translator, DeckDraft *draft, size_t card, const char *id) {
    Arena *arena = translator->loader->arena;
    size_t number = names_add(&translator->ids, id);
    if (number == translator->first_with_id.count)
        VECTOR_PUSH(arena, translator->first_with_id, NOT_FOUND);
    VECTOR_PUSH(arena, translator->places,
                (DraftedCard){draft, card, translator->first_with_id.items[number]});
    translator->first_with_id.items[number] = translator->places.count - 1;
}

void translator_look_at(Translator *translator, const PartDraft *parts, size_t count, bool alone) {
    Arena *arena = translator->loader->arena;
    translator->parts = parts;
    translator->end = parts + count;
    translator->field_names = translator->lookup_names = translator->ids = (Names){.arena = arena};
    translator->first_with_id.count = translator->places.count = 0;
    size_t lookups = 0;
    for (const PartDraft *part = parts; part < translator->end; part++) {
        DeckDraft *draft = part->draft;
        VECTOR_EACH (field, draft->deck->fields)
            names_add(&translator->field_names, field->name);
        VECTOR_EACH (lookup, draft->deck->lookups)
            names_add(&translator->lookup_names, lookup->name);
        lookups += draft->deck->lookups.count;
        for (size_t card = 0; card < draft->origins.count; card++)
            index_card(translator, draft, card,
                       alone ? draft->origins.items[card].first_id
                             : draft->deck->cards.items[card].id);
    }
    translator->lookup_keys = ARENA_ARRAY(arena, Names, lookups);
}

/* What was said of a deck falls away when a house rule takes that deck out of the box. */
void translator_report_unknown(const Translator *translator, const Snippet *name, const char *what,
                               const Names *known) {
    if (!box_changed_after(translator->box, translator->layer))
        diag_choices(diag_report(translator->loader->diagnostics, &code_unknown_entry, name->span,
                                 "there is no %s `%s` to translate", what, name->text),
                     name, known->texts.items, known->texts.count);
}

static FieldSpec *spec_named(const PartDraft *part, const YamlNode *name) {
    size_t index = names_find(&part->draft->fields.names, name->scalar.text);
    return index == NOT_FOUND ? NULL : &part->draft->fields.specs[index];
}

/* Gives whether the field has every value that is labelled. */
static bool label(const Translator *translator, Loader *loader, const FieldSpec *spec,
                  const YamlNode *labels) {
    Field read = {0};
    field_read_labels(loader, spec, labels, &read);
    if (translator->active)
        field_read_labels(&(Loader){.arena = loader->arena}, spec, labels, spec->field);
    return read.labels.count == labels->pairs.count;
}

/* The decks may each have some of the field's values, so a value is at fault only if none has it.
 */
static void label_in_all(const Translator *translator, const YamlNode *name,
                         const YamlNode *labels) {
    Loader *loader = translator->loader, quiet = {.arena = loader->arena};
    YamlNode *unknown = yaml_new(loader->arena, YAML_MAP, labels->span);
    const FieldSpec *last = NULL;
    VECTOR_EACH (pair, labels->pairs) {
        YamlNode single = {.kind = YAML_MAP, .pairs = {pair, 1, 1}};
        bool known = false;
        for (const PartDraft *part = translator->parts; part < translator->end; part++) {
            const FieldSpec *spec = spec_named(part, name);
            last = spec ? spec : last;
            known |= spec && labels->pairs.count <= MAX_FIELD_VALUES &&
                     label(translator, &quiet, spec, &single);
        }
        if (!known)
            VECTOR_PUSH(loader->arena, unknown->pairs, *pair);
    }
    if (last && !box_changed_after(translator->box, translator->layer))
        label(translator, loader, last, unknown);
}

void translate_labels(const Translator *translator, const YamlNode *labels) {
    VECTOR_EACH (pair, labels->pairs)
        if (names_find(&translator->field_names, pair->key->scalar.text) == NOT_FOUND)
            translator_report_unknown(translator, &pair->key->scalar, "field",
                                      &translator->field_names);
        else
            label_in_all(translator, pair->key,
                         read_map(translator->loader->diagnostics, pair->value, "labels"));
}

bool translate_text(const Translator *translator, const DraftedCard *place, const Snippet *field,
                    const YamlNode *text) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    const Fields *fields = &place->draft->fields;
    size_t index = names_find(&fields->names, field->text);
    /* One table may hold the cards of several decks, with a column for every field. */
    if (yaml_is_blank(text) && translator->end - translator->parts > 1 &&
        names_find(&translator->field_names, field->text) != NOT_FOUND)
        return true;
    if (index == NOT_FOUND) {
        translator_report_unknown(translator, field, "field", &fields->names);
        return false;
    }
    if (!field_is_prose(fields->specs[index].field)) {
        diag_help(diag_report(diagnostics, &code_bad_value, field->span,
                              "`%s` is not free text, so it cannot be translated card by card",
                              field->text),
                  "give its values `labels` instead");
        return false;
    }
    if (!yaml_is_blank(text) && read_shape(diagnostics, text, KEY_SCALAR, "a translation") &&
        translator->active)
        text_set_field(place->draft, place->card, index, text);
    return true;
}

static void translate_card(const Translator *translator, const YamlNode *id,
                           const YamlNode *texts) {
    size_t number = names_find(&translator->ids, id->scalar.text);
    if (number == NOT_FOUND) {
        translator_report_unknown(translator, &id->scalar, "card", &translator->ids);
        return;
    }
    VECTOR_EACH (pair, read_map(translator->loader->diagnostics, texts, "a card")->pairs) {
        size_t at = pair->value == id ? NOT_FOUND : translator->first_with_id.items[number];
        while (at != NOT_FOUND &&
               translate_text(translator, &translator->places.items[at], &pair->key->scalar,
                              pair->value) &&
               translator->active && !yaml_is_blank(pair->value) &&
               !translator->box->totals.refused)
            at = translator->places.items[at].next;
    }
}

void translate_cards(const Translator *translator, const YamlNode *cards) {
    VECTOR_EACH (pair, cards->pairs)
        translate_card(translator, pair->key, pair->value);
    CardEntries rows = {0};
    if (cards->kind == YAML_SCALAR)
        draft_gather(translator->parts->draft, cards, &translator->field_names, &rows);
    if (rows.count && !yaml_find(rows.items->map, "id")) {
        diag_help(diag_report(translator->loader->diagnostics, &code_bad_table, rows.items->header,
                              "a table of translations needs an `id` column"),
                  "`deckwright cards --format csv` gives a table to start from");
        return;
    }
    VECTOR_EACH (row, rows)
        translate_card(translator, yaml_get(row->map, "id"), row->map);
}

/* False if the table has no such entry. */
static bool translate_entry(const Translator *translator, Lookup *lookup, Names *keys,
                            const YamlPair *pair) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    for (keys->arena = translator->loader->arena; keys->texts.count < lookup->keys.count;)
        names_add(keys, lookup->keys.items[keys->texts.count]);
    size_t index = names_find(keys, pair->key->scalar.text);
    const char *text;
    if (index == NOT_FOUND)
        return false;
    if (lookup->values.items[index].kind != DATUM_TEXT)
        diag_report(diagnostics, &code_bad_value, pair->value->span,
                    "`%s` holds no text, so it is the same in every language", lookup->name);
    else if (read_text(diagnostics, pair->value, &text) && translator->active)
        lookup->values.items[index] = datum_text(text);
    return true;
}

static void translate_entry_in_all(const Translator *translator, const char *table,
                                   const YamlPair *pair) {
    Names *keys = translator->lookup_keys, *last = NULL;
    bool known = false;
    for (const PartDraft *part = translator->parts; part < translator->end; part++) {
        Deck *deck = part->draft->deck;
        size_t index = names_find(&part->draft->lookup_names, table);
        if (index != NOT_FOUND) {
            last = &keys[index];
            known |= translate_entry(translator, &deck->lookups.items[index], last, pair);
        }
        keys += deck->lookups.count;
    }
    if (last && !known)
        translator_report_unknown(translator, &pair->key->scalar, "entry", last);
}

void translate_lookups(const Translator *translator, const YamlNode *tables) {
    VECTOR_EACH (table, tables->pairs) {
        const Snippet *name = &table->key->scalar;
        if (names_find(&translator->lookup_names, name->text) == NOT_FOUND) {
            translator_report_unknown(translator, name, "table", &translator->lookup_names);
            continue;
        }
        VECTOR_EACH (pair,
                     read_map(translator->loader->diagnostics, table->value, "a table")->pairs)
            translate_entry_in_all(translator, name->text, pair);
    }
}
