#include "tools/server/listener.h"

enum {
    MAX_PEERS = 512,
    MAX_UNKNOWN_PEERS_PER_ADDRESS = 128,
    MAX_HEAD_BYTES = 32768,
    HEAD_SECONDS = 10,
    /* Those who are connected are heard between two batches, a newcomer long before it is oldest.
     */
    ACCEPT_BATCH = 4,
    BACKLOG = 1024,
    SWEEP_MILLISECONDS = 250,
};

struct Listener {
    GSocket *socket;
    guint16 port;
    GSource *arrivals, *sweeps;
    GPtrArray *peers; /* oldest first */
    void (*accepted)(void *context, Peer *peer);
    void *context;
};

Listener *listener_new(GInetAddress *address, guint16 port, GError **error) {
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new(address, port);
    g_autoptr(GSocket) socket = g_socket_new(g_inet_address_get_family(address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (!socket)
        return NULL;
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_listen_backlog(socket, BACKLOG);
    if (!g_socket_bind(socket, wanted, TRUE, error) || !g_socket_listen(socket, error))
        return NULL;
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, error);
    if (!bound)
        return NULL;
    Listener *listener = g_new(Listener, 1);
    *listener = (Listener){g_steal_pointer(&socket),
                           g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound)),
                           .peers = g_ptr_array_new_with_free_func((GDestroyNotify)peer_unref)};
    return listener;
}

static void remove_source(GSource *source) {
    g_source_destroy(source);
    g_source_unref(source);
}

void listener_free(Listener *listener) {
    g_clear_pointer(&listener->arrivals, remove_source);
    g_clear_pointer(&listener->sweeps, remove_source);
    g_ptr_array_unref(listener->peers);
    g_object_unref(listener->socket);
    g_free(listener);
}

guint16 listener_port(const Listener *listener) {
    return listener->port;
}

static Peer *peer_at(const Listener *listener, guint index) {
    return listener->peers->pdata[index];
}

static bool is_open(const Peer *peer) {
    return !peer->hung_up && !peer->closed;
}

Peer *listener_find(const Listener *listener, const GSocketAddress *address) {
    for (guint i = listener->peers->len; i-- > 0;)
        if (peer_at(listener, i)->address == address)
            return peer_at(listener, i);
    return NULL;
}

int listener_count(const Listener *listener, int link) {
    int count = 0;
    for (guint i = 0; i < listener->peers->len; i++)
        count += !peer_at(listener, i)->closed && peer_at(listener, i)->link == link;
    return count;
}

static void forget_closed(Listener *listener) {
    for (guint i = listener->peers->len; i-- > 0;)
        if (peer_at(listener, i)->closed && !peer_at(listener, i)->in_use)
            g_ptr_array_remove_index(listener->peers, i);
}

bool listener_is_empty(Listener *listener) {
    forget_closed(listener);
    return listener->peers->len == 0;
}

/* 408 is the answer after which a browser tries again by itself. */
static void shed(Peer *peer) {
    peer_hang_up(peer, BARE_ANSWER("408 Request Timeout"));
}

static gboolean sweep(gpointer data) {
    Listener *listener = data;
    gint64 now = g_get_monotonic_time();
    forget_closed(listener);
    for (guint i = 0; i < listener->peers->len; i++)
        if (is_open(peer_at(listener, i)) && peer_at(listener, i)->deadline < now)
            shed(peer_at(listener, i));
    return G_SOURCE_CONTINUE;
}

static GInetAddress *machine_of(const Peer *peer) {
    return g_inet_socket_address_get_address((GInetSocketAddress *)peer->address);
}

/* The oldest of the open peers that have shown no link, and in `*count` how many those are. They
 * are from the machine of `like`, or with NULL from any. */
static Peer *oldest_unknown(const Listener *listener, const Peer *like, int *count) {
    Peer *oldest = NULL;
    *count = 0;
    for (guint i = listener->peers->len; i-- > 0;) {
        Peer *peer = peer_at(listener, i);
        if (is_open(peer) && peer->link == NO_LINK &&
            (!like || g_inet_address_equal(machine_of(peer), machine_of(like)))) {
            oldest = peer;
            ++*count;
        }
    }
    return oldest;
}

static bool shed_any(Listener *listener) {
    Peer *oldest = oldest_unknown(listener, NULL, &(int){0});
    if (oldest)
        shed(oldest);
    return oldest != NULL;
}

static bool make_room(Listener *listener, const Peer *newcomer) {
    int alike;
    Peer *oldest = oldest_unknown(listener, newcomer, &alike);
    if (alike < MAX_UNKNOWN_PEERS_PER_ADDRESS)
        return listener->peers->len < MAX_PEERS || shed_any(listener);
    shed(oldest);
    return true;
}

static void admit(Listener *listener, Peer *peer) {
    if (!make_room(listener, peer)) {
        peer_hang_up(peer, BARE_ANSWER("503 Service Unavailable"));
        peer_unref(peer);
        return;
    }
    peer->allowance = MAX_HEAD_BYTES;
    peer_allow_seconds(peer, HEAD_SECONDS);
    g_ptr_array_add(listener->peers, peer);
    listener->accepted(listener->context, peer);
}

static gboolean accept_batch(GSocket *listening, G_GNUC_UNUSED GIOCondition condition,
                             gpointer data) {
    Listener *listener = data;
    forget_closed(listener);
    for (int i = 0; i < ACCEPT_BATCH; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GSocket) socket = g_socket_accept(listening, NULL, &error);
        if (!socket) {
            /* The process may be allowed fewer descriptors than there is room for peers. */
            if (error->code != G_IO_ERROR_WOULD_BLOCK && !shed_any(listener))
                g_usleep(G_TIME_SPAN_MILLISECOND);
            break;
        }
        Peer *peer = peer_new(socket);
        if (peer)
            admit(listener, peer);
    }
    return G_SOURCE_CONTINUE;
}

static GSource *add_source(Listener *listener, GSource *source, GSourceFunc call) {
    g_source_set_callback(source, call, listener, NULL);
    g_source_attach(source, g_main_context_get_thread_default());
    return source;
}

void listener_start(Listener *listener, void (*accepted)(void *context, Peer *peer),
                    void *context) {
    listener->accepted = accepted;
    listener->context = context;
    listener->arrivals =
        add_source(listener, g_socket_create_source(listener->socket, G_IO_IN, NULL),
                   G_SOURCE_FUNC(accept_batch));
    listener->sweeps = add_source(listener, g_timeout_source_new(SWEEP_MILLISECONDS), sweep);
}

void listener_stop(Listener *listener) {
    g_clear_pointer(&listener->arrivals, remove_source);
    for (guint i = 0; i < listener->peers->len; i++)
        peer_hang_up(peer_at(listener, i), NULL);
}
