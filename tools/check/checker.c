#include "tools/check/checker.h"

#include "core/engine/faction_rules.h"
#include "core/expect/expect.h"
#include "core/lang/compile.h"
#include "core/sim/plan.h"
#include "core/trial/trial.h"
#include "render/renderer/print_check.h"
#include "render/rulebook/compose.h"
#include "render/tuckbox/tuckbox_check.h"
#include "tools/check/codes.h"
#include "tools/terminal/progress.h"

#include <glib.h>
#include <string.h>

/* The work of translations is counted in bytes read, and the rest at what takes as long. */
enum { MAX_TRANSLATION_WORK = 8000000, WORK_PER_CARD = 2000, WORK_PER_INSTRUCTION = 20 };
/* In steps of the machine: decks of some thousand cards. */
enum { MAX_OTHER_DECKS_WORK = 5000000 };

typedef struct Check {
    Checker *checker;
    Loader *loader;
    size_t diagnostics_before, errors_before; /* when the present stage began */
    size_t errors_at_start;
} Check;

/* Gives whether the stage passed. */
static bool end_stage(Check *check, StageKind kind, const char *name) {
    const Diagnostics *found = check->loader->diagnostics;
    Stage stage = {kind, name, found->error_reports > check->errors_before,
                   check->diagnostics_before, found->list.count};
    VECTOR_PUSH(check->loader->arena, check->checker->stages, stage);
    check->diagnostics_before = found->list.count;
    check->errors_before = found->error_reports;
    return !stage.failed;
}

static void digest_datum(GChecksum *digest, Buffer *scratch, const char *name, Datum value) {
    buffer_clear(scratch);
    buffer_printf(scratch, "%s=", name);
    datum_write(scratch, value);
    g_checksum_update(digest, (const guchar *)scratch->chars, (gssize)scratch->length + 1);
}

static void digest_part(GChecksum *digest, Buffer *scratch, const Project *project, size_t part) {
    const Deck *deck = project->parts.items[part].project->deck;
    PrintList kinds = print_list_of_kinds(scratch->arena, project, part);
    VECTOR_EACH (kind, kinds) {
        digest_datum(digest, scratch, kind->card->id, datum_number(kind->card->count));
        for (size_t i = 0; i < deck->fields.count; i++)
            digest_datum(digest, scratch, "", kind->card->values[i]);
    }
}

/* All that the look of a part's cards depends on, beside its own file; or with NOT_FOUND, the cards
 * of all parts. */
static const char *cards_digest(Arena *arena, const Project *project, size_t part) {
    GChecksum *digest = g_checksum_new(G_CHECKSUM_SHA256);
    Buffer scratch = {.arena = arena};
    for (size_t i = 0; i < project->parts.count; i++)
        if (part == NOT_FOUND || part == i)
            digest_part(digest, &scratch, project, i);
    VECTOR_EACH (option, project->options)
        if (part != NOT_FOUND)
            digest_datum(digest, &scratch, option->name, option->value);
    const char *text = arena_strdup(arena, g_checksum_get_string(digest));
    g_checksum_free(digest);
    return text;
}

static bool needs_laying_out(const Check *check, const Project *box, size_t part) {
    const Project *project = box->parts.items[part].project;
    Names *laid_out = check->checker->laid_out;
    Arena *arena = check->loader->arena;
    if (!laid_out || !project->deck_path)
        return true;
    char *path = g_canonicalize_filename(project->deck_path, NULL);
    const char *deck =
        arena_printf(arena, "%s\n%s", path, project->language ? project->language : "");
    g_free(path);
    bool new_deck = names_add_new(laid_out, deck);
    if (!project->variant)
        return new_deck;
    return names_add_new(laid_out,
                         arena_printf(arena, "%s\n%s", deck, cards_digest(arena, box, part)));
}

static void check_cards(const Check *check, const Project *project) {
    Assets *assets = check->checker->assets;
    for (size_t part = 0; part < project->parts.count; part++)
        if (needs_laying_out(check, project, part))
            print_check(check->loader, project, part, assets ? &assets[part] : NULL, tuckbox_check);
}

/* Cards that read an option may differ by the number of players. Faults of such a deck itself are
 * told when the rules are compiled. */
static void check_other_player_counts(const Check *check, const Project *project) {
    const Diagnostics *found = check->loader->diagnostics;
    const Variant *variant = project->variant;
    Names seen = {.arena = check->loader->arena};
    names_add(&seen, cards_digest(seen.arena, project, NOT_FOUND));
    uint64_t work = 0;
    EACH_PLAYER_COUNT(players, variant->player_counts) {
        if (found->error_reports > check->errors_at_start || work > MAX_OTHER_DECKS_WORK)
            return;
        const Project *set_up =
            project_for(seen.arena, project, players, NULL, &(Diagnostics){.arena = seen.arena});
        if (!set_up || set_up->deck == project->deck)
            continue;
        work += variant->deck_source->work;
        if (names_add_new(&seen, cards_digest(seen.arena, set_up, NOT_FOUND)))
            check_cards(check, set_up);
    }
}

static void check_print(const Check *check, const Project *project) {
    check_cards(check, project);
    if (project->variant)
        rulebook_check(check->loader->arena, project, check->loader->diagnostics);
}

static void lend_options(LentOptions *lent, const Loader *loader, const Project *project) {
    Arena *arena = lent->decks.arena;
    if (!project->variant || !project->variant->deck_options.count)
        return;
    Settings options = {0};
    VECTOR_EACH (option, project->options)
        VECTOR_PUSH(arena, options,
                    (Setting){arena_strdup(arena, option->name),
                              option->value.kind == DATUM_TEXT
                                  ? datum_text(arena_strdup(arena, option->value.text))
                                  : option->value});
    VECTOR_EACH (part, project->parts)
        if (names_add_new(&lent->decks, loader_identity(loader, part->project->deck_path)))
            VECTOR_PUSH(arena, lent->options, options);
}

/* Gives the work that it took. */
static size_t check_translation(const Check *check, const char *path, const char *language) {
    Loader *loader = check->loader;
    loader->language = language;
    const Project *project = project_load(loader, path);
    loader->language = NULL;
    size_t work = loader->spent.yaml_bytes + loader->spent.table_bytes;
    if (!project)
        return work;
    check_print(check, project);
    const Variant *variant = project->variant;
    const Program *program =
        variant ? program_compile(loader->arena, variant, &(Setup){.players = variant->min_players},
                                  loader->diagnostics)
                : NULL;
    return work + WORK_PER_CARD * project->deck->cards.count +
           (program ? WORK_PER_INSTRUCTION * program->code_size : 0);
}

/* A translation has holes and lengths of its own. Only a sound project's are tried, since every
 * other fault would show again in each language. */
static void check_translations(const Check *check, const Project *project) {
    size_t work = 0;
    VECTOR_EACH (language, project->languages) {
        if (g_strcmp0(*language, project->language) == 0)
            continue;
        if (work > MAX_TRANSLATION_WORK) {
            diag_help(diag_report(check->loader->diagnostics, &code_translations_skipped,
                                  project->deck->span,
                                  "there is too much to check every translation; `%s` and those "
                                  "after it were left out",
                                  *language),
                      "check each of them with --lang");
            return;
        }
        work += check_translation(check, project->path, *language);
    }
}

static void check_play(Check *check, const Project *project) {
    const Variant *variant = project->variant;
    Diagnostics *found = check->loader->diagnostics;
    uint64_t test_work = 0;
    VECTOR_EACH (test, variant->tests) {
        bool room_for_more = trial_scenario(variant, test, &test_work, found);
        if (room_for_more)
            project_blame_test(project, test, found, check->diagnostics_before);
        end_stage(check, STAGE_TEST, test->name);
        if (!room_for_more)
            break;
    }
    check->checker->trial_games += trial_games(variant, project->path, found);
    /* Rules that fail would fail again in the games of `expect`, only later. */
    if (!end_stage(check, STAGE_TRIALS, NULL) || check->checker->skip_expect)
        return;
    uint64_t expect_work = 0;
    VECTOR_EACH (expectation, variant->expectations) {
        Progress bar = {.label = "games of `expect`"};
        ThreadPool pool = {
            .jobs = check->checker->jobs, .progress = progress_show, .progress_context = &bar};
        expect_check(variant, expectation, &pool, &expect_work, found);
        progress_finish(&bar);
        end_stage(check, STAGE_EXPECT, expectation->name);
    }
}

const Project *checker_run(Checker *checker, Loader *loader, const char *name) {
    Diagnostics *found = loader->diagnostics;
    size_t errors_before = found->error_reports;
    Check check = {checker, loader, found->list.count, errors_before, errors_before};
    loader->keep_going = loader->tells_all = true;
    size_t lender = checker->lent ? names_find(&checker->lent->decks, loader_identity(loader, name))
                                  : NOT_FOUND;
    loader->lent_options = lender == NOT_FOUND ? NULL : &checker->lent->options.items[lender];
    const Project *project = project_load(loader, name);
    if (project && checker->lent)
        lend_options(checker->lent, loader, project);
    size_t after_loading = found->list.count;
    bool compiles = project && project->variant && trial_compile(project->variant, found);
    if (compiles && !project->faulty)
        faction_rules_check(project->variant, found);
    if (project)
        project_blame(project, found, after_loading);
    diag_sort(found, check.diagnostics_before);
    end_stage(&check, STAGE_FILES, NULL);
    if (!project)
        return NULL;
    check_print(&check, project);
    if (compiles && project->variant->deck_options.count)
        check_other_player_counts(&check, project);
    if (found->error_reports == errors_before && !loader->language)
        check_translations(&check, project);
    end_stage(&check, STAGE_PRINT, NULL);
    size_t before_play = found->list.count;
    if (compiles && !project->faulty)
        check_play(&check, project);
    project_blame(project, found, before_play);
    return found->error_reports == errors_before ? project : NULL;
}
