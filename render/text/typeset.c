#include "render/text/typeset.h"

#include "render/base/geometry.h"
#include "render/text/flow.h"
#include "render/text/lines.h"
#include "render/text/shaping.h"

#include <math.h>
#include <string.h>

/* The step of shrinking, in points. */
#define FINEST_STEP 0.1

Typesetter *typesetter_new(Fonts *fonts, PictureCache *cache) {
    Typesetter *typesetter = g_new(Typesetter, 1);
    *typesetter =
        (Typesetter){fonts, cache, g_hash_table_new_full(NULL, NULL, g_object_unref, NULL), 0};
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    g_hash_table_destroy(typesetter->used_fonts);
    g_free(typesetter);
}

static double overhang(double start, double length, double room) {
    double beyond = fmax(0, -start) + fmax(0, start + length - room);
    return beyond > TEXT_SLACK ? beyond : 0;
}

/* What stays the same while a text is tried at several sizes. */
typedef struct Fitting {
    ShapedText shaping;
    PangoLayout *layout;
    Size box;
    size_t tries, flow_work;
} Fitting;

static TextBlock *set_at(Fitting *fitting, double points) {
    ShapedText shaping = fitting->shaping;
    Size box = fitting->box;
    TextBlock *block = shaping.block = ARENA_NEW(shaping.arena, TextBlock);
    double scale = block->scale = scale_at(points);
    block->points = block->least_points = points;
    block->words = shaping.text->text;
    fitting->tries++;
    if (shaping.style->obstacles.count) {
        flow_set(&shaping, fitting->layout, box, &fitting->flow_work);
    } else {
        Box lines = lines_set(&shaping, fitting->layout, box.width / scale);
        block->top = (box.height - lines.height * scale) * (int)shaping.style->valign / 2;
        block->lines =
            (Box){lines.x * scale, block->top, lines.width * scale, lines.height * scale};
    }
    block->excess.width = overhang(block->lines.x, block->lines.width, box.width);
    /* A line has air above and below its letters, which may well lie outside a tight box. */
    if (fmax(0, block->top) + block->lines.height > box.height + TEXT_SLACK) {
        Box ink = text_ink(block);
        block->excess.height = overhang(ink.y, ink.height, box.height);
    }
    return block;
}

static bool fits(const TextBlock *block) {
    return block->excess.width == 0 && block->excess.height == 0;
}

const TextBlock *typeset_block(Typesetter *typesetter, Arena *arena, const RichText *text,
                               const TextStyle *style, Size box) {
    Fitting fitting = {{typesetter, arena, text, style, .words = text->text}, .box = box};
    fitting.layout = shaping_layout(&fitting.shaping);
    double too_large = style->typeface->points;
    TextBlock *best = set_at(&fitting, too_large);
    if (!fits(best) && style->least_points < too_large) {
        best = set_at(&fitting, style->least_points);
        while (fits(best) && too_large - best->points > FINEST_STEP) {
            TextBlock *tried = set_at(&fitting, (best->points + too_large) / 2);
            if (fits(tried))
                best = tried;
            else
                too_large = tried->points;
        }
    }
    g_object_unref(fitting.layout);
    best->tries = fitting.tries;
    best->flow_work = fitting.flow_work;
    return best;
}

static void widen(Box *whole, Box part) {
    if (part.width <= 0 || part.height <= 0)
        return;
    if (whole->width > 0) {
        double x = fmin(whole->x, part.x), y = fmin(whole->y, part.y);
        part = (Box){x, y, fmax(whole->x + whole->width, part.x + part.width) - x,
                     fmax(whole->y + whole->height, part.y + part.height) - y};
    }
    *whole = part;
}

Box text_ink(const TextBlock *block) {
    Box ink = {0};
    VECTOR_EACH (run, block->runs) {
        cairo_text_extents_t extents;
        cairo_scaled_font_glyph_extents(run->font, run->glyphs, run->glyph_count, &extents);
        widen(&ink, (Box){run->glyphs[0].x + extents.x_bearing,
                          run->glyphs[0].y + extents.y_bearing, extents.width, extents.height});
    }
    VECTOR_EACH (inlay, block->inlays)
        widen(&ink, inlay->box);
    return box_transform(ink, &(cairo_matrix_t){block->scale, 0, 0, block->scale, 0, block->top});
}
