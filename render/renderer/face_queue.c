#include "render/renderer/face_queue.h"

#include "render/compose/scope.h"

#include <pthread.h>

struct Feed {
    Press *press;
    const Picks *picks;
    bool backs;
    size_t tray_size;
    size_t pick;   /* the next to be made, */
    uint32_t copy; /* and how many of it were */
    bool failed;

    Tray made;
    Arena *made_arena, *given_arena;
    bool working_ahead;
    pthread_t helper;
};

Feed *feed_new(Press *press, const Picks *picks, bool backs, size_t tray_size) {
    Feed *feed = g_new(Feed, 1);
    *feed = (Feed){.press = press, .picks = picks, .backs = backs, .tray_size = tray_size};
    return feed;
}

static Faces make_faces(Feed *feed, const Card *card) {
    Faces faces = {.front = press_face(feed->press, card, SIDE_FRONT, feed->made_arena)};
    if (feed->backs)
        faces.back = press_face(feed->press, card, SIDE_BACK, feed->made_arena);
    feed->failed |= !faces.front || (feed->backs && !faces.back);
    return faces;
}

static void *make_tray(void *data) {
    Feed *feed = data;
    feed->made_arena = arena_new();
    Tray tray = {.cards = ARENA_ARRAY(feed->made_arena, Faces, feed->tray_size)};
    while (tray.count < feed->tray_size && feed->pick < feed->picks->count) {
        const Pick *pick = &feed->picks->items[feed->pick];
        Faces faces = make_faces(feed, pick->card);
        for (; tray.count < feed->tray_size && feed->copy < pick->copies; feed->copy++)
            tray.cards[tray.count++] = faces;
        if (feed->copy == pick->copies) {
            feed->pick++;
            feed->copy = 0;
        }
    }
    feed->made = tray;
    return NULL;
}

bool feed_next(Feed *feed, Tray *tray) {
    if (feed->working_ahead)
        pthread_join(feed->helper, NULL);
    else
        make_tray(feed);
    feed->working_ahead = false;
    arena_free(feed->given_arena);
    feed->given_arena = feed->made_arena;
    *tray = feed->made;
    return tray->count > 0 && !feed->failed;
}

/* Cairo reads a bitmap's own pixels while it writes a page, and making faces might free them. */
void feed_work_ahead(Feed *feed) {
    feed->working_ahead = !gallery_has_bitmaps(feed->press->gallery) &&
                          pthread_create(&feed->helper, NULL, make_tray, feed) == 0;
}

bool feed_finish(Feed *feed) {
    Tray unwanted;
    while (feed->working_ahead || feed->pick < feed->picks->count)
        feed_next(feed, &unwanted);
    bool fine = !feed->failed;
    arena_free(feed->given_arena);
    g_free(feed);
    return fine;
}
