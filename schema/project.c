#include "schema/project.h"

#include "schema/base/codes.h"
#include "schema/deck/deck_file.h"
#include "schema/layout/layout.h"
#include "schema/library/file_kind.h"
#include "schema/library/library.h"
#include "schema/table/table.h"
#include "schema/translation/translation.h"
#include "schema/variant/layers.h"
#include "schema/yaml/yaml_load.h"

#include <string.h>

static const char *find_file(Loader *loader, const char *name) {
    const char *found = NULL;
    if (loader_is_folder(loader, name))
        found = library_main_file(loader, name);
    if (!found && !loader_is_file(loader, name) && !strchr(name, '.')) {
        found = library_find_variant(loader, name);
        found = found ? found : library_find_deck(loader, name);
    }
    if (found)
        return found;
    return library_refuses(loader, name, name, (Span){0}) ? NULL
                                                          : arena_strdup(loader->arena, name);
}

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

/* What reading a project leaves besides the project. */
typedef struct ProjectReading {
    Variant *variant; /* NULL for a deck or a table */
    const DeckDraft *deck;
} ProjectReading;

/* Whether the project came out whole, errors or not. */
static bool read_project(Loader *loader, Project *project, const Settings *settings,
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
        deck = deck_file_read(loader, project, path, root, (Span){0}, &(Settings){0});
    } else if (layers_read(loader, project, path, root)) {
        variant = variant_file_read(loader, project);
        deck = variant->deck ? read_deck_of(loader, project, variant, settings) : NULL;
        variant->variant->deck = project->deck;
    }
    if (!deck)
        return false;
    translation_apply(project, deck, variant);
    deck_file_finish(deck);
    *reading = (ProjectReading){variant ? variant->variant : NULL, deck};
    for (size_t i = 0; variant && i < deck->options.count; i++)
        if (deck->options_read[i])
            VECTOR_PUSH(loader->arena, variant->variant->deck_options, deck->options.items[i]);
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
        diag_forward(to, own);
    }
    if (to)
        to->dropped += found->dropped;
    return mended;
}

/* All that it takes to read a project again, for other options, from the text that it was loaded
 * from. */
typedef struct ProjectSource {
    DeckSource deck_source; /* first, so that its function can find the rest */
    const char *path, *language;
    FileSystem file_system;
    const ParsedFiles *parsed;
    Diagnostics told; /* when it was loaded */
} ProjectSource;

static bool was_told(const ProjectSource *source, const Diagnostic *diagnostic) {
    VECTOR_EACH (old, source->told.list)
        if ((*old)->code == diagnostic->code && span_equal((*old)->span, diagnostic->span))
            return true;
    return false;
}

static const Deck *build_deck(const DeckSource *deck_source, Arena *arena, const Settings *options,
                              const Settings *counts, Settings *read, Diagnostics *diagnostics) {
    const ProjectSource *source = (const ProjectSource *)deck_source;
    Diagnostics found = {.arena = diagnostics->arena};
    Loader loader = {.arena = arena,
                     .diagnostics = &found,
                     .language = source->language,
                     .counts = *counts,
                     .file_system = source->file_system,
                     .parsed = source->parsed};
    Project project = {.path = source->path};
    ProjectReading reading;
    bool whole = read_project(&loader, &project, options, &reading);
    project_blame(&project, &found, 0);
    VECTOR_EACH (diagnostic, found.list)
        if (!was_told(source, *diagnostic))
            diag_forward(diagnostics, *diagnostic);
    if (!whole || found.error_reports)
        return NULL;
    *read = reading.variant->deck_options;
    return project.deck;
}

/* What reading takes, in the steps of the machine that take about as long. */
static uint64_t work_of_reading(const Loader *loader, const DeckDraft *deck) {
    enum { STEPS_A_VALUE = 50, STEPS_A_CHANGED_CELL = 10, BYTES_A_STEP = 2 };
    return STEPS_A_VALUE * (uint64_t)(loader->spent.yaml_values + deck->cells) +
           STEPS_A_CHANGED_CELL * (uint64_t)deck->change_work + deck->text_bytes / BYTES_A_STEP +
           deck->formula_steps;
}

static void keep_source(const Loader *loader, const Project *project,
                        const ProjectReading *reading) {
    ProjectSource source = {{build_deck, work_of_reading(loader, reading->deck)},
                            project->path,
                            loader->language,
                            loader->file_system,
                            loader->parsing,
                            *loader->diagnostics};
    reading->variant->deck_source = arena_copy(loader->arena, &source, sizeof source);
    reading->variant->card_counts = loader->counts;
}

const Project *project_load(Loader *loader, const char *name) {
    /* The caller's list may hold the same diagnostics already, or be full, and so cannot be judged.
     */
    Diagnostics found = {.arena = loader->arena}, *callers = loader->diagnostics;
    loader->diagnostics = &found;
    memset(&loader->spent, 0, sizeof loader->spent);
    Project *project = ARENA_NEW(loader->arena, Project);
    project->path = find_file(loader, name);
    loader->parsing = ARENA_NEW(loader->arena, ParsedFiles);
    loader->parsing->keys.arena = loader->arena;
    ProjectReading reading;
    bool whole = project->path && read_project(loader, project, NULL, &reading);
    if (whole && reading.variant && !found.error_reports)
        keep_source(loader, project, &reading);
    loader->parsing = NULL;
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

const Project *project_for(Arena *arena, const Project *project, int players,
                           const Settings *settings, Diagnostics *diagnostics) {
    if (!project->variant)
        return project;
    Project *copy = arena_copy(arena, project, sizeof *project);
    copy->variant = variant_for(arena, project->variant, players, settings, diagnostics);
    if (!copy->variant)
        return NULL;
    copy->deck = copy->variant->deck;
    copy->options = variant_settings(arena, copy->variant, settings, players);
    return copy;
}

Layout *project_layout(Arena *arena, const Project *project, Diagnostics *diagnostics) {
    return layout_read(arena, project->yaml->deck, diagnostics);
}
