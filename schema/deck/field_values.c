/* From what is written in a card or a cell to a value of its field. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/deck/fields.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void report_outsider(Loader *loader, const FieldSpec *spec, const YamlNode *node) {
    Diagnostic *diagnostic =
        diag_report(loader->diagnostics, &code_bad_value, node->span, "`%s` is not a value of `%s`",
                    node->scalar.text, spec->field->name);
    if (spec->ranged)
        diag_help(diagnostic, "write a number from %" PRId64 " to %" PRId64, spec->low, spec->high);
    else
        diag_choices(diagnostic, &node->scalar, spec->value_names.texts.items,
                     spec->value_names.texts.count);
    diag_note(diagnostic, spec->field->span, "the field is declared here");
}

/* Where the text is among a closed field's values, or NOT_FOUND. */
static size_t find_text(Arena *arena, const FieldSpec *spec, const YamlNode *node) {
    size_t index = names_find(&spec->value_names, node->scalar.text);
    if (index == NOT_FOUND && node->look)
        index = names_find(&spec->value_names, node->look);
    if (index != NOT_FOUND || !node->cell)
        return index;
    int64_t number;
    if (scalar_number(node->scalar.text, &number) == NUMBER_SPREADSHEET)
        return names_find(&spec->value_names, datum_show(arena, datum_number(number)));
    index = names_find(&spec->folded_names, scalar_folded(arena, node->scalar.text));
    return index == NOT_FOUND ? NOT_FOUND : spec->folded_values.items[index];
}

static size_t find_value(const FieldSpec *spec, Datum value) {
    char digits[24];
    if (value.kind == DATUM_TEXT)
        return names_find(&spec->value_names, value.text);
    g_snprintf(digits, sizeof digits, "%" PRId64, value.number);
    return names_find(&spec->value_names, digits);
}

static bool read_single(Loader *loader, const FieldSpec *spec, const YamlNode *node, Datum *value) {
    const Field *field = spec->field;
    if (node->kind != YAML_SCALAR)
        return read_shape(loader->diagnostics, node, KEY_SCALAR,
                          arena_printf(loader->arena, "a value of `%s`", field->name));
    Datum read = datum_text(node->scalar.text);
    bool allowed = true;
    if (field->kind == DATUM_BOOL) {
        bool truth;
        if (!read_bool(loader->diagnostics, node, &truth))
            return false;
        read = datum_bool(truth);
    } else if (field->kind == DATUM_NUMBER) {
        read = datum_number(0);
        if (!read_number(loader->diagnostics, node, -MAX_NUMBER, MAX_NUMBER, &read.number))
            return false;
        allowed = spec->ranged ? spec->low <= read.number && read.number <= spec->high
                               : !field->closed || find_value(spec, read) != NOT_FOUND;
    } else if (field->closed) {
        size_t index = find_text(loader->arena, spec, node);
        allowed = index != NOT_FOUND;
        read = allowed ? field->values.items[index] : read;
    }
    if (allowed)
        *value = read;
    else
        report_outsider(loader, spec, node);
    return allowed;
}

/* `fire|water` or `fire, water` as a list. */
static const YamlNode *split_members(Arena *arena, const FieldSpec *spec, const YamlNode *node) {
    const char *text = node->scalar.text;
    if (!node->joined && names_find(&spec->value_names, text) != NOT_FOUND)
        return node;
    YamlNode *list = yaml_new(arena, YAML_LIST, node->span);
    if (node->joined) {
        memcpy(&list->items, &node->items, sizeof list->items);
        return list;
    }
    const char *separators = strchr(text, '|') ? "|" : ",;\n";
    size_t length = strlen(text), from = 0;
    if (length >= 2 && *text == '[' && text[length - 1] == ']') {
        from++;
        length--;
    }
    while (from < length && list->items.count <= MAX_LIST_MEMBERS) {
        size_t to = from + strcspn(text + from, separators);
        YamlNode *member =
            yaml_scalar(arena, snippet_trimmed(arena, &node->scalar, from, MIN(to, length)));
        member->cell = node->cell;
        if (*member->scalar.text)
            VECTOR_PUSH(arena, list->items, member);
        from = to + 1;
    }
    return list;
}

/* Adds the member's bit to `held`. An open set takes its members as they come. */
static bool note_member(Loader *loader, FieldSpec *spec, const YamlNode *node, Datum member,
                        uint64_t *held) {
    if (find_value(spec, member) == NOT_FOUND) {
        if (spec->field->values.count == MAX_SET_MEMBERS) {
            diag_help(diag_report(loader->diagnostics, &code_input_limit, spec->field->span,
                                  "the set has more than the limit of %d members", MAX_SET_MEMBERS),
                      "`list_of` takes more");
            return false;
        }
        field_add_value(loader->arena, spec, member);
    }
    uint64_t bit = UINT64_C(1) << (find_value(spec, member) & 63);
    bool fresh = !(*held & bit);
    if (!fresh)
        diag_help(diag_report(loader->diagnostics, &code_bad_value, node->span,
                              "`%s` is in this set twice", node->scalar.text),
                  "remove one, or declare `%s` with `list_of`", spec->field->name);
    *held |= bit;
    return fresh;
}

static bool read_members(Loader *loader, FieldSpec *spec, const YamlNode *node, Datum *value) {
    const YamlNode *list =
        node->kind == YAML_SCALAR ? split_members(loader->arena, spec, node) : node;
    size_t count = yaml_count(list);
    if (count > MAX_LIST_MEMBERS) {
        diag_report(loader->diagnostics, &code_input_limit, node->span,
                    "the list has more than the limit of %d members", MAX_LIST_MEMBERS);
        return false;
    }
    Datum *members = ARENA_ARRAY(loader->arena, Datum, count);
    bool sound = true, set = spec->field->shape == FIELD_SET;
    uint64_t held = 0;
    for (size_t i = 0; i < count; i++) {
        const YamlNode *item = yaml_item(list, i);
        sound &= read_single(loader, spec, item, &members[i]) &&
                 (!set || note_member(loader, spec, item, members[i], &held));
    }
    if (!sound)
        return false;
    for (size_t bit = 0, i = 0; held >> bit; bit++)
        if (held >> bit & 1)
            members[i++] = spec->field->values.items[bit];
    *value =
        (Datum){.kind = set ? DATUM_SET : DATUM_LIST, .count = (uint32_t)count, .items = members};
    return true;
}

/* Free text stays as typed, unless it is declared optional and written in YAML. */
static bool means_nothing(Arena *arena, const FieldSpec *spec, const YamlNode *node) {
    static const char *const in_yaml[] = {"none", "null", "~", NULL};
    static const char *const in_cells[] = {"none", "None", "null",   "NULL",   "n/a", "N/A",
                                           "NA",   "-",    "\u2013", "\u2014", NULL};
    const Field *field = spec->field;
    if (node->kind != YAML_SCALAR || !node->plain ||
        !(field->optional || field->shape != FIELD_SINGLE) ||
        !g_strv_contains(node->cell ? in_cells : in_yaml, node->scalar.text))
        return false;
    if (field->closed)
        return find_text(arena, spec, node) == NOT_FOUND;
    return !field_is_prose(field) || (spec->listed && !node->cell);
}

bool field_read_value(Loader *loader, FieldSpec *spec, const YamlNode *node, Datum *value) {
    FieldShape shape = spec->field->shape;
    if (yaml_is_blank(node) || means_nothing(loader->arena, spec, node)) {
        *value = (Datum){.kind = shape == FIELD_SET    ? DATUM_SET
                                 : shape == FIELD_LIST ? DATUM_LIST
                                                       : DATUM_NONE};
        return true;
    }
    return shape == FIELD_SINGLE ? read_single(loader, spec, node, value)
                                 : read_members(loader, spec, node, value);
}

static int by_number(const void *a, const void *b) {
    int64_t first = ((const Datum *)a)->number, second = ((const Datum *)b)->number;
    return (first > second) - (first < second);
}

void field_sort_numbers(Field *field) {
    if (field->kind != DATUM_TEXT && field->values.count)
        qsort(field->values.items, field->values.count, sizeof(Datum), by_number);
}

void field_list_held_values(Arena *arena, Deck *deck, size_t index) {
    Field *field = &deck->fields.items[index];
    if (field->closed || field->is_rule || field->shape == FIELD_SET)
        return;
    Names seen = {.arena = arena_new()};
    Buffer text = {.arena = seen.arena};
    field->values.count = 0;
    VECTOR_EACH (card, deck->cards) {
        const Datum *value = &card->values[index];
        const Datum *members = value->kind == DATUM_LIST ? value->items : value;
        size_t count = value->kind == DATUM_LIST ? value->count : value->kind != DATUM_NONE;
        for (size_t i = 0; i < count; i++) {
            buffer_clear(&text);
            datum_write(&text, members[i]);
            if (names_add(&seen, buffer_text(&text)) == field->values.count)
                VECTOR_PUSH(arena, field->values, members[i]);
        }
    }
    arena_free(seen.arena);
    field_sort_numbers(field);
}
