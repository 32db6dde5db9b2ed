/* The numbers that a layout prints as "12/60". */
#include "render/compose/compose.h"

/* By card of the part's own deck: its copies in all factions' lists. NULL for a piece. */
static const uint32_t *copies_listed(Arena *arena, const Project *project) {
    const Deck *joined = project->variant ? project->variant->deck : project->deck;
    VECTOR_EACH (part, joined->decks)
        if (part->own == project->deck)
            return deck_copies_listed(arena, joined, NULL) + part->first_card;
    return NULL;
}

void card_numbers_offer(Composer *composer, const Project *project) {
    const Deck *deck = composer->deck;
    const uint32_t *listed = copies_listed(composer->arena, project);
    uint32_t *numbers = ARENA_ARRAY(composer->arena, uint32_t, deck->cards.count), total = 0;
    for (size_t i = 0; i < deck->cards.count; i++)
        if ((deck->cards.items[i].count > 0) != deck->cards.items[i].toggled ||
            (listed && listed[i] > 0))
            numbers[i] = ++total;
    formulas_number_cards(composer->formulas, numbers, total);
}
