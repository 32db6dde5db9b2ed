#include "tools/watch/gallery.h"

#include "core/base/hash.h"
#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "render/face/png.h"
#include "render/renderer/created.h"
#include "render/renderer/face_job.h"
#include "render/report/json.h"
#include "schema/base/limits.h"
#include "tools/watch/site.h"

/* Past a part's first cards, those are shown that have been edited since `watch` started. Once a
 * box has filled the page, each further part shows only a few. */
enum { FIRST_CARDS = 300, FULL_PAGE = 600, FEW_CARDS = 12, MOST_EDITED_CARDS = 100 };
enum { PICTURE_PIXELS = 640, OWNERS_NAMED = 3 };

struct Gallery {
    Assets assets[MAX_BOX_PARTS];
    GHashTable *files;      /* from names to bytes */
    GHashTable *names;      /* from the hashes of faces */
    GHashTable *first_seen; /* the hashes of the cards' values at the start */
};

/* One refresh. It takes over what it can from the gallery. */
typedef struct GalleryUpdate {
    Gallery *gallery;
    Mutex lock;
    GHashTable *files, *names;
    bool first_time;
    CreatedCards created;
    json_t *fronts, *backs;
    size_t total, omitted;

    /* Of the part that is being drawn. */
    size_t part;
    const char *heading; /* NULL unless it is one of a box */
    Outline outline;
    const char *(*pictures)[2]; /* by item and side */
} GalleryUpdate;

static GHashTable *new_names(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
}

Gallery *gallery_new(void) {
    Gallery *gallery = g_new(Gallery, 1);
    *gallery =
        (Gallery){.files = site_files_new(), .names = new_names(), .first_seen = new_names()};
    return gallery;
}

void gallery_free(Gallery *gallery) {
    for (size_t part = 0; part < MAX_BOX_PARTS; part++)
        assets_finish(&gallery->assets[part]);
    g_hash_table_unref(gallery->files);
    g_hash_table_unref(gallery->names);
    g_hash_table_unref(gallery->first_seen);
    g_free(gallery);
}

GHashTable *gallery_files(const Gallery *gallery) {
    return gallery->files;
}

static GBytes *draw_face(const Face *face, char **name) {
    bool painted;
    GBytes *file = face_thumbnail(face, PICTURE_PIXELS, &painted);
    *name = site_name_for(file, painted ? ".jpg" : ".png");
    return file;
}

static bool take_face(void *context, size_t item, Side side, const Face *face) {
    GalleryUpdate *update = context;
    const Gallery *gallery = update->gallery;
    uint64_t hash =
        hash_mix(hash_mix(face_hash(face), update->part), gallery->assets[update->part].renewals);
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

static PrintList choose_cards(const GalleryUpdate *update, Arena *arena, const Deck *deck,
                              const PrintList *all) {
    Gallery *gallery = update->gallery;
    size_t first = json_array_size(update->fronts) < FULL_PAGE ? FIRST_CARDS : FEW_CARDS;
    PrintList shown = {0};
    Buffer scratch = {.arena = arena};
    VECTOR_EACH (item, *all) {
        uint64_t hash = hash_of_values(deck, item->card, &scratch);
        if (update->first_time)
            g_hash_table_insert(gallery->first_seen, g_memdup2(&hash, sizeof hash), NULL);
        if (shown.count < first || (shown.count < first + MOST_EDITED_CARDS &&
                                    !g_hash_table_contains(gallery->first_seen, &hash)))
            VECTOR_PUSH(arena, shown, *item);
    }
    return shown;
}

static json_t *face_json(const GalleryUpdate *update, const char *id, const char *name,
                         size_t count, const char *picture) {
    Size card = update->outline.size;
    double dpi = thumbnail_dpi(card, PICTURE_PIXELS);
    return json_pack("{so so sI ss si si sf sb so*}", "id", json_of_text(id), "name",
                     json_of_text(name), "count", (json_int_t)count, "picture", picture, "width",
                     pixels_across(card.width, dpi), "height", pixels_across(card.height, dpi),
                     "millimetres", card.width, "shaped", !outline_is_plain(update->outline),
                     "part", update->heading ? json_of_text(update->heading) : NULL);
}

/* The cards that share one back. */
typedef struct BackOwners {
    const char *first_id;
    Buffer names;
    size_t kinds;
} BackOwners;

static void add_backs(Arena *arena, const Deck *deck, const PrintList *shown,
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
    for (size_t i = 0; i < pictures.texts.count; i++) {
        BackOwners *own = &owners[i];
        if (own->kinds > OWNERS_NAMED)
            buffer_printf(&own->names, " and %zu more", own->kinds - OWNERS_NAMED);
        const char *all = update->heading ? update->heading : "every card";
        const char *name = arena_printf(arena, "Back of %s",
                                        pictures.texts.count == 1 ? all : buffer_text(&own->names));
        json_array_append_new(update->backs,
                              face_json(update, own->first_id, name, 1, pictures.texts.items[i]));
    }
}

static bool draw_part(GalleryUpdate *update, Loader *loader, const Project *project, size_t part) {
    const Project *own = project->parts.items[part].project;
    Renderer *renderer = renderer_open(
        loader, own, &(RenderOptions){.unchecked = true, .assets = &update->gallery->assets[part]});
    if (!renderer)
        return false;
    PrintList all = created_and_printed(loader->arena, &update->created, project, part),
              shown = choose_cards(update, loader->arena, own->deck, &all);
    update->part = part;
    update->heading = project->is_box ? own->deck->name : NULL;
    update->outline = renderer_outline(renderer);
    update->pictures = arena_alloc(loader->arena, shown.count * sizeof *update->pictures);
    update->total += print_list_copies(&all);
    update->omitted += all.count - shown.count;
    bool drawn = face_job_run(&(FaceJob){.renderer = renderer,
                                         .list = shown.items,
                                         .count = shown.count,
                                         .backs = renderer_has_backs(renderer),
                                         .work = take_face,
                                         .context = update});
    renderer_close(renderer);
    if (!drawn)
        return false;
    for (size_t i = 0; i < shown.count; i++) {
        const Card *card = shown.items[i].card;
        json_array_append_new(update->fronts,
                              face_json(update, card->id, deck_card_name(own->deck, card),
                                        shown.items[i].copies, update->pictures[i][SIDE_FRONT]));
    }
    add_backs(loader->arena, own->deck, &shown, update);
    return true;
}

json_t *gallery_draw(Gallery *gallery, Loader *loader, const Project *project) {
    GalleryUpdate update = {.gallery = gallery,
                            .files = site_files_new(),
                            .names = new_names(),
                            .first_time = g_hash_table_size(gallery->first_seen) == 0,
                            .fronts = json_array(),
                            .backs = json_array()};
    if (project->variant)
        update.created = created_cards(loader->arena, project, project->variant->min_players);
    mutex_init(&update.lock);
    bool drawn = true;
    for (size_t part = 0; part < project->parts.count; part++)
        drawn &= draw_part(&update, loader, project, part);
    mutex_finish(&update.lock);
    json_t *cards =
        json_pack("{sI sI so so}", "total", (json_int_t)update.total, "omitted",
                  (json_int_t)update.omitted, "fronts", update.fronts, "backs", update.backs);
    g_hash_table_unref(drawn ? gallery->files : update.files);
    g_hash_table_unref(drawn ? gallery->names : update.names);
    if (!drawn) {
        json_decref(cards);
        return NULL;
    }
    gallery->files = update.files;
    gallery->names = update.names;
    return cards;
}
