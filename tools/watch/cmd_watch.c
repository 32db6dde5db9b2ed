#include "core/os/interrupt.h"
#include "render/report/quick.h"
#include "tools/check/checker.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"
#include "tools/watch/file_watcher.h"
#include "tools/watch/page.h"

#include <gio/gio.h>

enum { DEFAULT_PORT = 7452, DEFAULT_GAMES = 2000, MAX_GAMES = 1000000 };

static const Flag flags[] = {
    {"port", 0, "N", "The port on 127.0.0.1; by default 7452, or any other if that is taken"},
    {"games", 0, "N", "Games to simulate at each player count; 2000 by default, 0 for none"},
    {"open", 0, NULL, "Open the page in your browser"},
    {0},
};

typedef struct Watch {
    const char *name, *language;
    uint64_t games;
    Page *page;
    FileWatcher *watcher;
} Watch;

static void watch_files(const Watch *watch, const Loader *loader) {
    VECTOR_EACH (path, loader->files.texts)
        file_watcher_add(watch->watcher, *path);
}

/* The cards do not wait for the rules to be right. Their faults are among the check's diagnostics.
 */
static void redraw_cards(const Watch *watch, Arena *arena) {
    Diagnostics repeated = {.arena = arena};
    Loader loader = {.arena = arena, .diagnostics = &repeated, .language = watch->language};
    const Project *project = project_load(&loader, watch->name);
    Renderer *renderer = project ? renderer_open(&loader, project, NULL) : NULL;
    const char *title = !project           ? NULL
                        : project->variant ? project->variant->name
                                           : project->deck->name;
    page_set_cards(watch->page, title, renderer);
    if (renderer)
        renderer_close(renderer);
    watch_files(watch, &loader);
}

static void print_outcome(const Diagnostics *found) {
    size_t errors = diag_count(found, SEVERITY_ERROR),
           warnings = diag_count(found, SEVERITY_WARNING);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    diagnostics_print(stderr, found);
    if (errors || warnings)
        fprintf(stderr, "%s  %zu error%s, %zu warning%s\n", time, errors, plural_s(errors),
                warnings, plural_s(warnings));
    else
        fprintf(stderr, "%s  all is well\n", time);
}

static void refresh(const Watch *watch) {
    Arena *arena = arena_new();
    Diagnostics found = {.arena = arena};
    Loader loader = {.arena = arena, .diagnostics = &found, .language = watch->language};
    page_publish(watch->page, "Checking");
    const Project *project = checker_run(&(Checker){.skip_expect = true}, &loader, watch->name);
    watch_files(watch, &loader);
    page_set_diagnostics(watch->page, &found);

    page_publish(watch->page, "Drawing");
    redraw_cards(watch, arena);

    const char *report = NULL;
    if (project && project->variant && watch->games && !interrupted()) {
        page_publish(watch->page, "Playing");
        report = report_quick_page(arena, project->variant, watch->games, &found);
        page_set_diagnostics(watch->page, &found);
    }
    page_set_report(watch->page, report);
    page_publish(watch->page, NULL);
    print_outcome(&found);
    arena_free(arena);
}

/* Faults inside a file are for the page to show, but a name that leads nowhere is told at once. */
static const char *find_main_file(const Arguments *arguments, const char *name) {
    Loader *loader = load_begin(arguments);
    project_load(loader, name);
    VECTOR_EACH (path, loader->files.texts)
        if (loader_is_file(loader, *path))
            return *path;
    diagnostics_flush(loader->diagnostics);
    return NULL;
}

static Server *start_server(const Arguments *arguments, uint16_t port) {
    g_autoptr(GError) error = NULL;
    Server *server = arguments_count(arguments, "port") ? NULL : server_start(port, NULL);
    if (!server)
        server = server_start(arguments_count(arguments, "port") ? port : 0, &error);
    if (!server)
        terminal_complain("cannot serve the page: %s; try another --port", error->message);
    return server;
}

static void announce(const Arguments *arguments, const Server *server) {
    const char *address =
        arena_printf(arguments_arena(arguments), "http://127.0.0.1:%u/", server_port(server));
    printf("Watching at %s (Ctrl-C stops)\n", address);
    fflush(stdout);
    g_autoptr(GError) error = NULL;
    if (arguments_count(arguments, "open") &&
        !g_app_info_launch_default_for_uri(address, NULL, &error))
        terminal_complain("cannot open a browser: %s", error->message);
}

static ExitCode run(Arguments *arguments) {
    Watch watch = {.name =
                       arguments_operand_count(arguments) ? arguments_operand(arguments, 0) : ".",
                   .language = arguments_value(arguments, "lang", NULL),
                   .games = DEFAULT_GAMES};
    uint64_t port = DEFAULT_PORT;
    if (!arguments_number(arguments, "port", 0, UINT16_MAX, &port) ||
        !arguments_number(arguments, "games", 0, MAX_GAMES, &watch.games))
        return EXIT_WRONG_CALL;
    const char *path = find_main_file(arguments, watch.name);
    Server *server = path ? start_server(arguments, (uint16_t)port) : NULL;
    if (!server)
        return EXIT_FAULTS;
    interrupt_catch();
    watch.page = page_new(server, path);
    watch.watcher = file_watcher_new();
    page_publish(watch.page, "Starting");
    announce(arguments, server);
    do
        refresh(&watch);
    while (file_watcher_wait(watch.watcher));
    file_watcher_free(watch.watcher);
    page_free(watch.page);
    server_stop(server);
    return EXIT_FINE;
}

const Command command_watch = {
    .name = "watch",
    .operands = "[DECK-or-VARIANT]",
    .max_operands = 1,
    .summary = "Show mistakes, cards and balance in a browser, afresh on every save",
    .description =
        "Whenever a file that the game reads is saved, this checks the game, redraws its "
        "cards and has random players try it. The page refreshes itself. While there are "
        "errors it shows them above the last good cards and report.\n\n"
        "The page is served to this machine only. With no operand, the game in the "
        "current folder is watched.",
    .flags = {flags, language_flags, root_flags},
    .examples = "Watch the game in this folder\n"
                "deckwright watch --open\n"
                "Work on a layout, without simulating\n"
                "deckwright watch deck.yaml\n",
    .run = run,
};
