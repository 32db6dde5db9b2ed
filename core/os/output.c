#include "core/os/output.h"

#include "core/base/names.h"
#include "core/os/codes.h"
#include "core/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS_FOLLOWED = 40, IS_AN_INPUT = -1, LINKS_OUT = -2 };

#define TEMPORARY_START ".deckwright-"
#define TEMPORARY_END ".tmp"

typedef struct File {
    const char *path;      /* as given */
    const char *target;    /* with links followed */
    const char *temporary; /* NULL when written directly, and once in place */
    FILE *stream;          /* NULL once closed */
} File;

struct Output {
    Arena *arena;
    VECTOR(File) files;
    VECTOR(const char *) new_folders; /* outermost first */
    int error;                        /* the first: an errno, IS_AN_INPUT or LINKS_OUT */
    const char *failed_path;
    Names folders; /* that hold its temporary files */
    VECTOR(int) folder_locks;
    Output *next;
};

/* Signals and the file system belong to the whole process, and so does this. */
static struct {
    atomic_flag busy;
    Output *unfinished;
    Names inputs;
    const Root *root;
    unsigned long temporaries_named;
} shared = {.busy = ATOMIC_FLAG_INIT};

/* Memory may run out on the thread that holds the lock. */
static _Thread_local bool holds_lock;

/* A signal handler may not wait on a mutex, hence the flag. Its holder takes no signals, so the
 * handler never waits for its own thread, nor sees a set of files half renamed. */
static sigset_t lock(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    while (atomic_flag_test_and_set(&shared.busy))
        sched_yield();
    holds_lock = true;
    return before;
}

static void unlock(const sigset_t *before) {
    holds_lock = false;
    atomic_flag_clear(&shared.busy);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

void output_protect(const char *path) {
    char real[PATH_MAX];
    if (!realpath(path, real))
        return;
    sigset_t signals = lock();
    if (!shared.inputs.arena)
        shared.inputs.arena = arena_new();
    names_add(&shared.inputs, real);
    unlock(&signals);
}

static bool is_input(const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) && names_find(&shared.inputs, real) != NOT_FOUND;
}

bool output_is_protected(const char *path) {
    sigset_t signals = lock();
    bool input = is_input(path);
    unlock(&signals);
    return input;
}

void output_confine(const Root *root) {
    shared.root = root;
}

Output *output_begin(void) {
    Arena *arena = arena_new();
    Output *output = ARENA_NEW(arena, Output);
    sigset_t signals = lock();
    *output = (Output){.arena = arena, .folders.arena = arena, .next = shared.unfinished};
    shared.unfinished = output;
    unlock(&signals);
    return output;
}

static void fail(Output *output, const char *path, int error) {
    if (!output->error) {
        output->error = error ? error : EIO;
        output->failed_path = arena_strdup(output->arena, path);
    }
}

/* How much of the path is its folder, with the last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

/* Unlike `realpath`, this also follows a link to a file that is yet to be made. */
static const char *follow_links(Arena *arena, const char *path) {
    for (int i = 0; i < MAX_LINKS_FOLLOWED; i++) {
        char link[PATH_MAX];
        ssize_t length = readlink(path, link, sizeof link);
        if (length <= 0)
            break;
        path = arena_printf(arena, "%.*s%.*s", link[0] == '/' ? 0 : folder_length(path), path,
                            (int)length, link);
    }
    return path;
}

static bool make_folders(Output *output, const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *folder = arena_strndup(output->arena, path, (size_t)(slash - path));
        if (mkdir(folder, 0777) == 0)
            VECTOR_PUSH(output->arena, output->new_folders, folder);
        else if (errno != EEXIST)
            return false;
    }
    return true;
}

/* Whoever has temporary files in a folder shares a lock on it, which ends with the process. */
static void lock_folder(Output *output, const char *path) {
    const char *folder = arena_printf(output->arena, "%.*s.", folder_length(path), path);
    int descriptor =
        names_find(&output->folders, folder) == NOT_FOUND ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return;
    flock(descriptor, LOCK_SH);
    names_add(&output->folders, folder);
    VECTOR_PUSH(output->arena, output->folder_locks, descriptor);
}

static bool is_temporary(const char *name) {
    size_t start = strlen(TEMPORARY_START);
    return strncmp(name, TEMPORARY_START, start) == 0 &&
           strcmp(name + start + strspn(name + start, "0123456789-"), TEMPORARY_END) == 0;
}

void output_clear_leftovers(const char *folder) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    Arena *arena = arena_new();
    Texts names = {0};
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        folder_list(arena, folder, &names);
    VECTOR_EACH (name, names)
        if (is_temporary(*name))
            unlinkat(descriptor, *name, 0);
    arena_free(arena);
    close(descriptor);
}

/* A descriptor, or -1 with errno set. `old` is the file to be replaced, if there is one. */
static int create_temporary(Output *output, File *file, const struct stat *old) {
    if (old && access(file->path, W_OK) != 0)
        return -1;
    file->target = follow_links(output->arena, file->path);
    for (bool folders_made = false;;) {
        lock_folder(output, file->target);
        const char *name = arena_printf(
            output->arena, "%.*s" TEMPORARY_START "%ld-%lu" TEMPORARY_END,
            folder_length(file->target), file->target, (long)getpid(), shared.temporaries_named++);
        int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            file->temporary = name;
            if (old)
                fchmod(descriptor, old->st_mode & 0777);
            return descriptor;
        }
        if (errno == EEXIST)
            continue;
        if (errno != ENOENT || folders_made || !make_folders(output, file->target))
            return -1;
        folders_made = true;
    }
}

static bool is_standard_output(const struct stat *status) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == status->st_dev &&
           standard.st_ino == status->st_ino;
}

/* What cannot be replaced by renaming: a descriptor, or -1 with errno set. */
static int open_directly(const char *path, bool standard) {
    if (!standard)
        return open(path, O_WRONLY | O_CLOEXEC);
    fflush(stdout);
    return fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

FILE *output_open(Output *output, const char *path) {
    struct stat old;
    bool dash = strcmp(path, "-") == 0, exists = !dash && stat(path, &old) == 0;
    int error = !dash && !exists && (errno != ENOENT || !*path) ? errno : 0;
    if (!error && *path && path[strlen(path) - 1] == '/')
        error = EISDIR;
    if (root_links_out(shared.root, path))
        error = LINKS_OUT;
    bool standard = dash || (exists && is_standard_output(&old));
    bool direct = standard || (exists && !S_ISREG(old.st_mode));
    /* Opening a pipe waits for its reader, which Ctrl-C must be able to cut short. */
    int descriptor = direct && !error ? open_directly(path, standard) : -1;
    if (direct && !error && descriptor < 0)
        error = errno;

    sigset_t signals = lock();
    File file = {.path = arena_strdup(output->arena, path)};
    if (error)
        fail(output, path, error);
    if (exists && S_ISREG(old.st_mode) && is_input(path))
        fail(output, path, IS_AN_INPUT);
    if (!output->error && !direct)
        descriptor = create_temporary(output, &file, exists ? &old : NULL);
    if (!output->error && descriptor >= 0)
        file.stream = fdopen(descriptor, "wb");
    if (!file.stream)
        fail(output, path, errno);
    if (!file.stream && descriptor >= 0)
        close(descriptor);
    VECTOR_PUSH(output->arena, output->files, file);
    unlock(&signals);
    return file.stream;
}

/* `error` is the errno of a write that is known to have failed, or 0. */
static bool close_stream(Output *output, FILE *stream, int error) {
    if (!stream)
        return false;
    sigset_t signals = lock();
    size_t index = output->files.count - 1;
    while (output->files.items[index].stream != stream)
        index--;
    output->files.items[index].stream = NULL;
    unlock(&signals);

    /* The stream forgets why a write failed. If it was the last call made, errno still knows. */
    if (!error && ferror(stream))
        error = errno ? errno : EIO;
    if (fclose(stream) != 0)
        error = errno;

    signals = lock();
    if (error)
        fail(output, output->files.items[index].path, error);
    bool fine = !output->error;
    unlock(&signals);
    return fine;
}

bool output_close(Output *output, FILE *stream) {
    return close_stream(output, stream, 0);
}

bool output_add(Output *output, const char *path, const void *bytes, size_t size) {
    FILE *stream = output_open(output, path);
    bool short_write = stream && size && fwrite(bytes, 1, size, stream) < size;
    return close_stream(output, stream, short_write ? errno : 0);
}

Names output_file_names(const Output *output, Arena *arena) {
    Names names = {.arena = arena};
    VECTOR_EACH (file, output->files)
        names_add(&names, file->path + folder_length(file->path));
    return names;
}

static void remove_traces(const Output *output) {
    VECTOR_EACH (file, output->files)
        if (file->temporary)
            unlink(file->temporary);
    for (size_t i = output->new_folders.count; i > 0; i--)
        rmdir(output->new_folders.items[i - 1]);
}

void output_remove_unfinished(void) {
    while (!holds_lock && atomic_flag_test_and_set(&shared.busy))
        continue;
    holds_lock = true;
    for (const Output *output = shared.unfinished; output; output = output->next)
        remove_traces(output);
}

static void close_all(Output *output) {
    VECTOR_EACH (file, output->files)
        output_close(output, file->stream);
}

void output_abandon(Output *output) {
    close_all(output);
    sigset_t signals = lock();
    remove_traces(output);
    Output **link = &shared.unfinished;
    while (*link != output)
        link = &(*link)->next;
    *link = output->next;
    unlock(&signals);
    VECTOR_EACH (descriptor, output->folder_locks)
        close(*descriptor);
    arena_free(output->arena);
}

static void put_in_place(Output *output) {
    /* An input may have been read since its name was opened for output. */
    VECTOR_EACH (file, output->files)
        if (file->temporary && is_input(file->target))
            fail(output, file->path, IS_AN_INPUT);
    VECTOR_EACH (file, output->files) {
        if (output->error || !file->temporary)
            continue;
        if (rename(file->temporary, file->target) == 0)
            file->temporary = NULL;
        else
            fail(output, file->path, errno);
    }
    if (!output->error)
        output->new_folders.count = 0;
}

static const char *cure_for(int error) {
    switch (error) {
    case ENOSPC:
    case EDQUOT:
        return "make room on the disk, or write to another";
    case EACCES:
    case EPERM:
    case EROFS:
        return "choose a folder and a file that you may write to";
    case EISDIR:
        return "name a file inside the folder";
    case ENOTDIR:
        return "a part of the path is a file, where a folder is needed";
    case LINKS_OUT:
        return "remove the link, or choose another name";
    default:
        return NULL;
    }
}

static void report_failure(const Output *output, Diagnostics *diagnostics) {
    if (output->error == IS_AN_INPUT) {
        diag_help(diag_report(diagnostics, &code_overwrites_input, (Span){0},
                              "`%s` is an input of this run, and will not be overwritten",
                              output->failed_path),
                  "choose another name for the output");
        return;
    }
    const char *name = strcmp(output->failed_path, "-") == 0
                           ? "to standard output"
                           : arena_printf(output->arena, "`%s`", output->failed_path);
    Diagnostic *failure = diag_report(
        diagnostics, &code_cannot_write, (Span){0}, "cannot write %s: %s", name,
        output->error == LINKS_OUT ? "a link leads out of `--root`" : strerror(output->error));
    const char *cure = cure_for(output->error);
    if (cure)
        diag_help(failure, "%s", cure);
}

bool output_commit(Output *output, Diagnostics *diagnostics) {
    close_all(output);
    sigset_t signals = lock();
    put_in_place(output);
    unlock(&signals);
    bool fine = !output->error;
    if (!fine)
        report_failure(output, diagnostics);
    output_abandon(output);
    return fine;
}

bool output_finish(Output *output, bool made, Diagnostics *diagnostics) {
    if (made || diagnostics->error_reports == 0)
        return output_commit(output, diagnostics) && made;
    output_abandon(output);
    return false;
}

bool output_write_file(const char *path, const void *bytes, size_t size, Diagnostics *diagnostics) {
    Output *output = output_begin();
    output_add(output, path, bytes, size);
    return output_commit(output, diagnostics);
}
