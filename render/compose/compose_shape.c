/* Rectangles, ellipses, lines, polygons, paths and QR codes. */
#include "render/compose/compose.h"
#include "schema/base/codes.h"

#include <math.h>
#include <qrencode.h>
#include <string.h>

enum { QR_BORDER = 4, POINTS_A_CURVE = 8 };

static Point on_curve(Point start, const Point *points, double share) {
    double rest = 1 - share;
    const double weights[] = {3 * rest * rest * share, 3 * rest * share * share,
                              share * share * share};
    Point sum = {start.x * rest * rest * rest, start.y * rest * rest * rest};
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        sum = (Point){sum.x + weights[i] * points[i].x, sum.y + weights[i] * points[i].y};
    return sum;
}

static Points points_along(Arena *arena, const PathSteps *path) {
    Points points = {0};
    VECTOR_EACH (step, *path) {
        for (int i = 1; step->kind == STEP_CURVE && i < POINTS_A_CURVE; i++)
            VECTOR_PUSH(arena, points,
                        on_curve(step[-1].points[2], step->points, (double)i / POINTS_A_CURVE));
        VECTOR_PUSH(arena, points, step->points[2]);
    }
    return points;
}

void compose_shape(const ElementScope *scope) {
    static const MarkKind kinds[] = {[ELEMENT_RECT] = MARK_RECT,
                                     [ELEMENT_ELLIPSE] = MARK_ELLIPSE,
                                     [ELEMENT_LINE] = MARK_LINE,
                                     [ELEMENT_POLYGON] = MARK_POLYGON,
                                     [ELEMENT_PATH] = MARK_PATH};
    const ValueReader *reader = &scope->reader;
    const Element *element = reader->element;
    bool filled = scope->composition->in_mask && element->kind != ELEMENT_LINE &&
                  !element->values[PROPERTY_STROKE];
    bool outlined =
        !(filled || element->values[PROPERTY_FILL]) || element->values[PROPERTY_STROKE_WIDTH];
    Mark mark = scope_mark(scope, kinds[element->kind]);
    mark.fill = value_paint(reader, PROPERTY_FILL, filled ? BLACK : (Colour){0});
    mark.stroke = value_paint(reader, PROPERTY_STROKE,
                              outlined && !element->values[PROPERTY_STROKE] ? BLACK : (Colour){0});
    mark.stroke_width = value_length(reader, PROPERTY_STROKE_WIDTH, AXIS_SHORTER, MM_PER_POINT);
    mark.radii = value_radii(reader);
    mark.dash = value_pair(reader, PROPERTY_DASH, (Size){0});
    if (mark.kind == MARK_LINE || mark.kind == MARK_POLYGON)
        mark.points = value_points(reader);
    if (mark.kind == MARK_PATH) {
        mark.path = value_path(reader);
        mark.points = points_along(reader->arena, &mark.path);
        mark.even_odd = value_word(reader, PROPERTY_FILL_RULE, FILL_NONZERO) == FILL_EVEN_ODD;
    }
    if (mark.kind != MARK_PATH || mark.path.count > 0)
        add_mark(scope, mark);
}

/* Neighbours in a row are joined, which makes the drawing smaller. */
static Points dark_squares(Arena *arena, const QRcode *code, double side) {
    double module = side / (code->width + 2 * QR_BORDER);
    Points corners = {0};
    for (int y = 0; y < code->width; y++) {
        const unsigned char *row = code->data + (ptrdiff_t)y * code->width;
        for (int x = 0; x < code->width; x++) {
            int start = x;
            while (x < code->width && row[x] & 1)
                x++;
            if (x == start)
                continue;
            VECTOR_PUSH(arena, corners,
                        (Point){(start + QR_BORDER) * module, (y + QR_BORDER) * module});
            VECTOR_PUSH(arena, corners,
                        (Point){(x + QR_BORDER) * module, (y + 1 + QR_BORDER) * module});
        }
    }
    return corners;
}

void compose_qr(const ElementScope *scope) {
    const char *text = value_text(&scope->reader, PROPERTY_CONTENT, "");
    if (!*text || !may_add_text(scope, text))
        return;
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code) {
        scope_report(scope, &code_bad_value, scope->reader.element->span, "",
                     "%zu bytes are too many for a QR code", strlen(text));
        return;
    }
    ElementScope square = *scope;
    Size box = scope->reader.frame;
    double side = fmin(box.width, box.height);
    scope_move_into(&square, (Box){(box.width - side) / 2, (box.height - side) / 2, side, side});
    Mark background = scope_mark(&square, MARK_RECT), squares = scope_mark(&square, MARK_SQUARES);
    background.fill = value_paint(&square.reader, PROPERTY_FILL, WHITE);
    squares.fill = solid(value_colour(&square.reader, PROPERTY_COLOUR, BLACK));
    squares.points = dark_squares(square.reader.arena, code, side);
    QRcode_free(code);
    add_mark(&square, background);
    add_mark(&square, squares);
}
