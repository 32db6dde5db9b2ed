/* Declared fields. */
#include "schema/deck/fields.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/yaml/declaration_slips.h"

#include <glib.h>
#include <string.h>

const Key field_keys[] = {
    {"type", KEY_ANY, "`text`, `number`, `bool`, `rule` (code that rules call), or a range."},
    {"range", KEY_SCALAR, "The whole numbers that the field may hold, such as `2..14`."},
    {"one_of", KEY_SCALAR | KEY_LIST, "The values of which each card holds one."},
    {"set_of", KEY_SCALAR | KEY_LIST,
     "The values of which each card holds any, each once at most."},
    {"list_of", KEY_SCALAR | KEY_LIST,
     "The values of which each card holds any, in its own order."},
    {"takes", KEY_SCALAR | KEY_LIST, "Names for what a `rule` is called with, such as `[dead]`."},
    {"optional", KEY_SCALAR, "Whether a card may leave the field out, and so hold `none`."},
    {"default", KEY_SCALAR | KEY_LIST, "The value for cards that leave the field out."},
    {"labels", KEY_MAP, "The words for values in text, such as `{12: queen}`."},
    {"private", KEY_SCALAR, "Whether the field is kept from players, unless a layout prints it."},
    {"about", KEY_SCALAR, "What the field means."},
    {0},
};

void fields_begin(Fields *fields, Loader *loader, Deck *deck) {
    Arena *arena = loader->arena;
    *fields = (Fields){.loader = loader,
                       .deck = deck,
                       .names = {.arena = arena},
                       .slips = {.arena = arena},
                       .specs = ARENA_ARRAY(arena, FieldSpec, MAX_DECK_FIELDS)};
    /* All the room at once, because specs point into it. */
    deck->fields.items = ARENA_ARRAY(arena, Field, MAX_DECK_FIELDS);
    deck->fields.capacity = MAX_DECK_FIELDS;
}

static FieldSpec *reset_spec(Fields *fields, size_t index, const YamlNode *name) {
    Arena *arena = fields->loader->arena;
    Field *field = &fields->deck->fields.items[index];
    *field = (Field){.name = name->scalar.text, .span = name->span, .kind = DATUM_TEXT};
    fields->specs[index] = (FieldSpec){
        .field = field, .value_names = {.arena = arena}, .folded_names = {.arena = arena}};
    return &fields->specs[index];
}

void fields_overflow(Fields *fields, Span span) {
    if (!fields->overflowed)
        diag_report(fields->loader->diagnostics, &code_input_limit, span,
                    "the deck has more than the limit of %d fields", MAX_DECK_FIELDS);
    fields->overflowed = true;
}

FieldSpec *fields_add(Fields *fields, const YamlNode *name) {
    if (fields->deck->fields.count == MAX_DECK_FIELDS) {
        fields_overflow(fields, name->span);
        return NULL;
    }
    if (!*name->scalar.text || name->scalar.text[scalar_name_length(name->scalar.text)])
        read_name(fields->loader->diagnostics, name, "a field"); /* after a dot, `if` is a name */
    names_add(&fields->names, name->scalar.text);
    return reset_spec(fields, fields->deck->fields.count++, name);
}

size_t fields_find(const Fields *fields, const char *name) {
    size_t index = names_find(&fields->names, name);
    if (index != NOT_FOUND)
        return index;
    index = names_find(&fields->slips, name);
    return index == NOT_FOUND ? NOT_FOUND : fields->meant.items[index];
}

void field_add_value(Arena *arena, FieldSpec *spec, Datum value) {
    const char *text = value.kind == DATUM_TEXT ? value.text : datum_show(arena, value);
    size_t index = names_add(&spec->value_names, text);
    if (index < spec->field->values.count)
        return;
    VECTOR_PUSH(arena, spec->field->values, value);
    if (value.kind != DATUM_TEXT || !spec->field->closed)
        return;
    size_t folded = names_add(&spec->folded_names, scalar_folded(arena, text));
    if (folded == spec->folded_values.count)
        VECTOR_PUSH(arena, spec->folded_values, index);
    else
        spec->folded_values.items[folded] = NOT_FOUND;
}

static void declare_range(Loader *loader, FieldSpec *spec, const YamlNode *node) {
    spec->field->kind = DATUM_NUMBER;
    spec->ranged = read_range(loader->diagnostics, node, &spec->low, &spec->high);
    spec->field->closed =
        spec->ranged && (uint64_t)spec->high - (uint64_t)spec->low < MAX_FIELD_VALUES;
    for (int64_t number = spec->low; spec->field->closed && number <= spec->high; number++)
        field_add_value(loader->arena, spec, datum_number(number));
}

static void declare_values(Loader *loader, FieldSpec *spec, const YamlNode *list) {
    if (list->items.count > MAX_FIELD_VALUES) {
        diag_report(loader->diagnostics, &code_input_limit, list->span,
                    "the field lists more than the limit of %d values", MAX_FIELD_VALUES);
        return;
    }
    if (!list->items.count)
        diag_help(
            diag_report(loader->diagnostics, &code_bad_value, list->span, "the list is empty"),
            "list the values that `%s` may hold", spec->field->name);
    int64_t number = 0;
    bool numbers = true;
    VECTOR_EACH (item, list->items) {
        if (!read_shape(loader->diagnostics, *item, KEY_SCALAR, "a field's value"))
            return;
        numbers = numbers && (*item)->plain &&
                  scalar_number((*item)->scalar.text, &number) <= NUMBER_SIGNED;
    }
    spec->field->closed = list->items.count > 0;
    spec->field->kind = numbers && spec->field->closed ? DATUM_NUMBER : DATUM_TEXT;
    VECTOR_EACH (item, list->items) {
        const char *text = (*item)->scalar.text;
        size_t before = spec->field->values.count;
        field_add_value(loader->arena, spec, numbers ? scalar_datum(text) : datum_text(text));
        if (spec->field->values.count == before)
            diag_help(diag_report(loader->diagnostics, &code_bad_value, (*item)->span,
                                  "`%s` is listed twice", text),
                      "list each value once; a card's `count` makes copies");
    }
}

/* A type's name, a range, or a list of values. */
static void declare_domain(Loader *loader, FieldSpec *spec, const YamlNode *node) {
    static const char *const types[] = {"text", "number", "bool", "rule", NULL};
    static const DatumKind kinds[] = {DATUM_TEXT, DATUM_NUMBER, DATUM_BOOL, DATUM_TEXT};
    int type;
    if (node->kind == YAML_LIST) {
        declare_values(loader, spec, node);
    } else if (scalar_is_among(*node->scalar.text, "+-0123456789")) {
        declare_range(loader, spec, node);
    } else if (read_word(loader->diagnostics, node, types, &type)) {
        spec->field->kind = kinds[type];
        spec->field->is_rule = strcmp(types[type], "rule") == 0;
    }
}

static void check_members(Loader *loader, FieldSpec *spec, const YamlNode *domain) {
    Field *field = spec->field;
    if (field->is_rule || (field->shape == FIELD_SET && field->kind == DATUM_BOOL))
        diag_report(loader->diagnostics, &code_bad_value, domain->span,
                    "members are text or numbers, and cannot be `%s`", domain->scalar.text);
    else if (field->shape == FIELD_SET &&
             (field->values.count > MAX_SET_MEMBERS || (spec->ranged && !field->closed)))
        diag_help(diag_report(loader->diagnostics, &code_input_limit, domain->span,
                              "the set has more than the limit of %d members", MAX_SET_MEMBERS),
                  "`list_of` takes more");
    else
        return;
    field->shape = FIELD_LIST;
    field->is_rule = false;
}

static void declare_type(Loader *loader, FieldSpec *spec, const YamlNode *keys) {
    static const struct {
        const char *key;
        FieldShape shape;
    } forms[] = {{"set_of", FIELD_SET},
                 {"list_of", FIELD_LIST},
                 {"one_of", FIELD_SINGLE},
                 {"range", FIELD_SINGLE},
                 {"type", FIELD_SINGLE}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const YamlNode *domain = yaml_get(keys, forms[i].key);
        if (!domain)
            continue;
        spec->field->shape = forms[i].shape;
        bool names_type = forms[i].shape != FIELD_SINGLE && yaml_count(domain) == 1 &&
                          (yaml_is_word(yaml_item(domain, 0), "text") ||
                           yaml_is_word(yaml_item(domain, 0), "number"));
        if (domain->kind == YAML_MAP)
            declare_type(
                loader, spec,
                keys_read(loader->arena, loader->diagnostics, domain, field_keys, "a type"));
        else
            declare_domain(loader, spec, names_type ? yaml_item(domain, 0) : domain);
        if (forms[i].shape != FIELD_SINGLE)
            check_members(loader, spec, domain);
        /* `type: number` beside a range only says the same again. */
        const char *implied = spec->field->kind == DATUM_NUMBER ? "number" : "text";
        for (size_t other = i + 1; other < COUNT_OF(forms); other++)
            if (!yaml_is_word(yaml_get(keys, forms[other].key), implied))
                keys_conflict(loader->diagnostics, keys, forms[i].key, forms[other].key);
        return;
    }
    spec->declared = false; /* only its other keys are: the cards will show its type */
}

void field_read_labels(Loader *loader, const FieldSpec *spec, const YamlNode *map,
                       Field *labelled) {
    if (map->pairs.count > MAX_FIELD_VALUES) {
        diag_report(loader->diagnostics, &code_input_limit, map->span,
                    "the field has more than the limit of %d labels", MAX_FIELD_VALUES);
        return;
    }
    Field single = *spec->field;
    single.shape = FIELD_SINGLE;
    FieldSpec member = *spec;
    member.field = &single;
    VECTOR_EACH (pair, map->pairs) {
        Label label;
        if (!field_read_value(loader, &member, pair->key, &label.value) ||
            !read_text(loader->diagnostics, pair->value, &label.text))
            continue;
        Label *old = NULL;
        VECTOR_EACH (known, labelled->labels)
            old = datum_equal(known->value, label.value) ? known : old;
        if (old)
            *old = label;
        else
            VECTOR_PUSH(loader->arena, labelled->labels, label);
    }
}

static void declare_parameters(Loader *loader, FieldSpec *spec, const YamlNode *takes) {
    if (yaml_count(takes) && !spec->field->is_rule) {
        diag_help(diag_report(loader->diagnostics, &code_bad_value, takes->span,
                              "only a rule takes anything"),
                  "add `type: rule`");
        return;
    }
    Names named = {.arena = loader->arena};
    names_add(&named, "card");
    for (size_t i = 0; i < yaml_count(takes); i++) {
        const YamlNode *name = yaml_item(takes, i);
        if (!read_shape(loader->diagnostics, name, KEY_SCALAR, "a parameter") ||
            !read_name(loader->diagnostics, name, "a parameter"))
            continue;
        if (names_add(&named, name->scalar.text) > spec->field->takes.count)
            VECTOR_PUSH(loader->arena, spec->field->takes, name->scalar);
        else
            diag_help(diag_report(loader->diagnostics, &code_bad_value, name->span,
                                  "the rule has `%s` already", name->scalar.text),
                      "choose another name; `card` is always the card that the rule is on");
    }
}

static void declare_with_keys(Loader *loader, FieldSpec *spec, const YamlNode *node) {
    const YamlNode *keys =
        keys_read(loader->arena, loader->diagnostics, node, field_keys, "a field");
    declare_type(loader, spec, keys);
    declare_parameters(loader, spec, yaml_get(keys, "takes"));
    read_bool(loader->diagnostics, yaml_get(keys, "optional"), &spec->field->optional);
    spec->fallback = yaml_get(keys, "default");
    spec->field->optional |=
        yaml_is_word(spec->fallback, "none") && names_find(&spec->value_names, "none") == NOT_FOUND;
    spec->labels = yaml_get(keys, "labels");
    bool is_private;
    if (read_bool(loader->diagnostics, yaml_get(keys, "private"), &is_private)) {
        spec->states_audience = true;
        spec->field->audience = is_private ? AUDIENCE_DESIGNER : AUDIENCE_PLAYERS;
    }
    read_text(NULL, yaml_get(keys, "about"), &spec->field->about);
}

static FieldSpec *spec_to_declare(Fields *fields, const YamlNode *name) {
    size_t index = names_find(&fields->names, name->scalar.text);
    if (index == NOT_FOUND)
        return fields_add(fields, name);
    Arena *arena = fields->loader->arena;
    FieldSpec *old = arena_copy(arena, &fields->specs[index], sizeof *old);
    old->field = arena_copy(arena, old->field, sizeof *old->field);
    FieldSpec *spec = reset_spec(fields, index, name);
    spec->original = old->original ? old->original : old;
    spec->states_audience = old->states_audience;
    spec->field->audience = old->field->audience;
    spec->field->heading = old->field->heading;
    return spec;
}

/* Only where it could not be read as it stands. */
static bool report_slip(Loader *loader, FieldSpec *spec, const YamlNode *node) {
    const YamlPair *first = node->pairs.count ? node->pairs.items : NULL;
    bool doubtful = first
                        ? !keys_find(field_keys, first->key->scalar.text) ||
                              (first->value->scalar.text && strchr(first->value->scalar.text, ','))
                        : node->kind == YAML_SCALAR && !yaml_is_blank(node);
    if (!doubtful || !node->plain || !declaration_report_slip(loader->diagnostics, node->span))
        return false;
    /* So that neither its cards nor its callers echo the error. */
    const char *written = snippet_at(loader->arena, node->span).text;
    spec->declared = spec->field->is_rule =
        g_str_has_prefix(declaration_mended(loader->arena, written), "{type: rule");
    spec->field->optional = true;
    return true;
}

void fields_declare(Fields *fields, const YamlNode *declarations) {
    Loader *loader = fields->loader;
    VECTOR_EACH (pair, read_map(loader->diagnostics, declarations, "`fields`")->pairs) {
        const char *name = pair->key->scalar.text;
        if (strcmp(name, "count") == 0)
            fields->default_count = yaml_get(pair->value, "default");
        bool built_in = strcmp(name, "id") == 0 || strcmp(name, "count") == 0;
        FieldSpec *spec = built_in ? NULL : spec_to_declare(fields, pair->key);
        if (!spec)
            continue;
        spec->listed = spec->declared = true;
        spec->declaration = pair->value;
        if (report_slip(loader, spec, pair->value))
            continue;
        if (pair->value->kind == YAML_MAP || yaml_is_blank(pair->value))
            declare_with_keys(loader, spec, pair->value);
        else
            declare_domain(loader, spec, pair->value);
    }
}

bool field_is_prose(const Field *field) {
    return field->kind == DATUM_TEXT && field->shape == FIELD_SINGLE && !field->closed &&
           !field->is_rule;
}

bool field_is_number(const Field *field) {
    return field->kind == DATUM_NUMBER && field->shape == FIELD_SINGLE;
}
