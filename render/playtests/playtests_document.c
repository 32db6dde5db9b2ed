#include "core/stats/format.h"
#include "render/playtests/group_blocks.h"
#include "render/playtests/playtests_report.h"

#include <string.h>

enum { SHOWN_FINGERPRINT = 8 };

static const char *group_summary(Arena *arena, const PlaytestGroup *group) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s with %s · rules %.*s",
                  format_things(arena, group->games.count, "game"),
                  format_things(arena, (uint64_t)group->labels.players, "player"),
                  SHOWN_FINGERPRINT, group->fingerprint);
    VECTOR_EACH (setting, group->settings)
        buffer_printf(&text, " · %s", setting_text(arena, setting));
    return buffer_text(&text);
}

static void add_group(Document *document, const PlaytestGroup *group) {
    group_add_glance(document, group);
    group_add_notes(document, group);
    group_add_tables(document, group);
    group_add_games(document, group);
}

/* CSV has no parts, so there each table's title must tell its group. */
static void add_numbered_group(Document *document, const PlaytestGroup *group, size_t number) {
    Arena *arena = document->arena;
    document_part(
        document, group->labels.players,
        document_printable(arena, arena_printf(arena, "Group %zu: %s · %s", number, group->variant,
                                               group_summary(arena, group))));
    add_group(document, group);
    VECTOR_EACH (block, document->parts.items[document->parts.count - 1].blocks)
        (*block)->title = arena_printf(arena, "%s, group %zu", (*block)->title, number);
}

static void add_overview(Document *document, const PlaytestStudy *study) {
    document_part(document, 0, "Overview");
    document_table(document, "Groups", "Group", "Median minutes", "Rating", NULL)->wide = true;
    for (size_t i = 0; i < study->groups.count; i++) {
        const PlaytestGroup *group = study->groups.items[i];
        document_row(document, "%zu: %s · %s", i + 1, group->variant,
                     group_summary(document->arena, group));
        document_exact(document, CELL_NUMBER,
                       median_range_of(&group->playing_times, MINUTE).median);
        document_figure(document, CELL_NUMBER, group_rating(group));
    }
}

static void add_findings(Document *document, const PlaytestStudy *study) {
    Arena *arena = document->arena;
    Findings findings = playtest_study_findings(arena, study);
    VECTOR_EACH (finding, findings)
        document_finding(document, *finding);
    for (size_t i = 0; i < study->groups.count; i++) {
        findings = playtest_group_findings(arena, study, study->groups.items[i]);
        VECTOR_EACH (finding, findings) {
            if (study->groups.count > 1)
                finding->text = arena_printf(arena, "Group %zu: %s", i + 1, finding->text);
            document_finding(document, *finding);
        }
    }
}

Document *playtests_document(Arena *arena, const PlaytestStudy *study) {
    const PlaytestGroup *first = study->groups.items[0];
    bool several = study->groups.count > 1, one_variant = true;
    VECTOR_EACH (group, study->groups)
        one_variant &= strcmp((*group)->variant, first->variant) == 0;
    Document *document = document_new(
        arena, one_variant ? arena_printf(arena, "Playtests of %s", first->variant) : "Playtests",
        several ? format_things(arena, study->games, "game") : group_summary(arena, first), "");
    document->method =
        "Ranges beside figures are 95% intervals, which take each game for one trial. "
        "A finding on who wins needs 99%. Wins, scores and minutes are of finished "
        "games only.";
    add_findings(document, study);
    if (!several) {
        document_part(document, first->labels.players, NULL);
        add_group(document, first);
        return document;
    }
    add_overview(document, study);
    for (size_t i = 0; i < study->groups.count; i++)
        add_numbered_group(document, study->groups.items[i], i + 1);
    return document;
}
