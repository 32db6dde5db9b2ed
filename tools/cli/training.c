#include "tools/cli/training.h"

#include "core/bots/expert/expert.h"
#include "core/os/interrupt.h"
#include "core/sim/codes.h"
#include "core/stats/format.h"
#include "tools/cli/load.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/progress.h"
#include "tools/terminal/terminal.h"

#include <glib.h>

typedef struct TrainingDisplay {
    Progress bar;
    const Arguments *arguments;
    const Trainer *trainer;
    const char *in_files; /* the bots of --trained, in words */
    bool told_of_files;
} TrainingDisplay;

static void show_progress(void *context, uint64_t done, uint64_t total) {
    progress_show(&((TrainingDisplay *)context)->bar, done, total);
}

static void announce(void *context, const Bot *bot, int players, bool begins) {
    TrainingDisplay *display = context;
    progress_finish(&display->bar);
    display->bar.label = arena_printf(display->trainer->arena, "steps of training %s", bot->name);
    if (begins && arguments_count(display->arguments, "trained") && !display->told_of_files) {
        terminal_complain(
            "--trained has no `%s` for these rules and options with %d player%s, so it "
            "is trained here. It holds %s",
            bot->name, players, players == 1 ? "" : "s", display->in_files);
        display->told_of_files = true;
    }
    if (!begins && interrupted() && display->trainer->cache_folder)
        terminal_complain(
            "training was interrupted; the same command goes on from where it stopped");
}

/* A relative XDG_CACHE_HOME is invalid by its standard, and would lead into the project. */
static const char *cache_folder(Arena *arena) {
    const char *cache = g_getenv("XDG_CACHE_HOME"), *home = g_getenv("HOME");
    if (cache && g_path_is_absolute(cache))
        return arena_printf(arena, "%s/deckwright", cache);
    return home && g_path_is_absolute(home) ? arena_printf(arena, "%s/.cache/deckwright", home)
                                            : NULL;
}

static bool read_files(const Arguments *arguments, Trainer *trainer) {
    Loader *loader = load_begin(arguments);
    for (size_t i = 0; i < arguments_count(arguments, "trained"); i++) {
        const char *path = arguments_value_at(arguments, "trained", i);
        Bytes bytes;
        const char *problem = loader_bytes(loader, path, (Span){0}, &bytes)
                                  ? models_read(trainer->arena, bytes, &trainer->models)
                                  : NULL;
        if (problem)
            diag_help(diag_report(loader->diagnostics, &code_bad_trained_player, (Span){0}, "%s %s",
                                  path, problem),
                      "copy it again, or write it afresh with `deckwright train VARIANT -o FILE`");
    }
    return diagnostics_flush(loader->diagnostics);
}

static const char *describe_models(Arena *arena, const SavedModels *models) {
    Buffer text = {.arena = arena};
    VECTOR_EACH (saved, *models)
        if (!saved->key.training)
            buffer_printf(&text, "%s`expert:%s` for %s", text.length ? ", " : "",
                          effort_text(arena, saved->key.effort),
                          format_things(arena, saved->key.players, "player"));
    return text.length ? buffer_text(&text) : "no first training";
}

Trainer *request_trainer(const Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    Trainer *trainer = ARENA_NEW(arena, Trainer);
    TrainingDisplay *display = ARENA_NEW(arena, TrainingDisplay);
    /* A run that is confined to a stranger's folder reads and writes no cache. */
    *trainer = (Trainer){.arena = arena,
                         .cache_folder = arguments_root(arguments) ? NULL : cache_folder(arena),
                         .announce = announce,
                         .progress = show_progress,
                         .context = display};
    if (!read_files(arguments, trainer))
        return NULL;
    *display = (TrainingDisplay){.arguments = arguments,
                                 .trainer = trainer,
                                 .in_files = describe_models(arena, &trainer->models)};
    return trainer;
}
