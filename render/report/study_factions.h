/* What a report says of each faction, and of each against each other. A game without factions gets
 * nothing, and a faction that finished no game is left out. */
#ifndef RENDER_REPORT_STUDY_FACTIONS_H
#define RENDER_REPORT_STUDY_FACTIONS_H

#include "render/document/document.h"

#include <jansson.h>

void study_factions_add(Document *document, const CountResults *results);

/* Adds the keys `factions` and `matchups`. */
void study_factions_add_json(json_t *run, const CountResults *results);

#endif
