#include "render/advice/card_pictures.h"

#include "render/bitmap/bitmap.h"
#include "render/face/png.h"
#include "render/renderer/renderer.h"

#include <math.h>

enum { PICTURE_PIXELS = 360, MOST_PICTURES = 400 };

static const char *address_of(Arena *arena, const Face *face) {
    double dpi = PICTURE_PIXELS * MM_PER_INCH / fmax(face->size.width, face->size.height);
    cairo_surface_t *image = face_image(face, 0, dpi);
    bool painted = face_has_bitmaps(face);
    g_autoptr(GBytes) file = painted ? jpeg_encode(image) : png_encode(image, dpi);
    cairo_surface_destroy(image);
    g_autofree char *letters =
        g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return arena_printf(arena, "data:image/%s;base64,%s", painted ? "jpeg" : "png", letters);
}

CardPictures card_pictures_draw(Loader *loader, const Project *project, const Texts *ids,
                                const bool *wanted) {
    CardPictures pictures = {ARENA_ARRAY(loader->arena, const char *, ids->count), ids->count,
                             ids->count};
    Renderer *renderer = renderer_open(loader, project, &(RenderOptions){.unchecked = true});
    if (!renderer)
        return pictures;
    Names numbers = {.arena = loader->arena};
    VECTOR_EACH (id, *ids)
        names_add(&numbers, *id);
    VECTOR_EACH (card, renderer_deck(renderer)->cards) {
        size_t number = names_find(&numbers, card->id);
        if (number == NOT_FOUND || (number >= MOST_PICTURES && !wanted[number]))
            continue;
        Arena *scratch = arena_new();
        const Face *face = renderer_face(renderer, card, SIDE_FRONT, scratch);
        pictures.items[number] = face ? address_of(loader->arena, face) : NULL;
        arena_free(scratch);
    }
    renderer_close(renderer);
    return pictures;
}
