#include "render/renderer/renderer.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/compose/compose.h"
#include "render/compose/print_checks.h"

#include <string.h>

/* Cards that show the same share a back, unless a deck has very many different ones. */
enum { MOST_SHARED_BACKS = 256 };

const Deck *press_deck(const Press *press) {
    return press->project->deck;
}

Size press_card_size(const Press *press) {
    return press->layout->size;
}

double press_bleed(const Press *press) {
    return press->layout->bleed;
}

Diagnostics *press_diagnostics(const Press *press) {
    return press->loader->diagnostics;
}

Fonts *press_fonts(const Press *press) {
    return press->fonts;
}

bool press_has_backs(const Press *press) {
    VECTOR_EACH (field, press_deck(press)->fields)
        if (field->on_back)
            return true;
    return press->layout->has_back || !press->layout->has_front;
}

static Elements read_built_in(Press *press, const char *text) {
    Source *source = ARENA_NEW(press->arena, Source);
    *source = (Source){"(built-in layout)", text, strlen(text)};
    Diagnostics *diagnostics = press_diagnostics(press);
    return layout_read_more(press->layout, press->arena,
                            yaml_read(press->arena, source, diagnostics), diagnostics);
}

static void add_built_in_layouts(Press *press) {
    Layout *layout = press->layout;
    if (!layout->has_front || !layout->has_back)
        press->automatic = automatic_plan(press->arena, press_deck(press), layout->size);
    if (!layout->has_front)
        layout->front = read_built_in(press, automatic_front);
    if (!layout->has_back)
        layout->back = read_built_in(press, automatic_back);
    if (press->settings.stamp)
        press->stamp = read_built_in(press, stamp_layout);
}

static const Settings *option_values(Press *press) {
    const Variant *variant = press->project->variant;
    if (!variant)
        return NULL;
    Settings *values = ARENA_NEW(press->arena, Settings);
    int players = press->settings.players ? press->settings.players : variant->min_players;
    *values = variant_settings(press->arena, variant, &press->settings.options, players);
    return values;
}

/* Formulas that need no bindings are typed now, so that one under a false `if` is checked too. */
static void parse_holes(Press *press) {
    const Layout *layout = press->layout;
    press->formulas = formulas_new(press->arena, press_deck(press), option_values(press),
                                   press_diagnostics(press));
    press->holes = ARENA_ARRAY(press->arena, Formula *, layout->holes.count);
    for (size_t i = 0; i < layout->holes.count; i++) {
        const Hole *hole = &layout->holes.items[i];
        Formula *formula = press->holes[i] =
            formula_parse(press->formulas, &hole->snippet, hole->kind);
        if (formula && !hole->bound && formula_check(formula, NULL, 0) && hole->on_back)
            back_is_unmarked(press, formula);
    }
}

static void load_fonts(Press *press) {
    const Snippet *font = &press->layout->font;
    bool all_there = true;
    VECTOR_EACH (path, press->layout->font_paths)
        all_there &= fonts_add(press->fonts, press->loader,
                               path_beside(press->arena, path->span, path->text), path->span);
    press->typeface = typeface_new(press->fonts, font->text ? font->text : "", NULL);
    if (press->typeface->missing && all_there)
        advise_on_font(diag_report(press_diagnostics(press), &code_missing_font, font->span,
                                   MISSING_FONT_MESSAGE, press->typeface->missing),
                       press->typeface);
}

Press *press_open(Loader *loader, const Project *project, const PressSettings *settings) {
    Arena *arena = loader->arena;
    size_t errors = loader->diagnostics->error_reports;
    Layout *layout = layout_read(arena, project->deck_root, loader->diagnostics);

    Press *press = ARENA_NEW(arena, Press);
    *press = (Press){.arena = arena, .loader = loader, .project = project, .layout = layout};
    if (settings)
        press->settings = *settings;
    if (press->settings.sets_bleed)
        layout->bleed = press->settings.bleed;
    press->fonts = fonts_new(project->language);
    press->gallery = gallery_new(loader);
    press->typesetter = typesetter_new(press->fonts, press->gallery);
    press->typefaces =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)typeface_free);
    press->backs = g_hash_table_new(g_str_hash, g_str_equal);
    press->tallies = g_hash_table_new(g_str_hash, g_str_equal);
    press->icons = ARENA_ARRAY(arena, Picture *, layout->icon_paths.count);
    add_built_in_layouts(press);
    parse_holes(press);
    load_fonts(press);
    if (loader->diagnostics->error_reports == errors)
        return press;
    press_close(press);
    return NULL;
}

void press_close(Press *press) {
    if (!press)
        return;
    g_hash_table_destroy(press->tallies);
    g_hash_table_destroy(press->backs);
    g_hash_table_destroy(press->typefaces);
    typeface_free(press->typeface);
    typesetter_free(press->typesetter);
    gallery_free(press->gallery);
    fonts_free(press->fonts);
}

static Face *compose_face(Press *press, const Card *card, Side side, Arena *arena) {
    const Layout *layout = press->layout;
    bool front = side == SIDE_FRONT;
    Composition composition = {.press = press,
                               .card = card,
                               .side = side,
                               .built_in = !(front ? layout->has_front : layout->has_back),
                               .face = ARENA_NEW(arena, Face)};
    composition.face->size = layout->size;
    Scope scope = scope_of_card(&composition, arena);
    if (composition.built_in) {
        Bindings bindings = automatic_bindings(press->automatic, card, side, arena);
        scope.bindings = bindings.items;
        scope.binding_count = bindings.count;
    }
    compose_elements(&scope, front ? &layout->front : &layout->back);
    if (front && press->settings.stamp) {
        composition.built_in = true;
        scope_bind(&scope, (Binding){"stamp", datum_text(press->settings.stamp), NULL});
        scope_bind(&scope, (Binding){"letters",
                                     datum_number(g_utf8_strlen(press->settings.stamp, -1)), NULL});
        compose_elements(&scope, &press->stamp);
    }
    return composition.failed || press->stopped ? NULL : composition.face;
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

const Face *press_face(Press *press, const Card *card, Side side, Arena *arena) {
    if (press->stopped)
        return NULL;
    if (side == SIDE_FRONT)
        return compose_face(press, card, side, arena);
    const char *shown = what_back_shows(press_deck(press), card, arena);
    if (g_hash_table_contains(press->backs, shown))
        return g_hash_table_lookup(press->backs, shown);
    if (g_hash_table_size(press->backs) >= MOST_SHARED_BACKS)
        return compose_face(press, card, side, arena);
    Face *back = compose_face(press, card, side, press->arena);
    if (back)
        back->shared = true;
    g_hash_table_insert(press->backs, arena_strdup(press->arena, shown), back);
    return back;
}

Picks press_all_cards(Press *press) {
    Picks picks = {0};
    VECTOR_EACH (card, press_deck(press)->cards)
        if (card->count > 0)
            VECTOR_PUSH(press->arena, picks, (Pick){card, card->count});
    return picks;
}

size_t picks_copies(const Picks *picks) {
    size_t copies = 0;
    VECTOR_EACH (pick, *picks)
        copies += pick->copies;
    return copies;
}

bool press_keep_where(Press *press, const Snippet *condition, Picks *picks) {
    Formula *formula = formula_parse(press->formulas, condition, FORMULA_CONDITION);
    if (!formula || !formula_check(formula, NULL, 0))
        return false;
    size_t kept = 0;
    VECTOR_EACH (pick, *picks) {
        Datum holds;
        if (!formula_run(formula, pick->card, NULL, 0, press->arena, &holds))
            return false;
        if (holds.number)
            picks->items[kept++] = *pick;
    }
    picks->count = kept;
    return true;
}

bool print_check(Loader *loader, const Project *project) {
    size_t errors = loader->diagnostics->error_reports, checked = 0;
    Press *press = press_open(loader, project, NULL);
    if (!press)
        return false;
    press->most_work = MAX_CHECK_WORK;
    Picks picks = press_all_cards(press);
    for (; checked < picks.count && !press->stopped; checked++) {
        Arena *arena = arena_new();
        press_face(press, picks.items[checked].card, SIDE_FRONT, arena);
        if (press_has_backs(press))
            press_face(press, picks.items[checked].card, SIDE_BACK, arena);
        arena_free(arena);
    }
    bool fine = loader->diagnostics->error_reports == errors;
    if (fine && press->stopped)
        diag_help(diag_report(loader->diagnostics, &code_partly_checked, project->deck->span,
                              "the print checks covered only the first %zu of %zu cards",
                              checked - 1, picks.count),
                  "`deckwright render` checks every card that it prints");
    press_close(press);
    return fine;
}
