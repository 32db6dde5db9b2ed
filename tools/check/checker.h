/* Everything that `deckwright check` does to one file: loading, the print checks, translations,
 * compiling, scenario tests, trial games and `expect`. Start with `Checker checker = {0}`. */
#ifndef TOOLS_CHECK_CHECKER_H
#define TOOLS_CHECK_CHECKER_H

#include "render/text/assets.h"
#include "schema/project.h"

typedef enum StageKind {
    STAGE_FILES,
    STAGE_PRINT,
    STAGE_TRIALS,
    STAGE_TEST,
    STAGE_EXPECT
} StageKind;

/* One part of a file's check, for formats that list what passed too. */
typedef struct Stage {
    StageKind kind;
    const char *name;  /* of the test or the entry of `expect`; else NULL */
    bool failed;       /* also when its error repeats an earlier one, and so is not listed */
    size_t first, end; /* its diagnostics, as places in the list */
} Stage;

typedef struct LentOptions {
    Names decks; /* by their identities */
    VECTOR(Settings) options;
} LentOptions;

typedef struct Checker {
    bool skip_expect;
    int jobs; /* threads for `expect`; 0 for one a core */
    /* May be NULL. Shared by the files of one run, it keeps the same cards from being laid out
     * again. A deck counts as done once a variant of it is, as its layout may read options. */
    Names *laid_out;

    /* May be NULL, and is shared likewise: for each deck whose cards read options, those of the
     * first variant that used it. */
    LentOptions *lent;
    Assets *assets; /* NULL, or one for each of MAX_BOX_PARTS */

    /* What was done, in the loader's arena. */
    VECTOR(Stage) stages;
    uint64_t trial_games;
} Checker;

/* Reports to the loader's diagnostics. Gives the project, or NULL if any is an error.
 */
const Project *checker_run(Checker *checker, Loader *loader, const char *name);

#endif
