#include "core/base/diagnostics.h"

#include <string.h>

/* A file may be read twice, as the parent of two variants, so places are compared by path. */
static bool repeats(const Diagnostic *old, const Code *code, Span span, const char *message) {
    if (old->code != code || old->span.start != span.start || old->span.end != span.end)
        return false;
    if (!old->span.source || !span.source)
        return old->span.source == span.source && strcmp(old->message, message) == 0;
    return strcmp(old->span.source->path, span.source->path) == 0 &&
           strcmp(old->message, message) == 0;
}

Diagnostic *diag_vreport(Diagnostics *diagnostics, const Code *code, Span span, const char *format,
                         va_list arguments) {
    if (!diagnostics)
        return NULL;
    bool error = code->severity == SEVERITY_ERROR;
    diagnostics->error_reports += error;
    /* The first error always gets in, so that a failed run never shows warnings alone. */
    if (diagnostics->list.count >= MAX_DIAGNOSTICS && !(error && diagnostics->error_reports == 1)) {
        diagnostics->dropped++;
        return NULL;
    }
    const char *message = arena_vprintf(diagnostics->arena, format, arguments);
    VECTOR_EACH (old, diagnostics->list)
        if (repeats(*old, code, span, message))
            return NULL;
    Diagnostic *diagnostic = ARENA_NEW(diagnostics->arena, Diagnostic);
    *diagnostic = (Diagnostic){.arena = diagnostics->arena,
                               .code = code,
                               .severity = code->severity,
                               .span = span,
                               .message = message};
    VECTOR_PUSH(diagnostics->arena, diagnostics->list, diagnostic);
    return diagnostic;
}

Diagnostic *diag_report(Diagnostics *diagnostics, const Code *code, Span span, const char *format,
                        ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *diagnostic = diag_vreport(diagnostics, code, span, format, arguments);
    va_end(arguments);
    return diagnostic;
}

Diagnostic *diag_help(Diagnostic *diagnostic, const char *format, ...) {
    if (!diagnostic)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    diagnostic->help = arena_vprintf(diagnostic->arena, format, arguments);
    va_end(arguments);
    return diagnostic;
}

Diagnostic *diag_note(Diagnostic *diagnostic, Span span, const char *format, ...) {
    if (!diagnostic)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    Note note = {span, arena_vprintf(diagnostic->arena, format, arguments)};
    va_end(arguments);
    VECTOR_PUSH(diagnostic->arena, diagnostic->notes, note);
    return diagnostic;
}

Diagnostic *diag_fix(Diagnostic *diagnostic, Span span, const char *replacement) {
    if (diagnostic) {
        diagnostic->fix = arena_strdup(diagnostic->arena, replacement);
        diagnostic->fix_span = span;
    }
    return diagnostic;
}

Diagnostic *diag_suggest(Diagnostic *diagnostic, Span span, const Suggestion *suggestion) {
    if (suggestion->best)
        diag_fix(diag_help(diagnostic, "did you mean `%s`?", suggestion->best), span,
                 suggestion->best);
    return diagnostic;
}

void diag_sort(Diagnostics *diagnostics, size_t first) {
    Diagnostic **list = diagnostics->list.items;
    for (size_t i = first; i < diagnostics->list.count; i++) {
        Diagnostic *next = list[i];
        size_t place = i;
        for (size_t j = i; j-- > first;) {
            if (list[j]->span.source != next->span.source)
                continue;
            place = list[j]->span.start > next->span.start ? j : j + 1;
            if (place > j)
                break;
        }
        for (size_t j = i; j > place; j--)
            list[j] = list[j - 1];
        list[place] = next;
    }
}

static const Source *same_source(const Source *known, const Source *source) {
    return known && known->length == source->length && strcmp(known->path, source->path) == 0 &&
                   memcmp(known->text, source->text, source->length) == 0
               ? known
               : NULL;
}

/* Each file is copied once, however many faults it has. */
static Span copy_span(Diagnostics *to, Span span) {
    const Source *source = span.source, *copy = NULL;
    for (size_t i = 0; source && !copy && i < to->list.count; i++) {
        const Diagnostic *old = to->list.items[i];
        copy = same_source(old->span.source, source);
        VECTOR_EACH (note, old->notes)
            copy = copy ? copy : same_source(note->span.source, source);
    }
    if (source && !copy) {
        Source own = {arena_strdup(to->arena, source->path),
                      arena_strndup(to->arena, source->text, source->length), source->length};
        copy = arena_copy(to->arena, &own, sizeof own);
    }
    return (Span){copy, span.start, span.end};
}

static void copy_diagnostic(Diagnostics *to, const Diagnostic *diagnostic) {
    Diagnostic *copy = diag_report(to, diagnostic->code, copy_span(to, diagnostic->span), "%s",
                                   diagnostic->message);
    if (!copy)
        return;
    copy->severity = diagnostic->severity;
    if (diagnostic->help)
        diag_help(copy, "%s", diagnostic->help);
    if (diagnostic->fix)
        diag_fix(copy, copy_span(to, diagnostic->fix_span),
                 arena_strdup(to->arena, diagnostic->fix));
    VECTOR_EACH (note, diagnostic->notes)
        diag_note(copy, copy_span(to, note->span), "%s", note->message);
}

void diag_copy_errors(Diagnostics *to, const Diagnostics *from) {
    VECTOR_EACH (diagnostic, from->list)
        if (to && (*diagnostic)->severity == SEVERITY_ERROR)
            copy_diagnostic(to, *diagnostic);
}

void diag_forward(Diagnostics *to, const Diagnostic *diagnostic) {
    Diagnostic *copy =
        diag_report(to, diagnostic->code, diagnostic->span, "%s", diagnostic->message);
    if (copy) {
        *copy = *diagnostic;
        copy->arena = to->arena;
    }
}
