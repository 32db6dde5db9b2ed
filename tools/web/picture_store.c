#include "tools/web/picture_store.h"

#include "core/os/threads/threads.h"
#include "render/base/lru_cache.h"
#include "render/face/webp.h"
#include "tools/web/deck_looks.h"

#include <math.h>

enum { OPEN_SETUPS = 2, KEPT_FILE_BYTES = 48 << 20, BYTES_OF_AN_ENTRY = 256 };

typedef struct Fineness {
    int across, most_along; /* pixels: the fewest of the shorter side, the most of the longer */
    int letter;             /* the fewest pixels to the em of any text */
    int dpi, quality;       /* the least, and WebP's */
} Fineness;

/* A small picture is as sharp as a phone can show a card on the table, and a large one grows until
 * its smallest print can be read. A shared file holds them all, so drawings get as few bytes as
 * they can bear. A bitmap needs more, and may have small print in it. */
static const Fineness OF_DRAWINGS[] = {
    [PICTURE_SMALL] = {300, 720, 0, 0, 25}, [PICTURE_LARGE] = {440, 2000, 16, 150, 16}};
static const Fineness OF_BITMAPS[] = {
    [PICTURE_SMALL] = {300, 720, 0, 0, 60}, [PICTURE_LARGE] = {440, 2000, 16, 240, 55}};

typedef struct StoredLooks {
    DeckLooks *looks;
    int drawing; /* threads that hold one of its faces */
} StoredLooks;

struct PictureStore {
    const Loader *door;
    Mutex lock;    /* guards `setups`, and the trees from which decks are made again */
    GQueue setups; /* of StoredLooks, the latest to be used first */
    LruCache *files;
};

static void *retain_file(void *file) {
    return g_bytes_ref(file);
}

static void release_file(void *file) {
    g_bytes_unref(file);
}

PictureStore *picture_store_new(const Loader *door) {
    PictureStore *store = g_new(PictureStore, 1);
    *store = (PictureStore){door, .files = lru_new(KEPT_FILE_BYTES, retain_file, release_file)};
    mutex_init(&store->lock);
    return store;
}

static void free_stored(void *data) {
    StoredLooks *stored = data;
    deck_looks_free(stored->looks);
    g_free(stored);
}

void picture_store_free(PictureStore *store) {
    g_queue_clear_full(&store->setups, free_stored);
    lru_free(store->files);
    mutex_finish(&store->lock);
    g_free(store);
}

static void trim(PictureStore *store) {
    size_t place = 0;
    for (GList *link = store->setups.head, *next; link; link = next, place++) {
        StoredLooks *stored = link->data;
        next = link->next;
        if (stored->drawing || place < OPEN_SETUPS)
            continue;
        deck_looks_close_renderers(stored->looks);
        if (place >= REMEMBERED_SETUPS) {
            free_stored(stored);
            g_queue_delete_link(&store->setups, link);
        }
    }
}

static StoredLooks *put_first(PictureStore *store, GList *link) {
    g_queue_unlink(&store->setups, link);
    g_queue_push_head_link(&store->setups, link);
    return link->data;
}

static DeckLooks *looks_at(const GList *link) {
    return ((const StoredLooks *)link->data)->looks;
}

static const DeckLooks *looks_for(PictureStore *store, const Project *loaded, const Project *set_up,
                                  int players, const Settings *settings, Diagnostics *diagnostics) {
    for (GList *link = store->setups.head; link; link = link->next)
        if (deck_looks_serve(looks_at(link), loaded, set_up))
            return put_first(store, link)->looks;
    StoredLooks made = {deck_looks_new(store->door, loaded, players, settings, diagnostics), 0};
    if (made.looks)
        g_queue_push_head(&store->setups, g_memdup2(&made, sizeof made));
    return made.looks;
}

const Project *picture_store_set_up(PictureStore *store, Arena *arena, const Project *loaded,
                                    int players, const Settings *settings, const CardLook **cards,
                                    Diagnostics *diagnostics) {
    mutex_lock(&store->lock);
    const Project *set_up = project_for(arena, loaded, players, settings, diagnostics);
    const DeckLooks *looks =
        set_up ? looks_for(store, loaded, set_up, players, settings, diagnostics) : NULL;
    if (looks)
        *cards = deck_looks_copy(looks, arena);
    trim(store);
    mutex_unlock(&store->lock);
    return looks ? set_up : NULL;
}

static GBytes *encode(const Face *face, PictureScale scale) {
    enum { POINTS_PER_INCH = 72 };
    const Fineness *fine = &(face_has_bitmaps(face) ? OF_BITMAPS : OF_DRAWINGS)[scale];
    double across = fmin(face->size.width, face->size.height) / MM_PER_INCH,
           along = fmax(face->size.width, face->size.height) / MM_PER_INCH,
           dpi = fmax(fine->dpi, fine->across / across);
    VECTOR_EACH (mark, face->marks)
        if (mark->text && mark->text->runs.count)
            dpi = fmax(dpi, fine->letter * POINTS_PER_INCH / fmax(mark->text->least_points, 1));
    return face_webp(face, fmin(dpi, fine->most_along / along), fine->quality);
}

/* Faces are made one at a time, and drawn side by side. */
static GBytes *draw(PictureStore *store, const char *name, PictureScale scale) {
    mutex_lock(&store->lock);
    GList *link = store->setups.head;
    while (link && !deck_looks_have(looks_at(link), name))
        link = link->next;
    GBytes *file = NULL;
    if (link) {
        StoredLooks *stored = put_first(store, link);
        Arena *arena = arena_new();
        const Face *face = deck_looks_face(stored->looks, name, arena);
        stored->drawing++;
        mutex_unlock(&store->lock);
        file = face ? encode(face, scale) : NULL;
        arena_free(arena);
        mutex_lock(&store->lock);
        stored->drawing--;
        trim(store);
    }
    mutex_unlock(&store->lock);
    return file;
}

GBytes *picture_store_get(PictureStore *store, const char *name, PictureScale scale) {
    g_autofree char *key = g_strdup_printf("%d %s", (int)scale, name);
    GBytes *file = lru_recall(store->files, key);
    if (!file && (file = draw(store, name, scale)))
        lru_keep(store->files, key, file, g_bytes_get_size(file) + BYTES_OF_AN_ENTRY);
    return file;
}
