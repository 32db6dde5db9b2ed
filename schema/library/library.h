/* The games that come with the program, found by name from any folder. A library is a folder that
 * holds `variants/GAME/NAME.yaml` and `decks/NAME/deck.yaml`. */
#ifndef SCHEMA_LIBRARY_LIBRARY_H
#define SCHEMA_LIBRARY_LIBRARY_H

#include "schema/files/loader.h"

/* The libraries that exist, in the order searched: those in $DECKWRIGHT_LIBRARY, the one installed
 * beside the program, the source tree that it was built in, and the one that it was built for. */
Texts library_folders(const Loader *confined);
/* Adds their games to the root, and nothing else that lies in those folders. */
void library_allow(Arena *arena, Root *root);

/* Whether the file is one of theirs. */
bool library_holds(Arena *arena, const char *path);

/* The variant file that `ouch` or `ouch/kids` names, or NULL. */
const char *library_find_variant(const Loader *loader, const char *name);

/* The deck file that `french` names, or NULL. */
const char *library_find_deck(const Loader *loader, const char *name);

/* A game folder's main file: `standard.yaml`, else its first variant that extends nothing, else
 * `deck.yaml`; or NULL. */
const char *library_main_file(const Loader *loader, const char *folder);

/* Every `GAME` and `GAME/NAME`, sorted. */
Texts library_names(const Loader *loader);

/* Reports it if `name`, taken as `path`, has no extension and is neither a file nor in the library.
 */
bool library_refuses(Loader *loader, const char *name, const char *path, Span wanted_at);

#endif
