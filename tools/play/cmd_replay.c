/* `deckwright replay`: one game of a run, played again as a log. */
#include "tools/cli/load.h"
#include "tools/play/heading.h"
#include "tools/play/narrator.h"
#include "tools/play/view.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Replay {
    Narrator *narrator;
    View *view;
    int viewer;
    bool tables;
} Replay;

static bool on_move(void *context, Runner *runner, Game *game, Move move) {
    const Replay *replay = context;
    (void)runner;
    if (replay->tables)
        view_table(replay->view, game, replay->viewer);
    narrate_move(replay->narrator, move, true);
    return !ferror(stdout);
}

static bool read_viewer(const Arguments *arguments, int players, int *viewer) {
    uint64_t player = 0;
    bool valid = arguments_number(arguments, "view", 1, (uint64_t)players, &player);
    *viewer = player ? (int)player - 1 : VIEW_EVERYTHING;
    return valid;
}

static ExitCode run_replay(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Replay replay = {.tables = arguments_count(arguments, "table") > 0};
    Request request;
    Plan plan;
    int players;
    uint64_t number;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    if (!heading_read(arguments, &request, &players, &number) ||
        !read_viewer(arguments, players, &replay.viewer))
        return EXIT_WRONG_CALL;
    request.options.rotate = arguments_count(arguments, "rotate") > 0;
    code = request_plan(arguments, &request, players, &plan);
    if (code != EXIT_FINE)
        return code;

    const char *controllers[MAX_PLAYERS];
    for (int seat = 0; seat < players; seat++)
        controllers[seat] = plan.bots[bot_at_seat(plan.options.rotate, players, number, seat)].name;
    replay.narrator = narrator_new(arena, &plan, replay.viewer);
    replay.view = view_new(arena, plan.program, controllers);
    heading_print(arena, &plan, number, controllers);
    putchar('\n');
    narrate_start(replay.narrator, number, true);
    Match *match = plan_match(arena, &plan);
    if (plan_play(&plan, match, &(MoveHook){on_move, &replay, true}, number) == GAME_ASKING)
        return EXIT_FAULTS; /* the log could not be written */
    view_table(replay.view, match->game, replay.viewer);
    const char *where = arena_printf(arena, "in game %" PRIu64, number);
    return view_ending(replay.view, match->runner, match->game, where) ? EXIT_FINE : EXIT_FAULTS;
}

static const Flag flags[] = {
    {"game", 0, "N", "Which game of the run, from 1 (default 1)"},
    {"rotate", 0, NULL, "The run moved its bots on one seat with every game"},
    {"view", 0, "N", "Tell only what player N knows (default: everything)"},
    {"table", 0, NULL, "Show the table before every move"},
    {0},
};

const Command command_replay = {
    .name = "replay",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play one simulated game again, move by move",
    .description = "Given the flags of a run of `sim` and a game's number, plays exactly that game "
                   "and prints its log: every move, which cards went where, and how scores and "
                   "variables changed. Reports name the games that are worth a look.\n\n"
                   "A game that is unfinished, or in which the rules fail, is told as far as it "
                   "got, with the rule where it stopped.",
    .flags = {flags, players_flags, request_flags, setting_flags},
    .examples = "Read game 4812 of a run with five players\n"
                "deckwright replay ouch --game 4812 --players 5\n"
                "See a game between greedy bots as the second player saw it\n"
                "deckwright replay wellmess --bots greedy --view 2 --table\n",
    .run = run_replay,
};
