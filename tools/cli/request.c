#include "tools/cli/request.h"

#include "core/os/interrupt.h"
#include "core/sim/run.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MAX_MOVES = 1000000000 };

#define MOST_MAX_STEPS UINT64_C(1000000000000000)

const Flag request_flags[] = {
    {"bots", 'b', "NAMES",
     "One bot for all seats, or one a seat with commas between: `random`, `greedy`, "
     "`search`, `search:N`, `expert`, `expert:N` or one of the variant's own (default: `random`, "
     "or as the text above says)"},
    {"seed", 0, "N",
     "Which run of deals; the same seed gives the same games (default: 1). Where people play, each "
     "game has a new one"},
    {"max-moves", 0, "N", "A game that passes this many moves is unfinished (default: 10000)"},
    {"max-steps", 0, "N",
     "So is one whose rules work this long between two moves (default: 2000000)"},
    {"trained", 0, "FILE",
     "Take `expert` from a file that `deckwright train` wrote; may be repeated"},
    {0},
};

ExitCode request_load(const Arguments *arguments, const char *operand, Request *request) {
    *request = (Request){.operand = operand, .project = load_variant(arguments, operand)};
    if (!request->project)
        return EXIT_FAULTS;
    request->options = run_options_default(request->project->variant);
    request->options.trainer = request_trainer(arguments);
    return request->options.trainer ? EXIT_FINE : EXIT_FAULTS;
}

ExitCode request_read_options(const Arguments *arguments, Request *request) {
    RunOptions *options = &request->options;
    uint64_t max_moves = options->limits.max_moves, max_steps = (uint64_t)options->limits.max_steps;
    if (!load_player_counts(arguments, request->project->variant, options->player_counts,
                            &options->player_counts) ||
        !load_factions(arguments, request->project->variant, &options->factions,
                       &options->player_counts) ||
        !arguments_number(arguments, "seed", 0, INT64_MAX, &options->seed) ||
        !arguments_number(arguments, "max-moves", 1, MOST_MAX_MOVES, &max_moves) ||
        !arguments_number(arguments, "max-steps", 1, MOST_MAX_STEPS, &max_steps))
        return EXIT_WRONG_CALL;
    options->limits.max_moves = (uint32_t)max_moves;
    options->limits.max_steps = (int64_t)max_steps;
    options->bots = arguments_value(arguments, "bots", options->bots);
    return EXIT_FINE;
}

ExitCode request_read(const Arguments *arguments, const char *operand, Request *request) {
    ExitCode code = request_load(arguments, operand, request);
    if (code != EXIT_FINE)
        return code;
    if (!load_settings(arguments, request->project->variant, &request->options.settings))
        return EXIT_WRONG_CALL;
    VECTOR_EACH (setting, request->options.settings)
        load_note_idle_count(arguments_arena(arguments), request->project->variant, setting);
    code = request_read_options(arguments, request);
    if (code != EXIT_FINE)
        return code;
    /* Each run gets its own deck. The first is made here, to tell what the settings make of it. */
    const RunOptions *options = &request->options;
    request->project = load_for(arguments, request->project,
                                next_player_count(options->player_counts, 0), &options->settings);
    return request->project ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode check_bots(const Arguments *arguments, const Request *request, int players) {
    Bot bots[MAX_PLAYERS];
    BotProblem problem;
    if (bots_parse(arguments_arena(arguments), request->project->variant, request->options.bots,
                   players, bots, &problem))
        return EXIT_FINE;
    return arguments_refuse(arguments, "--bots: %s%s%s", problem.message, problem.help ? "; " : "",
                            problem.help ? problem.help : "");
}

ExitCode request_check_bots(const Arguments *arguments, const Request *request) {
    EACH_PLAYER_COUNT(players, request->options.player_counts)
    if (check_bots(arguments, request, players) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    return EXIT_FINE;
}

bool request_try_games(const Arguments *arguments, const Request *request, int players) {
    enum { GAMES = 10 };
    Diagnostics found = {.arena = arguments_arena(arguments)};
    RunOptions options = request->options;
    options.bots = "random";
    options.detail_games = 0;
    Run *run = run_new(found.arena, request->project->variant, &options, players, &found);
    if (run && !run_extend(run, &(ThreadPool){.jobs = 1}, GAMES))
        run_report_failure(run, request->operand, &found);
    return (run && !run->failure.game) || diagnostics_flush(&found);
}

ThreadPool request_pool(int jobs) {
    const char *compiler = getenv("DECKWRIGHT_CC");
    compiler = compiler ? compiler : "cc";
    return (ThreadPool){
        .jobs = jobs, .stop = interrupt_catch(), .compiler = *compiler ? compiler : NULL};
}

void request_mention_idle_files(const Arguments *arguments, const Request *request) {
    if (arguments_count(arguments, "trained") && !strstr(request->options.bots, "expert"))
        terminal_complain("--trained has no effect, as no seat has `expert`: add `--bots expert`");
}

ExitCode request_plan(const Arguments *arguments, const Request *request, int players, Plan *plan) {
    if (check_bots(arguments, request, players) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    Diagnostics found = {.arena = arguments_arena(arguments)};
    bool made =
        plan_make(found.arena, request->project->variant, &request->options, players, &found, plan);
    if (!diagnostics_flush(&found) || !made)
        return EXIT_FAULTS;
    if (!plan_needs_training(plan))
        return EXIT_FINE;
    ThreadPool pool = request_pool(0);
    bool trained = plan_train(plan, &pool);
    interrupt_release();
    return trained ? EXIT_FINE : EXIT_INTERRUPTED;
}
