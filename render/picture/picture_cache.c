#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_file.h"

#include <string.h>

enum { KEPT_BYTES = 128 << 20 };

static void picture_free(void *data) {
    Picture *picture = data;
    g_clear_object(&picture->svg);
    cairo_surface_destroy(picture->made);
    pthread_mutex_destroy(&picture->lock);
}

Gallery *gallery_new(Loader *loader) {
    Gallery *gallery = g_new0(Gallery, 1);
    gallery->loader = loader;
    gallery->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, picture_free);
    gallery->surfaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify)cairo_surface_destroy);
    pthread_mutex_init(&gallery->lock, NULL);
    return gallery;
}

void gallery_free(Gallery *gallery) {
    g_hash_table_destroy(gallery->surfaces);
    g_hash_table_destroy(gallery->pictures);
    pthread_mutex_destroy(&gallery->lock);
    g_free(gallery);
}

bool gallery_has_bitmaps(const Gallery *gallery) {
    return gallery->has_bitmaps;
}

size_t gallery_work(const Gallery *gallery) {
    return gallery->work;
}

void picture_spend(const Picture *picture) {
    size_t pixels = (size_t)(picture->size.width * picture->size.height);
    picture->gallery->work +=
        RENDITION_WORK +
        (picture->svg ? picture->bytes.size / SVG_BYTES_A_UNIT : pixels / PIXELS_A_UNIT);
}

void picture_fail(Picture *picture, const Code *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!picture->fault.code)
        picture->fault =
            (PictureFault){code, arena_vprintf(picture->gallery->loader->arena, format, arguments)};
    va_end(arguments);
}

/* The loader's message is caught, to be told again with the card and the element. */
const char *gallery_read(Gallery *gallery, const char *path, Bytes *bytes) {
    Loader *loader = gallery->loader;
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

Picture *gallery_find(Gallery *gallery, const char *name) {
    return g_hash_table_lookup(gallery->pictures, name);
}

static Picture *add_picture(Gallery *gallery, const char *name) {
    Picture *picture = ARENA_NEW(gallery->loader->arena, Picture);
    char *path = arena_strdup(gallery->loader->arena, name);
    picture->gallery = gallery;
    picture->path = path;
    pthread_mutex_init(&picture->lock, NULL);
    g_hash_table_insert(gallery->pictures, path, picture);
    return picture;
}

Picture *gallery_adopt(Gallery *gallery, const char *name, cairo_surface_t *image) {
    Picture *picture = add_picture(gallery, name);
    picture->made = image;
    picture->size =
        (Size){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    return picture;
}

Picture *gallery_load(Gallery *gallery, const char *path, PictureFault *fault) {
    Picture *picture = gallery_find(gallery, path);
    if (!picture) {
        picture = add_picture(gallery, path);
        const char *unreadable = gallery_read(gallery, path, &picture->bytes);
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

cairo_surface_t *gallery_recall(Gallery *gallery, const char *name) {
    pthread_mutex_lock(&gallery->lock);
    cairo_surface_t *surface =
        cairo_surface_reference(g_hash_table_lookup(gallery->surfaces, name));
    pthread_mutex_unlock(&gallery->lock);
    return surface;
}

static gboolean is_image(void *name, void *surface, void *unused) {
    (void)name, (void)unused;
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE;
}

void gallery_keep(Gallery *gallery, const char *name, cairo_surface_t *surface) {
    pthread_mutex_lock(&gallery->lock);
    if (gallery->surface_bytes > KEPT_BYTES) {
        g_hash_table_foreach_remove(gallery->surfaces, is_image, NULL);
        gallery->surface_bytes = 0;
    }
    if (is_image(NULL, surface, NULL))
        gallery->surface_bytes += (size_t)cairo_image_surface_get_stride(surface) *
                                  (size_t)cairo_image_surface_get_height(surface);
    g_hash_table_replace(gallery->surfaces, g_strdup(name), cairo_surface_reference(surface));
    pthread_mutex_unlock(&gallery->lock);
}

Size picture_size(const Picture *picture) {
    return picture->size;
}

const char *picture_bitmap_path(const Picture *picture) {
    return picture->svg || picture->made ? NULL : picture->path;
}
