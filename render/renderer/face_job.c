#include "render/renderer/face_job.h"

#include <pthread.h>

/* More would wait for the one that composes, and each holds a picture in memory. */
enum { MOST_THREADS = 8 };

typedef struct Queue {
    const Batch *batch;
    pthread_mutex_t lock; /* also guards the press */
    size_t next;
    bool failed;
} Queue;

static void *work_through(void *data) {
    Queue *queue = data;
    const Batch *batch = queue->batch;
    size_t sides = batch->backs ? 2 : 1;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < batch->count * sides) {
        size_t pick = queue->next / sides;
        Side side = (Side)(queue->next++ % sides);
        Arena *arena = arena_new();
        const Face *face = press_face(batch->press, batch->picks[pick].card, side, arena);
        queue->failed |= !face;
        bool wanted = face && (!queue->failed || batch->despite_errors);
        pthread_mutex_unlock(&queue->lock);
        bool worked = !wanted || batch->work(batch->context, pick, side, face);
        arena_free(arena);
        pthread_mutex_lock(&queue->lock);
        queue->failed |= !worked;
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

bool batch_run(const Batch *batch) {
    Queue queue = {.batch = batch, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_t helpers[MOST_THREADS];
    size_t wanted = batch->one_thread ? 0 : MIN(g_get_num_processors(), MOST_THREADS) - 1;
    size_t started = 0;
    while (started < MIN(wanted, batch->count) &&
           pthread_create(&helpers[started], NULL, work_through, &queue) == 0)
        started++;
    work_through(&queue);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&queue.lock);
    return !queue.failed;
}
