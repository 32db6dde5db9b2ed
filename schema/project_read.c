#include "schema/project_read.h"

#include "schema/base/codes.h"
#include "schema/box/box.h"
#include "schema/library/file_kind.h"
#include "schema/table/table_sources.h"
#include "schema/translation/translation.h"
#include "schema/variant/layers.h"
#include "schema/variant/variant_file.h"
#include "schema/yaml/yaml_load.h"

static void note_options_read(const BoxDraft *box, Variant *variant) {
    const Settings *options = &box->project->options;
    for (size_t i = 0; i < options->count; i++) {
        bool read = false;
        VECTOR_EACH (part, box->parts)
            read |= part->draft->options_read[i];
        if (read)
            VECTOR_PUSH(box->loader->arena, variant->deck_options, options->items[i]);
    }
}

bool project_read(Loader *loader, Project *project, const Settings *settings,
                  ProjectReading *reading) {
    project->yaml = ARENA_NEW(loader->arena, ProjectYaml);
    const char *path = project->path;
    bool is_table = file_is_table(loader, path);
    const YamlNode *root = is_table ? NULL : yaml_load(loader, path, (Span){0});
    if (!root && !is_table)
        return false;
    project->kind = root ? file_kind_of(root) : FILE_TABLE;
    VariantDraft *variant = NULL;
    BoxDraft *box = NULL;
    if (root && file_is_translation(root)) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, root->pairs.items->key->span,
                              "this is a translation, not a deck or a variant"),
                  "name the file that lists it under `translations`");
    } else if (root && file_is_for_include(root)) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, root->pairs.items->key->span,
                              "this has no cards, only what decks share"),
                  "name a deck that lists it under `include`");
    } else if (project->kind == FILE_FOREIGN) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file,
                              (Span){root->span.source, 0, 0},
                              yaml_is_blank(root) ? "the file is empty"
                                                  : "this is neither a deck nor a variant"),
                  "a deck starts with `deck: NAME` and a variant with `variant: NAME`; "
                  "`deckwright new` makes both");
    } else if (project->kind != FILE_VARIANT) {
        project->options = loader->lent_options ? *loader->lent_options : (Settings){0};
        box = box_read_deck(loader, project, root);
    } else if (layers_read(loader, project, path, root)) {
        for (size_t i = 0; i < project->layers.count; i++)
            table_sources_read(loader, project->yaml->layers[i]);
        variant = variant_file_read(loader, project);
        project->is_house_rule = true;
        read_bool(loader->diagnostics,
                  yaml_get(project->yaml->layers[project->layers.count - 1], "house_rule"),
                  &project->is_house_rule);
        project->options = variant_settings(loader->arena, variant->variant, settings,
                                            variant->variant->min_players);
        box = box_read(loader, project, variant);
    }
    if (!box)
        return false;
    translation_apply(box);
    if (!box_finish(box))
        return false;
    *reading = (ProjectReading){variant ? variant->variant : NULL, &box->totals};
    if (!variant)
        return true;
    variant->variant->deck = project->deck;
    /* Ids may depend on options, so the names are held only to the deck as it is first loaded. */
    if (!loader->parsed)
        read_intended(variant);
    note_options_read(box, variant->variant);
    return !variant->broken;
}
