/* What `tune` found, as a small variant file that extends the one it was given. */
#ifndef TOOLS_SIM_TUNED_FILE_H
#define TOOLS_SIM_TUNED_FILE_H

#include "core/expect/tuning.h"
#include "schema/project.h"

/* The text of a file that is to lie at `path`. `operand` is how the user named the project. */
const char *tuned_file_text(Arena *arena, const Tuning *tuning, const Project *project,
                            const char *operand, const char *path);

#endif
