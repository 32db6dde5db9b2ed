#include "render/rulebook/text_flow.h"

void galley_finish(Galley *galley) {
    VECTOR_EACH (layout, galley->layouts)
        g_object_unref(*layout);
}

static void add_attribute(PangoAttrList *list, const Stretch *stretch, PangoAttribute *attribute) {
    attribute->start_index = (guint)stretch->start;
    attribute->end_index = (guint)stretch->end;
    pango_attr_list_insert(list, attribute);
}

static PangoLayout *new_layout(const Galley *galley, const RichText *text, Type type) {
    PangoLayout *layout = pango_layout_new(galley->context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(type.font);
    pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text->text, -1);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    VECTOR_EACH (stretch, text->stretches) {
        if (stretch->bold)
            add_attribute(attributes, stretch, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
        if (stretch->italic)
            add_attribute(attributes, stretch, pango_attr_style_new(PANGO_STYLE_ITALIC));
    }
    pango_layout_set_attributes(layout, attributes);
    return layout;
}

double galley_measure(const Galley *galley, const char *text, Type type) {
    g_autoptr(PangoLayout) layout = new_layout(galley, &(RichText){.text = text}, type);
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

void galley_skip(Galley *galley, double space, double height) {
    galley->open = 0;
    VECTOR_PUSH(galley->arena, galley->strips,
                (Strip){.space = space, .height = height, .keeps_next = true});
}

size_t galley_add(Galley *galley, const Column *columns, size_t count, double space,
                  double leading) {
    size_t first = galley->strips.count - galley->open, end = first;
    for (const Column *column = columns; column < columns + count; column++) {
        PangoLayout *layout = new_layout(galley, &column->text, column->type);
        VECTOR_PUSH(galley->arena, galley->layouts, layout);
        pango_layout_set_width(layout, pango_units_from_double(MAX(column->width, 1)));
        g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
        size_t strip = first;
        do {
            if (strip == galley->strips.count)
                VECTOR_PUSH(galley->arena, galley->strips, (Strip){.height = leading});
            PangoRectangle place;
            pango_layout_iter_get_line_extents(lines, NULL, &place);
            VECTOR_PUSH(galley->arena, galley->strips.items[strip].marks,
                        (Mark){.line = pango_layout_iter_get_line_readonly(lines),
                               .x = column->x + pango_units_to_double(place.x),
                               .y = leading * 0.74,
                               .ink = column->type.ink});
            strip++;
        } while (pango_layout_iter_next_line(lines));
        end = MAX(end, strip);
    }
    galley->strips.items[first].space = space;
    galley->open = galley->strips.count - end;
    /* Neither a first nor a last line stands alone on its page. */
    if (end - first > 1)
        galley->strips.items[first].keeps_next = galley->strips.items[end - 2].keeps_next = true;
    return first;
}

void galley_add_aside(Galley *galley, const Column *column, double space, double leading) {
    size_t first = galley_add(galley, column, 1, space, leading);
    galley->open = galley->strips.count - first;
}

void galley_shade(Galley *galley, size_t first, double x, double width, uint32_t ink) {
    for (size_t i = first; i < galley->strips.count; i++) {
        Strip *strip = &galley->strips.items[i];
        /* Strips overlap a little, or viewers show a hairline between them. */
        double above = i == first ? 0 : strip->space + 0.5;
        VECTOR_PUSH(galley->arena, strip->marks,
                    (Mark){NULL, x, -above, width, strip->height + above, ink});
    }
}

void galley_keep(Galley *galley, size_t first) {
    for (size_t i = first; i + 1 < galley->strips.count; i++)
        galley->strips.items[i].keeps_next = true;
}

static double head_height(const Galley *galley, const Strip *strip) {
    double height = 0;
    for (size_t i = strip->head_start; i < strip->head_end; i++)
        height += galley->strips.items[i].height;
    return height;
}

size_t galley_break(const Galley *galley, size_t first, double height) {
    const Strip *strips = galley->strips.items;
    double used = head_height(galley, &strips[first]) + strips[first].height, used_at_best = 0;
    size_t end = first + 1, best = end;
    for (; end < galley->strips.count; end++) {
        if (!strips[end - 1].keeps_next) {
            best = end;
            used_at_best = used;
        }
        used += strips[end].space + strips[end].height;
        /* What should stay together is parted rather than leave most of a page empty. */
        if (used > height)
            return used_at_best > height / 4 ? best : end;
    }
    return end;
}

void galley_set_ink(cairo_t *cairo, uint32_t ink) {
    cairo_set_source_rgb(cairo, (ink >> 16) / 255.0, (ink >> 8 & 255) / 255.0, (ink & 255) / 255.0);
}

static void draw_strip(const Strip *strip, double y, bool text, cairo_t *cairo) {
    VECTOR_EACH (mark, strip->marks) {
        if (text != (mark->line != NULL))
            continue;
        galley_set_ink(cairo, mark->ink);
        if (text) {
            cairo_move_to(cairo, mark->x, y + mark->y);
            pango_cairo_show_layout_line(cairo, mark->line);
            cairo_new_path(cairo);
        } else {
            cairo_rectangle(cairo, mark->x, y + mark->y, mark->width, mark->height);
            cairo_fill(cairo);
        }
    }
}

static void draw_strips(const Galley *galley, size_t first, size_t end, double top,
                        cairo_t *cairo) {
    for (int text = 0; text <= 1; text++) {
        double y = top;
        for (size_t i = first; i < end; i++) {
            y += i == first ? 0 : galley->strips.items[i].space;
            draw_strip(&galley->strips.items[i], y, text, cairo);
            y += galley->strips.items[i].height;
        }
    }
}

void galley_draw(const Galley *galley, size_t first, size_t end, cairo_t *cairo) {
    const Strip *strip = &galley->strips.items[first];
    draw_strips(galley, strip->head_start, strip->head_end, 0, cairo);
    draw_strips(galley, first, end, head_height(galley, strip), cairo);
}
