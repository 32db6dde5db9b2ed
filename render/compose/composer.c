#include "render/compose/composer.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/checks/bleed_check.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "render/compose/compose_text.h"
#include "render/face/shadow.h"
#include "schema/base/codes.h"
#include "schema/model/audience_notes.h"

static Elements read_built_in(Composer *composer, const char *text) {
    return layout_read_more(composer->layout, composer->arena, text, composer->diagnostics);
}

static void add_built_in_layouts(Composer *composer) {
    Layout *layout = composer->layout;
    bool token = layout->shape != CARD_RECT;
    if (!layout->has_front || !layout->has_back)
        composer->automatic = automatic_plan(composer->arena, composer->deck, layout);
    if (!layout->has_front)
        layout->front = read_built_in(composer, token ? automatic_token_front : automatic_front);
    if (!layout->has_back)
        layout->back = read_built_in(composer, token ? automatic_token_back : automatic_back);
    if (!composer->options.stamp)
        return;
    composer->stamp = read_built_in(composer, stamp_layout);
    composer->stamp_box = stamp_box(composer->arena, layout, composer->options.stamp);
}

/* Formulas that need no bindings are typed now, so that one under a false `if` is checked too. */
static void parse_holes(Composer *composer, const Project *project) {
    const Layout *layout = composer->layout;
    composer->formulas =
        formulas_new(composer->arena, composer->deck, &project->options, composer->diagnostics);
    card_numbers_offer(composer, project);
    composer->holes = ARENA_ARRAY(composer->arena, Formula *, layout->holes.count);
    for (size_t i = 0; i < layout->holes.count; i++) {
        const Hole *hole = &layout->holes.items[i];
        Formula *formula = composer->holes[i] =
            formula_parse(composer->formulas, &hole->snippet, hole->kind);
        if (formula && !hole->bound && formula_check(formula, NULL, 0) && hole->on_back)
            back_is_unmarked(composer, formula);
    }
}

static void load_assets(Composer *composer, const char *language) {
    Assets *assets = composer->options.assets ? composer->options.assets : &composer->own_assets;
    bool all_there = assets_begin(assets, composer->loader, composer->layout, language,
                                  composer->options.full_resolution);
    composer->fonts = assets->fonts;
    composer->cache = assets->pictures;
    composer->typesetter = typesetter_new(composer->fonts, composer->cache);
    const Snippet *font = &composer->layout->font;
    composer->typeface =
        typeface_new(composer->fonts, font->text ? font->text : "", NULL, composer->layout->dpi);
    if (composer->typeface->lacks_dpi)
        diag_help(
            diag_report(composer->diagnostics, &code_bad_value, font->span, FONT_IN_PIXELS_MESSAGE),
            FONT_IN_PIXELS_HELP);
    if (composer->typeface->missing && all_there)
        advise_on_font(diag_report(composer->diagnostics, &code_missing_font, font->span,
                                   MISSING_FONT_MESSAGE, composer->typeface->missing),
                       composer->typeface);
}

Composer *composer_new(Loader *loader, const Project *project, Layout *layout,
                       RenderOptions options) {
    Arena *arena = loader->arena;
    Composer *composer = ARENA_NEW(arena, Composer);
    *composer = (Composer){.arena = arena,
                           .loader = loader,
                           .diagnostics = loader->diagnostics,
                           .deck = project->deck,
                           .options = options,
                           .layout = layout};
    if (composer->options.sets_bleed)
        layout->bleed = composer->options.bleed;
    layout->safe = MAX(layout->safe, options.least_safe);
    composer->icon_keys = icon_keys_of(arena, layout, project->deck);
    composer->is_bare_table = project->deck_is_table;
    composer->search = picture_search_new(loader, project->deck_folder, project->deck_is_table);
    if (!layout->has_front)
        mention_audiences(project, loader->diagnostics);
    composer->typefaces =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)typeface_free);
    composer->shadows = shadow_cache_new();
    composer->fault_groups = g_hash_table_new(g_str_hash, g_str_equal);
    composer->icons = ARENA_ARRAY(arena, Picture *, layout->icon_paths.count);
    add_built_in_layouts(composer);
    parse_holes(composer, project);
    load_assets(composer, project->language);
    return composer;
}

void composer_free(Composer *composer) {
    g_hash_table_destroy(composer->fault_groups);
    lru_free(composer->shadows);
    g_hash_table_destroy(composer->typefaces);
    typeface_free(composer->typeface);
    typesetter_free(composer->typesetter);
    assets_finish(&composer->own_assets);
}

void composer_allow_work(Composer *composer, int64_t work, bool quick) {
    composer->stopped &= !composer->out_of_work;
    composer->out_of_work = false;
    composer->limits_work = true;
    composer->quick = quick;
    composer->work = 0;
    composer->most_work = QUICK_CHECKS_A_UNIT * (picture_cache_work(composer->cache) + work);
}

Face *composer_face(Composer *composer, const Card *card, Side side, Arena *arena) {
    const Layout *layout = composer->layout;
    bool front = side == SIDE_FRONT;
    Composition composition = {.composer = composer,
                               .card = card,
                               .side = side,
                               .built_in = !(front ? layout->has_front : layout->has_back),
                               .face = ARENA_NEW(arena, Face)};
    *composition.face =
        (Face){.size = layout->size, .outline = outline_of(layout), .bleed = layout->bleed};
    ElementScope scope = scope_of_card(&composition, arena);
    if (composition.built_in) {
        Bindings bindings = automatic_bindings(composer->automatic, card, side, arena);
        scope.bindings = bindings.items;
        scope.binding_count = bindings.count;
    }
    if (!composer->quick && (front ? layout->front_flows : layout->back_flows))
        obstacles_survey(&scope, front ? &layout->front : &layout->back);
    compose_elements(&scope, front ? &layout->front : &layout->back);
    if (front && composer->options.stamp) {
        bool built_in = composition.built_in;
        composition.built_in = true;
        scope_bind(&scope, (Binding){"stamp", datum_text(composer->options.stamp), NULL});
        scope_bind(&scope, (Binding){"spot", datum_text(composer->stamp_box), NULL});
        compose_elements(&scope, &composer->stamp);
        composition.built_in = built_in;
    }
    inspect_covering(&composition);
    inspect_bleed(&scope);
    return composition.failed || composer->stopped ? NULL : composition.face;
}
