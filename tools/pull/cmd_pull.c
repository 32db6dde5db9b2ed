/* `deckwright pull`: fetches the tables that a project's `sources` name. */
#include "core/os/output.h"
#include "render/renderer/print_run.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "tools/cli/load.h"
#include "tools/pull/differences.h"
#include "tools/pull/fetched_tables.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { USUAL_SECONDS = 60, MOST_SECONDS = 3600 };

typedef struct Pull {
    const Arguments *arguments;
    const char *name;
    Diagnostics *diagnostics;
    FetchedTables tables;
    Texts languages;
    Differences differences;
    bool has_old_cards; /* the project loads with its files as they are */
    size_t cards;
} Pull;

static Loader *begin_loader(const Pull *pull, Arena *arena, const char *language) {
    Loader *loader = load_begin_in(pull->arguments, arena);
    loader->file_system.inputs_may_change = true;
    loader->language = language;
    return loader;
}

/* Nothing is asked of any server unless every table may be written. */
static bool fetch_all(Pull *pull, const TableSources *sources, unsigned seconds) {
    Arena *arena = arguments_arena(pull->arguments);
    bool sound = true;
    VECTOR_EACH (source, *sources)
        sound &= table_may_be_replaced(source, arguments_root(pull->arguments), pull->diagnostics);
    for (size_t i = 0; sound && i < sources->count; i++) {
        const TableSource *source = &sources->items[i];
        /* The rest of an address may be a secret, and this line may land in a log. */
        g_autofree char *host = NULL;
        g_uri_split_network(source->address, G_URI_FLAGS_ENCODED, NULL, &host, NULL, NULL);
        printf("Fetching %s from %s\n", terminal_safe(arena, source->path),
               terminal_safe(arena, host ? host : "the web"));
        fflush(stdout);
        sound = table_fetch(&pull->tables, source, seconds, pull->diagnostics);
    }
    return sound;
}

static void note_own_language(Pull *pull, const Project *project) {
    Arena *arena = arguments_arena(pull->arguments);
    VECTOR_EACH (language, project->languages)
        VECTOR_PUSH(arena, pull->languages, arena_strdup(arena, *language));
    VECTOR_EACH (part, project->parts)
        pull->cards += part->project->deck->cards.count;
}

/* Whether the layouts find the fields that they read. */
static bool layouts_open(Loader *loader, const Project *project) {
    PrintRun run = print_run_plan(loader, project, NULL);
    bool opened = print_run_open(&run, NULL);
    print_run_close(&run);
    return opened;
}

/* As when a server sends its complaint as though it were the file. */
static bool is_unrelated(const Deck *old, const Deck *new) {
    VECTOR_EACH (field, old->fields)
        if (!field->built_in && deck_find_field(new, field->name) != NOT_FOUND)
            return false;
    return old->fields.count > 0 && old->cards.count > 0;
}

/* False after reporting what the new tables would spoil. */
static bool may_replace(Loader *old_loader, const Project *old, Loader *loader,
                        const Project *new) {
    for (size_t i = 0; i < MIN(old->parts.count, new->parts.count); i++) {
        const Deck *deck = old->parts.items[i].project->deck;
        if (is_unrelated(deck, new->parts.items[i].project->deck)) {
            diag_help(diag_report(loader->diagnostics, &code_cannot_pull, (Span){0},
                                  "what came for `%s` has none of its columns", deck->name),
                      "see whether the address works in a browser; if the table is meant to be a "
                      "new one, delete the old file first");
            return false;
        }
    }
    return !layouts_open(old_loader, old) || layouts_open(loader, new);
}

/* Loads the project with the new tables and with the old, in one language. */
static bool try_out(Pull *pull, const char *language) {
    Arena *arena = arena_new();
    Loader *loader = begin_loader(pull, arena, language);
    fetched_tables_lend(&pull->tables, loader);
    const Project *new = project_load(loader, pull->name);
    fetched_tables_note_use(&pull->tables, loader);
    Loader *old_loader = begin_loader(pull, arena, language);
    const Project *old = new ? project_load(old_loader, pull->name) : NULL;
    if (old && !language && !may_replace(old_loader, old, loader, new))
        old = new = NULL;
    if (!new || !language)
        diagnostics_flush(loader->diagnostics);
    if (old)
        differences_add(&pull->differences, old, new, language);
    if (new && !language) {
        pull->has_old_cards = old != NULL;
        note_own_language(pull, new);
    }
    arena_free(arena);
    return new != NULL;
}

static bool all_read(Pull *pull) {
    bool sound = try_out(pull, NULL);
    for (size_t i = 0; sound && i < pull->languages.count; i++)
        sound = try_out(pull, pull->languages.items[i]);
    if (sound)
        fetched_tables_report_unused(&pull->tables, pull->diagnostics);
    return sound && !pull->diagnostics->error_reports;
}

static bool is_on_disk(const Pull *pull, const FetchedTable *table) {
    Arena *arena = arena_new();
    Bytes old;
    bool same =
        loader_bytes(begin_loader(pull, arena, NULL), table->source.path, (Span){0}, &old) &&
        old.size == table->bytes.size && memcmp(old.data, table->bytes.data, old.size) == 0;
    arena_free(arena);
    return same;
}

/* A file that is the same is left alone, so that nothing that watches it wakes. */
static Texts write_all(const Pull *pull, Output *output) {
    Texts written = {0};
    VECTOR_EACH (table, pull->tables) {
        if (is_on_disk(pull, table))
            continue;
        if (output)
            output_add(output, table->source.path, table->bytes.data, table->bytes.size);
        VECTOR_PUSH(arguments_arena(pull->arguments), written, table->source.path);
    }
    return written;
}

static void print_result(const Pull *pull, const Texts *written, bool dry) {
    if (!written->count) {
        puts("Everything is up to date.");
        return;
    }
    if (!pull->has_old_cards)
        printf("%zu different card%s, with no earlier ones that load to compare with.\n",
               pull->cards, plural_s(pull->cards));
    else if (!pull->differences.list.count)
        puts("No card has changed.");
    else
        differences_print(&pull->differences, stdout);
    VECTOR_EACH (path, *written)
        printf("%s %s\n", dry ? "Would write" : "Wrote",
               terminal_safe(arguments_arena(pull->arguments), *path));
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    uint64_t seconds = USUAL_SECONDS;
    if (!arguments_number(arguments, "timeout", 1, MOST_SECONDS, &seconds))
        return EXIT_WRONG_CALL;
    const char *operand = arguments_operand(arguments, 0);
    Pull pull = {arguments, operand ? operand : ".", .differences.seen.arena = arena};
    Loader *loader = begin_loader(&pull, arena, NULL);
    pull.diagnostics = loader->diagnostics;
    bool listed = project_list_sources(loader, pull.name);
    if (listed && !loader->sources.count)
        diag_help(diag_report(pull.diagnostics, &code_missing_key, (Span){0},
                              "`%s` has no `sources` to pull", pull.name),
                  "in the deck, say where a table comes from: `sources: {cards.xlsx: ADDRESS}`");
    if (!listed || !loader->sources.count) {
        diagnostics_flush(pull.diagnostics);
        return EXIT_FAULTS;
    }
    if (!fetch_all(&pull, &loader->sources, (unsigned)seconds) || !all_read(&pull)) {
        diagnostics_flush(pull.diagnostics);
        terminal_complain("no file was changed");
        return EXIT_FAULTS;
    }
    Output *output = arguments_count(arguments, "dry-run") ? NULL : output_begin();
    bool dry = !output;
    Texts written = write_all(&pull, output);
    if (dry || output_commit(output, pull.diagnostics))
        print_result(&pull, &written, dry);
    return diagnostics_flush(pull.diagnostics) ? EXIT_FINE : EXIT_FAULTS;
}

static const Flag flags[] = {
    {"dry-run", 0, NULL, "Fetch the tables and say what would change, but write nothing"},
    {"timeout", 0, "SECONDS", "How long to wait for each table (default: 60)"},
    {0},
};

const Command command_pull = {
    .name = "pull",
    .operands = "[DECK-or-VARIANT]",
    .min_operands = 0,
    .max_operands = 1,
    .summary = "Fetch a deck's tables from Google Sheets or the web",
    .description =
        "Fetches each table that is named under `sources`, in a deck or in a variant and its "
        "decks, and says which cards have changed. The address of a Google Sheets page becomes "
        "its export. Without a name, the game in this folder is taken.\n\n"
        "The files are replaced together, and only if the project loads with the new ones. What "
        "was edited in the old ones is lost. A table must lie within the folder of the file that "
        "gives its source, or else within `--root`.\n\n"
        "No other command fetches anything.",
    .flags = {flags, root_flags},
    .examples = "Fetch a deck's spreadsheet\n"
                "deckwright pull deck.yaml\n"
                "See what the others have changed, and keep the old tables\n"
                "deckwright pull --dry-run\n",
    .run = run,
};
