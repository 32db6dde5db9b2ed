#include "tools/pull/download.h"

#include "schema/base/limits.h"
#include "tools/terminal/terminal.h"

#include <libsoup/soup.h>
#include <stdint.h>
#include <string.h>

enum { MOST_REDIRECTS = 10, CHUNK_BYTES = 64 * 1024 };

static const char CUT_SHORT[] = "the reply was cut short";

const char download_sharing_cure[] =
    "let anyone with the link view it (in Google Sheets: Share, General access); elsewhere, give "
    "the address that downloads the file itself";

/* A time-out of the socket would let a server drip bytes for ever. So each step is asynchronous,
 * and one timer cancels whichever is under way. */
typedef struct HttpTransfer {
    Arena *arena;
    unsigned seconds;
    size_t most_bytes;
    GMainContext *context;
    GCancellable *deadline;
    SoupSession *session;
    GAsyncResult *result; /* of the last step, once it has ended */
    Download made;
} HttpTransfer;

static void on_step_end(GObject *source, GAsyncResult *result, void *transfer) {
    (void)source;
    ((HttpTransfer *)transfer)->result = g_object_ref(result);
}

static gboolean on_deadline(void *transfer) {
    g_cancellable_cancel(((HttpTransfer *)transfer)->deadline);
    return G_SOURCE_REMOVE;
}

static GAsyncResult *await_step(HttpTransfer *transfer) {
    while (!transfer->result)
        g_main_context_iteration(transfer->context, TRUE);
    return g_steal_pointer(&transfer->result);
}

static void fail(HttpTransfer *transfer, const char *fault, const char *cure) {
    transfer->made = (Download){.fault = arena_strdup(transfer->arena, fault), .cure = cure};
}

static void fail_by_error(HttpTransfer *transfer, const GError *error) {
    if (g_cancellable_is_cancelled(transfer->deadline))
        fail(transfer,
             arena_printf(transfer->arena, "it did not come within %u second%s", transfer->seconds,
                          plural_s(transfer->seconds)),
             "try again, or wait longer with `--timeout`");
    else if (g_error_matches(error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
        fail(transfer, "the server's certificate is not trusted",
             "check the address and this machine's clock, and that ca-certificates is installed");
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
        fail(transfer, CUT_SHORT, "try again");
    else
        fail(transfer, error->message, "check the address and the connection, and try again");
}

static void fail_by_status(HttpTransfer *transfer, SoupStatus status) {
    bool is_private = status == SOUP_STATUS_UNAUTHORIZED || status == SOUP_STATUS_FORBIDDEN;
    fail(transfer,
         arena_printf(transfer->arena, "the server answers %u, %s", status,
                      soup_status_get_phrase(status)),
         is_private                            ? download_sharing_cure
         : SOUP_STATUS_IS_SERVER_ERROR(status) ? "try again later"
                                               : "see whether the address works in a browser");
}

static void fail_by_size(HttpTransfer *transfer) {
    fail(transfer,
         arena_printf(transfer->arena, "it is larger than the limit of %zu MB for a file",
                      transfer->most_bytes / MEGABYTE),
         "keep pictures out of the spreadsheet, or fetch one tab as a .csv file");
}

static void read_to_end(HttpTransfer *transfer, GInputStream *body) {
    Buffer bytes = {.arena = transfer->arena};
    char *chunk = arena_alloc(transfer->arena, CHUNK_BYTES);
    for (gssize size = 1; size > 0 && !transfer->made.fault;) {
        g_autoptr(GError) error = NULL;
        g_input_stream_read_async(body, chunk, CHUNK_BYTES, G_PRIORITY_DEFAULT, transfer->deadline,
                                  on_step_end, transfer);
        g_autoptr(GAsyncResult) result = await_step(transfer);
        size = g_input_stream_read_finish(body, result, &error);
        if (size < 0)
            fail_by_error(transfer, error);
        else if (bytes.length + (size_t)size > transfer->most_bytes)
            fail_by_size(transfer);
        else
            buffer_append(&bytes, chunk, (size_t)size);
    }
    transfer->made.bytes = (Bytes){buffer_text(&bytes), bytes.length};
}

/* Half a table is a table too, and libsoup lets a reply end short of its stated length, or within
 * gzip. So both are checked here. Older versions also take a break just between two chunks for the
 * end, and do not let on: there only gzip tells, which is one reason to ask for it. */
static void read_body(HttpTransfer *transfer, SoupMessageHeaders *headers, GInputStream *body) {
    const char *type = soup_message_headers_get_content_type(headers, NULL);
    transfer->made.is_web_page = type && g_ascii_strcasecmp(type, "text/html") == 0;
    uint64_t length = (uint64_t)soup_message_headers_get_content_length(headers);
    if (length > transfer->most_bytes) {
        fail_by_size(transfer);
    } else if (soup_message_headers_header_equals(headers, "Content-Encoding", "gzip")) {
        g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
        g_autoptr(GInputStream) unpacked = g_converter_input_stream_new(body, G_CONVERTER(gzip));
        g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(unpacked), FALSE);
        read_to_end(transfer, unpacked);
    } else {
        read_to_end(transfer, body);
        if (!transfer->made.fault && transfer->made.bytes.size < length)
            fail(transfer, CUT_SHORT, "try again");
    }
}

static bool is_secure(GUri *address) {
    return strcmp(g_uri_get_scheme(address), "https") == 0;
}

static bool is_on_the_web(GUri *address) {
    return address && g_uri_get_host(address) && *g_uri_get_host(address) &&
           (is_secure(address) || strcmp(g_uri_get_scheme(address), "http") == 0);
}

/* NULL after a failure. */
static GUri *redirect_target(HttpTransfer *transfer, GUri *from, const char *location) {
    g_autoptr(GUri) to = g_uri_parse_relative(from, location, SOUP_HTTP_URI_FLAGS, NULL);
    if (!is_on_the_web(to))
        fail(transfer, "the server redirects to what is no web address",
             "see whether the address works in a browser");
    else if (is_secure(from) && !is_secure(to))
        fail(transfer, "the server redirects from HTTPS to plain HTTP, which anyone could alter",
             "if that will do, give the `http://` address itself");
    return transfer->made.fault ? NULL : g_steal_pointer(&to);
}

/* As for curl and Python, SSL_CERT_FILE names the authorities to trust in place of the system's. */
static bool prepare_tls(HttpTransfer *transfer) {
    if (!g_tls_backend_supports_tls(g_tls_backend_get_default())) {
        fail(transfer, "this machine has no support for HTTPS", "install glib-networking");
        return false;
    }
    const char *named = g_getenv("SSL_CERT_FILE");
    if (!named || !*named)
        return true;
    g_autofree char *path = g_canonicalize_filename(named, NULL);
    g_autoptr(GTlsDatabase) authorities = g_tls_file_database_new(path, NULL);
    if (authorities)
        soup_session_set_tls_database(transfer->session, authorities);
    else
        fail(transfer, "the file that SSL_CERT_FILE names cannot be read",
             "mend that variable, or unset it");
    return authorities != NULL;
}

/* Gives the address to go on to, or NULL when the transfer is over. */
static GUri *request(HttpTransfer *transfer, GUri *address) {
    if (is_secure(address) && !prepare_tls(transfer))
        return NULL;
    g_autoptr(SoupMessage) message = soup_message_new_from_uri(SOUP_METHOD_GET, address);
    soup_message_add_flags(message, SOUP_MESSAGE_NO_REDIRECT);
    soup_message_disable_feature(message, SOUP_TYPE_CONTENT_DECODER);
    soup_message_headers_replace(soup_message_get_request_headers(message), "Accept-Encoding",
                                 "gzip");
    soup_session_send_async(transfer->session, message, G_PRIORITY_DEFAULT, transfer->deadline,
                            on_step_end, transfer);
    g_autoptr(GAsyncResult) result = await_step(transfer);
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) body = soup_session_send_finish(transfer->session, result, &error);
    SoupStatus status = soup_message_get_status(message);
    SoupMessageHeaders *headers = soup_message_get_response_headers(message);
    const char *location = soup_message_headers_get_one(headers, "Location");
    GUri *next = NULL;
    if (!body)
        fail_by_error(transfer, error);
    else if (SOUP_STATUS_IS_REDIRECTION(status) && location)
        next = redirect_target(transfer, address, location);
    else if (status != SOUP_STATUS_OK)
        fail_by_status(transfer, status);
    else
        read_body(transfer, headers, body);
    /* Or closing the stream would wait for the rest of a reply that is not wanted. */
    soup_session_abort(transfer->session);
    return next;
}

static void follow(HttpTransfer *transfer, const char *written) {
    GUri *address = g_uri_parse(written, SOUP_HTTP_URI_FLAGS, NULL);
    if (!is_on_the_web(address))
        fail(transfer, "it is no web address", "copy it whole from the browser");
    for (int redirects = 0; address && !transfer->made.fault; redirects++) {
        g_autoptr(GUri) asked = address;
        address = request(transfer, asked);
        if (address && redirects == MOST_REDIRECTS)
            fail(transfer, "the server redirects without end, as some do until one signs in",
                 download_sharing_cure);
    }
    g_clear_pointer(&address, g_uri_unref);
}

Download download(Arena *arena, const char *address, unsigned seconds, size_t most_bytes) {
    g_autoptr(GMainContext) context = g_main_context_new();
    g_main_context_push_thread_default(context);
    HttpTransfer transfer = {arena, seconds, most_bytes, context, .deadline = g_cancellable_new()};
    transfer.session = soup_session_new_with_options("user-agent", "deckwright/" DECKWRIGHT_VERSION,
                                                     "timeout", 0, NULL);
    g_autoptr(GSource) timer = g_timeout_source_new(seconds * 1000);
    g_source_set_callback(timer, on_deadline, &transfer, NULL);
    g_source_attach(timer, context);
    follow(&transfer, address);
    g_source_destroy(timer);
    while (g_main_context_iteration(context, FALSE))
        continue;
    g_object_unref(transfer.session);
    g_object_unref(transfer.deadline);
    g_main_context_pop_thread_default(context);
    return transfer.made;
}
