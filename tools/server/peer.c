#include "tools/server/peer.h"

#include <string.h>

typedef struct PeerInput {
    GInputStream parent;
    Peer *peer;
} PeerInput;

typedef struct PeerOutput {
    GOutputStream parent;
    Peer *peer;
} PeerOutput;

Peer *peer_new(GSocket *socket) {
    GSocketAddress *address = g_socket_get_remote_address(socket, NULL);
    if (!address)
        return NULL;
    enum { TCP_NO_DELAY = 1 };
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_option(socket, G_SOCKET_PROTOCOL_TCP, TCP_NO_DELAY, TRUE, NULL);
    Peer *peer = g_atomic_rc_box_new0(Peer);
    *peer = (Peer){g_object_ref(socket), address, .link = NO_LINK};
    return peer;
}

static void finish_peer(gpointer data) {
    Peer *peer = data;
    g_object_unref(peer->socket);
    g_object_unref(peer->address);
}

void peer_unref(Peer *peer) {
    g_atomic_rc_box_release_full(peer, finish_peer);
}

void peer_hang_up(Peer *peer, const char *answer) {
    if (answer && !peer->written && !peer->hung_up)
        g_socket_send(peer->socket, answer, strlen(answer), NULL, NULL);
    peer->hung_up = true;
    g_socket_shutdown(peer->socket, TRUE, TRUE, NULL);
}

void peer_allow_seconds(Peer *peer, int seconds) {
    peer->deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
}

bool rate_limit_take(RateLimit *limit, int cost, int at_once, int each_second) {
    gint64 now = g_get_monotonic_time();
    double regained = (double)(now - limit->updated_at) / G_USEC_PER_SEC * each_second;
    *limit = (RateLimit){MAX(0, limit->spent - regained), now};
    if (limit->spent + cost > at_once)
        return false;
    limit->spent += cost;
    return true;
}

static GSource *source_for(gpointer stream, const Peer *peer, GIOCondition condition,
                           GCancellable *cancellable) {
    g_autoptr(GSource) ready = g_socket_create_source(peer->socket, condition, NULL);
    return g_pollable_source_new_full(stream, ready, cancellable);
}

static gssize read_input(GInputStream *stream, void *bytes, gsize size, GCancellable *cancellable,
                         GError **error) {
    Peer *peer = ((PeerInput *)stream)->peer;
    if (peer->hung_up)
        return 0;
    gssize got = g_socket_receive(peer->socket, bytes, size, cancellable, error);
    if (got > 0 && (size_t)got > peer->allowance) {
        peer_hang_up(peer, BARE_ANSWER("431 Request Header Fields Too Large"));
        return 0;
    }
    peer->allowance -= (size_t)MAX(got, 0);
    return got;
}

static gboolean is_readable(GPollableInputStream *stream) {
    return g_socket_condition_check(((PeerInput *)stream)->peer->socket, G_IO_IN) != 0;
}

static GSource *input_source(GPollableInputStream *stream, GCancellable *cancellable) {
    return source_for(stream, ((PeerInput *)stream)->peer, G_IO_IN, cancellable);
}

static gssize write_output(GOutputStream *stream, const void *bytes, gsize size,
                           GCancellable *cancellable, GError **error) {
    Peer *peer = ((PeerOutput *)stream)->peer;
    gssize sent = g_socket_send(peer->socket, bytes, size, cancellable, error);
    peer->written += (guint64)MAX(sent, 0);
    return sent;
}

/* A socket that was hung up on never has room, and a write must get to find that out. */
static gboolean is_writable(GPollableOutputStream *stream) {
    const Peer *peer = ((PeerOutput *)stream)->peer;
    return peer->hung_up || g_socket_condition_check(peer->socket, G_IO_OUT) != 0;
}

static GSource *output_source(GPollableOutputStream *stream, GCancellable *cancellable) {
    return source_for(stream, ((PeerOutput *)stream)->peer, G_IO_OUT, cancellable);
}

static gboolean close_output(GOutputStream *stream, G_GNUC_UNUSED GCancellable *cancellable,
                             G_GNUC_UNUSED GError **error) {
    Peer *peer = ((PeerOutput *)stream)->peer;
    g_socket_shutdown(peer->socket, FALSE, TRUE, NULL);
    peer->closed = true;
    return TRUE;
}

static void set_up_input(gpointer class, G_GNUC_UNUSED gpointer data) {
    ((GInputStreamClass *)class)->read_fn = read_input;
}

static void set_up_output(gpointer class, G_GNUC_UNUSED gpointer data) {
    ((GOutputStreamClass *)class)->write_fn = write_output;
    ((GOutputStreamClass *)class)->close_fn = close_output;
}

static void set_up_polled_input(gpointer interface, G_GNUC_UNUSED gpointer data) {
    ((GPollableInputStreamInterface *)interface)->is_readable = is_readable;
    ((GPollableInputStreamInterface *)interface)->create_source = input_source;
}

static void set_up_polled_output(gpointer interface, G_GNUC_UNUSED gpointer data) {
    ((GPollableOutputStreamInterface *)interface)->is_writable = is_writable;
    ((GPollableOutputStreamInterface *)interface)->create_source = output_source;
}

static GType input_type, output_type;

static gpointer register_types(G_GNUC_UNUSED gpointer data) {
    input_type =
        g_type_register_static_simple(G_TYPE_INPUT_STREAM, "PeerInput", sizeof(GInputStreamClass),
                                      set_up_input, sizeof(PeerInput), NULL, 0);
    g_type_add_interface_static(input_type, G_TYPE_POLLABLE_INPUT_STREAM,
                                &(GInterfaceInfo){.interface_init = set_up_polled_input});
    output_type = g_type_register_static_simple(G_TYPE_OUTPUT_STREAM, "PeerOutput",
                                                sizeof(GOutputStreamClass), set_up_output,
                                                sizeof(PeerOutput), NULL, 0);
    g_type_add_interface_static(output_type, G_TYPE_POLLABLE_OUTPUT_STREAM,
                                &(GInterfaceInfo){.interface_init = set_up_polled_output});
    return NULL;
}

static Peer *held_by(gpointer stream, Peer *peer) {
    g_object_set_data_full(stream, "peer", g_atomic_rc_box_acquire(peer),
                           (GDestroyNotify)peer_unref);
    return peer;
}

GIOStream *peer_stream(Peer *peer) {
    static GOnce once = G_ONCE_INIT;
    g_once(&once, register_types, NULL);
    g_autoptr(GInputStream) input = g_object_new(input_type, NULL);
    g_autoptr(GOutputStream) output = g_object_new(output_type, NULL);
    ((PeerInput *)input)->peer = held_by(input, peer);
    ((PeerOutput *)output)->peer = held_by(output, peer);
    return g_simple_io_stream_new(input, output);
}
