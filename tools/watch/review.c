#include "tools/watch/review.h"

#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "render/report/quick.h"
#include "schema/base/limits.h"
#include "schema/files/path.h"
#include "tools/check/file_search.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum { IDLE_MICROSECONDS = 10000 };

struct Review {
    ReviewOptions options;
    Assets assets[MAX_BOX_PARTS];
    Thread thread;
    Mutex lock; /* so that "done" is never published after a new start */
    atomic_bool outdated, stopping;
};

/* One round. */
typedef struct ReviewRound {
    Review *review;
    Arena *arena;
    Checker settings;
    Results results;
} ReviewRound;

static const Project *check_file(ReviewRound *round, Loader *loader, const char *path,
                                 Checker *checker) {
    *checker = round->settings;
    const Project *project = checker_run(checker, loader, path);
    file_watcher_add(round->review->options.watcher, &loader->files.texts);
    return project;
}

static bool has_read(const Loader *loader, const char *identity) {
    VECTOR_EACH (path, loader->files.texts)
        if (strcmp(loader_identity(loader, *path), identity) == 0)
            return true;
    return false;
}

/* Beside one file, a variant counts if it builds on that file, or is too broken to tell. */
static bool is_related(const ReviewRound *round, const char *path, const char *identity) {
    Loader *loader = load_begin_in(round->review->options.arguments, arena_new());
    const Project *project = project_load(loader, path);
    bool related = has_read(loader, identity) || (!project && loader->files.texts.count == 1);
    arena_free(loader->arena);
    return related;
}

/* House rules break when the game under them changes, and are a part of it. */
static void check_neighbours(ReviewRound *round) {
    const ReviewOptions *options = &round->review->options;
    Loader *finder = load_begin_in(options->arguments, round->arena);
    bool whole_folder = loader_is_folder(finder, options->operand);
    FileSearch search = {.loader = finder, .seen.arena = round->arena, .shallow = !whole_folder};
    const char *identity = loader_identity(finder, options->path);
    names_add(&search.seen, identity);
    file_search_add(&search, path_folder(round->arena, options->path), finder->diagnostics);
    file_watcher_add(options->watcher, &finder->files.texts);
    VECTOR_EACH (target, search.targets) {
        if (round->review->outdated || target->kind != FILE_VARIANT ||
            (!whole_folder && !is_related(round, target->path, identity)))
            continue;
        Loader *loader = load_begin_in(options->arguments, arena_new());
        Checker checker;
        check_file(round, loader, target->path, &checker);
        results_add(&round->results, target->path, &checker, loader->diagnostics);
        arena_free(loader->arena);
    }
}

static void print_outcome(const Results *results) {
    size_t errors = results_count(results, SEVERITY_ERROR),
           warnings = results_count(results, SEVERITY_WARNING);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    VECTOR_EACH (listed, results->listings)
        diagnostic_print(stderr, listed->diagnostic);
    if (errors || warnings)
        fprintf(stderr, "%s  %zu error%s, %zu warning%s\n", time, errors, plural_s(errors),
                warnings, plural_s(warnings));
    else
        fprintf(stderr, "%s  %s\n", time,
                results_are_complete(results) ? "all is well" : "not everything was checked");
}

static void play_games(ReviewRound *round, const Project *project) {
    Review *review = round->review;
    const ReviewOptions *options = &review->options;
    const char *report = NULL;
    Diagnostics found = {.arena = round->arena};
    if (project && project->variant && options->games && !review->outdated) {
        page_set_step(options->page, WORK_ON_CHECKS, "Playing");
        report = report_quick_page(round->arena, project->variant, options->games,
                                   &review->outdated, &found);
    }
    results_add(&round->results, options->path, NULL, &found);
    if (!review->outdated)
        page_set_report(options->page, report);
}

static void run_round(Review *review) {
    const ReviewOptions *options = &review->options;
    Arena *arena = arena_new();
    ReviewRound round = {
        review,
        arena,
        {.skip_expect = true, .laid_out = &(Names){.arena = arena}, .assets = review->assets},
        results_new(arena, false)};
    Loader *loader = load_begin_in(options->arguments, arena);
    Checker checker;
    const Project *project = check_file(&round, loader, options->path, &checker);
    results_add(&round.results, options->path, &checker, loader->diagnostics);
    if (!review->outdated)
        play_tab_follow(options->play_tab, loader, project);

    /* While the game itself is broken, its house rules would only say so again. */
    if (project)
        check_neighbours(&round);
    if (!review->outdated)
        page_set_diagnostics(options->page, &round.results);
    play_games(&round, project);
    mutex_lock(&review->lock);
    if (!review->outdated) {
        page_set_diagnostics(options->page, &round.results);
        page_set_step(options->page, WORK_ON_CHECKS, NULL);
        print_outcome(&round.results);
    }
    mutex_unlock(&review->lock);
    arena_free(arena);
}

static void *work(void *data) {
    Review *review = data;
    while (!review->stopping) {
        mutex_lock(&review->lock);
        bool wanted = !review->stopping && atomic_exchange(&review->outdated, false);
        mutex_unlock(&review->lock);
        if (wanted)
            run_round(review);
        else
            g_usleep(IDLE_MICROSECONDS);
    }
    return NULL;
}

Review *review_start(const ReviewOptions *options) {
    Review *review = g_new0(Review, 1);
    review->options = *options;
    mutex_init(&review->lock);
    if (!thread_start(&review->thread, work, review))
        interrupt_out_of_memory();
    return review;
}

void review_again(Review *review) {
    mutex_lock(&review->lock);
    review->outdated = true;
    page_set_step(review->options.page, WORK_ON_CHECKS, "Checking");
    mutex_unlock(&review->lock);
}

void review_stop(Review *review) {
    mutex_lock(&review->lock);
    review->stopping = review->outdated = true;
    mutex_unlock(&review->lock);
    thread_join(&review->thread);
    for (size_t part = 0; part < MAX_BOX_PARTS; part++)
        assets_finish(&review->assets[part]);
    mutex_finish(&review->lock);
    g_free(review);
}
