/* Writes files so that a failed run damages nothing. Each is written beside its target, and all of
 * one `Output` are renamed into place together at the end. Until then a full disk, an error or
 * Ctrl-C leaves the old files whole, and no temporary file or new folder behind.
 *
 * Missing folders are made. A symbolic link is followed and kept, as are an old file's permissions.
 * `-` is standard output, which like a device or a pipe is written to directly. */
#ifndef CORE_OS_OUTPUT_H
#define CORE_OS_OUTPUT_H

#include "core/base/diagnostics.h"
#include "core/base/names.h"
#include "core/os/root.h"

#include <stdio.h>

/* Files that appear together or not at all. Threads may add to one at the same time. */
typedef struct Output Output;

Output *output_begin(void) __attribute__((returns_nonnull));

/* A stream for one file, to be given to `output_close`. After any failure this and the next two
 * give NULL or false, and `output_commit` reports the first. */
FILE *output_open(Output *output, const char *path);

/* Notices any write that failed, so the writes themselves need no checking. */
bool output_close(Output *output, FILE *stream);

/* Opens, writes and closes. */
bool output_add(Output *output, const char *path, const void *bytes, size_t size);

/* The names, without folders, of the files that it has so far. No thread may be adding any. */
Names output_file_names(const Output *output, Arena *arena);

/* Puts the files in place, or else reports why not and gives false. Frees the output. */
bool output_commit(Output *output, Diagnostics *diagnostics);

/* Leaves everything as it was. Frees the output. */
void output_abandon(Output *output);

/* Abandons it if the files were not `made` and an error says why. With no error reported it is the
 * output that failed, and committing it tells why. */
bool output_finish(Output *output, bool made, Diagnostics *diagnostics);

/* All of the above for a single file. */
bool output_write_file(const char *path, const void *bytes, size_t size, Diagnostics *diagnostics);

/* Marks a file as an input of this process, which no output may replace. Whatever reads a
 * designer's file calls this. */
void output_protect(const char *path);
bool output_is_protected(const char *path);
/* From now on no output follows a link that leads out of `root`, which may be NULL again. */
void output_confine(const Root *root);

/* Removes the temporary files that a killed run has left, unless another is writing there. */
void output_clear_leftovers(const char *folder);

/* For the handler of a signal that ends the process: removes every unfinished file, and holds up
 * for good any thread that would make another. */
void output_remove_unfinished(void);

#endif
