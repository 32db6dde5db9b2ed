#include "render/renderer/changes.h"

#include "render/face/face.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <math.h>

/* Fine enough to tell a comma from a full stop in the smallest print. */
#define COMPARED_DPI 150.0
#define MOST_PIXELS_ACROSS 2000.0

/* Digests of a card's two faces; NULL for one that was not made. */
typedef struct FaceDigests {
    char *sides[2];
} FaceDigests;

static bool take_digest(void *digests, size_t item, Side side, const Face *face) {
    double longer = fmax(face->size.width, face->size.height) / MM_PER_INCH;
    cairo_surface_t *image = face_image(face, 0, fmin(COMPARED_DPI, MOST_PIXELS_ACROSS / longer));
    GBytes *png = png_encode(image, COMPARED_DPI);
    ((FaceDigests *)digests)[item].sides[side] =
        g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, png);
    g_bytes_unref(png);
    cairo_surface_destroy(image);
    return true;
}

/* For each item, a text that equal cards share; or NULL. */
static const char **digests_of(Arena *arena, Renderer *renderer, const PrintList *list,
                               bool backs) {
    FaceDigests *digests = ARENA_ARRAY(arena, FaceDigests, list->count);
    const char **texts = ARENA_ARRAY(arena, const char *, list->count);
    face_job_run(&(FaceJob){.renderer = renderer,
                            .list = list->items,
                            .count = list->count,
                            .backs = backs,
                            .despite_errors = true,
                            .work = take_digest,
                            .context = digests});
    for (size_t i = 0; i < list->count; i++) {
        char *front = digests[i].sides[SIDE_FRONT], *back = digests[i].sides[SIDE_BACK];
        if (front && (back || !backs))
            texts[i] = arena_printf(arena, "%s%s", front, back ? back : "");
        g_free(front);
        g_free(back);
    }
    return texts;
}

void keep_changed(Renderer *now, Renderer *before, bool backs, PrintList *list) {
    Arena *arena = arena_new();
    PrintList old = renderer_all_cards(before);
    const char **old_digests = digests_of(arena, before, &old, backs);
    const char **new_digests = digests_of(arena, now, list, backs);
    Names digests = {.arena = arena};
    uint32_t *printed = ARENA_ARRAY(arena, uint32_t, old.count);
    for (size_t i = 0; i < old.count; i++)
        if (old_digests[i])
            printed[names_add(&digests, old_digests[i])] += old.items[i].copies;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        PrintItem item = list->items[i];
        size_t digest = new_digests[i] ? names_find(&digests, new_digests[i]) : NOT_FOUND;
        if (digest != NOT_FOUND) {
            uint32_t spared = MIN(printed[digest], item.copies);
            printed[digest] -= spared;
            item.copies -= spared;
        }
        if (item.copies > 0)
            list->items[kept++] = item;
    }
    list->count = kept;
    arena_free(arena);
}
