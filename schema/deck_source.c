#include "schema/deck_source.h"

/* All that it takes to read a project again, for other options, from the text that it was loaded
 * from. */
typedef struct ParsedDeckSource {
    DeckSource deck_source; /* first, so that its function can find the rest */
    const char *path, *language;
    FileSystem file_system;
    const ParsedFiles *parsed;
    Diagnostics told; /* when it was loaded */
} ParsedDeckSource;

static bool was_told(const ParsedDeckSource *source, const Diagnostic *diagnostic) {
    VECTOR_EACH (old, source->told.list)
        if ((*old)->code == diagnostic->code && span_equal((*old)->span, diagnostic->span))
            return true;
    return false;
}

static const Deck *build_deck(const DeckSource *deck_source, Arena *arena, const Settings *options,
                              const Settings *cards, Settings *read, Diagnostics *diagnostics) {
    const ParsedDeckSource *source = (const ParsedDeckSource *)deck_source;
    Diagnostics found = {.arena = diagnostics->arena};
    Loader loader = {.arena = arena,
                     .diagnostics = &found,
                     .language = source->language,
                     .card_settings = *cards,
                     .lent_options = options,
                     .file_system = source->file_system,
                     .parsed = source->parsed};
    Project project = {.path = source->path};
    ProjectReading reading;
    bool whole = project_read(&loader, &project, options, &reading);
    project_blame(&project, &found, 0);
    VECTOR_EACH (diagnostic, found.list)
        if (!was_told(source, *diagnostic))
            diag_forward(diagnostics, *diagnostic);
    if (!whole || found.error_reports)
        return NULL;
    *read = reading.variant ? reading.variant->deck_options : (Settings){0};
    return project.deck;
}

/* What reading takes, in the steps of the machine that take about as long. */
static uint64_t work_of_reading(const Loader *loader, const DraftTotals *totals) {
    enum { STEPS_A_VALUE = 50, STEPS_A_CHANGED_CELL = 10, BYTES_A_STEP = 2 };
    return STEPS_A_VALUE *
               (uint64_t)(loader->spent.yaml_values + totals->cells + totals->list_lines) +
           STEPS_A_CHANGED_CELL * (uint64_t)totals->change_work +
           totals->text_bytes / BYTES_A_STEP + totals->formula_steps;
}

void deck_source_attach(const Loader *loader, Project *project, const ProjectReading *reading) {
    ParsedDeckSource source = {{build_deck, work_of_reading(loader, reading->totals)},
                               project->path,
                               loader->language,
                               loader->file_system,
                               loader->parsing,
                               *loader->diagnostics};
    project->deck_source = arena_copy(loader->arena, &source, sizeof source);
    if (!reading->variant)
        return;
    reading->variant->deck_source = project->deck_source;
    reading->variant->card_settings = loader->card_settings;
}
