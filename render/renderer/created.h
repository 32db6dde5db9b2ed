/* Cards that the rules create. No count and no list need ask for them, so they are easily missing
 * from the box. */
#ifndef RENDER_RENDERER_CREATED_H
#define RENDER_RENDERER_CREATED_H

#include "render/renderer/print_run.h"

typedef struct CreatedCards {
    Names ids;
    bool worked_out; /* the rules work an id out, so these are only all that it might be */
} CreatedCards;

/* For a project as it is set up for so many players. None for a deck, or for rules with errors,
 * which are for `check` to tell. */
CreatedCards created_cards(Arena *arena, const Project *project, int players);

/* A part's `print_list_of_kinds`, and among them its created cards with no copies. */
PrintList created_and_printed(Arena *arena, const CreatedCards *created, const Project *project,
                              size_t part);

/* Notes those that a run, as it was planned, leaves out of the decks that were chosen. */
void created_cards_note(const CreatedCards *created, const PrintRun *run,
                        const PrintChoice *choice);

#endif
