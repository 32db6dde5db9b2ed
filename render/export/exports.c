#include "render/export/exports.h"

#include "core/os/threads.h"
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/export/face_svg.h"
#include "render/face/face.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <string.h>

enum { LONGEST_FILE_NAME = 80 };

typedef struct Files Files;

struct Files {
    const Export *export;
    const char *ending;
    /* `card` is NULL for a back. */
    GBytes *(*encode)(const Export *export, const Face *face, const Card *card);
    const char **names; /* for each item, without side or ending */
    Mutex lock;
    GHashTable *backs; /* their bytes by face, since many cards share one */
};

const char *safe_file_name(Arena *arena, const char *text) {
    Buffer name = {.arena = arena};
    bool gap = false;
    for (const char *at = text; *at && name.length < LONGEST_FILE_NAME; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character) && character != '_') {
            gap = name.length > 0;
            continue;
        }
        buffer_add(&name, gap ? "-" : "");
        buffer_append(&name, at, (size_t)(g_utf8_next_char(at) - at));
        gap = false;
    }
    return name.length ? buffer_text(&name) : "card";
}

/* Some file systems take names that differ only in case or in how accents are stored for one. */
static const char *folded(Arena *arena, const char *name) {
    char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_ALL), *lower = g_utf8_casefold(plain, -1);
    const char *kept = arena_strdup(arena, lower);
    g_free(lower);
    g_free(plain);
    return kept;
}

/* A name that is taken gets the card's place in the deck, so it does not depend on the items. */
static const char **file_names(const Export *export) {
    Arena *arena = export->arena;
    const Deck *deck = renderer_deck(export->renderer);
    const char **names = ARENA_ARRAY(arena, const char *, deck->cards.count);
    Names taken = {.arena = arena};
    for (size_t i = 0; i < deck->cards.count; i++) {
        names[i] = safe_file_name(arena, deck->cards.items[i].id);
        while (names_add(&taken, folded(arena, names[i])) != i)
            names[i] = arena_printf(arena, "%s-%zu", names[i], i + 1);
    }
    for (size_t i = 0; i < export->list->count; i++)
        names[i] = names[export->list->items[i].card - deck->cards.items];
    return names;
}

static char *file_name(const Files *files, size_t item, Side side) {
    return g_strdup_printf("%s-%s.%s", files->names[item], side == SIDE_FRONT ? "front" : "back",
                           files->ending);
}

static GBytes *encoded_back(Files *files, const Face *face) {
    mutex_lock(&files->lock);
    GBytes *bytes = g_hash_table_lookup(files->backs, face);
    if (!bytes) {
        bytes = files->encode(files->export, face, NULL);
        g_hash_table_insert(files->backs, (void *)face, bytes);
    }
    mutex_unlock(&files->lock);
    return g_bytes_ref(bytes);
}

static bool write_face(void *context, size_t item, Side side, const Face *face) {
    Files *files = context;
    const Export *export = files->export;
    GBytes *bytes = face->shared
                        ? encoded_back(files, face)
                        : files->encode(export, face,
                                        side == SIDE_FRONT ? export->list->items[item].card : NULL);
    char *name = file_name(files, item, side), *path = g_build_filename(export->folder, name, NULL);
    bool written =
        output_add(export->output, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_free(path);
    g_free(name);
    g_bytes_unref(bytes);
    return written;
}

static bool write_quantities(const Files *files) {
    const Export *export = files->export;
    Buffer table = {.arena = export->arena};
    buffer_add(&table, "front,back,count\n");
    for (size_t i = 0; i < export->list->count; i++) {
        char *front = file_name(files, i, SIDE_FRONT), *back = file_name(files, i, SIDE_BACK);
        buffer_printf(&table, "%s,%s,%u\n", front, export->backs ? back : "",
                      export->list->items[i].copies);
        g_free(back);
        g_free(front);
    }
    return output_add(export->output,
                      arena_printf(export->arena, "%s/quantities.csv", export->folder), table.chars,
                      table.length);
}

static bool write_files(Files files, bool one_thread) {
    const Export *export = files.export;
    files.names = file_names(export);
    files.backs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    mutex_init(&files.lock);
    FaceJob job = {.renderer = export->renderer,
                   .list = export->list->items,
                   .count = export->list->count,
                   .backs = export->backs,
                   .one_thread = one_thread,
                   .work = write_face,
                   .context = &files};
    bool written = face_job_run(&job) && write_quantities(&files);
    mutex_finish(&files.lock);
    g_hash_table_destroy(files.backs);
    return written;
}

static Size size_with_bleed(const Renderer *renderer) {
    Size card = renderer_card_size(renderer);
    return (Size){card.width + 2 * renderer_bleed(renderer),
                  card.height + 2 * renderer_bleed(renderer)};
}

static GBytes *encode_png(const Export *export, const Face *face, const Card *card) {
    (void)card;
    cairo_surface_t *image = face_image(face, renderer_bleed(export->renderer), export->dpi);
    GBytes *bytes = png_encode(image, export->dpi);
    cairo_surface_destroy(image);
    return bytes;
}

bool export_png(const Export *export) {
    Size size = size_with_bleed(export->renderer);
    int width = pixels_across(size.width, export->dpi),
        height = pixels_across(size.height, export->dpi);
    if ((int64_t)width * height <= MAX_PICTURE_PIXELS && MAX(width, height) <= MAX_PICTURE_SIDE)
        return write_files((Files){.export = export, .ending = "png", .encode = encode_png}, false);
    diag_help(diag_report(
                  renderer_diagnostics(export->renderer), &code_card_too_large,
                  renderer_deck(export->renderer)->span,
                  "at %g dpi a card is %d by %d pixels, and the limit is %d million, or %d a side",
                  export->dpi, width, height, MAX_PICTURE_PIXELS / 1000000, MAX_PICTURE_SIDE),
              "choose a lower `--dpi`");
    return false;
}

static GBytes *encode_svg(const Export *export, const Face *face, const Card *card) {
    const Deck *deck = renderer_deck(export->renderer);
    return face_svg(face, renderer_bleed(export->renderer),
                    card ? deck_card_name(deck, card) : deck->name);
}

/* Cairo numbers an SVG's parts from one counter, so only one thread gives the same bytes twice. */
bool export_svg(const Export *export) {
    return write_files((Files){.export = export, .ending = "svg", .encode = encode_svg}, true);
}
