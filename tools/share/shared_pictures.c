#include "tools/share/shared_pictures.h"

#include "core/os/threads/thread_pool.h"
#include "tools/terminal/progress.h"

static const PictureScale SCALES[] = {PICTURE_SMALL, PICTURE_LARGE};

typedef struct SharedDrawing {
    ProjectSource *source;
    const Texts *names;
    GBytes **drawn; /* by name, then by scale */
} SharedDrawing;

static void *begin(void *job, Arena *arena) {
    (void)arena;
    return job;
}

static bool draw(void *worker, uint64_t number) {
    SharedDrawing *job = worker;
    for (size_t i = 0; i < COUNT_OF(SCALES); i++)
        job->drawn[number * COUNT_OF(SCALES) + i] =
            project_source_picture(job->source, job->names->items[number], SCALES[i]);
    return true;
}

static void collect(void *job, void *worker) {
    (void)job, (void)worker;
}

const char *shared_pictures_draw(Arena *arena, ProjectSource *source, const Texts *names,
                                 SharedPictures *pictures) {
    size_t count = names->count * COUNT_OF(SCALES);
    SharedDrawing job = {source, names, ARENA_ARRAY(arena, GBytes *, count)};
    Progress bar = {.label = "pictures"};
    thread_pool_run(&(ThreadPool){.progress = progress_show, .progress_context = &bar},
                    &(Task){&job, begin, draw, collect}, (GameRange){0, names->count});
    progress_finish(&bar);

    const char *missing = NULL;
    Names digests = {.arena = arena};
    *pictures = (SharedPictures){0};
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GBytes) drawn = job.drawn[i];
        const char *name = names->items[i / COUNT_OF(SCALES)];
        if (!drawn) {
            missing = missing ? missing : name;
            continue;
        }
        PictureScale scale = SCALES[i % COUNT_OF(SCALES)];
        g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, drawn);
        size_t index = names_add(&digests, arena_printf(arena, "%d %s", (int)scale, digest));
        size_t size;
        const char *data = g_bytes_get_data(drawn, &size);
        if (index == pictures->count)
            VECTOR_PUSH(
                arena, *pictures,
                (SharedPicture){.scale = scale, .bytes = {arena_strndup(arena, data, size), size}});
        VECTOR_PUSH(arena, pictures->items[index].names, name);
    }
    return missing;
}
