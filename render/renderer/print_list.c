#include "render/renderer/print_list.h"

#include <string.h>

static bool is_chosen(const Texts *chosen, const char *name) {
    VECTOR_EACH (each, *chosen)
        if (strcmp(*each, name) == 0)
            return true;
    return chosen->count == 0;
}

bool print_choice_has_part(const PrintChoice *choice, const BoxPart *part) {
    return is_chosen(&choice->parts, part->key);
}

static bool part_is_catalogue(const Project *project, size_t part) {
    return part < project->deck->decks.count && project->deck->decks.items[part].catalogue;
}

static PrintList by_lists(Arena *arena, const Project *project, size_t part, const Texts *chosen) {
    const Deck *joined = project->deck, *own = project->parts.items[part].project->deck;
    PrintList list = {0};
    VECTOR_EACH (faction, joined->factions) {
        if (!is_chosen(chosen, faction->name))
            continue;
        VECTOR_EACH (line, faction->cards) {
            if (line->count == 0 || joined->cards.items[line->card].deck != part)
                continue;
            const Card *card = &own->cards.items[line->card - joined->decks.items[part].first_card];
            VECTOR_PUSH(arena, list, (PrintItem){card, line->count, faction});
        }
    }
    return list;
}

PrintList print_list_of_part(Arena *arena, const Project *project, size_t part,
                             const PrintChoice *choice) {
    PrintChoice chosen = choice ? *choice : (PrintChoice){0};
    PrintList list = {0};
    if (!print_choice_has_part(&chosen, &project->parts.items[part]))
        return list;
    if (chosen.factions.count || (!chosen.parts.count && part_is_catalogue(project, part)))
        return by_lists(arena, project, part, &chosen.factions);
    VECTOR_EACH (card, project->parts.items[part].project->deck->cards)
        if (card->count > 0)
            VECTOR_PUSH(arena, list, (PrintItem){card, card->count, NULL});
    return list;
}

static PrintList merge(Arena *arena, const Deck *deck, const PrintList *list, bool every_kind) {
    uint32_t *copies = ARENA_ARRAY(arena, uint32_t, deck->cards.count);
    VECTOR_EACH (item, *list)
        copies[item->card - deck->cards.items] += item->copies;
    PrintList merged = {0};
    for (size_t i = 0; i < deck->cards.count; i++)
        if (copies[i] > 0 || (every_kind && deck->cards.items[i].count > 0))
            VECTOR_PUSH(arena, merged, (PrintItem){&deck->cards.items[i], copies[i], NULL});
    return merged;
}

PrintList print_list_of_kinds(Arena *arena, const Project *project, size_t part) {
    PrintList boxed = print_list_of_part(arena, project, part, NULL);
    return merge(arena, project->parts.items[part].project->deck, &boxed, true);
}

PrintList print_list_merged(Arena *arena, const Deck *deck, const PrintList *list) {
    return merge(arena, deck, list, false);
}

size_t print_list_copies(const PrintList *list) {
    size_t copies = 0;
    VECTOR_EACH (item, *list)
        copies += item->copies;
    return copies;
}
