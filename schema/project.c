#include "schema/project.h"

#include "schema/base/codes.h"
#include "schema/deck_source.h"
#include "schema/layout/layout.h"
#include "schema/library/library.h"
#include "schema/model/project_yaml.h"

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

/* Makes each part the whole project, seen with that part's files and its cards in the project's
 * deck. */
static Project *with_parts(Arena *arena, Project *project) {
    const Deck *deck = project->deck;
    BoxPart *parts = arena_copy(arena, project->parts.items, project->parts.count * sizeof *parts);
    project->parts.items = parts;
    project->parts.capacity = project->parts.count;
    if (!project->is_box) {
        parts->project = project;
        return project;
    }
    for (size_t i = 0; i < project->parts.count; i++) {
        const Project *own = parts[i].project;
        Project *part = arena_copy(arena, project, sizeof *project);
        part->deck = parts[i].is_piece ? deck->pieces.items[i - deck->decks.count].own
                                       : deck->decks.items[i].own;
        part->deck_path = own->deck_path;
        part->deck_folder = own->deck_folder;
        part->deck_is_table = own->deck_is_table;
        part->yaml = own->yaml;
        part->language = own->language;
        part->phrasebook = own->phrasebook;
        part->is_box = false;
        part->parts.items = &parts[i];
        part->parts.count = part->parts.capacity = 1;
        parts[i].project = part;
    }
    return project;
}

const Project *project_load(Loader *loader, const char *name) {
    /* The caller's list may hold the same diagnostics already, or be full, and so cannot be judged.
     */
    Diagnostics found = {.arena = loader->arena}, *callers = loader->diagnostics;
    loader->diagnostics = &found;
    memset(&loader->spent, 0, sizeof loader->spent);
    loader->sources = (TableSources){0};
    Project *project = ARENA_NEW(loader->arena, Project);
    project->path = find_file(loader, name);
    loader->parsing = ARENA_NEW(loader->arena, ParsedFiles);
    loader->parsing->keys.arena = loader->arena;
    ProjectReading reading;
    bool whole = project->path && project_read(loader, project, NULL, &reading);
    if (whole && !found.error_reports)
        deck_source_attach(loader, project, &reading);
    loader->parsing = NULL;
    project_blame(project, &found, 0);
    loader->diagnostics = callers;
    whole &= hand_over(&found, callers);
    project->faulty = found.error_reports > 0;
    return whole && (!project->faulty || loader->keep_going) ? with_parts(loader->arena, project)
                                                             : NULL;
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

bool project_list_sources(Loader *loader, const char *name) {
    Diagnostics found = {.arena = loader->arena}, *callers = loader->diagnostics;
    loader->diagnostics = &found;
    loader->only_sources = true;
    project_load(loader, name);
    loader->only_sources = false;
    loader->diagnostics = callers;
    if (found.error_reports)
        hand_over(&found, callers);
    return !found.error_reports;
}

const Project *project_for(Arena *arena, const Project *project, int players,
                           const Settings *settings, Diagnostics *diagnostics) {
    if (!project->variant && !(settings && settings->count && project->deck_source))
        return project;
    Project *copy = arena_copy(arena, project, sizeof *project);
    if (!project->variant) {
        copy->deck = project->deck_source->build(project->deck_source, arena, &project->options,
                                                 settings, &(Settings){0}, diagnostics);
        return copy->deck ? with_parts(arena, copy) : NULL;
    }
    copy->variant = variant_for(arena, project->variant, players, settings, diagnostics);
    if (!copy->variant)
        return NULL;
    copy->deck = copy->variant->deck;
    copy->options = variant_settings(arena, copy->variant, settings, players);
    return with_parts(arena, copy);
}

Layout *project_layout(Arena *arena, const Project *project, Diagnostics *diagnostics) {
    return layout_read(arena, project->yaml->deck, diagnostics);
}
