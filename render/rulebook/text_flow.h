/* A rulebook set in type as one long column, cut into strips a line high so that it can be broken
 * into pages of any height. Lengths are in points. */
#ifndef RENDER_RULEBOOK_TEXT_FLOW_H
#define RENDER_RULEBOOK_TEXT_FLOW_H

#include "core/cards/rulebook.h"

#include <pango/pangocairo.h>

/* Colours, as 0xRRGGBB. */
enum {
    INK_TEXT = 0x1f2329,
    INK_SOFT = 0x5d6570,
    INK_ACCENT = 0x1c5c66,
    INK_RULING = 0x8a5a12,
    INK_RULE = 0xc9d3d5,
    INK_STRIPE = 0xf0f4f4,
    INK_RULING_BACKGROUND = 0xfbf4e4,
};

/* A line of text with its baseline at `y`, or else a filled rectangle. */
typedef struct FlowMark {
    PangoLayoutLine *line;
    double x, y, width, height;
    uint32_t ink;
} FlowMark;

typedef struct Strip {
    VECTOR(FlowMark) marks;
    double space, height; /* the space above it is dropped at the top of a page */
    bool keeps_next;
    size_t head_start, head_end; /* the strips to repeat if this one starts a page */
} Strip;

/* Start with the first three members. */
typedef struct TextFlow {
    Arena *arena;
    PangoContext *context;
    double width;
    VECTOR(Strip) strips;
    size_t open; /* how many of the last strips have only a margin's text so far */
    VECTOR(PangoLayout *) layouts;
} TextFlow;

void text_flow_finish(TextFlow *flow);

typedef struct FontStyle {
    const char *font; /* families and style */
    double size;
    uint32_t ink;
} FontStyle;

/* A text, and where across the flow it stands. */
typedef struct Column {
    RichText text;
    FontStyle type;
    double x, width;
} Column;

/* Sets texts side by side, in strips of this height. Gives the first strip's index. */
size_t text_flow_add(TextFlow *flow, const Column *columns, size_t count, double space,
                     double leading);

/* Sets a text in the margin: what is added next starts beside it. */
void text_flow_add_aside(TextFlow *flow, const Column *column, double space, double leading);

/* Adds a strip with nothing in it, that stays with the next. */
void text_flow_skip(TextFlow *flow, double space, double height);

/* Fills this part of every strip from `first` on, behind the text and over earlier fills. */
void text_flow_shade(TextFlow *flow, size_t first, double x, double width, uint32_t ink);

/* Keeps every strip from `first` on with the one after it, but for the last. */
void text_flow_keep(TextFlow *flow, size_t first);

/* How wide a text is on one line. */
double text_flow_measure(const TextFlow *flow, const char *text, FontStyle type);

/* The strip after the last that fits on a page which starts with `first`. */
size_t text_flow_break(const TextFlow *flow, size_t first, double height);

/* Draws one page's strips, downwards from the origin. */
void text_flow_draw(const TextFlow *flow, size_t first, size_t end, cairo_t *cairo);

void text_flow_set_ink(cairo_t *cairo, uint32_t ink);

#endif
