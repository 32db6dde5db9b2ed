/* `deckwright merge`: joins the shards of a run into its report. */
#include "core/balance/fingerprint.h"
#include "core/balance/shard_merge.h"
#include "core/sim/codes.h"
#include "render/report/saved.h"
#include "tools/cli/load.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

static const Flag merge_flags[] = {
    {"variant", 0, "FILE",
     "Where the variant is, for the skill ladder and `replay` (default: as the shards name it)"},
    {0},
};

static void add_file(ShardMerge *merge, Loader *loader, const char *file) {
    Diagnostics *found = loader->diagnostics;
    const Source *source = loader_source(loader, file, (Span){0});
    if (!source)
        return;
    const char *problem;
    Study *shard = saved_read(loader->arena, source->text, source->length, &problem);
    if (shard)
        shard_merge_add(merge, shard, file, found);
    else
        diag_help(diag_report(found, &code_bad_shard, (Span){0}, "%s %s", file, problem),
                  "write it afresh with `deckwright sim --shard I/N`");
}

/* Each shard but the first is forgotten once added, so memory does not grow with their number. */
static Study *merge_files(const Arguments *arguments) {
    ShardMerge merge = {.arena = arguments_arena(arguments)};
    Diagnostics found = {.arena = merge.arena};
    bool fine = true;
    for (size_t i = 0; i < arguments_operand_count(arguments); i++) {
        Arena *scratch = arena_new();
        Loader *loader = load_begin_in(arguments, merge.study ? scratch : merge.arena);
        loader->diagnostics = &found;
        add_file(&merge, loader, arguments_operand(arguments, i));
        fine = diagnostics_flush(&found);
        arena_free(scratch);
    }
    Study *study = fine ? shard_merge_finish(&merge, &found) : NULL;
    return diagnostics_flush(&found) ? study : NULL;
}

/* NULL unless it is the very variant that the shards played. */
static const Variant *find_variant(const Arguments *arguments, const Study *study) {
    Arena *arena = arguments_arena(arguments);
    const Project *project = project_load_variant(load_begin(arguments), study->path);
    if (!project)
        return NULL;
    VECTOR_EACH (results, study->by_players)
        if (!(project->variant->player_counts >> results->labels.players & 1))
            return NULL;
    VECTOR_EACH (setting, study->options.settings)
        if (setting_parse(arena, project->variant, setting_text(arena, setting), &(Setting){0}))
            return NULL;
    /* A shard of release 0.1 has the fingerprint for the fewest players alone. */
    const RunOptions *options = &study->options;
    bool same = study->fingerprint ==
                    fingerprint_run(project->variant, &options->settings, options->player_counts) ||
                study->fingerprint == fingerprint_run(project->variant, &options->settings, 0);
    return same ? project->variant : NULL;
}

/* The ladder takes seconds however long the run was, so it is climbed here and not in shards. */
static bool add_skill(const Arguments *arguments, Study *study, SkillOptions skill,
                      const ThreadPool *pool) {
    Arena *arena = arguments_arena(arguments);
    const Variant *variant = find_variant(arguments, study);
    if (!variant) {
        terminal_complain("no skill ladder: %s is missing, or has changed since the shards were "
                          "played; name it with --variant",
                          study->path);
        return !skill.insisted;
    }
    Diagnostics found = {.arena = arena};
    study_add_skill(arena, study, variant, skill.games, pool, &found);
    progress_finish(pool->progress_context);
    return diagnostics_flush(&found);
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Progress bar = {.label = "games of skill"};
    ThreadPool pool;
    SkillOptions skill;
    if (!reporting_read_skill(arguments, &skill) || !reporting_pool(arguments, &bar, &pool))
        return EXIT_WRONG_CALL;
    Study *study = merge_files(arguments);
    if (!study || !reporting_check_files(arguments, NULL))
        return EXIT_FAULTS;
    study->path = arguments_value(arguments, "variant", study->path);
    if (skill.wanted && !add_skill(arguments, study, skill, &pool))
        return EXIT_FAULTS;
    return reporting_write(arguments,
                           (Report){study_document(arena, study), study_json(arena, study)}, "text",
                           arguments_value(arguments, "output", "-"));
}

const Command command_merge = {
    .name = "merge",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Join the shards of a run into one report",
    .description =
        "Takes the JSON that `deckwright sim --shard I/N` wrote for every I, in any order, and "
        "gives exactly the report that one run would have given. Shards that are missing, "
        "repeated, damaged or from another run are refused.\n\n"
        "Only the skill ladder needs the variant's files: it is played here.",
    .flags = {report_flags, output_flags, study_flags, merge_flags, root_flags},
    .examples = "The report of a run that was played in parts\n"
                "deckwright merge shard-*.json\n"
                "The same as a web page\n"
                "deckwright merge shard-*.json --report ouch.html\n",
    .run = run,
};
