#include "render/base/surfaces.h"

static void *retain(void *surface) {
    return cairo_surface_reference(surface);
}

static void release(void *surface) {
    cairo_surface_destroy(surface);
}

LruCache *surface_cache_new(size_t most_bytes) {
    return lru_new(most_bytes, retain, release);
}

cairo_surface_t *surface_view(cairo_surface_t *shared) {
    static const cairo_user_data_key_t PIXELS;
    cairo_surface_t *own = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(shared), CAIRO_FORMAT_ARGB32,
        cairo_image_surface_get_width(shared), cairo_image_surface_get_height(shared),
        cairo_image_surface_get_stride(shared));
    if (cairo_surface_set_user_data(own, &PIXELS, shared, release) != CAIRO_STATUS_SUCCESS)
        cairo_surface_destroy(shared);
    return own;
}
