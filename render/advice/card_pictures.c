#include "render/advice/card_pictures.h"

#include "render/face/png.h"
#include "render/renderer/renderer.h"

enum { PICTURE_PIXELS = 360, MOST_PICTURES = 400 };

static const char *address_of(Arena *arena, const Face *face) {
    bool painted;
    g_autoptr(GBytes) file = face_thumbnail(face, PICTURE_PIXELS, &painted);
    g_autofree char *letters =
        g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return arena_printf(arena, "data:image/%s;base64,%s", painted ? "jpeg" : "png", letters);
}

static void draw_deck(Loader *loader, const Project *deck, const Names *numbers, const bool *wanted,
                      CardPictures *pictures) {
    Renderer *renderer = renderer_open(loader, deck, &(RenderOptions){.unchecked = true});
    if (!renderer)
        return;
    VECTOR_EACH (card, renderer_deck(renderer)->cards) {
        size_t number = names_find(numbers, card->id);
        if (number == NOT_FOUND || (number >= MOST_PICTURES && !wanted[number]))
            continue;
        Arena *scratch = arena_new();
        const Face *face = renderer_face(renderer, card, SIDE_FRONT, scratch);
        pictures->items[number] = face ? address_of(loader->arena, face) : NULL;
        arena_free(scratch);
    }
    renderer_close(renderer);
}

CardPictures card_pictures_draw(Loader *loader, const Project *project, const Texts *ids,
                                const bool *wanted) {
    CardPictures pictures = {ARENA_ARRAY(loader->arena, const char *, ids->count), ids->count,
                             ids->count};
    Names numbers = {.arena = loader->arena};
    VECTOR_EACH (id, *ids)
        names_add(&numbers, *id);
    VECTOR_EACH (part, project->parts)
        if (!part->is_piece)
            draw_deck(loader, part->project, &numbers, wanted, &pictures);
    return pictures;
}
