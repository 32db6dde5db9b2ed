/* Takes connections on a port, and keeps their number and their age within limits. Where there is
 * no room, the oldest that has shown no right link gives way, so that a flood keeps nobody out. */
#ifndef TOOLS_SERVER_LISTENER_H
#define TOOLS_SERVER_LISTENER_H

#include "tools/server/peer.h"

typedef struct Listener Listener;

/* Port 0 is any that is free. NULL after setting `error`. */
Listener *listener_new(GInetAddress *address, guint16 port, GError **error);
void listener_free(Listener *listener);
guint16 listener_port(const Listener *listener);

/* The rest is for the thread that runs the default context of this call. */
void listener_start(Listener *listener, void (*accepted)(void *context, Peer *peer), void *context);

/* The peer with this very `address` object, or NULL. */
Peer *listener_find(const Listener *listener, const GSocketAddress *address);
/* How many open connections have shown this link. */
int listener_count(const Listener *listener, int link);

/* Takes no more connections, and hangs up on all. */
void listener_stop(Listener *listener);
bool listener_is_empty(Listener *listener);

#endif
