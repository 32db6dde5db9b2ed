#include "core/os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int64_t microseconds(struct timespec time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

PathInfo path_info(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (PathInfo){.error = errno};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0)
        return (PathInfo){.is_link = true, .error = errno};
    return (PathInfo){.type = S_ISREG(status.st_mode)   ? PATH_FILE
                              : S_ISDIR(status.st_mode) ? PATH_FOLDER
                                                        : PATH_SPECIAL,
                      .is_link = is_link,
                      .size = (uint64_t)status.st_size,
                      .inode = status.st_ino,
                      .modified_at = microseconds(status.st_mtim),
                      .changed_at = microseconds(status.st_ctim)};
}

int file_read(Arena *arena, const char *path, size_t size, Bytes *bytes) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), error = 0;
    if (file < 0)
        return errno;
    char *data = arena_alloc(arena, size + 1);
    size_t filled = 0;
    while (filled < size && !error) {
        ssize_t got = read(file, data + filled, size - filled);
        if (got == 0)
            break;
        if (got > 0)
            filled += (size_t)got;
        else if (errno != EINTR)
            error = errno;
    }
    close(file);
    if (!error)
        *bytes = (Bytes){data, filled};
    return error;
}

int folder_list(Arena *arena, const char *folder, Texts *names) {
    *names = (Texts){0};
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            VECTOR_PUSH(arena, *names, arena_strdup(arena, entry->d_name));
    closedir(listing);
    texts_sort(names);
    return 0;
}

const char *path_resolve(Arena *arena, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_strdup(arena, real) : NULL;
}

const char *program_path(Arena *arena) {
    char path[PATH_MAX];
#ifdef __APPLE__
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? path_resolve(arena, path)
                                                                     : NULL;
#else
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return length > 0 ? arena_strndup(arena, path, (size_t)length) : NULL;
#endif
}
