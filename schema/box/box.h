/* Reads the decks and pieces of a project, with every house rule's changes and the factions' lists,
 * and joins the decks into the one that the rules see. */
#ifndef SCHEMA_BOX_BOX_H
#define SCHEMA_BOX_BOX_H

#include "schema/box/box_draft.h"

/* Each gives the draft, to be translated and finished; or NULL if there is no deck to speak of. The
 * cards' holes read the project's options. */
BoxDraft *box_read(Loader *loader, Project *project, VariantDraft *variant);
/* `root` is the YAML of the project's own file, or NULL for a table. */
BoxDraft *box_read_deck(Loader *loader, Project *project, const YamlNode *root);

/* Gives the project its deck and its parts. False if a limit is passed. */
bool box_finish(BoxDraft *box);

#endif
