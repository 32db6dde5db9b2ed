/* The cards' printed faces, small enough to stand inside a web page. */
#ifndef RENDER_ADVICE_CARD_PICTURES_H
#define RENDER_ADVICE_CARD_PICTURES_H

#include "schema/project.h"

/* As `data:` addresses; NULL for a card that was not drawn. */
typedef VECTOR(const char *) CardPictures;

/* One for each of these ids. Of a very large deck only those that are `wanted` are drawn, and as
 * many others as a page can bear. Faults go to the loader's diagnostics, and cost pictures. */
CardPictures card_pictures_draw(Loader *loader, const Project *project, const Texts *ids,
                                const bool *wanted);

#endif
