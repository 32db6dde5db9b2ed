#include "tools/server/table_site.h"

#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "tools/cli/resource.h"
#include "tools/server/channel.h"

#include <string.h>

/* Greeting a page is far more work than sending a file. */
enum { MAX_PAGES_PER_SEAT = 8, SOCKET_COST = 20, PICTURE_THREADS = 2 };

struct TableSite {
    Arena *arena;
    WebServer *server;
    Texts tokens, files;
    TableThread *thread;
    GThreadPool *drawing;
    ChannelHandlers handlers;
    GHashTable *channels;   /* by their ids */
    int pages[MAX_PLAYERS]; /* how many of them each screen has */
};

/* From the table's thread to the server's. Without a message, the page's move was taken. */
typedef struct PageDelivery {
    TableSite *site;
    guint page;
    char message[];
} PageDelivery;

typedef struct PictureRequest {
    WebRequest request;
    char *name;
    TableThread *table;
    PictureScale scale;
    GBytes *picture;
} PictureRequest;

static Channel *find_channel(const TableSite *site, guint page) {
    return g_hash_table_lookup(site->channels, &page);
}

static gboolean deliver(gpointer data) {
    const PageDelivery *delivery = data;
    Channel *channel = find_channel(delivery->site, delivery->page);
    if (channel && *delivery->message)
        channel_send(channel, delivery->message);
    else if (channel)
        channel_refund(channel);
    return G_SOURCE_REMOVE;
}

static void post_message(void *context, guint page, const char *message) {
    size_t size = strlen(message) + 1;
    PageDelivery *delivery = g_malloc(sizeof *delivery + size);
    delivery->site = context;
    delivery->page = page;
    memcpy(delivery->message, message, size);
    web_server_post(delivery->site->server, deliver, delivery, g_free);
}

/* Each move waits for the one before, so that no pace of playing is too fast. */
static void post_refund(void *context, guint page) {
    post_message(context, page, "");
}

static void on_opened(void *context, Channel *channel) {
    TableSite *site = context;
    guint page = channel_id(channel);
    int screen = channel_link(channel);
    if (site->pages[screen] == MAX_PAGES_PER_SEAT) {
        channel_refuse(channel, "This seat is open in too many pages. Close one of them.");
        return;
    }
    site->pages[screen]++;
    g_hash_table_insert(site->channels, g_memdup2(&page, sizeof page), channel);
    table_thread_open_page(site->thread, page, screen);
}

static void on_received(void *context, Channel *channel, GBytes *message) {
    const TableSite *site = context;
    if (!table_thread_receive(site->thread, channel_id(channel), channel_link(channel), message))
        channel_refuse(channel, "The table has too many messages waiting.");
}

static void on_closed(void *context, Channel *channel) {
    TableSite *site = context;
    guint page = channel_id(channel);
    if (!g_hash_table_remove(site->channels, &page))
        return;
    site->pages[channel_link(channel)]--;
    table_thread_close_page(site->thread, page, channel_link(channel));
}

static gboolean answer_with_picture(gpointer data) {
    const PictureRequest *job = data;
    if (job->picture)
        web_answer(&job->request, ".webp", job->picture);
    else
        web_refuse_as_missing(&job->request);
    web_release(&job->request);
    return G_SOURCE_REMOVE;
}

static void free_picture_request(gpointer data) {
    PictureRequest *job = data;
    g_bytes_unref(job->picture);
    g_free(job->name);
    g_free(job);
}

static void *draw(void *data) {
    PictureRequest *job = data;
    job->picture = table_thread_picture(job->table, job->name, job->scale);
    return NULL;
}

/* The threads of GLib's pool have the system's own size of stack, which on macOS is too small. */
static void draw_picture(gpointer data, gpointer context) {
    PictureRequest *job = data;
    const TableSite *site = context;
    Thread thread;
    if (!job->request.peer->hung_up) {
        if (!thread_start(&thread, draw, job))
            interrupt_out_of_memory();
        thread_join(&thread);
    }
    web_server_post(site->server, answer_with_picture, job, free_picture_request);
}

static void ask_for_picture(const TableSite *site, const WebRequest *request, const char *name,
                            PictureScale scale) {
    PictureRequest job = {web_hold(request), g_strdup(name), .table = site->thread, .scale = scale};
    g_thread_pool_push(site->drawing, g_memdup2(&job, sizeof job), NULL);
}

/* A link has no slash at its end, so the page's addresses must name the token to lead below it. */
static void answer_with_page(const WebRequest *request, const char *token) {
    g_autoptr(GRegex) address = g_regex_new("\\b(href|src)=\"(?=[\\w-]+\\.(css|js)\")", 0, 0, NULL);
    g_autofree char *below = g_strdup_printf("\\g<0>%s/", token);
    char *text =
        g_regex_replace(address, resource_bytes("/table/index.html").data, -1, 0, below, 0, NULL);
    g_autoptr(GBytes) page = g_bytes_new_take(text, strlen(text));
    web_answer(request, ".html", page);
}

static void answer_with_file(const TableSite *site, const WebRequest *request, const char *name) {
    VECTOR_EACH (known, site->files)
        if (strcmp(*known, name) == 0) {
            g_autofree char *path = g_strconcat("/table/", name, NULL);
            Bytes bytes = resource_bytes(path);
            g_autoptr(GBytes) file = g_bytes_new_static(bytes.data, bytes.size);
            web_answer(request, name, file);
            return;
        }
    web_refuse_as_missing(request);
}

/* Takes as long for a token that is nearly right as for any other. */
static int find_screen(const TableSite *site, const char *token, size_t length) {
    int found = NO_LINK;
    for (size_t screen = 0; screen < site->tokens.count; screen++) {
        const char *right = site->tokens.items[screen];
        if (strlen(right) != length)
            continue;
        volatile int difference = 0;
        for (size_t i = 0; i < length; i++)
            difference |= right[i] ^ token[i];
        if (!difference)
            found = (int)screen;
    }
    return found;
}

bool table_site_answer(TableSite *site, const WebRequest *request) {
    size_t length = strcspn(request->path, "/");
    int screen = find_screen(site, request->path, length);
    if (screen == NO_LINK)
        return false;
    const char *rest = request->path + length, *token = site->tokens.items[screen];
    bool is_socket = strcmp(rest, "/socket") == 0;
    if (!web_admit(request, screen, is_socket ? SOCKET_COST : 1))
        return true;
    if (is_socket) {
        channel_accept(request, &site->handlers);
    } else if (!*rest) {
        answer_with_page(request, token);
    } else if (strcmp(rest, "/") == 0) {
        g_autofree char *link = g_strconcat("../", token, NULL);
        web_refuse(request, SOUP_STATUS_FOUND, "");
        soup_message_headers_replace(soup_server_message_get_response_headers(request->message),
                                     "Location", link);
    } else if (g_str_has_prefix(rest, "/small/")) {
        ask_for_picture(site, request, rest + strlen("/small/"), PICTURE_SMALL);
    } else if (g_str_has_prefix(rest, "/large/")) {
        ask_for_picture(site, request, rest + strlen("/large/"), PICTURE_LARGE);
    } else {
        answer_with_file(site, request, rest + 1);
    }
    return true;
}

TableSite *table_site_new(WebServer *server, Texts tokens, RecordKeeper *keeper) {
    Arena *arena = arena_new();
    TableSite *site = ARENA_NEW(arena, TableSite);
    *site = (TableSite){arena,
                        server,
                        tokens,
                        resource_list(arena, "/table/"),
                        table_thread_new((PageSender){site, post_message, post_refund}, keeper),
                        g_thread_pool_new(draw_picture, site, PICTURE_THREADS, FALSE, NULL),
                        {site, on_opened, on_received, on_closed},
                        .channels = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL)};
    return site;
}

void table_site_free(TableSite *site) {
    g_thread_pool_free(site->drawing, FALSE, TRUE);
    table_thread_free(site->thread);
    g_hash_table_unref(site->channels);
    arena_free(site->arena);
}

TableThread *table_site_thread(const TableSite *site) {
    return site->thread;
}
