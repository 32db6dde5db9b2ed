#include "tools/server/resume.h"

#include "core/os/files.h"
#include "tools/server/record_keeper.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"
#include "tools/web/project_source.h"

#include <errno.h>
#include <string.h>

static const char *const settled_flags[] = {"bots", "seat", "players", "factions",  "set",
                                            "lang", "seed", "game",    "max-moves", "max-steps"};

/* Gives NULL, or what is wrong with its place. */
static const char *read_record(Arena *arena, const char *path, Bytes *bytes, Record *record) {
    size_t line, size = (size_t)MIN(path_info(path).size, MAX_RECORD_BYTES + 1);
    int error = file_read(arena, path, size, bytes);
    if (error)
        return arena_printf(arena, "cannot read `%s`: %s", path, g_strerror(error));
    const char *problem = record_read(arena, *bytes, record, &line);
    return problem ? arena_printf(arena, "%s:%zu: %s", path, line, problem) : NULL;
}

static Texts list_records(const Arguments *arguments, const Variant *variant) {
    const char *folder = records_folder(arguments);
    return root_holds(arguments_root(arguments), folder)
               ? records_of(arguments_arena(arguments), folder, variant->name)
               : (Texts){0};
}

static bool has_persons_move(const Record *record) {
    VECTOR_EACH (move, record->moves)
        if (setup_people(&record->setup) >> move->seat & 1)
            return true;
    return false;
}

static bool is_free(const char *path) {
    Journal journal;
    if (journal_open(&journal, path, false))
        return false;
    journal_close(&journal);
    return true;
}

const char *resume_find_unfinished(const Arguments *arguments, const Variant *variant) {
    Texts paths = list_records(arguments, variant);
    Record record = {0};
    VECTOR_EACH (path, paths)
        if (root_holds(arguments_root(arguments), *path) &&
            !read_record(arguments_arena(arguments), *path, &(Bytes){0}, &record) &&
            has_persons_move(&record))
            return record.status == GAME_ASKING && is_free(*path) ? *path : NULL;
    return NULL;
}

/* A record is named after the variant in the language that it was played in. */
static const char *find_last(const Arguments *arguments, const Request *request) {
    const char *last = NULL;
    for (size_t i = 0; i <= request->project->languages.count; i++) {
        Loader *loader = load_begin(arguments);
        loader->language = i ? request->project->languages.items[i - 1] : NULL;
        const Project *project =
            i ? project_load_variant(loader, request->operand) : request->project;
        Texts paths = project ? list_records(arguments, project->variant) : (Texts){0};
        if (paths.count &&
            (!last || path_info(paths.items[0]).modified_at > path_info(last).modified_at))
            last = paths.items[0];
    }
    if (!last)
        terminal_complain("`%s` has no record of %s; name one after --resume, or its folder after "
                          "--records",
                          records_folder(arguments), request->project->variant->name);
    return last;
}

static bool lock_record(const Arguments *arguments, ResumedGame *game) {
    if (!root_holds(arguments_root(arguments), game->path)) {
        terminal_complain(
            "`%s` leads outside the folder of `--root`; copy it there, or give a wider "
            "`--root`",
            game->path);
        return false;
    }
    int error = journal_open(&game->journal, game->path, false);
    if (error == EWOULDBLOCK)
        terminal_complain(
            "another `deckwright` is serving the game of `%s`; use its links, or stop "
            "it first",
            game->path);
    else if (error)
        terminal_complain("cannot go on writing `%s`: %s; --resume takes a record, or `last`",
                          game->path, g_strerror(error));
    return !error;
}

static bool has_same_rules(const Arguments *arguments, const char *operand,
                           const ResumedGame *game) {
    Diagnostics found = {.arena = arguments_arena(arguments)};
    const char *fingerprint = project_fingerprint(arguments, operand, &found);
    if (!diagnostics_flush(&found))
        return false;
    if (strcmp(fingerprint, game->record.fingerprint) == 0)
        return true;
    terminal_complain(
        "`%s` was played with other rules or cards than `%s` has now; put the files of "
        "`%s` back as they were, or start a new game without --resume",
        game->path, operand, game->record.source);
    return false;
}

/* An expert comes from the cache, or else is trained again into the same player. */
static ExitCode train_experts(const Arguments *arguments, Request *request, ResumedGame *game) {
    Arena *arena = arguments_arena(arguments);
    GameSetup setup = setup_copy(arena, &game->record.setup);
    const Variant *variant = request->project->variant;
    Buffer bots = {.arena = arena};
    game->trainer = request->options.trainer;
    /* The table says what is wrong with a setup. */
    if (setup_check(arena, variant, &setup))
        return EXIT_FINE;
    for (int seat = 0; seat < setup.players; seat++) {
        const char *name = setup.seats[seat].bot;
        Bot bot;
        bool trained =
            name && bot_parse(arena, variant, name, &bot, &(BotProblem){0}) && bot.effort;
        if (trained && !game->expert)
            game->expert = name;
        buffer_printf(&bots, "%s%s", seat ? "," : "", trained ? name : "random");
    }
    request->options.bots = buffer_text(&bots);
    request->options.factions = setup.factions;
    request->options.settings = setup.settings;
    request->options.limits = setup.limits;
    return game->expert ? request_plan(arguments, request, setup.players, &(Plan){0}) : EXIT_FINE;
}

static ExitCode prepare(const Arguments *arguments, Request *request, ResumedGame *game) {
    const char *problem =
        read_record(arguments_arena(arguments), game->path, &game->text, &game->record);
    if (problem)
        terminal_complain("%s", problem);
    if (problem || !has_same_rules(arguments, request->operand, game))
        return EXIT_FAULTS;
    ExitCode code = train_experts(arguments, request, game);
    if (code != EXIT_FINE)
        return code;
    game->text.size = game->record.whole_size;
    int error = journal_cut(&game->journal, game->text.size);
    if (error)
        terminal_complain("cannot go on writing `%s`: %s", game->path, g_strerror(error));
    return error ? EXIT_FAULTS : EXIT_FINE;
}

ExitCode resume_open(const Arguments *arguments, const char *operand, ResumedGame *game) {
    for (size_t i = 0; i < COUNT_OF(settled_flags); i++)
        if (arguments_count(arguments, settled_flags[i]))
            return arguments_refuse(
                arguments, "--%s does not go with --resume: the record says how the game is set up",
                settled_flags[i]);
    Request request;
    ExitCode code = request_load(arguments, operand, &request);
    if (code != EXIT_FINE)
        return code;
    const char *named = arguments_value(arguments, "resume", NULL);
    *game =
        (ResumedGame){.path = strcmp(named, "last") == 0 ? find_last(arguments, &request) : named};
    if (!game->path || !lock_record(arguments, game))
        return EXIT_FAULTS;
    code = prepare(arguments, &request, game);
    if (code != EXIT_FINE)
        journal_close(&game->journal);
    return code;
}
