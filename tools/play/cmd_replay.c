/* `deckwright replay`: one game of a run, played again as a log. */
#include "tools/cli/load.h"
#include "tools/play/lines.h"
#include "tools/play/opening.h"
#include "tools/play/restriction_flags.h"
#include "tools/play/table_text.h"

#include <inttypes.h>
#include <stdio.h>

/* False if the log could not be written. */
static bool tell_game(Session *session, int viewer, bool tables) {
    print_news(session, viewer);
    while (session_status(session) == GAME_ASKING) {
        const View *before = tables ? session_view(session, viewer) : NULL;
        if (session_play_bot(session) && before)
            print_table(session, before, false);
        print_news(session, viewer);
        if (ferror(stdout))
            return false;
    }
    return true;
}

static bool read_viewer(const Arguments *arguments, int players, int *viewer) {
    uint64_t player = 0;
    bool valid = arguments_number(arguments, "view", 1, (uint64_t)players, &player);
    *viewer = player ? (int)player - 1 : VIEW_EVERYTHING;
    return valid;
}

static ExitCode run_replay(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);

    Request request;
    Plan plan;
    int players, viewer;
    uint64_t number;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    if (!opening_read(arguments, &request, &players, &number) ||
        !read_viewer(arguments, players, &viewer))
        return EXIT_WRONG_CALL;
    request.options.rotate = arguments_count(arguments, "rotate") > 0;
    code = request_plan(arguments, &request, players, &plan);
    if (code != EXIT_FINE)
        return code;

    Restriction restriction;
    if (!restriction_read(arguments, &plan, &restriction))
        return EXIT_WRONG_CALL;

    Session *session = opening_begin(arena, &plan, number, 0, &restriction);
    restriction_print(arena, &plan, &restriction);
    putchar('\n');
    if (!tell_game(session, viewer, arguments_count(arguments, "table") > 0))
        return EXIT_FAULTS;
    const View *view = session_view(session, viewer);
    print_table(session, view, false);
    const char *where = arena_printf(arena, "in game %" PRIu64, number);
    return print_ending(session, view->measures_known, where) ? EXIT_FINE : EXIT_FAULTS;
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
                   "got, with the rule where it stopped.\n\n"
                   "The commands that `balance` gives have flags that restrict a player, as its "
                   "experiments do. A restriction lapses where it would leave no move.",
    .flags = {flags, restriction_flags, players_flags, factions_flags, request_flags, setting_flags,
              language_flags, root_flags},
    .examples = "Read game 4812 of a run with five players\n"
                "deckwright replay ouch --game 4812 --players 5\n"
                "See a game between greedy bots as the second player saw it\n"
                "deckwright replay wellmess --bots greedy --view 2 --table\n"
                "See how the first player fares without one card\n"
                "deckwright replay beeline --bots keeper --ban honey-pot\n",
    .run = run_replay,
};
