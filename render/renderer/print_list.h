/* The cards that are printed of one deck or piece. A deck that factions draw on is printed through
 * their lists, and any other by its own counts. */
#ifndef RENDER_RENDERER_PRINT_LIST_H
#define RENDER_RENDERER_PRINT_LIST_H

#include "schema/model/model.h"

typedef struct PrintItem {
    const Card *card; /* of the part's own deck; it may stand in several items */
    uint32_t copies;
    const Faction *faction; /* whose list asks for them, or NULL */
} PrintItem;

typedef VECTOR(PrintItem) PrintList;

/* Keys of parts and names of factions; none of either leaves nothing out. */
typedef struct PrintChoice {
    Texts parts, factions;
} PrintChoice;

bool print_choice_has_part(const PrintChoice *choice, const BoxPart *part);

/* What is printed of the project's part of this number. `choice` may be NULL for the whole box. */
PrintList print_list_of_part(Arena *arena, const Project *project, size_t part,
                             const PrintChoice *choice);

/* One item for each card that any choice prints. It has the copies that are in the whole box, which
 * may be none. */
PrintList print_list_of_kinds(Arena *arena, const Project *project, size_t part);

/* One item for each card, with the copies of all its items, in the deck's order. */
PrintList print_list_merged(Arena *arena, const Deck *deck, const PrintList *list);

size_t print_list_copies(const PrintList *list);

#endif
