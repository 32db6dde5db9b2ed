/* A picture is drawn into a PDF of its own to see what Cairo makes of it. Reading an SVG for signs
 * of transparency would miss some. */
#include "render/pdfx/opacity.h"

#include "render/export/pdf.h"
#include "render/face/paint.h"
#include "render/face/picture_mark.h"
#include "render/pdfx/resources.h"
#include "render/picture/picture_state.h"

enum { UNKNOWN, OPAQUE, SEE_THROUGH };

struct Opacities {
    GHashTable *verdicts; /* by the hash of a picture's mark */
};

Opacities *opacities_new(void) {
    Opacities *known = g_new(Opacities, 1);
    known->verdicts = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return known;
}

void opacities_free(Opacities *known) {
    g_hash_table_destroy(known->verdicts);
    g_free(known);
}

typedef struct OpacityProbe {
    Arena *arena;
    bool is_opaque;
} OpacityProbe;

static void read_probe(qpdf_data file, void *context) {
    OpacityProbe *probe = context;
    probe->is_opaque = resources_are_opaque(file, probe->arena, qpdf_get_page_n(file, 0));
}

/* The page holds what is cropped away too, since Cairo stores that wherever it lies on a page. */
static bool draws_opaquely(const Mark *mark) {
    Box area = box_around_both(picture_mark_area(mark), mark->picture_box);
    Pdf *pdf = pdf_new((Size){area.width + 2, area.height + 2}, PDF_NO_TRIM, NULL);
    cairo_t *cairo = pdf_in_millimetres(pdf);
    cairo_translate(cairo, 1 - area.x, 1 - area.y);
    picture_mark_draw(cairo, mark);
    cairo_show_page(cairo);
    OpacityProbe probe = {.arena = arena_new()};
    bool was_read = !pdf_read_back(pdf, read_probe, &probe, probe.arena);
    arena_free(probe.arena);
    return was_read && probe.is_opaque;
}

static bool picture_is_opaque(Opacities *known, const Mark *mark) {
    const BitmapInfo *bitmap = &mark->picture->bitmap;
    if (mark->inks.tint.alpha > 0)
        return false;
    if (bitmap->kind && !bitmap->see_through && !mark->spread)
        return true;
    uint64_t key = picture_mark_hash(HASH_NUMBERS(0, mark->size), mark);
    int verdict = GPOINTER_TO_INT(g_hash_table_lookup(known->verdicts, &key));
    if (verdict == UNKNOWN) {
        verdict = draws_opaquely(mark) ? OPAQUE : SEE_THROUGH;
        g_hash_table_insert(known->verdicts, g_memdup2(&key, sizeof key), GINT_TO_POINTER(verdict));
    }
    return verdict == OPAQUE;
}

static bool inlay_is_opaque(Opacities *known, const Mark *text, const Inlay *inlay) {
    const Size any = {5, 5};
    return picture_is_opaque(
        known, &(Mark){.kind = MARK_PICTURE,
                       .size = any,
                       .picture = inlay->picture,
                       .picture_box = {0, 0, any.width, any.height},
                       .inks.current.alpha = own_colour_or(inlay->own, text->fill.colour).alpha});
}

static bool paint_is_opaque(const Paint *paint) {
    for (size_t i = 0; i < paint->stop_count; i++)
        if (paint->stops[i].colour.alpha < 1)
            return false;
    return paint->stop_count > 0 || paint->colour.alpha == 1 || paint->colour.alpha == 0;
}

static bool text_is_opaque(Opacities *known, const Mark *mark) {
    VECTOR_EACH (run, mark->text->runs)
        if (!paint_is_opaque(&(Paint){.colour = run->own.colour}))
            return false;
    VECTOR_EACH (inlay, mark->text->inlays)
        if (!inlay_is_opaque(known, mark, inlay))
            return false;
    return true;
}

bool mark_is_opaque(Opacities *known, const Mark *mark) {
    if (mark->kind == MARK_END)
        return true;
    if (mark->kind == MARK_SHADOW || group_blends(mark))
        return false;
    if (mark->kind == MARK_PICTURE)
        return picture_is_opaque(known, mark);
    return paint_is_opaque(&mark->fill) &&
           (!mark_has_stroke(mark) || paint_is_opaque(&mark->stroke)) &&
           (mark->kind != MARK_TEXT || text_is_opaque(known, mark));
}
