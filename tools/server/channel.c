#include "tools/server/channel.h"

#include "core/table/table.h"

#include <string.h>

enum {
    /* Up to here, the table tells a page that its message is too long. */
    MAX_FRAME_BYTES = 4 * MAX_MESSAGE_BYTES,
    /* Between two whole messages. It bounds fragments and pings, which libsoup does not. */
    MAX_UNFINISHED_BYTES = 2 * MAX_FRAME_BYTES,
    MAX_QUEUED_BYTES = 4 << 20,
    MESSAGES_AT_ONCE = 300,
    MESSAGES_EACH_SECOND = 100,
    PING_SECONDS = 15,
    SILENT_SECONDS = 50,
    CLOSING_SECONDS = 5,
};

struct Channel {
    const ChannelHandlers *handlers;
    Peer *peer;
    SoupWebsocketConnection *socket;
    guint id;
    guint64 given;  /* what the peer's `written` will be, at least, when all has been sent */
    size_t longest; /* of its messages: a large deck is no sign of a page that has stopped */
    RateLimit messages;
};

int channel_link(const Channel *channel) {
    return channel->peer->link;
}

guint channel_id(const Channel *channel) {
    return channel->id;
}

static bool is_open(const Channel *channel) {
    return !channel->peer->hung_up &&
           soup_websocket_connection_get_state(channel->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void channel_send(Channel *channel, const char *message) {
    Peer *peer = channel->peer;
    channel->given = MAX(channel->given, peer->written);
    if (channel->given - peer->written > MAX_QUEUED_BYTES + channel->longest)
        peer_hang_up(peer, NULL);
    if (!is_open(channel))
        return;
    size_t length = strlen(message);
    channel->given += length;
    channel->longest = MAX(channel->longest, length);
    soup_websocket_connection_send_text(channel->socket, message);
}

void channel_refuse(Channel *channel, const char *why) {
    g_autofree char *refusal =
        g_strdup_printf("{\"type\":\"refused\",\"reason\":\"full\",\"message\":\"%s\"}", why);
    channel_send(channel, refusal);
    peer_allow_seconds(channel->peer, CLOSING_SECONDS);
    if (is_open(channel))
        soup_websocket_connection_close(channel->socket, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION,
                                        NULL);
}

void channel_refund(Channel *channel) {
    channel->messages.spent--;
}

/* False if the page is not to be listened to. */
static bool count_message(Channel *channel) {
    if (!is_open(channel))
        return false;
    if (!rate_limit_take(&channel->messages, 1, MESSAGES_AT_ONCE, MESSAGES_EACH_SECOND)) {
        channel_refuse(channel, "This page has sent too many messages.");
        return false;
    }
    peer_allow_seconds(channel->peer, SILENT_SECONDS);
    return true;
}

/* A page's script cannot see the protocol's own pings, so it has one of its own: see served.js. */
static void on_message(G_GNUC_UNUSED SoupWebsocketConnection *socket, G_GNUC_UNUSED int type,
                       GBytes *message, Channel *channel) {
    g_autoptr(GBytes) ping = g_bytes_new_static("ping", strlen("ping"));
    if (!count_message(channel))
        return;
    channel->peer->allowance = MAX_UNFINISHED_BYTES;
    if (g_bytes_equal(message, ping))
        channel_send(channel, "pong");
    else
        channel->handlers->received(channel->handlers->context, channel, message);
}

static void on_pong(G_GNUC_UNUSED SoupWebsocketConnection *socket, G_GNUC_UNUSED GBytes *payload,
                    Channel *channel) {
    count_message(channel);
}

static void on_error(G_GNUC_UNUSED SoupWebsocketConnection *socket, G_GNUC_UNUSED GError *error,
                     Channel *channel) {
    peer_allow_seconds(channel->peer, CLOSING_SECONDS);
}

static void on_closed(SoupWebsocketConnection *socket, Channel *channel) {
    channel->handlers->closed(channel->handlers->context, channel);
    channel->peer->in_use = false;
    g_signal_handlers_disconnect_by_data(socket, channel);
    g_object_unref(socket);
    g_free(channel);
}

static void on_handshake_sent(SoupServerMessage *message, const Channel *pending) {
    static atomic_uint last_id;
    Channel *channel = g_memdup2(pending, sizeof *pending);
    g_autoptr(SoupServerMessage) kept = g_object_ref(message);
    g_autoptr(GIOStream) stream = soup_server_message_steal_connection(kept);
    channel->id = ++last_id;
    channel->socket =
        soup_websocket_connection_new(stream, soup_server_message_get_uri(kept),
                                      SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);
    channel->peer->in_use = true;
    channel->peer->allowance = MAX_UNFINISHED_BYTES;
    peer_allow_seconds(channel->peer, SILENT_SECONDS);
    soup_websocket_connection_set_max_incoming_payload_size(channel->socket, MAX_FRAME_BYTES);
    soup_websocket_connection_set_keepalive_interval(channel->socket, PING_SECONDS);
    g_signal_connect(channel->socket, "message", G_CALLBACK(on_message), channel);
    g_signal_connect(channel->socket, "pong", G_CALLBACK(on_pong), channel);
    g_signal_connect(channel->socket, "error", G_CALLBACK(on_error), channel);
    g_signal_connect(channel->socket, "closed", G_CALLBACK(on_closed), channel);
    channel->handlers->opened(channel->handlers->context, channel);
}

/* No extension is offered: a compressed message could be any size. */
void channel_accept(const WebRequest *request, const ChannelHandlers *handlers) {
    soup_message_headers_remove(soup_server_message_get_response_headers(request->message),
                                "Connection");
    if (!soup_websocket_server_process_handshake(request->message, NULL, NULL, NULL, NULL))
        return;
    Channel *pending =
        g_memdup2(&(Channel){.handlers = handlers, .peer = request->peer}, sizeof *pending);
    g_object_set_data_full(G_OBJECT(request->message), "channel", pending, g_free);
    g_signal_connect(request->message, "wrote-informational", G_CALLBACK(on_handshake_sent),
                     pending);
}
