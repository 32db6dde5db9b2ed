#include "tools/server/web_server.h"

#include "core/cards/variant.h"
#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "tools/server/listener.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum {
    /* A tunnel may ask for a hundred pictures at once. */
    MAX_PEERS_PER_LINK = 128,
    REQUESTS_AT_ONCE = 2000,
    REQUESTS_EACH_SECOND = 200,
    WRONG_LINK_COST = 10,
    ANSWER_SECONDS = 120,
    STOP_SECONDS = 5,
};

struct WebServer {
    WebOptions options;
    Listener *listener;
    GMainContext *context;
    SoupServer *soup;
    Thread thread;
    atomic_bool stopping;
    WebHandler *handler;
    void *handler_context;
    RateLimit requests[MAX_PLAYERS], wrong_links;
    char *codespace_name; /* of the port, or NULL */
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
    {".webp", "image/webp"},
};

static void set_header(const WebRequest *request, const char *name, const char *value) {
    soup_message_headers_replace(soup_server_message_get_response_headers(request->message), name,
                                 value);
}

/* A header that comes twice is joined with a comma, and so matches nothing. */
static const char *header(const WebRequest *request, const char *name) {
    return soup_message_headers_get_list(soup_server_message_get_request_headers(request->message),
                                         name);
}

static void set_policy(const WebRequest *request, const char *more_styles) {
    bool framed = request->server->options.framed;
    g_autofree char *policy = g_strdup_printf(
        "default-src 'none'; script-src 'self'; style-src 'self'%s; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; %s",
        more_styles,
        framed ? "frame-src 'self'; frame-ancestors 'self'" : "frame-ancestors 'none'");
    set_header(request, "Content-Security-Policy", policy);
}

void web_allow_inline_styles(const WebRequest *request) {
    set_policy(request, " 'unsafe-inline'");
}

static void set_common_headers(const WebRequest *request) {
    set_policy(request, "");
    set_header(request, "Referrer-Policy", "no-referrer");
    set_header(request, "X-Content-Type-Options", "nosniff");
    set_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    set_header(request, "Cache-Control", "no-store");
    set_header(request, "Connection", "close");
}

void web_answer(const WebRequest *request, const char *name, GBytes *body) {
    const char *type = "text/plain; charset=utf-8";
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (g_str_has_suffix(name, types[i].ending))
            type = types[i].type;
    set_header(request, "Content-Type", type);
    if (g_str_has_prefix(type, "image/"))
        set_header(request, "Cache-Control", "private, max-age=86400");
    soup_server_message_set_status(request->message, SOUP_STATUS_OK, NULL);
    soup_message_body_append_bytes(soup_server_message_get_response_body(request->message), body);
}

void web_refuse(const WebRequest *request, SoupStatus status, const char *why) {
    soup_server_message_set_status(request->message, status, NULL);
    soup_server_message_set_response(request->message, "text/plain; charset=utf-8",
                                     SOUP_MEMORY_COPY, why, strlen(why));
}

static bool refuse_as_too_many(const WebRequest *request) {
    static const char why[] = "That is too many requests. Try again in a moment.\n";
    web_refuse(request, SOUP_STATUS_BAD_REQUEST, why);
    /* libsoup 3.0 has no name for it. */
    soup_server_message_set_status(request->message, 429, "Too Many Requests");
    set_header(request, "Retry-After", "1");
    return false;
}

void web_refuse_as_missing(const WebRequest *request) {
    if (request->peer->link == NO_LINK &&
        !rate_limit_take(&request->server->wrong_links, WRONG_LINK_COST, REQUESTS_AT_ONCE,
                         REQUESTS_EACH_SECOND))
        refuse_as_too_many(request);
    else
        web_refuse(request, SOUP_STATUS_NOT_FOUND,
                   "There is nothing at this address. Ask whoever gave you the link for the whole "
                   "of it.\n");
}

bool web_admit(const WebRequest *request, int link, int cost) {
    WebServer *server = request->server;
    if (listener_count(server->listener, link) >= MAX_PEERS_PER_LINK ||
        !rate_limit_take(&server->requests[link], cost, REQUESTS_AT_ONCE, REQUESTS_EACH_SECOND))
        return refuse_as_too_many(request);
    request->peer->link = link;
    peer_allow_seconds(request->peer, ANSWER_SECONDS);
    return true;
}

WebRequest web_hold(const WebRequest *request) {
    request->peer->in_use = true;
    soup_server_pause_message(request->server->soup, request->message);
    return (WebRequest){request->server, g_object_ref(request->message), request->peer, NULL};
}

void web_release(const WebRequest *held) {
    if (!held->peer->closed)
        soup_server_unpause_message(held->server->soup, held->message);
    held->peer->in_use = false;
    g_object_unref(held->message);
}

/* Whether `authority` is the name, with or without a port. */
static bool has_name(const char *authority, const char *name) {
    if (g_ascii_strncasecmp(authority, name, strlen(name)) != 0)
        return false;
    const char *port = authority + strlen(name);
    return !*port ||
           (*port == ':' && g_ascii_string_to_unsigned(port + 1, 10, 0, G_MAXUINT16, NULL, NULL));
}

static bool is_codespace(const WebServer *server, const char *authority) {
    return server->codespace_name && has_name(authority, server->codespace_name);
}

static bool is_allowed(const WebServer *server, const char *authority) {
    VECTOR_EACH (name, server->options.allowed_hosts)
        if (has_name(authority, *name))
            return true;
    return is_codespace(server, authority);
}

/* A web site can point its own name at this machine, and would then be allowed to read the page. */
static bool host_is_ours(const WebRequest *request, const char *host) {
    g_autoptr(GSocketAddress) local = g_socket_get_local_address(request->peer->socket, NULL);
    if (!host || !local)
        return false;
    g_autofree char *figures =
        g_inet_address_to_string(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(local)));
    g_autofree char *bracketed = g_strdup_printf("[%s]", figures);
    const char *unmapped =
        g_str_has_prefix(figures, "::ffff:") ? strrchr(figures, ':') + 1 : figures;
    return has_name(host, "127.0.0.1") || has_name(host, "localhost") || has_name(host, unmapped) ||
           has_name(host, bracketed) || is_allowed(request->server, host);
}

/* A browser names the origin of every WebSocket, and of every request that another site may read.
 */
static bool origin_is_ours(const WebRequest *request, const char *host) {
    const char *origin = header(request, "Origin");
    if (!origin)
        return true;
    if (!g_str_has_prefix(origin, "http://") && !g_str_has_prefix(origin, "https://"))
        return false;
    const char *authority = strchr(origin, '/') + 2;
    /* The proxy of Codespaces may put this in place of the page's own origin, and of no other. */
    g_autofree char *local = g_strdup_printf("localhost:%u", web_server_port(request->server));
    return g_ascii_strcasecmp(authority, host) == 0 || is_allowed(request->server, authority) ||
           (is_codespace(request->server, host) && strcmp(authority, local) == 0);
}

static WebRequest request_of(WebServer *server, SoupServerMessage *message, const char *path) {
    return (WebRequest){
        server, message,
        listener_find(server->listener, soup_server_message_get_remote_address(message)),
        path + (*path == '/')};
}

/* Comes before any body is read. */
static void check_head(G_GNUC_UNUSED SoupServer *soup, SoupServerMessage *message, const char *path,
                       G_GNUC_UNUSED GHashTable *query, gpointer server) {
    WebRequest request = request_of(server, message, path);
    const char *method = soup_server_message_get_method(message), *host = header(&request, "Host"),
               *length = header(&request, "Content-Length");
    set_common_headers(&request);
    /* libsoup would copy a file once for each of any number of ranges. */
    soup_message_headers_remove(soup_server_message_get_request_headers(message), "Range");
    if (!request.peer) {
        web_refuse(&request, SOUP_STATUS_SERVICE_UNAVAILABLE, "");
    } else if (header(&request, "Transfer-Encoding") || (length && strcmp(length, "0") != 0)) {
        peer_hang_up(request.peer, BARE_ANSWER("413 Content Too Large"));
        web_refuse(&request, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, "");
    } else if (!host_is_ours(&request, host) || !origin_is_ours(&request, host)) {
        web_refuse(&request, SOUP_STATUS_FORBIDDEN,
                   "Deckwright does not answer to this name. For a tunnel or a forwarded port, "
                   "start `play --web` with `--allow-host NAME`.\n");
    } else if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD) {
        set_header(&request, "Allow", "GET, HEAD");
        web_refuse(&request, SOUP_STATUS_METHOD_NOT_ALLOWED, "");
    }
}

static void handle(G_GNUC_UNUSED SoupServer *soup, SoupServerMessage *message, const char *path,
                   G_GNUC_UNUSED GHashTable *query, gpointer data) {
    WebServer *server = data;
    WebRequest request = request_of(server, message, path);
    server->handler(server->handler_context, &request);
}

static void hand_to_soup(void *context, Peer *peer) {
    g_autoptr(GIOStream) stream = peer_stream(peer);
    g_autoptr(GSocketAddress) local = g_socket_get_local_address(peer->socket, NULL);
    soup_server_accept_iostream(((WebServer *)context)->soup, stream, local, peer->address, NULL);
}

static void *run(void *data) {
    WebServer *server = data;
    g_main_context_push_thread_default(server->context);
    server->soup = soup_server_new(NULL, NULL);
    soup_server_add_early_handler(server->soup, NULL, check_head, server, NULL);
    soup_server_add_handler(server->soup, NULL, handle, server, NULL);
    listener_start(server->listener, hand_to_soup, server);
    while (!server->stopping)
        g_main_context_iteration(server->context, TRUE);

    listener_stop(server->listener);
    gint64 deadline = g_get_monotonic_time() + STOP_SECONDS * G_TIME_SPAN_SECOND;
    while (!listener_is_empty(server->listener) && g_get_monotonic_time() < deadline)
        g_main_context_iteration(server->context, TRUE);
    g_main_context_pop_thread_default(server->context);
    return NULL;
}

static char *name_in_codespace(guint16 port) {
    const char *codespace = g_getenv("CODESPACE_NAME"),
               *domain = g_getenv("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN");
    return codespace && *codespace && domain && *domain
               ? g_strdup_printf("%s-%u.%s", codespace, port, domain)
               : NULL;
}

WebServer *web_server_new(const WebOptions *options, GError **error) {
    g_autoptr(GInetAddress) address =
        g_inet_address_new_from_string(options->address ? options->address : "127.0.0.1");
    Listener *listener = listener_new(address, options->port, error);
    if (!listener)
        return NULL;
    WebServer *server = g_new(WebServer, 1);
    *server = (WebServer){*options, listener, .context = g_main_context_new(),
                          .codespace_name = name_in_codespace(listener_port(listener))};
    return server;
}

guint16 web_server_port(const WebServer *server) {
    return listener_port(server->listener);
}

const char *web_server_local_site(const WebServer *server, Arena *arena) {
    return server->codespace_name
               ? arena_printf(arena, "https://%s", server->codespace_name)
               : arena_printf(arena, "http://127.0.0.1:%u", web_server_port(server));
}

void web_server_start(WebServer *server, WebHandler *handler, void *context) {
    server->handler = handler;
    server->handler_context = context;
    if (!thread_start(&server->thread, run, server))
        interrupt_out_of_memory();
}

void web_server_stop(WebServer *server) {
    server->stopping = true;
    g_main_context_wakeup(server->context);
    thread_join(&server->thread);
}

void web_server_free(WebServer *server) {
    g_clear_object(&server->soup);
    listener_free(server->listener);
    g_main_context_unref(server->context);
    g_free(server->codespace_name);
    g_free(server);
}

void web_server_post(WebServer *server, GSourceFunc call, gpointer data, GDestroyNotify free_data) {
    g_autoptr(GSource) source = g_idle_source_new();
    g_source_set_priority(source, G_PRIORITY_DEFAULT);
    g_source_set_callback(source, call, data, free_data);
    g_source_attach(source, server->context);
}

static bool start_opener(const char *program, const char *address) {
    g_autoptr(GSubprocess) opener =
        program && *program
            ? g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, address, NULL)
            : NULL;
    return opener != NULL;
}

/* A dev container sets BROWSER, and under WSL the browser is that of Windows. */
void web_open_browser(const char *address) {
    g_autoptr(GError) error = NULL;
    if (!g_app_info_launch_default_for_uri(address, NULL, &error) &&
        !start_opener(g_getenv("BROWSER"), address) && !start_opener("explorer.exe", address) &&
        !start_opener("xdg-open", address))
        terminal_complain("cannot open a browser: %s", error->message);
}
