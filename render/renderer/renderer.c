#include "render/renderer/renderer.h"

#include "render/base/codes.h"
#include "render/base/limits.h"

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

double renderer_bleed(const Renderer *renderer) {
    return renderer->composer->layout->bleed;
}

Diagnostics *renderer_diagnostics(const Renderer *renderer) {
    return renderer->composer->diagnostics;
}

Fonts *renderer_fonts(const Renderer *renderer) {
    return renderer->composer->fonts;
}

bool renderer_has_backs(const Renderer *renderer) {
    VECTOR_EACH (field, renderer_deck(renderer)->fields)
        if (field->on_back)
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

PrintList renderer_all_cards(Renderer *renderer) {
    return print_list_of(renderer->composer->arena, renderer_deck(renderer));
}

bool renderer_keep_where(Renderer *renderer, const Snippet *condition, PrintList *list) {
    Formula *formula = formula_parse(renderer->composer->formulas, condition, FORMULA_CONDITION);
    if (!formula || !formula_check(formula, NULL, 0))
        return false;
    size_t kept = 0;
    VECTOR_EACH (item, *list) {
        Datum holds;
        if (!formula_run(formula, item->card, NULL, 0, renderer->composer->arena, &holds))
            return false;
        if (holds.number)
            list->items[kept++] = *item;
    }
    list->count = kept;
    return true;
}

/* Gives the number of the first card that it did not get through. */
static size_t check_from(Renderer *renderer, const PrintList *list, size_t first, bool quick) {
    composer_allow_work(renderer->composer, MAX_CHECK_WORK, quick);
    for (size_t i = first; i < list->count; i++) {
        Arena *arena = arena_new();
        renderer_face(renderer, list->items[i].card, SIDE_FRONT, arena);
        if (renderer_has_backs(renderer))
            renderer_face(renderer, list->items[i].card, SIDE_BACK, arena);
        arena_free(arena);
        if (renderer->composer->stopped)
            return i;
    }
    return list->count;
}

bool print_check(Loader *loader, const Project *project, Assets *assets) {
    size_t errors = loader->diagnostics->error_reports;
    Renderer *renderer = renderer_open(loader, project, &(RenderOptions){.assets = assets});
    if (!renderer)
        return false;
    PrintList list = renderer_all_cards(renderer);
    size_t thorough = check_from(renderer, &list, 0, false);
    if (renderer->composer->out_of_work) {
        size_t quick = check_from(renderer, &list, thorough, true);
        Diagnostic *note =
            diag_report(loader->diagnostics, &code_partly_checked, project->deck->span,
                        "the print checks reached their limit of work, and covered only the first "
                        "%zu of %zu cards",
                        thorough, list.count);
        diag_note(note, (Span){0}, "%s checked for missing pictures, icons and fonts",
                  quick == list.count
                      ? "the rest were"
                      : arena_printf(loader->arena, "the next %zu were", quick - thorough));
        diag_help(note, "`deckwright render` checks every card that it prints");
    }
    renderer_drew_well(renderer);
    renderer_close(renderer);
    return loader->diagnostics->error_reports == errors;
}
