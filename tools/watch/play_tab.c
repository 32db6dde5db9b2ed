#include "tools/watch/play_tab.h"

#include "core/os/threads/threads.h"
#include "tools/server/table_site.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

static const char *link_name = "play";

struct PlayTab {
    const Arguments *arguments;
    const char *path;
    Page *page;
    RecordKeeper *keeper;
    TableSite *site;

    Mutex lock;
    bool is_variant, good; /* as of the last good save, and of the last save */
    int players;           /* the fewest */
    guint saved, tried;    /* stamps of the files: as last checked, and as last put on the table */
    bool opened, has_table, failed;
};

/* The page is refreshed for more than these files, and that must not end a game. */
static guint stamp_of(const Loader *loader) {
    guint stamp = 0;
    VECTOR_EACH (path, loader->files.texts) {
        PathInfo info = loader_info(loader, *path);
        if (info.type == PATH_FILE)
            stamp += g_str_hash(*path) * 31 ^ g_int64_hash(&info.changed_at);
    }
    return stamp;
}

static void publish(const PlayTab *tab) {
    page_set_play(tab->page, !tab->is_variant            ? NULL
                             : tab->good && !tab->failed ? "ready"
                             : tab->has_table            ? "stale"
                                                         : "waiting");
}

static bool set_table(const PlayTab *tab, const GameSetup *setup, bool tells) {
    Diagnostics found = {.arena = arena_new()};
    ProjectSource *source = project_source_open(tab->arguments, tab->path, NULL, NULL, &found);
    const char *problem = source ? table_thread_set_table(table_site_thread(tab->site), found.arena,
                                                          source, &(FirstGame){.setup = setup})
                                 : "its files have errors";
    if (problem && tells) {
        diagnostics_flush(&found);
        terminal_complain("cannot put the game on the table: %s", problem);
    }
    arena_free(found.arena);
    return !problem;
}

/* What "New game" has chosen stays, for as long as the rules allow it. */
static bool start_afresh(const PlayTab *tab, int players) {
    Arena *arena = arena_new();
    Record last;
    bool started = record_keeper_read(tab->keeper, arena, &last);
    last.setup.seeded = false;
    started = started && set_table(tab, &last.setup, false);
    arena_free(arena);
    GameSetup setup = {.players = players,
                       .language = arguments_value(tab->arguments, "lang", NULL),
                       .number = 1,
                       .limits = DEFAULT_LIMITS};
    for (int seat = 1; seat < players; seat++)
        setup.seats[seat].bot = "greedy";
    return started || set_table(tab, &setup, true);
}

/* On the table's thread. */
static void catch_up(void *context) {
    PlayTab *tab = context;
    mutex_lock(&tab->lock);
    bool due = tab->is_variant && tab->good && (!tab->has_table || tab->tried != tab->saved);
    int players = tab->players;
    tab->tried = due ? tab->saved : tab->tried;
    mutex_unlock(&tab->lock);
    if (!due)
        return;
    bool started = start_afresh(tab, players);
    mutex_lock(&tab->lock);
    tab->failed = !started;
    tab->has_table |= started;
    publish(tab);
    mutex_unlock(&tab->lock);
}

void play_tab_follow(PlayTab *tab, const Loader *loader, const Project *project) {
    guint stamp = stamp_of(loader);
    mutex_lock(&tab->lock);
    tab->good = project != NULL;
    tab->saved = stamp;
    if (project) {
        tab->is_variant = project->variant != NULL;
        tab->players = project->variant ? project->variant->min_players : 0;
    }
    if (tab->opened)
        table_thread_call(table_site_thread(tab->site), catch_up, tab);
    publish(tab);
    mutex_unlock(&tab->lock);
}

/* The socket counts too: a page that was left open finds a `watch` that is started again. */
bool play_tab_answer(PlayTab *tab, const WebRequest *request) {
    mutex_lock(&tab->lock);
    bool answered = tab->is_variant && table_site_answer(tab->site, request);
    if (answered && !tab->opened) {
        tab->opened = true;
        table_thread_call(table_site_thread(tab->site), catch_up, tab);
    }
    mutex_unlock(&tab->lock);
    return answered;
}

PlayTab *play_tab_new(const Arguments *arguments, const char *path, WebServer *server, Page *page) {
    PlayTab *tab = g_new(PlayTab, 1);
    *tab = (PlayTab){.arguments = arguments, .path = path, .page = page};
    tab->keeper = record_keeper_new(
        arguments, (KeeperOptions){.folder = records_folder(arguments), .waits_for_move = true});
    tab->site = table_site_new(server, (Texts){.items = &link_name, .count = 1}, tab->keeper);
    mutex_init(&tab->lock);
    table_thread_start(table_site_thread(tab->site));
    return tab;
}

void play_tab_free(PlayTab *tab) {
    table_site_free(tab->site);
    record_keeper_free(tab->keeper);
    mutex_finish(&tab->lock);
    g_free(tab);
}
