#include "schema/deck/card_changes.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/variant/merge.h"

#include <string.h>

const Key card_changes_keys[] = {
    {"add", KEY_ANY, "More cards, written as in a deck; or the path of a table."},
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

CardChanges *card_changes_read(DeckDraft *draft, const Project *project) {
    Arena *arena = draft->loader->arena;
    Diagnostics *diagnostics = draft->loader->diagnostics;
    CardChanges *all = ARENA_ARRAY(arena, CardChanges, project->layers.count);
    for (size_t layer = 0; layer < project->layers.count; layer++) {
        CardChanges *own = &all[layer];
        own->keys = keys_read(arena, diagnostics, yaml_get(project->yaml->layers[layer], "cards"),
                              card_changes_keys, "a variant's `cards`");
        fields_declare(&draft->fields, yaml_get(own->keys, "fields"));
        draft_gather(draft, yaml_get(own->keys, "add"), &own->added);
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

void card_changes_survey(DeckDraft *draft, const Project *project, const CardChanges *all) {
    for (size_t layer = 0; layer < project->layers.count; layer++) {
        VECTOR_EACH (entry, all[layer].added)
            fields_survey(&draft->fields, entry->map, SURVEY_ADDED_CARD);
        VECTOR_EACH (change, all[layer].changes)
            fields_survey(&draft->fields, yaml_get(*change, "set"), SURVEY_CHANGE);
    }
}

typedef struct Changer {
    DeckDraft *draft;
    const Project *project;
    size_t layer;
    Arena *scratch;
} Changer;

enum { BYTES_A_CELL = 16, STEPS_A_CELL = 8 }; /* how text and formulas count towards the limit */

/* Counts one pass over the whole deck towards the limit. */
static bool afford_pass(DeckDraft *draft, Span span) {
    draft->change_work += draft->deck->cards.count * (draft->deck->fields.count + 1) +
                          draft->text_bytes / BYTES_A_CELL;
    if (draft->change_work > MAX_CHANGE_WORK && !draft->refused) {
        diag_report(draft->loader->diagnostics, &code_input_limit, span,
                    "the changes go over more than the limit of %d cells in all", MAX_CHANGE_WORK);
        draft->refused = true;
    }
    return !draft->refused;
}

/* Whether the formula holds for each card; NULL after an error. No formula holds for all. Two
 * house rules may well remove the same card, but a change must not bring it back. */
static const bool *select_cards(const Changer *changer, const YamlNode *formula_node, Span span,
                                bool removing) {
    DeckDraft *draft = changer->draft;
    Diagnostics *diagnostics = draft->loader->diagnostics;
    size_t count = draft->deck->cards.count, matches = 0;
    Snippet code;
    if (!afford_pass(draft, span) || (formula_node && !read_code(diagnostics, formula_node, &code)))
        return NULL;
    draft_settle_values(draft);
    Formulas *formulas = formulas_new(changer->scratch, draft->deck, &draft->options, diagnostics);
    Formula *formula = formula_node ? formula_parse(formulas, &code, FORMULA_CONDITION) : NULL;
    if (formula_node && (!formula || !formula_check(formula, NULL, 0)))
        return NULL;
    bool *selected = ARENA_ARRAY(changer->scratch, bool, count);
    for (size_t i = 0; i < count; i++) {
        Datum result = datum_bool(true);
        const CardOrigin *origin = &draft->origins.items[i];
        matches += origin->faulty;
        if (origin->faulty || (origin->removed && !removing))
            continue;
        if (formula && !formula_run(formula, &draft->deck->cards.items[i], NULL, 0,
                                    changer->scratch, &result)) {
            draft->refused = true; /* it may have run out of steps, and so would the next */
            return NULL;
        }
        selected[i] = result.number != 0;
        matches += selected[i];
    }
    draft_note_formulas(draft, formulas);
    draft->change_work += formulas_steps(formulas) / STEPS_A_CELL;
    if (!matches)
        diag_help(diag_report(diagnostics, &code_no_card_matches, span, "this holds for no card"),
                  "`deckwright cards` lists the cards and their fields");
    return selected;
}

static void remove_cards(const Changer *changer, const YamlNode *formula) {
    DeckDraft *draft = changer->draft;
    const bool *selected = select_cards(changer, formula, formula->span, true);
    for (size_t i = 0; selected && i < draft->deck->cards.count; i++)
        if (selected[i]) {
            draft->origins.items[i].removed = true;
            draft->deck->cards.items[i].count = 0;
        }
}

/* Warns if the value that was just replaced came from a house rule that this one does not know. */
static void warn_if_undone(const Changer *changer, const YamlPair *pair, Span earlier) {
    const Project *project = changer->project;
    for (size_t other = 1; other < changer->layer; other++)
        if (project->layers.items[other].source == earlier.source &&
            !(project->layers.items[changer->layer].sees >> other & 1))
            merge_report_undone(changer->draft->loader->diagnostics, pair->key->span, earlier,
                                pair->key->scalar.text);
}

static void set_value(const Changer *changer, size_t index, const Card *old, const YamlPair *pair) {
    DeckDraft *draft = changer->draft;
    Card *card = &draft->deck->cards.items[index];
    const char *name = pair->key->scalar.text;
    size_t field = fields_find(&draft->fields, name);
    bool builds_on_it = pair->value->kind == YAML_SCALAR && strchr(pair->value->scalar.text, '{');
    if (strcmp(name, "count") == 0) {
        Span earlier = draft->origins.items[index].count_span;
        draft_set_count(draft, index, old, pair->value);
        if (card->count != old->count && !builds_on_it)
            warn_if_undone(changer, pair, earlier);
    } else if (field != NOT_FOUND) {
        Span earlier = card->snippets[field].span;
        const Field *declared = &draft->deck->fields.items[field];
        if (yaml_is_blank(pair->value) && !declared->optional && declared->shape == FIELD_SINGLE) {
            diag_report(draft->loader->diagnostics, &code_missing_field, pair->key->span,
                        "`%s` needs a value, as the field is not optional", name);
            return;
        }
        draft_set_field(draft, index, old, field, pair->value);
        /* Filled at once, so that `name: "Kind {name}"` reads the name that it replaces. */
        const char *filled = builds_on_it && field_is_prose(declared)
                                 ? holes_fill(draft, old, &pair->value->scalar, HOLES_KNOWN, true)
                                 : NULL;
        if (filled) {
            card->values[field] = datum_text(filled);
            holes_mark(draft, index, field, HOLES_NONE);
        }
        if (!datum_equal(card->values[field], old->values[field]) && !builds_on_it)
            warn_if_undone(changer, pair, earlier);
    } else if (names_find(&draft->fields.slips, name) == NOT_FOUND) {
        diag_help(diag_report(draft->loader->diagnostics, &code_unknown_key, pair->key->span,
                              "`%s` cannot be changed", name),
                  "remove the card, and add another");
    }
}

/* Holes in any of the values read the card as it was before all of them. */
static void change_card(const Changer *changer, size_t index, const YamlPair *pairs, size_t count) {
    DeckDraft *draft = changer->draft;
    Datum values[MAX_DECK_FIELDS];
    const char *looks[MAX_DECK_FIELDS];
    Card old = draft->deck->cards.items[index];
    old.values = memcpy(values, old.values, draft->deck->fields.count * sizeof(Datum));
    if (old.looks)
        old.looks = memcpy(looks, old.looks, draft->deck->fields.count * sizeof *looks);
    for (size_t i = 0; i < count; i++)
        set_value(changer, index, &old, &pairs[i]);
    holes_fill_card(draft, index, true);
}

static void change_cards(const Changer *changer, const YamlNode *change) {
    DeckDraft *draft = changer->draft;
    const YamlNode *where = yaml_get(change, "where"), *set = yaml_get(change, "set");
    const bool *selected = select_cards(changer, where, where ? where->span : change->span, false);
    if (selected)
        VECTOR_EACH (pair, set->pairs)
            slips_report_sign(draft, pair);
    size_t errors = draft->loader->diagnostics->error_reports;
    for (size_t i = 0; selected && i < draft->deck->cards.count; i++)
        if (selected[i] && draft->loader->diagnostics->error_reports == errors)
            change_card(changer, i, set->pairs.items, set->pairs.count);
}

static void apply_key(Changer *changer, const CardChanges *own, const YamlPair *pair) {
    const char *key = pair->key->scalar.text;
    bool removing = strcmp(key, "remove") == 0, changing = strcmp(key, "change") == 0;
    size_t steps = removing ? yaml_count(pair->value) : changing ? own->changes.count : 0;
    for (size_t i = 0; i < steps && !changer->draft->refused; i++) {
        changer->scratch = arena_new();
        if (removing)
            remove_cards(changer, yaml_item(pair->value, i));
        else
            change_cards(changer, own->changes.items[i]);
        arena_free(changer->scratch);
    }
    if (strcmp(key, "add") == 0 && afford_pass(changer->draft, pair->key->span))
        draft_add_cards(changer->draft, &own->added, true);
}

/* In the order written, except that no file removes what it adds: so it can replace a card. */
void card_changes_apply(DeckDraft *draft, const Project *project, const CardChanges *all) {
    for (size_t layer = 0; layer < project->layers.count; layer++) {
        Changer changer = {.draft = draft, .project = project, .layer = layer};
        const YamlPair *add = yaml_find(all[layer].keys, "add");
        const YamlPair *remove = yaml_find(all[layer].keys, "remove");
        bool early = add && remove && add < remove;
        VECTOR_EACH (pair, all[layer].keys->pairs) {
            if (early && pair == add)
                apply_key(&changer, &all[layer], remove);
            if (!early || pair != remove)
                apply_key(&changer, &all[layer], pair);
        }
    }
}

/* NOT_FOUND after reporting that there is none. */
static size_t find_card(const DeckDraft *draft, const char *id) {
    const Deck *deck = draft->deck;
    for (size_t i = 0; i < deck->cards.count; i++)
        if (strcmp(deck->cards.items[i].id, id) == 0)
            return i;
    Suggestion nearest = {.typed = id};
    VECTOR_EACH (card, deck->cards)
        suggestion_offer(&nearest, card->id);
    diag_suggest(diag_help(diag_report(draft->loader->diagnostics, &code_unknown_entry, (Span){0},
                                       "no card has the id `%s`", id),
                           "`deckwright cards` lists the cards and their ids"),
                 (Span){0}, &nearest);
    return NOT_FOUND;
}

static bool can_be_set(const DeckDraft *draft, const char *name) {
    if (strcmp(name, "count") == 0 || strcmp(name, "id") == 0 ||
        deck_find_field(draft->deck, name) != NOT_FOUND)
        return true;
    Texts names = {0};
    VECTOR_EACH (field, draft->deck->fields)
        VECTOR_PUSH(draft->loader->arena, names, field->name);
    VECTOR_PUSH(draft->loader->arena, names, "count");
    diag_choices(diag_report(draft->loader->diagnostics, &code_unknown_field, (Span){0},
                             "the deck has no field `%s`", name),
                 &(Snippet){.text = name}, names.items, names.count);
    return false;
}

/* The setting is its own little file, in which a fault in a rule can be shown. It stands beside the
 * deck, from whose folder a picture is then looked for. */
static YamlPair written_as_pair(Arena *arena, const Project *project, const Setting *setting,
                                const char *field) {
    const char *text = setting_text(arena, setting);
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){arena_printf(arena, "%s (--set)", project->deck_path), text, strlen(text)};
    uint32_t equals = (uint32_t)strlen(setting->name);
    Span key = {source, equals - (uint32_t)strlen(field), equals};
    Span value = {source, equals + 1, (uint32_t)source->length};
    return (YamlPair){yaml_scalar(arena, (Snippet){field, key, NULL}),
                      yaml_scalar(arena, (Snippet){text + value.start, value, NULL})};
}

void card_changes_apply_settings(DeckDraft *draft, const Project *project) {
    Arena *arena = draft->loader->arena;
    const Settings *settings = &draft->loader->card_settings;
    VECTOR_EACH (setting, *settings) {
        const char *id, *field;
        if (draft->refused || settings_find(settings, setting->name) != setting ||
            !setting_names_card(arena, setting->name, &id, &field))
            continue;
        size_t index = find_card(draft, id);
        if (index == NOT_FOUND || !can_be_set(draft, field))
            continue;
        YamlPair pair = written_as_pair(arena, project, setting, field);
        change_card(&(Changer){.draft = draft, .project = project}, index, &pair, 1);
    }
}
