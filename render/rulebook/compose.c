#include "render/rulebook/compose.h"

#include "render/rulebook/built_in_words.h"
#include "render/rulebook/codes.h"
#include "render/rulebook/components.h"
#include "render/rulebook/contents.h"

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

/* Whether the text's lines are the file's, as in a `|` block. In any other style YAML has joined
 * them already, and a line break that is left stands for a blank line or a `\n`. */
static bool is_wrapped(const Snippet *prose) {
    const char *text = prose->text;
    for (size_t i = 1; text[0] && text[i]; i++) {
        if (text[i] != '\n' || text[i - 1] == '\n' || text[i + 1] == '\n' || !text[i + 1])
            continue;
        Span gap = snippet_span(prose, i - 1, i + 2);
        size_t breaks = 0;
        for (size_t at = gap.start; at < gap.end; at++)
            breaks += gap.source->text[at] == '\n';
        return breaks == 1;
    }
    return true;
}

static void add_section(Rulebook *book, const ContentsEntry *entry) {
    rulebook_add_topic(book, entry->title)->ruling = entry->section->ruling;
    rulebook_add_prose(book, entry->text, is_wrapped(&entry->section->text));
}

static void add_score_part(Rulebook *book, const ContentsEntry *part) {
    rulebook_add_text(book, PASSAGE_ITEM, *part->text ? "**{}.** {}" : "**{}**", part->title,
                      part->text);
}

static void add_whole_rules(Rulebook *book, const Contents *contents, bool brief) {
    const Project *project = contents->project;
    bool rulings = false;
    if (!brief)
        components_add_overview(book, project);
    VECTOR_EACH (entry, contents->sections) {
        add_section(book, entry);
        rulings |= entry->section->ruling;
    }
    if (rulings) {
        rulebook_add_topic(book, NULL);
        rulebook_add_text(
            book, PASSAGE_PARAGRAPH, "*{}*",
            phrase(project, "A ruling settles a point that the game's own rules leave open."));
    }
    if (contents->score.count)
        rulebook_add_topic(book, phrase(project, "Scoring at a glance"));
    VECTOR_EACH (part, contents->score)
        if (*part->text || contents->score.count > 1 || !*contents->winner)
            add_score_part(book, part);
    if (*contents->winner)
        rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}", contents->winner);
    if (brief)
        return;
    if (contents->options.count)
        rulebook_add_topic(book, phrase(project, "Settings"));
    VECTOR_EACH (option, contents->options)
        rulebook_add_text(book, PASSAGE_ITEM, "{}: **{}**", option->title, option->text);
    components_add_lists(book, project, __builtin_ctz(contents->player_counts));
}

/* Gives whether any section differs. */
static bool add_changed_sections(Rulebook *book, const Contents *now, const Contents *before) {
    ContentsEntries changed = changed_entries(book->arena, &now->sections, &before->sections);
    Buffer dropped = {.arena = book->arena};
    VECTOR_EACH (entry, changed)
        if (entries_find(&now->sections, entry->name))
            add_section(book, entry);
        else
            buffer_printf(&dropped, "%s%s", dropped.length ? "; " : "", entry->title);
    if (dropped.length) {
        rulebook_add_topic(book, phrase(now->project, "No longer applies"));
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
            rulebook_add_topic(book, phrase(now->project, "Settings"));
        headed = true;
        rulebook_add_text(
            book, PASSAGE_ITEM, old ? "{}: **{}** ({})" : "{}: **{}**", option->title, option->text,
            phrase_with(book->arena, now->project, "instead of {}", old ? old->text : ""));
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
static bool add_differences(Rulebook *book, const Contents *now, const Contents *before) {
    const Project *project = now->project;
    rulebook_add_topic(book, NULL);
    rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}",
                      phrase_with(book->arena, project, "Play as in {}, with these changes.",
                                  before->project->variant->name));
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
    components_add_changes(book, project, before->project);
    return told;
}

static const char *state_facts(Arena *arena, const RulebookOptions *options) {
    const Project *project = options->project;
    Buffer facts = {.arena = arena};
    if (options->game && project->is_house_rule)
        buffer_printf(&facts, "%s · ", phrase(project, "House rules"));
    buffer_add(&facts, phrase_players(arena, project, options->player_counts));
    if (project->variant->teams)
        buffer_printf(&facts, " · %s",
                      phrase_with(arena, project, "{} teams",
                                  arena_printf(arena, "%d", project->variant->teams)));
    buffer_printf(&facts, " · %s",
                  phrase_with(arena, project, "{} cards",
                              arena_printf(arena, "%zu", components_card_count(arena, project))));
    return buffer_text(&facts);
}

const Rulebook *rulebook_compose(Arena *arena, const RulebookOptions *options,
                                 Diagnostics *diagnostics) {
    const Project *project = options->project, *game = options->game;
    Contents now = {
        .project = project, .settings = options->settings, .player_counts = options->player_counts};
    if (!contents_gather(arena, &now, diagnostics))
        return NULL;
    Rulebook *book = ARENA_NEW(arena, Rulebook);
    *book = (Rulebook){.arena = arena,
                       .title = project->variant->name,
                       .about = project->variant->about,
                       .facts = state_facts(arena, options),
                       .language = project->language,
                       .ruling_mark = phrase(project, "Ruling")};
    bool told = project->rulebook.count > 0;
    if (game) {
        uint32_t shared = game->variant->player_counts & options->player_counts;
        Contents before = {.project = game,
                           .player_counts = shared ? shared : game->variant->player_counts};
        if (!contents_gather(arena, &before, diagnostics))
            return NULL;
        if (g_strcmp0(book->about, game->variant->about) == 0)
            book->about = NULL;
        told = add_differences(book, &now, &before) || book->about;
    } else {
        add_whole_rules(book, &now, options->brief);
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
    Contents contents = {.project = project, .player_counts = project->variant->player_counts};
    return contents_gather(arena, &contents, diagnostics);
}
