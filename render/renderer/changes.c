#include "render/renderer/changes.h"

#include "render/face/face.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <math.h>

/* Fine enough to tell a comma from a full stop in the smallest print. */
#define COMPARED_DPI 150.0
#define MOST_PIXELS_ACROSS 2000.0

/* Digests of a card's two faces; NULL for one that was not made. */
typedef struct Look {
    char *sides[2];
} Look;

static bool take_look(void *looks, size_t pick, Side side, const Face *face) {
    double longer = fmax(face->size.width, face->size.height) / MM_PER_INCH;
    cairo_surface_t *image = face_image(face, 0, fmin(COMPARED_DPI, MOST_PIXELS_ACROSS / longer));
    GBytes *png = png_encode(image, COMPARED_DPI);
    ((Look *)looks)[pick].sides[side] = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, png);
    g_bytes_unref(png);
    cairo_surface_destroy(image);
    return true;
}

/* For each pick, a text that equal cards share; or NULL. */
static const char **looks_of(Arena *arena, Press *press, const Picks *picks, bool backs) {
    Look *looks = ARENA_ARRAY(arena, Look, picks->count);
    const char **texts = ARENA_ARRAY(arena, const char *, picks->count);
    batch_run(&(Batch){.press = press,
                       .picks = picks->items,
                       .count = picks->count,
                       .backs = backs,
                       .despite_errors = true,
                       .work = take_look,
                       .context = looks});
    for (size_t i = 0; i < picks->count; i++) {
        char *front = looks[i].sides[SIDE_FRONT], *back = looks[i].sides[SIDE_BACK];
        if (front && (back || !backs))
            texts[i] = arena_printf(arena, "%s%s", front, back ? back : "");
        g_free(front);
        g_free(back);
    }
    return texts;
}

void keep_changed(Press *now, Press *before, bool backs, Picks *picks) {
    Arena *arena = arena_new();
    Picks old = press_all_cards(before);
    const char **old_looks = looks_of(arena, before, &old, backs);
    const char **new_looks = looks_of(arena, now, picks, backs);
    Names looks = {.arena = arena};
    uint32_t *printed = ARENA_ARRAY(arena, uint32_t, old.count);
    for (size_t i = 0; i < old.count; i++)
        if (old_looks[i])
            printed[names_add(&looks, old_looks[i])] += old.items[i].copies;
    size_t kept = 0;
    for (size_t i = 0; i < picks->count; i++) {
        Pick pick = picks->items[i];
        size_t look = new_looks[i] ? names_find(&looks, new_looks[i]) : NOT_FOUND;
        if (look != NOT_FOUND) {
            uint32_t spared = MIN(printed[look], pick.copies);
            printed[look] -= spared;
            pick.copies -= spared;
        }
        if (pick.copies > 0)
            picks->items[kept++] = pick;
    }
    picks->count = kept;
    arena_free(arena);
}
