/* The print checks on what has been placed: whether it fits, and whether it can be read. Each
 * warning names the card and the element. */
#ifndef RENDER_CHECKS_PRINT_CHECKS_H
#define RENDER_CHECKS_PRINT_CHECKS_H

#include "render/scope/scope.h"

#define MISSING_FONT_MESSAGE "there is no font `%s`, so another is printed in its place"

/* `mark` is the face's last. */
void inspect_text(const ElementScope *scope, const Mark *mark);

void inspect_picture(const ElementScope *scope, const Picture *picture, Size drawn);

/* Once the face is whole: whether later marks hide its texts. */
void inspect_covering(const Composition *composition);
void report_unknown_icon(const ElementScope *scope, const Code *code, const char *name);

/* Adds the cure to a report of a missing font. */
void advise_on_font(Diagnostic *report, const Typeface *typeface);

#endif
