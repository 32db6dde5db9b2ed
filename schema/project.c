#include "schema/project.h"

#include "schema/base/codes.h"
#include "schema/deck/deck_file.h"
#include "schema/library/file_kind.h"
#include "schema/library/library.h"
#include "schema/table/table.h"
#include "schema/translation/translation.h"
#include "schema/variant/layers.h"

#include <glib.h>
#include <string.h>

static const char *find_file(Loader *loader, const char *name) {
    const char *found = NULL;
    if (g_file_test(name, G_FILE_TEST_IS_DIR))
        found = library_main_file(loader->arena, name);
    if (!found && !g_file_test(name, G_FILE_TEST_IS_REGULAR) && !strchr(name, '.')) {
        found = library_find_variant(loader->arena, name);
        found = found ? found : library_find_deck(loader->arena, name);
    }
    if (found)
        return found;
    return library_refuses(loader, name, name, (Span){0}) ? NULL
                                                          : arena_strdup(loader->arena, name);
}

/* A file, a folder with a `deck.yaml`, or a name in the library. */
static const char *find_deck(Loader *loader, const YamlNode *name) {
    const char *path = path_beside(loader->arena, name->span, name->scalar.text);
    if (path_is_yaml(path) || path_is_table(path))
        return path;
    const char *inside = arena_printf(loader->arena, "%s/deck.yaml", path);
    if (g_file_test(inside, G_FILE_TEST_IS_REGULAR))
        return inside;
    const char *found = library_find_deck(loader->arena, name->scalar.text);
    return found                                                          ? found
           : library_refuses(loader, name->scalar.text, path, name->span) ? NULL
                                                                          : path;
}

static DeckDraft *read_deck_of(Loader *loader, Project *project, const VariantDraft *draft) {
    const YamlNode *name = draft->deck->value;
    const char *path = find_deck(loader, name);
    if (!path)
        return NULL;
    const YamlNode *root = path_is_table(path) ? NULL : loader_yaml(loader, path, name->span);
    if (!root && !path_is_table(path))
        return NULL;
    if (root && file_kind_of(root) == FILE_VARIANT) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, name->span,
                              "`%s` is a variant, not a deck", path),
                  "to build on it, name it under `extends`");
        return NULL;
    }
    Settings options = variant_settings(loader->arena, draft->variant, &loader->options,
                                        draft->variant->min_players);
    return deck_file_read(loader, project, path, root, name->span, &options);
}

/* Whether the project came out whole, errors or not. */
static bool read_project(Loader *loader, Project *project) {
    const char *path = project->path;
    const YamlNode *root = path_is_table(path) ? NULL : loader_yaml(loader, path, (Span){0});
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
        deck = deck_file_read(loader, project, path, root, (Span){0}, &(Settings){0});
    } else if (layers_read(loader, project, path, root)) {
        variant = variant_file_read(loader, project);
        deck = variant->deck ? read_deck_of(loader, project, variant) : NULL;
        variant->variant->deck = project->deck;
    }
    if (!deck)
        return false;
    translation_apply(project, deck, variant);
    deck_file_finish(deck);
    return !deck->refused && !(variant && variant->broken);
}

/* Errors that leave every name and type in place, so that what is found next is no echo. */
static bool is_mended(const Code *code) {
    static const Code *const mended[] = {
        &code_needs_quotes,     &code_duplicate_key, &code_unknown_key,
        &code_conflicting_keys, &code_bad_value,     &code_unknown_entry,
        &code_unknown_field,    &code_missing_field, &code_duplicate_id};
    for (size_t i = 0; i < COUNT_OF(mended); i++)
        if (mended[i] == code)
            return true;
    return false;
}

/* Gives whether all its errors are mended ones. */
static bool hand_over(const Diagnostics *found, Diagnostics *to) {
    bool mended = !found->dropped || !found->error_reports;
    VECTOR_EACH (item, found->list) {
        const Diagnostic *own = *item;
        mended &= own->severity != SEVERITY_ERROR || is_mended(own->code);
        Diagnostic *copy = diag_report(to, own->code, own->span, "%s", own->message);
        if (copy) {
            *copy = *own;
            copy->arena = to->arena;
        }
    }
    if (to)
        to->dropped += found->dropped;
    return mended;
}

const Project *project_load(Loader *loader, const char *name) {
    /* The caller's list may hold the same diagnostics already, or be full, and so cannot be judged.
     */
    Diagnostics found = {.arena = loader->arena}, *callers = loader->diagnostics;
    loader->diagnostics = &found;
    memset(&loader->spent, 0, sizeof loader->spent);
    Project *project = ARENA_NEW(loader->arena, Project);
    project->path = find_file(loader, name);
    bool whole = project->path && read_project(loader, project);
    project_blame(project, &found, 0);
    loader->diagnostics = callers;
    whole &= hand_over(&found, callers);
    project->faulty = found.error_reports > 0;
    return whole && (!project->faulty || loader->keep_going) ? project : NULL;
}

const Project *project_load_variant(Loader *loader, const char *name) {
    const Project *project = project_load(loader, name);
    if (!project || project->variant)
        return project;
    diag_help(diag_report(loader->diagnostics, &code_wrong_file, project->deck->span,
                          "`%s` is a deck, which has no rules to play by", project->path),
              "name a variant: a file with `rules`, whose `deck` is this one");
    return NULL;
}
