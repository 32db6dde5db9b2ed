#include "tools/cli/request.h"

#include "tools/terminal/diagnostic_text.h"

enum { MOST_MAX_MOVES = 1000000000 };

#define MOST_MAX_STEPS UINT64_C(1000000000000000)

const Flag request_flags[] = {
    {"bots", 'b', "NAMES",
     "One bot for all seats, or one a seat with commas between: `random` (the default), `greedy`, "
     "`search`, `search:N` or one of the variant's own"},
    {"seed", 0, "N", "Which run of deals; the same seed gives the same games (default: 1)"},
    {"max-moves", 0, "N", "A game that passes this many moves is unfinished (default: 10000)"},
    {"max-steps", 0, "N",
     "So is one whose rules work this long between two moves (default: 2000000)"},
    {0},
};

ExitCode request_load(const Call *call, const char *operand, Request *request) {
    *request = (Request){.operand = operand, .project = load_variant(call, operand)};
    if (!request->project)
        return EXIT_FAULTS;
    request->terms = terms_default(request->project->variant);
    return EXIT_FINE;
}

ExitCode request_read_terms(const Call *call, Request *request) {
    Terms *terms = &request->terms;
    uint64_t max_moves = terms->max_moves, max_steps = (uint64_t)terms->max_steps;
    if (!load_player_counts(call, request->project->variant, terms->player_counts,
                            &terms->player_counts) ||
        !call_number(call, "seed", 0, INT64_MAX, &terms->seed) ||
        !call_number(call, "max-moves", 1, MOST_MAX_MOVES, &max_moves) ||
        !call_number(call, "max-steps", 1, MOST_MAX_STEPS, &max_steps))
        return EXIT_WRONG_CALL;
    terms->max_moves = (uint32_t)max_moves;
    terms->max_steps = (int64_t)max_steps;
    terms->bots = call_value(call, "bots", terms->bots);
    return EXIT_FINE;
}

ExitCode request_read(const Call *call, const char *operand, Request *request) {
    ExitCode code = request_load(call, operand, request);
    if (code != EXIT_FINE)
        return code;
    if (!load_settings(call, request->project->variant, &request->terms.settings))
        return EXIT_WRONG_CALL;
    return request_read_terms(call, request);
}

static ExitCode check_bots(const Call *call, const Request *request, int players) {
    Bot bots[MAX_PLAYERS];
    BotProblem problem;
    if (bots_parse(call_arena(call), request->project->variant, request->terms.bots, players, bots,
                   &problem))
        return EXIT_FINE;
    return call_refuse(call, "--bots: %s%s%s", problem.message, problem.help ? "; " : "",
                       problem.help ? problem.help : "");
}

ExitCode request_check_bots(const Call *call, const Request *request) {
    EACH_PLAYER_COUNT(players, request->terms.player_counts)
    if (check_bots(call, request, players) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    return EXIT_FINE;
}

ExitCode request_plan(const Call *call, const Request *request, int players, Plan *plan) {
    if (check_bots(call, request, players) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    Diagnostics found = {.arena = call_arena(call)};
    bool made =
        plan_make(found.arena, request->project->variant, &request->terms, players, &found, plan);
    return findings_flush(&found) && made ? EXIT_FINE : EXIT_FAULTS;
}
