/* An element whose box ends at the cut may be fine: its edge may be clear, hidden, or of the
 * colour that lies in the bleed. So the face is drawn small, and its colours are compared on either
 * side of the cut. */
#include "render/checks/bleed_check.h"

#include "core/base/hash.h"
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/background.h"
#include "render/face/paint.h"

#include <math.h>
#include <stdlib.h>

/* In millimetres. A margin of a whole one is taken to be meant. */
#define LEAST_BLEED 1.0
#define WIDEST_GAP (NEAR_EDGE - 0.05)
#define PIXELS_A_MM 2.0

enum {
    SIDES = 4,
    LEAST_FAULTS = 4,    /* of probes in a row, which lie a millimetre apart */
    LEAST_CONTRAST = 40, /* of 255, in any channel */
    MOST_PIXELS_A_SIDE = 1024,
    MOST_CANDIDATES = 8,
    /* Drawing a face means decoding its pictures. So cards that have the same candidates are drawn
     * only so often, and the rest share the result if it was always the same. */
    MOST_TRIALS = 8,
    MOST_TALLIES = 64,
};

typedef struct EdgeMark {
    ElementScope scope;
    size_t mark;
    Box seen;
    unsigned sides;  /* of the card, at which it stops: bit 0 is the top, and so on clockwise */
    bool is_cut_off; /* by a group or a mask, rather than ending there */
} EdgeMark;

/* A candidate: the marks of one element, which may be repeated, that end at the cut. */
typedef struct EdgeElement {
    const EdgeMark *first, *last;
    unsigned sides;
    double gaps[SIDES]; /* by which it falls short of the cut */
} EdgeElement;

typedef struct EdgeElements {
    EdgeElement items[MOST_CANDIDATES]; /* from the top down */
    size_t count;
} EdgeElements;

typedef struct BleedTally {
    uint64_t key;
    unsigned trials, at_fault; /* the latter has a bit for each candidate that always was */
} BleedTally;

typedef struct BleedTallies {
    BleedTally items[MOST_TALLIES];
    size_t count;
} BleedTallies;

/* A point on the cut. */
typedef struct CutProbe {
    Point at, outwards;
    unsigned side;
    bool is_blamed;
} CutProbe;

typedef VECTOR(CutProbe) CutProbes;

static Box painted_box(const Mark *mark) {
    return box_inset(mark_bounds(mark),
                     mark->stroke.colour.alpha > 0 ? -mark->stroke_width / 2 : 0);
}

/* How far a box goes past one side of the card. */
static double length_past(const Face *face, Box box, unsigned side) {
    Size cut = outline_extent(face->outline);
    double left = (face->size.width - cut.width) / 2, top = (face->size.height - cut.height) / 2;
    const double past[SIDES] = {top - box.y, box.x + box.width - left - cut.width,
                                box.y + box.height - top - cut.height, left - box.x};
    return past[side];
}

/* The sides of the card that a box reaches, and passes by less than `most`. */
static unsigned sides_reached(const Face *face, Box box, double most) {
    unsigned sides = 0;
    for (unsigned side = 0; side < SIDES; side++) {
        double past = length_past(face, box, side);
        sides |= (unsigned)(past > -WIDEST_GAP && past < most) << side;
    }
    return sides;
}

void watch_bleed(const ElementScope *scope) {
    Composition *composition = scope->composition;
    const Composer *composer = composition->composer;
    const Face *face = composition->face;
    const Mark *mark = &face->marks.items[face->marks.count - 1];
    if (composer->options.unchecked || composer->options.low_ink || composition->built_in ||
        face->bleed < LEAST_BLEED || mark->kind > MARK_PICTURE || mark->kind == MARK_SQUARES)
        return;
    /* A thin line on the cut is a guide to it. */
    if (mark->kind != MARK_PICTURE && mark->fill.kind == PAINT_SOLID &&
        mark->fill.colour.alpha == 0 && mark->stroke_width < LEAST_BLEED)
        return;
    /* A disc only touches a straight cut. */
    if (mark->kind == MARK_ELLIPSE && face->outline.shape != CARD_ROUND)
        return;
    if (sides_reached(face, painted_box(mark), INFINITY))
        VECTOR_PUSH(scope->reader.arena, composition->edge_marks,
                    (EdgeMark){.scope = *scope, .mark = face->marks.count - 1});
}

static Box shown_through(const Mark *group, Box around) {
    if (group->clips)
        around = box_overlap(around, mark_bounds(group));
    if (!group->mask)
        return around;
    Box mask = {0};
    VECTOR_EACH (mark, group->mask->marks)
        mask = box_around_both(mask, painted_box(mark));
    return box_overlap(around, mask);
}

static void find_where_they_stop(const Composition *composition) {
    const Face *face = composition->face;
    Box shown[MAX_GROUP_DEPTH + 1] = {
        box_inset((Box){0, 0, face->size.width, face->size.height}, -face->bleed)};
    size_t depth = 0, next = 0;
    VECTOR_EACH (edge, composition->edge_marks) {
        for (; next < edge->mark; next++) {
            const Mark *mark = &face->marks.items[next];
            if (mark->kind == MARK_BEGIN && depth < MAX_GROUP_DEPTH) {
                shown[depth + 1] = shown_through(mark, shown[depth]);
                depth++;
            }
            depth -= mark->kind == MARK_END && depth > 0;
        }
        Box own = painted_box(&face->marks.items[edge->mark]);
        edge->seen = box_overlap(own, shown[depth]);
        edge->sides = sides_reached(face, edge->seen, LEAST_BLEED / 2);
        edge->is_cut_off = !(edge->sides & sides_reached(face, own, LEAST_BLEED / 2));
    }
}

static EdgeElements candidates_of(const Composition *composition) {
    EdgeElements candidates = {0};
    EdgeElement *latest = NULL;
    for (size_t i = composition->edge_marks.count; i-- > 0;) {
        const EdgeMark *edge = &composition->edge_marks.items[i];
        if (!edge->sides)
            continue;
        if (!latest || latest->first->scope.reader.element != edge->scope.reader.element) {
            if (candidates.count == MOST_CANDIDATES)
                break;
            latest = &candidates.items[candidates.count++];
            latest->last = edge;
        }
        latest->first = edge;
        latest->sides |= edge->sides;
        for (unsigned side = 0; side < SIDES; side++)
            if (edge->sides >> side & 1)
                latest->gaps[side] =
                    fmax(latest->gaps[side], -length_past(composition->face, edge->seen, side));
    }
    return candidates;
}

/* NULL once there are too many. */
static BleedTally *tally_of(const Composition *composition, const EdgeElements *candidates) {
    Composer *composer = composition->composer;
    uint64_t key = 0;
    VECTOR_EACH (candidate, *candidates) {
        key = hash_mix(hash_mix(key, (uintptr_t)candidate->last->scope.reader.element),
                       candidate->sides);
        key = paint_hash(key, &composition->face->marks.items[candidate->last->mark].fill);
    }
    if (!composer->bleed_tallies)
        composer->bleed_tallies = ARENA_NEW(composer->arena, BleedTallies);
    BleedTallies *tallies = composer->bleed_tallies;
    VECTOR_EACH (tally, *tallies)
        if (tally->key == key)
            return tally;
    if (tallies->count == MOST_TALLIES)
        return NULL;
    tallies->items[tallies->count] = (BleedTally){.key = key, .at_fault = ~0u};
    return &tallies->items[tallies->count++];
}

/* A face with its bleed, drawn small. */
typedef struct Sketch {
    Face face;
    double scale;
    int width, height;
} Sketch;

static Sketch sketch_of(Arena *arena, const Face *face) {
    Size size = {face->size.width + 2 * face->bleed, face->size.height + 2 * face->bleed};
    double scale = fmin(PIXELS_A_MM, MOST_PIXELS_A_SIDE / fmax(size.width, size.height));
    Sketch sketch = {*face, scale, (int)ceil(size.width * scale), (int)ceil(size.height * scale)};
    sketch.face.marks.items =
        arena_copy(arena, face->marks.items, face->marks.count * sizeof(Mark));
    return sketch;
}

static const uint32_t *draw_sketch(Arena *arena, const Sketch *sketch) {
    uint32_t *pixels = ARENA_ARRAY(arena, uint32_t, (size_t)sketch->width * (size_t)sketch->height);
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24,
                                            sketch->width, sketch->height, 4 * sketch->width);
    picture_allow_rough(image, NULL);
    cairo_t *cairo = cairo_create(image);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    cairo_scale(cairo, sketch->scale, sketch->scale);
    cairo_translate(cairo, sketch->face.bleed, sketch->face.bleed);
    marks_sample(&sketch->face, 0, sketch->face.marks.count, cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
    return pixels;
}

static size_t pixel_at(const Sketch *sketch, const CutProbe *probe, double outwards) {
    double bleed = sketch->face.bleed;
    int x = (int)((probe->at.x + probe->outwards.x * outwards + bleed) * sketch->scale),
        y = (int)((probe->at.y + probe->outwards.y * outwards + bleed) * sketch->scale);
    return (size_t)(CLAMP(y, 0, sketch->height - 1) * sketch->width +
                    CLAMP(x, 0, sketch->width - 1));
}

static CutProbes probes_along_the_cut(Arena *arena, const Sketch *sketch) {
    CutProbes probes = {0};
    Points cut = outline_polygon(arena, sketch->face.outline, 0);
    double along = 0.5;
    for (size_t i = 0; i < cut.count; i++) {
        Point from = cut.items[i], to = cut.items[(i + 1) % cut.count];
        double length = hypot(to.x - from.x, to.y - from.y);
        Point out = {(to.y - from.y) / length, (from.x - to.x) / length};
        unsigned side = fabs(out.x) > fabs(out.y) ? (out.x > 0 ? 1 : 3) : (out.y > 0 ? 2 : 0);
        int steps = (int)ceil(length - along);
        for (int step = 0; step < steps; step++) {
            Point point = {from.x - out.y * (along + step), from.y + out.x * (along + step)};
            VECTOR_PUSH(arena, probes, (CutProbe){point, out, side, false});
        }
        along += steps - length;
    }
    return probes;
}

static bool differ(uint32_t a, uint32_t b) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) >= LEAST_CONTRAST)
            return true;
    return false;
}

/* Sketches of the whole face, and of what is left with and without a candidate. */
typedef struct Sketches {
    const uint32_t *whole, *with, *without;
} Sketches;

/* A candidate is blamed for the changes of colour across the cut that it made, and that none above
 * it did. They must lie in a row: a wreath's leaves may touch the cut here and there. */
static bool is_at_fault(const Sketch *sketch, CutProbes probes, const EdgeElement *candidate,
                        Sketches seen) {
    size_t row = 0, longest = 0;
    /* The inner pixel lies clear of the outline of a shape that ends on the cut. */
    double pixel = 1 / sketch->scale;
    VECTOR_EACH (probe, probes) {
        size_t inside = pixel_at(sketch, probe, -candidate->gaps[probe->side] - 1.5 * pixel),
               outside = pixel_at(sketch, probe, fmin(LEAST_BLEED + pixel, sketch->face.bleed));
        bool fault = !probe->is_blamed && candidate->sides >> probe->side & 1 &&
                     differ(seen.whole[inside], seen.whole[outside]) &&
                     differ(seen.with[inside], seen.without[inside]) &&
                     !differ(seen.with[outside], seen.without[outside]);
        probe->is_blamed |= fault;
        row = fault ? row + 1 : 0;
        longest = MAX(longest, row);
    }
    return longest >= LEAST_FAULTS;
}

/* Takes the candidates away one by one. Gives a bit for each that is at fault. */
static unsigned test_candidates(const Face *face, const EdgeElements *candidates) {
    Arena *arena = arena_new();
    Sketch sketch = sketch_of(arena, face);
    CutProbes probes = probes_along_the_cut(arena, &sketch);
    Sketches seen = {.whole = draw_sketch(arena, &sketch)};
    unsigned at_fault = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        const EdgeElement *candidate = &candidates->items[i];
        for (const EdgeMark *edge = candidate->first; edge <= candidate->last; edge++)
            if (edge->sides)
                sketch.face.marks.items[edge->mark].opacity = 0;
        seen.with = i > 0 ? seen.without : seen.whole;
        seen.without = draw_sketch(arena, &sketch);
        at_fault |= (unsigned)is_at_fault(&sketch, probes, candidate, seen) << i;
    }
    arena_free(arena);
    return at_fault;
}

static void report(const Face *face, const EdgeMark *edge) {
    const ElementScope *scope = &edge->scope;
    bool is_picture = face->marks.items[edge->mark].kind == MARK_PICTURE;
    diag_help(scope_report(scope, &code_no_bleed, scope->reader.element->span, "",
                           "%s stops at the cut, so a cut that is a little off shows a line of "
                           "another colour",
                           is_picture ? "the picture" : "the colour"),
              "%s",
              edge->is_cut_off ? "a group or a mask cuts it off there: give that `bleed: true`"
              : is_picture     ? "give it `extend: mirror`; or `bleed: true`, which enlarges it"
                               : "give it `bleed: true`");
}

void inspect_bleed(const ElementScope *card) {
    const Composition *composition = card->composition;
    const Face *face = composition->face;
    if (composition->edge_marks.count == 0 || composition->failed || composition->composer->quick)
        return;
    find_where_they_stop(composition);
    EdgeElements candidates = candidates_of(composition);
    BleedTally *tally = candidates.count > 0 ? tally_of(composition, &candidates) : NULL;
    if (!tally)
        return;
    unsigned at_fault = tally->at_fault;
    if (tally->trials < MOST_TRIALS) {
        for (size_t i = 0; i <= candidates.count; i++)
            if (!background_may_sample(card, face->marks.count))
                return;
        at_fault = test_candidates(face, &candidates);
        tally->at_fault &= at_fault;
        tally->trials++;
    }
    for (size_t i = candidates.count; i-- > 0;)
        if (at_fault >> i & 1)
            report(face, candidates.items[i].last);
}
