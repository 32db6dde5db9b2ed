/* Errors and warnings, collected rather than printed, so that one run reports them all and any
 * format can show them. Start with `Diagnostics found = {.arena = arena}`.
 *
 * Each layer lists its codes once, in a `codes.def` of `CODE(symbol, "name", SEVERITY, "summary",
 * "explanation")` rows, which the macros below turn into objects and a table. */
#ifndef CORE_BASE_DIAGNOSTICS_H
#define CORE_BASE_DIAGNOSTICS_H

#include "core/base/arena.h"
#include "core/base/source.h"
#include "core/base/suggest.h"

#include <stdbool.h>

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

/* A kind of fault. Its name is stable: scripts may match on it. */
typedef struct Code {
    const char *name;
    Severity severity;
    const char *summary;     /* one line */
    const char *explanation; /* for `deckwright explain` */
} Code;

#define CODE_DECLARE(symbol, ...) extern const Code code_##symbol;
#define CODE_DEFINE(symbol, name, severity, summary, explanation)                                  \
    const Code code_##symbol = {name, SEVERITY_##severity, summary, explanation};
#define CODE_ADDRESS(symbol, ...) &code_##symbol,

/* A second place that bears on a fault. */
typedef struct Note {
    Span span;
    const char *message;
} Note;

typedef struct Diagnostic {
    Arena *arena;
    const Code *code;
    Severity severity;
    Span span;
    const char *message;
    const char *help; /* the cure, or NULL */
    const char *fix;  /* what to write in place of `fix_span`, or NULL */
    Span fix_span;
    VECTOR(Note) notes;
} Diagnostic;

enum { MAX_DIAGNOSTICS = 500 };

typedef struct Diagnostics {
    Arena *arena;
    VECTOR(Diagnostic *) list;
    /* Every report counts here, kept or not: compare before and after to see if a step failed. */
    size_t error_reports;
    size_t dropped; /* reports past MAX_DIAGNOSTICS */
} Diagnostics;

/* Adds a diagnostic. Gives NULL when `diagnostics` is NULL or full, or has the same diagnostic
 * already; the functions below take that NULL and do nothing. */
Diagnostic *diag_report(Diagnostics *diagnostics, const Code *code, Span span, const char *format,
                        ...) PRINTF_LIKE(4, 5);
Diagnostic *diag_vreport(Diagnostics *diagnostics, const Code *code, Span span, const char *format,
                         va_list arguments) PRINTF_LIKE(4, 0);

/* Each gives its first argument back, so that calls can nest. */
Diagnostic *diag_help(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);
Diagnostic *diag_note(Diagnostic *diagnostic, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
Diagnostic *diag_fix(Diagnostic *diagnostic, Span span, const char *replacement);

/* If a near word was found, makes it the help, and the fix for `span`. */
Diagnostic *diag_suggest(Diagnostic *diagnostic, Span span, const Suggestion *suggestion);

/* Puts the diagnostics from number `first` on into reading order: files as they first come up, and
 * each from top to bottom. */
void diag_sort(Diagnostics *diagnostics, size_t first);

/* Reports again a diagnostic of another list, whose arena must last as long. `to` may be NULL. */
void diag_forward(Diagnostics *to, const Diagnostic *diagnostic);

/* Reports again the errors of a list whose arena will not last, with copies of their files. */
void diag_copy_errors(Diagnostics *to, const Diagnostics *from);

#endif
