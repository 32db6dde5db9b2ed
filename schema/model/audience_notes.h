/* Tells a designer of fields that players see though they look like notes, and of those that are
 * kept from players because they look like code. For whatever shows fields without being asked. */
#ifndef SCHEMA_MODEL_AUDIENCE_NOTES_H
#define SCHEMA_MODEL_AUDIENCE_NOTES_H

#include "schema/model/model.h"

/* The project is one deck or piece. */
void mention_audiences(const Project *part, Diagnostics *diagnostics);
/* The same for each deck that a game plays with. */
void mention_game_audiences(const Project *game, Diagnostics *diagnostics);

#endif
