/* `deckwright replay`: one game of a run, or one that people played, again as a log or on a page.
 */
#include "tools/cli/load.h"
#include "tools/play/lines.h"
#include "tools/play/opening.h"
#include "tools/play/replay_record.h"
#include "tools/play/restriction_flags.h"
#include "tools/play/table_text.h"
#include "tools/playtests/record_files.h"
#include "tools/playtests/rules_finder.h"
#include "tools/server/serve.h"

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

static ExitCode serve_game(const Arguments *arguments, const Plan *plan, Session *session,
                           int viewer) {
    const SessionOptions *options = session_options(session);
    GameSetup setup = {.players = plan->program->players,
                       .factions = plan->options.factions,
                       .settings = plan->options.settings,
                       .language = arguments_value(arguments, "lang", NULL),
                       .seeded = true,
                       .seed = options->seed,
                       .number = options->number,
                       .limits = options->limits};
    for (int seat = 0; seat < setup.players; seat++)
        setup.seats[seat].bot = session_player(session, seat);
    while (session_status(session) == GAME_ASKING)
        session_play_bot(session);
    return serve_replay(arguments, arguments_operand(arguments, 0), &setup, session, NULL, viewer);
}

static ExitCode replay_simulated(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);

    Request request;
    Plan plan;
    int players, viewer;
    uint64_t number;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    if (!opening_read(arguments, &request, &players, &number) ||
        !opening_read_viewer(arguments, players, &viewer))
        return EXIT_WRONG_CALL;
    request.options.rotate = arguments_count(arguments, "rotate") > 0;
    code = request_plan(arguments, &request, players, &plan);
    if (code != EXIT_FINE)
        return code;

    Restriction restriction;
    if (!restriction_read(arguments, &plan, &restriction))
        return EXIT_WRONG_CALL;

    if (arguments_count(arguments, "web"))
        return serve_game(arguments, &plan, opening_deal(arena, &plan, number, 0, &restriction),
                          viewer);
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

static const Flag game_flags[] = {
    {"game", 0, "N", "Which game of the run, from 1 (default 1)"},
    {"rotate", 0, NULL, "The run moved its bots on one seat with every game"},
    {0},
};

/* The name of the first of them that the call has, or NULL. */
static const char *first_given(const Arguments *arguments, const Flag *table) {
    while (table->name && !arguments_count(arguments, table->name))
        table++;
    return table->name;
}

static ExitCode run_replay(Arguments *arguments) {
    static const Flag *const simulating[] = {game_flags,     restriction_flags, players_flags,
                                             factions_flags, request_flags,     setting_flags,
                                             language_flags};
    const char *operand = arguments_operand(arguments, 0);
    if (!web_flags_check(arguments, web_flags))
        return EXIT_WRONG_CALL;
    if (arguments_count(arguments, "web") && arguments_count(arguments, "table"))
        return arguments_refuse(arguments, "--web always shows the table; leave out --table");
    if (!path_is_record(load_begin(arguments), operand))
        return arguments_count(arguments, "variant")
                   ? arguments_refuse(arguments, "--variant goes with a record, and `%s` is none",
                                      operand)
                   : replay_simulated(arguments);
    for (size_t i = 0; i < COUNT_OF(simulating); i++) {
        const char *flag = first_given(arguments, simulating[i]);
        if (flag)
            return arguments_refuse(
                arguments, "--%s picks a simulated game, and a record holds its own; leave it out",
                flag);
    }
    return replay_record(arguments, operand);
}

static const Flag flags[] = {
    {"view", 0, "N", "Tell only what player N knows (default: everything)"},
    {"table", 0, NULL, "Show the table before every move"},
    {0},
};

const Command command_replay = {
    .name = "replay",
    .operands = "VARIANT|RECORD",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a simulated or recorded game again, move by move",
    .description = "Given the flags of a run of `sim` and a game's number, plays exactly that game "
                   "and prints its log: every move, which cards went where, and how scores and "
                   "variables changed. Reports name the games that are worth a look.\n\n"
                   "A game that is unfinished, or in which the rules fail, is told as far as it "
                   "got, with the rule where it stopped.\n\n"
                   "The commands that `balance` gives have flags that restrict a player, as its "
                   "experiments do. A restriction lapses where it would leave no move.\n\n"
                   "Given the record of a game that people played, tells that one, with their "
                   "times and notes, and says so if the rules have changed since. --web shows "
                   "either kind in a browser.",
    .flags = {game_flags, flags, variant_flags, web_flags, restriction_flags, players_flags,
              factions_flags, request_flags, setting_flags, language_flags, root_flags},
    .examples = "Read game 4812 of a run with five players\n"
                "deckwright replay ouch --game 4812 --players 5\n"
                "See a game between greedy bots as the second player saw it\n"
                "deckwright replay wellmess --bots greedy --view 2 --table\n"
                "See how the first player fares without one card\n"
                "deckwright replay beeline --bots keeper --ban honey-pot\n"
                "Step through a friend's game in a browser\n"
                "deckwright replay ann.jsonl --web\n",
    .run = run_replay,
};
