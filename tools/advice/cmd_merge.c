/* `deckwright merge`: joins the shards of a run into its report. */
#include "core/balance/fingerprint.h"
#include "core/balance/shard_merge.h"
#include "core/sim/codes.h"
#include "render/report/saved.h"
#include "tools/advice/advice_merge.h"
#include "tools/advice/advising.h"
#include "tools/cli/load.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

static const Flag merge_flags[] = {
    {"variant", 0, "FILE",
     "Where the variant is, for the games that are played here and for `replay` (default: as the "
     "shards name it)"},
    {"trained", 0, "FILE",
     "Take `expert` from a file that `deckwright train` wrote; may be repeated"},
    {0},
};

/* The shards of `sim` or those of `balance`, as the first file decides. */
typedef struct Merging {
    ShardMerge of_sim;
    AdviceMerge of_balance;
} Merging;

static void add_file(Merging *merging, Loader *loader, const char *file) {
    Diagnostics *found = loader->diagnostics;
    const Source *source = loader_source(loader, file, (Span){0});
    if (!source)
        return;
    bool of_balance = shard_file_is_of_balance(source->text);
    const char *problem = NULL, *command = of_balance ? "balance" : "sim";
    const char *other =
        of_balance ? merging->of_sim.list.first_file : merging->of_balance.list.first_file;
    if (other) {
        diag_help(diag_report(found, &code_bad_shard, (Span){0}, "%s is no shard of `%s`, as %s is",
                              file, of_balance ? "sim" : "balance", other),
                  "merge the shards of one run at a time, and write a damaged one afresh");
    } else if (of_balance) {
        AdviceShard *shard = shard_file_read(loader->arena, source->text, source->length, &problem);
        if (shard)
            advice_merge_add(&merging->of_balance, shard, file, found);
    } else {
        Study *shard = saved_read(loader->arena, source->text, source->length, &problem);
        if (shard)
            shard_merge_add(&merging->of_sim, shard, file, found);
    }
    if (problem)
        diag_help(diag_report(found, &code_bad_shard, (Span){0}, "%s %s", file, problem),
                  "write it afresh with `deckwright %s --shard I/N`", command);
}

/* Each shard but the first is forgotten once added, so memory does not grow with their number. */
static bool add_files(const Arguments *arguments, Merging *merging, Diagnostics *found) {
    bool fine = true;
    for (size_t i = 0; i < arguments_operand_count(arguments); i++) {
        Arena *scratch = arena_new();
        bool begun = merging->of_sim.study || merging->of_balance.whole;
        Loader *loader = load_begin_in(arguments, begun ? scratch : found->arena);
        loader->diagnostics = found;
        add_file(merging, loader, arguments_operand(arguments, i));
        fine = diagnostics_flush(found);
        arena_free(scratch);
    }
    return fine;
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
    Merging merging = {{.list.arena = arena}, {.list.arena = arena}};
    Diagnostics found = {.arena = arena};
    if (!add_files(arguments, &merging, &found))
        return EXIT_FAULTS;
    if (merging.of_balance.whole &&
        arguments_count(arguments, "skill") + arguments_count(arguments, "skill-games"))
        return arguments_refuse(arguments,
                                "the shards are of `balance`, which has no skill ladder");
    if (merging.of_balance.whole)
        return advice_merge_finish(&merging.of_balance, arguments);
    for (const Flag *flag = verdict_flags; flag->name; flag++)
        if (arguments_count(arguments, flag->name))
            return arguments_refuse(arguments,
                                    "--%s is for the shards of `balance`, and these are of `sim`",
                                    flag->name);
    Study *study = shard_merge_finish(&merging.of_sim, &found);
    if (!diagnostics_flush(&found) || !study || !reporting_check_files(arguments, NULL))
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
        "Takes the JSON that `sim` or `balance` wrote with `--shard I/N` for every I, in any "
        "order, and gives exactly the report that one run would have given. Shards that are "
        "missing, repeated, damaged or from another run are refused.\n\n"
        "Of `sim`, only the skill ladder needs the variant's files: it is played here. The shards "
        "of `balance` hold its screening, and the rest is played here, so the files are always "
        "needed.",
    .flags = {report_flags, output_flags, study_flags, verdict_flags, merge_flags, root_flags},
    .examples = "The report of a run that was played in parts\n"
                "deckwright merge shard-*.json\n"
                "The same as a web page\n"
                "deckwright merge shard-*.json --report ouch.html\n",
    .run = run,
};
