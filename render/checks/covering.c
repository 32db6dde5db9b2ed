/* The print check for letters that something drawn later hides. */
#include "render/base/codes.h"
#include "render/base/geometry.h"
#include "render/base/limits.h"
#include "render/checks/background.h"
#include "render/checks/print_checks.h"

#include <math.h>

/* Letters larger than this are ornament, which is often meant to lie behind things. */
#define LARGEST_POINTS 30
/* The share of a letter's box that must be painted over for it to count as hidden. */
#define HIDDEN_FROM 0.75

static bool may_be_covered(const Face *face, size_t text) {
    Box area = mark_bounds(&face->marks.items[text]);
    for (size_t i = text + 1; i < face->marks.count; i++) {
        const Mark *mark = &face->marks.items[i];
        if (mark->kind == MARK_TEXT || mark->kind == MARK_BEGIN || mark->kind == MARK_END ||
            mark->opacity < HIDDEN_FROM)
            continue;
        bool solid = mark->kind == MARK_PICTURE || mark->fill.colour.alpha > 0 ||
                     (mark->stroke.colour.alpha > 0 && mark->stroke_width >= 1);
        Box shared = box_overlap(area, box_inset(mark_bounds(mark), -mark->stroke_width / 2));
        if (solid && shared.width > 0 && shared.height > 0)
            return true;
    }
    return false;
}

/* The marks after the text, on a clear ground. */
static cairo_surface_t *draw_later_marks(const Face *face, size_t text, double scale) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SAMPLE_PIXELS, SAMPLE_PIXELS);
    picture_allow_rough(image, NULL);
    cairo_t *cairo = cairo_create(image);
    Box area = box_inset(mark_bounds(&face->marks.items[text]), -2);
    cairo_rectangle(cairo, floor(area.x * scale), floor(area.y * scale), ceil(area.width * scale),
                    ceil(area.height * scale));
    cairo_clip(cairo);
    cairo_scale(cairo, scale, scale);
    marks_sample(face, text + 1, face->marks.count, cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static bool is_hidden(cairo_surface_t *cover, Box letter) {
    double painted = 0, pixels = 0;
    Box within = box_overlap(letter, (Box){0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS});
    if (within.width == 0 || within.height == 0)
        return false;
    const uint32_t *rows = (const uint32_t *)cairo_image_surface_get_data(cover);
    for (size_t y = (size_t)within.y; (double)y < within.y + within.height; y++)
        for (size_t x = (size_t)within.x; (double)x < within.x + within.width; x++, pixels++)
            painted += (rows[y * SAMPLE_PIXELS + x] >> 24) / 255.0;
    return painted >= HIDDEN_FROM * pixels;
}

typedef struct LetterCounts {
    size_t all, hidden;
} LetterCounts;

static LetterCounts count_hidden(const Face *face, size_t index) {
    const Mark *mark = &face->marks.items[index];
    const TextBlock *text = mark->text;
    double scale = (SAMPLE_PIXELS - 1) / fmax(face->size.width, face->size.height);
    cairo_surface_t *cover = draw_later_marks(face, index, scale);
    cairo_matrix_t to_image = {text->scale, 0, 0, text->scale, 0, text->top};
    cairo_matrix_multiply(&to_image, &to_image, &mark->matrix);
    cairo_matrix_multiply(&to_image, &to_image, &(cairo_matrix_t){.xx = scale, .yy = scale});
    LetterCounts counts = {0};
    VECTOR_EACH (run, text->runs)
        for (const cairo_glyph_t *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count;
             glyph++) {
            cairo_text_extents_t ink;
            cairo_scaled_font_glyph_extents(run->font, glyph, 1, &ink);
            counts.all += ink.width > 0;
            counts.hidden +=
                ink.width > 0 && is_hidden(cover, box_transform((Box){glyph->x + ink.x_bearing,
                                                                      glyph->y + ink.y_bearing,
                                                                      ink.width, ink.height},
                                                                &to_image));
        }
    VECTOR_EACH (inlay, text->inlays) {
        counts.all++;
        counts.hidden += is_hidden(cover, box_transform(inlay->box, &to_image));
    }
    cairo_surface_destroy(cover);
    return counts;
}

static void inspect(const PlacedText *placed) {
    const ElementScope *scope = &placed->scope;
    const Face *face = scope->composition->face;
    const TextBlock *text = face->marks.items[placed->mark].text;
    /* Text that overflows has been reported, and one cure mends both. */
    if (text->least_points > LARGEST_POINTS || text->excess.width > 0 || text->excess.height > 0 ||
        !may_be_covered(face, placed->mark) || !background_may_sample(scope, face->marks.count))
        return;
    LetterCounts counts = count_hidden(face, placed->mark);
    if (!counts.hidden || !scope_spend(scope, counts.all / TEXT_BYTES_A_UNIT))
        return;
    bool whole = counts.hidden == counts.all;
    Diagnostic *report = scope_report(
        scope, &code_covered_text, scope->reader.element->span, whole ? "all" : "",
        "what is drawn later hides %zu of the text's %zu letters", counts.hidden, counts.all);
    diag_help(report,
              "move one of them, draw the text last, or accept it with `allow: covered-text`");
    if (report && whole)
        report->severity = SEVERITY_NOTE;
}

void inspect_covering(const Composition *composition) {
    VECTOR_EACH (placed, composition->texts)
        if (!composition->composer->stopped)
            inspect(placed);
}
