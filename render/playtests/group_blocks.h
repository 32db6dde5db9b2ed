/* The blocks of a report that are about one group of playtests. Each adds those that apply. */
#ifndef RENDER_PLAYTESTS_GROUP_BLOCKS_H
#define RENDER_PLAYTESTS_GROUP_BLOCKS_H

#include "core/playtests/groups.h"
#include "render/document/document.h"

void group_add_glance(Document *document, const PlaytestGroup *group);
/* Times, wins, scores, measures, actions and cards. */
void group_add_tables(Document *document, const PlaytestGroup *group);

void group_add_notes(Document *document, const PlaytestGroup *group);
void group_add_games(Document *document, const PlaytestGroup *group);

#endif
