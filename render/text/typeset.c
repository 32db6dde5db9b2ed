#include "render/text/typeset.h"

#include "render/base/geometry.h"
#include "render/text/glyphs.h"

#include <math.h>
#include <string.h>

/* Millimetres that nobody sees, and the step of shrinking in points. */
#define SLACK 0.05
#define FINEST_STEP 0.1

/* Pango counts in 1024ths, in an int. */
#define LONGEST_LINE 1e6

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

static double scale_at(double points) {
    return points * MM_PER_POINT / EM;
}

static int pango_units(double length) {
    return pango_units_from_double(fmin(length, LONGEST_LINE));
}

/* Chinese, Japanese and Korean share characters but draw them differently. Where the deck does not
 * say which it is, the letters around them do. */
static PangoLanguage *language_of(const ShapedText *shaping, PangoContext *context) {
    if (shaping->style->language)
        return pango_language_from_string(shaping->style->language);
    if (pango_language_matches(pango_context_get_language(context), "zh;ja;ko"))
        return pango_context_get_language(context);
    const char *guess = NULL;
    for (const char *at = shaping->text->text; *at; at = g_utf8_next_char(at)) {
        GUnicodeScript script =
            *at & 0x80 ? g_unichar_get_script(g_utf8_get_char(at)) : G_UNICODE_SCRIPT_LATIN;
        if (script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
            return pango_language_from_string("ja");
        if (script == G_UNICODE_SCRIPT_HANGUL)
            return pango_language_from_string("ko");
        if (script == G_UNICODE_SCRIPT_HAN)
            guess = "zh-cn";
    }
    return pango_language_from_string(guess);
}

/* The language alone does not get Pango to the right font for Korean's Han characters, nor for
 * plain `zh`, so the font is named too, after all that the layout names. */
static void set_language(PangoAttrList *attributes, PangoLanguage *language,
                         const Typeface *typeface) {
    static const struct {
        const char *languages, *region;
    } regions[] = {
        {"ja", "JP"}, {"ko", "KR"}, {"zh-hk;zh-mo", "HK"}, {"zh-tw;zh-hant", "TC"}, {"zh", "SC"}};
    pango_attr_list_insert(attributes, pango_attr_language_new(language));
    for (size_t i = 0; i < COUNT_OF(regions); i++)
        if (pango_language_matches(language, regions[i].languages)) {
            char *families = g_strdup_printf("%s, Noto Sans CJK %s",
                                             pango_font_description_get_family(typeface->font),
                                             regions[i].region);
            pango_attr_list_insert(attributes, pango_attr_family_new(families));
            g_free(families);
            return;
        }
}

static PangoAttribute *attribute_of(const StyleSpan *span, const TextStyle *style) {
    if (span->icon == NOT_FOUND)
        return span->bold ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                          : pango_attr_style_new(PANGO_STYLE_ITALIC);
    Box box = icon_box(style->icons[span->icon]);
    PangoRectangle room = {0, pango_units(box.y), pango_units(box.width + 2 * box.x),
                           pango_units(box.height)};
    return pango_attr_shape_new(&room, &room);
}

static PangoLayout *new_layout(const ShapedText *shaping) {
    const TextStyle *style = shaping->style;
    PangoContext *context = fonts_context(shaping->typesetter->fonts);
    PangoLayout *layout = pango_layout_new(context);
    PangoAttrList *attributes = pango_attr_list_new();
    PangoLanguage *language = language_of(shaping, context);
    if (language)
        set_language(attributes, language, style->typeface);
    if (style->letter_spacing != 0)
        pango_attr_list_insert(attributes,
                               pango_attr_letter_spacing_new(pango_units(
                                   style->letter_spacing / scale_at(style->typeface->points))));
    VECTOR_EACH (span, shaping->text->spans) {
        PangoAttribute *attribute = attribute_of(span, style);
        attribute->start_index = (guint)span->start;
        attribute->end_index = (guint)span->end;
        pango_attr_list_insert(attributes, attribute);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_font_description(layout, style->typeface->font);
    pango_layout_set_justify(layout, style->align == ALIGN_JUSTIFY);
    pango_layout_set_text(layout, shaping->text->text, -1);
    return layout;
}

static double run_width(const PangoGlyphItem *run) {
    return (double)pango_glyph_string_get_width(run->glyphs) / PANGO_SCALE;
}

/* Adds a line to the block, and gives where it starts and how long it is. */
static Box set_line(const ShapedText *shaping, const PangoLayoutLine *line, double room,
                    double baseline) {
    double width = 0;
    for (const GSList *run = line->runs; run; run = run->next)
        width += run_width(run->data);
    Align align = shaping->style->align;
    if (align == ALIGN_START || align == ALIGN_JUSTIFY)
        align = line->resolved_dir == PANGO_DIRECTION_RTL ? ALIGN_RIGHT : ALIGN_LEFT;
    double start = (room - width) * (int)align / 2, x = start;
    for (const GSList *run = line->runs; run; run = run->next) {
        glyphs_take(shaping, run->data, (Point){x, baseline});
        x += run_width(run->data);
    }
    return (Box){.x = start, .width = width};
}

/* Lines are spaced by the first font alone, so that an emoji or a word in another script does not
 * push one line away from the others. Gives the room that they take. */
static Box set_lines(const ShapedText *shaping, PangoLayout *layout, double room) {
    const TextStyle *style = shaping->style;
    const Typeface *typeface = style->typeface;
    double height = typeface->ascent + typeface->descent, top = 0;
    double left = INFINITY, right = -INFINITY;
    const GSList *lines = pango_layout_get_lines_readonly(layout);
    for (const GSList *at = lines; at; at = at->next) {
        const PangoLayoutLine *line = at->data;
        if (at != lines)
            top +=
                height * style->line_height +
                (line->is_paragraph_start ? style->paragraph_gap / scale_at(typeface->points) : 0);
        Box set = set_line(shaping, line, room, top + typeface->ascent);
        left = fmin(left, set.x);
        right = fmax(right, set.x + set.width);
    }
    return (Box){left, 0, right - left, top + height};
}

static double overhang(double start, double length, double room) {
    double beyond = fmax(0, -start) + fmax(0, start + length - room);
    return beyond > SLACK ? beyond : 0;
}

static TextBlock *set_at(ShapedText shaping, PangoLayout *layout, double points, Size box) {
    TextBlock *block = shaping.block = ARENA_NEW(shaping.arena, TextBlock);
    double scale = block->scale = scale_at(points), room = box.width / scale;
    block->points = points;
    block->words = shaping.text->text;
    if (shaping.style->wraps)
        pango_layout_set_width(layout, pango_units(room + SLACK / 2 / scale));
    Box lines = set_lines(&shaping, layout, room);
    block->top = (box.height - lines.height * scale) * (int)shaping.style->valign / 2;
    block->lines = (Box){lines.x * scale, block->top, lines.width * scale, lines.height * scale};
    block->excess.width = overhang(block->lines.x, block->lines.width, box.width);
    /* A line has air above and below its letters, which may well lie outside a tight box. */
    if (block->lines.height > box.height + SLACK) {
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
    ShapedText shaping = {typesetter, arena, text, style, NULL};
    PangoLayout *layout = new_layout(&shaping);
    double too_large = style->typeface->points;
    size_t tries = 1;
    TextBlock *best = set_at(shaping, layout, too_large, box);
    if (!fits(best) && style->least_points < too_large) {
        best = set_at(shaping, layout, style->least_points, box);
        for (tries++; fits(best) && too_large - best->points > FINEST_STEP; tries++) {
            TextBlock *tried = set_at(shaping, layout, (best->points + too_large) / 2, box);
            if (fits(tried))
                best = tried;
            else
                too_large = tried->points;
        }
    }
    g_object_unref(layout);
    best->tries = tries;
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
