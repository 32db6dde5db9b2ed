/* `deckwright sim`: plays many games and reports on their balance. */
#include "tools/cli/request.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

static const Flag sim_flags[] = {
    {"detail", 0, "N",
     "Follow the cards through the first N games, and choices and leads through a quarter as many "
     "(default: 2000)"},
    {"shard", 0, "I/N", "Play only part I of N, from 1, and write JSON for `deckwright merge`"},
    {0},
};

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Shard shard;
    SkillOptions skill;
    if (!reporting_read_shard(arguments, &shard) || !reporting_read_skill(arguments, &skill))
        return EXIT_WRONG_CALL;
    if (shard.count && skill.insisted)
        return arguments_refuse(arguments,
                                "a shard has no skill ladder; ask `deckwright merge` for it");
    Request request;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    Progress bar = {.label = "games"};
    ThreadPool pool;
    if (!reporting_read_games(arguments, &request.options) ||
        !arguments_number(arguments, "detail", 0, MAX_GAMES, &request.options.detail_games) ||
        request_check_bots(arguments, &request) != EXIT_FINE ||
        !reporting_pool(arguments, &bar, &pool))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(arguments, NULL))
        return EXIT_FAULTS;
    request_mention_idle_files(arguments, &request);
    if (shard.count && !reporting_writes_json(arguments))
        terminal_complain(
            "`merge` takes only shards in JSON, and this one is asked for in another form");

    const Variant *variant = request.project->variant;
    Diagnostics found = {.arena = arena};
    Study *study =
        study_play(arena, variant, request.operand, &request.options, shard, &pool, &found);
    progress_finish(&bar);
    bar.label = "games of skill";
    if (study && skill.wanted && !shard.count)
        study_add_skill(arena, study, variant, skill.games, &pool, &found);
    progress_finish(&bar);
    if (!diagnostics_flush(&found) || !study)
        return EXIT_FAULTS;
    return reporting_write(
        arguments, (Report){study_document(arena, study), study_json(arena, study)},
        shard.count ? "json" : "text", arguments_value(arguments, "output", "-"));
}

const Command command_sim = {
    .name = "sim",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play many games with bots, and report on the balance",
    .description =
        "The report opens with findings in plain words, and makes only those that luck cannot "
        "explain. Tables with 95% intervals follow: who wins, scores, length, choices, actions, "
        "measures and cards. It ends with the odd games, and the command that shows each.\n\n"
        "The same seed gives the same report on any number of threads or machines. A game that "
        "never ends is counted as unfinished and left out of the means. Ctrl-C reports the games "
        "played so far.",
    .flags = {player_counts_flags, factions_flags, games_flags, request_flags, setting_flags,
              report_flags, output_flags, study_flags, sim_flags, root_flags},
    .examples = "A first look at a game\n"
                "deckwright sim ouch\n"
                "Every player count, as a web page with charts\n"
                "deckwright sim ouch --players all --report ouch.html\n"
                "Better players, and a changed option\n"
                "deckwright sim wellmess --bots greedy --games 500 --set hands=2\n"
                "One bot against another, taking turns to start\n"
                "deckwright sim ouch --bots greedy,random --rotate --games 1000\n",
    .run = run,
};
