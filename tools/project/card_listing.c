#include "tools/project/card_listing.h"

#include <string.h>

#define DECK_COLUMN "deck"

/* The number of a field that the deck's files define, or NOT_FOUND. */
static size_t written_field(const Deck *deck, const char *name) {
    size_t index = deck_find_field(deck, name);
    return index == NOT_FOUND || deck->fields.items[index].built_in ? NOT_FOUND : index;
}

static Listing listing_begin(Arena *arena, const Project *project) {
    Listing listing = {.columns = {.arena = arena},
                       .deck_is_a_field = written_field(project->deck, DECK_COLUMN) != NOT_FOUND};
    if (project->is_box && !listing.deck_is_a_field)
        names_add(&listing.columns, DECK_COLUMN);
    return listing;
}

static void add_columns(Listing *listing, const BoxPart *part) {
    VECTOR_EACH (field, part->project->deck->fields)
        names_add(&listing->columns, field->name);
}

Listing listing_of_parts(Arena *arena, const Project *project, const PrintChoice *choice) {
    const Deck *whole = project->deck;
    const uint32_t *listed = deck_copies_listed(arena, whole, NULL);
    Listing listing = listing_begin(arena, project);
    for (size_t i = 0; i < project->parts.count; i++) {
        const BoxPart *part = &project->parts.items[i];
        const Deck *deck = part->project->deck;
        if (!print_choice_has_part(choice, part))
            continue;
        add_columns(&listing, part);
        for (size_t card = 0; card < deck->cards.count; card++) {
            ListingRow row = {part, &deck->cards.items[card], deck->cards.items[card].count};
            if (row.count || (!part->is_piece && listed[whole->decks.items[i].first_card + card]))
                VECTOR_PUSH(arena, listing.rows, row);
        }
    }
    return listing;
}

Listing listing_of_faction(Arena *arena, const Project *project, const PrintChoice *choice,
                           const Faction *faction) {
    const Deck *whole = project->deck;
    uint32_t *copies = deck_copies_listed(arena, whole, faction);
    Listing listing = listing_begin(arena, project);
    VECTOR_EACH (line, faction->cards) {
        size_t index = whole->cards.items[line->card].deck;
        const BoxPart *part = &project->parts.items[index];
        if (!print_choice_has_part(choice, part) || !copies[line->card])
            continue;
        size_t card = line->card - whole->decks.items[index].first_card;
        VECTOR_PUSH(
            arena, listing.rows,
            (ListingRow){part, &part->project->deck->cards.items[card], copies[line->card]});
        add_columns(&listing, part);
        copies[line->card] = 0;
    }
    return listing;
}

ListingCell listing_cell(const Listing *listing, const ListingRow *row, const char *column) {
    size_t field = written_field(row->part->project->deck, column);
    if (field != NOT_FOUND)
        return (ListingCell){row->card->values[field],
                             row->card->looks ? row->card->looks[field] : NULL};
    if (!listing->deck_is_a_field && strcmp(column, DECK_COLUMN) == 0)
        return (ListingCell){datum_text(row->part->key), NULL};
    return (ListingCell){.value.kind = DATUM_NONE};
}
