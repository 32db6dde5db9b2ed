/* One connection to the server. libsoup reads as much as it is sent and queues as much as it is
 * given, so it gets the socket only through a stream that counts the bytes both ways. */
#ifndef TOOLS_SERVER_PEER_H
#define TOOLS_SERVER_PEER_H

#include <gio/gio.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { NO_LINK = -1 };

/* Answers that need no request to have been read. */
#define BARE_ANSWER(status) "HTTP/1.1 " status "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

typedef struct Peer {
    GSocket *socket;
    GSocketAddress *address;
    int link;         /* which right link it has shown, or NO_LINK */
    gint64 deadline;  /* on the monotonic clock: it is then hung up on */
    size_t allowance; /* so it is when it sends more than so many bytes from now on */
    guint64 written;
    atomic_bool hung_up;
    bool in_use;        /* something still points to it, so that the listener must keep it */
    atomic_bool closed; /* by libsoup, on any thread */
} Peer;

/* NULL if the other side has gone already. */
Peer *peer_new(GSocket *socket);
void peer_unref(Peer *peer);

/* A new stream, which holds a reference to the peer. */
GIOStream *peer_stream(Peer *peer);

/* Sends `answer`, which may be NULL, unless something has been sent already. Whoever has the stream
 * then finds it at its end. */
void peer_hang_up(Peer *peer, const char *answer);

void peer_allow_seconds(Peer *peer, int seconds);

/* A token bucket: so many things at once, and so many more each second. All zeroes is full. */
typedef struct RateLimit {
    double spent;
    gint64 updated_at;
} RateLimit;

bool rate_limit_take(RateLimit *limit, int cost, int at_once, int each_second);

#endif
