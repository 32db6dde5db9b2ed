/* Undeclared fields: finds them in the cards, tells them from misspellings, and infers their types.
 */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/deck/fields.h"
#include "schema/table/header.h"

#include <glib.h>
#include <string.h>

static const YamlNode ABSENT_IS_FALSE = {.plain = true, .scalar = {.text = "false"}};

static bool card_states(const YamlNode *card, const char *name) {
    return yaml_find(card, name) || yaml_find(yaml_get(card, "each"), name);
}

/* Other words are one letter from `count`, so only its own letters in another order are a slip. */
static bool is_jumbled(const char *typed, const char *word) {
    size_t length = strlen(word);
    if (strlen(typed) != length)
        return false;
    char lower[8];
    for (size_t i = 0; i < length; i++)
        lower[i] = g_ascii_tolower(typed[i]);
    for (size_t i = 0; i < length; i++)
        if (!memchr(lower, word[i], length))
            return false;
    return true;
}

static bool is_slip(Fields *fields, const YamlNode *card, const YamlNode *key) {
    Suggestion nearest = {.typed = key->scalar.text};
    for (size_t i = 0; i < fields->deck->fields.count; i++)
        if (fields->specs[i].listed && !card_states(card, fields->specs[i].field->name))
            suggestion_offer(&nearest, fields->specs[i].field->name);
    if (nearest.best ? strcmp(nearest.typed, "copies") == 0 : is_jumbled(nearest.typed, "count"))
        nearest.best = "count";
    if (!nearest.best && g_ascii_strcasecmp(nearest.typed, "id") == 0)
        nearest.best = "id";
    if (!nearest.best || fields->meant.count == MAX_DECK_FIELDS)
        return false;
    diag_suggest(diag_report(fields->loader->diagnostics, &code_unknown_field, key->span,
                             "the deck has no field `%s`", nearest.typed),
                 key->span, &nearest);
    names_add(&fields->slips, nearest.typed);
    VECTOR_PUSH(fields->loader->arena, fields->meant, names_find(&fields->names, nearest.best));
    return true;
}

/* NULL for what is no field, or is misspelt. */
static FieldSpec *spec_for(Fields *fields, const YamlNode *card, const YamlNode *key) {
    const char *name = key->scalar.text;
    size_t index = names_find(&fields->names, name);
    if (index != NOT_FOUND)
        return &fields->specs[index];
    fields->has_counts |= strcmp(name, "count") == 0;
    if (fields->overflowed || strcmp(name, "id") == 0 || strcmp(name, "count") == 0 ||
        strchr(name, '@') || names_find(&fields->slips, name) != NOT_FOUND ||
        is_slip(fields, card, key))
        return NULL;
    return fields_add(fields, key);
}

static void weigh_scalar(Evidence *evidence, const YamlNode *node) {
    if (yaml_is_blank(node) || (!node->cell && yaml_is_word(node, "none"))) {
        evidence->gaps = true;
        return;
    }
    int64_t number;
    bool truth, plain = node->kind == YAML_SCALAR && node->plain;
    NumberForm form = plain ? scalar_number(node->scalar.text, &number) : NUMBER_NOT;
    if (node->cell && form == NUMBER_NOT && evidence->other_cells <= MOST_ODD_CELLS &&
        scalar_rare_number(node->scalar.text, &number))
        form = NUMBER_SPREADSHEET;
    evidence->values = true;
    bool numeric = form == NUMBER_PLAIN ||
                   (node->cell && (form == NUMBER_SIGNED || form == NUMBER_SPREADSHEET));
    evidence->not_numbers |= !numeric;
    evidence->number_cells += node->cell && numeric;
    if (node->cell && !numeric && evidence->other_cells++ < MOST_ODD_CELLS)
        evidence->odd_cells[evidence->other_cells - 1] = node;
    evidence->not_bools |= !plain || !scalar_bool(node->scalar.text, false, &truth);
}

static void weigh(Arena *arena, FieldSpec *spec, const YamlNode *node) {
    Evidence *evidence = &spec->evidence;
    if (node->kind != YAML_LIST && !node->joined) {
        weigh_scalar(evidence, node);
        return;
    }
    evidence->lists = true;
    if (!evidence->members.arena)
        evidence->members.arena = arena;
    uint64_t held = 0;
    VECTOR_EACH (item, node->items) {
        weigh_scalar(evidence, *item);
        if (evidence->repeats || (*item)->kind != YAML_SCALAR)
            continue;
        size_t member = names_add(&evidence->members, (*item)->scalar.text);
        evidence->repeats = member >= MAX_SET_MEMBERS || held >> member & 1;
        held |= UINT64_C(1) << (member & 63);
    }
}

static bool is_open_set(const Field *field) {
    return field->shape == FIELD_SET && !field->closed;
}

static void survey_pair(Fields *fields, const YamlNode *card, const YamlPair *pair, SurveyOf what,
                        bool in_each) {
    FieldSpec *spec = spec_for(fields, card, pair->key);
    if (spec && !spec->field->heading)
        spec->field->heading = pair->key->look;
    if (spec && (spec->declared ? is_open_set(spec->field) : !pair->value->cell))
        for (size_t i = 0; i < (in_each ? yaml_count(pair->value) : 1); i++)
            VECTOR_PUSH(fields->loader->arena, spec->written,
                        in_each ? yaml_item(pair->value, i) : pair->value);
    if (!spec || spec->declared)
        return;
    Evidence *evidence = &spec->evidence;
    evidence->cards += what != SURVEY_CHANGE;
    if (evidence->from_deck && evidence->values && what != SURVEY_DECK_CARD) {
        evidence->gaps |= yaml_is_blank(pair->value) || yaml_is_word(pair->value, "none");
        return;
    }
    evidence->from_deck |= what == SURVEY_DECK_CARD;
    int64_t low, high;
    if (!in_each) {
        weigh(fields->loader->arena, spec, pair->value);
    } else if (pair->value->kind == YAML_SCALAR &&
               scalar_range(pair->value->scalar.text, &low, &high)) {
        evidence->values = evidence->not_bools = true;
    } else {
        for (size_t i = 0; i < yaml_count(pair->value); i++)
            weigh(fields->loader->arena, spec, yaml_item(pair->value, i));
    }
}

void fields_survey(Fields *fields, const YamlNode *card, SurveyOf what) {
    /* Twice the limit leaves room for `id`, `count` and translations. */
    const YamlNode *each = read_map(NULL, yaml_get(card, "each"), "`each`");
    if (card->pairs.count + each->pairs.count > 2 * (size_t)MAX_DECK_FIELDS)
        fields_overflow(fields, card->span);
    if (fields->overflowed)
        return;
    fields->cards += what != SURVEY_CHANGE;
    VECTOR_EACH (pair, card->pairs) {
        if (card->cell || strcmp(pair->key->scalar.text, "each") != 0) {
            survey_pair(fields, card, pair, what, false);
            continue;
        }
        VECTOR_EACH (varied, pair->value->pairs)
            survey_pair(fields, card, varied, what, true);
    }
}

static void infer_type(const Fields *fields, FieldSpec *spec) {
    const Evidence *evidence = &spec->evidence;
    Field *field = spec->field;
    field->kind = !evidence->values        ? DATUM_TEXT
                  : !evidence->not_numbers ? DATUM_NUMBER
                  : !evidence->not_bools   ? DATUM_BOOL
                                           : DATUM_TEXT;
    if (evidence->lists)
        field->shape = field->kind == DATUM_TEXT && !evidence->repeats ? FIELD_SET : FIELD_LIST;
    else if (field->kind == DATUM_BOOL && !spec->fallback && !field->optional)
        spec->fallback = &ABSENT_IS_FALSE;
    else if (!spec->fallback)
        field->optional |= evidence->gaps || evidence->cards < fields->cards;
}

/* With no declarations to go by, a name on one card is suspect if all others have one like it. */
static void warn_of_loner(const Fields *fields, const FieldSpec *loner) {
    if (loner->listed || loner->evidence.cards != 1 || fields->cards < 3)
        return;
    Suggestion nearest = {.typed = loner->field->name};
    for (size_t i = 0; i < fields->deck->fields.count; i++)
        if (fields->specs[i].evidence.cards == fields->cards - 1)
            suggestion_offer(&nearest, fields->specs[i].field->name);
    if (nearest.best)
        diag_suggest(diag_report(fields->loader->diagnostics, &code_near_miss, loner->field->span,
                                 "only this card has `%s`, where the others have `%s`",
                                 nearest.typed, nearest.best),
                     loner->field->span, &nearest);
}

static void mention_odd_cells(const Fields *fields, const FieldSpec *spec) {
    const Evidence *evidence = &spec->evidence;
    const char *name = spec->field->name;
    if (evidence->other_cells > evidence->number_cells || strcmp(name, "name") == 0)
        return;
    for (size_t i = 0; i < MIN(evidence->other_cells, MOST_ODD_CELLS); i++)
        diag_help(diag_report(fields->loader->diagnostics, &code_table_reading,
                              evidence->odd_cells[i]->span,
                              "`%s` is not a plain whole number, so all of the column `%s` is text",
                              evidence->odd_cells[i]->scalar.text, name),
                  "for rules to count with it, write digits alone or leave the cell empty; if text "
                  "is meant, declare `%s: text` under `fields`",
                  name);
}

static void mention_idle_count(const Fields *fields, const FieldSpec *spec) {
    const Field *field = spec->field;
    g_autofree char *name = g_ascii_strdown(field->name, -1);
    if (!spec->listed && field->kind == DATUM_NUMBER && !spec->evidence.number_cells &&
        !fields->default_count && !fields->has_counts && g_strv_contains(count_headings, name))
        diag_help(diag_report(fields->loader->diagnostics, &code_table_reading, field->span,
                              "`%s` is an ordinary field here, and makes no copies", field->name),
                  "call it `count`; only in a table does `%s` mean that", field->name);
}

/* Formulas number a set's members, so all must be known before the first card's holes are filled.
 * Faults are reported when the cards are made. */
static void gather_members(const Fields *fields, FieldSpec *spec) {
    Loader quiet = {.arena = fields->loader->arena};
    Datum unused;
    VECTOR_EACH (node, spec->written)
        if ((*node)->kind == YAML_LIST ||
            ((*node)->scalar.text && !strchr((*node)->scalar.text, '{')))
            field_read_value(&quiet, spec, *node, &unused);
}

void fields_infer(Fields *fields) {
    for (size_t i = 0; i < fields->deck->fields.count; i++) {
        FieldSpec *spec = &fields->specs[i];
        if (!spec->declared) {
            if (spec->fallback && !spec->evidence.values)
                weigh(fields->loader->arena, spec, spec->fallback);
            infer_type(fields, spec);
            warn_of_loner(fields, spec);
            mention_odd_cells(fields, spec);
            mention_idle_count(fields, spec);
        }
    }
}

void fields_settle(Fields *fields) {
    for (size_t i = 0; i < fields->deck->fields.count; i++) {
        FieldSpec *spec = &fields->specs[i];
        if (is_open_set(spec->field))
            gather_members(fields, spec);
        if (spec->labels)
            field_read_labels(fields->loader, spec, spec->labels, spec->field);
        Datum unused;
        if (spec->fallback &&
            !(spec->fallback->kind == YAML_SCALAR && strchr(spec->fallback->scalar.text, '{')))
            field_read_value(fields->loader, spec, spec->fallback, &unused);
    }
}
