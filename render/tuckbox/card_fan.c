#include "render/tuckbox/card_fan.h"

#include <math.h>

/* From each card to the next: radians, and card widths. */
#define FAN_TURN 0.24
#define FAN_STEP 0.3
/* Cards with square corners look more like cards without. */
#define LEAST_CORNER_SHARE 0.05
#define RIM_WIDTH 0.3

bool card_fan_choose(Renderer *renderer, const PrintList *list, Side side, Arena *arena,
                     CardFan *fan) {
    fan->count = side == SIDE_FRONT ? MIN(list->count, MOST_FANNED_CARDS) : 1;
    for (size_t i = 0; i < fan->count; i++) {
        const Card *card = list->items[(2 * i + 1) * list->count / (2 * fan->count)].card;
        fan->faces[i] =
            renderer_face(renderer, card, renderer_has_backs(renderer) ? side : SIDE_FRONT, arena);
        if (!fan->faces[i])
            return false;
    }
    return true;
}

/* The cards turn about the middles of their feet, which lie on a shallow arch. */
static cairo_matrix_t place_in_fan(const CardFan *fan, size_t card) {
    Size size = fan->faces[card]->size;
    double steps = (double)card - (double)(fan->count - 1) / 2;
    double across = steps * FAN_STEP * size.width, turn = steps * FAN_TURN;
    cairo_matrix_t matrix;
    cairo_matrix_init_translate(&matrix, across, across * turn / 2);
    cairo_matrix_rotate(&matrix, turn);
    cairo_matrix_translate(&matrix, -size.width / 2, -size.height);
    return matrix;
}

/* `rim` is in the card's own millimetres. */
static void draw_card(cairo_t *cairo, const Face *face, double rim) {
    Outline outline = face->outline;
    if (outline.shape == CARD_RECT)
        outline.corner = fmax(outline.corner,
                              LEAST_CORNER_SHARE * fmin(outline.size.width, outline.size.height));
    outline_trace(cairo, outline, 2 * rim);
    set_colour(cairo, (Colour){0, 0, 0, 0.3});
    cairo_fill(cairo);
    outline_trace(cairo, outline, rim);
    set_colour(cairo, WHITE);
    cairo_fill(cairo);
    outline_trace(cairo, outline, 0);
    cairo_clip(cairo);
    face_draw(face, cairo, (Size){0, 0});
}

void card_fan_draw(cairo_t *cairo, const CardFan *fan, Box window) {
    Box whole = {0};
    for (size_t i = 0; i < fan->count; i++) {
        cairo_matrix_t matrix = place_in_fan(fan, i);
        Size size = fan->faces[i]->size;
        whole =
            box_around_both(whole, box_transform((Box){0, 0, size.width, size.height}, &matrix));
    }
    double scale = fmin(window.width / whole.width, window.height / whole.height);
    for (size_t i = 0; i < fan->count; i++) {
        cairo_matrix_t matrix = place_in_fan(fan, i);
        cairo_save(cairo);
        cairo_translate(cairo, window.x + window.width / 2, window.y + window.height / 2);
        cairo_scale(cairo, scale, scale);
        cairo_translate(cairo, -whole.x - whole.width / 2, -whole.y - whole.height / 2);
        cairo_transform(cairo, &matrix);
        draw_card(cairo, fan->faces[i], RIM_WIDTH / scale);
        cairo_restore(cairo);
    }
}
