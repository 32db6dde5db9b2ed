#include "tools/server/serve.h"

#include "core/base/shell.h"
#include "core/os/interrupt.h"
#include "tools/server/links.h"
#include "tools/server/resume.h"
#include "tools/server/table_site.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum { WAKE_EVERY_MICROSECONDS = 50000 };

typedef struct Serving {
    const Arguments *arguments;
    Arena *arena;
    const char *operand;
    Links links;
    RecordKeeper *keeper;   /* NULL for a replay */
    const char *links_file; /* of the present game, or NULL */
    const char *resumed_path;
} Serving;

const Flag record_flags[] = {
    {"records", 0, "FOLDER",
     "With --web: where each game's record is written (default: playtests)"},
    {"resume", 0, "RECORD",
     "With --web: go on with the game of this record, or with `last` the latest"},
    {0},
};

const Flag web_flags[] = {
    {"web", 0, NULL, "Use a browser: serve the table, and print a link to it"},
    {"port", 0, "N", "With --web: the port to listen on (default: any that is free)"},
    {"host", 0, "ADDRESS",
     "With --web: listen on this address of the machine, or on all with 0.0.0.0, so that other "
     "devices can join (default: 127.0.0.1)"},
    {"allow-host", 0, "NAME",
     "With --web: also answer to this name, that of a tunnel or a forwarded port; may be repeated"},
    {"open", 0, NULL, "With --web: open the first link in your browser"},
    {0},
};

bool web_flags_check(const Arguments *arguments, const Flag *flags) {
    for (const Flag *flag = flags; flag->name && !arguments_count(arguments, "web"); flag++)
        if (arguments_count(arguments, flag->name)) {
            arguments_refuse(arguments, "--%s is for a table in the browser; add --web",
                             flag->name);
            return false;
        }
    return true;
}

static bool read_web_flags(const Arguments *arguments, Links *links) {
    uint64_t port = 0;
    if (!arguments_number(arguments, "port", 0, UINT16_MAX, &port))
        return false;
    *links = (Links){arguments_value(arguments, "host", NULL), .port = (uint16_t)port};
    g_autoptr(GInetAddress) parsed =
        links->address ? g_inet_address_new_from_string(links->address) : NULL;
    if (links->address && !parsed) {
        arguments_refuse(
            arguments,
            "--host takes an address of this machine in figures, or 0.0.0.0 for all of "
            "them, not `%s`; a name goes after --allow-host",
            links->address);
        return false;
    }
    for (size_t i = 0; i < arguments_count(arguments, "allow-host"); i++) {
        const char *name = arguments_value_at(arguments, "allow-host", i);
        if (!g_regex_match_simple("^([\\w.-]+|\\[[[:xdigit:]:.]+\\])(:\\d{1,5})?\\z", name,
                                  G_REGEX_RAW, 0)) {
            arguments_refuse(arguments,
                             "--allow-host takes a name such as `table.example.org`, with or "
                             "without a `:PORT`, not `%s`",
                             name);
            return false;
        }
        VECTOR_PUSH(arguments_arena(arguments), links->allowed_hosts, name);
    }
    return true;
}

static WebServer *take_port(Serving *serving) {
    Links *links = &serving->links;
    g_autoptr(GError) error = NULL;
    WebServer *server = web_server_new(
        &(WebOptions){links->address, links->port, .allowed_hosts = links->allowed_hosts}, &error);
    if (server)
        links->port = web_server_port(server);
    else
        terminal_complain("cannot serve the table: %s; try another %s", error->message,
                          links->address && error->code != G_IO_ERROR_ADDRESS_IN_USE
                              ? "--host, such as 0.0.0.0"
                              : "--port");
    return server;
}

static const char *resume_command(const Serving *serving, const char *path) {
    static const char *const kept[] = {"host", "allow-host", "records", "root", "trained"};
    Buffer command = {.arena = serving->arena};
    buffer_add(&command, "deckwright play");
    shell_add_word(&command, serving->operand);
    buffer_add(&command, " --web --resume");
    shell_add_word(&command, path);
    for (size_t flag = 0; flag < COUNT_OF(kept); flag++)
        for (size_t i = 0; i < arguments_count(serving->arguments, kept[flag]); i++) {
            buffer_printf(&command, " --%s", kept[flag]);
            shell_add_word(&command, arguments_value_at(serving->arguments, kept[flag], i));
        }
    return terminal_safe(serving->arena, buffer_text(&command));
}

/* The links belong to the game that is on the table. */
static void remember_links(void *context, const char *path, const Record *record) {
    Serving *serving = context;
    const char *file = links_file(serving->arena, path, record);
    const char *problem =
        file ? links_save(serving->arena, file, &serving->links) : "HOME is not set";
    if (problem)
        terminal_complain("cannot remember the links, so a resumed game will have new ones: %s",
                          problem);
    if (serving->links_file && g_strcmp0(serving->links_file, file) != 0)
        remove(serving->links_file);
    serving->links_file = file;
    fprintf(stderr, "To go on with it after a stop: %s\n", resume_command(serving, path));
}

static void forget_links_if_over(const Serving *serving) {
    Record record;
    if (serving->links_file && record_keeper_read(serving->keeper, serving->arena, &record) &&
        record.status != GAME_ASKING)
        remove(serving->links_file);
}

static void answer(void *site, const WebRequest *request) {
    if (!table_site_answer(site, request))
        web_refuse_as_missing(request);
}

static bool set_table(Serving *serving, TableSite *site, const FirstGame *game, Trainer *trainer,
                      const char *expert) {
    Diagnostics found = {.arena = serving->arena};
    ProjectSource *source =
        project_source_open(serving->arguments, serving->operand, trainer, expert, &found);
    diagnostics_flush(&found);
    if (!source)
        return false;
    const char *problem =
        table_thread_set_table(table_site_thread(site), serving->arena, source, game);
    if (problem)
        terminal_complain("cannot put the game on the table: %s", problem);
    else if (serving->keeper && (problem = record_keeper_problem(serving->keeper)))
        terminal_complain("%s; name another folder with --records", problem);
    return !problem;
}

/* Goes on until Ctrl-C. Meanwhile only the table's thread uses `serving`. */
static void run(const Serving *serving, WebServer *server, TableSite *site, uint32_t people) {
    interrupt_catch();
    web_server_start(server, answer, site);
    const char *first = links_show(serving->arena, &serving->links,
                                   web_server_local_site(server, serving->arena), people);
    fprintf(stderr, "%s. Ctrl-C stops.\n",
            serving->links.tokens.count > 1 ? "Give each person their own link"
                                            : "Open the link in a browser");
    if (arguments_count(serving->arguments, "open"))
        web_open_browser(first);
    table_thread_start(table_site_thread(site));
    while (!interrupted())
        g_usleep(WAKE_EVERY_MICROSECONDS);
    web_server_stop(server);
}

static ExitCode serve(Serving *serving, const FirstGame *game, Trainer *trainer,
                      const char *expert) {
    uint32_t people = game->session ? 0 : setup_people(game->setup);
    if (!serving->links.tokens.count)
        serving->links.tokens =
            links_draw_tokens(serving->arena, MAX(1, __builtin_popcount(people)));
    WebServer *server = take_port(serving);
    if (!server)
        return EXIT_FAULTS;
    TableSite *site = table_site_new(server, serving->links.tokens, serving->keeper);
    bool ready = set_table(serving, site, game, trainer, expert);
    if (ready && serving->resumed_path)
        remember_links(serving, serving->resumed_path, game->record);
    if (ready)
        run(serving, server, site, people);
    table_site_free(site);
    web_server_free(server);
    forget_links_if_over(serving);
    return ready ? EXIT_FINE : EXIT_FAULTS;
}

static ExitCode serve_new_game(Serving *serving) {
    SeatedGame game;
    ExitCode code = seating_flags_read(serving->arguments, serving->operand, "greedy", &game);
    if (code != EXIT_FINE)
        return code;
    const char *left = resume_find_unfinished(serving->arguments, game.request.project->variant);
    if (left)
        fprintf(stderr, "The last game was left unfinished. To go on with that one instead: %s\n",
                resume_command(serving, left));
    return serve(serving, &(FirstGame){.setup = &game.setup}, game.request.options.trainer,
                 game.expert);
}

/* The table is opened to other devices only by this call's own flags. */
static void recall_links(Serving *serving, const ResumedGame *game) {
    Links *links = &serving->links, saved;
    const char *file = links_file(serving->arena, game->path, &game->record);
    if (!file || !links_load(serving->arena, file,
                             __builtin_popcount(setup_people(&game->record.setup)), &saved)) {
        fputs("The links of that game are not remembered here, so these are new.\n", stderr);
        return;
    }
    links->tokens = saved.tokens;
    if (!arguments_count(serving->arguments, "port"))
        links->port = saved.port;
    if (saved.address && !links->address)
        terminal_complain("other devices cannot join again without `--host %s`", saved.address);
    if (saved.allowed_hosts.count && !links->allowed_hosts.count)
        terminal_complain("far-away friends cannot join again without `--allow-host %s`",
                          saved.allowed_hosts.items[0]);
}

static ExitCode serve_resumed_game(Serving *serving) {
    ResumedGame game;
    ExitCode code = resume_open(serving->arguments, serving->operand, &game);
    if (code != EXIT_FINE)
        return code;
    size_t moves = game.record.moves.count;
    fprintf(stderr, "Going on with %s after %zu move%s.\n",
            terminal_safe(serving->arena, game.path), moves, plural_s(moves));
    serving->resumed_path = game.path;
    record_keeper_adopt(serving->keeper, game.path, game.journal, game.text);
    recall_links(serving, &game);
    return serve(serving, &(FirstGame){&game.record.setup, .record = &game.record}, game.trainer,
                 game.expert);
}

ExitCode serve_play(const Arguments *arguments, const char *operand) {
    Serving serving = {arguments, arguments_arena(arguments), .operand = operand};
    if (!read_web_flags(arguments, &serving.links))
        return EXIT_WRONG_CALL;
    serving.keeper = record_keeper_new(
        arguments, (KeeperOptions){records_folder(arguments), false, remember_links, &serving});
    ExitCode code = arguments_count(arguments, "resume") ? serve_resumed_game(&serving)
                                                         : serve_new_game(&serving);
    record_keeper_free(serving.keeper);
    return code;
}

ExitCode serve_replay(const Arguments *arguments, const char *operand, const GameSetup *setup,
                      Session *session, const Record *record, int viewer) {
    Serving serving = {arguments, arguments_arena(arguments), .operand = operand};
    if (!read_web_flags(arguments, &serving.links))
        return EXIT_WRONG_CALL;
    return serve(&serving, &(FirstGame){setup, record, session, viewer}, NULL, NULL);
}
