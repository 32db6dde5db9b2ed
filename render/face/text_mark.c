#include "render/face/text_mark.h"

#include "core/base/hash.h"
#include "render/face/paint.h"

void text_mark_draw(cairo_t *cairo, const Mark *mark, bool as_outlines) {
    const TextBlock *text = mark->text;
    cairo_translate(cairo, 0, text->top);
    cairo_scale(cairo, text->scale, text->scale);
    Box lines = {text->lines.x / text->scale, 0, text->lines.width / text->scale,
                 text->lines.height / text->scale};
    if (mark->stroke.colour.alpha > 0 && mark->stroke_width > 0) {
        VECTOR_EACH (run, text->runs) {
            cairo_set_scaled_font(cairo, run->font);
            cairo_glyph_path(cairo, run->glyphs, run->glyph_count);
        }
        set_paint(cairo, &mark->stroke, lines);
        cairo_set_line_width(cairo, 2 * mark->stroke_width / text->scale);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cairo);
    }
    set_paint(cairo, &mark->fill, lines);
    bool in_pdf = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    VECTOR_EACH (run, text->runs) {
        cairo_set_scaled_font(cairo, in_pdf && !as_outlines ? run->pdf_font : run->font);
        if (as_outlines) {
            cairo_glyph_path(cairo, run->glyphs, run->glyph_count);
            cairo_fill(cairo);
        } else {
            cairo_show_text_glyphs(cairo, run->text, run->text_length, run->glyphs,
                                   run->glyph_count, run->clusters, run->cluster_count, 0);
        }
    }
    VECTOR_EACH (inlay, text->inlays)
        picture_draw(inlay->picture, cairo, inlay->box, (Inks){.current = mark->fill.colour});
}

uint64_t text_mark_hash(uint64_t hash, const Mark *mark) {
    const TextBlock *text = mark->text;
    hash = HASH_NUMBERS(hash, text->scale);
    hash = HASH_NUMBERS(hash, text->top);
    hash = HASH_NUMBERS(hash, text->lines);
    VECTOR_EACH (run, text->runs) {
        hash = hash_mix(hash, run->font_hash);
        hash = hash_words(hash, run->glyphs, (size_t)run->glyph_count * sizeof(cairo_glyph_t));
    }
    VECTOR_EACH (inlay, text->inlays)
        hash = HASH_NUMBERS(hash_mix(hash, picture_hash(inlay->picture)), inlay->box);
    return hash;
}
