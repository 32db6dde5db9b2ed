/* `deckwright play`: seats people and bots, and starts a game at the terminal. */
#include "core/os/console.h"
#include "tools/cli/load.h"
#include "tools/play/hot_seat.h"
#include "tools/play/opening.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { FRESH_SEEDS = 1000000 };

/* Takes the people out of `--bots`, and gives a bit for each of their seats. With none named there
 * and no `--seat`, a person takes the first. */
static bool seat_people(const Arguments *arguments, RunOptions *options, int players,
                        uint32_t *people) {
    Arena *arena = arguments_arena(arguments);
    Buffer bots = {.arena = arena};
    const char *list = arguments_value(arguments, "bots", "greedy");
    uint32_t named = 0;
    int count = 0;
    for (const char *name; (name = bot_list_next(arena, &list)); count++) {
        bool person = strcmp(name, PERSON) == 0;
        named |= (uint32_t)person << count % MAX_PLAYERS;
        buffer_printf(&bots, "%s%s", count ? "," : "", person ? "random" : name);
    }
    options->bots = buffer_text(&bots);
    uint64_t seat = named ? 0 : 1;
    if (!arguments_number(arguments, "seat", 1, (uint64_t)players, &seat))
        return false;
    *people = named && count == 1 ? (1u << players) - 1 : named | (1u << seat) >> 1;
    return true;
}

/* Without `--players`, a list of several seats says how many play. */
static int players_named(const Arguments *arguments, const Variant *variant, int otherwise) {
    const char *list = arguments_value(arguments, "bots", "");
    int count = 0;
    while (bot_list_next(arguments_arena(arguments), &list))
        count++;
    bool fits = count > 1 && count <= MAX_PLAYERS && variant->player_counts >> count & 1;
    return fits && !arguments_count(arguments, "players") ? count : otherwise;
}

static ExitCode run_play(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Request request;
    Plan plan;
    int players;
    uint64_t number;
    uint32_t people;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    if (!opening_read(arguments, &request, &players, &number))
        return EXIT_WRONG_CALL;
    if (!request.options.factions)
        players = players_named(arguments, request.project->variant, players);
    if (!seat_people(arguments, &request.options, players, &people))
        return EXIT_WRONG_CALL;
    /* A person wants a new deal each time; a script wants the same one. */
    if (console_is_terminal(stdin) && !arguments_count(arguments, "seed") &&
        !arguments_count(arguments, "game"))
        request.options.seed = (uint64_t)g_random_int_range(1, FRESH_SEEDS);
    code = request_plan(arguments, &request, players, &plan);
    if (code != EXIT_FINE)
        return code;

    Session *session = opening_begin(arena, &plan, number, people, NULL);
    if (plan.program->variant->about)
        terminal_wrap(stdout, 0, terminal_safe(arena, plan.program->variant->about));
    puts("Type a move's number, or cards, sort, hint, undo, help or quit.");
    return hot_seat_play(arena, session) ? EXIT_FINE : EXIT_FAULTS;
}

static const Flag flags[] = {
    {"seat", 0, "N", "Be player N (default 1, unless --bots names a `human`)"},
    {"game", 0, "N", "Take the deal of this game of a run, from 1"},
    {0},
};

const Command command_play = {
    .name = "play",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a game at the terminal, with bots or with friends",
    .description =
        "You are the first player and `greedy` plays the others, unless --bots says "
        "otherwise; there, `human` stands for a person. Each person is shown only what "
        "they may know, and the screen is cleared between people who have secrets.\n\n"
        "Type a move's number or some of its words. `hint`, `undo`, `help` and `quit` "
        "work at every prompt. At a terminal each game has a new seed, which is printed.",
    .flags = {flags, players_flags, factions_flags, request_flags, setting_flags, language_flags,
              root_flags},
    .examples = "Play against a bot\n"
                "deckwright play ouch\n"
                "Two people and the search bot\n"
                "deckwright play wellmess --bots human,human,search\n"
                "Try the deal that a report found odd\n"
                "deckwright play ouch --game 4812 --players 5\n",
    .run = run_play,
};
