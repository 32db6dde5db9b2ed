/* How people reach this machine: whether a stream leads to a terminal, how wide that is, and the
 * machine's address on its network. */
#ifndef CORE_OS_CONSOLE_H
#define CORE_OS_CONSOLE_H

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdio.h>

bool console_is_terminal(FILE *stream);
/* 0 if it is no terminal, or does not say. */
size_t console_columns(FILE *stream);

/* The IPv4 address that other devices in the room are likeliest to reach, or NULL if there is none.
 * Nothing is sent to find it. */
const char *console_network_address(Arena *arena);

#endif
