#include "render/tuckbox/net.h"

#include <math.h>

/* The thickness of the card that the box is made of: what goes inside a wall is this much short. */
#define BOARD 0.4

static double tuck_length(BoxSize size) {
    return fmin(16, size.height / 4);
}

static double slit_length(BoxSize size) {
    return fmin(5, size.width / 8);
}

/* The tuck flap is longer, so that it hides the cards. */
double net_notch_radius(BoxSize size) {
    return fmin(0.6 * tuck_length(size), size.width / 6);
}

Size net_panel_size(BoxSize size, Panel panel) {
    if (panel == PANEL_FRONT || panel == PANEL_BACK)
        return (Size){size.width, size.height};
    if (panel == PANEL_LEFT || panel == PANEL_RIGHT)
        return (Size){size.height, size.depth};
    return (Size){size.width, size.depth - BOARD};
}

/* Only the upper half is described, from left to right. The lower is its mirror image. */
typedef struct NetBuilder {
    Arena *arena;
    BoxSize size;
    Net net;
    NetCorners lower_edge;
} NetBuilder;

static Point mirrored(const NetBuilder *builder, Point point) {
    return (Point){point.x, builder->size.height - point.y};
}

static void add_corner(NetBuilder *builder, double x, double y, double radius) {
    Point at = {x, y};
    VECTOR_PUSH(builder->arena, builder->net.outline, (NetCorner){at, radius});
    VECTOR_PUSH(builder->arena, builder->lower_edge, (NetCorner){mirrored(builder, at), radius});
}

static void add_across(NetBuilder *builder, NetLines *lines, double from_x, double to_x, double y) {
    NetLine upper = {{from_x, y}, {to_x, y}};
    VECTOR_PUSH(builder->arena, *lines, upper);
    VECTOR_PUSH(builder->arena, *lines,
                (NetLine){mirrored(builder, upper.from), mirrored(builder, upper.to)});
}

static void add_notch(NetBuilder *builder, double left) {
    double middle = left + builder->size.width / 2, radius = net_notch_radius(builder->size);
    const NetCorner corners[] = {{{middle - radius, 0}, 0},
                                 {{middle - radius, radius}, radius},
                                 {{middle + radius, radius}, radius},
                                 {{middle + radius, 0}, 0}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        VECTOR_PUSH(builder->arena, builder->net.outline, corners[i]);
}

static void add_lid(NetBuilder *builder, double left) {
    BoxSize size = builder->size;
    double right = left + size.width, slit = slit_length(size);
    double crease = -net_panel_size(size, PANEL_TOP).height, tip = crease - tuck_length(size);
    double radius = fmin(0.6 * tuck_length(size), size.width / 4);
    add_corner(builder, left, crease, 0);
    add_corner(builder, left + BOARD, crease, 0);
    add_corner(builder, left + BOARD, tip, radius);
    add_corner(builder, right - BOARD, tip, radius);
    add_corner(builder, right - BOARD, crease, 0);
    add_corner(builder, right, crease, 0);
    add_across(builder, &builder->net.folds, left, right, 0);
    add_across(builder, &builder->net.folds, left + slit, right - slit, crease);
    add_across(builder, &builder->net.slits, left + BOARD, left + slit, crease);
    add_across(builder, &builder->net.slits, right - slit, right - BOARD, crease);
}

/* It slants away from the lid's hinge. At the back it has a shoulder, which goes into the slit, and
 * then steps in to let the tuck flap by. Two of them do not meet. */
static void add_dust_flap(NetBuilder *builder, double left, Panel wall) {
    BoxSize size = builder->size;
    double step = fmin(1.5, size.depth / 10), length = fmin(18, 0.4 * size.width);
    double back = size.depth - BOARD, shoulder = slit_length(size) - 1;
    const Point from_hinge[] = {{1.5 * step, 1.5 * step},  {2.5 * step, length},
                                {back - 2 * step, length}, {back - step, shoulder + step},
                                {back, shoulder},          {back, 0}};
    bool hinge_first = wall == PANEL_RIGHT;
    for (size_t i = 0; i < COUNT_OF(from_hinge); i++) {
        Point point = from_hinge[hinge_first ? i : COUNT_OF(from_hinge) - 1 - i];
        add_corner(builder, left + (hinge_first ? point.x : size.depth - point.x), -point.y, 0);
    }
    double start = hinge_first ? left : left + BOARD;
    add_across(builder, &builder->net.folds, start, start + back, 0);
}

/* Gives its right edge. The sides are turned so that the tops of their letters face the front. */
static double add_wall(NetBuilder *builder, double left, Panel wall, bool is_last) {
    BoxSize size = builder->size;
    bool is_side = wall == PANEL_LEFT || wall == PANEL_RIGHT, has_lids = wall == PANEL_FRONT;
    double width = is_side ? size.depth : size.width, right = left + width;
    NetPanel panel = {.panel = wall,
                      .box = {left, 0, width, size.height},
                      .quarter_turns = !is_side             ? 0
                                       : wall == PANEL_LEFT ? 1
                                                            : 3,
                      .bleeds = {!has_lids, is_last, !has_lids, builder->net.panels.count == 0}};
    VECTOR_PUSH(builder->arena, builder->net.panels, panel);
    if (is_side)
        add_dust_flap(builder, left, wall);
    else
        (has_lids ? add_lid : add_notch)(builder, left);
    add_corner(builder, right, 0, 0);
    VECTOR_PUSH(builder->arena, builder->net.folds, (NetLine){{right, 0}, {right, size.height}});
    return right;
}

static void add_lid_panels(NetBuilder *builder, double left) {
    Size lid = net_panel_size(builder->size, PANEL_TOP);
    const NetPanel lids[] = {
        {PANEL_TOP, {left, -lid.height, lid.width, lid.height}, 0, {true, true, false, true}},
        {PANEL_BOTTOM,
         {left, builder->size.height, lid.width, lid.height},
         0,
         {false, true, true, true}}};
    for (size_t i = 0; i < COUNT_OF(lids); i++)
        VECTOR_PUSH(builder->arena, builder->net.panels, lids[i]);
}

/* It goes behind a broad wall, so that a thin box has as much to glue as a thick one. It stops
 * short of the notch. */
static void add_glue_flap(NetBuilder *builder, double left) {
    double width = fmin(12, builder->size.width / 4);
    builder->net.glue_flap = (Box){left, 0, width, builder->size.height};
    add_corner(builder, left + width, fmin(width / 2, builder->size.height / 4), 0);
}

static Box bounds_of(Arena *arena, const NetCorners *outline) {
    Point *points = ARENA_ARRAY(arena, Point, outline->count);
    for (size_t i = 0; i < outline->count; i++)
        points[i] = outline->items[i].at;
    return box_around(points, outline->count);
}

Net net_of(Arena *arena, BoxSize size, NetKind kind) {
    static const Panel walls[] = {PANEL_BACK, PANEL_LEFT, PANEL_FRONT, PANEL_RIGHT};
    size_t first = kind == NET_FRONT_HALF ? 2 : 0, last = kind == NET_BACK_HALF ? 1 : 3;
    NetBuilder builder = {.arena = arena, .size = size, .net.kind = kind};
    double x = 0;
    add_corner(&builder, 0, 0, 0);
    for (size_t i = first; i <= last; i++)
        x = add_wall(&builder, x, walls[i], i == last);
    if (kind != NET_BACK_HALF)
        add_lid_panels(&builder, x - size.depth - size.width);
    add_glue_flap(&builder, x);
    for (size_t i = builder.lower_edge.count; i-- > 0;)
        VECTOR_PUSH(arena, builder.net.outline, builder.lower_edge.items[i]);
    builder.net.bounds = bounds_of(arena, &builder.net.outline);
    return builder.net;
}

static Point towards(Point from, Point to, double distance) {
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (Point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static void trace_quarter_circle(cairo_t *cairo, const NetCorner *corner) {
    const double control = 0.44772; /* from the corner, in radii */
    Point before = corner[-1].at, after = corner[1].at;
    Point start = towards(corner->at, before, corner->radius);
    Point first = towards(corner->at, before, control * corner->radius);
    Point second = towards(corner->at, after, control * corner->radius);
    Point end = towards(corner->at, after, corner->radius);
    cairo_line_to(cairo, start.x, start.y);
    cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
}

void net_trace_outline(cairo_t *cairo, const Net *net) {
    cairo_new_sub_path(cairo);
    VECTOR_EACH (corner, net->outline) {
        if (corner->radius > 0)
            trace_quarter_circle(cairo, corner);
        else
            cairo_line_to(cairo, corner->at.x, corner->at.y);
    }
    cairo_close_path(cairo);
}

void net_trace_lines(cairo_t *cairo, const NetLines *lines) {
    VECTOR_EACH (line, *lines) {
        cairo_move_to(cairo, line->from.x, line->from.y);
        cairo_line_to(cairo, line->to.x, line->to.y);
    }
}
