#include "render/tuckbox/panels.h"

#include "render/base/codes.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "schema/base/codes.h"

#include <math.h>
#include <string.h>

/* The most of a panel's shorter side that the safe margin takes, at each edge. */
#define MOST_SAFE_SHARE 0.15
/* How far text keeps from the thumb notch. */
#define NOTCH_CLEARANCE 1.0

struct PanelComposer {
    const Project *game, *own;
    Renderer *renderer;
    Composer *composer;
    const TuckboxLayout *layout;
    Elements ground, automatic[PANEL_COUNT];
};

/* Few calls make a box, so the composer has not read these with the deck's layout. */
static void read_automatic(PanelComposer *panels) {
    Composer *composer = panels->composer;
    Layout *layout = composer->layout;
    size_t known = layout->holes.count;
    panels->ground =
        layout_read_more(layout, composer->arena, automatic_ground, composer->diagnostics);
    for (Panel panel = 0; panel < PANEL_COUNT; panel++)
        if (!panels->layout->has_panel[panel])
            panels->automatic[panel] = layout_read_more(
                layout, composer->arena, automatic_panels[panel], composer->diagnostics);
    Formula **holes = ARENA_ARRAY(composer->arena, Formula *, layout->holes.count);
    for (size_t i = 0; i < layout->holes.count; i++) {
        const Hole *hole = &layout->holes.items[i];
        holes[i] = i < known ? composer->holes[i]
                             : formula_parse(composer->formulas, &hole->snippet, hole->kind);
    }
    composer->holes = holes;
}

PanelComposer *panel_composer_new(const Project *game, const BoxPart *part, Renderer *renderer) {
    Composer *composer = renderer_composer(renderer);
    PanelComposer *panels = ARENA_NEW(composer->arena, PanelComposer);
    *panels = (PanelComposer){.game = game,
                              .own = part->project,
                              .renderer = renderer,
                              .composer = composer,
                              .layout = tuckbox_layout_of(composer->layout)};
    read_automatic(panels);
    return panels;
}

/* One box in the making. */
typedef struct BoxComposition {
    const PanelComposer *panels;
    const Tuckbox *box;
    Arena *arena;
    BoxLabel label;
    Bindings names; /* that the deck's own holes can read */
} BoxComposition;

/* An option or a table of that name hides it. */
static void offer(BoxComposition *box, const char *name, Datum value) {
    const Project *own = box->panels->own;
    VECTOR_EACH (lookup, own->deck->lookups)
        if (strcmp(lookup->name, name) == 0)
            return;
    if (!settings_find(&own->options, name))
        VECTOR_PUSH(box->arena, box->names, (Binding){name, value, NULL});
}

/* `what` is NULL for the whole box. */
static Composition composition_of(const BoxComposition *box, const char *what) {
    const char *whose = box->box->faction || box->panels->game->is_box
                            ? arena_printf(box->arena, "the tuck box of `%s`", box->box->name)
                            : "the tuck box";
    return (Composition){.composer = box->panels->composer,
                         .card = box->box->list.items[0].card,
                         .panel =
                             what ? arena_printf(box->arena, "the %s of %s", what, whose) : whose,
                         .face = ARENA_NEW(box->arena, Face)};
}

/* Leaves `text` alone for a value that is left out. False after an error. */
static bool fill_holes(const BoxComposition *box, const Value *value, const char **text) {
    if (!value)
        return true;
    Datum filled = datum_text(value->snippet.text);
    Composition composition = composition_of(box, NULL);
    ElementScope scope = scope_of_card(&composition, box->arena);
    static const Element setting = {.label = "`tuckbox`"};
    scope_enter(&scope, &setting);
    scope.bindings = box->names.items;
    scope.binding_count = box->names.count;
    if (value->hole != NOT_FOUND && !scope_run(&scope, value, &filled))
        return false;
    *text = filled.text;
    return true;
}

static bool choose_colour(BoxComposition *box) {
    const PanelComposer *panels = box->panels;
    const char *text = "";
    if (!fill_holes(box, panels->layout->colour, &text))
        return false;
    if (!*text) {
        const Card *first = box->box->list.items[0].card;
        box->label.colour =
            automatic_box_colour(renderer_has_backs(panels->renderer)
                                     ? renderer_face(panels->renderer, first, SIDE_BACK, box->arena)
                                     : NULL);
    } else if (!tuckbox_colour_parse(text, &box->label.colour)) {
        diag_report(panels->composer->diagnostics, &code_bad_value,
                    panels->layout->colour->snippet.span, "%s: " BAD_TUCKBOX_COLOUR,
                    composition_of(box, NULL).panel, text);
        return false;
    }
    return true;
}

static const char *players_of(Arena *arena, const Variant *variant) {
    if (!variant)
        return "";
    return variant->min_players == variant->max_players
               ? arena_printf(arena, "%d", variant->min_players)
               : arena_printf(arena, "%d–%d", variant->min_players, variant->max_players);
}

/* Each of `title`, `text` and `color` can read those before it. */
static bool make_label(BoxComposition *box) {
    const PanelComposer *panels = box->panels;
    const Faction *faction = box->box->faction;
    const Variant *variant = panels->game->variant;
    bool is_whole_game = !faction && !panels->game->is_box;
    const char *name = faction                    ? faction->name
                       : is_whole_game && variant ? variant->name
                                                  : panels->own->deck->name;
    BoxLabel *label = &box->label;
    *label = (BoxLabel){.title = automatic_capitalised(box->arena, name ? name : ""),
                        .text = faction && faction->about ? faction->about : "",
                        .players = players_of(box->arena, variant),
                        .cards = box->box->cards,
                        .low_ink = panels->composer->options.low_ink};
    offer(box, "cards", datum_number((int64_t)label->cards));
    offer(box, "faction", datum_text(faction ? faction->name : ""));
    if (!fill_holes(box, panels->layout->title, &label->title))
        return false;
    label->title = project_translate(panels->own, label->title);
    const char *game = is_whole_game ? NULL : variant->name;
    label->game = game && !strstr(label->title, game) ? game : "";
    offer(box, "title", datum_text(label->title));
    if (!fill_holes(box, panels->layout->text, &label->text))
        return false;
    offer(box, "text", datum_text(label->text));
    if (!choose_colour(box))
        return false;
    offer(box, "color", datum_text(arena_strdup(box->arena, colour_code(label->colour).text)));
    return true;
}

static void inspect_notch(const Composition *back, BoxSize size) {
    double middle = size.width / 2, radius = net_notch_radius(size);
    VECTOR_EACH (placed, back->texts) {
        const Mark *mark = &back->face->marks.items[placed->mark];
        Box ink = box_transform(text_ink(mark->text), &mark->matrix);
        double aside = fmax(0, fmax(ink.x - middle, middle - ink.x - ink.width));
        if (ink.width > 0 && hypot(aside, fmax(0, ink.y)) < radius + NOTCH_CLEARANCE)
            diag_help(scope_report(&placed->scope, &code_outside_safe_zone,
                                   scope_span(&placed->scope, PROPERTY_BOX), "notch",
                                   "the text lies where the thumb notch is cut out"),
                      "in the middle of the back, keep it %.0f mm from the top",
                      ceil(radius + NOTCH_CLEARANCE));
    }
}

static void compose_with(ElementScope scope, const Bindings *bindings, const Elements *elements) {
    scope.bindings = bindings->items;
    scope.binding_count = bindings->count;
    compose_elements(&scope, elements);
}

/* To its elements, a panel is a plain card of that size. */
static const Layout *layout_of_panel(const BoxComposition *box, Panel panel) {
    Layout *layout = arena_copy(box->arena, box->panels->composer->layout, sizeof *layout);
    layout->size = net_panel_size(box->box->size, panel);
    layout->shape = CARD_RECT;
    layout->corner = 0;
    layout->safe =
        fmin(layout->safe, MOST_SAFE_SHARE * fmin(layout->size.width, layout->size.height));
    return layout;
}

static const Face *compose_panel(const BoxComposition *box, const Bindings *automatic,
                                 Panel panel) {
    const PanelComposer *panels = box->panels;
    const Layout *layout = layout_of_panel(box, panel);
    Composition composition = composition_of(box, panel_names[panel]);
    *composition.face =
        (Face){.size = layout->size, .outline = outline_of(layout), .bleed = layout->bleed};
    ElementScope scope = scope_of_card(&composition, box->arena);
    scope.reader.layout = layout;
    scope.reader.frame = layout->size;
    composition.built_in = true;
    compose_with(scope, automatic, &panels->ground);
    compose_with(scope, automatic, &panels->automatic[panel]);
    composition.built_in = !panels->layout->has_panel[panel];
    scope.bindings = box->names.items;
    scope.binding_count = box->names.count;
    if (panels->layout->flows[panel])
        obstacles_survey(&scope, &panels->layout->panels[panel]);
    compose_elements(&scope, &panels->layout->panels[panel]);
    inspect_covering(&composition);
    if (panel == PANEL_BACK)
        inspect_notch(&composition, box->box->size);
    return composition.failed || panels->composer->stopped ? NULL : composition.face;
}

bool panels_compose(PanelComposer *composer, const Tuckbox *box, Arena *arena,
                    TuckboxFaces *faces) {
    BoxComposition composition = {.panels = composer, .box = box, .arena = arena};
    if (!make_label(&composition))
        return false;
    const BoxLabel *label = &composition.label;
    Bindings automatic = automatic_box_bindings(arena, label, box->size);
    *faces = (TuckboxFaces){.label = *label};
    bool fine = true;
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        faces->panels[panel] = compose_panel(&composition, &automatic, panel);
        fine &= faces->panels[panel] != NULL;
        if (!composer->layout->has_panel[panel])
            faces->windows[panel] = automatic_box_window(label, box->size, panel);
    }
    return fine;
}
