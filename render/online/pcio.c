#include "render/online/pcio.h"

#include "core/os/threads/threads.h"
#include "render/base/codes.h"
#include "render/face/png.h"
#include "render/online/pcio_room.h"
#include "render/renderer/face_job.h"

#include <archive.h>
#include <archive_entry.h>
#include <math.h>

enum {
    CARDS_A_BATCH = 32,
    LONGEST_SIDE = 2048,
    TOO_MANY_BYTES = 2 << 20, /* older versions of virtualtabletop.io drop such a picture */
    NAME_DIGITS = 20,
};

/* A face as a file. It is named after its bytes, so that equal ones are stored once. */
typedef struct Asset {
    GBytes *bytes;
    char path[sizeof "userassets/.png" + NAME_DIGITS];
} Asset;

typedef struct Package {
    Arena *arena;
    struct archive *zip;
    Names stored;
    bool zip_failed;
    double dpi;
    /* Threads draw a batch in any order, and it is stored in the cards' own. */
    Asset batch[CARDS_A_BATCH][2];
    Mutex lock;
    GHashTable *backs; /* by face, as an Asset, since many cards share one */
} Package;

static Asset asset_of(const Face *face, double dpi) {
    int pixels = MIN(LONGEST_SIDE, pixels_across(fmax(face->size.width, face->size.height), dpi));
    bool is_jpeg;
    Asset asset = {.bytes = face_thumbnail(face, pixels, &is_jpeg)};
    while (g_bytes_get_size(asset.bytes) >= TOO_MANY_BYTES) {
        g_bytes_unref(asset.bytes);
        pixels -= pixels / 4;
        asset.bytes = face_thumbnail(face, pixels, &is_jpeg);
    }
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, asset.bytes);
    snprintf(asset.path, sizeof asset.path, "userassets/%.*s.%s", NAME_DIGITS, digest,
             is_jpeg ? "jpg" : "png");
    return asset;
}

static void free_asset(void *asset) {
    g_bytes_unref(((Asset *)asset)->bytes);
    g_free(asset);
}

static Asset shared_asset(Package *package, const Face *face) {
    mutex_lock(&package->lock);
    Asset *known = g_hash_table_lookup(package->backs, face);
    if (!known) {
        known = g_new(Asset, 1);
        *known = asset_of(face, package->dpi);
        g_hash_table_insert(package->backs, (void *)face, known);
    }
    mutex_unlock(&package->lock);
    g_bytes_ref(known->bytes);
    return *known;
}

static bool draw_face(void *context, size_t item, Side side, const Face *face) {
    Package *package = context;
    package->batch[item][side] =
        face->shared ? shared_asset(package, face) : asset_of(face, package->dpi);
    return true;
}

/* No date is recorded, so that the bytes stay the same. */
static void add_entry(Package *package, const char *path, const void *bytes, size_t size) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    package->zip_failed |= archive_write_header(package->zip, entry) != ARCHIVE_OK ||
                           archive_write_data(package->zip, bytes, size) != (la_ssize_t)size;
    archive_entry_free(entry);
}

/* Empties the asset, and gives its path; or NULL if it was empty. */
static const char *store(Package *package, Asset *asset) {
    g_autoptr(GBytes) bytes = g_steal_pointer(&asset->bytes);
    if (!bytes)
        return NULL;
    const char *path = arena_strdup(package->arena, asset->path);
    if (names_add_new(&package->stored, path))
        add_entry(package, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return path;
}

static bool store_batch(Package *package, const Pile *pile, size_t first, PcioPictures *pictures) {
    size_t count = MIN(pile->list.count - first, CARDS_A_BATCH);
    bool drawn = face_job_run(&(FaceJob){.renderer = pile->printed->renderer,
                                         .list = pile->list.items + first,
                                         .count = count,
                                         .backs = pile_has_backs(pile),
                                         .work = draw_face,
                                         .context = package});
    for (size_t i = 0; i < count; i++) {
        const char *front = store(package, &package->batch[i][SIDE_FRONT]);
        const char *back = store(package, &package->batch[i][SIDE_BACK]);
        pictures[first + i] = (PcioPictures){{front, back ? back : front}};
    }
    g_hash_table_remove_all(package->backs);
    return drawn;
}

static bool store_game(Package *package, const PrintRun *run) {
    Piles piles = piles_of(package->arena, run);
    size_t items = 0;
    VECTOR_EACH (pile, piles)
        items += pile->list.count;
    PcioPictures *pictures = ARENA_ARRAY(package->arena, PcioPictures, items), *next = pictures;
    bool drawn = true;
    archive_write_zip_set_compression_store(package->zip);
    VECTOR_EACH (pile, piles) {
        for (size_t first = 0; first < pile->list.count; first += CARDS_A_BATCH)
            drawn &= store_batch(package, pile, first, next);
        next += pile->list.count;
        pile_drop_pixels(&piles, pile);
    }
    if (!drawn)
        return false;
    g_autoptr(GString) room = pcio_room(package->arena, &piles, pictures);
    archive_write_zip_set_compression_deflate(package->zip);
    add_entry(package, "widgets.json", room->str, room->len);
    return true;
}

/* The output notices a write that fails, and says why. */
static la_ssize_t write_to_stream(struct archive *zip, void *stream, const void *bytes,
                                  size_t size) {
    (void)zip;
    fwrite(bytes, 1, size, stream);
    return (la_ssize_t)size;
}

bool export_pcio(const PrintRun *run, double dpi, Output *output, const char *path) {
    FILE *stream = output_open(output, path);
    if (!stream)
        return false;
    Package package = {.arena = run->loader->arena,
                       .zip = archive_write_new(),
                       .stored = {.arena = run->loader->arena},
                       .dpi = dpi,
                       .backs = g_hash_table_new_full(NULL, NULL, NULL, free_asset)};
    mutex_init(&package.lock);
    archive_write_set_format_zip(package.zip);
    archive_write_set_bytes_in_last_block(package.zip, 1);
    archive_write_open(package.zip, stream, NULL, write_to_stream, NULL);
    bool fine = store_game(&package, run);
    if (archive_write_close(package.zip) != ARCHIVE_OK || package.zip_failed) {
        const char *fault = archive_error_string(package.zip);
        diag_report(run->loader->diagnostics, &code_print_failed, (Span){0},
                    "the ZIP file could not be made: %s", fault ? fault : "no reason is given");
        fine = false;
    }
    archive_write_free(package.zip);
    mutex_finish(&package.lock);
    g_hash_table_destroy(package.backs);
    return output_close(output, stream) && fine;
}
