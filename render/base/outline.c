#include "render/base/outline.h"

#include <glib.h>
#include <math.h>

/* A regular hexagon's width across its sides, as a share of that across its corners. */
#define HEX_RATIO 0.8660254037844386

Outline outline_of(const Layout *layout) {
    return (Outline){layout->shape, layout->size, layout->corner};
}

bool outline_is_plain(Outline outline) {
    return outline.shape == CARD_RECT && outline.corner == 0;
}

static bool lies_on_a_side(Outline hex) {
    return hex.size.width > hex.size.height;
}

/* From the middle to a corner. */
static double hex_reach(Outline hex) {
    Size size = hex.size;
    return fmin(fmax(size.width, size.height), fmin(size.width, size.height) / HEX_RATIO) / 2;
}

Size outline_extent(Outline outline) {
    if (outline.shape != CARD_HEX)
        return outline.size;
    double corners = 2 * hex_reach(outline), sides = corners * HEX_RATIO;
    return lies_on_a_side(outline) ? (Size){corners, sides} : (Size){sides, corners};
}

void outline_hex_corners(Outline outline, double outwards, Point corners[HEX_CORNERS]) {
    double reach = fmax(0, hex_reach(outline) + outwards / HEX_RATIO);
    for (int i = 0; i < HEX_CORNERS; i++) {
        double angle = (i + (lies_on_a_side(outline) ? 0.5 : 0)) * G_PI / 3;
        corners[i] = (Point){outline.size.width / 2 + reach * sin(angle),
                             outline.size.height / 2 - reach * cos(angle)};
    }
}

/* Corners that would overlap shrink in proportion, as they do in CSS. */
static double radii_shrinking(Box box, const double *corners) {
    double share = 1;
    for (int i = 0; i < 4; i++) {
        double both = corners[i] + corners[(i + 1) % 4], side = i % 2 ? box.height : box.width;
        share = both > side ? fmin(share, side / both) : share;
    }
    return share;
}

void trace_rounded(cairo_t *cairo, Box box, Radii radii) {
    double share = radii_shrinking(box, radii.corners);
    if (share * radii_largest(radii) <= 0) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        return;
    }
    cairo_new_sub_path(cairo);
    for (int quarter = 0; quarter < 4; quarter++) {
        int corner = (quarter + 2) % 4;
        double radius = share * radii.corners[corner];
        cairo_arc(cairo, corner == 1 || corner == 2 ? box.x + box.width - radius : box.x + radius,
                  corner >= 2 ? box.y + box.height - radius : box.y + radius, radius,
                  quarter * G_PI_2, (quarter + 1) * G_PI_2);
    }
    cairo_close_path(cairo);
}

void trace_rect(cairo_t *cairo, Box box, double radius) {
    trace_rounded(cairo, box, radii_even(fmax(radius, 0)));
}

/* By quarters, which keeps it true to a hundredth of a millimetre at any size of token. */
static void trace_oval(cairo_t *cairo, Box box) {
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, fmax(box.width, LEAST_LENGTH) / 2, fmax(box.height, LEAST_LENGTH) / 2);
    cairo_new_sub_path(cairo);
    for (int quarter = 0; quarter < 4; quarter++)
        cairo_arc(cairo, 1, 1, 1, quarter * G_PI_2, (quarter + 1) * G_PI_2);
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

void outline_trace(cairo_t *cairo, Outline outline, double outwards) {
    Box box = box_inset((Box){0, 0, outline.size.width, outline.size.height}, -outwards);
    if (outline.shape == CARD_RECT) {
        trace_rect(cairo, box, outline.corner > 0 ? outline.corner + outwards : 0);
    } else if (outline.shape == CARD_ROUND) {
        trace_oval(cairo, box);
    } else {
        Point corners[HEX_CORNERS];
        outline_hex_corners(outline, outwards, corners);
        cairo_new_sub_path(cairo);
        for (int i = 0; i < HEX_CORNERS; i++)
            cairo_line_to(cairo, corners[i].x, corners[i].y);
        cairo_close_path(cairo);
    }
}

Points outline_polygon(Arena *arena, Outline outline, double outwards) {
    enum { UNITS_A_MM = 64 }; /* Cairo rounds a path to 1/256 of a unit */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, UNITS_A_MM, UNITS_A_MM);
    outline_trace(cairo, outline, outwards);
    cairo_set_tolerance(cairo, OUTLINE_TOLERANCE * UNITS_A_MM);
    cairo_path_t *path = cairo_copy_path_flat(cairo);
    Points polygon = {0};
    for (int i = 0; i < path->num_data && path->data[i].header.type != CAIRO_PATH_CLOSE_PATH;
         i += path->data[i].header.length) {
        Point point = {path->data[i + 1].point.x, path->data[i + 1].point.y};
        bool is_new = true;
        VECTOR_EACH (other, polygon)
            is_new &= hypot(other->x - point.x, other->y - point.y) > OUTLINE_TOLERANCE;
        if (is_new)
            VECTOR_PUSH(arena, polygon, point);
    }
    cairo_path_destroy(path);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return polygon;
}

/* The distance to the nearest of many tangents. */
static double oval_depth(Size half, Point point) {
    enum { TANGENTS = 45 };
    double depth = INFINITY, across = 1, down = 0;
    const double cosine = cos(G_PI_2 / TANGENTS), sine = sin(G_PI_2 / TANGENTS);
    for (int i = 0; i <= TANGENTS; i++) {
        double wide = half.width * across, tall = half.height * down;
        depth = fmin(depth, sqrt(wide * wide + tall * tall) - point.x * across - point.y * down);
        double turned = across * cosine - down * sine;
        down = across * sine + down * cosine;
        across = turned;
    }
    return depth;
}

double outline_depth(Outline outline, Point point) {
    Size half = {outline.size.width / 2, outline.size.height / 2};
    double x = fabs(point.x - half.width), y = fabs(point.y - half.height);
    if (outline.shape == CARD_ROUND)
        return half.width == half.height ? half.width - hypot(x, y)
                                         : oval_depth(half, (Point){x, y});
    if (outline.shape == CARD_HEX) {
        double to_side = lies_on_a_side(outline) ? y : x, to_corner = x + y - to_side;
        return hex_reach(outline) * HEX_RATIO - fmax(to_side, to_side / 2 + to_corner * HEX_RATIO);
    }
    x -= half.width - outline.corner;
    y -= half.height - outline.corner;
    return outline.corner - (x > 0 && y > 0 ? hypot(x, y) : fmax(x, y));
}

double outline_box_depth(Outline outline, Box box, const cairo_matrix_t *matrix) {
    double depth = INFINITY;
    for (int i = 0; i < 4; i++) {
        Point corner = {box.x + (i & 1 ? box.width : 0), box.y + (i & 2 ? box.height : 0)};
        cairo_matrix_transform_point(matrix, &corner.x, &corner.y);
        depth = fmin(depth, outline_depth(outline, corner));
    }
    return depth;
}

Box outline_inner_box(Outline outline, double depth) {
    Size size = outline.size;
    double low = 0, high = 0.5;
    while (high - low > 1e-4) {
        double share = (low + high) / 2;
        Point corner = {size.width * share, size.height * share};
        *(outline_depth(outline, corner) >= depth ? &high : &low) = share;
    }
    return (Box){size.width * high, size.height * high, size.width * (1 - 2 * high),
                 size.height * (1 - 2 * high)};
}
