/* `deckwright sim`: plays many games and reports on their balance. */
#include "tools/cli/request.h"
#include "tools/sim/reporting.h"
#include "tools/terminal/diagnostic_text.h"

#include <glib.h>

static const Flag sim_flags[] = {
    {"detail", 0, "N",
     "Follow the cards through the first N games, and choices and leads through a quarter as many "
     "(default: 2000)"},
    {"shard", 0, "I/N", "Play only part I of N, from 1, and write JSON for `deckwright merge`"},
    {0},
};

static bool read_shard(const Call *call, Shard *shard) {
    const char *text = call_value(call, "shard", NULL);
    *shard = (Shard){0};
    if (!text)
        return true;
    char **halves = g_strsplit(text, "/", -1);
    guint64 index, count;
    bool fine = g_strv_length(halves) == 2 &&
                g_ascii_string_to_unsigned(halves[1], 10, 1, MAX_SHARDS, &count, NULL) &&
                g_ascii_string_to_unsigned(halves[0], 10, 1, count, &index, NULL);
    g_strfreev(halves);
    if (fine)
        *shard = (Shard){index, count};
    else
        call_refuse(call, "--shard %s: write I/N, such as 2/8, with I from 1 to N and N at most %d",
                    text, MAX_SHARDS);
    return fine;
}

static ExitCode run(Call *call) {
    Arena *arena = call_arena(call);
    Shard shard;
    SkillWish skill;
    if (!read_shard(call, &shard) || !reporting_read_skill(call, &skill))
        return EXIT_WRONG_CALL;
    if (shard.count && skill.insisted)
        return call_refuse(call, "a shard has no skill ladder; ask `deckwright merge` for it");
    Request request;
    ExitCode code = request_read(call, call_operand(call, 0), &request);
    if (code != EXIT_FINE)
        return code;
    Progress bar = {.label = "games"};
    Crew crew;
    if (!reporting_read_games(call, &request.terms) ||
        !call_number(call, "detail", 0, MAX_GAMES, &request.terms.detail_games) ||
        request_check_bots(call, &request) != EXIT_FINE || !reporting_crew(call, &bar, &crew))
        return EXIT_WRONG_CALL;
    if (!reporting_check_files(call))
        return EXIT_FAULTS;

    const Variant *variant = request.project->variant;
    Diagnostics found = {.arena = arena};
    Study *study =
        study_play(arena, variant, request.operand, &request.terms, shard, &crew, &found);
    progress_finish(&bar);
    bar.label = "games of skill";
    if (study && skill.wanted && !shard.count)
        study_add_skill(arena, study, variant, skill.games, &crew, &found);
    progress_finish(&bar);
    if (!findings_flush(&found) || !study)
        return EXIT_FAULTS;
    return reporting_write(call, (Report){study_document(arena, study), study_json(arena, study)},
                           shard.count ? "json" : "text", call_value(call, "output", "-"));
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
    .flags = {player_counts_flags, games_flags, request_flags, setting_flags, report_flags,
              output_flags, study_flags, sim_flags},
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
