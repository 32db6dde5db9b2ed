/* Finds the variant that a record was played by. A record may be a stranger's and name any path, so
 * only files that are variants are loaded, and nothing that is wrong in them is shown. */
#ifndef TOOLS_PLAYTESTS_RULES_FINDER_H
#define TOOLS_PLAYTESTS_RULES_FINDER_H

#include "core/playtests/playtest.h"
#include "tools/cli/command.h"

extern const Flag variant_flags[]; /* --variant FILE */

typedef struct RulesFinder RulesFinder;

typedef enum RulesPurpose {
    /* In the record's language. The file of --variant serves, whatever game it is. */
    RULES_FOR_REPLAY,
    /* In the files' own language, so that all games count under the same names. The file of
     * --variant serves only for the records of its game. */
    RULES_FOR_REPORT,
} RulesPurpose;

/* NULL after telling the user what is wrong with the file of --variant. */
RulesFinder *rules_finder_new(const Arguments *arguments, RulesPurpose purpose);

/* Fills in the playtest's `rules`. A file with the record's very rules goes before one that only
 * has its game's name. */
void rules_find(RulesFinder *finder, Playtest *playtest);

#endif
