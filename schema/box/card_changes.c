/* Makes the changes of house rules and of `--set` to the cards. */
#include "schema/box/card_changes.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/box/card_selection.h"

#include <string.h>

typedef struct Changer {
    BoxDraft *box;
    DeckDraft *draft; /* of the card that is being changed */
    size_t layer;
    Arena *scratch;
} Changer;

static void remove_cards(const Changer *changer, const YamlNode *formula) {
    BoxDraft *box = changer->box;
    bool **selected = box_select_cards(box, changer->scratch, formula, formula->span, true);
    for (size_t part = 0; selected && part < box->parts.count; part++) {
        DeckDraft *draft = box->parts.items[part].draft;
        for (size_t i = 0; i < draft->deck->cards.count; i++)
            if (selected[part][i]) {
                draft->origins.items[i].removed = true;
                draft->deck->cards.items[i].count = 0;
            }
    }
}

static bool is_changeable(const BoxDraft *box, const char *name) {
    VECTOR_EACH (part, box->parts) {
        size_t field = fields_find(&part->draft->fields, name);
        if (field != NOT_FOUND && !part->draft->deck->fields.items[field].built_in)
            return true;
    }
    return false;
}

/* Warns if the value that was just replaced came from a house rule that this one does not know. */
static void warn_if_undone(const Changer *changer, const YamlPair *pair, Span earlier) {
    const Project *project = changer->box->project;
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
    } else if (field != NOT_FOUND && !draft->deck->fields.items[field].built_in) {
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
    } else if (names_find(&draft->fields.slips, name) == NOT_FOUND &&
               !is_changeable(changer->box, name)) {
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

static bool holds_any(const bool *selected, size_t count) {
    return count && memchr(selected, true, count);
}

/* A field that only some decks have is changed where it is there, which must be somewhere. */
static void check_reach(const BoxDraft *box, bool *const *selected, const YamlPair *pair) {
    const char *name = pair->key->scalar.text;
    const PartDraft *missed = NULL;
    bool reached = false;
    for (size_t i = 0; i < box->parts.count; i++) {
        DeckDraft *draft = box->parts.items[i].draft;
        if (box->parts.count > 1 && !holds_any(selected[i], draft->origins.count))
            continue;
        slips_report_sign(draft, pair);
        if (fields_find(&draft->fields, name) == NOT_FOUND)
            missed = &box->parts.items[i];
        else
            reached = true;
    }
    if (missed && !reached && is_changeable(box, name))
        diag_help(diag_report(box->loader->diagnostics, &code_unknown_field, pair->key->span,
                              "the cards of `%s` have no field `%s`", missed->key.text, name),
                  "to give it to every deck, declare it under `fields` here with `optional: true`");
}

static void change_cards(Changer *changer, const YamlNode *change) {
    BoxDraft *box = changer->box;
    const Diagnostics *diagnostics = box->loader->diagnostics;
    const YamlNode *where = yaml_get(change, "where"), *set = yaml_get(change, "set");
    bool **selected =
        box_select_cards(box, changer->scratch, where, where ? where->span : change->span, false);
    if (!selected)
        return;
    VECTOR_EACH (pair, set->pairs)
        check_reach(box, selected, pair);
    size_t errors = diagnostics->error_reports;
    for (size_t part = 0; part < box->parts.count; part++) {
        changer->draft = box->parts.items[part].draft;
        for (size_t i = 0; i < changer->draft->origins.count; i++)
            if (selected[part][i] && diagnostics->error_reports == errors)
                change_card(changer, i, set->pairs.items, set->pairs.count);
    }
}

static void add_cards(BoxDraft *box, const CardChanges *own) {
    for (size_t part = 0; part < box->parts.count; part++)
        if (own->added[part].count)
            draft_add_cards(box->parts.items[part].draft, &own->added[part], true);
    box_settle_ids(box);
}

static void apply_key(Changer *changer, const CardChanges *own, const YamlPair *pair) {
    const char *key = pair->key->scalar.text;
    bool removing = strcmp(key, "remove") == 0, changing = strcmp(key, "change") == 0;
    size_t steps = removing ? yaml_count(pair->value) : changing ? own->changes.count : 0;
    for (size_t i = 0; i < steps && !changer->box->totals.refused; i++) {
        changer->scratch = arena_new();
        if (removing)
            remove_cards(changer, yaml_item(pair->value, i));
        else
            change_cards(changer, own->changes.items[i]);
        arena_free(changer->scratch);
    }
    if (strcmp(key, "add") == 0 && box_afford_pass(changer->box, pair->key->span))
        add_cards(changer->box, own);
}

/* In the order written, except that no file removes what it adds: so it can replace a card. */
void card_changes_apply(BoxDraft *box, const CardChanges *all) {
    for (size_t layer = 0; layer < box->project->layers.count; layer++) {
        Changer changer = {.box = box, .layer = layer};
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

/* The part that has the card, or NULL after reporting that none has. */
static const PartDraft *find_card(const BoxDraft *box, const char *id, size_t *index) {
    VECTOR_EACH (part, box->parts)
        for (*index = 0; *index < part->draft->deck->cards.count; ++*index)
            if (strcmp(part->draft->deck->cards.items[*index].id, id) == 0)
                return part;
    Suggestion nearest = {.typed = id};
    VECTOR_EACH (part, box->parts)
        VECTOR_EACH (card, part->draft->deck->cards)
            suggestion_offer(&nearest, card->id);
    diag_suggest(diag_help(diag_report(box->loader->diagnostics, &code_unknown_entry, (Span){0},
                                       "no card has the id `%s`", id),
                           "`deckwright cards` lists the cards and their ids"),
                 (Span){0}, &nearest);
    return NULL;
}

static bool can_be_set(const DeckDraft *draft, const char *name) {
    if (strcmp(name, "count") == 0 || strcmp(name, "id") == 0 ||
        deck_find_field(draft->deck, name) != NOT_FOUND)
        return true;
    Texts names = {0};
    VECTOR_EACH (field, draft->deck->fields)
        if (!field->built_in)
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

void card_changes_apply_settings(BoxDraft *box) {
    Arena *arena = box->loader->arena;
    const Settings *settings = &box->loader->card_settings;
    VECTOR_EACH (setting, *settings) {
        const char *id, *field;
        if (box->totals.refused || settings_find(settings, setting->name) != setting ||
            !setting_names_card(arena, setting->name, &id, &field))
            continue;
        size_t index;
        const PartDraft *part = find_card(box, id, &index);
        if (!part || !can_be_set(part->draft, field))
            continue;
        YamlPair pair = written_as_pair(arena, part->project, setting, field);
        Card *card = &part->draft->deck->cards.items[index];
        bool had_copies = card->count > 0;
        change_card(&(Changer){.box = box, .draft = part->draft}, index, &pair, 1);
        card->toggled ^= had_copies != (card->count > 0);
    }
}
