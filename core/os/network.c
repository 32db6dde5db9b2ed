/* For the flags of interfaces. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "core/os/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

/* Wireless comes before wired, and both before the bridges and tunnels of other programs. */
static int interface_rank(const struct ifaddrs *interface) {
    const char *name = interface->ifa_name;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        interface->ifa_flags & IFF_LOOPBACK || !(interface->ifa_flags & IFF_RUNNING))
        return 0;
    return strncmp(name, "wl", 2) == 0                                   ? 3
           : strncmp(name, "en", 2) == 0 || strncmp(name, "eth", 3) == 0 ? 2
                                                                         : 1;
}

const char *network_address(Arena *arena) {
    struct ifaddrs *interfaces;
    char text[INET_ADDRSTRLEN];
    int best = 0;
    if (getifaddrs(&interfaces) != 0)
        return NULL;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
        if (interface_rank(each) > best) {
            best = interface_rank(each);
            inet_ntop(AF_INET, &((struct sockaddr_in *)each->ifa_addr)->sin_addr, text,
                      sizeof text);
        }
    freeifaddrs(interfaces);
    return best ? arena_strdup(arena, text) : NULL;
}
