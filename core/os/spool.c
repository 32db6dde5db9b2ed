#include "core/os/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { HELD_BYTES = 16 << 20, CHUNK_BYTES = 1 << 16 };

Spool spool_begin(void) {
    return (Spool){.held.arena = arena_new()};
}

void spool_finish(Spool *spool) {
    if (spool->file)
        fclose(spool->file);
    arena_free(spool->held.arena);
}

static bool note(Spool *spool, bool worked) {
    if (!worked && !spool->error)
        spool->error = errno ? errno : EIO;
    return !spool->error;
}

/* /tmp comes last, since it often lies in memory. */
static FILE *open_nameless(Arena *arena) {
    const char *folders[] = {getenv("TMPDIR"), "/var/tmp", "/tmp"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (!folders[i] || !*folders[i])
            continue;
        char *name = arena_printf(arena, "%s/deckwright-XXXXXX", folders[i]);
        int descriptor = mkstemp(name);
        if (descriptor >= 0) {
            unlink(name);
            return fdopen(descriptor, "w+b");
        }
    }
    return NULL;
}

bool spool_to_disk(Spool *spool) {
    if (!spool->file && !spool->error) {
        spool->file = open_nameless(spool->held.arena);
        if (!note(spool, spool->file != NULL))
            return false;
        snprintf(spool->path, sizeof spool->path, "/dev/fd/%d", fileno(spool->file));
        spool_write(spool, buffer_text(&spool->held), spool->held.length);
        arena_free(spool->held.arena);
        spool->held = (Buffer){0};
    }
    return !spool->error && note(spool, fflush(spool->file) == 0);
}

bool spool_write(Spool *spool, const void *bytes, size_t size) {
    if (!spool->file && spool->held.length + size > HELD_BYTES)
        spool_to_disk(spool);
    if (spool->error)
        return false;
    if (spool->file)
        return note(spool, fwrite(bytes, 1, size, spool->file) == size);
    buffer_append(&spool->held, bytes, size);
    return true;
}

bool spool_copy(Spool *spool, FILE *stream) {
    char chunk[CHUNK_BYTES];
    if (!note(spool, fseek(spool->file, 0, SEEK_SET) == 0))
        return false;
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, spool->file)) && !ferror(stream);)
        fwrite(chunk, 1, size, stream);
    return note(spool, !ferror(spool->file));
}
