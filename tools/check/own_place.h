/* A pull request can show a message only on a line of its own files, and the library's are not
 * among them. */
#ifndef TOOLS_CHECK_OWN_PLACE_H
#define TOOLS_CHECK_OWN_PLACE_H

#include "tools/check/results.h"

/* The diagnostic itself, unless it lies in the library and the checked file does not. Then a copy
 * that is placed where its notes first point outside the library, with the library's place as a
 * note. */
const Diagnostic *diagnostic_at_own_place(Arena *arena, const ListedDiagnostic *listed);

#endif
