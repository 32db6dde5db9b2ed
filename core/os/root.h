/* The folders that a run is kept within, for files that come from a stranger. A path is judged by
 * where it leads once links are followed, and without a look at anything outside: so the verdict
 * does not tell what exists there. */
#ifndef CORE_OS_ROOT_H
#define CORE_OS_ROOT_H

#include "core/base/arena.h"

#include <stdbool.h>

typedef struct Root Root;

/* NULL if there is no such folder. */
Root *root_new(Arena *arena, const char *folder);
/* Opens one more folder, if it exists. */
void root_allow(Root *root, const char *folder);

/* Whether the path stays inside. Git's own folder, which may hold a CI job's password, counts as
 * outside. A NULL root holds every path. */
bool root_holds(const Root *root, const char *path);
/* Whether the path meets a link inside that leads outside. */
bool root_links_out(const Root *root, const char *path);

#endif
