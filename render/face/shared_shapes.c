#include "render/face/shared_shapes.h"

#include "render/face/shape_mark.h"

#include <math.h>

/* Cairo cuts curves up to find their bounds, at each use of a form too. Those of an upright
 * rectangle are set by its sides, so its corners may be cut this coarsely. */
#define COARSE_TOLERANCE 1.0

enum { DIRECT_USES = 3, LEAST_POINTS = 8, MOST_SHAPES = 4096 };

typedef struct SharedShape {
    uint64_t hash;
    unsigned uses;
    cairo_surface_t *recording;
} SharedShape;

static const cairo_user_data_key_t SHAPES;

static void free_shape(void *data) {
    SharedShape *shape = data;
    cairo_surface_destroy(shape->recording);
    g_free(shape);
}

void shared_shapes_allow(cairo_t *cairo) {
    cairo_set_user_data(cairo, &SHAPES,
                        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_shape),
                        (cairo_destroy_func_t)g_hash_table_destroy);
}

/* Cairo would make a transparency group of any other form. */
static bool is_plain(const Paint *paint) {
    return paint->kind == PAINT_SOLID && (paint->colour.alpha == 0 || paint->colour.alpha == 1);
}

static bool is_worth_sharing(const Mark *mark) {
    return is_plain(&mark->fill) && is_plain(&mark->stroke) &&
           (mark->kind == MARK_ELLIPSE || mark->points.count >= LEAST_POINTS ||
            (mark->kind == MARK_RECT && radii_largest(mark->radii) > 0));
}

/* NULL once there are too many to keep. */
static SharedShape *find_shape(GHashTable *shapes, const Mark *mark) {
    uint64_t hash = marks_hash(0, mark, 1);
    SharedShape *shape = g_hash_table_lookup(shapes, &hash);
    if (!shape && g_hash_table_size(shapes) < MOST_SHAPES) {
        shape = g_new(SharedShape, 1);
        *shape = (SharedShape){.hash = hash};
        g_hash_table_insert(shapes, &shape->hash, shape);
    }
    return shape;
}

/* A long curve bulges past the points that measure it, but never past its control points. */
static Box room_for(const Mark *mark) {
    Mark hull = *mark;
    Box room = mark_reach(mark);
    VECTOR_EACH (step, mark->path) {
        hull.points = (Points){(Point *)step->points, COUNT_OF(step->points), 0};
        room = box_around_both(room, mark_reach(&hull));
    }
    return box_inset(room, -MM_PER_POINT);
}

static cairo_surface_t *record(const Mark *mark, Box area) {
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(area.width / MM_PER_POINT),
                                                        ceil(area.height / MM_PER_POINT)});
    cairo_t *cairo = cairo_create(recording);
    cairo_scale(cairo, 1 / MM_PER_POINT, 1 / MM_PER_POINT);
    cairo_translate(cairo, -area.x, -area.y);
    cairo_transform(cairo, &mark->matrix);
    if (mark->kind == MARK_RECT && mark->matrix.xy == 0 && mark->matrix.yx == 0 &&
        mark->dash.width == 0)
        cairo_set_tolerance(cairo, COARSE_TOLERANCE);
    shape_mark_draw(cairo, mark);
    cairo_destroy(cairo);
    return recording;
}

bool shared_shape_draw(cairo_t *cairo, const Mark *mark) {
    GHashTable *shapes = cairo_get_user_data(cairo, &SHAPES);
    if (!shapes || !is_worth_sharing(mark) ||
        cairo_get_group_target(cairo) != cairo_get_target(cairo))
        return false;
    Box area = room_for(mark);
    /* Cairo leaves out of a form what is off the page where it is first used. */
    SharedShape *shape = lies_on_page(cairo, area) ? find_shape(shapes, mark) : NULL;
    if (!shape || ++shape->uses <= DIRECT_USES)
        return false;
    if (!shape->recording)
        shape->recording = record(mark, area);
    cairo_translate(cairo, area.x, area.y);
    cairo_scale(cairo, MM_PER_POINT, MM_PER_POINT);
    cairo_set_source_surface(cairo, shape->recording, 0, 0);
    cairo_paint(cairo);
    return true;
}
