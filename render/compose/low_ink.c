#include "render/compose/low_ink.h"

#include "render/checks/background.h"
#include "render/face/text_mark.h"

#include <math.h>

/* Shares of the card from which a shape or a picture counts as large, and what is left of each. */
#define LARGE_SHAPE 0.04
#define LARGE_PICTURE 0.25
#define PALE_SHAPE 0.08
#define PALE_PICTURE 0.35

#define RIM_WIDTH 0.4
#define CARD_RIM_INSET 1.2
#define READABLE_CONTRAST 4.5

/* Makes a shape that covers the card a little smaller than it, so that its outline shows. */
static void shrink_to_rim(Arena *arena, Outline outline, Mark *mark) {
    Box rim = box_inset((Box){0, 0, outline.size.width, outline.size.height}, CARD_RIM_INSET);
    mark->kind = outline.shape == CARD_ROUND ? MARK_ELLIPSE : MARK_RECT;
    mark->size = (Size){rim.width, rim.height};
    mark->radii = radii_even(MAX(2 * CARD_RIM_INSET, outline.corner - CARD_RIM_INSET));
    cairo_matrix_init_translate(&mark->matrix, rim.x, rim.y);
    if (outline.shape != CARD_HEX)
        return;
    Point corners[HEX_CORNERS];
    outline_hex_corners(outline, -CARD_RIM_INSET, corners);
    mark->kind = MARK_POLYGON;
    for (int i = 0; i < HEX_CORNERS; i++)
        VECTOR_PUSH(arena, mark->points, (Point){corners[i].x - rim.x, corners[i].y - rim.y});
}

static void make_pale(Arena *arena, const Face *face, Mark *mark) {
    Box card = {0, 0, face->size.width, face->size.height};
    bool may_cover = mark->kind == MARK_RECT ||
                     (mark->kind == MARK_ELLIPSE && face->outline.shape == CARD_ROUND);
    if (may_cover && box_contains(mark_bounds(mark), card, LEAST_LENGTH))
        shrink_to_rim(arena, face->outline, mark);
    if (mark->stroke.colour.alpha == 0) {
        mark->stroke = solid(mark->fill.colour);
        mark->stroke_width = RIM_WIDTH;
    }
    Colour pale = mark->fill.colour;
    double alpha = pale.alpha;
    pale = colour_over(pale, PALE_SHAPE, WHITE);
    pale.alpha = alpha;
    mark->fill = solid(pale);
}

/* True if the colour had to be darkened to stand out. */
static bool keep_visible(const ElementScope *scope, const Mark *mark, Colour *colour) {
    Colour background;
    if (colour->alpha == 0 ||
        !background_under(scope, scope->composition->face->marks.count, mark, NULL, &background) ||
        colour_contrast(colour_over(*colour, 1, background), background) >= READABLE_CONTRAST / 2 ||
        colour_contrast(BLACK, background) < READABLE_CONTRAST)
        return false;
    *colour = colour_darken(*colour, background, READABLE_CONTRAST);
    return true;
}

/* Letters that their rim sets off can be read on anything, and darker ones would merge with it. */
static bool keep_letters_visible(const ElementScope *scope, const Mark *mark, Colour *colour) {
    Colour letters = colour_over(*colour, 1, WHITE);
    bool set_off = mark->stroke_width > 0 &&
                   colour_contrast(colour_over(mark->stroke.colour, 1, letters), letters) >=
                       READABLE_CONTRAST / 2;
    return !set_off && keep_visible(scope, mark, colour);
}

/* A picture is paled by fading it, so one that lies on another first hides that with white. */
static void hide_pictures_under(const ElementScope *scope, Mark white) {
    Face *face = scope->composition->face;
    Box area = mark_bounds(&white);
    white.inks.tint = WHITE;
    VECTOR_EACH (mark, face->marks) {
        Box shared = mark->kind == MARK_PICTURE ? box_overlap(mark_bounds(mark), area) : (Box){0};
        if (fmin(shared.width, shared.height) > LEAST_LENGTH) {
            VECTOR_PUSH(scope->reader.arena, face->marks, white);
            return;
        }
    }
}

static void save_on_picture(const ElementScope *scope, Mark *mark, double share) {
    if (share >= LARGE_PICTURE) {
        hide_pictures_under(scope, *mark);
        mark->opacity *= PALE_PICTURE;
        return;
    }
    keep_visible(scope, mark, &mark->inks.tint);
    keep_visible(scope, mark, &mark->inks.current);
}

/* A mask would cut a rim away. */
static void save_under_mask(const ElementScope *scope, Mark *mark, double share) {
    Colour colour = mark->fill.colour;
    if (keep_visible(scope, mark, &colour))
        mark->fill = solid(colour);
    if (share >= LARGE_SHAPE)
        mark->opacity *= PALE_PICTURE;
}

/* The block is copied, since the colours of its parts are in it. */
static void keep_parts_visible(const ElementScope *scope, Mark *mark) {
    Arena *arena = scope->reader.arena;
    TextBlock *text = arena_copy(arena, mark->text, sizeof *text);
    text->runs.items = arena_copy(arena, text->runs.items, text->runs.count * sizeof(GlyphRun));
    text->inlays.items = arena_copy(arena, text->inlays.items, text->inlays.count * sizeof(Inlay));
    ColourParts parts = text_mark_parts(arena, mark);
    GlyphRun *run = text->runs.items;
    VECTOR_EACH (part, parts) {
        Colour colour = part->fill.colour;
        bool darkened = keep_letters_visible(scope, part, &colour);
        for (size_t i = 0; i < part->text->runs.count; i++, run++)
            run->own = darkened ? (OwnColour){true, colour} : run->own;
    }
    VECTOR_EACH (inlay, text->inlays)
        keep_visible(scope, mark, &inlay->own.colour);
    mark->text = text;
}

void save_ink(const ElementScope *scope, Mark *mark) {
    const Face *face = scope->composition->face;
    if (mark->kind == MARK_BEGIN || mark->kind == MARK_END || mark->kind == MARK_SQUARES)
        return;
    Box covered = box_overlap(mark_bounds(mark), (Box){0, 0, face->size.width, face->size.height});
    double share = covered.width * covered.height / (face->size.width * face->size.height);
    Colour colour = mark->fill.colour;
    if (mark->kind == MARK_PICTURE) {
        save_on_picture(scope, mark, share);
    } else if (mark->kind == MARK_TEXT) {
        if (text_has_own_colours(mark->text))
            keep_parts_visible(scope, mark);
        if (keep_letters_visible(scope, mark, &colour))
            mark->fill = solid(colour);
    } else if (scope->composition->open_masks > 0) {
        save_under_mask(scope, mark, share);
    } else if (share >= LARGE_SHAPE && colour.alpha > 0) {
        make_pale(scope->reader.arena, face, mark);
    } else if (mark->stroke.colour.alpha == 0 && keep_visible(scope, mark, &colour)) {
        mark->stroke = solid(colour);
        mark->stroke_width = RIM_WIDTH / 2;
    }
}
