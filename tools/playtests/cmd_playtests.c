/* `deckwright playtests`: reports on the games that people have played. */
#include "render/playtests/playtests_report.h"
#include "tools/cli/load.h"
#include "tools/playtests/record_files.h"
#include "tools/playtests/rules_finder.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    RulesFinder *finder = rules_finder_new(arguments, RULES_FOR_REPORT);
    if (!finder || !reporting_check_files(arguments, NULL))
        return EXIT_FAULTS;

    Loader *loader = load_begin(arguments);
    Texts paths = {0};
    for (size_t i = 0; i < arguments_operand_count(arguments); i++) {
        const char *operand = arguments_operand(arguments, i);
        if (loader_is_folder(loader, operand))
            record_files_list(loader, operand, &paths);
        else
            VECTOR_PUSH(arena, paths, operand);
    }
    Playtests playtests = {0};
    VECTOR_EACH (path, paths) {
        Playtest *playtest = record_file_read(loader, *path);
        if (!playtest)
            continue;
        rules_find(finder, playtest);
        VECTOR_PUSH(arena, playtests, playtest);
    }
    bool all_read = diagnostics_flush(loader->diagnostics);
    if (!playtests.count)
        return EXIT_FAULTS;

    PlaytestStudy study = playtest_study_of(arena, playtests, paths.count - playtests.count);
    Report report = {playtests_document(arena, &study), playtests_json(arena, &study)};
    ExitCode code =
        reporting_write(arguments, report, "text", arguments_value(arguments, "output", "-"));
    return all_read ? code : EXIT_FAULTS;
}

static const Flag flags[] = {
    {"all-cards", 0, NULL, "List every card in the text form, as the others always do"},
    {0},
};

const Command command_playtests = {
    .name = "playtests",
    .operands = "RECORD...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Report on the games that people have played",
    .description =
        "Takes the records that `play --web` writes and that a file from `share` saves, or folders "
        "of them. The report has the players' notes at their moves, ratings, real minutes, who "
        "won, and what people chose apart from bots.\n\n"
        "Games are added up only with those of the same rules, player count and options. A game "
        "that is given twice counts once. A record that cannot be read is an error, and the others "
        "are still reported.",
    .flags = {form_flags, output_flags, flags, variant_flags, root_flags},
    .examples = "All games in a folder\n"
                "deckwright playtests playtests\n"
                "Those that friends sent, as a web page\n"
                "deckwright playtests ann.jsonl bob.jsonl --report playtests.html\n"
                "Games of an earlier version of the rules\n"
                "deckwright playtests playtests --variant old/game.yaml\n",
    .run = run,
};
