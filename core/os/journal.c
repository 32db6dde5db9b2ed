#include "core/os/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int journal_open(Journal *journal, const char *path, bool create) {
    int file =
        open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC | (create ? O_CREAT | O_EXCL : 0), 0666);
    if (file < 0)
        return errno;
    /* Some network folders have no locks, which is no reason not to play. */
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return EWOULDBLOCK;
    }
    *journal = (Journal){.descriptor = file};
    return 0;
}

int journal_cut(Journal *journal, uint64_t size) {
    journal->size = size;
    return ftruncate(journal->descriptor, (off_t)size) == 0 ? 0 : errno;
}

int journal_append(Journal *journal, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written =
            pwrite(journal->descriptor, bytes + done, size - done, (off_t)(journal->size + done));
        if (written > 0)
            done += (size_t)written;
        else if (errno != EINTR)
            return errno;
    }
    if (fsync(journal->descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
        return errno;
    journal->size += size;
    return 0;
}

bool journal_is_removed(const Journal *journal) {
    struct stat status;
    return fstat(journal->descriptor, &status) == 0 && status.st_nlink == 0;
}

void journal_close(Journal *journal) {
    close(journal->descriptor);
}
