#include "render/rulebook/compose.h"

#include "core/table/rules_contents.h"
#include "render/base/capitals.h"
#include "render/rulebook/built_in_words.h"
#include "render/rulebook/codes.h"
#include "render/rulebook/components.h"
#include "schema/model/audience_notes.h"
#include "schema/model/prose.h"

#include <glib.h>
#include <string.h>

static bool same_entry(const ContentsEntry *a, const ContentsEntry *b) {
    return a && b && strcmp(a->title, b->title) == 0 && strcmp(a->text, b->text) == 0 &&
           strcmp(a->code, b->code) == 0;
}

/* Those of `now` that `before` lacks or has otherwise, then those that only `before` has. */
static ContentsEntries changed_entries(Arena *arena, const ContentsEntries *now,
                                       const ContentsEntries *before) {
    ContentsEntries changed = {0};
    VECTOR_EACH (entry, *now)
        if (!same_entry(entry, entries_find(before, entry->name)))
            VECTOR_PUSH(arena, changed, *entry);
    VECTOR_EACH (entry, *before)
        if (!entries_find(now, entry->name))
            VECTOR_PUSH(arena, changed, *entry);
    return changed;
}

static void add_whole_rules(Rulebook *book, const Project *project, const Contents *contents,
                            bool brief) {
    bool rulings = false;
    if (!brief)
        components_add_overview(book, project);
    VECTOR_EACH (entry, contents->sections) {
        contents_add_section(book, entry);
        rulings |= entry->section->ruling;
    }
    if (rulings) {
        rulebook_add_topic(book, NULL);
        rulebook_add_text(
            book, PASSAGE_PARAGRAPH, "*{}*",
            phrase(project, "A ruling settles a point that the game's own rules leave open."));
    }
    contents_add_scoring(book, contents);
    if (brief)
        return;
    contents_add_settings(book, contents);
    components_add_lists(book, project, __builtin_ctz(contents->player_counts));
}

/* Gives whether any section differs. */
static bool add_changed_sections(Rulebook *book, const Contents *now, const Contents *before) {
    ContentsEntries changed = changed_entries(book->arena, &now->sections, &before->sections);
    Buffer dropped = {.arena = book->arena};
    VECTOR_EACH (entry, changed)
        if (entries_find(&now->sections, entry->name))
            contents_add_section(book, entry);
        else
            buffer_printf(&dropped, "%s%s", dropped.length ? "; " : "", entry->title);
    if (dropped.length) {
        rulebook_add_topic(book, phrasebook_translate(now->words, "No longer applies"));
        rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}.", buffer_text(&dropped));
    }
    return changed.count > 0;
}

static void add_changed_options(Rulebook *book, const Contents *now, const Contents *before) {
    bool headed = false;
    VECTOR_EACH (option, now->options) {
        const ContentsEntry *old = entries_find(&before->options, option->name);
        if (old && strcmp(old->text, option->text) == 0)
            continue;
        if (!headed)
            rulebook_add_topic(book, phrasebook_translate(now->words, "Settings"));
        headed = true;
        rulebook_add_text(
            book, PASSAGE_ITEM, old ? "{}: **{}** ({})" : "{}: **{}**", option->title, option->text,
            phrasebook_with(book->arena, now->words, "instead of {}", old ? old->text : ""));
    }
}

/* Lists what is new, changed or dropped. Gives whether anything is. */
static bool add_changes(Rulebook *book, const Project *project, const char *title,
                        const ContentsEntries *now, const ContentsEntries *before) {
    ContentsEntries changed = changed_entries(book->arena, now, before);
    if (changed.count)
        rulebook_add_topic(book, phrase(project, title));
    VECTOR_EACH (entry, changed) {
        bool kept = entries_find(now, entry->name);
        const char *change = !kept                               ? "dropped"
                             : entries_find(before, entry->name) ? "changed"
                                                                 : "new";
        rulebook_add_text(book, PASSAGE_ITEM,
                          kept && *entry->text ? "**{}** ({}). {}" : "**{}** ({})", entry->title,
                          phrase(project, change), entry->text);
    }
    return changed.count > 0;
}

/* Gives whether the prose tells of the changes to play, if there are any. */
static bool add_differences(Rulebook *book, const RulebookOptions *options, const Contents *now,
                            const Contents *before) {
    const Project *project = options->project;
    rulebook_add_topic(book, NULL);
    rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}",
                      phrase_with(book->arena, project, "Play as in {}, with these changes.",
                                  before->variant->name));
    bool told = add_changed_sections(book, now, before);
    if (!told)
        told = !add_changes(book, project, "Moves", &now->moves, &before->moves) &&
               !changed_entries(book->arena, &now->rules, &before->rules).count;
    add_changed_options(book, now, before);
    bool scored = add_changes(book, project, "Scoring at a glance", &now->score, &before->score);
    if (*now->winner && strcmp(now->winner, before->winner) != 0) {
        if (!scored)
            rulebook_add_topic(book, phrase(project, "Scoring at a glance"));
        rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}", now->winner);
    }
    components_add_changes(book, project, options->game, options->brief);
    return told;
}

static const char *state_facts(Arena *arena, const RulebookOptions *options) {
    const Project *project = options->project;
    Buffer facts = {.arena = arena};
    if (options->game && project->is_house_rule)
        buffer_printf(&facts, "%s · ", phrase(project, "House rules"));
    buffer_add(&facts, phrasebook_players(arena, &project->phrasebook, options->player_counts));
    if (project->variant->teams)
        buffer_printf(&facts, " · %s",
                      phrase_with(arena, project, "{} teams",
                                  arena_printf(arena, "%d", project->variant->teams)));
    buffer_printf(&facts, " · %s",
                  phrase_with(arena, project, "{} cards",
                              arena_printf(arena, "%zu", components_card_count(arena, project))));
    return buffer_text(&facts);
}

static Contents contents_of(Arena *arena, const Project *project, uint32_t player_counts) {
    return (Contents){.variant = project->variant,
                      .prose = project_prose(arena, project),
                      .words = &project->phrasebook,
                      .capitalise = capitalised,
                      .player_counts = player_counts};
}

const Rulebook *rulebook_compose(Arena *arena, const RulebookOptions *options,
                                 Diagnostics *diagnostics) {
    const Project *project = options->project, *game = options->game;
    Contents now = contents_of(arena, project, options->player_counts);
    now.settings = options->settings;
    if (!contents_gather(arena, &now, diagnostics))
        return NULL;
    Rulebook *book = ARENA_NEW(arena, Rulebook);
    *book = (Rulebook){.arena = arena,
                       .title = project->variant->name,
                       .about = project->variant->about,
                       .facts = state_facts(arena, options),
                       .language = project->language,
                       .ruling_mark = phrase(project, "Ruling")};
    mention_game_audiences(project, diagnostics);
    bool told = project->rulebook.count > 0;
    if (game) {
        uint32_t shared = game->variant->player_counts & options->player_counts;
        Contents before = contents_of(arena, game, shared ? shared : game->variant->player_counts);
        if (!contents_gather(arena, &before, diagnostics))
            return NULL;
        if (g_strcmp0(book->about, game->variant->about) == 0)
            book->about = NULL;
        told = add_differences(book, options, &now, &before) || book->about;
    } else {
        add_whole_rules(book, project, &now, options->brief);
    }
    if (!told)
        diag_help(
            diag_report(diagnostics, &code_untold_rules, project->variant->span, "%s",
                        game ? "this house rule changes play, and no `rulebook` section says how"
                             : "this variant has no `rulebook` sections, so the rules are missing"),
            "add them: `rulebook: {Your turn: Draw a card, then play one.}`");
    return book;
}

bool rulebook_check(Arena *arena, const Project *project, Diagnostics *diagnostics) {
    mention_game_audiences(project, diagnostics);
    Contents contents = contents_of(arena, project, project->variant->player_counts);
    return contents_gather(arena, &contents, diagnostics);
}
