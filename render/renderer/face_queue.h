/* Makes the faces for a PDF, a batch of cards at a time, so that memory stays flat however many
 * there are. The next batch can be made on another thread while this one's pages are written. */
#ifndef RENDER_RENDERER_FACE_QUEUE_H
#define RENDER_RENDERER_FACE_QUEUE_H

#include "render/renderer/print_run.h"

typedef struct FaceQueue FaceQueue;

typedef struct CardFaces {
    const Face *front, *back; /* no back unless the queue makes them */
} CardFaces;

/* One entry for each copy to print. */
typedef struct FaceBatch {
    CardFaces *cards;
    size_t count;
} FaceBatch;

/* With the sides that the run prints of this part: for backs only, every `front` is NULL. */
FaceQueue *face_queue_of_part(const PrintRun *run, const PrintedPart *printed, size_t batch_size);

/* For those to come. Not while it works ahead. */
void face_queue_set_batch_size(FaceQueue *queue, size_t batch_size);

/* Gives the next batch and frees the last. False at the end, or at a card with errors. */
bool face_queue_next(FaceQueue *queue, FaceBatch *batch);

/* Starts on the next batch. Until `face_queue_next`, the caller may draw faces, but must leave the
 * renderer, its fonts and its arena alone. */
void face_queue_work_ahead(FaceQueue *queue);

/* Checks the cards that are left, and frees the queue. False if any card had errors. */
bool face_queue_finish(FaceQueue *queue);

#endif
