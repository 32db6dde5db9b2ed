/* Bytes that are written once and then read back. A few megabytes stay in memory; more go to a
 * temporary file that has no name, and so is gone however the program ends. */
#ifndef CORE_OS_SPOOL_H
#define CORE_OS_SPOOL_H

#include "core/base/buffer.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct Spool {
    Buffer held; /* all of it, while there is no file */
    FILE *file;
    char path[32]; /* opens the file, for a library that takes only a path */
    int error;     /* the first errno */
} Spool;

Spool spool_begin(void);
void spool_finish(Spool *spool);

/* Each gives false once anything has failed. */
bool spool_write(Spool *spool, const void *bytes, size_t size);
/* Puts all that there is so far in the file, from where `path` reads it. */
bool spool_to_disk(Spool *spool);
/* Copies the file's content. The stream keeps its own failures. */
bool spool_copy(Spool *spool, FILE *stream);

#endif
