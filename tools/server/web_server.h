/* The HTTP server of `play --web`, `replay --web` and `watch`. It runs on a thread of its own,
 * checks where each request comes from, and hands those that pass to one function. A connection
 * carries one request. */
#ifndef TOOLS_SERVER_WEB_SERVER_H
#define TOOLS_SERVER_WEB_SERVER_H

#include "core/base/names.h"
#include "tools/server/peer.h"

/* The libsoup of Ubuntu 22.04. */
#define SOUP_VERSION_MIN_REQUIRED SOUP_VERSION_3_0
#define SOUP_VERSION_MAX_ALLOWED SOUP_VERSION_3_0
#include <libsoup/soup.h>

typedef struct WebServer WebServer;

typedef struct WebOptions {
    const char *address; /* in figures; NULL for 127.0.0.1 */
    guint16 port;        /* 0 for any that is free */
    /* What `Host` and `Origin` may be besides this machine. A name without a port has any. */
    Texts allowed_hosts;
    bool framed; /* its own pages may frame each other */
} WebOptions;

typedef struct WebRequest {
    WebServer *server;
    SoupServerMessage *message;
    Peer *peer;
    const char *path; /* without its first slash */
} WebRequest;

/* Is called on the server's thread, and must not keep it waiting. */
typedef void WebHandler(void *context, const WebRequest *request);

/* Takes the port. NULL after setting `error`. */
WebServer *web_server_new(const WebOptions *options, GError **error);
guint16 web_server_port(const WebServer *server);
/* Where the user's own browser finds a server on 127.0.0.1, without a last slash. In a codespace
 * that is the name under which GitHub forwards the port, to which the server then answers too. */
const char *web_server_local_site(const WebServer *server, Arena *arena);
void web_server_start(WebServer *server, WebHandler *handler, void *context);
/* Closes every connection. The handler and what is posted are not called again. */
void web_server_stop(WebServer *server);
void web_server_free(WebServer *server);

/* For any thread: has the server's thread run `call`, in the order of posting, and frees `data`. */
void web_server_post(WebServer *server, GSourceFunc call, gpointer data, GDestroyNotify free_data);

/* Counts the request as one of a person with this link, from 0 and below MAX_PLAYERS; most cost 1.
 * False after refusing it as one too many. */
bool web_admit(const WebRequest *request, int link, int cost);

/* The ending of `name` gives the type. Pictures are named by their content, and so may be kept. */
void web_answer(const WebRequest *request, const char *name, GBytes *body);
void web_refuse(const WebRequest *request, SoupStatus status, const char *why);
void web_refuse_as_missing(const WebRequest *request);
/* Lets the page that is answered have styles in its markup. */
void web_allow_inline_styles(const WebRequest *request);

/* For an answer that comes later: a copy of the request, without its path, to answer and release.
 */
WebRequest web_hold(const WebRequest *request);
void web_release(const WebRequest *held);

/* Opens the address in the user's browser, or says why not. */
void web_open_browser(const char *address);

#endif
