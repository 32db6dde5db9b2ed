#include "render/face/text_mark.h"

#include "core/base/hash.h"
#include "render/face/paint.h"

#include <string.h>

static bool same_colour(OwnColour a, OwnColour b) {
    return a.is_set == b.is_set && a.colour.red == b.colour.red &&
           a.colour.green == b.colour.green && a.colour.blue == b.colour.blue &&
           a.colour.alpha == b.colour.alpha;
}

/* Gives the end of the runs from `first` on that have its font and colour. */
static const GlyphRun *end_of_look(const TextBlock *text, const GlyphRun *first) {
    const GlyphRun *end = first + 1;
    while (end < text->runs.items + text->runs.count && end->font == first->font &&
           same_colour(end->own, first->own))
        end++;
    return end;
}

/* In one call, which in a PDF costs Cairo as much as several glyphs. */
static void show_runs(cairo_t *cairo, const GlyphRun *first, const GlyphRun *end) {
    size_t glyph_count = 0, length = 0;
    for (const GlyphRun *run = first; run < end; run++) {
        glyph_count += (size_t)run->glyph_count;
        length += (size_t)run->text_length;
    }
    cairo_glyph_t *glyphs = g_new(cairo_glyph_t, glyph_count);
    cairo_text_cluster_t *clusters = g_new(cairo_text_cluster_t, glyph_count);
    char *text = g_malloc(length);
    GlyphRun all = {0};
    for (const GlyphRun *run = first; run < end; run++) {
        memcpy(glyphs + all.glyph_count, run->glyphs, (size_t)run->glyph_count * sizeof *glyphs);
        memcpy(clusters + all.cluster_count, run->clusters,
               (size_t)run->cluster_count * sizeof *clusters);
        memcpy(text + all.text_length, run->text, (size_t)run->text_length);
        all.glyph_count += run->glyph_count;
        all.cluster_count += run->cluster_count;
        all.text_length += run->text_length;
    }
    cairo_show_text_glyphs(cairo, text, all.text_length, glyphs, all.glyph_count, clusters,
                           all.cluster_count, 0);
    g_free(text);
    g_free(clusters);
    g_free(glyphs);
}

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
    for (size_t i = 0; i < text->runs.count;) {
        const GlyphRun *run = &text->runs.items[i];
        const GlyphRun *end = in_pdf && !as_outlines ? end_of_look(text, run) : run + 1;
        if (run->own.is_set)
            set_colour(cairo, run->own.colour);
        else if (i > 0 && run[-1].own.is_set)
            set_paint(cairo, &mark->fill, lines);
        cairo_set_scaled_font(cairo, in_pdf && !as_outlines ? run->pdf_font : run->font);
        if (as_outlines) {
            cairo_glyph_path(cairo, run->glyphs, run->glyph_count);
            cairo_fill(cairo);
        } else {
            show_runs(cairo, run, end);
        }
        i += (size_t)(end - run);
    }
    VECTOR_EACH (inlay, text->inlays)
        picture_draw(inlay->picture, cairo, inlay->box,
                     (Inks){.current = own_colour_or(inlay->own, mark->fill.colour)});
}

bool text_has_own_colours(const TextBlock *text) {
    VECTOR_EACH (run, text->runs)
        if (run->own.is_set)
            return true;
    VECTOR_EACH (inlay, text->inlays)
        if (inlay->own.is_set)
            return true;
    return false;
}

ColourParts text_mark_parts(Arena *arena, const Mark *mark) {
    ColourParts parts = {0};
    TextBlock *text = NULL;
    VECTOR_EACH (run, mark->text->runs) {
        if (!text || !same_colour(run->own, run[-1].own)) {
            Mark part = *mark;
            part.fill = run->own.is_set ? solid(run->own.colour) : mark->fill;
            part.text = text = arena_copy(arena, mark->text, sizeof *text);
            memset(&text->runs, 0, sizeof text->runs);
            memset(&text->inlays, 0, sizeof text->inlays);
            VECTOR_PUSH(arena, parts, part);
        }
        VECTOR_PUSH(arena, text->runs, *run);
        text->runs.items[text->runs.count - 1].own = (OwnColour){0};
    }
    return parts;
}

static uint64_t own_colour_hash(uint64_t hash, OwnColour own) {
    return own.is_set ? HASH_NUMBERS(hash, own.colour) : hash;
}

uint64_t text_mark_hash(uint64_t hash, const Mark *mark) {
    const TextBlock *text = mark->text;
    hash = HASH_NUMBERS(hash, text->scale);
    hash = HASH_NUMBERS(hash, text->top);
    hash = HASH_NUMBERS(hash, text->lines);
    VECTOR_EACH (run, text->runs) {
        hash = own_colour_hash(hash_mix(hash, run->font_hash), run->own);
        hash = hash_words(hash, run->glyphs, (size_t)run->glyph_count * sizeof(cairo_glyph_t));
    }
    VECTOR_EACH (inlay, text->inlays)
        hash = HASH_NUMBERS(
            hash_mix(own_colour_hash(hash, inlay->own), picture_hash(inlay->picture)), inlay->box);
    return hash;
}
