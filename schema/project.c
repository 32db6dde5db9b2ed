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
    bool whole = project->path && project_read(loader, project, NULL, &reading);
    if (whole && !found.error_reports)
        deck_source_attach(loader, project, &reading);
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
    if (!project->variant && !(settings && settings->count && project->deck_source))
        return project;
    Project *copy = arena_copy(arena, project, sizeof *project);
    if (!project->variant) {
        copy->deck = project->deck_source->build(project->deck_source, arena, &project->options,
                                                 settings, &(Settings){0}, diagnostics);
        return copy->deck ? copy : NULL;
    }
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
