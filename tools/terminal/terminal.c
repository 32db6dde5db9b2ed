#include "tools/terminal/terminal.h"

#include "core/base/ci_log.h"
#include "core/os/console.h"

#include <glib.h>
#include <string.h>

enum { USUAL_COLUMNS = 100, NARROWEST_WRAP = 30 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

bool terminal_is_live(FILE *stream) {
    return console_is_terminal(stream) && g_strcmp0(getenv("TERM"), "dumb") != 0;
}

bool terminal_has_colour(FILE *stream) {
    if (is_set("NO_COLOR"))
        return false;
    bool standard = stream == stdout || stream == stderr;
    bool forced = is_set("CLICOLOR_FORCE") && g_strcmp0(getenv("CLICOLOR_FORCE"), "0") != 0;
    return (standard && forced) || terminal_is_live(stream);
}

const char *terminal_style(FILE *stream, TerminalStyle style) {
    static const char *const escapes[] = {
        [STYLE_PLAIN] = "\033[0m",   [STYLE_BOLD] = "\033[1m",      [STYLE_DIM] = "\033[2m",
        [STYLE_RED] = "\033[1;31m",  [STYLE_YELLOW] = "\033[1;33m", [STYLE_GREEN] = "\033[1;32m",
        [STYLE_BLUE] = "\033[1;34m", [STYLE_CYAN] = "\033[1;36m",
    };
    return terminal_has_colour(stream) ? escapes[style] : "";
}

size_t terminal_columns(FILE *stream) {
    size_t columns = console_columns(stream);
    return columns ? columns : USUAL_COLUMNS;
}

/* Line separators, the embeddings, overrides and isolates of bidirectional text, and the two code
 * points that XML forbids. */
static bool is_troublesome(gunichar character) {
    return (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069) || character == 0xfffe ||
           character == 0xffff;
}

static void append_safe(Buffer *out, const char *text, size_t length, bool keep_lines) {
    for (const char *end = text + length; text < end;) {
        gunichar character = g_utf8_get_char_validated(text, end - text);
        bool valid = g_unichar_validate(character);
        size_t size = valid ? (size_t)g_unichar_to_utf8(character, NULL) : 1;
        if (character == '\t' || character == '\n')
            buffer_add(out, character == '\n' && keep_lines ? "\n" : " ");
        else if (!valid || character < ' ' || character == 0x7f || ci_log_opens_command(out, text))
            buffer_printf(out, "\\x%02x", (unsigned char)*text);
        else if (g_unichar_iscntrl(character) || is_troublesome(character))
            buffer_printf(out, "\\u%04x", character);
        else
            buffer_append(out, text, size);
        text += size;
    }
}

void terminal_append_safe(Buffer *out, const char *text, size_t length) {
    append_safe(out, text, length, false);
}

const char *terminal_safe(Arena *arena, const char *text) {
    Buffer safe = {.arena = arena};
    append_safe(&safe, text, strlen(text), false);
    return buffer_text(&safe);
}

const char *terminal_safe_lines(Arena *arena, const char *text) {
    Buffer safe = {.arena = arena};
    append_safe(&safe, text, strlen(text), true);
    return buffer_text(&safe);
}

static size_t width_between(const char *text, const char *end) {
    size_t width = 0;
    while (text < end) {
        gunichar character = g_utf8_get_char_validated(text, end - text);
        if (character == '\033') {
            text += strcspn(text, "m") + 1;
        } else if (g_unichar_validate(character)) {
            width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
            text = g_utf8_next_char(text);
        } else {
            width++;
            text++;
        }
    }
    return width;
}

size_t terminal_width(const char *text) {
    return width_between(text, text + strlen(text));
}

/* Where the part of a line that fits in `room` columns ends: at a space, or at the line's end. */
static const char *wrap_point(const char *line, size_t room) {
    if (*line == ' ')
        return line + strcspn(line, "\n");
    const char *end = line + strcspn(line, " \n");
    for (size_t width = width_between(line, end); *end == ' ';) {
        const char *next = end + 1 + strcspn(end + 1, " \n");
        width += width_between(end, next);
        if (width > room)
            break;
        end = next;
    }
    return end;
}

void terminal_wrap(FILE *stream, size_t at, const char *text) {
    size_t columns = MIN(terminal_columns(stream), (size_t)USUAL_COLUMNS);
    size_t room = columns > at + NARROWEST_WRAP ? columns - at : NARROWEST_WRAP;
    for (bool first = true; first || *text; first = false) {
        const char *end = wrap_point(text, room);
        int indent = first || end == text ? 0 : (int)at;
        fprintf(stream, "%*s%.*s\n", indent, "", (int)(end - text), text);
        text = *end == '\n' ? end + 1 : end + strspn(end, " ");
    }
}

void terminal_vcomplain(const char *format, va_list arguments) {
    Arena *arena = arena_new();
    fprintf(stderr, "%sdeckwright:%s %s\n", terminal_style(stderr, STYLE_RED),
            terminal_style(stderr, STYLE_PLAIN),
            terminal_safe_lines(arena, arena_vprintf(arena, format, arguments)));
    arena_free(arena);
}

void terminal_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    terminal_vcomplain(format, arguments);
    va_end(arguments);
}
