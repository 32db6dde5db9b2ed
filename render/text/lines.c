#include "render/text/lines.h"

#include "render/text/shaping.h"
#include "render/text/word_wrap.h"

#include <math.h>

/* How far letters reach from their baseline in most fonts, accents aside. */
#define LETTERS_ABOVE (0.8 * EM)
#define LETTERS_BELOW (0.22 * EM)

static double run_width(const PangoGlyphItem *run) {
    return (double)pango_glyph_string_get_width(run->glyphs) / PANGO_SCALE;
}

static double line_width(const PangoLayoutLine *line) {
    double width = 0;
    for (const GSList *run = line->runs; run; run = run->next)
        width += run_width(run->data);
    return width;
}

static void reach_further(LineReach *reach, double above, double below) {
    *reach = (LineReach){fmax(reach->above, above), fmax(reach->below, below)};
}

static void make_room_for_icon(LineSize *size, const PangoItem *item, const TextLook *look) {
    for (const GSList *at = item->analysis.extra_attrs; at && look->icon_size > 1; at = at->next) {
        const PangoAttrShape *shape = at->data;
        if (shape->attr.klass->type != PANGO_ATTR_SHAPE)
            continue;
        double above = -pango_units_to_double(shape->ink_rect.y);
        double below = pango_units_to_double(shape->ink_rect.height) - above;
        reach_further(&size->room, above, below);
        reach_further(&size->letters, above, below);
    }
}

/* Lines are spaced by the text's first font alone, at the largest size in each, so that an emoji or
 * a word in another font does not push one line away from the others. */
static void make_room_for_letters(LineSize *size, const Typeface *typeface, const TextLook *look) {
    reach_further(&size->room, look->scale * typeface->ascent, look->scale * typeface->descent);
    reach_further(&size->letters, look->scale * LETTERS_ABOVE, look->scale * LETTERS_BELOW);
}

LineSize line_least_size(const ShapedText *shaping, const PangoLayoutLine *line) {
    LineSize size = {0};
    make_room_for_letters(&size, shaping->style->typeface, look_at(shaping, line->start_index));
    return size;
}

LineSize line_size(const ShapedText *shaping, const PangoLayoutLine *line) {
    LineSize size = line_least_size(shaping, line);
    size.width = line_width(line);
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoItem *item = ((const PangoGlyphItem *)run->data)->item;
        const TextLook *look = look_at(shaping, item->offset);
        make_room_for_letters(&size, shaping->style->typeface, look);
        make_room_for_icon(&size, item, look);
    }
    return size;
}

double line_step(const TextStyle *style, LineSize before, LineSize line, bool starts_paragraph) {
    return (before.room.below + line.room.above) * style->line_height +
           (starts_paragraph ? style->paragraph_gap / scale_at(style->typeface->points) : 0);
}

double line_set(const ShapedText *shaping, const PangoLayoutLine *line, Point origin, double room) {
    Align align = shaping->style->align;
    if (align == ALIGN_START || align == ALIGN_JUSTIFY)
        align = line->resolved_dir == PANGO_DIRECTION_RTL ? ALIGN_RIGHT : ALIGN_LEFT;
    double start = origin.x += (room - line_width(line)) * (int)align / 2;
    for (const GSList *run = line->runs; run; run = run->next) {
        glyphs_take(shaping, run->data, origin);
        origin.x += run_width(run->data);
    }
    return start;
}

const GSList *lines_break(const ShapedText *shaping, PangoLayout *layout, double room) {
    if (shaping->style->wraps) {
        int width = pango_units(room + TEXT_SLACK / 2 / shaping->block->scale);
        const GSList *lines = word_wrap(shaping->arena, layout, width);
        if (lines)
            return lines;
        pango_layout_set_width(layout, width);
    }
    return pango_layout_get_lines_readonly(layout);
}

Box lines_set(const ShapedText *shaping, PangoLayout *layout, double room) {
    double baseline = 0, left = INFINITY, right = -INFINITY;
    LineSize last = {0};
    const GSList *lines = lines_break(shaping, layout, room);
    for (const GSList *at = lines; at; at = at->next) {
        const PangoLayoutLine *line = at->data;
        LineSize size = line_size(shaping, line);
        baseline += at == lines ? size.room.above
                                : line_step(shaping->style, last, size, line->is_paragraph_start);
        double start = line_set(shaping, line, (Point){0, baseline}, room);
        left = fmin(left, start);
        right = fmax(right, start + size.width);
        last = size;
    }
    return (Box){left, 0, right - left, baseline + last.room.below};
}
