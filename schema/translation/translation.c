#include "schema/translation/translation.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/translation/texts.h"
#include "schema/translation/translator.h"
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
    {"keywords", KEY_MAP, "For each keyword, its words in this language and its reminder."},
    {"texts", KEY_MAP, "Any other text, under its original wording."},
    {"rulebook", KEY_MAP, "Each section's text, or its `title` and `text`, under its name."},
    {0},
};

static void add_phrase(Phrasebook *book, const char *original, Snippet text) {
    size_t index = names_add(&book->originals, original);
    if (index == book->translations.count)
        VECTOR_PUSH(book->originals.arena, book->translations, text);
    book->translations.items[index] = text;
}

static void read_phrases(const Translator *translator, const YamlNode *texts) {
    VECTOR_EACH (pair, texts->pairs) {
        Snippet text;
        if (!read_snippet(translator->loader->diagnostics, pair->value, &text) ||
            !translator->active)
            continue;
        add_phrase(&translator->box->project->phrasebook, pair->key->scalar.text, text);
        for (const PartDraft *part = translator->parts; part < translator->end; part++)
            add_phrase(&part->project->phrasebook, pair->key->scalar.text, text);
    }
}

/* Once a house rule restates a section, its parent's translation would tell the old rule. */
static void read_section(const Translator *translator, const YamlPair *pair) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    const VariantDraft *variant = translator->box->variant;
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
    VECTOR_EACH (section, translator->box->project->rulebook)
        if (strcmp(section->name, pair->key->scalar.text) == 0) {
            read_text(diagnostics, title, &section->title);
            if (prose.text && merge_sees(&variant->merger, translator->layer, section->layer))
                section->text = prose;
        }
}

static void read_names(const Translator *translator, const YamlNode *keys) {
    Diagnostics *diagnostics = translator->loader->diagnostics;
    Project *project = translator->box->project;
    read_text(diagnostics, yaml_get(keys, "deck"), &translator->parts->draft->deck->name);
    if (translator->layer == NOT_FOUND)
        return;
    Layer *layer = &project->layers.items[translator->layer];
    Variant *variant = translator->box->variant->variant;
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
    translate_labels(translator, read_map(NULL, yaml_get(keys, "labels"), "`labels`"));
    translate_lookups(translator, read_map(NULL, yaml_get(keys, "tables"), "`tables`"));
    translate_keywords(translator, read_map(NULL, yaml_get(keys, "keywords"), "`keywords`"));
    read_phrases(translator, read_map(NULL, yaml_get(keys, "texts"), "`texts`"));
    if (yaml_get(keys, "cards"))
        translate_cards(translator, yaml_get(keys, "cards"));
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
    translator->active = language_serves(arena, language, translator->wanted);
    for (const PartDraft *part = translator->parts; part < translator->end && translator->active;
         part++)
        part->project->language = language;
    return true;
}

static void read_file(Translator *translator, const YamlNode *root, size_t layer) {
    translator->layer = layer;
    read_text(translator->loader->diagnostics, yaml_get(root, "language"),
              &translator->box->project->language);
    VECTOR_EACH (pair, read_map(NULL, yaml_get(root, "translations"), "`translations`")->pairs)
        if (begin_language(translator, pair->key->scalar.text, pair->key->span))
            read_translation(translator, pair->value);
}

/* `name@ca`, as a column or a card's key. */
static void read_marked_keys(Translator *translator) {
    VECTOR_EACH (place, translator->places)
        VECTOR_EACH (pair, place->draft->origins.items[place->card].entry->pairs) {
            const char *key = pair->key->scalar.text, *mark = strchr(key, '@');
            if (!mark || !begin_language(translator, mark + 1, pair->key->span))
                continue;
            Snippet field = {arena_strndup(translator->loader->arena, key, (size_t)(mark - key)),
                             pair->key->span, NULL};
            if (!translate_text(translator, place, &field, pair->value))
                return;
        }
}

/* Files that do not say their language are taken to be in English. */
static void settle_language(Translator *translator) {
    Project *project = translator->box->project;
    Loader *loader = translator->loader;
    const char *own = project->language ? project->language : "en";
    bool found = !translator->wanted || language_serves(loader->arena, own, translator->wanted);
    VECTOR_EACH (language, translator->languages.texts) {
        VECTOR_PUSH(loader->arena, project->languages, *language);
        if (language_serves(loader->arena, *language, translator->wanted)) {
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

/* A part that no translation has reached stays in the language that it is written in. */
static void settle_part(const PartDraft *part, const char *language_of_files) {
    Project *project = part->project;
    if (!project->language &&
        !read_text(NULL, yaml_get(project->yaml->deck, "language"), &project->language))
        project->language = language_of_files;
    project->phrasebook.language = project->language;
    /* Formulas have the old labels and tables folded in. */
    DeckDraft *draft = part->draft;
    draft_note_formulas(draft, draft->formulas);
    draft->formulas = NULL;
    draft->hole_texts = draft->different_holes = (Names){.arena = draft->loader->arena};
    draft->hole_formulas.count = draft->totals->different_holes = 0;
}

void translation_apply(BoxDraft *box) {
    Loader *loader = box->loader;
    Arena *arena = loader->arena;
    Project *project = box->project;
    Translator translator = {box, loader, {.arena = arena}, .layer = NOT_FOUND};
    translator.wanted = loader->language;
    project->phrasebook.originals.arena = arena;
    VECTOR_EACH (part, box->parts) {
        part->project->phrasebook.originals.arena = arena;
        translator_look_at(&translator, part, 1, true);
        read_marked_keys(&translator);
        read_file(&translator, part->project->yaml->deck, NOT_FOUND);
    }
    if (box->parts.count > 1)
        translator_look_at(&translator, box->parts.items, box->parts.count, false);
    for (size_t layer = 0; layer < project->layers.count; layer++)
        read_file(&translator, project->yaml->layers[layer], layer);
    if (project->phrasebook.translations.count)
        texts_apply(box);
    VECTOR_EACH (part, box->parts)
        settle_part(part, project->language);
    settle_language(&translator);
    project->phrasebook.language = project->language;
    if (box->variant && loader->language)
        box->variant->variant->phrasebook = &project->phrasebook;
}
