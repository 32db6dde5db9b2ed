#include "tools/check/own_place.h"

#include "schema/library/library.h"

static bool is_in_library(Arena *arena, Span span) {
    return span.source && library_holds(arena, span.source->path);
}

const Diagnostic *diagnostic_at_own_place(Arena *arena, const ListedDiagnostic *listed) {
    const Diagnostic *diagnostic = listed->diagnostic;
    if (!is_in_library(arena, diagnostic->span) || library_holds(arena, listed->checked) ||
        path_info(listed->checked).type != PATH_FILE)
        return diagnostic;
    Diagnostic *moved = ARENA_NEW(arena, Diagnostic);
    *moved = (Diagnostic){arena, diagnostic->code, diagnostic->severity,
                          .message = diagnostic->message, .help = diagnostic->help};
    diag_note(moved, diagnostic->span, "it shows in the library, here");
    VECTOR_EACH (note, diagnostic->notes) {
        if (!moved->span.source && note->span.source && !is_in_library(arena, note->span))
            moved->span = note->span;
        else
            diag_note(moved, note->span, "%s", note->message);
    }
    return moved;
}
