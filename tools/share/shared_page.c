#include "tools/share/shared_page.h"

#include "tools/cli/resource.h"
#include "tools/share/script_bundle.h"

#include <gio/gio.h>
#include <string.h>

enum { ID_DIGITS = 16, DIGEST_BYTES = 32 };

/* It is all that shows where scripts do not run, and local.js takes it away. */
#define NOTICE                                                                                     \
    "<p id=\"shared-notice\"><strong>%s</strong> is loading. If this line stays, you are looking " \
    "at a preview: save the file, and open it in a web browser such as Chrome, Firefox or "        \
    "Safari.</p>\n"
#define NOTICE_STYLE                                                                               \
    "#shared-notice { position: fixed; inset: 0; z-index: 9999; margin: 0; padding: 2em;"          \
    " font: 1.1em/1.5 system-ui, sans-serif; background: Canvas; color: CanvasText; }\n"

static char *replaced(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* In a script or a style these can only stand in a string or a comment, where a backslash changes
 * nothing. */
static const char *safe_in_element(Arena *arena, const char *text) {
    g_autofree char *safe = replaced(text, "<(/script|/style|!--)", "<\\\\\\1");
    return arena_strdup(arena, safe);
}

static const char *escaped(Arena *arena, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1), *safe = g_markup_escape_text(valid, -1);
    return arena_strdup(arena, safe);
}

static const char *styles_of(Arena *arena, const char *page) {
    Buffer styles = {.arena = arena};
    g_autoptr(GRegex) link = g_regex_new("<link [^>]*href=\"([^\"]+\\.css)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(link, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *file = g_match_info_fetch(match, 1);
        buffer_add(&styles, resource_bytes(arena_printf(arena, "/table/%s", file)).data);
    }
    buffer_add(&styles, NOTICE_STYLE);
    return safe_in_element(arena, buffer_text(&styles));
}

static void add_base64(Buffer *out, const void *bytes, size_t size) {
    g_autofree char *text = g_base64_encode(bytes, size);
    buffer_add(out, text);
}

/* As a Content-Security-Policy names the one script or style that it allows. */
static const char *policy_hash(Arena *arena, const char *text) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)text, -1);
    guint8 digest[DIGEST_BYTES];
    gsize size = sizeof digest;
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *spelt = g_base64_encode(digest, size);
    return arena_printf(arena, "'sha256-%s'", spelt);
}

/* Stands for all that a game in progress depends on. */
static const char *file_id(Arena *arena, const SharedGame *game) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)game->module.data, (gssize)game->module.size);
    g_checksum_update(checksum, (const guchar *)game->pack.data, (gssize)game->pack.size);
    return arena_strndup(arena, g_checksum_get_string(checksum), ID_DIGITS);
}

static void add_compressed(Buffer *out, const char *attributes, Bytes bytes) {
    g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream =
        g_converter_output_stream_new(memory, G_CONVERTER(compressor));
    g_output_stream_write_all(stream, bytes.data, bytes.size, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    buffer_printf(out, "<script type=\"application/gzip\" %s>", attributes);
    add_base64(out, g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
               g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
    buffer_add(out, "</script>\n");
}

static void add_picture(Buffer *out, const SharedPicture *picture) {
    buffer_printf(out, "<script type=\"" PICTURE_TYPE "\" data-%s=\"",
                  picture->scale == PICTURE_LARGE ? "large" : "small");
    VECTOR_EACH (name, picture->names)
        buffer_printf(out, "%s%s", name == picture->names.items ? "" : " ", *name);
    buffer_add(out, "\">");
    add_base64(out, picture->bytes.data, picture->bytes.size);
    buffer_add(out, "</script>\n");
}

/* A browser neither runs nor decodes a script of a type that it does not know. */
static void add_blocks(Buffer *out, const SharedGame *game) {
    Arena *arena = out->arena;
    buffer_printf(out, "<script type=\"text/plain\" id=\"shared-worker\">%s</script>\n",
                  safe_in_element(arena, resource_bytes("/table/worker.js").data));
    add_compressed(out, "id=\"shared-module\"", game->module);
    add_compressed(
        out,
        arena_printf(arena,
                     "id=\"shared-pack\" data-game=\"%s\" data-fingerprint=\"%s\" data-file=\"%s\"",
                     escaped(arena, game->title), game->fingerprint, file_id(arena, game)),
        game->pack);
    VECTOR_EACH (picture, game->pictures)
        add_picture(out, picture);
}

/* Copies the page up to and including the tag that starts so, and gives the rest. */
static const char *copy_through(Buffer *out, const char *page, const char *tag) {
    const char *start = strstr(page, tag);
    g_assert(start);
    const char *rest = strchr(start, '>') + 1;
    buffer_append(out, page, (size_t)(rest - page));
    buffer_add(out, "\n");
    return rest + strspn(rest, "\n");
}

Bytes shared_page(Arena *arena, const SharedGame *game) {
    const char *served = resource_bytes("/table/index.html").data;
    const char *title = escaped(arena, game->title), *styles = styles_of(arena, served);
    const char *script = safe_in_element(arena, script_bundle(arena, "local.js"));
    g_autofree char *page = replaced(served,
                                     " *(<title>.*</title>|<link [^>]*\\.css\"[^>]*>|"
                                     "<script [^>]*></script>|</body>|</html>)\n?",
                                     "");
    Buffer out = {.arena = arena};
    const char *rest = copy_through(&out, page, "<meta charset");
    buffer_printf(&out,
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "script-src %s 'wasm-unsafe-eval'; style-src %s; worker-src blob:; "
                  "img-src blob: data:; base-uri 'none'; form-action 'none'\">\n"
                  "<title>%s</title>\n<style>%s</style>\n",
                  policy_hash(arena, script), policy_hash(arena, styles), title, styles);
    /* Or a browser would ask a web site for one. */
    if (!strstr(page, "rel=\"icon\""))
        buffer_add(&out, "<link rel=\"icon\" href=\"data:,\">\n");
    rest = copy_through(&out, rest, "<body");
    buffer_printf(&out, NOTICE, title);
    buffer_add(&out, rest);
    add_blocks(&out, game);
    buffer_printf(&out, "<script type=\"module\">%s</script>\n</body>\n</html>\n", script);
    return (Bytes){buffer_text(&out), out.length};
}
