#include "schema/translation/translation.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/table/table.h"
#include "schema/translation/texts.h"
#include "schema/yaml/yaml_load.h"

#include <glib.h>
#include <string.h>

const Key translation_keys[] = {
    {"deck", KEY_SCALAR, "The deck's name."},
    {"variant", KEY_SCALAR, "The variant's name."},
    {"about", KEY_SCALAR, "The description."},
    {"labels", KEY_MAP, "For each field, the words for its values."},
    {"cards", KEY_MAP | KEY_SCALAR, "Text fields by card id, or a table with an `id` column."},
    {"tables", KEY_MAP, "Entries of the deck's `tables`."},
    {"texts", KEY_MAP, "Any other text, under its original wording."},
    {"rulebook", KEY_MAP, "Each section's text, or its `title` and `text`, under its name."},
    {0},
};

typedef struct Translator {
    Project *project;
    Loader *loader;
    DeckDraft *deck;
    VariantDraft *variant;
    Names languages, ids;
    Names *lookup_keys; /* for each of the deck's tables, filled when first needed */
    VECTOR(size_t) first_with_id;
    size_t *next_with_id; /* for each card; cards of one `each` may share an id */
    const char *wanted;   /* folded; NULL for the files' own language */
    bool active;          /* whether the translation being read is into it */
    size_t layer;         /* that states it; NOT_FOUND for the deck */
} Translator;

/* `ca` serves `ca-ES` too. */
static bool serves(Arena *arena, const char *language, const char *wanted) {
    const char *folded = scalar_folded(arena, language);
    size_t length = strlen(folded);
    return wanted && strncmp(wanted, folded, length) == 0 &&
           (!wanted[length] || wanted[length] == '_');
}

static void report_unknown(const Translator *translator, const YamlNode *name, const char *what,
                           const Names *known) {
    diag_choices(diag_report(translator->loader->diagnostics, &code_unknown_entry, name->span,
                             "there is no %s `%s` to translate", what, name->scalar.text),
                 &name->scalar, known->texts.items, known->texts.count);
}

static void read_labels(const Translator *translator, const YamlNode *labels) {
    const Fields *fields = &translator->deck->fields;
    VECTOR_EACH (pair, labels->pairs) {
        size_t index = names_find(&fields->names, pair->key->scalar.text);
        Field unused = {0};
        if (index == NOT_FOUND)
            report_unknown(translator, pair->key, "field", &fields->names);
        else
            field_read_labels(translator->loader, &fields->specs[index],
                              read_map(translator->loader->diagnostics, pair->value, "labels"),
                              translator->active ? fields->specs[index].field : &unused);
    }
}

/* The field of that name if its text can be translated; else NOT_FOUND, with a report. */
static size_t prose_field(const Translator *translator, const YamlNode *key, const char *name) {
    const Fields *fields = &translator->deck->fields;
    size_t index = names_find(&fields->names, name);
    if (index == NOT_FOUND) {
        report_unknown(translator,
                       yaml_scalar(translator->loader->arena, (Snippet){name, key->span, NULL}),
                       "field", &fields->names);
    } else if (!field_is_prose(fields->specs[index].field)) {
        diag_help(diag_report(translator->loader->diagnostics, &code_bad_value, key->span,
                              "`%s` is not free text, so it cannot be translated card by card",
                              name),
                  "give its values `labels` instead");
        return NOT_FOUND;
    }
    return index;
}

static void set_text(const Translator *translator, size_t card, size_t field,
                     const YamlNode *text) {
    DeckDraft *draft = translator->deck;
    if (field == NOT_FOUND || yaml_is_blank(text) ||
        !read_shape(translator->loader->diagnostics, text, KEY_SCALAR, "a translation") ||
        !translator->active)
        return;
    text_set_field(draft, card, field, text);
}

static void read_card(const Translator *translator, const YamlNode *id, const YamlNode *texts) {
    size_t number = names_find(&translator->ids, id->scalar.text);
    if (number == NOT_FOUND) {
        report_unknown(translator, id, "card", &translator->ids);
        return;
    }
    VECTOR_EACH (pair, read_map(translator->loader->diagnostics, texts, "a card")->pairs) {
        size_t field = pair->value == id
                           ? NOT_FOUND
                           : prose_field(translator, pair->key, pair->key->scalar.text);
        size_t card = translator->first_with_id.items[number];
        do {
            set_text(translator, card, field, pair->value);
            card = translator->next_with_id[card];
        } while (card != NOT_FOUND && translator->active && field != NOT_FOUND &&
                 !yaml_is_blank(pair->value) && !translator->deck->refused);
    }
}

static void read_cards(const Translator *translator, const YamlNode *cards) {
    VECTOR_EACH (pair, cards->pairs)
        read_card(translator, pair->key, pair->value);
    CardEntries rows = {0};
    if (cards->kind == YAML_SCALAR)
        draft_gather(translator->deck, cards, &rows);
    if (rows.count && !yaml_find(rows.items->map, "id")) {
        diag_help(diag_report(translator->loader->diagnostics, &code_bad_table, rows.items->header,
                              "a table of translations needs an `id` column"),
                  "`deckwright cards --format csv` gives a table to start from");
        return;
    }
    VECTOR_EACH (row, rows)
        read_card(translator, yaml_get(row->map, "id"), row->map);
}

static void read_lookup(const Translator *translator, size_t table, const YamlNode *entries) {
    Lookup *lookup = &translator->deck->deck->lookups.items[table];
    Names *keys = &translator->lookup_keys[table];
    for (keys->arena = translator->loader->arena; keys->texts.count < lookup->keys.count;)
        names_add(keys, lookup->keys.items[keys->texts.count]);
    VECTOR_EACH (pair, entries->pairs) {
        size_t index = names_find(keys, pair->key->scalar.text);
        const char *text;
        if (index == NOT_FOUND)
            report_unknown(translator, pair->key, "entry", keys);
        else if (lookup->values.items[index].kind != DATUM_TEXT)
            diag_report(translator->loader->diagnostics, &code_bad_value, pair->value->span,
                        "`%s` holds no text, so it is the same in every language", lookup->name);
        else if (read_text(translator->loader->diagnostics, pair->value, &text) &&
                 translator->active)
            lookup->values.items[index] = datum_text(text);
    }
}

static void read_lookups(const Translator *translator, const YamlNode *tables) {
    DeckDraft *draft = translator->deck;
    VECTOR_EACH (pair, tables->pairs) {
        size_t index = names_find(&draft->lookup_names, pair->key->scalar.text);
        if (index == NOT_FOUND)
            report_unknown(translator, pair->key, "table", &draft->lookup_names);
        else
            read_lookup(translator, index,
                        read_map(translator->loader->diagnostics, pair->value, "a table"));
    }
}

static void read_phrases(const Translator *translator, const YamlNode *texts) {
    Project *project = translator->project;
    VECTOR_EACH (pair, texts->pairs) {
        Snippet text;
        if (!read_snippet(translator->loader->diagnostics, pair->value, &text) ||
            !translator->active)
            continue;
        size_t index = names_add(&project->phrasebook.originals, pair->key->scalar.text);
        if (index == project->phrasebook.translations.count)
            VECTOR_PUSH(translator->loader->arena, project->phrasebook.translations, text);
        project->phrasebook.translations.items[index] = text;
    }
}

/* Once a house rule restates a section, its parent's translation would tell the old rule. */
static void read_section(const Translator *translator, const YamlPair *pair) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    const VariantDraft *variant = translator->variant;
    const YamlNode *text = pair->value, *title = NULL;
    if (text->kind == YAML_MAP) {
        const YamlNode *keys =
            keys_read(variant->arena, diagnostics, text, section_keys, "a section");
        text = yaml_get(keys, "text");
        title = yaml_get(keys, "title");
    }
    Snippet prose = {0};
    read_snippet(diagnostics, text, &prose);
    if (!merge_need(&variant->merger, &variant->sections, &pair->key->scalar, translator->layer,
                    "section") ||
        !translator->active)
        return;
    VECTOR_EACH (section, translator->project->rulebook)
        if (strcmp(section->name, pair->key->scalar.text) == 0) {
            read_text(diagnostics, title, &section->title);
            if (prose.text && merge_sees(&variant->merger, translator->layer, section->layer))
                section->text = prose;
        }
}

static void read_names(const Translator *translator, const YamlNode *keys) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    Project *project = translator->project;
    read_text(diagnostics, yaml_get(keys, "deck"), &translator->deck->deck->name);
    if (translator->layer == NOT_FOUND)
        return;
    Layer *layer = &project->layers.items[translator->layer];
    Variant *variant = translator->variant->variant;
    bool describes_variant = layer->about && variant->about == layer->about;
    if (read_text(diagnostics, yaml_get(keys, "about"), &layer->about) && describes_variant)
        variant->about = layer->about;
    if (read_text(diagnostics, yaml_get(keys, "variant"), &layer->name) &&
        translator->layer + 1 == project->layers.count)
        variant->name = layer->name;
}

static void read_translation(const Translator *translator, const YamlNode *written) {
    Loader *loader = translator->loader;
    if (written->kind == YAML_SCALAR && !yaml_is_blank(written))
        written = yaml_load(
            loader, loader_path_beside(loader, loader->arena, written->span, written->scalar.text),
            written->span);
    const YamlNode *keys =
        keys_read(loader->arena, loader->diagnostics, written, translation_keys, "a translation");
    read_labels(translator, read_map(NULL, yaml_get(keys, "labels"), "`labels`"));
    read_lookups(translator, read_map(NULL, yaml_get(keys, "tables"), "`tables`"));
    read_phrases(translator, read_map(NULL, yaml_get(keys, "texts"), "`texts`"));
    if (yaml_get(keys, "cards"))
        read_cards(translator, yaml_get(keys, "cards"));
    const YamlPair *rulebook = yaml_find(keys, "rulebook");
    if (rulebook && translator->layer == NOT_FOUND)
        diag_help(diag_report(loader->diagnostics, &code_unknown_key, rulebook->key->span,
                              "a deck has no rulebook"),
                  "move this to the variant's `translations`");
    else if (rulebook)
        VECTOR_EACH (pair, rulebook->value->pairs)
            read_section(translator, pair);
    if (translator->active)
        read_names(translator, keys);
}

static bool begin_language(Translator *translator, const char *language, Span span) {
    Arena *arena = translator->loader->arena;
    if (translator->languages.texts.count > MAX_LANGUAGES)
        return false;
    if (names_add(&translator->languages, language) == MAX_LANGUAGES) {
        diag_report(translator->loader->diagnostics, &code_input_limit, span,
                    "there are more than the limit of %d languages", MAX_LANGUAGES);
        return false;
    }
    translator->active = translator->wanted && serves(arena, language, translator->wanted);
    return true;
}

static void read_file(Translator *translator, const YamlNode *root, size_t layer) {
    translator->layer = layer;
    read_text(translator->loader->diagnostics, yaml_get(root, "language"),
              &translator->project->language);
    VECTOR_EACH (pair, read_map(NULL, yaml_get(root, "translations"), "`translations`")->pairs)
        if (begin_language(translator, pair->key->scalar.text, pair->key->span))
            read_translation(translator, pair->value);
}

/* `name@ca`, as a column or a card's key. */
static void read_marked_keys(Translator *translator) {
    const DeckDraft *draft = translator->deck;
    for (size_t card = 0; card < draft->origins.count; card++) {
        const YamlNode *entry = draft->origins.items[card].entry;
        VECTOR_EACH (pair, entry->pairs) {
            const char *key = pair->key->scalar.text, *mark = strchr(key, '@');
            if (!mark || !begin_language(translator, mark + 1, pair->key->span))
                continue;
            size_t field =
                prose_field(translator, pair->key,
                            arena_strndup(draft->loader->arena, key, (size_t)(mark - key)));
            if (field == NOT_FOUND)
                return;
            set_text(translator, card, field, pair->value);
        }
    }
}

static void index_ids(Translator *translator) {
    Arena *arena = translator->loader->arena;
    const Deck *deck = translator->deck->deck;
    translator->next_with_id = ARENA_ARRAY(arena, size_t, deck->cards.count);
    for (size_t card = 0; card < deck->cards.count; card++) {
        size_t number = names_add(&translator->ids, deck->cards.items[card].id);
        if (number == translator->first_with_id.count)
            VECTOR_PUSH(arena, translator->first_with_id, NOT_FOUND);
        translator->next_with_id[card] = translator->first_with_id.items[number];
        translator->first_with_id.items[number] = card;
    }
}

/* Files that do not say their language are taken to be in English. */
static void settle_language(Translator *translator) {
    Project *project = translator->project;
    Loader *loader = translator->loader;
    const char *own = project->language ? project->language : "en";
    bool found = !translator->wanted || serves(loader->arena, own, translator->wanted);
    VECTOR_EACH (language, translator->languages.texts) {
        VECTOR_PUSH(loader->arena, project->languages, *language);
        if (serves(loader->arena, *language, translator->wanted)) {
            project->language = *language;
            found = true;
        }
    }
    if (found)
        return;
    Buffer known = {.arena = loader->arena};
    VECTOR_EACH (language, project->languages)
        buffer_printf(&known, ", `%s`", *language);
    diag_help(diag_report(loader->diagnostics, &code_unknown_language, (Span){0},
                          "`%s` has no translation into `%s`", project->path, loader->language),
              "it comes in `%s`%s", own, buffer_text(&known));
}

void translation_apply(Project *project, DeckDraft *deck, VariantDraft *variant) {
    Loader *loader = deck->loader;
    Arena *arena = loader->arena;
    Translator translator = {project, loader,           deck,
                             variant, {.arena = arena}, .ids = {.arena = arena}};
    if (loader->language)
        translator.wanted = scalar_folded(arena, loader->language);
    project->phrasebook.originals.arena = arena;
    translator.lookup_keys = ARENA_ARRAY(arena, Names, deck->deck->lookups.count);
    index_ids(&translator);
    read_marked_keys(&translator);
    read_file(&translator, project->yaml->deck, NOT_FOUND);
    for (size_t layer = 0; layer < project->layers.count; layer++)
        read_file(&translator, project->yaml->layers[layer], layer);
    if (project->phrasebook.translations.count)
        texts_apply(project, deck, variant ? variant->variant : NULL);
    settle_language(&translator);
    project->phrasebook.language = project->language;
    if (variant && loader->language)
        variant->variant->phrasebook = &project->phrasebook;
    /* Formulas have the old labels and tables folded in. */
    draft_note_formulas(deck, deck->formulas);
    deck->formulas = NULL;
    deck->hole_texts = deck->different_holes = (Names){.arena = arena};
    deck->hole_formulas.count = 0;
}
