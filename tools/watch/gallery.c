#include "tools/watch/gallery.h"

#include "core/base/hash.h"
#include "core/os/interrupt.h"
#include "core/os/threads.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"
#include "render/report/json.h"
#include "tools/watch/server.h"

#include <math.h>

/* Past the first cards, those are shown that have been edited since `watch` started. */
enum { FIRST_CARDS = 300, MOST_EDITED_CARDS = 100, PICTURE_PIXELS = 640, OWNERS_NAMED = 3 };

struct Gallery {
    Assets assets;
    GHashTable *files;      /* from names to bytes */
    GHashTable *names;      /* from the hashes of faces */
    GHashTable *first_seen; /* the hashes of the cards' values at the start; NULL until then */
};

/* One refresh. It takes over what it can from the gallery. */
typedef struct GalleryUpdate {
    const Gallery *gallery;
    Mutex lock;
    GHashTable *files, *names;
    const char *(*pictures)[2]; /* by item and side */
} GalleryUpdate;

static GHashTable *new_names(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
}

Gallery *gallery_new(void) {
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){.files = server_files_new(), .names = new_names()};
    return gallery;
}

void gallery_free(Gallery *gallery) {
    assets_finish(&gallery->assets);
    g_hash_table_unref(gallery->files);
    g_hash_table_unref(gallery->names);
    g_clear_pointer(&gallery->first_seen, g_hash_table_unref);
    g_free(gallery);
}

GHashTable *gallery_files(const Gallery *gallery) {
    return gallery->files;
}

static double dpi_for(Size card) {
    return PICTURE_PIXELS * MM_PER_INCH / fmax(card.width, card.height);
}

/* Painted cards would take five times the memory as PNG. */
static GBytes *draw_face(const Face *face, char **name) {
    cairo_surface_t *image = face_image(face, 0, dpi_for(face->size));
    bool painted = face_has_bitmaps(face);
    GBytes *file = painted ? jpeg_encode(image) : png_encode(image, dpi_for(face->size));
    cairo_surface_destroy(image);
    *name = server_name_for(file, painted ? ".jpg" : ".png");
    return file;
}

static bool take_face(void *context, size_t item, Side side, const Face *face) {
    GalleryUpdate *update = context;
    const Gallery *gallery = update->gallery;
    uint64_t hash = hash_mix(face_hash(face), gallery->assets.renewals);
    mutex_lock(&update->lock);
    const char *known = g_hash_table_lookup(update->names, &hash);
    mutex_unlock(&update->lock);
    char *name = known ? NULL : g_strdup(g_hash_table_lookup(gallery->names, &hash));
    GBytes *file = known  ? NULL
                   : name ? g_bytes_ref(g_hash_table_lookup(gallery->files, name))
                          : draw_face(face, &name);
    mutex_lock(&update->lock);
    if (file)
        g_hash_table_replace(update->files, g_strdup(name), file);
    if (g_hash_table_contains(update->names, &hash))
        g_free(name);
    else
        g_hash_table_insert(update->names, g_memdup2(&hash, sizeof hash), name);
    update->pictures[item][side] = g_hash_table_lookup(update->names, &hash);
    mutex_unlock(&update->lock);
    return !interrupted();
}

static uint64_t hash_of_values(const Deck *deck, const Card *card, Buffer *scratch) {
    buffer_clear(scratch);
    for (size_t i = 0; i < deck->fields.count; i++) {
        datum_write(scratch, card->values[i]);
        buffer_add(scratch, "\n");
    }
    uint64_t hash = card->count;
    for (size_t i = 0; i < scratch->length; i++)
        hash = hash_step(hash, (unsigned char)scratch->chars[i]);
    return hash;
}

static PrintList choose_cards(Gallery *gallery, Arena *arena, const Deck *deck,
                              const PrintList *all) {
    bool first_time = !gallery->first_seen;
    if (first_time)
        gallery->first_seen = new_names();
    PrintList shown = {0};
    Buffer scratch = {.arena = arena};
    VECTOR_EACH (item, *all) {
        uint64_t hash = hash_of_values(deck, item->card, &scratch);
        if (first_time)
            g_hash_table_insert(gallery->first_seen, g_memdup2(&hash, sizeof hash), NULL);
        if (shown.count < FIRST_CARDS || (shown.count < FIRST_CARDS + MOST_EDITED_CARDS &&
                                          !g_hash_table_contains(gallery->first_seen, &hash)))
            VECTOR_PUSH(arena, shown, *item);
    }
    return shown;
}

static json_t *face_json(const char *id, const char *name, size_t count, const char *picture) {
    return json_pack("{so so sI ss}", "id", json_of_text(id), "name", json_of_text(name), "count",
                     (json_int_t)count, "picture", picture);
}

/* The cards that share one back. */
typedef struct BackOwners {
    const char *first_id;
    Buffer names;
    size_t kinds;
} BackOwners;

static json_t *backs_json(Arena *arena, const Deck *deck, const PrintList *shown,
                          const GalleryUpdate *update) {
    Names pictures = {.arena = arena};
    BackOwners *owners = ARENA_ARRAY(arena, BackOwners, shown->count);
    for (size_t i = 0; i < shown->count && update->pictures[i][SIDE_BACK]; i++) {
        const Card *card = shown->items[i].card;
        BackOwners *own = &owners[names_add(&pictures, update->pictures[i][SIDE_BACK])];
        if (!own->kinds)
            *own = (BackOwners){card->id, {.arena = arena}, 0};
        if (own->kinds++ < OWNERS_NAMED)
            buffer_printf(&own->names, "%s%s", own->names.length ? ", " : "",
                          deck_card_name(deck, card));
    }
    json_t *backs = json_array();
    for (size_t i = 0; i < pictures.texts.count; i++) {
        BackOwners *own = &owners[i];
        if (own->kinds > OWNERS_NAMED)
            buffer_printf(&own->names, " and %zu more", own->kinds - OWNERS_NAMED);
        const char *name =
            arena_printf(arena, "Back of %s",
                         pictures.texts.count == 1 ? "every card" : buffer_text(&own->names));
        json_array_append_new(backs, face_json(own->first_id, name, 1, pictures.texts.items[i]));
    }
    return backs;
}

static json_t *cards_json(Arena *arena, const Renderer *renderer, const PrintList *shown,
                          size_t omitted, const GalleryUpdate *update) {
    const Deck *deck = renderer_deck(renderer);
    Size card = renderer_card_size(renderer);
    json_t *fronts = json_array();
    for (size_t i = 0; i < shown->count; i++) {
        const PrintItem *item = &shown->items[i];
        json_array_append_new(fronts, face_json(item->card->id, deck_card_name(deck, item->card),
                                                item->copies, update->pictures[i][SIDE_FRONT]));
    }
    return json_pack("{sI sI si si so so}", "total", (json_int_t)deck_size(deck), "omitted",
                     (json_int_t)omitted, "width", pixels_across(card.width, dpi_for(card)),
                     "height", pixels_across(card.height, dpi_for(card)), "fronts", fronts, "backs",
                     backs_json(arena, deck, shown, update));
}

json_t *gallery_draw(Gallery *gallery, Loader *loader, const Project *project) {
    Renderer *renderer = renderer_open(
        loader, project, &(RenderOptions){.unchecked = true, .assets = &gallery->assets});
    if (!renderer)
        return NULL;
    PrintList all = renderer_all_cards(renderer),
              shown = choose_cards(gallery, loader->arena, project->deck, &all);
    GalleryUpdate update = {.gallery = gallery, .files = server_files_new(), .names = new_names()};
    update.pictures = arena_alloc(loader->arena, shown.count * sizeof *update.pictures);
    mutex_init(&update.lock);
    bool drawn = face_job_run(&(FaceJob){.renderer = renderer,
                                         .list = shown.items,
                                         .count = shown.count,
                                         .backs = renderer_has_backs(renderer),
                                         .work = take_face,
                                         .context = &update});
    json_t *cards =
        drawn ? cards_json(loader->arena, renderer, &shown, all.count - shown.count, &update)
              : NULL;
    mutex_finish(&update.lock);
    renderer_close(renderer);
    g_hash_table_unref(drawn ? gallery->files : update.files);
    g_hash_table_unref(drawn ? gallery->names : update.names);
    if (drawn) {
        gallery->files = update.files;
        gallery->names = update.names;
    }
    return cards;
}
