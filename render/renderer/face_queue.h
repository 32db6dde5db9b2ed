/* Feeds a PDF with faces, a tray of cards at a time, so that memory stays flat however many there
 * are. The next tray can be made on another thread while this one's pages are written. */
#ifndef RENDER_RENDERER_FACE_QUEUE_H
#define RENDER_RENDERER_FACE_QUEUE_H

#include "render/renderer/renderer.h"

typedef struct Feed Feed;

typedef struct Faces {
    const Face *front, *back; /* no back unless the feed makes them */
} Faces;

/* One entry for each copy to print. */
typedef struct Tray {
    Faces *cards;
    size_t count;
} Tray;

Feed *feed_new(Press *press, const Picks *picks, bool backs, size_t tray_size);

/* Gives the next tray and frees the last. False at the end, or at a card with errors. */
bool feed_next(Feed *feed, Tray *tray);

/* Starts on the next tray. Until `feed_next`, the caller may draw faces, but must leave the press,
 * its fonts and its arena alone. */
void feed_work_ahead(Feed *feed);

/* Checks the cards that are left, and frees the feed. False if any card had errors. */
bool feed_finish(Feed *feed);

#endif
