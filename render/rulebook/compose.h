/* A variant's rules for people: its `rulebook` prose with the options filled in, its scoring and
 * its cards. For a house rule, only what differs from the game. */
#ifndef RENDER_RULEBOOK_COMPOSE_H
#define RENDER_RULEBOOK_COMPOSE_H

#include "core/cards/rulebook.h"
#include "schema/project.h"

typedef struct RulebookOptions {
    const Project *project;
    const Project *game; /* to tell only the differences from; NULL for the whole rules */
    Settings settings;   /* over the project's defaults */
    uint32_t player_counts;
    bool brief; /* for a card: the whole rules without the lists of settings and cards */
} RulebookOptions;

/* NULL after reporting errors. */
const Rulebook *rulebook_compose(Arena *arena, const RulebookOptions *options,
                                 Diagnostics *diagnostics);

/* Reports faults in the holes and conditions of a variant's sections. False after errors. */
bool rulebook_check(Arena *arena, const Project *project, Diagnostics *diagnostics);

#endif
