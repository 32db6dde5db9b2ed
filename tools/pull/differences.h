/* What differs between two versions of a project's cards, in words. Cards are paired by their ids.
 */
#ifndef TOOLS_PULL_DIFFERENCES_H
#define TOOLS_PULL_DIFFERENCES_H

#include "schema/model/model.h"

#include <stdio.h>

typedef struct Difference {
    const char *verb;    /* `added`, `removed`, `changed` or `moved` */
    const char *subject; /* a card's id, after its part's key in a box; or a faction */
    const char *detail;  /* `cost: 1 → 2`, or "" */
} Difference;

/* Start with `Differences found = {.seen.arena = arena}`. */
typedef struct Differences {
    VECTOR(Difference) list;
    Names seen;
} Differences;

/* Adds those that it does not have yet. So after the projects in their own language, those in a
 * translation add only what is particular to that `language`, which is otherwise NULL. */
void differences_add(Differences *found, const Project *old, const Project *new,
                     const char *language);

void differences_print(const Differences *found, FILE *stream);

#endif
