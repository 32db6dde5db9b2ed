/* `deckwright share`: writes a game as one file that plays in any browser. */
#include "core/os/console.h"
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "core/pack/pack.h"
#include "schema/model/audience_notes.h"
#include "tools/server/seating_flags.h"
#include "tools/share/engine_module.h"
#include "tools/share/shared_page.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum { LONGEST_FILE_NAME = 100, LARGEST_MAIL_BYTES = 18000000 };

/* `Ouch! for kids` gives `ouch-for-kids.html`. */
static const char *file_name_for(Arena *arena, const char *title) {
    Buffer name = {.arena = arena};
    g_autofree char *valid = g_utf8_make_valid(title, -1), *lower = g_utf8_strdown(valid, -1);
    bool apart = false;
    for (const char *at = lower, *next; *at && name.length < LONGEST_FILE_NAME; at = next) {
        next = g_utf8_next_char(at);
        gunichar character = g_utf8_get_char(at);
        bool kept = g_unichar_isalnum(character) || g_unichar_ismark(character);
        if (kept)
            buffer_printf(&name, "%s%.*s", apart ? "-" : "", (int)(next - at), at);
        apart = !kept && name.length;
    }
    return arena_printf(arena, "%s.html", name.length ? buffer_text(&name) : "game");
}

/* The context of these two is the trainer as it was. */
static void announce_wait(void *context, const Bot *bot, int players, bool begins) {
    const Trainer *trainer = context;
    trainer->announce(trainer->context, bot, players, begins);
    if (begins)
        fputs("Training `expert` for this game, which can take a few minutes. "
              "`--bots search` skips the wait.\n",
              stderr);
}

static void pass_progress(void *context, uint64_t done, uint64_t total) {
    const Trainer *trainer = context;
    trainer->progress(trainer->context, done, total);
}

/* Puts `expert` in the seat of every bot. */
static ExitCode seat_experts(const Arguments *arguments, SeatedGame *game) {
    int players = game->setup.players;
    if (game->people == (1u << players) - 1)
        return EXIT_FINE;
    Trainer *trainer = game->request.options.trainer;
    trainer->context = arena_copy(arguments_arena(arguments), trainer, sizeof *trainer);
    trainer->announce = announce_wait;
    trainer->progress = pass_progress;
    game->request.options.bots = "expert";
    ExitCode code = request_plan(arguments, &game->request, players, &game->plan);
    for (int seat = 0; code == EXIT_FINE && seat < players; seat++)
        if (game->setup.seats[seat].bot)
            game->setup.seats[seat].bot = game->plan.bots[seat].name;
    return code;
}

static void tell_of_file(const char *path, size_t size) {
    bool piped = strcmp(path, "-") == 0;
    Arena *arena = arena_new();
    fprintf(piped ? stderr : stdout,
            "Wrote %s, %.1f MB. It plays in any web browser, with no network.\n"
            "It holds the whole game: whoever has it can read the rules and every card.\n",
            piped ? "the page" : terminal_safe(arena, path), (double)size / 1e6);
    if (size > LARGEST_MAIL_BYTES)
        fputs("That is too large for most mail, so send a link to it.\n", piped ? stderr : stdout);
    if (!piped && !g_regex_match_simple("\\.html?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        fputs("Give it a name that ends in `.html`, or a browser will not take it for a page.\n",
              stdout);
    arena_free(arena);
}

static ExitCode write_game(const Arguments *arguments, const SeatedGame *game,
                           ProjectSource *source, const char *path) {
    Arena *arena = arguments_arena(arguments);
    const GameSource *games = project_source_games(source);
    PackOrder order = {games, &game->setup, game->plan.bots};
    Packed packed;
    const char *problem = pack_write(arena, &order, &packed);
    if (problem) {
        terminal_complain("%s", problem);
        return EXIT_FAULTS;
    }
    if (packed.lost_counts)
        terminal_complain(
            "the cards cannot be made for %s players with these settings, so the file "
            "has no such game",
            player_counts_text(arena, packed.lost_counts));
    SharedGame shared = {game->request.project->variant->name, games->fingerprint, engine_module(),
                         .pack = packed.bytes};
    if (shared_pictures_draw(arena, source, &packed.pictures, &shared.pictures)) {
        terminal_complain("a card could not be drawn; `deckwright render` tells which, and why");
        return EXIT_FAULTS;
    }
    Bytes page = shared_page(arena, &shared);
    Diagnostics found = {.arena = arena};
    mention_game_audiences(game->request.project, &found);
    output_write_file(path, page.data, page.size, &found);
    if (!diagnostics_flush(&found))
        return EXIT_FAULTS;
    tell_of_file(path, page.size);
    return EXIT_FINE;
}

static bool may_overwrite(Arena *arena, const char *path) {
    Diagnostics found = {.arena = arena};
    return strcmp(path, "-") == 0 || overwrite_is_harmless(path, "html", &found) ||
           diagnostics_flush(&found);
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    const char *operand = arguments_operand(arguments, 0);
    const char *path = arguments_value(arguments, "output", NULL);
    if (path && strcmp(path, "-") == 0 && console_is_terminal(stdout))
        return arguments_refuse(arguments, "the page needs a file to go to: give `-o game.html`");
    if (!engine_module().size) {
        terminal_complain("this copy was built without the WebAssembly module that `share` needs");
        fputs("Install clang, lld, wasi-libc and libclang-rt-dev-wasm32, then build it again: "
              "`tools/demo` does both.\nMeanwhile `deckwright play --web` plays in a browser.\n",
              stderr);
        return EXIT_FAULTS;
    }

    /* `search` holds the seats until all that can fail quickly has had its turn. */
    SeatedGame game;
    ExitCode code = seating_flags_read(arguments, operand, "search", &game);
    if (code != EXIT_FINE)
        return code;
    path = path ? path : file_name_for(arena, game.request.project->variant->name);
    if (!may_overwrite(arena, path) ||
        !request_try_games(arguments, &game.request, game.setup.players))
        return EXIT_FAULTS;
    Diagnostics found = {.arena = arena};
    ProjectSource *source = project_source_open(arguments, operand, NULL, NULL, &found);
    if (!source)
        return diagnostics_flush(&found), EXIT_FAULTS;
    if (!arguments_count(arguments, "bots"))
        code = seat_experts(arguments, &game);
    if (code == EXIT_FINE)
        code = write_game(arguments, &game, source, path);
    project_source_close(source);
    return code;
}

static const Flag flags[] = {
    {"output", 'o', "FILE", "Where to write (default: the game's name, and `.html`)"},
    {0},
};

const Command command_share = {
    .name = "share",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write a game as one file that plays in any web browser",
    .description =
        "The file needs no server and no network, so it can be mailed or put on any web site. One "
        "person plays against bots, or several pass one device. It holds the whole game, in all "
        "its languages.\n\n"
        "It opens on the game that these flags describe, with `expert` in the other seats unless "
        "--bots says otherwise; there, `human` stands for a person. `expert` is trained first, "
        "for just this player count and these options, and `search` plays any others. Each game "
        "has a new deal, but --seed and --game fix the first.",
    .flags = {flags, seating_flags, players_flags, factions_flags, request_flags, setting_flags,
              language_flags, root_flags},
    .examples = "Without waiting for `expert` to be trained\n"
                "deckwright share ouch --bots search -o ouch.html\n"
                "Two people on one device, and a bot, in Catalan\n"
                "deckwright share ouch --bots human,human,greedy --lang ca -o ouch.html\n",
    .run = run,
};
