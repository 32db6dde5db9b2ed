/* Text for people at a terminal: colour, width, wrapping, and keeping a stranger's text from
 * steering the terminal. */
#ifndef TOOLS_TERMINAL_TERMINAL_H
#define TOOLS_TERMINAL_TERMINAL_H

#include "core/base/buffer.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum TerminalStyle {
    STYLE_PLAIN, /* ends any other */
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_YELLOW,
    STYLE_GREEN,
    STYLE_BLUE,
    STYLE_CYAN,
} TerminalStyle;

/* Whether a person is watching the stream, on a terminal that can redraw a line. */
bool terminal_is_live(FILE *stream);

/* True on such a terminal or with CLICOLOR_FORCE, and never with NO_COLOR. */
bool terminal_has_colour(FILE *stream);

/* The characters that switch to the style; "" where the stream has no colour. */
const char *terminal_style(FILE *stream, TerminalStyle style);

/* The window's width; 100 when the stream is no terminal. */
size_t terminal_columns(FILE *stream);

/* The text as one harmless line. Line breaks and tabs become spaces; other control characters,
 * marks that reverse the direction of text, bytes that are no UTF-8 and what would open a command
 * in a CI log are spelt out: `\x1b`. */
const char *terminal_safe(Arena *arena, const char *text);
void terminal_append_safe(Buffer *out, const char *text, size_t length);

/* The same, but line breaks are kept. */
const char *terminal_safe_lines(Arena *arena, const char *text);

/* How many columns safe text takes: two for a wide character, none for an accent or a style. */
size_t terminal_width(const char *text);

/* Prints safe text from column `at`, wrapped to the window with later lines indented to there, and
 * ends the line. Line breaks are kept, and a line that starts with a space is never wrapped. */
void terminal_wrap(FILE *stream, size_t at, const char *text);

/* Prints `deckwright: message` to standard error, made safe: for what has no place in a file. */
void terminal_complain(const char *format, ...) PRINTF_LIKE(1, 2);
void terminal_vcomplain(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* "" for one, else "s". */
static inline const char *plural_s(size_t count) {
    return count == 1 ? "" : "s";
}

#endif
