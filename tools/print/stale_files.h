/* A shop or a virtual table takes a whole folder, so a card left over from an earlier export would
 * be printed with the rest. It is not removed: the export may be only some of the cards. */
#ifndef TOOLS_PRINT_STALE_FILES_H
#define TOOLS_PRINT_STALE_FILES_H

#include "core/os/output.h"

/* Notes the files in `folder` that are named as an export's, and that `output` does not write.
 * `deck` is the name of a deck for Tabletop Simulator, or else NULL. */
void stale_files_mention(Output *output, const char *folder, const char *deck, const char *ending,
                         Diagnostics *diagnostics);

#endif
