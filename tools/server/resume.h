/* Finds a game that was left before its end, and makes it ready to go on. */
#ifndef TOOLS_SERVER_RESUME_H
#define TOOLS_SERVER_RESUME_H

#include "core/os/journal.h"
#include "core/record/record.h"
#include "tools/server/seating_flags.h"

typedef struct ResumedGame {
    const char *path;
    Journal journal; /* open, and cut to the record's whole lines */
    Bytes text;      /* those lines */
    Record record;
    struct Trainer *trainer; /* has the record's experts at hand */
    const char *expert;
} ResumedGame;

/* Follows `--resume`. Gives EXIT_FINE, or else has told the user what is wrong. */
ExitCode resume_open(const Arguments *arguments, const char *operand, ResumedGame *game);

/* The path of the variant's latest record in which a person has moved, if that has no end and
 * nobody is serving it; or else NULL. */
const char *resume_find_unfinished(const Arguments *arguments, const Variant *variant);

#endif
