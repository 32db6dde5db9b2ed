/* Options: their defaults and ranges, and the values that house rules, tests and `--set` give. */
#include "core/cards/option_values.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

const Key option_keys[] = {
    {"default", KEY_SCALAR | KEY_MAP,
     "The value, or one for each player count: `{2: 7, 3..5: 5}`."},
    {"range", KEY_SCALAR, "The whole numbers that the option may be set to, such as `1..12`."},
    {"one_of", KEY_LIST, "The values that the option may be set to."},
    {"about", KEY_SCALAR, "What the option means."},
    {0},
};

Datum option_read_as(const Option *option, Datum value, const char *typed) {
    bool text = option->one_of.count
                    ? data_find(&option->one_of, value) == NOT_FOUND &&
                          data_find(&option->one_of, datum_text(typed)) != NOT_FOUND
                    : option_kind(option) == DATUM_TEXT && value.kind != DATUM_NONE;
    return text ? datum_text(typed) : value;
}

/* A value that `option` allows. */
static bool read_value(VariantDraft *draft, const Option *option, const YamlNode *node,
                       Datum *value) {
    Datum read;
    if (!read_datum(draft->diagnostics, node, &read))
        return false;
    read = option_read_as(option, read, node->scalar.text);
    const char *refusal = option_refusal(draft->arena, option, read);
    if (!refusal) {
        *value = read;
        return true;
    }
    Diagnostic *diagnostic =
        diag_report(draft->diagnostics, &code_bad_value, node->span, "%s", refusal);
    bool meant;
    if (option_kind(option) == DATUM_BOOL && scalar_bool(node->scalar.text, true, &meant))
        diag_fix(diag_help(diagnostic, "write `%s`", meant ? "true" : "false"), node->span,
                 meant ? "true" : "false");
    else if (option->ranged && read.kind == DATUM_NUMBER)
        diag_help(diagnostic, "choose a value in that range, or give the option a wider `range`");
    if (option->span.source != node->span.source)
        diag_note(diagnostic, option->span, "the option is declared here");
    return false;
}

void read_settings(VariantDraft *draft, const YamlNode *map, size_t layer, Settings *settings) {
    if (!map || !merge_has_room(&draft->merger, map))
        return;
    VECTOR_EACH (pair, map->pairs) {
        const Entry *entry =
            merge_need(&draft->merger, &draft->options, &pair->key->scalar, layer, "option");
        Setting setting = {.name = pair->key->scalar.text};
        if (entry && read_value(draft, variant_option(draft->variant, entry->name), pair->value,
                                &setting.value))
            VECTOR_PUSH(draft->arena, *settings, setting);
    }
}

static void set_defaults(Option *option, uint32_t counts, Datum value) {
    for (int players = 0; players <= MAX_PLAYERS; players++)
        if (counts >> players & 1)
            option->defaults[players] = value;
}

/* Gives the player counts that it has set. Values are held to `rule`. */
static uint32_t read_default(VariantDraft *draft, Option *option, const Option *rule,
                             const YamlNode *node) {
    Datum value;
    if (node->kind != YAML_MAP) {
        if (read_value(draft, rule, node, &value))
            set_defaults(option, UINT32_MAX, value);
        else
            draft->broken |= option_kind(option) == DATUM_NONE;
        return UINT32_MAX;
    }
    uint32_t given = 0;
    VECTOR_EACH (pair, node->pairs) {
        uint32_t counts = read_player_counts(draft->diagnostics, pair->key);
        if (counts & given)
            diag_report(draft->diagnostics, &code_duplicate_key, pair->key->span,
                        "%d players have a default already", g_bit_nth_lsf(counts & given, -1));
        /* The first also fills the counts that are not played, so that all are of one kind. */
        if (counts && read_value(draft, given ? option : rule, pair->value, &value))
            set_defaults(option, given || option_kind(option) != DATUM_NONE ? counts : UINT32_MAX,
                         value);
        given |= counts ? counts : UINT32_MAX;
    }
    return given;
}

static void read_bounds(VariantDraft *draft, Option *option, const YamlNode *keys) {
    keys_conflict(draft->diagnostics, keys, "range", "one_of");
    option->ranged =
        read_range(draft->diagnostics, yaml_get(keys, "range"), &option->low, &option->high);
    const YamlNode *list = yaml_get(keys, "one_of");
    if (yaml_count(list) > MAX_FIELD_VALUES) {
        diag_report(draft->diagnostics, &code_input_limit, list->span,
                    "the option lists more than the limit of %d values", MAX_FIELD_VALUES);
        return;
    }
    for (size_t i = 0; i < yaml_count(list); i++) {
        Datum value;
        if (read_datum(draft->diagnostics, yaml_item(list, i), &value))
            VECTOR_PUSH(draft->arena, option->one_of, value);
    }
}

static bool is_declaration(const YamlNode *node) {
    return node->kind == YAML_MAP &&
           !(node->pairs.count && g_ascii_isdigit(*node->pairs.items[0].key->scalar.text));
}

/* Replaces the option, but for what it leaves out of `about` and `default`. */
static const YamlNode *declare(VariantDraft *draft, Option *option, const Statement *statement,
                               const YamlNode *inherited_default) {
    const YamlNode *keys =
        keys_read(draft->arena, draft->diagnostics, statement->value, option_keys, "an option");
    *option = (Option){.name = option->name, .about = option->about, .span = statement->key->span};
    read_text(draft->diagnostics, yaml_get(keys, "about"), &option->about);
    read_bounds(draft, option, keys);
    if (inherited_default && !yaml_get(keys, "default"))
        return inherited_default;
    return keys_require(draft->diagnostics, keys, "default", "an option");
}

static Option read_option(VariantDraft *draft, const Entry *entry) {
    Option option = {.name = entry->name, .span = entry->parts.items[0].key->span};
    const YamlNode *written = NULL;
    uint32_t given = 0;
    VECTOR_EACH (statement, entry->parts) {
        bool declaration = is_declaration(statement->value);
        written = declaration ? declare(draft, &option, statement, written) : statement->value;
        Option rule = option;
        /* Until it has a default, only a declared range says what the option may be. */
        if (declaration && option.ranged && !yaml_is_word(written, "none"))
            set_defaults(&rule, UINT32_MAX, datum_number(option.low));
        given = (declaration ? 0 : given) |
                (written ? read_default(draft, &option, &rule, written) : UINT32_MAX);
    }
    uint32_t missing = draft->variant->player_counts & ~given;
    if (missing && written)
        diag_help(diag_report(draft->diagnostics, &code_missing_key, written->span,
                              "`%s` has no default for %d players", option.name,
                              g_bit_nth_lsf(missing, -1)),
                  "give one for every count; a key may be a range, as in `{2: 7, 3..5: 5}`");
    option.span = entry_last(entry)->key->span;
    return option;
}

void read_options(VariantDraft *draft) {
    static const EntryKind kind = {"an option", .identifier = true};
    draft->options = merge_section(&draft->merger, "options", &kind);
    VECTOR_EACH (entry, draft->options.live)
        VECTOR_PUSH(draft->arena, draft->variant->options, read_option(draft, entry));
}
