/* A file that is written bit by bit, unlike an `Output`, and by one process at a time. */
#ifndef CORE_OS_JOURNAL_H
#define CORE_OS_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Journal {
    int descriptor;
    uint64_t size; /* so much is safely on the disk */
} Journal;

/* These give 0 or an errno. */
/* Makes a new file, or else opens an old one. EWOULDBLOCK if another process has it open so. */
int journal_open(Journal *journal, const char *path, bool create);
/* Keeps only the first bytes. */
int journal_cut(Journal *journal, uint64_t size);
/* Returns once the bytes are on the disk. After a failure it may be tried again. */
int journal_append(Journal *journal, const char *bytes, size_t size);
/* Whether the file has been removed since it was opened. */
bool journal_is_removed(const Journal *journal);
void journal_close(Journal *journal);

#endif
