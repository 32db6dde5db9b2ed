#include "render/text/flow.h"

#include "render/base/limits.h"
#include "render/text/lines.h"
#include "render/text/shaping.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No line goes into a narrower gap than this, and one that finds no room moves down by so much. */
#define LEAST_ROOM (2 * EM)
#define DESCENT_STEP (0.1 * EM)

enum { HALVINGS = 8, CORNERS_A_BYTE = 64, BYTES_A_LAYOUT = 50 };

typedef struct Interval {
    double start, end;
} Interval;

/* The text from some byte on, broken into lines of one width, since Pango knows no other. */
typedef struct Remainder {
    ShapedText shaping;
    double room;
    const GSList *line; /* the first that has not been placed */
} Remainder;

typedef struct PlacedLine {
    ShapedText shaping;
    const PangoLayoutLine *line;
    Point origin;
    double room;
    LineSize size;
} PlacedLine;

typedef struct PlacedLines {
    VECTOR(PlacedLine) all;
    double top, bottom;
} PlacedLines;

/* Lengths are in the block's units. */
typedef struct LineFlow {
    const ShapedText *shaping;
    PangoLayout *whole;
    double width, slack;
    size_t *work;
    GPtrArray *layouts; /* which hold the lines */
} LineFlow;

/* How far an outline reaches to the left and right between two heights. */
static Interval reach_within(const Points *outline, double top, double bottom) {
    Interval reach = {INFINITY, -INFINITY};
    for (size_t i = 0; i < outline->count; i++) {
        Point a = outline->items[i], b = outline->items[(i + 1) % outline->count];
        if (fmax(a.y, b.y) <= top || fmin(a.y, b.y) >= bottom)
            continue;
        double slope = a.y == b.y ? 0 : (b.x - a.x) / (b.y - a.y);
        double from = a.x + slope * (CLAMP(a.y, top, bottom) - a.y);
        double to = b.x + slope * (CLAMP(b.y, top, bottom) - b.y);
        reach = (Interval){fmin(reach.start, fmin(from, to)), fmax(reach.end, fmax(from, to))};
    }
    return reach;
}

static int compare_starts(const void *one, const void *other) {
    const Interval *a = one, *b = other;
    return (a->start > b->start) - (a->start < b->start);
}

/* The widest part of the box that no obstacle reaches into between two heights. */
static Interval widest_room(const LineFlow *flow, double top, double bottom) {
    double scale = flow->shaping->block->scale, free_from = 0;
    Interval blocked[MAX_OBSTACLES + 1], widest = {0};
    size_t count = 0;
    VECTOR_EACH (obstacle, flow->shaping->style->obstacles) {
        double gap = obstacle->gap;
        Interval reach = reach_within(&obstacle->outline, top * scale - gap, bottom * scale + gap);
        *flow->work += 1 + obstacle->outline.count / CORNERS_A_BYTE;
        if (reach.start <= reach.end)
            blocked[count++] = (Interval){(reach.start - gap) / scale, (reach.end + gap) / scale};
    }
    blocked[count++] = (Interval){flow->width, INFINITY};
    qsort(blocked, count, sizeof *blocked, compare_starts);
    for (size_t i = 0; i < count; i++) {
        if (blocked[i].start - free_from > widest.end - widest.start)
            widest = (Interval){free_from, blocked[i].start};
        free_from = fmax(free_from, blocked[i].end);
    }
    return widest;
}

static void break_remainder(const LineFlow *flow, Remainder *rest, size_t from, const char *mark) {
    ShapedText *shaping = &rest->shaping;
    const char *words = shaping->text->text + from;
    shaping->from = from;
    shaping->shift = (ptrdiff_t)from - (ptrdiff_t)strlen(mark);
    shaping->words = *mark ? arena_printf(shaping->arena, "%s%s", mark, words) : words;
    PangoLayout *layout = from || *mark ? shaping_layout(shaping) : pango_layout_copy(flow->whole);
    g_ptr_array_add(flow->layouts, layout);
    rest->line = lines_break(shaping, layout, rest->room);
    *flow->work += BYTES_A_LAYOUT + strlen(words);
}

/* A paragraph keeps its direction, whatever script the rest of it starts with. */
static void give_room(const LineFlow *flow, Remainder *rest, double room) {
    const PangoLayoutLine *line = rest->line->data;
    if (room == rest->room || !rest->shaping.style->wraps)
        return;
    size_t from =
        (size_t)MAX(line->start_index + rest->shaping.shift, (ptrdiff_t)rest->shaping.from);
    rest->room = room;
    break_remainder(flow, rest, from, "");
    if (((const PangoLayoutLine *)rest->line->data)->resolved_dir != line->resolved_dir)
        break_remainder(flow, rest, from,
                        line->resolved_dir == PANGO_DIRECTION_RTL ? "\u200f" : "\u200e");
}

/* Whether `reach` had to grow to hold `other`. */
static bool grow(LineReach *reach, LineReach other) {
    bool grows = other.above > reach->above || other.below > reach->below;
    *reach = (LineReach){fmax(reach->above, other.above), fmax(reach->below, other.below)};
    return grows;
}

/* The room depends on the line's height, and that on the words which fit into the room. So it is
 * taken to be low until its words prove taller. */
static PlacedLine place_line(const LineFlow *flow, Remainder *rest, const PlacedLine *before,
                             double top) {
    const PangoLayoutLine *first = rest->line->data;
    bool starts_paragraph = first->is_paragraph_start;
    LineSize size = line_least_size(&rest->shaping, first);
    double descent = 0, needed = LEAST_ROOM;
    for (;;) {
        double baseline =
            descent + (before ? before->origin.y + line_step(rest->shaping.style, before->size,
                                                             size, starts_paragraph)
                              : top + size.room.above);
        Interval free =
            *flow->work > MAX_FLOW_WORK
                ? (Interval){0, flow->width}
                : widest_room(flow, baseline - size.letters.above, baseline + size.letters.below);
        double room = free.end - free.start;
        if (room < flow->width && room + flow->slack < needed) {
            descent += DESCENT_STEP;
            continue;
        }
        give_room(flow, rest, room);
        LineSize found = line_size(&rest->shaping, rest->line->data);
        bool taller = grow(&size.room, found.room);
        size.width = found.width;
        if (grow(&size.letters, found.letters) || taller)
            continue;
        if (room >= flow->width || found.width <= room + flow->slack)
            return (PlacedLine){
                rest->shaping, rest->line->data, {free.start, baseline}, room, size};
        needed = found.width;
    }
}

static PlacedLines place_lines(const LineFlow *flow, double top) {
    PlacedLines lines = {0};
    Remainder rest = {*flow->shaping, flow->width, NULL};
    PlacedLine last = {0};
    for (break_remainder(flow, &rest, 0, ""); rest.line; rest.line = rest.line->next) {
        last = place_line(flow, &rest, lines.all.count ? &last : NULL, top);
        lines.top = lines.all.count ? lines.top : last.origin.y - last.size.room.above;
        lines.bottom = last.origin.y + last.size.room.below;
        VECTOR_PUSH(flow->shaping->arena, lines.all, last);
    }
    return lines;
}

/* Lower down, a text meets other obstacles and takes other room. This looks for the lowest start
 * that leaves above it no more than `share` of the spare height. */
static PlacedLines place_lower(const LineFlow *flow, PlacedLines best, double height,
                               double share) {
    double spare = height - best.bottom, good = 0, bad = height, top = spare * share;
    for (int i = 0; i <= HALVINGS && *flow->work <= MAX_FLOW_WORK; i++, top = (good + bad) / 2) {
        PlacedLines tried = place_lines(flow, top);
        double surplus = tried.top - share * (tried.top + height - tried.bottom);
        if (fabs(surplus) <= flow->slack)
            return tried;
        if (spare < 0)
            break;
        best = surplus < 0 ? tried : best;
        *(surplus < 0 ? &good : &bad) = top;
    }
    return best;
}

void flow_set(const ShapedText *shaping, PangoLayout *whole, Size box, size_t *work) {
    Valign valign = shaping->style->valign;
    TextBlock *block = shaping->block;
    double scale = block->scale, left = INFINITY, right = -INFINITY;
    g_autoptr(GPtrArray) layouts = g_ptr_array_new_with_free_func(g_object_unref);
    LineFlow flow = {shaping, whole, box.width / scale, TEXT_SLACK / scale, work, layouts};
    PlacedLines lines = place_lines(&flow, 0);
    if (valign != VALIGN_TOP)
        lines = place_lower(&flow, lines, box.height / scale, (int)valign / 2.0);
    double top = lines.top;
    VECTOR_EACH (placed, lines.all) {
        double start = line_set(&placed->shaping, placed->line,
                                (Point){placed->origin.x, placed->origin.y - top}, placed->room);
        left = fmin(left, start);
        right = fmax(right, start + placed->size.width);
    }
    block->top = top * scale;
    block->lines =
        (Box){left * scale, block->top, (right - left) * scale, (lines.bottom - top) * scale};
}
