#include "render/renderer/renderer.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/compose/compose.h"
#include "render/compose/print_checks.h"

#include <string.h>

/* Cards that show the same share a back, unless a deck has very many different ones. */
enum { MOST_SHARED_BACKS = 256 };

const Deck *renderer_deck(const Renderer *renderer) {
    return renderer->project->deck;
}

Size renderer_card_size(const Renderer *renderer) {
    return renderer->layout->size;
}

double renderer_bleed(const Renderer *renderer) {
    return renderer->layout->bleed;
}

Diagnostics *renderer_diagnostics(const Renderer *renderer) {
    return renderer->loader->diagnostics;
}

Fonts *renderer_fonts(const Renderer *renderer) {
    return renderer->fonts;
}

bool renderer_has_backs(const Renderer *renderer) {
    VECTOR_EACH (field, renderer_deck(renderer)->fields)
        if (field->on_back)
            return true;
    return renderer->layout->has_back || !renderer->layout->has_front;
}

static Elements read_built_in(Renderer *renderer, const char *text) {
    Source *source = ARENA_NEW(renderer->arena, Source);
    *source = (Source){"(built-in layout)", text, strlen(text)};
    Diagnostics *diagnostics = renderer_diagnostics(renderer);
    return layout_read_more(renderer->layout, renderer->arena,
                            yaml_read(renderer->arena, source, diagnostics), diagnostics);
}

static void add_built_in_layouts(Renderer *renderer) {
    Layout *layout = renderer->layout;
    if (!layout->has_front || !layout->has_back)
        renderer->automatic =
            automatic_plan(renderer->arena, renderer_deck(renderer), layout->size);
    if (!layout->has_front)
        layout->front = read_built_in(renderer, automatic_front);
    if (!layout->has_back)
        layout->back = read_built_in(renderer, automatic_back);
    if (renderer->settings.stamp)
        renderer->stamp = read_built_in(renderer, stamp_layout);
}

static const Settings *option_values(Renderer *renderer) {
    const Variant *variant = renderer->project->variant;
    if (!variant)
        return NULL;
    Settings *values = ARENA_NEW(renderer->arena, Settings);
    int players = renderer->settings.players ? renderer->settings.players : variant->min_players;
    *values = variant_settings(renderer->arena, variant, &renderer->settings.options, players);
    return values;
}

/* Formulas that need no bindings are typed now, so that one under a false `if` is checked too. */
static void parse_holes(Renderer *renderer) {
    const Layout *layout = renderer->layout;
    renderer->formulas = formulas_new(renderer->arena, renderer_deck(renderer),
                                      option_values(renderer), renderer_diagnostics(renderer));
    renderer->holes = ARENA_ARRAY(renderer->arena, Formula *, layout->holes.count);
    for (size_t i = 0; i < layout->holes.count; i++) {
        const Hole *hole = &layout->holes.items[i];
        Formula *formula = renderer->holes[i] =
            formula_parse(renderer->formulas, &hole->snippet, hole->kind);
        if (formula && !hole->bound && formula_check(formula, NULL, 0) && hole->on_back)
            back_is_unmarked(renderer, formula);
    }
}

static void load_fonts(Renderer *renderer) {
    const Snippet *font = &renderer->layout->font;
    bool all_there = true;
    VECTOR_EACH (path, renderer->layout->font_paths)
        all_there &= fonts_add(renderer->fonts, renderer->loader,
                               path_beside(renderer->arena, path->span, path->text), path->span);
    renderer->typeface = typeface_new(renderer->fonts, font->text ? font->text : "", NULL);
    if (renderer->typeface->missing && all_there)
        advise_on_font(diag_report(renderer_diagnostics(renderer), &code_missing_font, font->span,
                                   MISSING_FONT_MESSAGE, renderer->typeface->missing),
                       renderer->typeface);
}

Renderer *renderer_open(Loader *loader, const Project *project, const RenderOptions *settings) {
    Arena *arena = loader->arena;
    size_t errors = loader->diagnostics->error_reports;
    Layout *layout = layout_read(arena, project->deck_root, loader->diagnostics);

    Renderer *renderer = ARENA_NEW(arena, Renderer);
    *renderer = (Renderer){.arena = arena, .loader = loader, .project = project, .layout = layout};
    if (settings)
        renderer->settings = *settings;
    if (renderer->settings.sets_bleed)
        layout->bleed = renderer->settings.bleed;
    renderer->fonts = fonts_new(project->language);
    renderer->cache = picture_cache_new(loader);
    renderer->typesetter = typesetter_new(renderer->fonts, renderer->cache);
    renderer->typefaces =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)typeface_free);
    renderer->backs = g_hash_table_new(g_str_hash, g_str_equal);
    renderer->fault_groups = g_hash_table_new(g_str_hash, g_str_equal);
    renderer->icons = ARENA_ARRAY(arena, Picture *, layout->icon_paths.count);
    add_built_in_layouts(renderer);
    parse_holes(renderer);
    load_fonts(renderer);
    if (loader->diagnostics->error_reports == errors)
        return renderer;
    renderer_close(renderer);
    return NULL;
}

void renderer_close(Renderer *renderer) {
    if (!renderer)
        return;
    g_hash_table_destroy(renderer->fault_groups);
    g_hash_table_destroy(renderer->backs);
    g_hash_table_destroy(renderer->typefaces);
    typeface_free(renderer->typeface);
    typesetter_free(renderer->typesetter);
    picture_cache_free(renderer->cache);
    fonts_free(renderer->fonts);
}

static Face *compose_face(Renderer *renderer, const Card *card, Side side, Arena *arena) {
    const Layout *layout = renderer->layout;
    bool front = side == SIDE_FRONT;
    Composition composition = {.renderer = renderer,
                               .card = card,
                               .side = side,
                               .built_in = !(front ? layout->has_front : layout->has_back),
                               .face = ARENA_NEW(arena, Face)};
    composition.face->size = layout->size;
    ElementScope scope = scope_of_card(&composition, arena);
    if (composition.built_in) {
        Bindings bindings = automatic_bindings(renderer->automatic, card, side, arena);
        scope.bindings = bindings.items;
        scope.binding_count = bindings.count;
    }
    compose_elements(&scope, front ? &layout->front : &layout->back);
    if (front && renderer->settings.stamp) {
        composition.built_in = true;
        scope_bind(&scope, (Binding){"stamp", datum_text(renderer->settings.stamp), NULL});
        scope_bind(
            &scope,
            (Binding){"letters", datum_number(g_utf8_strlen(renderer->settings.stamp, -1)), NULL});
        compose_elements(&scope, &renderer->stamp);
    }
    return composition.failed || renderer->stopped ? NULL : composition.face;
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
    if (renderer->stopped)
        return NULL;
    if (side == SIDE_FRONT)
        return compose_face(renderer, card, side, arena);
    const char *shown = what_back_shows(renderer_deck(renderer), card, arena);
    if (g_hash_table_contains(renderer->backs, shown))
        return g_hash_table_lookup(renderer->backs, shown);
    if (g_hash_table_size(renderer->backs) >= MOST_SHARED_BACKS)
        return compose_face(renderer, card, side, arena);
    Face *back = compose_face(renderer, card, side, renderer->arena);
    if (back)
        back->shared = true;
    g_hash_table_insert(renderer->backs, arena_strdup(renderer->arena, shown), back);
    return back;
}

PrintList renderer_all_cards(Renderer *renderer) {
    PrintList list = {0};
    VECTOR_EACH (card, renderer_deck(renderer)->cards)
        if (card->count > 0)
            VECTOR_PUSH(renderer->arena, list, (PrintItem){card, card->count});
    return list;
}

size_t print_list_copies(const PrintList *list) {
    size_t copies = 0;
    VECTOR_EACH (item, *list)
        copies += item->copies;
    return copies;
}

bool renderer_keep_where(Renderer *renderer, const Snippet *condition, PrintList *list) {
    Formula *formula = formula_parse(renderer->formulas, condition, FORMULA_CONDITION);
    if (!formula || !formula_check(formula, NULL, 0))
        return false;
    size_t kept = 0;
    VECTOR_EACH (item, *list) {
        Datum holds;
        if (!formula_run(formula, item->card, NULL, 0, renderer->arena, &holds))
            return false;
        if (holds.number)
            list->items[kept++] = *item;
    }
    list->count = kept;
    return true;
}

bool print_check(Loader *loader, const Project *project) {
    size_t errors = loader->diagnostics->error_reports, checked = 0;
    Renderer *renderer = renderer_open(loader, project, NULL);
    if (!renderer)
        return false;
    renderer->most_work = MAX_CHECK_WORK;
    PrintList list = renderer_all_cards(renderer);
    for (; checked < list.count && !renderer->stopped; checked++) {
        Arena *arena = arena_new();
        renderer_face(renderer, list.items[checked].card, SIDE_FRONT, arena);
        if (renderer_has_backs(renderer))
            renderer_face(renderer, list.items[checked].card, SIDE_BACK, arena);
        arena_free(arena);
    }
    bool fine = loader->diagnostics->error_reports == errors;
    if (fine && renderer->stopped)
        diag_help(diag_report(loader->diagnostics, &code_partly_checked, project->deck->span,
                              "the print checks covered only the first %zu of %zu cards",
                              checked - 1, list.count),
                  "`deckwright render` checks every card that it prints");
    renderer_close(renderer);
    return fine;
}
