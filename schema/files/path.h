/* Paths as text. Nothing here looks at the disk. */
#ifndef SCHEMA_FILES_PATH_H
#define SCHEMA_FILES_PATH_H

#include "core/base/arena.h"

#include <stdbool.h>

/* Whether the path ends in this extension (".csv"), in any letter case. */
bool path_has_extension(const char *path, const char *extension);
bool path_is_yaml(const char *path);

/* The folder that holds the file: "." if the path names none. */
const char *path_folder(Arena *arena, const char *path);

/* The file's name without its folder and extension. */
const char *path_stem(Arena *arena, const char *path);

#endif
