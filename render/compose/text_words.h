/* What a text element says on one card: its holes filled, its markup read, and the deck's keywords
 * applied. */
#ifndef RENDER_COMPOSE_TEXT_WORDS_H
#define RENDER_COMPOSE_TEXT_WORDS_H

#include "render/scope/scope.h"

/* False if there is nothing to set. Loads the icons, and reports what is amiss in the markup. */
bool text_words(const ElementScope *scope, RichText *words);

#endif
