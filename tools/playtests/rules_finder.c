#include "tools/playtests/rules_finder.h"

#include "core/base/shell.h"
#include "schema/library/library.h"
#include "tools/cli/load.h"
#include "tools/web/project_source.h"

#include <glib.h>
#include <string.h>

enum { FOLDERS_ABOVE = 3 };

const Flag variant_flags[] = {
    {"variant", 0, "FILE", "The rules of a record, if they are not found where it says"},
    {0},
};

/* One file in one language. */
typedef struct LoadedRules {
    const Variant *variant;  /* NULL if it has errors */
    const char *fingerprint; /* only in the files' own language */
} LoadedRules;

struct RulesFinder {
    const Arguments *arguments;
    Arena *arena;
    Loader *loader;    /* whose diagnostics nobody sees */
    const char *named; /* by --variant, or NULL */
    RulesPurpose purpose;

    /* Many records share each of these, which go by the number of their key. */
    Names file_keys, folder_keys, setup_keys;
    VECTOR(LoadedRules) files;
    VECTOR(Texts) folders; /* the variants in each */
    VECTOR(RulesAtHand) setups;
};

RulesFinder *rules_finder_new(const Arguments *arguments, RulesPurpose purpose) {
    Arena *arena = arguments_arena(arguments);
    RulesFinder *finder = ARENA_NEW(arena, RulesFinder);
    *finder = (RulesFinder){arguments,
                            arena,
                            load_begin(arguments),
                            arguments_value(arguments, "variant", NULL),
                            purpose,
                            .file_keys.arena = arena,
                            .folder_keys.arena = arena,
                            .setup_keys.arena = arena};
    return !finder->named || load_variant(arguments, finder->named) ? finder : NULL;
}

static LoadedRules load_quietly(RulesFinder *finder, const char *path, const char *language) {
    const char *key = arena_printf(finder->arena, "%s\n%s", language ? language : "", path);
    size_t index = names_add(&finder->file_keys, key);
    if (index < finder->files.count)
        return finder->files.items[index];
    Loader *loader = load_begin(finder->arguments);
    loader->language = language;
    const Project *project = project_load_variant(loader, path);
    LoadedRules loaded = {.variant = project ? project->variant : NULL};
    if (project && !language)
        loaded.fingerprint = project_fingerprint(finder->arguments, path, loader->diagnostics);
    VECTOR_PUSH(finder->arena, finder->files, loaded);
    return loaded;
}

static const char *path_within(Arena *arena, const char *folder, const char *name) {
    return strcmp(folder, ".") == 0 ? name : arena_printf(arena, "%s/%s", folder, name);
}

static Texts variants_in(RulesFinder *finder, const char *folder) {
    size_t index = names_add(&finder->folder_keys, folder);
    if (index < finder->folders.count)
        return finder->folders.items[index];
    Texts entries = {0}, variants = {0};
    loader_list(finder->loader, folder, &entries);
    VECTOR_EACH (entry, entries)
        if (file_kind_at(finder->loader, *entry) == FILE_VARIANT)
            VECTOR_PUSH(finder->arena, variants, *entry + (g_str_has_prefix(*entry, "./") ? 2 : 0));
    VECTOR_PUSH(finder->arena, finder->folders, variants);
    return variants;
}

static void offer_path(RulesFinder *finder, Names *paths, const char *path) {
    if (path && loader_is_folder(finder->loader, path))
        path = library_main_file(finder->loader, path);
    if (path && file_kind_at(finder->loader, path) == FILE_VARIANT)
        names_add(paths, path);
}

/* The record's own folder, and those above it. */
static Texts folders_around(Arena *arena, const char *path) {
    Texts folders = {0};
    const char *folder = path_folder(arena, path);
    for (int up = 0; up <= FOLDERS_ABOVE; up++) {
        VECTOR_PUSH(arena, folders, folder);
        const char *slash = strrchr(folder, '/'), *name = slash ? slash + 1 : folder;
        folder = strcmp(name, ".") == 0 || strcmp(name, "..") == 0
                     ? path_within(arena, folder, "..")
                     : path_folder(arena, folder);
    }
    return folders;
}

/* The variants that the record's `source` may mean, likeliest first. */
static void offer_sources(RulesFinder *finder, const Playtest *playtest, Names *paths) {
    Arena *arena = finder->arena;
    const char *source = playtest->record.source, *slash = strrchr(source, '/');
    offer_path(finder, paths, source);
    Texts folders = folders_around(arena, playtest->path);
    VECTOR_EACH (folder, folders) {
        if (*source != '/')
            offer_path(finder, paths, path_within(arena, *folder, source));
        if (slash && slash[1])
            offer_path(finder, paths, path_within(arena, *folder, slash + 1));
    }
    offer_path(finder, paths, library_find_variant(finder->loader, source));
}

static bool has_same_rules(RulesFinder *finder, const char *path, const Record *record) {
    const char *fingerprint = load_quietly(finder, path, NULL).fingerprint;
    return fingerprint && strcmp(fingerprint, record->fingerprint) == 0;
}

static bool has_same_name(RulesFinder *finder, const char *path, const Record *record) {
    const Variant *own = load_quietly(finder, path, NULL).variant,
                  *translated = load_quietly(finder, path, record->setup.language).variant;
    return (own && strcmp(own->name, record->variant) == 0) ||
           (translated && strcmp(translated->name, record->variant) == 0);
}

static const char *errors_in(Arena *arena, const char *path, const char *when) {
    Buffer command = {.arena = arena};
    shell_add_word(&command, path);
    return arena_printf(arena, "`%s` has errors%s; see `deckwright check%s`", path, when,
                        buffer_text(&command));
}

static RulesAtHand search(RulesFinder *finder, const Playtest *playtest) {
    const Record *record = &playtest->record;
    Names paths = {.arena = finder->arena};
    if (finder->named)
        names_add(&paths, finder->named);
    bool only_named = finder->named && finder->purpose == RULES_FOR_REPLAY;
    if (!only_named)
        offer_sources(finder, playtest, &paths);
    size_t sources = paths.texts.count;
    Texts others = only_named ? (Texts){0} : variants_in(finder, ".");
    VECTOR_EACH (path, others)
        names_add(&paths, *path);

    VECTOR_EACH (path, paths.texts)
        if (has_same_rules(finder, *path, record))
            return (RulesAtHand){RULES_SAME, .path = *path};
    VECTOR_EACH (path, paths.texts)
        if (only_named || has_same_name(finder, *path, record))
            return (RulesAtHand){RULES_CHANGED, .path = *path};
    for (size_t i = 0; i < sources; i++)
        if (!load_quietly(finder, paths.texts.items[i], NULL).variant)
            return (RulesAtHand){RULES_MISSING,
                                 .problem = errors_in(finder->arena, paths.texts.items[i], "")};
    return (RulesAtHand){
        RULES_MISSING,
        .problem = arena_printf(finder->arena,
                                "%s was not found as `%s`, nor in this folder; name its file with "
                                "--variant",
                                record->variant, record->source)};
}

/* Gives NULL, or why the variant cannot be set up as the record says. */
static const char *make_plan(RulesFinder *finder, const char *path, const GameSetup *recorded,
                             Plan *plan) {
    Arena *arena = finder->arena;
    GameSetup setup = setup_copy(arena, recorded);
    const Variant *variant = finder->purpose == RULES_FOR_REPLAY
                                 ? load_quietly(finder, path, setup.language).variant
                                 : NULL;
    if (!variant)
        variant = load_quietly(finder, path, NULL).variant;
    const char *problem = setup_check(arena, variant, &setup);
    if (problem)
        return problem;
    RunOptions options = run_options_default(variant);
    options.factions = setup.factions;
    options.settings = setup.settings;
    Diagnostics found = {.arena = arena};
    return plan_make(arena, variant, &options, setup.players, &found, plan)
               ? NULL
               : errors_in(arena, path, " with the record's options or factions");
}

static const char *key_of_setup(Arena *arena, const char *path, const GameSetup *setup) {
    JsonWriter key = {.text.arena = arena};
    GameSetup seatless = *setup;
    memset(seatless.seats, 0, sizeof seatless.seats);
    json_put_text(&key, "path", path);
    setup_write(&key, &seatless);
    return buffer_text(&key.text);
}

void rules_find(RulesFinder *finder, Playtest *playtest) {
    RulesAtHand *rules = &playtest->rules;
    const GameSetup *setup = &playtest->record.setup;
    *rules = search(finder, playtest);
    if (!rules->path)
        return;
    rules->named = finder->named && strcmp(rules->path, finder->named) == 0;
    size_t index = names_add(&finder->setup_keys, key_of_setup(finder->arena, rules->path, setup));
    if (index == finder->setups.count) {
        Plan *plan = ARENA_NEW(finder->arena, Plan);
        const char *problem = make_plan(finder, rules->path, setup, plan);
        VECTOR_PUSH(finder->arena, finder->setups,
                    (RulesAtHand){.plan = problem ? NULL : plan, .problem = problem});
    }
    rules->plan = finder->setups.items[index].plan;
    rules->problem = finder->setups.items[index].problem;
}
