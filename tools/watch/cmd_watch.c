#include "core/os/interrupt.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"
#include "tools/watch/gallery.h"
#include "tools/watch/review.h"

enum { DEFAULT_PORT = 7452, DEFAULT_GAMES = 2000, MAX_GAMES = 1000000 };

static const Flag flags[] = {
    {"port", 0, "N", "The port on 127.0.0.1; by default 7452, or any other if that is taken"},
    {"games", 0, "N", "Games to simulate at each player count; 2000 by default, 0 for none"},
    {"open", 0, NULL, "Open the page in your browser"},
    {0},
};

/* The cards do not wait for the rules to be right. Their faults are among the review's diagnostics.
 */
static void redraw_cards(const ReviewOptions *watch, Gallery *gallery) {
    Loader *loader = load_begin_in(watch->arguments, arena_new());
    const Project *project = project_load(loader, watch->path);
    json_t *cards = project ? gallery_draw(gallery, loader, project) : NULL;
    const char *title = !project           ? NULL
                        : project->variant ? project->variant->name
                                           : project->deck->name;
    page_set_cards(watch->page, title, cards, gallery_files(gallery));
    file_watcher_add(watch->watcher, &loader->files.texts);
    arena_free(loader->arena);
}

static void follow_files(const ReviewOptions *watch) {
    Gallery *gallery = gallery_new();
    Review *review = review_start(watch);
    do {
        page_set_step(watch->page, WORK_ON_CARDS, "Drawing");
        review_again(review);
        redraw_cards(watch, gallery);
        page_set_step(watch->page, WORK_ON_CARDS, NULL);
    } while (file_watcher_wait(watch->watcher));
    review_stop(review);
    gallery_free(gallery);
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

static WebServer *take_port(const Arguments *arguments, uint16_t port) {
    g_autoptr(GError) error = NULL;
    WebServer *server = web_server_new(&(WebOptions){.port = port, .framed = true}, &error);
    if (!server && !arguments_count(arguments, "port"))
        server = web_server_new(&(WebOptions){.framed = true}, NULL);
    if (!server)
        terminal_complain("cannot serve the page: %s; try another --port", error->message);
    return server;
}

static void announce(const Arguments *arguments, const WebServer *server) {
    Arena *arena = arguments_arena(arguments);
    const char *address = arena_printf(arena, "%s/", web_server_local_site(server, arena));
    printf("Watching at %s (Ctrl-C stops)\n", address);
    fflush(stdout);
    if (arguments_count(arguments, "open"))
        web_open_browser(address);
}

typedef struct WatchRoutes {
    PlayTab *play_tab;
    Site *site;
} WatchRoutes;

static void answer(void *context, const WebRequest *request) {
    const WatchRoutes *routes = context;
    if (!play_tab_answer(routes->play_tab, request))
        site_answer(routes->site, request);
}

static ExitCode run(Arguments *arguments) {
    ReviewOptions watch = {
        .arguments = arguments,
        .operand = arguments_operand_count(arguments) ? arguments_operand(arguments, 0) : ".",
        .games = DEFAULT_GAMES};
    uint64_t port = DEFAULT_PORT;
    if (!arguments_number(arguments, "port", 0, UINT16_MAX, &port) ||
        !arguments_number(arguments, "games", 0, MAX_GAMES, &watch.games))
        return EXIT_WRONG_CALL;
    watch.path = find_main_file(arguments, watch.operand);
    WebServer *server = watch.path ? take_port(arguments, (uint16_t)port) : NULL;
    if (!server)
        return EXIT_FAULTS;
    interrupt_catch();
    Site *site = site_new();
    watch.page = page_new(site, watch.path);
    watch.play_tab = play_tab_new(arguments, watch.path, server, watch.page);
    watch.watcher = file_watcher_new();
    page_set_step(watch.page, WORK_ON_CARDS, "Starting");
    WatchRoutes routes = {watch.play_tab, site};
    web_server_start(server, answer, &routes);
    announce(arguments, server);
    follow_files(&watch);
    file_watcher_free(watch.watcher);
    web_server_stop(server);
    play_tab_free(watch.play_tab);
    web_server_free(server);
    page_free(watch.page);
    site_free(site);
    return EXIT_FINE;
}

const Command command_watch = {
    .name = "watch",
    .operands = "[DECK-or-VARIANT]",
    .max_operands = 1,
    .summary = "Show mistakes, cards and balance in a browser, afresh on every save",
    .description =
        "Whenever a file that the game reads is saved, this checks the game and its house rules, "
        "redraws its "
        "cards and has random players try it. The page refreshes itself. While there are "
        "errors it shows them above the last good cards and report. Its Play tab seats you against "
        "`greedy`, with the rules and cards as they were last saved.\n\n"
        "The page is served to this machine only, or in a codespace to its forwarded port. With no "
        "operand, the game in the "
        "current folder is watched.",
    .flags = {flags, language_flags, root_flags},
    .examples = "Watch the game in this folder\n"
                "deckwright watch --open\n"
                "Work on a layout, without simulating\n"
                "deckwright watch deck.yaml\n",
    .run = run,
};
