/* Keeps a slip after `-o` from costing a designer a file that the run has not even read. */
#ifndef CORE_OS_OVERWRITE_H
#define CORE_OS_OVERWRITE_H

#include "core/base/diagnostics.h"

/* False after reporting that the path names a deck, variant, table, picture or font, and that
 * `format` ("pdf", "yaml", "csv", "text" and so on) is another than that file's. */
bool overwrite_is_harmless(const char *path, const char *format, Diagnostics *diagnostics);

/* For a format that designers keep their own work in too. False after reporting that the path names
 * a file that does not begin with `start`, as each `what` ("cut file") of ours does. */
bool overwrite_is_of_own_file(const char *path, const char *start, const char *what,
                              Diagnostics *diagnostics);

#endif
