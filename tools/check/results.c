#include "tools/check/results.h"

#include "core/bytecode/codes.h"
#include "core/trial/codes.h"
#include "render/base/codes.h"
#include "tools/check/codes.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

Results results_new(Arena *arena, bool strict) {
    return (Results){.arena = arena,
                     .strict = strict,
                     .diagnostic_keys.arena = arena,
                     .source_paths.arena = arena};
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_strdup(arena, text) : NULL;
}

static Span copy_span(Results *results, Span span) {
    if (!span.source)
        return span;
    Arena *arena = results->arena;
    /* The sheets of a workbook have one path, and a file may change between two readings. */
    const char *key = arena_printf(arena, "%s\n%zu", span.source->path, span.source->length);
    size_t number = names_add(&results->source_paths, key);
    if (number == results->sources.count) {
        Source copy = {arena_strdup(arena, span.source->path),
                       arena_strndup(arena, span.source->text, span.source->length),
                       span.source->length};
        VECTOR_PUSH(arena, results->sources, arena_copy(arena, &copy, sizeof copy));
    }
    span.source = results->sources.items[number];
    return span;
}

static const Diagnostic *copy_diagnostic(Results *results, const Diagnostic *original) {
    Arena *arena = results->arena;
    Diagnostic *copy = ARENA_NEW(arena, Diagnostic);
    *copy = (Diagnostic){.arena = arena,
                         .code = original->code,
                         .severity = original->severity,
                         .span = copy_span(results, original->span),
                         .message = copy_text(arena, original->message),
                         .help = copy_text(arena, original->help),
                         .fix = original->fix_span.source ? copy_text(arena, original->fix) : NULL,
                         .fix_span = copy_span(results, original->fix_span)};
    VECTOR_EACH (note, original->notes)
        diag_note(copy, copy_span(results, note->span), "%s", note->message);
    return copy;
}

static bool is_new(Results *results, const Diagnostic *diagnostic) {
    /* Two house rules may break one test alike, and then only the help tells them apart. */
    bool is_test = diagnostic->help && (diagnostic->code == &code_assertion_failed ||
                                        diagnostic->code == &code_bad_answer);
    const Source *source = diagnostic->span.source;
    char *path = source ? g_canonicalize_filename(source->path, NULL) : g_strdup("");
    char *key =
        g_strdup_printf("%s\n%s\n%u\n%s\n%s", diagnostic->code->name, path, diagnostic->span.start,
                        diagnostic->message, is_test ? diagnostic->help : "");
    bool new = names_add_new(&results->diagnostic_keys, key);
    g_free(key);
    g_free(path);
    return new;
}

void results_add(Results *results, const char *path, const Checker *checker,
                 const Diagnostics *found) {
    Arena *arena = results->arena;
    CheckedFile file = {.path = arena_strdup(arena, path)};
    VECTOR_EACH (diagnostic, found->list) {
        ListedDiagnostic listed = {copy_diagnostic(results, *diagnostic), file.path};
        VECTOR_PUSH(arena, file.listings, listed);
        if (is_new(results, *diagnostic))
            VECTOR_PUSH(arena, results->listings, listed);
    }
    results->unlisted += found->dropped;
    if (checker) {
        results->file_count++;
        results->trial_games += checker->trial_games;
        VECTOR_EACH (stage, checker->stages) {
            Stage copy = *stage;
            copy.name = copy_text(arena, stage->name);
            VECTOR_PUSH(arena, file.stages, copy);
        }
    } else {
        VECTOR_PUSH(arena, file.stages, (Stage){.kind = STAGE_FILES, .end = file.listings.count});
    }
    VECTOR_PUSH(arena, results->files, file);
}

bool results_fail_on(const Results *results, Severity severity) {
    return severity == SEVERITY_ERROR || (severity == SEVERITY_WARNING && results->strict);
}

bool results_pass(const Results *results) {
    VECTOR_EACH (listed, results->listings)
        if (results_fail_on(results, listed->diagnostic->severity))
            return false;
    return true;
}

bool results_are_complete(const Results *results) {
    VECTOR_EACH (listed, results->listings) {
        const Code *code = listed->diagnostic->code;
        if (code == &code_partly_checked || code == &code_translations_skipped ||
            code == &code_trials_cut_short || code == &code_link_skipped)
            return false;
    }
    return !results->unlisted;
}

size_t results_count(const Results *results, Severity severity) {
    size_t count = 0;
    VECTOR_EACH (listed, results->listings)
        count += listed->diagnostic->severity == severity;
    return count;
}

size_t results_count_stages(const Results *results, StageKind kind) {
    size_t count = 0;
    VECTOR_EACH (file, results->files)
        VECTOR_EACH (stage, file->stages)
            count += stage->kind == kind;
    return count;
}

static void add_count(Buffer *list, uint64_t count, const char *thing) {
    if (count)
        buffer_printf(list, "%s%" PRIu64 " %s%s", list->length ? ", " : "", count, thing,
                      plural_s(count));
}

const char *results_summary(const Results *results) {
    Buffer done = {.arena = results->arena}, found = {.arena = results->arena};
    add_count(&done, results_count_stages(results, STAGE_TEST), "test");
    add_count(&done, results->trial_games, "trial game");
    add_count(&done, results_count_stages(results, STAGE_EXPECT), "expectation");
    size_t errors = results_count(results, SEVERITY_ERROR);
    add_count(&found, errors, "error");
    add_count(&found, results_count(results, SEVERITY_WARNING), "warning");
    if (!found.length)
        buffer_add(&found, results_are_complete(results)
                               ? "all is well"
                               : "no fault so far, but not everything was checked");
    add_count(&found, results_count(results, SEVERITY_NOTE), "note");
    if (results->unlisted)
        buffer_printf(&found, ", and %zu more past the limit of %d a file", results->unlisted,
                      MAX_DIAGNOSTICS);
    return arena_printf(results->arena, "Checked %zu file%s%s%s%s: %s%s.", results->file_count,
                        plural_s(results->file_count), done.length ? " (" : "", buffer_text(&done),
                        done.length ? ")" : "", buffer_text(&found),
                        !errors && !results_pass(results) ? "; warnings fail under --strict" : "");
}

Region region_of(Arena *arena, Span span, const char *otherwise) {
    char *path = g_utf8_make_valid(span.source ? span.source->path : otherwise, -1);
    Region region = {arena_strdup(arena, path), {1, 1}, {1, 1}};
    g_free(path);
    if (span.source) {
        region.start = source_position(span.source, span.start);
        region.end = source_position(span.source, MAX(span.start, span.end));
    }
    return region;
}

const char *region_relative_path(Arena *arena, const Region *region) {
    char *here = g_get_current_dir(), *whole = g_canonicalize_filename(region->path, here);
    size_t length = strlen(here);
    bool below = g_str_has_prefix(whole, here) && whole[length] == '/';
    const char *path = arena_strdup(arena, below ? whole + length + 1 : region->path);
    g_free(whole);
    g_free(here);
    return path;
}

const char *diagnostic_in_words(Arena *arena, const Diagnostic *diagnostic) {
    Buffer words = {.arena = arena};
    buffer_add(&words, diagnostic->message);
    VECTOR_EACH (note, diagnostic->notes) {
        buffer_printf(&words, "\nnote: %s", note->message);
        if (note->span.source) {
            Region region = region_of(arena, note->span, "");
            buffer_printf(&words, " (%s:%u:%u)", region.path, region.start.line,
                          region.start.column);
        }
    }
    if (diagnostic->help)
        buffer_printf(&words, "\nhelp: %s", diagnostic->help);
    return buffer_text(&words);
}
