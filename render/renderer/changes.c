#include "render/renderer/changes.h"

#include "render/face/face.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <math.h>
#include <string.h>

/* Fine enough to tell a comma from a full stop in the smallest print. */
#define COMPARED_DPI 150.0
#define MOST_PIXELS_ACROSS 2000.0

/* Digests of a card's two faces; NULL for one that was not made. */
typedef struct FaceDigests {
    char *sides[2];
} FaceDigests;

static bool take_digest(void *digests, size_t item, Side side, const Face *face) {
    double longer = fmax(face->size.width, face->size.height) / MM_PER_INCH;
    cairo_surface_t *image = face_image(face, fmin(COMPARED_DPI, MOST_PIXELS_ACROSS / longer));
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

static void spare_copies(Renderer *now, PrintList *list, Renderer *before, PrintList old,
                         bool backs) {
    Arena *arena = arena_new();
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

/* The part of that key. A deck that stood alone may have got any key since, so it stands for all.
 */
static size_t earlier_part(const Project *before, const BoxPart *part) {
    for (size_t i = 0; i < before->parts.count; i++)
        if (strcmp(before->parts.items[i].key, part->key) == 0)
            return i;
    return before->parts.count == 1 ? 0 : NOT_FOUND;
}

bool keep_changed(PrintRun *run, Loader *present, const Project *before, Loader *earlier,
                  const PrintChoice *choice) {
    const RenderOptions as_written = {.unchecked = true};
    VECTOR_EACH (printed, run->parts) {
        size_t number = earlier_part(before, printed->part);
        if (number == NOT_FOUND)
            continue;
        const BoxPart *old_part = &before->parts.items[number];
        PrintChoice same = {.factions = choice->factions};
        if (choice->parts.count)
            VECTOR_PUSH(earlier->arena, same.parts, old_part->key);
        Renderer *old = renderer_open(earlier, old_part->project, &as_written);
        if (!old)
            return false;
        Renderer *now = renderer_open(present, printed->part->project, &as_written);
        if (now)
            spare_copies(now, &printed->list, old,
                         print_list_of_part(earlier->arena, before, number, &same), printed->backs);
        renderer_close(now);
        renderer_close(old);
    }
    print_run_drop_empty(run);
    return true;
}
