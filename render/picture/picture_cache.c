#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_file.h"

#include <string.h>

enum { KEPT_BYTES = 128 << 20 };

static void picture_free(void *data) {
    Picture *picture = data;
    g_clear_object(&picture->svg);
    cairo_surface_destroy(picture->made);
    mutex_finish(&picture->lock);
}

PictureCache *picture_cache_new(Loader *loader) {
    PictureCache *cache = g_new0(PictureCache, 1);
    cache->loader = loader;
    cache->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, picture_free);
    cache->surfaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify)cairo_surface_destroy);
    mutex_init(&cache->lock);
    return cache;
}

void picture_cache_free(PictureCache *cache) {
    g_hash_table_destroy(cache->surfaces);
    g_hash_table_destroy(cache->pictures);
    mutex_finish(&cache->lock);
    g_free(cache);
}

bool picture_cache_has_bitmaps(const PictureCache *cache) {
    return cache->has_bitmaps;
}

size_t picture_cache_work(const PictureCache *cache) {
    return cache->work;
}

void picture_spend(const Picture *picture) {
    size_t pixels = (size_t)(picture->size.width * picture->size.height);
    picture->cache->work += RENDITION_WORK + (picture->svg ? picture->bytes.size / SVG_BYTES_A_UNIT
                                                           : pixels / PIXELS_A_UNIT);
}

void picture_fail(Picture *picture, const Code *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!picture->fault.code)
        picture->fault =
            (PictureFault){code, arena_vprintf(picture->cache->loader->arena, format, arguments)};
    va_end(arguments);
}

/* The loader's message is caught, to be told again with the card and the element. */
const char *picture_cache_read(PictureCache *cache, const char *path, Bytes *bytes) {
    Loader *loader = cache->loader;
    Diagnostics caught = {.arena = loader->arena}, *kept = loader->diagnostics;
    loader->diagnostics = &caught;
    bool read = loader_bytes(loader, path, (Span){0}, bytes);
    loader->diagnostics = kept;
    if (read)
        return NULL;
    const Diagnostic *why = caught.list.items[0];
    return why->help ? arena_printf(loader->arena, "%s (%s)", why->message, why->help)
                     : why->message;
}

Picture *picture_cache_find(PictureCache *cache, const char *name) {
    return g_hash_table_lookup(cache->pictures, name);
}

static Picture *add_picture(PictureCache *cache, const char *name) {
    Picture *picture = ARENA_NEW(cache->loader->arena, Picture);
    char *path = arena_strdup(cache->loader->arena, name);
    picture->cache = cache;
    picture->path = path;
    mutex_init(&picture->lock);
    g_hash_table_insert(cache->pictures, path, picture);
    return picture;
}

Picture *picture_cache_adopt(PictureCache *cache, const char *name, cairo_surface_t *image) {
    Picture *picture = add_picture(cache, name);
    picture->made = image;
    picture->size =
        (Size){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    return picture;
}

Picture *picture_cache_load(PictureCache *cache, const char *path, PictureFault *fault) {
    Picture *picture = picture_cache_find(cache, path);
    if (!picture) {
        picture = add_picture(cache, path);
        const char *unreadable = picture_cache_read(cache, path, &picture->bytes);
        if (unreadable)
            picture_fail(picture, &code_missing_image, "%s", unreadable);
        else if (bitmap_type(picture->bytes))
            bitmap_open(picture);
        else if (g_strstr_len(picture->bytes.data, (gssize)picture->bytes.size, "<svg"))
            svg_open(picture);
        else
            picture_fail(picture, &code_bad_image, "`%s` is not an SVG, PNG or JPEG picture", path);
        picture_spend(picture);
    }
    *fault = picture->fault;
    return fault->code ? NULL : picture;
}

cairo_surface_t *picture_cache_recall(PictureCache *cache, const char *name) {
    mutex_lock(&cache->lock);
    cairo_surface_t *surface = cairo_surface_reference(g_hash_table_lookup(cache->surfaces, name));
    mutex_unlock(&cache->lock);
    return surface;
}

static gboolean is_image(void *name, void *surface, void *unused) {
    (void)name, (void)unused;
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
}

void picture_cache_keep(PictureCache *cache, const char *name, cairo_surface_t *surface) {
    mutex_lock(&cache->lock);
    if (cache->surface_bytes > KEPT_BYTES) {
        g_hash_table_foreach_remove(cache->surfaces, is_image, NULL);
        cache->surface_bytes = 0;
    }
    if (is_image(NULL, surface, NULL))
        cache->surface_bytes += (size_t)cairo_image_surface_get_stride(surface) *
                                (size_t)cairo_image_surface_get_height(surface);
    g_hash_table_replace(cache->surfaces, g_strdup(name), cairo_surface_reference(surface));
    mutex_unlock(&cache->lock);
}

Size picture_size(const Picture *picture) {
    return picture->size;
}

const char *picture_bitmap_path(const Picture *picture) {
    return picture->svg || picture->made ? NULL : picture->path;
}
