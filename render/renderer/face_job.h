/* Works through the faces of many cards on several threads. Faces are made one at a time and in
 * order, so the messages are the same on any machine; only the drawing is shared out. */
#ifndef RENDER_RENDERER_FACE_JOB_H
#define RENDER_RENDERER_FACE_JOB_H

#include "render/renderer/renderer.h"

typedef struct FaceJob {
    Renderer *renderer;
    const PrintItem *list;
    size_t count;
    bool backs;
    bool no_fronts; /* only together with `backs` */
    bool one_thread;
    bool despite_errors; /* faces after a faulty one are still worked on */
    /* Called for each face; gives false to have no further work done. */
    bool (*work)(void *context, size_t item, Side side, const Face *face);
    void *context;
} FaceJob;

/* False if a face had errors, or the work failed. */
bool face_job_run(const FaceJob *job);

#endif
