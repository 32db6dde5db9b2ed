#include "tools/web/project_source.h"

#include "core/balance/fingerprint.h"
#include "core/training/trained_at_hand.h"
#include "schema/model/prose.h"

#include <inttypes.h>
#include <string.h>

struct ProjectSource {
    GameSource games; /* first, so that its functions can find the rest */
    Loader *loader;
    VECTOR(const Project *) projects; /* the files' own language, and then the translations */
    const Trainer *trainer;
    PictureStore *pictures;
};

static const Project *load_in(Loader *loader, const char *operand, const char *language) {
    Loader own = loader_aside(loader, loader->arena);
    own.diagnostics = loader->diagnostics;
    own.language = language;
    return project_load_variant(&own, operand);
}

static const char *fingerprint_of(Arena *arena, const Project *project) {
    return arena_printf(arena, "%016" PRIx64, fingerprint_for_record(project->variant));
}

const char *project_fingerprint(const Arguments *arguments, const char *operand,
                                Diagnostics *diagnostics) {
    Loader *loader = load_begin_in(arguments, arena_new());
    const Project *project = load_in(loader, operand, NULL);
    const char *fingerprint = project ? fingerprint_of(diagnostics->arena, project) : NULL;
    diag_copy_errors(diagnostics, loader->diagnostics);
    arena_free(loader->arena);
    return fingerprint;
}

/* NULL if there is none. */
static const Project *project_in(const ProjectSource *source, Arena *arena, const char *language) {
    const Texts *languages = &source->games.languages;
    for (size_t i = 0; language && i < languages->count; i++)
        if (g_ascii_strcasecmp(languages->items[i], language) == 0)
            return source->projects.items[i];
    for (size_t i = languages->count; i-- > 0;)
        if (language_serves(arena, languages->items[i], language))
            return source->projects.items[i];
    return !language || (!languages->count && language_serves(arena, "en", language))
               ? source->projects.items[0]
               : NULL;
}

static const char *make_edition(const GameSource *games, Arena *arena, const char *language,
                                int players, const Settings *settings, Edition *edition) {
    const ProjectSource *source = (const ProjectSource *)games;
    const Project *loaded = project_in(source, arena, language);
    if (!loaded)
        return arena_printf(arena, "the game has no translation into `%s`", language);
    if (players < 1 || players > MAX_PLAYERS || !(loaded->variant->player_counts >> players & 1))
        return arena_printf(arena, "the game is not for %d players", players);
    Diagnostics found = {.arena = arena};
    const CardLook *looks;
    const Project *project =
        picture_store_set_up(source->pictures, arena, loaded, players, settings, &looks, &found);
    /* What was found names the designer's files, which are not for a player to see. */
    if (!project)
        return "the cards cannot be made with these settings; `deckwright render` with the same "
               "`--players` and `--set` says why";
    *edition =
        (Edition){.variant = project->variant, .looks = looks, .language = project->language};
    if (!edition->language && games->languages.count)
        edition->language = games->languages.items[0];
    NamedProseList prose = project_prose(arena, project);
    VECTOR_EACH (section, prose)
        VECTOR_PUSH(arena, edition->rulebook, section->prose);
    return NULL;
}

static bool equip(const GameSource *games, Arena *arena, const Program *program,
                  const Settings *settings, Limits limits, Bot *bot) {
    const Trainer *trainer = ((const ProjectSource *)games)->trainer;
    return trainer && trainer_equip_at_hand(trainer, arena, program, settings, limits, bot);
}

/* Of an absolute path: the way from the working folder, or else the file's own name. */
static const char *name_to_tell(Arena *arena, const char *operand) {
    if (!g_path_is_absolute(operand))
        return arena_strdup(arena, operand);
    g_autofree char *whole = g_canonicalize_filename(operand, NULL);
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *last = g_path_get_basename(whole);
    const char *prefix = arena_printf(arena, "%s/", folder);
    return arena_strdup(arena, g_str_has_prefix(whole, prefix) ? whole + strlen(prefix) : last);
}

/* Files that have translations and do not say their own language are taken to be in English. */
static bool load_languages(ProjectSource *source, const char *operand) {
    Arena *arena = source->loader->arena;
    const Project *own = load_in(source->loader, operand, NULL);
    if (!own)
        return false;
    Names languages = {.arena = arena};
    VECTOR_PUSH(arena, source->projects, own);
    if (own->language || own->languages.count)
        names_add(&languages, own->language ? own->language : "en");
    VECTOR_EACH (language, own->languages) {
        const Project *translated = load_in(source->loader, operand, *language);
        if (!translated)
            return false;
        size_t number = names_add(&languages, *language);
        if (number == source->projects.count)
            VECTOR_PUSH(arena, source->projects, translated);
        source->projects.items[number] = translated;
    }
    source->games.languages = languages.texts;
    source->games.fingerprint = fingerprint_of(arena, own);
    return true;
}

/* The files' own language comes last, so that its renderers stay open. */
static bool try_out(ProjectSource *source, Diagnostics *diagnostics) {
    Arena *scratch = arena_new();
    Diagnostics found = {.arena = scratch};
    const Project *own = source->projects.items[0];
    int players = g_bit_nth_lsf(own->variant->player_counts, -1);
    bool fine = program_compile(scratch, own->variant, &(Setup){.players = players}, &found);
    project_blame(own, &found, 0);
    const CardLook *looks;
    for (size_t i = source->projects.count; fine && i-- > 0;)
        fine = picture_store_set_up(source->pictures, scratch, source->projects.items[i], players,
                                    NULL, &looks, &found);
    diag_copy_errors(diagnostics, &found);
    arena_free(scratch);
    return fine;
}

ProjectSource *project_source_open(const Arguments *arguments, const char *operand,
                                   Trainer *trainer, const char *expert, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    ProjectSource *source = ARENA_NEW(arena, ProjectSource);
    *source = (ProjectSource){.games = {.name = name_to_tell(arena, operand),
                                        .expert = expert ? arena_strdup(arena, expert) : NULL,
                                        .edition = make_edition,
                                        .equip = equip},
                              .loader = load_begin_in(arguments, arena),
                              .trainer = trainer};
    source->pictures = picture_store_new(source->loader);
    if (load_languages(source, operand) && try_out(source, diagnostics))
        return source;
    diag_copy_errors(diagnostics, source->loader->diagnostics);
    project_source_close(source);
    return NULL;
}

void project_source_close(ProjectSource *source) {
    if (!source)
        return;
    picture_store_free(source->pictures);
    arena_free(source->loader->arena);
}

const GameSource *project_source_games(const ProjectSource *source) {
    return &source->games;
}

GBytes *project_source_picture(ProjectSource *source, const char *name, PictureScale scale) {
    return picture_store_get(source->pictures, name, scale);
}
