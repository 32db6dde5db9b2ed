/* The reports of `sim` and `merge`, `compare` and `tune`: each as a document for people, and as
 * JSON for programs. */
#ifndef RENDER_REPORT_REPORTS_H
#define RENDER_REPORT_REPORTS_H

#include "core/balance/comparison.h"
#include "core/expect/cross_check.h"
#include "render/document/document.h"

typedef struct Report {
    const Document *document;
    const char *json;
} Report;

Document *study_document(Arena *arena, const Study *study);

/* Its two halves: all that it says of the games, and the closing line that points to `balance`. */
Document *study_document_bare(Arena *arena, const Study *study);
void document_point_to_balance(Document *document);

/* A shard's JSON also holds its exact totals, for `merge`. */
const char *study_json(Arena *arena, const Study *study);

Report comparison_report(Arena *arena, const Comparison *comparison);

/* `file` is the text of the tuned variant, or NULL if there is none. */
Report tuning_report(Arena *arena, const Tuning *tuning, const CrossCheck *check, const char *file);

/* `10,000 games · random bots · seed 1 · hands=2` */
const char *options_summary(Arena *arena, const RunOptions *options, const char *games);

/* A game worth watching. */
typedef struct OddGame {
    const char *kind, *name; /* for scripts, and for people */
    const char *unit;        /* of `value`; NULL where there is none */
    uint64_t game;
    int64_t value;
} OddGame;

typedef VECTOR(OddGame) OddGames;

OddGames odd_games_of(Arena *arena, const Totals *totals);

#endif
