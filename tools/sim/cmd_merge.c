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

static void add_file(Merging *merging, Arena *arena, const char *file, Diagnostics *found) {
    Loader loader = {.arena = arena, .diagnostics = found};
    const Source *source = loader_source(&loader, file, (Span){0});
    if (!source)
        return;
    const char *problem;
    Study *shard = saved_read(arena, source->text, source->length, &problem);
    if (shard)
        merging_add(merging, shard, file, found);
    else
        diag_help(diag_report(found, &code_bad_shard, (Span){0}, "%s %s", file, problem),
                  "write it afresh with `deckwright sim --shard I/N`");
}

/* Each shard but the first is forgotten once added, so memory does not grow with their number. */
static Study *merge_files(const Call *call) {
    Merging merging = {.arena = call_arena(call)};
    Diagnostics found = {.arena = merging.arena};
    bool fine = true;
    for (size_t i = 0; i < call_operand_count(call); i++) {
        Arena *scratch = arena_new();
        add_file(&merging, merging.study ? scratch : merging.arena, call_operand(call, i), &found);
        fine = findings_flush(&found);
        arena_free(scratch);
    }
    Study *study = fine ? merging_finish(&merging, &found) : NULL;
    return findings_flush(&found) ? study : NULL;
}

/* NULL unless it is the very variant that the shards played. */
static const Variant *find_variant(Arena *arena, const Study *study) {
    Loader loader = {.arena = arena, .diagnostics = &(Diagnostics){.arena = arena}};
    const Project *project = project_load_variant(&loader, study->path);
    if (!project || fingerprint_variant(project->variant) != study->fingerprint)
        return NULL;
    VECTOR_EACH (chapter, study->chapters)
        if (!(project->variant->player_counts >> chapter->subject.players & 1))
            return NULL;
    VECTOR_EACH (setting, study->terms.settings)
        if (setting_parse(arena, project->variant, setting_text(arena, setting), &(Setting){0}))
            return NULL;
    return project->variant;
}

/* The ladder takes seconds however long the run was, so it is climbed here and not in shards. */
static bool add_skill(const Call *call, Study *study, SkillWish skill, const Crew *crew) {
    Arena *arena = call_arena(call);
    const Variant *variant = find_variant(arena, study);
    if (!variant) {
        terminal_complain("no skill ladder: %s is missing, or has changed since the shards were "
                          "played; name it with --variant",
                          study->path);
        return !skill.insisted;
    }
    Diagnostics found = {.arena = arena};
    study_add_skill(arena, study, variant, skill.games, crew, &found);
    progress_finish(crew->progress_context);
    return findings_flush(&found);
}

static ExitCode run(Call *call) {
    Arena *arena = call_arena(call);
    Progress bar = {.label = "games of skill"};
    Crew crew;
    SkillWish skill;
    if (!reporting_read_skill(call, &skill) || !reporting_crew(call, &bar, &crew))
        return EXIT_WRONG_CALL;
    Study *study = merge_files(call);
    if (!study || !reporting_check_files(call))
        return EXIT_FAULTS;
    study->path = call_value(call, "variant", study->path);
    if (skill.wanted && !add_skill(call, study, skill, &crew))
        return EXIT_FAULTS;
    return reporting_write(call, (Report){study_document(arena, study), study_json(arena, study)},
                           "text", call_value(call, "output", "-"));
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
    .flags = {report_flags, output_flags, study_flags, merge_flags},
    .examples = "The report of a run that was played in parts\n"
                "deckwright merge shard-*.json\n"
                "The same as a web page\n"
                "deckwright merge shard-*.json --report ouch.html\n",
    .run = run,
};
