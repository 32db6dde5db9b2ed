#include "tools/check/formats.h"
#include "tools/check/own_place.h"
#include "tools/terminal/terminal.h"

#include <string.h>

static const char *const commands[] = {
    [SEVERITY_ERROR] = "error", [SEVERITY_WARNING] = "warning", [SEVERITY_NOTE] = "notice"};

#define SPECIAL_IN_MESSAGE "%\r\n"
#define SPECIAL_IN_PROPERTY "%\r\n:,"

static const char *escaped(Arena *arena, const char *text, const char *special) {
    Buffer out = {.arena = arena};
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_printf(&out, "%%%02X", (unsigned)*text);
        else
            buffer_append(&out, text, 1);
    }
    /* The lines also show in the job's log, which is a terminal of sorts. */
    return terminal_safe(arena, buffer_text(&out));
}

void format_github(FILE *stream, const Results *results) {
    Arena *arena = results->arena;
    VECTOR_EACH (listed, results->listings) {
        const Diagnostic *diagnostic = diagnostic_at_own_place(arena, listed);
        Region region = region_of(arena, diagnostic->span, listed->checked);
        fprintf(stream, "::%s file=%s,line=%u,col=%u,title=%s::%s\n",
                commands[diagnostic->severity],
                escaped(arena, region_relative_path(arena, &region), SPECIAL_IN_PROPERTY),
                region.start.line, region.start.column, diagnostic->code->name,
                escaped(arena, diagnostic_in_words(arena, diagnostic), SPECIAL_IN_MESSAGE));
    }
}
