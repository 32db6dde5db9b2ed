/* On an image, the copies come from one drawing whose edges lie between pixels, and replace what
 * they overlap, which is exact for any picture. A document can only paint one over another, so
 * there the overlap depends on how much shows through the picture. */
#include "render/picture/picture_spread.h"

#include "render/base/limits.h"
#include "render/picture/picture_state.h"

#include <math.h>
#include <string.h>

/* In millimetres: a little more than a pixel of a screen, and much less than one of a print. */
#define HIDDEN_OVERLAP 0.3
#define SEEN_OVERLAP 0.025
/* A streak is a mirrored copy that is stretched so much. */
#define STREAK_STRETCH 100
/* Where the rim turns by less than this, in radians, its two sides meet without a corner's copy. */
#define LEAST_CORNER 0.3
#define PRINT_PIXELS_A_MM (PRINT_DPI / MM_PER_INCH)

typedef struct Spreading {
    Picture *picture;
    cairo_t *cairo;
    Box box;
    Inks inks;
    const PictureSpread *spread;
} Spreading;

/* A copy for one side or corner of the rim. In its frame, the side runs from the origin along the
 * x axis, and y points into the picture. */
typedef struct RimPiece {
    cairo_matrix_t frame;
    double length; /* 0 for a corner */
    Point outline[6];
    size_t points;
} RimPiece;

static void clip_to_polygon(cairo_t *cairo, const Point *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cairo, points[i].x, points[i].y);
    cairo_close_path(cairo);
    cairo_clip(cairo);
}

static void clip_to_box(cairo_t *cairo, Box box) {
    cairo_rectangle(cairo, box.x, box.y, fmax(0, box.width), fmax(0, box.height));
    cairo_clip(cairo);
}

static bool is_clipped_away(cairo_t *cairo) {
    Box clip = clip_of(cairo);
    return clip.width <= 0 || clip.height <= 0;
}

static double pixels_a_unit(cairo_t *cairo) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    return fmax(hypot(matrix.xx, matrix.yx), hypot(matrix.xy, matrix.yy));
}

/* From the picture's own units to an image of `pixels` that `part` of the frame fills. */
static cairo_matrix_t onto_image(const Spreading *spreading, const cairo_matrix_t *frame, Box part,
                                 Size pixels) {
    Box box = spreading->box;
    Size size = spreading->picture->size;
    cairo_matrix_t matrix = {box.width / size.width, 0, 0, box.height / size.height, box.x, box.y};
    cairo_matrix_t into_frame = *frame, scale;
    cairo_matrix_invert(&into_frame);
    cairo_matrix_init_scale(&scale, pixels.width / part.width, pixels.height / part.height);
    cairo_matrix_translate(&scale, -part.x, -part.y);
    cairo_matrix_multiply(&matrix, &matrix, &into_frame);
    cairo_matrix_multiply(&matrix, &matrix, &scale);
    return matrix;
}

/* A part of the box as pixels, at about `density` of them to a unit. */
static cairo_pattern_t *cell_of(const Spreading *spreading, Box part, double density,
                                Purpose purpose, cairo_extend_t extend) {
    density = fmin(density, fmin(sqrt(MAX_PICTURE_PIXELS / (part.width * part.height)),
                                 MAX_PICTURE_SIDE / fmax(part.width, part.height)));
    Size pixels = {ceil(part.width * density), ceil(part.height * density)};
    cairo_matrix_t matrix =
        onto_image(spreading, &(cairo_matrix_t){.xx = 1, .yy = 1}, part, pixels);
    cairo_surface_t *image = picture_pixels(spreading->picture, spreading->inks, &matrix,
                                            (Box){0, 0, pixels.width, pixels.height}, purpose);
    cairo_pattern_t *cell = cairo_pattern_create_for_surface(image);
    cairo_surface_destroy(image);
    cairo_matrix_init_scale(&matrix, pixels.width / part.width, pixels.height / part.height);
    cairo_matrix_translate(&matrix, -part.x, -part.y);
    cairo_pattern_set_matrix(cell, &matrix);
    cairo_pattern_set_extend(cell, extend);
    cairo_pattern_set_filter(cell, CAIRO_FILTER_BILINEAR);
    return cell;
}

typedef enum Cover {
    COVER_OPAQUE,
    COVER_CUT_OUT, /* along its edge it is mostly either clear or opaque */
    COVER_SHEER,   /* so that two copies would be darker where they overlap */
} Cover;

/* Of the picture within a polygon, and just inside its sides. */
static Cover cover_of(const Spreading *spreading, const Point *corners, size_t count) {
    enum { SIDE = 96, MARGIN = 2, CLEAR = 10, OPAQUE = 245 };
    Picture *picture = spreading->picture;
    if (picture->bitmap.kind && !picture->bitmap.see_through)
        return COVER_OPAQUE;
    Box part = box_around(corners, count);
    cairo_matrix_t matrix =
        onto_image(spreading, &(cairo_matrix_t){.xx = 1, .yy = 1}, part, (Size){SIDE, SIDE});
    cairo_surface_t *image =
        picture_pixels(picture, spreading->inks, &matrix, (Box){0, 0, SIDE, SIDE}, FOR_MEASURING);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    bool opaque = true;
    int balance = 0;
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        opaque &= pixels[i] >> 24 > OPAQUE;
    for (size_t i = 0; i < count * SIDE; i++) {
        Point from = corners[i / SIDE], to = corners[(i / SIDE + 1) % count];
        double share = (double)(i % SIDE) / SIDE, inner = SIDE - 2 * MARGIN;
        int x = (int)((from.x + share * (to.x - from.x) - part.x) / part.width * inner),
            y = (int)((from.y + share * (to.y - from.y) - part.y) / part.height * inner);
        uint32_t alpha = pixels[(MARGIN + y) * SIDE + MARGIN + x] >> 24;
        balance += alpha > OPAQUE ? -2 : alpha > CLEAR;
    }
    cairo_surface_destroy(image);
    return opaque ? COVER_OPAQUE : balance > 0 ? COVER_SHEER : COVER_CUT_OUT;
}

/* Tiles */

/* The columns and rows, counted from `tile`, that lie in `reach`. */
static Box grid_of(Box tile, Box reach) {
    const double slack = 1e-6;
    double left = floor((reach.x - tile.x) / tile.width + slack),
           top = floor((reach.y - tile.y) / tile.height + slack);
    return (Box){left, top, ceil((reach.x + reach.width - tile.x) / tile.width - slack) - left,
                 ceil((reach.y + reach.height - tile.y) / tile.height - slack) - top};
}

double picture_tiles_cost(const Picture *picture, Box tile, Box reach) {
    Box grid = grid_of(tile, reach);
    size_t each = picture->is_svg ? 1 + picture->elements / SVG_ELEMENTS_A_TILE : 1;
    return grid.width * grid.height * (double)each * (picture->has_effects ? TILES_AN_EFFECT : 1);
}

static void draw_grid(const Spreading *spreading, double overlap) {
    Box tile = spreading->box, grid = grid_of(tile, spreading->spread->reach);
    for (int row = 0; row < grid.height; row++)
        for (int column = 0; column < grid.width; column++) {
            Box place = {tile.x + (grid.x + column) * tile.width,
                         tile.y + (grid.y + row) * tile.height, tile.width, tile.height};
            picture_draw_copy(spreading->picture, spreading->cairo, box_inset(place, -overlap),
                              spreading->inks);
        }
}

/* Opaque tiles keep their exact size, and larger ones beneath them fill the seams. */
static void tile_in_document(const Spreading *spreading) {
    Box tile = spreading->box;
    const Point corners[] = {{tile.x, tile.y},
                             {tile.x + tile.width, tile.y},
                             {tile.x + tile.width, tile.y + tile.height},
                             {tile.x, tile.y + tile.height}};
    Cover cover = cover_of(spreading, corners, COUNT_OF(corners));
    if (cover == COVER_OPAQUE)
        draw_grid(spreading, fmin(HIDDEN_OVERLAP, fmin(tile.width, tile.height) / 8));
    draw_grid(spreading, cover == COVER_CUT_OUT ? SEEN_OVERLAP : 0);
}

/* A tile's edges seldom fall between pixels. With twice as many, a small one stays sharp. */
static void tile_in_pixels(const Spreading *spreading) {
    cairo_t *cairo = spreading->cairo;
    enum { SMALL_PIXELS = 1 << 20 };
    Box tile = spreading->box;
    double density = pixels_a_unit(cairo);
    density *= tile.width * tile.height * density * density < SMALL_PIXELS ? 2 : 1;
    cairo_pattern_t *cell =
        cell_of(spreading, tile, density, picture_purpose(cairo), CAIRO_EXTEND_REPEAT);
    cairo_set_source(cairo, cell);
    cairo_paint(cairo);
    cairo_pattern_destroy(cell);
}

/* Mirrored copies */

static Point corner_of(const PictureSpread *spread, size_t number) {
    return spread->rim.items[number % spread->rim.count];
}

static double heading_of(const PictureSpread *spread, size_t side) {
    Point from = corner_of(spread, side), to = corner_of(spread, side + 1);
    return atan2(to.y - from.y, to.x - from.x);
}

/* At the corner where this side begins. */
static double turn_before(const PictureSpread *spread, size_t side) {
    return remainder(heading_of(spread, side) - heading_of(spread, side + spread->rim.count - 1),
                     2 * G_PI);
}

static bool has_copy(const PictureSpread *spread, size_t side) {
    Point from = corner_of(spread, side), to = corner_of(spread, side + 1);
    double heading = heading_of(spread, side);
    Box outside = {(from.x + to.x) / 2 + LEAST_LENGTH * sin(heading),
                   (from.y + to.y) / 2 - LEAST_LENGTH * cos(heading), 0, 0};
    return box_contains(spread->reach, outside, 0);
}

static cairo_matrix_t frame_of(const PictureSpread *spread, size_t side) {
    cairo_matrix_t frame;
    cairo_matrix_init_translate(&frame, corner_of(spread, side).x, corner_of(spread, side).y);
    cairo_matrix_rotate(&frame, heading_of(spread, side));
    return frame;
}

/* It reaches `along` over the copies beside it, and `under` the picture itself. */
static RimPiece side_piece(const PictureSpread *spread, size_t side, double along, double under) {
    Point from = corner_of(spread, side), to = corner_of(spread, side + 1);
    double length = hypot(to.x - from.x, to.y - from.y), depth = spread->depth, flares[2];
    for (size_t end = 0; end < 2; end++) {
        double turn = turn_before(spread, side + end);
        flares[end] = turn < LEAST_CORNER ? depth * tan(turn / 2) : 0;
    }
    return (RimPiece){frame_of(spread, side),
                      length,
                      {{-along, under},
                       {-along, 0},
                       {-along - flares[0], -depth},
                       {length + along + flares[1], -depth},
                       {length + along, 0},
                       {length + along, under}},
                      6};
}

static RimPiece corner_piece(const PictureSpread *spread, size_t side, double under) {
    double turn = turn_before(spread, side), depth = spread->depth;
    return (RimPiece){frame_of(spread, side),
                      0,
                      {{under * tan(turn / 2), under},
                       {-depth * sin(turn), -depth * cos(turn)},
                       {-depth * tan(turn / 2), -depth},
                       {0, -depth}},
                      4};
}

/* From the card to the piece's copy of the picture. A corner's is mirrored both ways. */
static void mirror_into(const Spreading *spreading, const RimPiece *piece) {
    double stretch = spreading->spread->streaks ? STREAK_STRETCH : spreading->spread->stretch;
    cairo_matrix_t back = piece->frame;
    cairo_matrix_invert(&back);
    cairo_scale(spreading->cairo, piece->length > 0 ? 1 : -stretch, -stretch);
    cairo_transform(spreading->cairo, &back);
}

/* One row of pixels from along the rim, whose ends go on for `margin` more. */
static cairo_surface_t *streak_of(const Spreading *spreading, const RimPiece *piece, int count,
                                  int margin) {
    double pixel = 1 / PRINT_PIXELS_A_MM;
    Box strip = piece->length > 0 ? (Box){0, 0, piece->length, pixel} : (Box){0, 0, pixel, pixel};
    cairo_matrix_t matrix = onto_image(spreading, &piece->frame, strip, (Size){count, 1});
    cairo_surface_t *row = picture_pixels(spreading->picture, spreading->inks, &matrix,
                                          (Box){0, 0, count, 1}, FOR_PIXELS);
    cairo_surface_t *streak =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, count + 2 * margin, 1);
    cairo_t *cairo = cairo_create(streak);
    cairo_set_source_surface(cairo, row, margin, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(row);
    cairo_surface_flush(streak);
    char *id = g_strdup_printf("streak %" G_GUINT64_FORMAT, image_hash(streak));
    cairo_surface_set_mime_data(streak, CAIRO_MIME_TYPE_UNIQUE_ID, (const unsigned char *)id,
                                strlen(id), g_free, id);
    return streak;
}

/* A viewer would scale the whole of a stretched bitmap, to show one row of it. */
static void draw_streak(const Spreading *spreading, const RimPiece *piece) {
    enum { MOST_PIXELS = 8192 };
    cairo_t *cairo = spreading->cairo;
    /* Larger than its clip, as a viewer fades the edge of each. */
    Box area = box_inset(box_around(piece->outline, piece->points), -HIDDEN_OVERLAP);
    int count = (int)CLAMP(ceil(piece->length * PRINT_PIXELS_A_MM), 1, MOST_PIXELS), margin = 0;
    if (count > 1) {
        double pixel = piece->length / count;
        margin = (int)ceil(fmax(-area.x, area.x + area.width - piece->length) / pixel);
        area.x = -margin * pixel;
        area.width = (count + 2 * margin) * pixel;
    }
    cairo_surface_t *streak = streak_of(spreading, piece, count, margin);
    cairo_translate(cairo, area.x, area.y);
    cairo_scale(cairo, area.width / (count + 2 * margin), area.height);
    cairo_set_source_surface(cairo, streak, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_surface_destroy(streak);
}

/* From `cell` on an image; it is NULL in a document. */
static void draw_piece(const Spreading *spreading, RimPiece piece, cairo_pattern_t *cell) {
    const Picture *picture = spreading->picture;
    cairo_t *cairo = spreading->cairo;
    cairo_save(cairo);
    cairo_transform(cairo, &piece.frame);
    clip_to_polygon(cairo, piece.outline, piece.points);
    if (is_clipped_away(cairo)) {
        /* A sheet that is cut without bleed has no use for it. */
    } else if (cell) {
        /* At a low resolution, the pixel on the rim is partly what lies outside the picture. */
        if (spreading->spread->streaks)
            cairo_translate(cairo, 0,
                            STREAK_STRETCH * fmax(0, 1.5 / pixels_a_unit(cairo) - MIRROR_INSET));
        mirror_into(spreading, &piece);
        cairo_set_source(cairo, cell);
        cairo_paint(cairo);
    } else if (spreading->spread->streaks &&
               (!picture->is_svg || picture->has_effects || picture->has_bitmaps)) {
        draw_streak(spreading, &piece);
    } else {
        mirror_into(spreading, &piece);
        picture_draw_copy(spreading->picture, cairo, spreading->box, spreading->inks);
    }
    cairo_restore(cairo);
}

static void draw_pieces(const Spreading *spreading, double along, double under,
                        cairo_pattern_t *cell) {
    const PictureSpread *spread = spreading->spread;
    size_t sides = spread->rim.count;
    for (size_t side = 0; side < sides; side++)
        if (turn_before(spread, side) >= LEAST_CORNER && has_copy(spread, side) &&
            has_copy(spread, side + sides - 1))
            draw_piece(spreading, corner_piece(spread, side, under), cell);
    for (size_t side = 0; side < sides; side++)
        if (has_copy(spread, side))
            draw_piece(spreading, side_piece(spread, side, along, under), cell);
}

static void mirror_in_document(const Spreading *spreading) {
    const PictureSpread *spread = spreading->spread;
    double overlap =
        cover_of(spreading, spread->rim.items, spread->rim.count) == COVER_SHEER ? 0 : MIRROR_INSET;
    draw_pieces(spreading, overlap, overlap, NULL);
    cairo_save(spreading->cairo);
    clip_to_polygon(spreading->cairo, spread->rim.items, spread->rim.count);
    picture_draw_copy(spreading->picture, spreading->cairo, spreading->box, spreading->inks);
    cairo_restore(spreading->cairo);
}

static void mirror_in_pixels(const Spreading *spreading) {
    cairo_t *cairo = spreading->cairo;
    double density = pixels_a_unit(cairo);
    const PictureSpread *spread = spreading->spread;
    /* The picture may be far larger than the card. */
    Box inner = box_overlap(box_around(spread->rim.items, spread->rim.count),
                            box_inset(clip_of(cairo), -2 * (spread->depth + 1 / density)));
    if (fmin(inner.width, inner.height) <= 0)
        return;
    cairo_pattern_t *cell =
        cell_of(spreading, inner, density, picture_purpose(cairo), CAIRO_EXTEND_PAD);
    cairo_push_group(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_source(cairo, cell);
    cairo_paint(cairo);
    /* The cell is resampled, and so a little less sharp than this. */
    cairo_save(cairo);
    clip_to_box(cairo, box_inset(inner, 1 / density));
    picture_draw(spreading->picture, cairo, spreading->box, spreading->inks);
    cairo_restore(cairo);
    draw_pieces(spreading, 1 / density, 0, cell);
    cairo_pop_group_to_source(cairo);
    cairo_paint(cairo);
    cairo_pattern_destroy(cell);
}

void picture_draw_spread(Picture *picture, cairo_t *cairo, Box box, Inks inks,
                         const PictureSpread *spread) {
    Spreading spreading = {picture, cairo, box, inks, spread};
    bool tiles = spread->rim.count == 0;
    if (is_clipped_away(cairo) || picture_draw_stand_in(picture, cairo, spread->reach))
        return;
    cairo_save(cairo);
    if (picture_purpose(cairo) != FOR_DOCUMENT) {
        (tiles ? tile_in_pixels : mirror_in_pixels)(&spreading);
    } else {
        /* One mask for all the copies. */
        spreading.inks.tint = (Colour){0};
        tint_begin(cairo, inks.tint);
        (tiles ? tile_in_document : mirror_in_document)(&spreading);
        tint_end(cairo, inks.tint);
    }
    cairo_restore(cairo);
}
