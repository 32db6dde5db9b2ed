#include "render/base/geometry.h"

#include <math.h>

Box box_around(const Point *points, size_t count) {
    Point low = points[0], high = points[0];
    for (size_t i = 1; i < count; i++) {
        low = (Point){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (Point){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return (Box){low.x, low.y, high.x - low.x, high.y - low.y};
}

Box box_transform(Box box, const cairo_matrix_t *matrix) {
    double right = box.x + box.width, bottom = box.y + box.height;
    Point corners[] = {{box.x, box.y}, {right, box.y}, {box.x, bottom}, {right, bottom}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        cairo_matrix_transform_point(matrix, &corners[i].x, &corners[i].y);
    return box_around(corners, COUNT_OF(corners));
}

Box box_around_both(Box a, Box b) {
    if (a.width <= 0 || b.width <= 0)
        return a.width > 0 ? a : b;
    const Point corners[] = {
        {a.x, a.y}, {a.x + a.width, a.y + a.height}, {b.x, b.y}, {b.x + b.width, b.y + b.height}};
    return box_around(corners, COUNT_OF(corners));
}

Box box_overlap(Box a, Box b) {
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Box){x, y, fmax(0, fmin(a.x + a.width, b.x + b.width) - x),
                 fmax(0, fmin(a.y + a.height, b.y + b.height) - y)};
}

Box clip_of(cairo_t *cairo) {
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    return (Box){left, top, right - left, bottom - top};
}

bool lies_on_page(cairo_t *cairo, Box box) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    cairo_save(cairo);
    cairo_reset_clip(cairo);
    cairo_identity_matrix(cairo);
    Box page = clip_of(cairo);
    cairo_restore(cairo);
    return box_contains(page, box_transform(box, &matrix), 0);
}

bool box_contains(Box outer, Box inner, double slack) {
    return inner.x >= outer.x - slack && inner.y >= outer.y - slack &&
           inner.x + inner.width <= outer.x + outer.width + slack &&
           inner.y + inner.height <= outer.y + outer.height + slack;
}
