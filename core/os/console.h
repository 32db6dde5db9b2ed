/* Whether a stream leads to a terminal, and how wide that is. */
#ifndef CORE_OS_CONSOLE_H
#define CORE_OS_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

bool console_is_terminal(FILE *stream);
/* 0 if it is no terminal, or does not say. */
size_t console_columns(FILE *stream);

#endif
