/* The games that come with the program, found by name from any folder. A library is a folder that
 * holds `variants/GAME/NAME.yaml` and `decks/NAME/deck.yaml`. */
#ifndef SCHEMA_LIBRARY_LIBRARY_H
#define SCHEMA_LIBRARY_LIBRARY_H

#include "schema/files/loader.h"

typedef VECTOR(const char *) Texts;

/* The libraries that exist, in the order searched: those in $DECKWRIGHT_LIBRARY, the one installed
 * beside the program, the source tree that it was built in, and the one that it was built for. */
Texts library_folders(Arena *arena);

/* The variant file that `ouch` or `ouch/kids` names, or NULL. */
const char *library_find_variant(Arena *arena, const char *name);

/* The deck file that `french` names, or NULL. */
const char *library_find_deck(Arena *arena, const char *name);

/* A game folder's main file: `standard.yaml`, else its first variant that extends nothing, else
 * `deck.yaml`; or NULL. */
const char *library_main_file(Arena *arena, const char *folder);

/* Every `GAME` and `GAME/NAME`, sorted. */
Texts library_names(Arena *arena);

/* Reports it if `name`, taken as `path`, has no extension and is neither a file nor in the library.
 */
bool library_refuses(Loader *loader, const char *name, const char *path, Span wanted_at);

#endif
