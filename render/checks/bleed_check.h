/* The print check for colour that stops at the cut. */
#ifndef RENDER_CHECKS_BLEED_CHECK_H
#define RENDER_CHECKS_BLEED_CHECK_H

#include "render/scope/scope.h"

/* After each mark that is printed. */
void watch_bleed(const ElementScope *scope);
/* Once the face is whole. */
void inspect_bleed(const ElementScope *card);

#endif
