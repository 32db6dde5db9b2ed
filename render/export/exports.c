#include "render/export/exports.h"

#include "core/os/threads/threads.h"
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/export/face_jpeg.h"
#include "render/export/face_svg.h"
#include "render/export/file_name.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <string.h>

typedef struct Files Files;

struct Files {
    const Export *export;
    const char *ending;
    /* `card` is NULL for a back. */
    GBytes *(*encode)(const Files *files, const FaceCanvas *canvas, const Face *face,
                      const Card *card);
    bool one_thread;
    const char ***names; /* by part and card, without side or ending */
    Buffer quantities;

    /* Of the part that is being written. */
    const PrintedPart *printed;
    PrintList list;
    Mutex lock;
    GHashTable *backs; /* their bytes by face, since many cards share one */
};

/* A name that is taken gets the card's place in the box, so it does not depend on what is chosen.
 */
static const char ***file_names(Arena *arena, const Project *project) {
    const char ***by_part = ARENA_ARRAY(arena, const char **, project->parts.count);
    Names taken = {.arena = arena};
    for (size_t part = 0, place = 0; part < project->parts.count; part++) {
        const Deck *deck = project->parts.items[part].project->deck;
        const char **names = by_part[part] = ARENA_ARRAY(arena, const char *, deck->cards.count);
        for (size_t i = 0; i < deck->cards.count; i++, place++) {
            names[i] = safe_file_name(arena, deck->cards.items[i].id);
            while (!file_name_claim(&taken, names[i]))
                names[i] = arena_printf(arena, "%s-%zu", names[i], place + 1);
        }
    }
    return by_part;
}

static char *file_name(const Files *files, size_t item, Side side) {
    const BoxPart *part = files->printed->part;
    const char **names = files->names[part - files->export->run->project->parts.items];
    return g_strdup_printf("%s-%s.%s",
                           names[files->list.items[item].card - part->project->deck->cards.items],
                           side == SIDE_FRONT ? "front" : "back", files->ending);
}

static GBytes *encoded(const Files *files, const Face *face, const Card *card) {
    FaceCanvas canvas = canvas_for_side(files->printed->canvas, card ? SIDE_FRONT : SIDE_BACK);
    return files->encode(files, &canvas, face, card);
}

static GBytes *encoded_back(Files *files, const Face *face) {
    mutex_lock(&files->lock);
    GBytes *bytes = g_hash_table_lookup(files->backs, face);
    if (!bytes) {
        bytes = encoded(files, face, NULL);
        g_hash_table_insert(files->backs, (void *)face, bytes);
    }
    mutex_unlock(&files->lock);
    return g_bytes_ref(bytes);
}

static bool write_face(void *context, size_t item, Side side, const Face *face) {
    Files *files = context;
    const Export *export = files->export;
    GBytes *bytes =
        face->shared
            ? encoded_back(files, face)
            : encoded(files, face, side == SIDE_FRONT ? files->list.items[item].card : NULL);
    char *name = file_name(files, item, side), *path = g_build_filename(export->folder, name, NULL);
    bool written =
        output_add(export->output, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_free(path);
    g_free(name);
    g_bytes_unref(bytes);
    return written;
}

static void add_quantities(Files *files) {
    const PrintedPart *printed = files->printed;
    Size size = renderer_card_size(printed->renderer);
    for (size_t i = 0; i < files->list.count; i++) {
        char *front = file_name(files, i, SIDE_FRONT), *back = file_name(files, i, SIDE_BACK);
        buffer_printf(&files->quantities, "%s,%s,%u", files->export->run->backs_only ? "" : front,
                      printed->backs ? back : "", files->list.items[i].copies);
        if (files->export->run->project->is_box)
            buffer_printf(&files->quantities, ",%s,%g,%g",
                          safe_file_name(files->export->arena, printed->part->key), size.width,
                          size.height);
        buffer_add(&files->quantities, "\n");
        g_free(back);
        g_free(front);
    }
}

static bool write_part(Files *files, const PrintedPart *printed) {
    files->printed = printed;
    files->list =
        print_list_merged(files->export->arena, renderer_deck(printed->renderer), &printed->list);
    add_quantities(files);
    bool written = face_job_run(&(FaceJob){.renderer = printed->renderer,
                                           .list = files->list.items,
                                           .count = files->list.count,
                                           .backs = printed->backs,
                                           .no_fronts = files->export->run->backs_only,
                                           .one_thread = files->one_thread,
                                           .work = write_face,
                                           .context = files});
    renderer_drop_pixels(printed->renderer);
    return written;
}

static bool write_files(Files files) {
    const Export *export = files.export;
    const Project *project = export->run->project;
    files.names = file_names(export->arena, project);
    files.quantities.arena = export->arena;
    buffer_printf(&files.quantities, "front,back,count%s\n",
                  project->is_box ? ",part,width,height" : "");
    files.backs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    mutex_init(&files.lock);
    bool written = true;
    VECTOR_EACH (printed, export->run->parts)
        written &= write_part(&files, printed);
    mutex_finish(&files.lock);
    g_hash_table_destroy(files.backs);
    return written && output_add(export->output,
                                 arena_printf(export->arena, "%s/quantities.csv", export->folder),
                                 files.quantities.chars, files.quantities.length);
}

static GBytes *encode_png(const Files *files, const FaceCanvas *canvas, const Face *face,
                          const Card *card) {
    (void)card;
    cairo_surface_t *image = face_image_on(canvas, face, files->export->dpi, false);
    GBytes *bytes = png_encode(image, files->export->dpi);
    cairo_surface_destroy(image);
    return bytes;
}

static GBytes *encode_jpeg(const Files *files, const FaceCanvas *canvas, const Face *face,
                           const Card *card) {
    (void)card;
    return face_jpeg(canvas, face, files->export->dpi);
}

bool has_few_enough_pixels(const PrintRun *run, const PrintedPart *printed, const char *what,
                           Size size, double dpi) {
    const Renderer *renderer = printed->renderer;
    int width = pixels_across(size.width, dpi), height = pixels_across(size.height, dpi);
    if ((int64_t)width * height <= MAX_PICTURE_PIXELS && MAX(width, height) <= MAX_PICTURE_SIDE)
        return true;
    diag_help(
        diag_report(renderer_diagnostics(renderer), &code_card_too_large,
                    renderer_deck(renderer)->span,
                    "at %g dpi a %s is %d by %d pixels, and the limit is %d million, or %d a side",
                    dpi, what, width, height, MAX_PICTURE_PIXELS / 1000000, MAX_PICTURE_SIDE),
        "choose a lower `--dpi`%s",
        run->parts.count > 1 ? ", perhaps for this `--part` alone" : "");
    return false;
}

static bool write_bitmaps(Files files) {
    bool fit = true;
    VECTOR_EACH (printed, files.export->run->parts)
        fit &= has_few_enough_pixels(files.export->run, printed, "card", printed->canvas.size,
                                     files.export->dpi);
    return fit && write_files(files);
}

bool export_png(const Export *export) {
    return write_bitmaps((Files){.export = export, .ending = "png", .encode = encode_png});
}

bool export_jpeg(const Export *export) {
    return write_bitmaps((Files){.export = export, .ending = "jpg", .encode = encode_jpeg});
}

static GBytes *encode_svg(const Files *files, const FaceCanvas *canvas, const Face *face,
                          const Card *card) {
    const Deck *deck = renderer_deck(files->printed->renderer);
    return face_svg(canvas, face, card ? deck_card_name(deck, card) : deck->name);
}

/* Cairo numbers an SVG's parts from one counter, so only one thread gives the same bytes twice. */
bool export_svg(const Export *export) {
    return write_files(
        (Files){.export = export, .ending = "svg", .encode = encode_svg, .one_thread = true});
}
