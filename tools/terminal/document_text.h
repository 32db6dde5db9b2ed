/* A report as text for the terminal. */
#ifndef TOOLS_TERMINAL_DOCUMENT_TEXT_H
#define TOOLS_TERMINAL_DOCUMENT_TEXT_H

#include "render/document/document.h"

#include <stdio.h>

/* Unless `whole`, the middle of a long table of cards is left out. */
void document_print(FILE *stream, const Document *document, bool whole);

#endif
