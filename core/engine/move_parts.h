/* What a move is made of, for a screen on which it is made by touching things. */
#ifndef CORE_ENGINE_MOVE_PARTS_H
#define CORE_ENGINE_MOVE_PARTS_H

#include "core/engine/moves.h"

typedef VECTOR(Slot) Slots;

typedef struct PickedValue {
    enum { PICKED_CARD, PICKED_CARDS, PICKED_SEAT, PICKED_ZONE, PICKED_PLAIN } kind;
    size_t number;            /* the slot, seat or zone */
    Slots cards;              /* of PICKED_CARDS */
    const char *value, *text; /* of PICKED_PLAIN: as the rules have it, and as it reads */
    bool in_text;             /* the move's text shows it, so it is no secret */
} PickedValue;

typedef struct MoveParts {
    VECTOR(PickedValue) picks; /* a tuple gives one for each member */
    Slots named;               /* the cards that its text names and that it does not pick */
} MoveParts;

/* Works on the game as `game_move_text` does. If that fails, so does this, and gives no parts. */
bool game_move_parts(Arena *arena, Runner *runner, Game *game, int viewer, Move move,
                     MoveParts *parts);

#endif
