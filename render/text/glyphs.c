#include "render/text/glyphs.h"

#include "render/font/variable_font.h"

#include <hb-ot.h>
#include <math.h>
#include <string.h>

#define EMOJI_DOTS_PER_POINT (600.0 / 72)
enum { LEAST_EMOJI = 128, LARGEST_EMOJI = 1024, MOST_EMOJI_PIXELS = 32 << 20 };

const TextLook *look_at(const ShapedText *shaping, int index) {
    const LookSpan *spans = shaping->style->looks.items;
    size_t low = 0, high = shaping->style->looks.count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if ((ptrdiff_t)spans[middle].end <= MAX(index + shaping->shift, (ptrdiff_t)shaping->from))
            low = middle + 1;
        else
            high = middle;
    }
    return &spans[low].look;
}

/* A little taller than a capital, as round letters are, and no wider than a short word. A larger
 * or smaller one keeps its middle at the same height. */
Box icon_box(const Picture *icon, const TextLook *look) {
    const double em = EM * look->scale, usual = 0.84 * em, bearing = 0.05 * em, widest = 8 * em;
    double height = usual * look->icon_size, drop = 0.05 * em + (height - usual) / 2;
    Size size = icon ? picture_size(icon) : (Size){1, 1};
    double scale = fmin(height / size.height, widest * look->icon_size / size.width);
    return (Box){bearing, drop - size.height * scale, size.width * scale, size.height * scale};
}

static void take_icon(const ShapedText *shaping, int index, Point origin) {
    size_t at = (size_t)(index + shaping->shift);
    const TextLook *look = look_at(shaping, index);
    VECTOR_EACH (span, shaping->text->spans) {
        Picture *icon =
            span->start == at && span->icon != NOT_FOUND ? shaping->style->icons[span->icon] : NULL;
        if (!icon)
            continue;
        Box box = icon_box(icon, look);
        box.x += origin.x;
        box.y += origin.y;
        VECTOR_PUSH(shaping->arena, shaping->block->inlays, (Inlay){icon, box, look->own});
    }
}

static unsigned font_hash(Typesetter *typesetter, PangoFont *font) {
    unsigned hash = GPOINTER_TO_UINT(g_hash_table_lookup(typesetter->used_fonts, font));
    if (hash == 0) {
        g_autoptr(PangoFontDescription) description = pango_font_describe(font);
        g_autofree char *name = pango_font_description_to_string(description);
        hash = g_str_hash(name) | 1;
        g_hash_table_insert(typesetter->used_fonts, g_object_ref(font), GUINT_TO_POINTER(hash));
    }
    return hash;
}

static bool is_coloured(PangoFont *font) {
    hb_face_t *face = hb_font_get_face(pango_font_get_hb_font(font));
    return hb_ot_color_has_png(face) || hb_ot_color_has_layers(face);
}

static cairo_surface_t *draw_emoji(cairo_scaled_font_t *font, unsigned long index, Box box,
                                   double scale) {
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)lround(box.width * scale), (int)lround(box.height * scale));
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, scale, scale);
    cairo_set_scaled_font(cairo, font);
    cairo_show_glyphs(cairo, &(cairo_glyph_t){index, -box.x, -box.y}, 1);
    cairo_destroy(cairo);
    return image;
}

/* Cairo would put a colour glyph into a PDF at 72 dpi, so each becomes a picture of our own. */
static void take_emoji(const ShapedText *shaping, const TextLook *look, cairo_scaled_font_t *font,
                       cairo_glyph_t glyph) {
    double em = EM * look->scale;
    cairo_text_extents_t ink;
    cairo_scaled_font_glyph_extents(font, &(cairo_glyph_t){glyph.index, 0, 0}, 1, &ink);
    if (ink.width < 1 || ink.height < 1 || fmax(ink.width, ink.height) > 4 * em)
        return;
    int dots = LEAST_EMOJI;
    while (dots < shaping->block->points * look->scale * EMOJI_DOTS_PER_POINT &&
           dots < LARGEST_EMOJI && shaping->typesetter->emoji_pixels < MOST_EMOJI_PIXELS)
        dots *= 2;
    Box box = {ink.x_bearing, ink.y_bearing, ink.width, ink.height};
    PictureCache *cache = shaping->typesetter->cache;
    const char *name = arena_printf(shaping->arena, "\n%p %lu %d", (void *)font, glyph.index, dots);
    Picture *emoji = picture_cache_find(cache, name);
    if (!emoji) {
        emoji = picture_cache_adopt(cache, name, draw_emoji(font, glyph.index, box, dots / em));
        shaping->typesetter->emoji_pixels +=
            (size_t)(picture_size(emoji).width * picture_size(emoji).height);
    }
    box.x += glyph.x;
    box.y += glyph.y;
    VECTOR_PUSH(shaping->arena, shaping->block->inlays, (Inlay){.picture = emoji, .box = box});
}

/* Where each of the run's glyphs is drawn. */
static cairo_glyph_t *place_glyphs(Arena *arena, const PangoGlyphString *string, Point origin) {
    cairo_glyph_t *placed = ARENA_ARRAY(arena, cairo_glyph_t, string->num_glyphs);
    for (int i = 0, along = 0; i < string->num_glyphs; i++) {
        const PangoGlyphInfo *info = &string->glyphs[i];
        placed[i] = (cairo_glyph_t){
            info->glyph, origin.x + (double)(along + info->geometry.x_offset) / PANGO_SCALE,
            origin.y + (double)info->geometry.y_offset / PANGO_SCALE};
        along += info->geometry.width;
    }
    return placed;
}

/* Adds the characters that form one shape, unless they are invisible. */
static void take_cluster(const ShapedText *shaping, const PangoGlyphItemIter *cluster,
                         const cairo_glyph_t *placed, GlyphRun *run) {
    bool backward = cluster->start_glyph > cluster->end_glyph;
    int first = backward ? cluster->end_glyph + 1 : cluster->start_glyph;
    int end = backward ? cluster->start_glyph + 1 : cluster->end_glyph;
    const char *text = cluster->text + cluster->start_index;
    int before = run->glyph_count, length = cluster->end_index - cluster->start_index;
    if (*text == ICON_CHARACTER[0] && g_str_has_prefix(text, ICON_CHARACTER)) {
        take_icon(shaping, cluster->start_index, (Point){placed[first].x, placed[first].y});
        return;
    }
    for (int i = first; i < end; i++) {
        cairo_glyph_t glyph = placed[i];
        if (glyph.index == PANGO_GLYPH_EMPTY)
            continue;
        if (glyph.index & PANGO_GLYPH_UNKNOWN_FLAG) {
            gunichar character = (gunichar)glyph.index & ~PANGO_GLYPH_UNKNOWN_FLAG;
            if (g_unichar_isspace(character))
                continue;
            if (!shaping->block->missing)
                shaping->block->missing = character;
            glyph.index = 0;
        }
        run->glyphs[run->glyph_count++] = glyph;
    }
    if (run->glyph_count == before)
        return;
    memcpy(run->text + run->text_length, text, (size_t)length);
    run->text_length += length;
    run->clusters[run->cluster_count++] = (cairo_text_cluster_t){length, run->glyph_count - before};
}

void glyphs_take(const ShapedText *shaping, PangoGlyphItem *shaped, Point origin) {
    Arena *arena = shaping->arena;
    PangoFont *font = shaped->item->analysis.font;
    int count = shaped->glyphs->num_glyphs;
    const TextLook *look = look_at(shaping, shaped->item->offset);
    GlyphRun run = {
        .own = look->own,
        .font = font ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)) : NULL,
        .glyphs = ARENA_ARRAY(arena, cairo_glyph_t, count),
        .clusters = ARENA_ARRAY(arena, cairo_text_cluster_t, count),
        .text = arena_alloc(arena, (size_t)shaped->item->length + 1),
    };
    const cairo_glyph_t *placed = place_glyphs(arena, shaped->glyphs, origin);
    PangoGlyphItemIter cluster;
    for (bool more = pango_glyph_item_iter_init_start(&cluster, shaped, shaping->words); more;
         more = pango_glyph_item_iter_next_cluster(&cluster))
        take_cluster(shaping, &cluster, placed, &run);
    if (!run.font || run.glyph_count == 0)
        return;
    run.font_hash = font_hash(shaping->typesetter, font);
    if (!is_coloured(font)) {
        TextBlock *block = shaping->block;
        double points = block->points * look->scale;
        block->least_points = block->runs.count ? fmin(block->least_points, points) : points;
        run.pdf_font = font_for_pdf(font);
        VECTOR_PUSH(arena, block->runs, run);
        return;
    }
    for (int i = 0; i < run.glyph_count; i++)
        take_emoji(shaping, look, run.font, run.glyphs[i]);
}
