#include "core/engine/position/opening.h"

#include <string.h>

void opening_lay_out_in(Game *game, const uint16_t *zones) {
    uint16_t *lengths = game_lengths(game), *places = game_places(game);
    Serial *serials = game_serials(game);
    memset(lengths, 0, game->program->zones.count * sizeof *lengths);
    for (size_t slot = 0; slot < game->program->slot_count; slot++) {
        uint16_t zone = places[slot] = zones[slot];
        game_cards(game, zone)[lengths[zone]++] = serials[slot] = (Slot)slot;
    }
    game_follow_serials(game);
}

/* The commonest opening, which every game of a long run pays for. */
static void lay_out_in_first_zone(Game *game) {
    const Program *program = game->program;
    Slot *cards = game_cards(game, 0);
    CardId *identities = game_identities(game);
    memset(game_lengths(game), 0, game->cards_at - game->lengths_at);
    if (program->zones.count)
        game_lengths(game)[0] = (uint16_t)program->slot_count;
    for (size_t slot = 0; slot < program->slot_count; slot++)
        cards[slot] = identities[slot] = (Slot)slot;
}

static void place(Game *game, uint16_t *zones, size_t serial, OpeningCard placement) {
    zones[serial] = placement.zone;
    if (game_copies(game))
        game_copies(game)[serial] = placement.identity;
}

void opening_lay_out(Game *game) {
    const Program *program = game->program;
    if (!program->opening) {
        lay_out_in_first_zone(game);
        return;
    }
    uint16_t zones[MAX_GAME_CARDS];
    size_t serial = 0;
    for (; serial < program->opening_count; serial++)
        place(game, zones, serial, program->opening[serial]);
    for (int seat = 0; seat < game->seating.seats; seat++)
        VECTOR_EACH (copy, program->brought[game->seating.factions[seat] * program->players + seat])
            place(game, zones, serial++, *copy);
    for (; serial < program->slot_count; serial++)
        place(game, zones, serial, (OpeningCard){0, (uint16_t)program->nowhere});
    opening_lay_out_in(game, zones);
}
