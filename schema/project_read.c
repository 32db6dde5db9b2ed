#include "schema/project_read.h"

#include "schema/base/codes.h"
#include "schema/deck/deck_file.h"
#include "schema/library/file_kind.h"
#include "schema/library/library.h"
#include "schema/table/table.h"
#include "schema/translation/translation.h"
#include "schema/variant/layers.h"
#include "schema/variant/variant_file.h"
#include "schema/yaml/yaml_load.h"

/* A file, a folder with a `deck.yaml`, or a name in the library. */
static const char *find_deck(Loader *loader, const YamlNode *name) {
    const char *path = loader_path_beside(loader, loader->arena, name->span, name->scalar.text);
    if (path_is_yaml(path) || path_is_table(path))
        return path;
    const char *inside = arena_printf(loader->arena, "%s/deck.yaml", path);
    if (loader_is_file(loader, inside))
        return inside;
    const char *found = library_find_deck(loader, name->scalar.text);
    return found                                                          ? found
           : library_refuses(loader, name->scalar.text, path, name->span) ? NULL
                                                                          : path;
}

static DeckDraft *read_deck_of(Loader *loader, Project *project, const VariantDraft *draft,
                               const Settings *settings) {
    const YamlNode *name = draft->deck->value;
    const char *path = find_deck(loader, name);
    if (!path)
        return NULL;
    const YamlNode *root = path_is_table(path) ? NULL : yaml_load(loader, path, name->span);
    if (!root && !path_is_table(path))
        return NULL;
    if (root && file_kind_of(root) == FILE_VARIANT) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, name->span,
                              "`%s` is a variant, not a deck", path),
                  "to build on it, name it under `extends`");
        return NULL;
    }
    project->options =
        variant_settings(loader->arena, draft->variant, settings, draft->variant->min_players);
    return deck_file_read(loader, project, path, root, name->span, &project->options);
}

bool project_read(Loader *loader, Project *project, const Settings *settings,
                  ProjectReading *reading) {
    project->yaml = ARENA_NEW(loader->arena, ProjectYaml);
    const char *path = project->path;
    const YamlNode *root = path_is_table(path) ? NULL : yaml_load(loader, path, (Span){0});
    if (!root && !path_is_table(path))
        return false;
    project->kind = root ? file_kind_of(root) : FILE_TABLE;
    VariantDraft *variant = NULL;
    DeckDraft *deck = NULL;
    if (root && file_is_translation(root)) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, root->pairs.items->key->span,
                              "this is a translation, not a deck or a variant"),
                  "name the file that lists it under `translations`");
    } else if (project->kind == FILE_FOREIGN) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file,
                              (Span){root->span.source, 0, 0},
                              yaml_is_blank(root) ? "the file is empty"
                                                  : "this is neither a deck nor a variant"),
                  "a deck starts with `deck: NAME` and a variant with `variant: NAME`; "
                  "`deckwright new` makes both");
    } else if (project->kind != FILE_VARIANT) {
        project->options = loader->lent_options ? *loader->lent_options : (Settings){0};
        deck = deck_file_read(loader, project, path, root, (Span){0}, &project->options);
    } else if (layers_read(loader, project, path, root)) {
        variant = variant_file_read(loader, project);
        project->is_house_rule = true;
        read_bool(loader->diagnostics,
                  yaml_get(project->yaml->layers[project->layers.count - 1], "house_rule"),
                  &project->is_house_rule);
        deck = variant->deck ? read_deck_of(loader, project, variant, settings) : NULL;
        variant->variant->deck = project->deck;
    }
    if (!deck)
        return false;
    translation_apply(project, deck, variant);
    deck_file_finish(deck);
    /* Ids may depend on options, so the names are held only to the deck as it is first loaded. */
    if (variant && !loader->parsed)
        read_intended(variant);
    *reading = (ProjectReading){variant ? variant->variant : NULL, deck};
    for (size_t i = 0; variant && i < deck->options.count; i++)
        if (deck->options_read[i])
            VECTOR_PUSH(loader->arena, variant->variant->deck_options, deck->options.items[i]);
    return !deck->refused && !(variant && variant->broken);
}
