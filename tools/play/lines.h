/* A session's words on the terminal: made safe, and wrapped between the items of a list. */
#ifndef TOOLS_PLAY_LINES_H
#define TOOLS_PLAY_LINES_H

#include "core/session/session.h"

enum { LOG_INDENT = 7 };

/* Prints the text from column `at`, and empties the buffer. */
void print_items(Buffer *text, size_t at);
/* The same as a line of the log: a move, or with no `mover` something that followed from one. */
void print_log_line(Buffer *text, uint32_t number, const char *mover);
/* Prints all of the log that the viewer has yet to read. */
void print_news(Session *session, int viewer);

#endif
