#include "schema/json_schema.h"

#include "schema/box/card_changes.h"
#include "schema/deck/deck_file.h"
#include "schema/layout/keywords.h"
#include "schema/layout/layout_keys.h"
#include "schema/layout/text_styles.h"
#include "schema/layout/tuckbox_layout.h"
#include "schema/library/top_keys.h"
#include "schema/translation/translation.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

/* Pieces of schema as JSON text, with `'` for `"`. */
#define REF(name) "{'$ref': '#/definitions/" name "'}"
#define EITHER(choices) "{'anyOf': [" choices "]}"
#define MAP_OF(value) "{'type': ['object', 'null'], 'additionalProperties': " value "}"
#define LIST_OF(item) "{'type': ['array', 'null'], 'items': " item "}"
#define SOME(item) EITHER(item ", {'type': 'array', 'items': " item "}")
#define OR_REMOVE(value) EITHER(value ", {'const': 'remove'}")
#define SECTION(value) OR_REMOVE(MAP_OF(OR_REMOVE(value)))
#define SCALAR REF("scalar")
#define CODE REF("code")
#define BOOL "{'type': 'boolean'}"

/* What a key takes, where its shapes do not say it all. */
static const struct {
    const Key *keys;
    const char *name, *schema;
} DETAILS[] = {
    {deck_keys, "include", SOME("{'type': 'string'}")},
    {deck_keys, "fields", MAP_OF(EITHER(REF("domain") ", " REF("field")))},
    {deck_keys, "cards", REF("cards")},
    {deck_keys, "tables", MAP_OF(MAP_OF(SCALAR))},
    {deck_keys, "translations", REF("translations")},
    {deck_keys, "size", "{'type': 'string', 'examples': ['poker', 'bridge', 'tarot', '63x88mm']}"},
    {deck_keys, "shape", "{'enum': ['rect', 'round', 'hex', null]}"},
    {deck_keys, "corner", SCALAR},
    {deck_keys, "icons", MAP_OF(SCALAR)},
    {deck_keys, "dpi", SCALAR},
    {deck_keys, "sources", MAP_OF("{'type': 'string'}")},
    {deck_keys, "styles", MAP_OF(EITHER(SCALAR ", " REF("style")))},
    {deck_keys, "keywords", MAP_OF(EITHER(SCALAR ", " REF("keyword")))},
    {deck_keys, "tuckbox", REF("tuckbox")},
    {keyword_keys, "also", SOME(SCALAR)},
    {keyword_keys, "pattern", SOME(SCALAR)},
    {tuckbox_keys, "front", REF("elements")},
    {tuckbox_keys, "back", REF("elements")},
    {tuckbox_keys, "side", REF("elements")},
    {tuckbox_keys, "left", REF("elements")},
    {tuckbox_keys, "right", REF("elements")},
    {tuckbox_keys, "top", REF("elements")},
    {tuckbox_keys, "bottom", REF("elements")},
    {deck_keys, "groups", MAP_OF(EITHER(REF("elements") ", " REF("named_group")))},
    {deck_keys, "front", REF("elements")},
    {deck_keys, "back", REF("elements")},
    {group_keys, "draw", REF("elements")},
    {field_keys, "type", EITHER(REF("domain") ", " REF("field"))},
    {field_keys, "range", REF("range")},
    {field_keys, "one_of", REF("domain")},
    {field_keys, "set_of", REF("domain")},
    {field_keys, "list_of", REF("domain")},
    {field_keys, "takes", SOME(SCALAR)},
    {field_keys, "optional", BOOL},
    {field_keys, "private", BOOL},
    {field_keys, "labels", MAP_OF(SCALAR)},
    {translation_keys, "labels", MAP_OF(MAP_OF(SCALAR))},
    {translation_keys, "cards", EITHER("{'type': 'string'}, " MAP_OF(MAP_OF(SCALAR)))},
    {translation_keys, "tables", MAP_OF(MAP_OF(SCALAR))},
    {translation_keys, "texts", MAP_OF(SCALAR)},
    {translation_keys, "rulebook", MAP_OF(EITHER(SCALAR ", " REF("section")))},
    {section_keys, "ruling", BOOL},
    {section_keys, "replaces", "{'enum': ['scoring']}"},
    {variant_keys, "deck", EITHER(SCALAR ", " MAP_OF("{'type': 'string'}"))},
    {variant_keys, "sources", MAP_OF("{'type': 'string'}")},
    {variant_keys, "pieces", SECTION("{'type': 'string'}")},
    {variant_keys, "factions", SECTION(REF("faction"))},
    {variant_keys, "faction_rules", SECTION(CODE)},
    {faction_keys, "cards", EITHER(REF("listed") ", " LIST_OF(REF("listed")))},
    {test_keys, "factions", SOME(SCALAR)},
    {variant_keys, "players", SOME(REF("player_count"))},
    {variant_keys, "teams", OR_REMOVE("{'type': 'integer', 'minimum': 2, 'maximum': 10}")},
    {variant_keys, "cards", REF("card_changes")},
    {variant_keys, "options", SECTION(EITHER(SCALAR ", " REF("option") ", " REF("by_players")))},
    {variant_keys, "zones", SECTION(REF("zone"))},
    {variant_keys, "state", SECTION(EITHER(SCALAR ", " REF("variable")))},
    {variant_keys, "table", SECTION(REF("display"))},
    {variant_keys, "rules", SECTION(CODE)},
    {variant_keys, "choices", SECTION(MAP_OF(OR_REMOVE(REF("action"))))},
    {variant_keys, "score", SECTION(EITHER(CODE ", " REF("score_part")))},
    {variant_keys, "winner", "{'enum': ['highest', 'lowest', 'remove']}"},
    {variant_keys, "play_for", "{'enum': ['win', 'score', 'remove']}"},
    {variant_keys, "intended", SOME(SCALAR)},
    {variant_keys, "measures", SECTION(CODE)},
    {variant_keys, "bots", SECTION(MAP_OF(CODE))},
    {variant_keys, "tests", SECTION(EITHER(CODE ", " REF("test")))},
    {variant_keys, "expect", SECTION(REF("limit"))},
    {variant_keys, "rulebook", SECTION(EITHER(SCALAR ", " REF("section")))},
    {variant_keys, "translations", REF("translations")},
    {card_changes_keys, "add", EITHER(REF("cards") ", " REF("card"))},
    {card_changes_keys, "change", SOME(REF("change"))},
    {card_changes_keys, "fields", MAP_OF(EITHER(REF("domain") ", " REF("field")))},
    {option_keys, "default", EITHER(SCALAR ", " REF("by_players"))},
    {option_keys, "range", REF("range")},
    {zone_keys, "per", "{'enum': ['player', 'game']}"},
    {zone_keys, "see", "{'enum': ['all', 'owner', 'others', 'none']}"},
    {zone_keys, "stack", BOOL},
    {state_keys, "per", "{'enum': ['player', 'card', 'game']}"},
    {display_keys, "hide", OR_REMOVE(BOOL)},
    {display_keys, "row", OR_REMOVE("{'type': 'integer', 'minimum': 1, 'maximum': 9}")},
    {display_keys, "as", "{'enum': ['pile', 'row', 'fan', 'column', 'remove']}"},
    {test_keys, "players", REF("player_count")},
    {test_keys, "options", MAP_OF(SCALAR)},
    {expect_keys, "players", SOME(REF("player_count"))},
    {expect_keys, "games", "{'type': 'integer', 'minimum': 1}"},
    {expect_keys, "seed", "{'type': 'integer', 'minimum': 0}"},
    {expect_keys, "options", MAP_OF(SCALAR)},
    {expect_keys, "measures", MAP_OF(SCALAR)},
};

/* Each is a map of known keys, or else is written out. Only those referred to are printed. */
static const struct {
    const char *name;
    const Key *keys;
    const char *schema;
} DEFINITIONS[] = {
    {"scalar", NULL, "{'type': ['string', 'number', 'boolean', 'null']}"},
    {"code", NULL, "{'type': ['string', 'number', 'boolean', 'array']}"},
    {"range", NULL,
     "{'type': ['string', 'integer'], 'pattern': '^[-+]?[0-9]+( *[.][.] *[-+]?[0-9]+)?$'}"},
    {"player_count", NULL,
     "{'type': ['string', 'integer'], 'minimum': 1, 'maximum': 10,"
     " 'pattern': '^([1-9]|10)( *[.][.] *([1-9]|10))?$'}"},
    {"by_players", NULL,
     "{'type': 'object', 'propertyNames': " REF("player_count") ", 'additionalProperties': " SCALAR
                                                                "}"},
    {"domain", NULL,
     EITHER("{'enum': ['text', 'number', 'bool', 'rule']}, " REF("range") ", " LIST_OF(SCALAR))},
    {"cards", NULL, EITHER("{'type': 'string'}, " LIST_OF(EITHER(REF("card") ", " REF("cards"))))},
    {"card", NULL,
     "{'type': 'object', 'additionalProperties': " SOME(
         SCALAR) ", 'properties': {"
                 "'id': {'description': 'How rules and reports name the card. Left out, one is "
                 "made from `name`.',"
                 " 'type': ['string', 'number', 'boolean', 'null']},"
                 "'count': {'description': 'How many copies there are; 0 leaves the card out.',"
                 " 'type': ['integer', 'string', 'null'], 'minimum': 0},"
                 "'each': {'description': 'Makes a card for each combination: `all`, a range or a "
                 "list for "
                 "each field.', 'type': 'object'}}}"},
    {"translations", NULL, MAP_OF(EITHER("{'type': 'string'}, " REF("translation")))},
    {"elements", NULL, EITHER(LIST_OF(REF("element")) ", " REF("element"))},
    {"listed", NULL, EITHER(SCALAR ", " MAP_OF("{'type': 'integer', 'minimum': 0}"))},
    {"faction", faction_keys, NULL},
    {"field", field_keys, NULL},
    {"translation", translation_keys, NULL},
    {"section", section_keys, NULL},
    {"named_group", group_keys, NULL},
    {"gradient", gradient_keys, NULL},
    {"tuckbox", tuckbox_keys, NULL},
    {"card_changes", card_changes_keys, NULL},
    {"change", card_change_keys, "{'required': ['set']}"},
    {"option", option_keys, NULL},
    {"zone", zone_keys, NULL},
    {"variable", state_keys, NULL},
    {"display", display_keys, NULL},
    {"action", action_keys, NULL},
    {"score_part", score_keys, "{'minProperties': 1}"},
    {"test", test_keys, "{'required': ['do']}"},
    {"limit", expect_keys, NULL},
};

static json_t *parse(const char *text) {
    char *json = g_strdelimit(g_strdup(text), "'", '"');
    json_t *value = json_loads(json, 0, NULL);
    g_free(json);
    return value;
}

static json_t *types_of(unsigned shapes) {
    json_t *types =
        parse(shapes & KEY_SCALAR ? "['string', 'number', 'boolean', 'null']" : "['null']");
    if (shapes & KEY_MAP)
        json_array_insert_new(types, 0, json_string("object"));
    if (shapes & KEY_LIST)
        json_array_insert_new(types, 0, json_string("array"));
    return json_pack("{s:o}", "type", types);
}

/* Takes over `schema`. In draft 7, nothing beside a `$ref` counts, so one is wrapped. */
static void add_property(json_t *map, const Key *key, json_t *schema) {
    json_t *property = json_pack("{s:s}", "description", key->description);
    if (json_object_get(schema, "$ref"))
        json_object_set_new(property, "allOf", json_pack("[o]", schema));
    else
        json_object_update_new(property, schema);
    json_object_set_new(json_object_get(map, "properties"), key->name, property);
}

static json_t *closed_map(void) {
    return parse("{'type': ['object', 'null'], 'properties': {},"
                 " 'patternProperties': {'^(x-|[.]|<<$)': {}}, 'additionalProperties': false}");
}

static json_t *map_of_keys(const Key *keys) {
    json_t *map = closed_map();
    for (const Key *key = keys; key->name; key++) {
        const char *detail = NULL;
        for (size_t i = 0; i < COUNT_OF(DETAILS); i++)
            if (DETAILS[i].keys == keys && strcmp(DETAILS[i].name, key->name) == 0)
                detail = DETAILS[i].schema;
        add_property(map, key, detail ? parse(detail) : types_of(key->shapes));
    }
    return map;
}

/* Any value of a layout may be a hole in place of a word. */
static json_t *layout_value(const LayoutKey *row) {
    if (row->type == VALUE_ELEMENTS)
        return parse(REF("elements"));
    if (row->type == VALUE_MASK)
        return parse(EITHER("{'type': 'string'}, " REF("elements")));
    if (row->type == VALUE_SWAPS)
        return parse(MAP_OF(SCALAR));
    if (row->type == VALUE_SHADOW)
        return parse(EITHER(SCALAR ", " REF("shadow")));
    if (row->type == VALUE_PAINT)
        return parse(EITHER(SCALAR ", " REF("gradient")));
    if (row->type != VALUE_WORD)
        return types_of(row->key.shapes);
    json_t *words = json_array();
    for (const char *const *word = row->words; *word; word++)
        json_array_append_new(words, json_string(*word));
    json_t *choices =
        json_pack("[{s:o}, o]", "enum", words, parse("{'type': 'string', 'pattern': '[{]'}"));
    if (row->key.shapes & KEY_MAP)
        json_array_append_new(choices, parse(REF("arrangement")));
    return json_pack("{s:o}", "anyOf", choices);
}

static json_t *layout_map(unsigned owner) {
    json_t *map = closed_map();
    for (const LayoutKey *row = layout_keys; row->owners; row++)
        if (row->owners & owner)
            add_property(map, &row->key, layout_value(row));
    return map;
}

static json_t *element(void) {
    json_t *kinds = json_array();
    for (unsigned kind = 0; kind < ELEMENT_KIND_COUNT; kind++) {
        json_t *map = layout_map(1u << kind);
        json_object_set_new(map, "required", json_pack("[s]", element_names[kind]));
        json_array_append_new(kinds, map);
    }
    return json_pack("{s:s, s:o}", "type", "object", "anyOf", kinds);
}

static json_t *look_with(const Key *keys) {
    json_t *map = map_of_keys(look_keys);
    json_t *more = map_of_keys(keys);
    json_object_update(json_object_get(map, "properties"), json_object_get(more, "properties"));
    json_decref(more);
    return map;
}

static json_t *definition(const char *name) {
    for (size_t i = 0; i < COUNT_OF(DEFINITIONS); i++)
        if (strcmp(DEFINITIONS[i].name, name) == 0) {
            json_t *schema = DEFINITIONS[i].keys ? map_of_keys(DEFINITIONS[i].keys) : json_object();
            if (DEFINITIONS[i].schema)
                json_object_update_new(schema, parse(DEFINITIONS[i].schema));
            return schema;
        }
    if (strcmp(name, "element") == 0)
        return element();
    if (strcmp(name, "style") == 0)
        return look_with(style_keys);
    if (strcmp(name, "keyword") == 0)
        return look_with(keyword_keys);
    return layout_map(strcmp(name, "shadow") == 0 ? OWNER_SHADOW : OWNER_ARRANGE);
}

static void define_referred(json_t *schema, json_t *definitions) {
    const char *reference = json_string_value(json_object_get(schema, "$ref")), *key;
    const char *name = reference ? strrchr(reference, '/') + 1 : NULL;
    if (name && !json_object_get(definitions, name)) {
        json_object_set_new(definitions, name, definition(name));
        define_referred(json_object_get(definitions, name), definitions);
    }
    json_t *part;
    json_object_foreach(schema, key, part) {
        define_referred(part, definitions);
    }
    for (size_t i = 0; i < json_array_size(schema); i++)
        define_referred(json_array_get(schema, i), definitions);
}

/* Holds for a deck, and not for a file that is only there to be included. */
static json_t *has_own_keys(void) {
    json_t *choices = json_array();
    for (const Key *key = deck_keys; key->name; key++)
        if (!key_is_for_include(key->name))
            json_array_append_new(choices, json_string(key->name));
    return json_pack("{s:{s:{s:{s:o}}}}", "not", "propertyNames", "not", "enum", choices);
}

void json_schema_print(FILE *stream, FileKind kind) {
    bool deck = kind == FILE_DECK;
    json_t *schema =
        json_pack("{s:s, s:s, s:s}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                  deck ? "Deckwright deck" : "Deckwright variant", "description",
                  deck ? "What the cards are and how they look. Made by `deckwright schema deck`."
                       : "How a game is played with a deck. Made by `deckwright schema variant`.");
    json_object_update_new(schema, map_of_keys(deck ? deck_keys : variant_keys));
    json_object_update_new(
        schema, parse(deck ? "{'type': 'object', 'then': {'required': ['cards']}}"
                           : "{'type': 'object', 'if': {'not': {'required': ['extends']}},"
                             " 'then': {'required': ['deck', 'players', 'zones']}}"));
    if (deck)
        json_object_set_new(schema, "if", has_own_keys());
    json_t *definitions = json_object();
    define_referred(schema, definitions);
    json_object_set_new(schema, "definitions", definitions);
    json_dumpf(schema, stream, JSON_INDENT(1));
    fputc('\n', stream);
    json_decref(schema);
}
