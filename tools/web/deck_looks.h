/* How the cards of a game look in one language with one set of options: the names of their
 * pictures, and the renderers that can make the face behind each name. It serves one thread at a
 * time, but its faces may be drawn on others. */
#ifndef TOOLS_WEB_DECK_LOOKS_H
#define TOOLS_WEB_DECK_LOOKS_H

#include "core/table/edition.h"
#include "render/renderer/renderer.h"

typedef struct DeckLooks DeckLooks;

/* `loaded` is the project as it came through `door`; both must outlast the looks. No picture is
 * decoded. NULL after reporting the cards in play that cannot be drawn. */
DeckLooks *deck_looks_new(const Loader *door, const Project *loaded, int players,
                          const Settings *settings, Diagnostics *diagnostics);
void deck_looks_free(DeckLooks *looks);

/* Whether they are also those of `set_up`, which `project_for` has made of `loaded`. */
bool deck_looks_serve(const DeckLooks *looks, const Project *loaded, const Project *set_up);
/* One for each card of the joined deck. */
const CardLook *deck_looks_copy(const DeckLooks *looks, Arena *arena);

bool deck_looks_have(const DeckLooks *looks, const char *name);
/* The face of a name that they have; NULL if its files have since gone wrong. It is good while
 * `arena` lasts and the renderers are open. */
const Face *deck_looks_face(DeckLooks *looks, const char *name, Arena *arena);
/* Frees the renderers, with their fonts and pixels. They are opened again if they are needed. */
void deck_looks_close_renderers(DeckLooks *looks);

#endif
