#include "render/compose/picture_fit.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_spread.h"
#include "schema/base/codes.h"

#include <math.h>

#define USUAL_TILE_WIDTH 10.0
#define LEAST_TILE 0.1

static bool has(const ValueReader *reader, Property property) {
    return value_texts(reader, property).count > 0;
}

static Box aligned(const ValueReader *reader, Size size) {
    Size box = reader->frame;
    return (Box){(box.width - size.width) * value_word(reader, PROPERTY_ALIGN, ALIGN_CENTER) / 2,
                 (box.height - size.height) * value_word(reader, PROPERTY_VALIGN, VALIGN_MIDDLE) /
                     2,
                 size.width, size.height};
}

/* Moves the point of focus as near to the middle of the box as it goes without leaving a gap. */
static Box focused(const ValueReader *reader, Box picture) {
    Size box = reader->frame, focus = value_shares(reader, PROPERTY_FOCUS, (Size){0.5, 0.5});
    picture.x =
        fmin(0, fmax(box.width - picture.width, box.width / 2 - focus.width * picture.width));
    picture.y =
        fmin(0, fmax(box.height - picture.height, box.height / 2 - focus.height * picture.height));
    return picture;
}

/* One length is the width, and the picture keeps its proportions. */
static Size tile_size(const ValueReader *reader, Size picture) {
    Size tile = value_pair(reader, PROPERTY_TILE, (Size){USUAL_TILE_WIDTH, USUAL_TILE_WIDTH});
    if (value_texts(reader, PROPERTY_TILE).count != 2)
        tile.height = tile.width * picture.height / picture.width;
    return tile;
}

static Box fitted(const ValueReader *reader, Fit fit, Size picture) {
    Size box = reader->frame;
    if (fit == FIT_STRETCH)
        return (Box){0, 0, box.width, box.height};
    if (fit == FIT_TILE)
        return aligned(reader, tile_size(reader, picture));
    double across = box.width / picture.width, down = box.height / picture.height;
    double scale = fit == FIT_COVER ? fmax(across, down) : fmin(across, down);
    Box placed = aligned(reader, (Size){picture.width * scale, picture.height * scale});
    return fit == FIT_COVER && has(reader, PROPERTY_FOCUS) ? focused(reader, placed) : placed;
}

/* The card and its bleed, as the mark's own box sees them. */
static Box card_in(const Mark *mark, const Face *face, double outwards) {
    cairo_matrix_t from_card = mark->matrix;
    cairo_matrix_invert(&from_card);
    return box_transform(box_inset((Box){0, 0, face->size.width, face->size.height}, -outwards),
                         &from_card);
}

/* A box as its top, right, bottom and left, each measured outwards. */
typedef struct Sides {
    double at[4];
} Sides;

static Sides sides_of(Box box) {
    return (Sides){{-box.y, box.x + box.width, box.y + box.height, -box.x}};
}

static Box box_of(Sides sides) {
    return (Box){-sides.at[3], -sides.at[0], sides.at[1] + sides.at[3], sides.at[0] + sides.at[2]};
}

/* Whether a step outwards from the middle of this side leaves the card. */
static bool lies_on_the_cut(const Mark *mark, const Face *face, Box area, int side) {
    Box seen = box_overlap(area, card_in(mark, face, 0));
    const Point outwards[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Point point = {seen.x + seen.width / 2 + outwards[side].x * (seen.width / 2 + NEAR_EDGE),
                   seen.y + seen.height / 2 + outwards[side].y * (seen.height / 2 + NEAR_EDGE)};
    cairo_matrix_transform_point(&mark->matrix, &point.x, &point.y);
    return seen.width > 0 && seen.height > 0 && outline_depth(face->outline, point) <= LEAST_LENGTH;
}

/* The cut line, moved outwards, as a clockwise polygon in the mark's own box. */
static Points cut_line(Arena *arena, const Mark *mark, Outline outline, double outwards) {
    cairo_matrix_t from_card = mark->matrix;
    cairo_matrix_invert(&from_card);
    Points line = outline_polygon(arena, outline, outwards);
    VECTOR_EACH (point, line)
        cairo_matrix_transform_point(&from_card, &point->x, &point->y);
    bool flipped = mark->matrix.xx * mark->matrix.yy < mark->matrix.xy * mark->matrix.yx;
    for (size_t i = 0; flipped && i < line.count / 2; i++) {
        Point point = line.items[i];
        line.items[i] = line.items[line.count - 1 - i];
        line.items[line.count - 1 - i] = point;
    }
    return line;
}

/* The finished picture of a round card is round, and its corners are blank. So one that covers a
 * shaped card is mirrored about that shape, as far out as it fits in the picture. */
static bool follow_the_cut(Arena *arena, const Mark *mark, const Face *face, Box area,
                           PictureSpread *spread) {
    Points cut =
        outline_is_plain(face->outline) ? (Points){0} : cut_line(arena, mark, face->outline, 0);
    if (cut.count < 3)
        return false;
    Sides picture = sides_of(area), card = sides_of(box_around(cut.items, cut.count));
    double spare = INFINITY;
    for (int side = 0; side < 4; side++)
        spare = fmin(spare, picture.at[side] - card.at[side]);
    Points rim = cut_line(arena, mark, face->outline, spare - MIRROR_INSET);
    if (spare < -NEAR_EDGE || spare >= face->bleed || rim.count < 3)
        return false;
    spread->rim = rim;
    spread->depth = face->bleed - spare + 2 * MIRROR_INSET + OUTLINE_TOLERANCE;
    /* A shop's canvas has square corners, whatever the card's are. */
    if (face->outline.shape == CARD_RECT)
        spread->depth += (G_SQRT2 - 1) * (face->outline.corner + face->bleed);
    return true;
}

static void follow_the_box(Arena *arena, Box area, PictureSpread *spread) {
    Sides rim = sides_of(area), reach = sides_of(spread->reach);
    double inset = fmin(MIRROR_INSET, fmin(area.width, area.height) / 4);
    for (int side = 0; side < 4; side++) {
        rim.at[side] -= reach.at[side] > rim.at[side] + LEAST_LENGTH ? inset : 0;
        spread->depth = fmax(spread->depth, reach.at[side] - rim.at[side] + inset);
    }
    Box box = box_of(rim);
    const Point corners[] = {{box.x, box.y},
                             {box.x + box.width, box.y},
                             {box.x + box.width, box.y + box.height},
                             {box.x, box.y + box.height}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        VECTOR_PUSH(arena, spread->rim, corners[i]);
}

/* The area, with each side that lies on the cut moved to the edge of the bleed. */
static Box reach_of(const ElementScope *scope, const Mark *mark, Box area) {
    const Face *face = scope->composition->face;
    Sides reach = sides_of(area), bleed = sides_of(card_in(mark, face, face->bleed));
    bool any = false;
    for (int side = 0; side < 4; side++) {
        if (!lies_on_the_cut(mark, face, area, side))
            continue;
        reach.at[side] = fmax(reach.at[side], bleed.at[side]);
        any = true;
    }
    if (!any)
        diag_help(scope_report(scope, &code_no_bleed, scope_span(scope, PROPERTY_EXTEND), "extend",
                               "`extend` does nothing, as no side of the picture lies on the cut"),
                  "to fill the card, give it `box: card` and `fit: cover`");
    return box_of(reach);
}

static bool count_tiles(const ElementScope *scope, const Mark *mark, Box reach) {
    Composition *composition = scope->composition;
    Box tile = mark->picture_box;
    if (fmin(tile.width, tile.height) < LEAST_TILE) {
        diag_help(scope_report(scope, &code_bad_value, scope_span(scope, PROPERTY_TILE), "",
                               "a tile of %.2g by %.2g mm is too small to print", tile.width,
                               tile.height),
                  "`tile` is the width of one tile, in millimetres: `tile: 8`");
        return false;
    }
    double cost = picture_tiles_cost(mark->picture, tile, reach);
    composition->tiles += (size_t)fmin(cost, MAX_PICTURE_TILES + 1);
    if (composition->tiles <= MAX_PICTURE_TILES)
        return scope_spend(scope, 1 + (size_t)cost / TILES_A_UNIT);
    diag_help(scope_report(scope, &code_input_limit, scope_span(scope, PROPERTY_TILE), "",
                           "a face may have at most %d tiles, and a detailed SVG counts as several",
                           MAX_PICTURE_TILES),
              "make `tile` larger, or use a picture that holds more of the pattern");
    return false;
}

bool fit_picture(const ElementScope *scope, Mark *mark) {
    const ValueReader *reader = &scope->reader;
    const Face *face = scope->composition->face;
    Fit fit = (Fit)value_word(reader, PROPERTY_FIT,
                              has(reader, PROPERTY_TILE)    ? FIT_TILE
                              : has(reader, PROPERTY_FOCUS) ? FIT_COVER
                                                            : FIT_CONTAIN);
    Extend extend = (Extend)value_word(reader, PROPERTY_EXTEND, EXTEND_NONE);
    mark->picture_box = fitted(reader, fit, picture_size(mark->picture));
    Box area = fit == FIT_TILE ? mark_box(mark) : box_overlap(mark_box(mark), mark->picture_box);
    if (fmin(area.width, area.height) < LEAST_LENGTH)
        return true;
    PictureSpread spread = {.reach = extend ? reach_of(scope, mark, area) : area};
    if (fit == FIT_TILE) {
        if (!count_tiles(scope, mark, spread.reach))
            return false;
    } else {
        if (!extend || box_contains(area, spread.reach, LEAST_LENGTH))
            return true;
        if (!follow_the_cut(reader->arena, mark, face, area, &spread))
            follow_the_box(reader->arena, area, &spread);
        Box rim = box_around(spread.rim.items, spread.rim.count);
        spread.stretch = fmax(1, spread.depth / fmin(rim.width, rim.height));
        spread.streaks = extend == EXTEND_EDGE;
        scope_spend(scope, spread.rim.count);
    }
    mark->spread = arena_copy(reader->arena, &spread, sizeof spread);
    return true;
}
