/* `deckwright play`: seats people and bots, and starts a game at the terminal or in browsers. */
#include "core/os/console.h"
#include "tools/cli/load.h"
#include "tools/play/hot_seat.h"
#include "tools/play/opening.h"
#include "tools/playtests/record_files.h"
#include "tools/server/seating_flags.h"
#include "tools/server/serve.h"
#include "tools/terminal/terminal.h"

#include <glib.h>

enum { FRESH_SEEDS = 1000000 };

static ExitCode play_at_terminal(const Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    SeatedGame game;
    ExitCode code = seating_flags_read(arguments, arguments_operand(arguments, 0), "greedy", &game);
    if (code != EXIT_FINE)
        return code;
    /* A person wants a new deal each time; a script wants the same one. */
    if (console_is_terminal(stdin) && !game.setup.seeded)
        game.plan.options.seed = (uint64_t)g_random_int_range(1, FRESH_SEEDS);

    Session *session = opening_begin(arena, &game.plan, game.setup.number, game.people, NULL);
    const char *about = game.plan.program->variant->about;
    if (about)
        terminal_wrap(stdout, 0, terminal_safe(arena, about));
    puts("Type a move's number, or cards, sort, hint, undo, help or quit.");
    return hot_seat_play(arena, session) ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode run_play(Arguments *arguments) {
    if (!web_flags_check(arguments, web_flags) || !web_flags_check(arguments, record_flags))
        return EXIT_WRONG_CALL;
    const char *operand = arguments_operand(arguments, 0);
    if (path_is_record(load_begin(arguments), operand))
        return arguments_refuse(arguments,
                                "`%s` is the record of a game; `deckwright replay` shows it, and "
                                "`play VARIANT --web --resume RECORD` goes on with it",
                                operand);
    return arguments_count(arguments, "web") ? serve_play(arguments, operand)
                                             : play_at_terminal(arguments);
}

const Command command_play = {
    .name = "play",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a game at the terminal or in a browser, with bots or with friends",
    .description =
        "You are the first player and `greedy` plays the others, unless --bots says "
        "otherwise; there, `human` stands for a person. Each person is shown only what "
        "they may know, and the screen is cleared between people who have secrets.\n\n"
        "Type a move's number or some of its words. `hint`, `undo`, `help` and `quit` "
        "work at every prompt. At a terminal each game has a new seed, which is printed.\n\n"
        "With --web the game is played in browsers, with its real cards. Each person gets a link, "
        "and each game leaves a record, from which --resume goes on after a stop.",
    .flags = {seating_flags, web_flags, record_flags, players_flags, factions_flags, request_flags,
              setting_flags, language_flags, root_flags},
    .examples = "Play against a bot\n"
                "deckwright play ouch\n"
                "Two people and the search bot\n"
                "deckwright play wellmess --bots human,human,search\n"
                "Play in your browser\n"
                "deckwright play ouch --web --open\n"
                "Two friends play on their phones\n"
                "deckwright play ouch --web --bots human,human --host 0.0.0.0\n"
                "Try the deal that a report found odd\n"
                "deckwright play ouch --game 4812 --players 5\n",
    .run = run_play,
};
