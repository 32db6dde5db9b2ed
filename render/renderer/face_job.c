#include "render/renderer/face_job.h"

#include "core/os/threads/threads.h"

/* More would wait for the one that composes, and each holds a picture in memory. */
enum { MOST_THREADS = 8 };

typedef struct FaceJobState {
    const FaceJob *job;
    Mutex lock; /* also guards the renderer */
    size_t next;
    bool failed;
} FaceJobState;

static void *work_through(void *data) {
    FaceJobState *state = data;
    const FaceJob *job = state->job;
    size_t sides = job->backs && !job->no_fronts ? 2 : 1;
    mutex_lock(&state->lock);
    while (state->next < job->count * sides) {
        size_t item = state->next / sides;
        Side side = job->no_fronts ? SIDE_BACK : (Side)(state->next % sides);
        state->next++;
        Arena *arena = arena_new();
        const Face *face = renderer_face(job->renderer, job->list[item].card, side, arena);
        state->failed |= !face;
        bool wanted = face && (!state->failed || job->despite_errors);
        mutex_unlock(&state->lock);
        bool worked = !wanted || job->work(job->context, item, side, face);
        arena_free(arena);
        mutex_lock(&state->lock);
        state->failed |= !worked;
    }
    mutex_unlock(&state->lock);
    return NULL;
}

bool face_job_run(const FaceJob *job) {
    FaceJobState state = {.job = job};
    mutex_init(&state.lock);
    Thread helpers[MOST_THREADS];
    size_t wanted = job->one_thread ? 0 : MIN((size_t)processor_count(), MOST_THREADS) - 1;
    size_t started = 0;
    while (started < MIN(wanted, job->count) &&
           thread_start(&helpers[started], work_through, &state))
        started++;
    work_through(&state);
    while (started > 0)
        thread_join(&helpers[--started]);
    mutex_finish(&state.lock);
    return renderer_drew_well(job->renderer) && !state.failed;
}
