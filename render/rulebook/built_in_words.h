/* The rulebook's own few words. A translation's `texts` come first, then the languages built in,
 * then English. */
#ifndef RENDER_RULEBOOK_BUILT_IN_WORDS_H
#define RENDER_RULEBOOK_BUILT_IN_WORDS_H

#include "schema/project.h"

const char *phrase(const Project *project, const char *english);

/* For a phrase with a `{}` in it. */
const char *phrase_with(Arena *arena, const Project *project, const char *english,
                        const char *filling);

/* A name from the files as a heading, translated: `red_majority` reads "Red majority". */
const char *phrase_for_name(Arena *arena, const Project *project, const char *name);

#endif
