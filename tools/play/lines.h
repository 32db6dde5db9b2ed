/* A session's words on the terminal: made safe, and wrapped between the items of a list. */
#ifndef TOOLS_PLAY_LINES_H
#define TOOLS_PLAY_LINES_H

#include "core/session/session.h"

/* Prints the text from column `at`, and empties the buffer. */
void print_items(Buffer *text, size_t at);
/* Prints all of the log that the viewer has yet to read. */
void print_news(Session *session, int viewer);

#endif
