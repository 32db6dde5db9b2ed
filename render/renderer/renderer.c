#include "render/renderer/renderer.h"

#include <string.h>

/* Cards that show the same share a back, unless a deck has very many different ones. */
enum { MOST_SHARED_BACKS = 256 };

struct Renderer {
    Composer *composer;
    GHashTable *backs; /* faces, by what they show */
};

Renderer *renderer_open(Loader *loader, const Project *project, const RenderOptions *options) {
    size_t errors = loader->diagnostics->error_reports;
    Layout *layout = project_layout(loader->arena, project, loader->diagnostics);
    Renderer *renderer = ARENA_NEW(loader->arena, Renderer);
    renderer->composer =
        composer_new(loader, project, layout, options ? *options : (RenderOptions){0});
    renderer->backs = g_hash_table_new(g_str_hash, g_str_equal);
    if (loader->diagnostics->error_reports == errors)
        return renderer;
    renderer_close(renderer);
    return NULL;
}

void renderer_close(Renderer *renderer) {
    if (!renderer)
        return;
    g_hash_table_destroy(renderer->backs);
    composer_free(renderer->composer);
}

Composer *renderer_composer(const Renderer *renderer) {
    return renderer->composer;
}

bool renderer_read_option(const Renderer *renderer, size_t option) {
    return formulas_read_option(renderer->composer->formulas, option);
}

void renderer_drop_pixels(Renderer *renderer) {
    picture_cache_drop_pixels(renderer->composer->cache);
}

const PictureCache *renderer_pictures(const Renderer *renderer) {
    return renderer->composer->cache;
}

bool renderer_drew_well(const Renderer *renderer) {
    return picture_cache_report_damage(renderer->composer->cache, renderer_deck(renderer)->span);
}

const Deck *renderer_deck(const Renderer *renderer) {
    return renderer->composer->deck;
}

Size renderer_card_size(const Renderer *renderer) {
    return renderer->composer->layout->size;
}

Outline renderer_outline(const Renderer *renderer) {
    return outline_of(renderer->composer->layout);
}

double renderer_bleed(const Renderer *renderer) {
    return renderer->composer->layout->bleed;
}

void renderer_set_bleed(Renderer *renderer, double bleed) {
    renderer->composer->layout->bleed = bleed;
}

Diagnostics *renderer_diagnostics(const Renderer *renderer) {
    return renderer->composer->diagnostics;
}

Fonts *renderer_fonts(const Renderer *renderer) {
    return renderer->composer->fonts;
}

bool renderer_has_backs(const Renderer *renderer) {
    VECTOR_EACH (field, renderer_deck(renderer)->fields)
        if (field->on_back && !field->built_in)
            return true;
    return renderer->composer->layout->has_back || !renderer->composer->layout->has_front;
}

static const char *what_back_shows(const Deck *deck, const Card *card, Arena *arena) {
    Buffer shown = {.arena = arena};
    for (size_t i = 0; i < deck->fields.count; i++)
        if (deck->fields.items[i].on_back) {
            const char *value = datum_show(arena, card->values[i]);
            buffer_printf(&shown, "%d %zu %s", (int)card->values[i].kind, strlen(value), value);
        }
    return buffer_text(&shown);
}

const Face *renderer_face(Renderer *renderer, const Card *card, Side side, Arena *arena) {
    if (renderer->composer->stopped)
        return NULL;
    if (side == SIDE_FRONT)
        return composer_face(renderer->composer, card, side, arena);
    const char *shown = what_back_shows(renderer_deck(renderer), card, arena);
    if (g_hash_table_contains(renderer->backs, shown))
        return g_hash_table_lookup(renderer->backs, shown);
    if (g_hash_table_size(renderer->backs) >= MOST_SHARED_BACKS)
        return composer_face(renderer->composer, card, side, arena);
    Face *back = composer_face(renderer->composer, card, side, renderer->composer->arena);
    if (back)
        back->shared = true;
    g_hash_table_insert(renderer->backs, arena_strdup(renderer->composer->arena, shown), back);
    return back;
}
