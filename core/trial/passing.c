#include "core/trial/passing.h"

const Zone *passing_see(Passing *passing, const Game *game, Event event) {
    if (event.kind == EVENT_GATHERED)
        *passing = (Passing){0};
    if (event.kind != EVENT_MOVED)
        return NULL;
    const Zone *zones = game->program->zones.items, *from = &zones[event.zone],
               *to = &zones[game_places(game)[event.slot]];
    bool handed = zone_is_hand(from) && zone_is_hand(to) && from->owner != to->owner;
    bool passed = handed && passing->moves[event.slot] == game->moves + 1 &&
                  passing->giver[event.slot] != to->owner;
    passing->moves[event.slot] = handed ? game->moves + 1 : 0;
    passing->giver[event.slot] = (int8_t)from->owner;
    return passed ? from : NULL;
}
