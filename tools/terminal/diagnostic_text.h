/* Shows diagnostics to people: the place, the line with a caret under the fault, the notes, the
 * cure and the corrected line. Whatever came from a file is made safe for the terminal. */
#ifndef TOOLS_TERMINAL_DIAGNOSTIC_TEXT_H
#define TOOLS_TERMINAL_DIAGNOSTIC_TEXT_H

#include "core/base/diagnostics.h"

#include <stdio.h>

/* `error`, `warning` or `note`. */
const char *severity_name(Severity severity);

/* In colour if the stream has it. */
void diagnostic_print(FILE *stream, const Diagnostic *diagnostic);
/* The same as plain text. */
const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic);
void diagnostics_print(FILE *stream, const Diagnostics *diagnostics);

/* For every command but `check`: prints the diagnostics to standard error, and empties the list.
 * False if any error was ever reported to it. */
bool diagnostics_flush(Diagnostics *diagnostics);

#endif
