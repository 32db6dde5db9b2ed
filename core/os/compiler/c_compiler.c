#include "core/os/compiler/c_compiler.h"

#include "core/base/arena.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { MOST_MILLISECONDS = 30000 };

static bool write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    bool written = fputs(text, file) >= 0;
    return fclose(file) == 0 && written;
}

static bool succeeds_in_time(pid_t child) {
    int status = 0;
    for (int waited = 0; waited < MOST_MILLISECONDS; waited++) {
        pid_t ended = waitpid(child, &status, WNOHANG);
        if (ended)
            return ended == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return false;
}

static bool run_silently(const char *const *command) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return false;
    bool ready = true;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        ready &= posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0) == 0;
    pid_t child = 0;
    bool started = ready && posix_spawnp(&child, command[0], &actions, NULL, (char *const *)command,
                                         environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    return started && succeeds_in_time(child);
}

SharedObject *c_compile_and_load(const char *compiler, const char *source) {
    Arena *arena = arena_new_small();
    const char *temporary = getenv("TMPDIR");
    char *folder = arena_printf(arena, "%s/deckwright-XXXXXX",
                                temporary && *temporary == '/' ? temporary : "/tmp");
    void *object = NULL;
    if (mkdtemp(folder)) {
        const char *input = arena_printf(arena, "%s/native.c", folder),
                   *output = arena_printf(arena, "%s/native.so", folder);
        const char *command[] = {compiler, "-std=gnu11", "-O1",   "-fstrict-aliasing",
                                 "-w",     "-pipe",      "-fPIC", "-shared",
                                 "-o",     output,       input,   NULL};
        if (write_text(input, source) && run_silently(command))
            object = dlopen(output, RTLD_NOW | RTLD_LOCAL);
        unlink(input);
        unlink(output);
        rmdir(folder);
    }
    arena_free(arena);
    return object;
}

void *shared_object_symbol(SharedObject *object, const char *name) {
    return dlsym(object, name);
}
