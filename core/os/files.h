/* Looking at the disk, and reading from it. A designer's files are not read from here, but through
 * a loader (schema/files/loader.h). */
#ifndef CORE_OS_FILES_H
#define CORE_OS_FILES_H

#include "core/base/buffer.h"
#include "core/base/names.h"

typedef enum PathType { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathType;

/* Of what a path leads to once links are followed. */
typedef struct PathInfo {
    PathType type;
    bool is_link; /* the path itself is one, whether or not it leads anywhere */
    int error;    /* an errno: why it is missing */
    uint64_t size, inode;
    int64_t modified_at, changed_at; /* content, and anything; in microseconds since 1970 */
} PathInfo;

PathInfo path_info(const char *path);

/* Whether two looks at a path show no change between them. */
static inline bool path_info_equal(PathInfo a, PathInfo b) {
    return a.type == b.type && a.inode == b.inode && a.size == b.size &&
           a.modified_at == b.modified_at && a.changed_at == b.changed_at;
}

/* These two give 0 or an errno. */
/* At most `size` bytes of a regular file. */
int file_read(Arena *arena, const char *path, size_t size, Bytes *bytes);
/* The names in a folder, sorted, without `.` and `..`. */
int folder_list(Arena *arena, const char *folder, Texts *names);

/* The absolute path without links, or NULL if it leads nowhere. */
const char *path_resolve(Arena *arena, const char *path);
/* Where the running program is, or NULL if the system does not say. */
const char *program_path(Arena *arena);

#endif
