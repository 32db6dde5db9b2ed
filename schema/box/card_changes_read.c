/* Reads a variant's `cards`, and settles which parts of the box each field and new card is for. */
#include "schema/base/codes.h"
#include "schema/box/card_changes.h"

#include <string.h>

const Key card_changes_keys[] = {
    {"add", KEY_ANY, "More cards, written as in a deck; or the path of a table."},
    {"deck", KEY_SCALAR, "In a box, the deck that `add` adds to, unless a card names its own."},
    {"remove", KEY_SCALAR | KEY_LIST, "A formula over a card's fields: where it holds, it is out."},
    {"change", KEY_LIST | KEY_MAP, "New values for some cards: a list of `where` and `set`."},
    {"fields", KEY_MAP, "Fields to add to the deck's, or to declare anew."},
    {0},
};

const Key card_change_keys[] = {
    {"where", KEY_SCALAR, "A formula over a card's fields; left out, all cards are changed."},
    {"set", KEY_MAP, "The fields to change, or `count`, with their new values."},
    {0},
};

static void note_keys(PartDraft *part, const YamlNode *map) {
    for (size_t i = 0; map && i < map->pairs.count; i++)
        names_add(&part->field_names, map->pairs.items[i].key->scalar.text);
}

static void note_card(PartDraft *part, const YamlNode *card) {
    note_keys(part, card);
    note_keys(part, yaml_get(card, "each"));
}

static bool has_field(const PartDraft *part, const char *name) {
    return names_find(&part->field_names, name) != NOT_FOUND ||
           names_find(&part->draft->fields.names, name) != NOT_FOUND;
}

static bool any_has_field(const BoxDraft *box, const char *name) {
    VECTOR_EACH (part, box->parts)
        if (has_field(part, name))
            return true;
    return false;
}

static YamlNode *map_like(Arena *arena, const YamlNode *map) {
    YamlNode *copy = arena_copy(arena, map, sizeof *map);
    memset(&copy->pairs, 0, sizeof copy->pairs);
    return copy;
}

/* For each part, the pairs of the map that concern it. A field is for the parts that have it; a new
 * one, or one that is declared to have no value unless it is given one, is for all decks too. */
static YamlNode **share_out(const BoxDraft *box, const YamlNode *map, bool declaring) {
    Arena *arena = box->loader->arena;
    YamlNode **shares = ARENA_ARRAY(arena, YamlNode *, box->parts.count);
    for (size_t i = 0; i < box->parts.count; i++)
        shares[i] = map_like(arena, map);
    VECTOR_EACH (pair, map->pairs) {
        const char *name = pair->key->scalar.text;
        if (!declaring && strcmp(name, DECK_FIELD) == 0 && box_has_keys(box) &&
            !any_has_field(box, name))
            continue;
        bool for_all = !any_has_field(box, name) ||
                       (declaring && yaml_is_word(yaml_get(pair->value, "optional"), "true") &&
                        !yaml_find(pair->value, "default"));
        for (size_t i = 0; i < box->parts.count; i++)
            if (has_field(&box->parts.items[i], name) || (for_all && i < box->deck_count))
                VECTOR_PUSH(arena, shares[i]->pairs, *pair);
    }
    return shares;
}

static void declare_fields(const BoxDraft *box, const YamlNode *declarations) {
    YamlNode **shares = declarations ? share_out(box, declarations, true) : NULL;
    for (size_t i = 0; shares && i < box->parts.count; i++)
        fields_declare(&box->parts.items[i].draft->fields, shares[i]);
}

static PartDraft *find_part(const BoxDraft *box, const YamlNode *key) {
    VECTOR_EACH (part, box->parts)
        if (key->kind == YAML_SCALAR && strcmp(part->key.text, key->scalar.text) == 0)
            return part;
    return NULL;
}

/* NULL after a report, or silently if a later house rule may have taken the deck away. */
static PartDraft *need_part(const BoxDraft *box, const YamlNode *key, size_t layer) {
    Diagnostics *diagnostics = box->loader->diagnostics;
    PartDraft *part = find_part(box, key);
    if (!part && read_shape(diagnostics, key, KEY_SCALAR, "`deck`") &&
        !box_changed_after(box, layer))
        DIAG_CHOICES(diag_report(diagnostics, &code_unknown_entry, key->span,
                                 "there is no deck `%s`", key->scalar.text),
                     &key->scalar, box->parts);
    return part;
}

static const YamlNode *without_deck(Arena *arena, const YamlNode *card) {
    YamlNode *rest = map_like(arena, card);
    VECTOR_EACH (pair, card->pairs)
        if (strcmp(pair->key->scalar.text, DECK_FIELD) != 0)
            VECTOR_PUSH(arena, rest->pairs, *pair);
    return rest;
}

/* Where the file was written for one deck, that one; NULL if there are several to choose from. */
static PartDraft *only_deck(const BoxDraft *box, size_t layer) {
    if (box->deck_count == 1)
        return box->parts.items;
    const YamlNode *key = single_deck_seen_by(box->variant, layer);
    return key ? find_part(box, key) : NULL;
}

/* The part that an added card joins, or NULL. `usual` is the one for cards that name none. */
static PartDraft *place_card(const BoxDraft *box, CardEntry *entry, PartDraft *usual,
                             size_t layer) {
    const YamlNode *key = yaml_get(entry->map, DECK_FIELD);
    if (usual && (!key || !box_has_keys(box) || has_field(usual, DECK_FIELD)))
        return usual;
    bool named = !yaml_is_blank(key) && (find_part(box, key) || !any_has_field(box, DECK_FIELD));
    PartDraft *part = named ? need_part(box, key, layer) : usual;
    if (named && !part)
        return NULL;
    if (!part || has_field(part, DECK_FIELD)) {
        diag_help(diag_report(box->loader->diagnostics, &code_missing_key,
                              entry->map->cell && !key ? entry->header : entry->map->span,
                              "the box has several decks, so an added card must name one"),
                  "write `deck: %s` %s", box->parts.items->key.text,
                  any_has_field(box, DECK_FIELD) ? "beside `add`; on a card, `deck` is a field"
                                                 : "on the card, or beside `add`");
        return NULL;
    }
    entry->map = without_deck(box->loader->arena, entry->map);
    return part;
}

static void read_added(BoxDraft *box, CardChanges *own, size_t layer) {
    Arena *arena = box->loader->arena;
    const YamlNode *key = yaml_get(own->keys, "deck"), *add = yaml_get(own->keys, "add");
    own->added = ARENA_ARRAY(arena, CardEntries, box->parts.count);
    if (key && !add)
        diag_help(diag_report(box->loader->diagnostics, &code_missing_key, key->span,
                              "`deck` says where `add` puts its cards, but there is no `add`"),
                  "to remove or change the cards of one deck, ask `deck == \"%s\"` in the formula",
                  key->scalar.text);
    PartDraft *usual = !add ? NULL : key ? need_part(box, key, layer) : only_deck(box, layer);
    if (!add || (key && !usual) || !box->parts.items)
        return;
    Names known = usual ? usual->draft->fields.names : box_field_names(box);
    CardEntries entries = {0};
    draft_gather(box->parts.items->draft, add, &known, &entries);
    VECTOR_EACH (entry, entries) {
        PartDraft *part = place_card(box, entry, usual, layer);
        if (!part)
            continue;
        VECTOR_PUSH(arena, own->added[part - box->parts.items], *entry);
        note_card(part, entry->map);
    }
}

CardChanges *card_changes_read(BoxDraft *box) {
    Arena *arena = box->loader->arena;
    Diagnostics *diagnostics = box->loader->diagnostics;
    const Project *project = box->project;
    if (box_has_keys(box))
        VECTOR_EACH (part, box->parts)
            VECTOR_EACH (entry, part->draft->entries)
                note_card(part, entry->map);
    CardChanges *all = ARENA_ARRAY(arena, CardChanges, project->layers.count);
    for (size_t layer = 0; layer < project->layers.count; layer++) {
        CardChanges *own = &all[layer];
        own->keys = keys_read(arena, diagnostics, yaml_get(project->yaml->layers[layer], "cards"),
                              card_changes_keys, "a variant's `cards`");
        declare_fields(box, yaml_get(own->keys, "fields"));
        read_added(box, own, layer);
        const YamlNode *changes = yaml_get(own->keys, "change");
        for (size_t i = 0; i < yaml_count(changes); i++) {
            const YamlNode *change =
                keys_read(arena, diagnostics, yaml_item(changes, i), card_change_keys, "a change");
            if (keys_require(diagnostics, change, "set", "a change"))
                VECTOR_PUSH(arena, own->changes, change);
        }
    }
    return all;
}

void card_changes_survey(BoxDraft *box, const CardChanges *all) {
    for (size_t layer = 0; layer < box->project->layers.count; layer++) {
        for (size_t i = 0; i < box->parts.count; i++)
            VECTOR_EACH (entry, all[layer].added[i])
                fields_survey(&box->parts.items[i].draft->fields, entry->map, SURVEY_ADDED_CARD);
        VECTOR_EACH (change, all[layer].changes) {
            YamlNode **shares = share_out(box, yaml_get(*change, "set"), false);
            for (size_t i = 0; i < box->parts.count; i++)
                fields_survey(&box->parts.items[i].draft->fields, shares[i], SURVEY_CHANGE);
        }
    }
}
