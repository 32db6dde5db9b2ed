/* What `tune` or `balance` found, as a small variant file that extends the one it was given. */
#ifndef TOOLS_SIM_TUNED_FILE_H
#define TOOLS_SIM_TUNED_FILE_H

#include "core/expect/cross_check.h"
#include "schema/project.h"

/* What a file at `path` must write under `extends`. `operand` is how the user named the project. */
const char *house_rule_parent(Arena *arena, const Project *project, const char *operand,
                              const char *path);

/* A house rule that gives options and cards (`ID.FIELD`) these values. `comment` may have several
 * lines, or be NULL. */
const char *house_rule_text(Arena *arena, const char *comment, const char *name, const char *parent,
                            const Settings *settings);

/* The text of a file that is to lie at `path`. */
const char *tuned_file_text(Arena *arena, const Tuning *tuning, const CrossCheck *check,
                            const Project *project, const char *operand, const char *path);

#endif
