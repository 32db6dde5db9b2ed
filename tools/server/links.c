#include "tools/server/links.h"

#include "core/os/console.h"
#include "core/os/files.h"
#include "core/os/network.h"
#include "tools/terminal/qr_code.h"
#include "tools/terminal/terminal.h"

#include <errno.h>
#include <gio/gio.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINKS_FORMAT = 1, TOKEN_DIGITS = 32, MAX_LINKS_BYTES = 65536 };

void secret_draw(void *bytes, size_t size) {
    FILE *source = fopen("/dev/urandom", "rbe");
    if (!source || fread(bytes, size, 1, source) != 1) {
        terminal_complain("cannot read /dev/urandom, which links and deals are drawn from: %s",
                          g_strerror(errno));
        _Exit(EXIT_FAILURE);
    }
    fclose(source);
}

Texts links_draw_tokens(Arena *arena, int count) {
    Texts tokens = {0};
    while (count--) {
        uint64_t halves[2];
        secret_draw(halves, sizeof halves);
        VECTOR_PUSH(arena, tokens,
                    arena_printf(arena, "%016" PRIx64 "%016" PRIx64, halves[0], halves[1]));
    }
    return tokens;
}

static const char *site_at(Arena *arena, const char *address, uint16_t port) {
    return arena_printf(arena, strchr(address, ':') ? "http://[%s]:%u" : "http://%s:%u", address,
                        port);
}

/* Whose link is next; each call takes the lowest bit off. */
static const char *next_owner(uint32_t *people) {
    int seat = g_bit_nth_lsf(*people, -1);
    *people &= *people - 1;
    return seat < 0 ? "The replay" : seat_name(seat);
}

static void show_codes(Arena *arena, const Links *links, const char *site, uint32_t people) {
    VECTOR_EACH (token, links->tokens) {
        const char *link = arena_printf(arena, "%s/%s", site, *token);
        fprintf(stderr, "\n%s: %s\n", next_owner(&people), link);
        qr_code_print(stderr, link);
    }
    fputc('\n', stderr);
}

const char *links_show(Arena *arena, const Links *links, const char *local_site, uint32_t people) {
    const char *address = links->address ? links->address : "127.0.0.1";
    g_autoptr(GInetAddress) parsed = g_inet_address_new_from_string(address);
    bool everywhere = g_inet_address_get_is_any(parsed);
    const char *site =
        everywhere || !links->address ? local_site : site_at(arena, address, links->port);
    const char *outside = everywhere ? network_address(arena) : links->address;
    if (outside)
        show_codes(arena, links, site_at(arena, outside, links->port), people);
    else if (everywhere)
        terminal_complain("this machine is on no network, so other devices cannot join yet");
    if (links->address && !g_inet_address_get_is_loopback(parsed))
        terminal_wrap(
            stderr, 0,
            "Every device on this network can reach the table, but gets nothing without a "
            "link. Whoever has a link has that seat. Nothing is encrypted, so use a "
            "network that you trust.");
    if (links->allowed_hosts.count)
        fprintf(stderr,
                "From afar, a link starts with the address of %s in place of this machine's.\n",
                links->allowed_hosts.items[0]);

    if (everywhere && outside)
        fputs("On this machine, the same links are:\n", stderr);

    /* A script gets the bare links. */
    VECTOR_EACH (token, links->tokens) {
        if (console_is_terminal(stdout))
            printf("%s: ", next_owner(&people));
        printf("%s/%s\n", site, *token);
    }
    fflush(stdout);
    return arena_printf(arena, "%s/%s", site, links->tokens.items[0]);
}

/* A relative XDG_STATE_HOME is invalid by its standard, and would lead into the project. */
const char *links_file(Arena *arena, const char *record_path, const Record *record) {
    const char *state = g_getenv("XDG_STATE_HOME"), *home = g_getenv("HOME");
    if (!state || !g_path_is_absolute(state))
        state =
            home && g_path_is_absolute(home) ? arena_printf(arena, "%s/.local/state", home) : NULL;
    const char *real = path_resolve(arena, record_path);
    if (!state || !real)
        return NULL;
    g_autofree char *name = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, arena_printf(arena, "%" PRId64 " %s", record->started, real), -1);
    return arena_printf(arena, "%s/deckwright/links/%.32s.json", state, name);
}

const char *links_save(Arena *arena, const char *file, const Links *links) {
    JsonWriter out = {.text.arena = arena};
    json_open(&out, NULL, '{');
    json_put_number(&out, "format", LINKS_FORMAT);
    json_put_text(&out, "host", links->address);
    json_put_texts(&out, "allowed_hosts", links->allowed_hosts);
    json_put_number(&out, "port", links->port);
    json_put_texts(&out, "tokens", links->tokens);
    json_close(&out, '}');

    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return arena_printf(arena, "`%s`: %s", folder, g_strerror(errno));
    return g_file_set_contents_full(file, buffer_text(&out.text), -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error)
               ? NULL
               : arena_strdup(arena, error->message);
}

static Texts member_texts(Arena *arena, const JsonNode *object, const char *key) {
    Texts texts = {0};
    VECTOR_EACH (item, json_member(object, key)->children)
        if (item->kind == JSON_KIND_TEXT)
            VECTOR_PUSH(arena, texts, item->text);
    return texts;
}

bool links_load(Arena *arena, const char *file, int count, Links *links) {
    Bytes bytes;
    int64_t port;
    const JsonNode *saved = file_read(arena, file, MAX_LINKS_BYTES, &bytes) == 0
                                ? json_parse(arena, bytes.data, bytes.size)
                                : NULL;
    if (!saved || !json_member_number(saved, "format", LINKS_FORMAT, LINKS_FORMAT, &(int64_t){0}) ||
        !json_member_number(saved, "port", 1, UINT16_MAX, &port))
        return false;
    *links = (Links){json_member_text(saved, "host"), member_texts(arena, saved, "allowed_hosts"),
                     (uint16_t)port, member_texts(arena, saved, "tokens")};
    VECTOR_EACH (token, links->tokens)
        if (strspn(*token, "0123456789abcdef") != TOKEN_DIGITS || (*token)[TOKEN_DIGITS])
            return false;
    return links->tokens.count == (size_t)count;
}
