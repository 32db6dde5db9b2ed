#include "schema/deck/cell_styles.h"

StyleFollower styles_follow(Arena *arena, const StyledCell *old) {
    StyleFollower follower = {.old = old};
    if (old)
        VECTOR_EACH (stretch, old->stretches)
            VECTOR_PUSH(arena, follower.made.stretches, *stretch);
    return follower;
}

void styles_pass(StyleFollower *follower, size_t read, size_t written, bool copied) {
    for (; follower->edges < 2 * follower->made.stretches.count; follower->edges++) {
        Emphasis *stretch = &follower->made.stretches.items[follower->edges / 2];
        size_t *edge = follower->edges % 2 ? &stretch->end : &stretch->start;
        if (*edge > read)
            return;
        *edge = !*edge ? 0 : copied ? written - (read - *edge) : written;
    }
}

const StyledCell *card_styles_of(const Card *card, const char *text) {
    VECTOR_EACH (cell, card->styled_cells)
        if (cell->text == text)
            return cell;
    return NULL;
}

void card_replace_styles(Arena *arena, Card *card, const char *old, const StyledCell *styled) {
    size_t kept = 0;
    VECTOR_EACH (cell, card->styled_cells)
        if (cell->text != old)
            card->styled_cells.items[kept++] = *cell;
    card->styled_cells.count = kept;
    if (styled)
        VECTOR_PUSH(arena, card->styled_cells, *styled);
}
