/* What a run of `check` found, kept apart from the projects that it loaded, so that each can be
 * freed before the next is read. */
#ifndef TOOLS_CHECK_RESULTS_H
#define TOOLS_CHECK_RESULTS_H

#include "tools/check/checker.h"

typedef struct ListedDiagnostic {
    const Diagnostic *diagnostic;
    const char *checked; /* the file whose check found it */
} ListedDiagnostic;

typedef struct CheckedFile {
    const char *path;
    VECTOR(Stage) stages;
    VECTOR(ListedDiagnostic) listings; /* which the stages point into */
} CheckedFile;

typedef struct Results {
    Arena *arena;
    bool strict; /* warnings fail too */
    VECTOR(CheckedFile) files;
    VECTOR(ListedDiagnostic)
    listings;        /* once each, though a deck's fault shows in all its variants */
    size_t unlisted; /* past MAX_DIAGNOSTICS in one file */
    size_t file_count;
    uint64_t trial_games;
    Names diagnostic_keys, source_paths;
    VECTOR(const Source *) sources; /* by the number of their path */
} Results;

/* The start and the exclusive end of a span, as the formats for machines give them. */
typedef struct Region {
    const char *path; /* valid UTF-8 */
    Position start, end;
} Region;

Results results_new(Arena *arena, bool strict);

/* Copies one file's diagnostics. `checker` is NULL for those about a folder. */
void results_add(Results *results, const char *path, const Checker *checker,
                 const Diagnostics *found);

/* Whether a diagnostic of this severity makes the run fail. */
bool results_fail_on(const Results *results, Severity severity);
bool results_pass(const Results *results);
/* False if any part of the check was cut short. */
bool results_are_complete(const Results *results);

size_t results_count(const Results *results, Severity severity);
size_t results_count_stages(const Results *results, StageKind kind);

/* One line: what was checked, and how it went. */
const char *results_summary(const Results *results);

/* A span with no source is put at the start of the file `otherwise`. */
Region region_of(Arena *arena, Span span, const char *otherwise);

/* The region's path from the working folder if it lies below that, as CI services need it. */
const char *region_relative_path(Arena *arena, const Region *region);

/* The message, the notes with their places and the help, a line each. */
const char *diagnostic_in_words(Arena *arena, const Diagnostic *diagnostic);

#endif
