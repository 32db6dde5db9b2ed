#include "core/balance/shard_merge.h"

#include "core/sim/codes.h"

#include <inttypes.h>
#include <string.h>

enum { NAMED_MISSING = 12 };

static bool same_settings(const Settings *a, const Settings *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i].name, b->items[i].name) != 0 ||
            !datum_equal(a->items[i].value, b->items[i].value))
            return false;
    return a->count == b->count;
}

static bool same_names(const NameList *a, const NameList *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0)
            return false;
    return a->count == b->count;
}

static const char *subject_difference(const Subject *a, const Subject *b) {
    if (a->players != b->players)
        return "--players";
    if (!same_names(&a->bots, &b->bots))
        return "--bots";
    bool same = same_names(&a->parts, &b->parts) && same_names(&a->measures, &b->measures) &&
                same_names(&a->actions, &b->actions) && same_names(&a->card_ids, &b->card_ids);
    return same ? NULL : "rules or cards";
}

/* What two shards disagree on, or NULL. */
static const char *difference(const Study *a, const Study *b) {
    const struct {
        bool same;
        const char *what;
    } checks[] = {
        {a->fingerprint == b->fingerprint, "rules or cards"},
        {a->shard.count == b->shard.count, "number of shards"},
        {a->terms.seed == b->terms.seed, "--seed"},
        {a->terms.games == b->terms.games, "--games"},
        {a->chapters.count == b->chapters.count, "--players"},
        {same_settings(&a->terms.settings, &b->terms.settings), "--set"},
        {a->terms.rotate == b->terms.rotate, "--rotate"},
        {a->terms.detail_games == b->terms.detail_games, "--detail"},
        {a->terms.max_moves == b->terms.max_moves, "--max-moves"},
        {a->terms.max_steps == b->terms.max_steps, "--max-steps"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (!checks[i].same)
            return checks[i].what;
    const char *what = NULL;
    for (size_t i = 0; !what && i < a->chapters.count; i++)
        what = subject_difference(&a->chapters.items[i].subject, &b->chapters.items[i].subject);
    return what;
}

static bool is_whole(const Study *shard) {
    GameRange games = shard_games(shard->shard, shard->terms.games);
    VECTOR_EACH (chapter, shard->chapters)
        if (totals_games(chapter->totals) != games.end - games.first)
            return false;
    return !shard->interrupted;
}

static bool belongs(const Merging *merging, const Study *shard, const char *file,
                    Diagnostics *diagnostics) {
    const Shard *part = &shard->shard;
    const char *what = merging->study ? difference(merging->study, shard) : NULL;
    if (!is_whole(shard))
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "%s was interrupted before its last game", file),
                  "play --shard %" PRIu64 "/%" PRIu64 " again", part->index, part->count);
    else if (what)
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "%s and %s are not from one run: they differ in their %s",
                              merging->first_file, file, what),
                  "play every shard with the same files and flags");
    else if (merging->study && merging->files[part->index - 1])
        diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0},
                              "shard %" PRIu64 "/%" PRIu64 " is repeated: in %s and in %s",
                              part->index, part->count, merging->files[part->index - 1], file),
                  "name each shard once");
    else
        return true;
    return false;
}

bool merging_add(Merging *merging, Study *shard, const char *file, Diagnostics *diagnostics) {
    if (!belongs(merging, shard, file, diagnostics))
        return false;
    if (!merging->study) {
        merging->study = shard;
        merging->first_file = file;
        merging->files = ARENA_ARRAY(merging->arena, const char *, shard->shard.count);
    } else {
        for (size_t i = 0; i < shard->chapters.count; i++)
            totals_join(merging->study->chapters.items[i].totals, shard->chapters.items[i].totals);
    }
    /* The machines may each have named the variant in their own way. */
    if (shard->shard.index == 1)
        merging->study->path = arena_strdup(merging->arena, shard->path);
    merging->files[shard->shard.index - 1] = file;
    return true;
}

Study *merging_finish(Merging *merging, Diagnostics *diagnostics) {
    uint64_t count = merging->study->shard.count, missing = 0;
    Buffer list = {.arena = merging->arena};
    for (uint64_t i = 0; i < count; i++)
        if (!merging->files[i] && missing++ < NAMED_MISSING)
            buffer_printf(&list, "%s%" PRIu64 "/%" PRIu64, list.length ? ", " : "", i + 1, count);
    if (!missing) {
        merging->study->shard = (Shard){0};
        return merging->study;
    }
    if (missing > NAMED_MISSING)
        buffer_printf(&list, " and %" PRIu64 " more", missing - NAMED_MISSING);
    diag_help(diag_report(diagnostics, &code_bad_shard, (Span){0}, "%s %s %s missing",
                          missing == 1 ? "shard" : "shards", buffer_text(&list),
                          missing == 1 ? "is" : "are"),
              "play what is missing with `deckwright sim --shard`, and name every file");
    return NULL;
}
