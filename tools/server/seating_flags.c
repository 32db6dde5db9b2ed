#include "tools/server/seating_flags.h"

#include "core/session/session.h"

#include <string.h>

const Flag seating_flags[] = {
    {"seat", 0, "N", "Be player N (default 1, unless --bots names a `human`)"},
    {"game", 0, "N", "Take the deal of this game of a run, from 1"},
    {0},
};

/* Takes the people out of `--bots`, and gives a bit for each of their seats. With none named there
 * and no `--seat`, a person takes the first. */
static bool seat_people(const Arguments *arguments, RunOptions *options, int players,
                        const char *default_bot, uint32_t *people) {
    Arena *arena = arguments_arena(arguments);
    Buffer bots = {.arena = arena};
    const char *list = arguments_value(arguments, "bots", default_bot);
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

static bool read_players(const Arguments *arguments, const Request *request, int *players) {
    const Variant *variant = request->project->variant;
    *players = next_player_count(request->options.player_counts, 0);
    if (request->options.factions)
        return true;
    if (!load_players(arguments, variant, players))
        return false;
    *players = players_named(arguments, variant, *players);
    return true;
}

ExitCode seating_flags_read(const Arguments *arguments, const char *operand,
                            const char *default_bot, SeatedGame *game) {
    *game = (SeatedGame){.setup.number = 1};
    GameSetup *setup = &game->setup;
    RunOptions *options = &game->request.options;
    ExitCode code = request_read(arguments, operand, &game->request);
    if (code != EXIT_FINE)
        return code;
    if (!read_players(arguments, &game->request, &setup->players) ||
        !arguments_number(arguments, "game", 1, MAX_GAMES, &setup->number) ||
        !seat_people(arguments, options, setup->players, default_bot, &game->people))
        return EXIT_WRONG_CALL;
    code = request_plan(arguments, &game->request, setup->players, &game->plan);
    if (code != EXIT_FINE)
        return code;

    for (int seat = 0; seat < setup->players; seat++) {
        const Bot *bot = &game->plan.bots[seat];
        setup->seats[seat].bot = game->people >> seat & 1 ? NULL : bot->name;
        if (setup->seats[seat].bot && bot->effort && !game->expert)
            game->expert = bot->name;
    }
    setup->factions = options->factions;
    setup->settings = options->settings;
    setup->language = arguments_value(arguments, "lang", NULL);
    setup->seeded = arguments_count(arguments, "seed") || arguments_count(arguments, "game");
    setup->seed = options->seed;
    setup->limits = options->limits;
    return EXIT_FINE;
}
