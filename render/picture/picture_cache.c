#include "core/base/hash.h"
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/base/surfaces.h"
#include "render/picture/picture_state.h"

#include <errno.h>
#include <glib-object.h>
#include <inttypes.h>
#include <isa-l/crc64.h>
#include <string.h>

#define MEGABYTES ((size_t)1 << 20)
#define KEPT_SVG_BYTES (96 * MEGABYTES)
#define ONE_PASS_BYTES (6 * MEGABYTES)
/* The first holds the thumbnails of some 3,500 cards. */
static const size_t KEPT_BYTES[PURPOSE_COUNT] = {96 * MEGABYTES, 64 * MEGABYTES, 64 * MEGABYTES};

static void picture_free(void *data) {
    Picture *picture = data;
    cairo_surface_destroy(picture->made);
    mutex_finish(&picture->lock);
    arena_free(picture->arena);
}

PictureCache *picture_cache_new(void) {
    PictureCache *cache = g_new0(PictureCache, 1);
    cache->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_free);
    cache->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        cache->surfaces[purpose] = surface_cache_new(KEPT_BYTES[purpose]);
    cache->parsed_svgs = lru_new(KEPT_SVG_BYTES, g_object_ref, g_object_unref);
    return cache;
}

void picture_cache_expect_one_pass(PictureCache *cache) {
    lru_free(cache->surfaces[FOR_MEASURING]);
    cache->surfaces[FOR_MEASURING] = surface_cache_new(ONE_PASS_BYTES);
}

void picture_cache_free(PictureCache *cache) {
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        lru_free(cache->surfaces[purpose]);
    lru_free(cache->parsed_svgs);
    g_hash_table_destroy(cache->by_name);
    g_hash_table_destroy(cache->pictures);
    g_free(cache);
}

/* A fault may have any cause, and is looked into again. While a designer tries one colour after
 * another, only the last are kept. */
static gboolean is_not_worth_keeping(void *name, void *data, void *unused) {
    (void)name, (void)unused;
    const Picture *picture = data;
    return picture->made || picture->fault.code || picture->damage ||
           (picture->choice.swaps.count > 0 && picture->generation != picture->cache->generation);
}

void picture_cache_begin(PictureCache *cache, Loader *loader, Fonts *fonts, bool full_resolution) {
    g_hash_table_remove_all(cache->by_name);
    g_hash_table_foreach_remove(cache->pictures, is_not_worth_keeping, NULL);
    cache->loader = loader;
    cache->fonts = fonts;
    cache->full_resolution = full_resolution;
    cache->generation++;
    cache->work = 0;
    cache->most_work = INT64_MAX;
    cache->credited = 0;
    cache->uncounted_seconds = 0;
    cache->timed_out = false;
}

void picture_cache_drop_pixels(PictureCache *cache) {
    for (int purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        lru_clear(cache->surfaces[purpose]);
}

bool picture_cache_has_svg_bitmaps(const PictureCache *cache) {
    return cache->has_svg_bitmaps;
}

bool picture_cache_timed_out(const PictureCache *cache) {
    return cache->timed_out;
}

size_t picture_cache_scaled(const PictureCache *cache) {
    return cache->scaled;
}

int64_t picture_cache_work(const PictureCache *cache) {
    return cache->work;
}

void picture_cache_limit_work(PictureCache *cache, int64_t work) {
    cache->most_work = work;
}

void picture_note_damage(Picture *picture, const char *what) {
    if (!picture->damage)
        picture->damage = arena_printf(picture->arena, "`%s` %s", picture->path, what);
}

bool picture_read_again(Picture *picture, Arena *arena, Bytes *bytes) {
    if (!picture_file_read(picture->cache->loader, arena, picture->path, bytes).code)
        return true;
    picture_note_damage(picture, "could be read at first, and then no longer");
    return false;
}

bool picture_cache_report_damage(PictureCache *cache, Span span) {
    Texts messages = {0};
    GHashTableIter pictures;
    void *picture;
    for (g_hash_table_iter_init(&pictures, cache->pictures);
         g_hash_table_iter_next(&pictures, NULL, &picture);)
        if (((Picture *)picture)->damage)
            VECTOR_PUSH(cache->loader->arena, messages, ((Picture *)picture)->damage);
    texts_sort(&messages);
    VECTOR_EACH (message, messages)
        diag_help(diag_report(cache->loader->diagnostics, &code_bad_image, span, "%s", *message),
                  "export it afresh, as a plain SVG, PNG, JPEG or WebP");
    return !messages.count;
}

void picture_keep_image(const Picture *picture, Purpose purpose, const char *name,
                        cairo_surface_t *image, size_t more_bytes) {
    enum { BYTES_OF_AN_ENTRY = 1024 };
    size_t bytes = (size_t)cairo_image_surface_get_stride(image) *
                   (size_t)cairo_image_surface_get_height(image);
    lru_keep(picture->cache->surfaces[purpose], name, image,
             bytes + more_bytes + BYTES_OF_AN_ENTRY);
}

Picture *picture_cache_find(PictureCache *cache, const char *name) {
    return g_hash_table_lookup(cache->by_name, name);
}

bool picture_cache_has(PictureCache *cache, const char *path) {
    const Picture *picture = picture_cache_find(cache, path);
    return picture && !picture->fault.code;
}

static Picture *add_picture(PictureCache *cache, const char *identity, const char *path) {
    static atomic_ullong serials;
    Arena *arena = arena_new_small();
    Picture *picture = ARENA_NEW(arena, Picture);
    *picture = (Picture){
        .cache = cache, .arena = arena, .path = arena_strdup(arena, path), .serial = ++serials};
    mutex_init(&picture->lock);
    g_hash_table_replace(cache->pictures, g_strdup(identity), picture);
    return picture;
}

Picture *picture_cache_adopt(PictureCache *cache, const char *name, cairo_surface_t *image) {
    Picture *picture = add_picture(cache, name, name);
    picture->made = image;
    picture->serial = picture->hash = image_hash(image);
    picture->size =
        (Size){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    cache->work += (int64_t)(picture->size.width * picture->size.height) / PIXELS_A_UNIT;
    g_hash_table_insert(cache->by_name, g_strdup(name), picture);
    return picture;
}

static PictureFault read_file(PictureCache *cache, Arena *arena, const char *path, Bytes *bytes) {
    /* The loader would list a folder to suggest another name, which is worth it only for what is
     * reported. */
    if (loader_info(cache->loader, path).error == ENOENT)
        return (PictureFault){&code_missing_image,
                              arena_printf(arena, "cannot read `%s`: there is no such file", path),
                              NULL};
    PictureFault fault = picture_file_read(cache->loader, arena, path, bytes);
    cache->work++;
    return fault.code ? fault : picture_file_check(arena, path, *bytes);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return crc64_ecma_refl(hash, (const unsigned char *)text, strlen(text));
}

/* The files that an SVG refers to count by their size and time. */
static uint64_t hash_of_content(const Picture *picture, Bytes bytes) {
    uint64_t hash = crc64_ecma_refl(0, (const unsigned char *)bytes.data, bytes.size);
    for (size_t i = 1; i < picture->files.count; i++) {
        PathInfo linked = picture->files.items[i].info;
        hash = hash_mix(hash_mix(hash, linked.size), (uint64_t)linked.modified_at);
    }
    return picture->choice.part ? hash_text(hash, picture->choice.part) : hash;
}

static Picture *open_picture(PictureCache *cache, const char *identity, const char *path,
                             const char *part) {
    Picture *picture = add_picture(cache, identity, path);
    picture->choice.part = part ? arena_strdup(picture->arena, part) : NULL;
    Arena *scratch = arena_new();
    Bytes bytes;
    stamps_add(&picture->files, picture->arena, cache->loader, path);
    PictureFault fault = read_file(cache, scratch, path, &bytes);
    if (fault.code)
        picture->fault =
            (PictureFault){fault.code, arena_strdup(picture->arena, fault.message),
                           fault.help ? arena_strdup(picture->arena, fault.help) : NULL};
    else if (bitmap_kind(bytes) && part)
        picture->fault = (PictureFault){
            &code_bad_image,
            arena_printf(picture->arena, "`%s` is made of pixels, and has no part `%s`", path,
                         part),
            "only an SVG has parts; to crop a picture, use `fit: cover` with `focus`"};
    else if (bitmap_kind(bytes))
        picture_open_bitmap(picture, bytes);
    else
        picture_open_svg(picture, bytes);
    if (!fault.code)
        picture->hash = hash_of_content(picture, bytes);
    arena_free(scratch);
    return picture;
}

static void give_credit(PictureCache *cache, Picture *picture) {
    picture->free_pixels = 0;
    if (picture->fault.code || cache->credited++ >= CREDITED_PICTURES)
        return;
    uint64_t bytes = 0;
    VECTOR_EACH (file, picture->files)
        bytes += file->info.size;
    picture->free_pixels = CREDITED_PIXELS + CREDITED_PIXELS_A_BYTE * bytes;
    cache->work -= CARD_CREDIT + (picture->is_svg ? 3 * (int64_t)bytes / SVG_BYTES_A_UNIT : 0);
}

const char *picture_cache_file(PictureCache *cache, Arena *arena, const char *path) {
    const char *mark = strrchr(path, '#');
    if (!mark || loader_is_file(cache->loader, path))
        return path;
    const char *file = arena_strndup(arena, path, (size_t)(mark - path));
    return path_has_extension(file, ".svg") || loader_is_file(cache->loader, file) ? file : path;
}

Picture *picture_cache_load(PictureCache *cache, const char *path, PictureFault *fault) {
    Picture *picture = picture_cache_find(cache, path);
    if (!picture) {
        const char *file = picture_cache_file(cache, cache->loader->arena, path);
        const char *part = file == path ? NULL : path + strlen(file) + 1;
        /* A file is no folder, so no other file has the identity of its part. */
        g_autofree char *identity =
            g_strconcat(loader_identity(cache->loader, file), part ? "/#" : NULL, part, NULL);
        loader_remember(cache->loader, path);
        picture = g_hash_table_lookup(cache->pictures, identity);
        if (!picture || (picture->generation != cache->generation &&
                         !stamps_hold(&picture->files, cache->loader)))
            picture = open_picture(cache, identity, file, part);
        if (picture->generation != cache->generation)
            give_credit(cache, picture);
        picture->generation = cache->generation;
        g_hash_table_insert(cache->by_name, g_strdup(path), picture);
    }
    *fault = picture->fault;
    return fault->code ? NULL : picture;
}

/* It has the shapes of the original, which has been tried, and so is only read when it is drawn. */
static void copy_svg(Picture *copy, const Picture *svg, ColourSwaps swaps) {
    copy->is_svg = true;
    copy->size = svg->size;
    copy->work = svg->work;
    copy->memory = svg->memory;
    copy->has_current_colour = svg->has_current_colour;
    copy->has_effects = svg->has_effects;
    copy->has_text = svg->has_text;
    copy->is_flattened = svg->is_flattened;
    copy->repeats_gradient = svg->repeats_gradient;
    copy->has_bitmaps = svg->has_bitmaps;
    copy->elements = svg->elements;
    copy->choice.part = svg->choice.part ? arena_strdup(copy->arena, svg->choice.part) : NULL;
    copy->choice.frame = svg->choice.frame;
    VECTOR_EACH (swap, swaps)
        VECTOR_PUSH(copy->arena, copy->choice.swaps, *swap);
}

Picture *picture_recoloured(Picture *svg, ColourSwaps swaps) {
    PictureCache *cache = svg->cache;
    uint64_t hash =
        crc64_ecma_refl(0, (const unsigned char *)swaps.items, swaps.count * sizeof *swaps.items);
    g_autofree char *identity = g_strdup_printf("%" PRIu64 " in %" PRIx64, svg->serial, hash);
    Picture *copy = g_hash_table_lookup(cache->pictures, identity);
    if (!copy) {
        copy = add_picture(cache, identity, svg->path);
        copy_svg(copy, svg, swaps);
        copy->hash = hash_mix(svg->hash, hash);
    }
    copy->generation = cache->generation;
    return copy;
}

PictureFault picture_cache_glance(PictureCache *cache, const char *path) {
    PictureFault fault = {0};
    if (picture_cache_find(cache, path) || !loader_is_file(cache->loader, path))
        picture_cache_load(cache, path, &fault);
    else
        cache->work++;
    return fault;
}

Size picture_size(const Picture *picture) {
    return picture->size;
}

const char *picture_bitmap_path(const Picture *picture) {
    return picture->bitmap.kind ? picture->path : NULL;
}

const PictureFaults *picture_remarks(const Picture *picture) {
    return &picture->remarks;
}

uint64_t picture_hash(const Picture *picture) {
    return picture->hash;
}
