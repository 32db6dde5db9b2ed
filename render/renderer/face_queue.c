#include "render/renderer/face_queue.h"

#include "core/os/threads/threads.h"

struct FaceQueue {
    Renderer *renderer;
    const PrintList *list;
    bool backs, skips_fronts;
    size_t batch_size;
    size_t item;   /* the next to be made, */
    uint32_t copy; /* and how many of it were */
    bool failed;

    FaceBatch made;
    Arena *made_arena, *given_arena;
    bool is_ahead; /* the helper has been started on `made` */
    Thread helper;
};

FaceQueue *face_queue_of_part(const PrintRun *run, const PrintedPart *printed, size_t batch_size) {
    FaceQueue *queue = g_new(FaceQueue, 1);
    *queue = (FaceQueue){.renderer = printed->renderer,
                         .list = &printed->list,
                         .backs = printed->backs,
                         .skips_fronts = run->backs_only,
                         .batch_size = batch_size};
    return queue;
}

void face_queue_set_batch_size(FaceQueue *queue, size_t batch_size) {
    queue->batch_size = batch_size;
}

static CardFaces make_faces(FaceQueue *queue, const Card *card) {
    CardFaces faces = {0};
    if (!queue->skips_fronts)
        faces.front = renderer_face(queue->renderer, card, SIDE_FRONT, queue->made_arena);
    if (queue->backs)
        faces.back = renderer_face(queue->renderer, card, SIDE_BACK, queue->made_arena);
    queue->failed |= (!queue->skips_fronts && !faces.front) || (queue->backs && !faces.back);
    return faces;
}

static void *make_batch(void *data) {
    FaceQueue *queue = data;
    queue->made_arena = arena_new();
    FaceBatch batch = {.cards = ARENA_ARRAY(queue->made_arena, CardFaces, queue->batch_size)};
    while (batch.count < queue->batch_size && queue->item < queue->list->count) {
        const PrintItem *item = &queue->list->items[queue->item];
        CardFaces faces = make_faces(queue, item->card);
        for (; batch.count < queue->batch_size && queue->copy < item->copies; queue->copy++)
            batch.cards[batch.count++] = faces;
        if (queue->copy == item->copies) {
            queue->item++;
            queue->copy = 0;
        }
    }
    queue->made = batch;
    return NULL;
}

bool face_queue_next(FaceQueue *queue, FaceBatch *batch) {
    if (queue->is_ahead)
        thread_join(&queue->helper);
    else
        make_batch(queue);
    queue->is_ahead = false;
    arena_free(queue->given_arena);
    queue->given_arena = queue->made_arena;
    *batch = queue->made;
    return batch->count > 0 && !queue->failed;
}

/* Cairo reads the pixels that librsvg holds while it writes a page, and making faces might free
 * them. */
void face_queue_work_ahead(FaceQueue *queue) {
    if (!queue->is_ahead)
        queue->is_ahead = processor_count() > 1 &&
                          !picture_cache_has_svg_bitmaps(renderer_pictures(queue->renderer)) &&
                          thread_start(&queue->helper, make_batch, queue);
}

bool face_queue_finish(FaceQueue *queue) {
    FaceBatch unwanted;
    while (queue->is_ahead || queue->item < queue->list->count)
        face_queue_next(queue, &unwanted);
    bool fine = renderer_drew_well(queue->renderer) && !queue->failed;
    arena_free(queue->given_arena);
    g_free(queue);
    return fine;
}
