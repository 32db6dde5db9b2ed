#include "tools/terminal/diagnostic_text.h"

#include "tools/terminal/excerpt.h"
#include "tools/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_COLUMNS = 60, MOST_COLUMNS = 160, MOST_FIX_LINES = 12, LONGEST_MESSAGE = 2000 };

typedef struct Printer {
    FILE *stream;
    Arena *arena;
    int gutter;     /* the digits of the highest line number */
    size_t columns; /* for a line of the file */
} Printer;

static const struct {
    const char *name;
    TerminalStyle style;
} severities[] = {
    [SEVERITY_ERROR] = {"error", STYLE_RED},
    [SEVERITY_WARNING] = {"warning", STYLE_YELLOW},
    [SEVERITY_NOTE] = {"note", STYLE_CYAN},
};

const char *severity_name(Severity severity) {
    return severities[severity].name;
}

static void print_styled(const Printer *printer, TerminalStyle style, const char *text) {
    fprintf(printer->stream, "%s%s%s", terminal_style(printer->stream, style), text,
            terminal_style(printer->stream, STYLE_PLAIN));
}

/* The margin of a line, with its number unless that is 0, and then a sign such as `|`. */
static void print_margin(const Printer *printer, uint32_t line, const char *sign) {
    print_styled(printer, STYLE_BLUE,
                 arena_printf(printer->arena, "%*.0u%s", printer->gutter, line, sign));
}

/* Safe, and short of filling the screen when it quotes something enormous. */
static const char *shown(const Printer *printer, const char *text) {
    Buffer safe = {.arena = printer->arena};
    size_t length = strnlen(text, LONGEST_MESSAGE);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    terminal_append_safe(&safe, text, length);
    buffer_add(&safe, text[length] ? "..." : "");
    return buffer_text(&safe);
}

static void print_line(const Printer *printer, Span span, uint32_t line, char mark,
                       TerminalStyle style) {
    Excerpt excerpt = excerpt_of(printer->arena, span, printer->columns);
    print_margin(printer, line, " |");
    fprintf(printer->stream, "%s%s\n", *excerpt.text ? " " : "", excerpt.text);
    if (!mark)
        return;
    print_margin(printer, 0, " |");
    fprintf(printer->stream, " %*s", (int)excerpt.indent, "");
    print_styled(printer, style,
                 memset(arena_alloc(printer->arena, excerpt.width + 1), mark, excerpt.width));
    fputc('\n', printer->stream);
}

static void print_place(const Printer *printer, Span span, char mark, TerminalStyle style) {
    if (!span.source)
        return;
    Position position = source_position(span.source, span.start);
    print_margin(printer, 0, "-->");
    fprintf(printer->stream, " %s:%u:%u\n", terminal_safe(printer->arena, span.source->path),
            position.line, position.column);
    if (!span.source->length)
        return;
    print_margin(printer, 0, " |");
    fputc('\n', printer->stream);
    print_line(printer, span, position.line, mark, style);
}

/* A `help` or a `note`. Its later lines are indented, so that none can pass for a diagnostic. */
static void print_remark(const Printer *printer, const char *kind, const char *text) {
    print_margin(printer, 0, " = ");
    print_styled(printer, STYLE_BOLD, kind);
    fputs(": ", printer->stream);
    for (;;) {
        size_t length = strcspn(text, "\n");
        fprintf(printer->stream, "%s\n",
                shown(printer, arena_strndup(printer->arena, text, length)));
        if (!text[length] || !text[length + 1])
            return;
        text += length + 1;
        print_margin(printer, 0, " |");
        fprintf(printer->stream, "%*s", (int)strlen(kind) + 3, "");
    }
}

static void print_fix(const Printer *printer, const Diagnostic *diagnostic) {
    Span fixed = excerpt_corrected(printer->arena, diagnostic->fix_span, diagnostic->fix);
    uint32_t line = source_position(diagnostic->fix_span.source, diagnostic->fix_span.start).line;
    bool underlined = *diagnostic->fix && !strchr(diagnostic->fix, '\n');
    print_margin(printer, 0, " |");
    fputc('\n', printer->stream);
    for (uint32_t i = 0; i < MOST_FIX_LINES && fixed.start <= fixed.end; i++) {
        print_line(printer, fixed, line + i, underlined ? '~' : '\0', STYLE_GREEN);
        fixed.start = source_line(fixed.source, fixed.start).end + 1;
    }
}

static int widen_gutter(int gutter, Span span, uint32_t more_lines) {
    uint32_t line = span.source ? source_position(span.source, span.start).line + more_lines : 0;
    int digits = snprintf(NULL, 0, "%u", line);
    return digits > gutter ? digits : gutter;
}

static Printer printer_for(FILE *stream, const Diagnostic *diagnostic) {
    int gutter = widen_gutter(1, diagnostic->span, 0);
    if (diagnostic->fix)
        gutter = widen_gutter(gutter, diagnostic->fix_span,
                              strchr(diagnostic->fix, '\n') ? MOST_FIX_LINES : 0);
    VECTOR_EACH (note, diagnostic->notes)
        gutter = widen_gutter(gutter, note->span, 0);
    size_t columns = terminal_is_live(stream) ? terminal_columns(stream) : MOST_COLUMNS;
    columns = columns < FEWEST_COLUMNS ? FEWEST_COLUMNS : columns;
    return (Printer){stream, arena_new(), gutter, columns - (size_t)gutter - strlen(" | ")};
}

void diagnostic_print(FILE *stream, const Diagnostic *diagnostic) {
    Printer printer = printer_for(stream, diagnostic);
    TerminalStyle style = severities[diagnostic->severity].style;
    print_styled(&printer, style,
                 arena_printf(printer.arena, "%s[%s]", severity_name(diagnostic->severity),
                              diagnostic->code->name));
    print_styled(&printer, STYLE_BOLD,
                 arena_printf(printer.arena, ": %s", shown(&printer, diagnostic->message)));
    fputc('\n', stream);
    print_place(&printer, diagnostic->span, '^', style);
    VECTOR_EACH (note, diagnostic->notes) {
        print_remark(&printer, "note", note->message);
        print_place(&printer, note->span, '-', STYLE_BLUE);
    }
    bool fixable = diagnostic->fix && diagnostic->fix_span.source;
    if (diagnostic->help || fixable)
        print_remark(&printer, "help", diagnostic->help ? diagnostic->help : "write it like this");
    if (fixable)
        print_fix(&printer, diagnostic);
    fputc('\n', stream);
    arena_free(printer.arena);
}

const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return diagnostic->message;
    diagnostic_print(stream, diagnostic);
    fclose(stream);
    const char *copy = arena_strndup(arena, text, length);
    free(text);
    return copy;
}

void diagnostics_print(FILE *stream, const Diagnostics *diagnostics) {
    VECTOR_EACH (diagnostic, diagnostics->list)
        diagnostic_print(stream, *diagnostic);
    if (diagnostics->dropped)
        fprintf(stream, "Past the limit of %d diagnostics, %zu more went unlisted.\n\n",
                MAX_DIAGNOSTICS, diagnostics->dropped);
}

bool diagnostics_flush(Diagnostics *diagnostics) {
    /* So that results and messages keep their order where both go to one place. */
    if (diagnostics->list.count)
        fflush(stdout);
    diag_sort(diagnostics, 0);
    diagnostics_print(stderr, diagnostics);
    diagnostics->list.count = diagnostics->dropped = 0;
    return diagnostics->error_reports == 0;
}
