/* What `sim`, `merge`, `compare` and `tune` share: threads with a progress bar and Ctrl-C, and the
 * ways out for a report. */
#ifndef TOOLS_SIM_REPORTING_H
#define TOOLS_SIM_REPORTING_H

#include "render/report/reports.h"
#include "tools/cli/command.h"
#include "tools/terminal/progress.h"

extern const Flag form_flags[];   /* --format, --report */
extern const Flag report_flags[]; /* those, and --jobs */
extern const Flag output_flags[]; /* --output, for the report itself */
extern const Flag games_flags[];  /* --games, --rotate */
extern const Flag study_flags[];  /* --skill, --skill-games, --all-cards */

/* Each gives false after telling the user what is wrong with the call. */

/* Reads --jobs. The pool is `request_pool`'s, and shows its progress on `bar`. */
bool reporting_pool(const Arguments *arguments, Progress *bar, ThreadPool *pool);

bool reporting_read_games(const Arguments *arguments, RunOptions *options);

/* Whether any form that is asked for is a web page. */
bool reporting_wants_page(const Arguments *arguments);

/* Whether neither --format nor the name of --output asks for another form than JSON. */
bool reporting_writes_json(const Arguments *arguments);

/* Reads --shard I/N; without it, gives a whole run. */
bool reporting_read_shard(const Arguments *arguments, Shard *shard);

/* Whether the skill ladder is wanted, and with how many games a rung; 0 for the budget's. */
typedef struct SkillOptions {
    bool wanted;
    bool insisted; /* asked for by name, and not just as part of a page */
    uint64_t games;
} SkillOptions;

bool reporting_read_skill(const Arguments *arguments, SkillOptions *skill);

/* Tries the files of --report and --output, so that a long run does not end with nowhere to go.
 * False after saying why one cannot be written.
 * `output_format` is that of --output, or NULL where it gets the report. */
bool reporting_check_files(const Arguments *arguments, const char *output_format);

/* Writes the report in --format, else `format`, to `path` (`-` for standard output), and to the
 * file of --report. Gives EXIT_INTERRUPTED for a report that Ctrl-C cut short. */
ExitCode reporting_write(const Arguments *arguments, Report report, const char *format,
                         const char *path);

#endif
