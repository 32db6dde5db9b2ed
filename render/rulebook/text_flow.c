#include "render/rulebook/text_flow.h"

void text_flow_finish(TextFlow *flow) {
    VECTOR_EACH (layout, flow->layouts)
        g_object_unref(*layout);
}

static void add_attribute(PangoAttrList *list, const StyleSpan *span, PangoAttribute *attribute) {
    attribute->start_index = (guint)span->start;
    attribute->end_index = (guint)span->end;
    pango_attr_list_insert(list, attribute);
}

static PangoLayout *new_layout(const TextFlow *flow, const RichText *text, FontStyle type) {
    PangoLayout *layout = pango_layout_new(flow->context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(type.font);
    pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text->text, -1);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    VECTOR_EACH (span, text->spans) {
        if (span->bold)
            add_attribute(attributes, span, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
        if (span->italic)
            add_attribute(attributes, span, pango_attr_style_new(PANGO_STYLE_ITALIC));
    }
    pango_layout_set_attributes(layout, attributes);
    return layout;
}

double text_flow_measure(const TextFlow *flow, const char *text, FontStyle type) {
    g_autoptr(PangoLayout) layout = new_layout(flow, &(RichText){.text = text}, type);
    int width;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

void text_flow_skip(TextFlow *flow, double space, double height) {
    flow->open = 0;
    VECTOR_PUSH(flow->arena, flow->strips,
                (Strip){.space = space, .height = height, .keeps_next = true});
}

size_t text_flow_add(TextFlow *flow, const Column *columns, size_t count, double space,
                     double leading) {
    size_t first = flow->strips.count - flow->open, end = first;
    for (const Column *column = columns; column < columns + count; column++) {
        PangoLayout *layout = new_layout(flow, &column->text, column->type);
        VECTOR_PUSH(flow->arena, flow->layouts, layout);
        pango_layout_set_width(layout, pango_units_from_double(MAX(column->width, 1)));
        g_autoptr(PangoLayoutIter) lines = pango_layout_get_iter(layout);
        size_t strip = first;
        do {
            if (strip == flow->strips.count)
                VECTOR_PUSH(flow->arena, flow->strips, (Strip){.height = leading});
            PangoRectangle place;
            pango_layout_iter_get_line_extents(lines, NULL, &place);
            VECTOR_PUSH(flow->arena, flow->strips.items[strip].marks,
                        (FlowMark){.line = pango_layout_iter_get_line_readonly(lines),
                                   .x = column->x + pango_units_to_double(place.x),
                                   .y = leading * 0.74,
                                   .ink = column->type.ink});
            strip++;
        } while (pango_layout_iter_next_line(lines));
        end = MAX(end, strip);
    }
    flow->strips.items[first].space = space;
    flow->open = flow->strips.count - end;
    /* Neither a first nor a last line stands alone on its page. */
    if (end - first > 1)
        flow->strips.items[first].keeps_next = flow->strips.items[end - 2].keeps_next = true;
    return first;
}

void text_flow_add_aside(TextFlow *flow, const Column *column, double space, double leading) {
    size_t first = text_flow_add(flow, column, 1, space, leading);
    flow->open = flow->strips.count - first;
}

void text_flow_shade(TextFlow *flow, size_t first, double x, double width, uint32_t ink) {
    for (size_t i = first; i < flow->strips.count; i++) {
        Strip *strip = &flow->strips.items[i];
        /* Strips overlap a little, or viewers show a hairline between them. */
        double above = i == first ? 0 : strip->space + 0.5;
        VECTOR_PUSH(flow->arena, strip->marks,
                    (FlowMark){NULL, x, -above, width, strip->height + above, ink});
    }
}

void text_flow_keep(TextFlow *flow, size_t first) {
    for (size_t i = first; i + 1 < flow->strips.count; i++)
        flow->strips.items[i].keeps_next = true;
}

static double head_height(const TextFlow *flow, const Strip *strip) {
    double height = 0;
    for (size_t i = strip->head_start; i < strip->head_end; i++)
        height += flow->strips.items[i].height;
    return height;
}

size_t text_flow_break(const TextFlow *flow, size_t first, double height) {
    const Strip *strips = flow->strips.items;
    double used = head_height(flow, &strips[first]) + strips[first].height, used_at_best = 0;
    size_t end = first + 1, best = end;
    for (; end < flow->strips.count; end++) {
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

void text_flow_set_ink(cairo_t *cairo, uint32_t ink) {
    cairo_set_source_rgb(cairo, (ink >> 16) / 255.0, (ink >> 8 & 255) / 255.0, (ink & 255) / 255.0);
}

static void draw_strip(const Strip *strip, double y, bool text, cairo_t *cairo) {
    VECTOR_EACH (mark, strip->marks) {
        if (text != (mark->line != NULL))
            continue;
        text_flow_set_ink(cairo, mark->ink);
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

static void draw_strips(const TextFlow *flow, size_t first, size_t end, double top,
                        cairo_t *cairo) {
    for (int text = 0; text <= 1; text++) {
        double y = top;
        for (size_t i = first; i < end; i++) {
            y += i == first ? 0 : flow->strips.items[i].space;
            draw_strip(&flow->strips.items[i], y, text, cairo);
            y += flow->strips.items[i].height;
        }
    }
}

void text_flow_draw(const TextFlow *flow, size_t first, size_t end, cairo_t *cairo) {
    const Strip *strip = &flow->strips.items[first];
    draw_strips(flow, strip->head_start, strip->head_end, 0, cairo);
    draw_strips(flow, first, end, head_height(flow, strip), cairo);
}
