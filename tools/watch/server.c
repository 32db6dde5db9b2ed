#include "tools/watch/server.h"

#include <gio/gio.h>
#include <string.h>

enum { MAX_REQUEST_BYTES = 32768, MAX_CONNECTIONS = 32, IDLE_SECONDS = 10 };

struct Server {
    GSocket *socket;
    uint16_t port;
    GCancellable *stopping;
    GThread *listening;
    GThreadPool *handlers;
    GMutex lock; /* of `files` */
    GHashTable *files;
};

static const struct {
    const char *ending, *type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".png", "image/png"},
    {".jpg", "image/jpeg"},
};

static void respond(Server *server, GIOStream *connection, const char *status, const char *name,
                    GBytes *body) {
    const char *type = "text/plain";
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(name, types[i].ending))
            type = types[i].type;
    gsize size = 0;
    const void *bytes = body ? g_bytes_get_data(body, &size) : "";
    GOutputStream *out = g_io_stream_get_output_stream(connection);
    if (g_output_stream_printf(
            out, NULL, server->stopping, NULL,
            "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nCache-Control: %s\r\n"
            "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; "
            "img-src 'self' data:\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
            status, type, size, g_str_has_prefix(type, "image/") ? "max-age=86400" : "no-store"))
        g_output_stream_write_all(out, bytes, size, NULL, server->stopping, NULL);
}

/* False if the request's head does not arrive whole. */
static bool read_head(Server *server, GIOStream *connection, char head[MAX_REQUEST_BYTES]) {
    size_t length = 0;
    do {
        gssize got = g_input_stream_read(g_io_stream_get_input_stream(connection), head + length,
                                         MAX_REQUEST_BYTES - 1 - length, server->stopping, NULL);
        if (got <= 0)
            return false;
        length += (size_t)got;
        head[length] = '\0';
    } while (!strstr(head, "\r\n\r\n"));
    return true;
}

/* A web site can point its own name at 127.0.0.1, and would then be allowed to read the page. */
static bool names_this_machine(const char *head) {
    return g_regex_match_simple("\r\nHost: *(127\\.0\\.0\\.1|localhost)(:[0-9]+)?\r\n", head,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void answer(gpointer accepted, gpointer context) {
    Server *server = context;
    g_autoptr(GSocket) socket = accepted;
    g_socket_set_timeout(socket, IDLE_SECONDS);
    g_autoptr(GIOStream) connection =
        G_IO_STREAM(g_socket_connection_factory_create_connection(socket));
    char head[MAX_REQUEST_BYTES];
    if (!read_head(server, connection, head))
        return;
    if (!g_str_has_prefix(head, "GET /") || !names_this_machine(head)) {
        respond(server, connection, "403 Forbidden", "", NULL);
        return;
    }
    char *path = head + strlen("GET /");
    path[strcspn(path, " ?")] = '\0';
    const char *name = *path ? path : "index.html";
    g_mutex_lock(&server->lock);
    GBytes *found = g_hash_table_lookup(server->files, name);
    g_autoptr(GBytes) body = found ? g_bytes_ref(found) : NULL;
    g_mutex_unlock(&server->lock);
    respond(server, connection, body ? "200 OK" : "404 Not Found", body ? name : "", body);
}

static gpointer accept_connections(gpointer context) {
    Server *server = context;
    while (!g_cancellable_is_cancelled(server->stopping)) {
        GSocket *accepted = g_socket_accept(server->socket, server->stopping, NULL);
        if (accepted)
            g_thread_pool_push(server->handlers, accepted, NULL);
        else
            g_usleep(G_USEC_PER_SEC / 20); /* out of file descriptors, perhaps */
    }
    return NULL;
}

GHashTable *server_files_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

char *server_name_for(GBytes *content, const char *ending) {
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, content);
    return g_strconcat(hash, ending, NULL);
}

Server *server_start(uint16_t port, GError **error) {
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", port);
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
    if (!socket)
        return NULL;
    g_socket_set_listen_backlog(socket, MAX_CONNECTIONS);
    if (!g_socket_bind(socket, wanted, TRUE, error) || !g_socket_listen(socket, error))
        return NULL;
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, error);
    if (!bound)
        return NULL;
    Server *server = g_new0(Server, 1);
    server->socket = g_steal_pointer(&socket);
    server->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    server->stopping = g_cancellable_new();
    server->files = server_files_new();
    g_mutex_init(&server->lock);
    server->handlers = g_thread_pool_new(answer, server, MAX_CONNECTIONS, FALSE, NULL);
    server->listening = g_thread_new("server", accept_connections, server);
    return server;
}

void server_stop(Server *server) {
    g_cancellable_cancel(server->stopping);
    g_thread_join(server->listening);
    g_thread_pool_free(server->handlers, FALSE, TRUE);
    g_hash_table_unref(server->files);
    g_mutex_clear(&server->lock);
    g_object_unref(server->stopping);
    g_object_unref(server->socket);
    g_free(server);
}

uint16_t server_port(const Server *server) {
    return server->port;
}

void server_publish(Server *server, GHashTable *files) {
    g_mutex_lock(&server->lock);
    GHashTable *old = server->files;
    server->files = files;
    g_mutex_unlock(&server->lock);
    g_hash_table_unref(old);
}
