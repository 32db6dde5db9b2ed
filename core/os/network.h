/* Where this machine is on its network. */
#ifndef CORE_OS_NETWORK_H
#define CORE_OS_NETWORK_H

#include "core/base/arena.h"

/* The IPv4 address that other devices in the room are likeliest to reach, or NULL if there is none.
 * Nothing is sent to find it. */
const char *network_address(Arena *arena);

#endif
