#include "render/tuckbox/panels.h"

#include "render/base/capitals.h"
#include "schema/base/codes.h"

#include <string.h>

struct PanelComposer {
    const Project *game, *own;
    Renderer *renderer;
    Composer *composer;
    const TuckboxLayout *layout;
    Elements built_in[PANEL_COUNT];
};

PanelComposer *panel_composer_new(const Project *game, const BoxPart *part, Renderer *renderer) {
    Composer *composer = renderer_composer(renderer);
    PanelComposer *panels = ARENA_NEW(composer->arena, PanelComposer);
    *panels = (PanelComposer){.game = game,
                              .own = part->project,
                              .renderer = renderer,
                              .composer = composer,
                              .layout = tuckbox_layout_of(composer->layout)};
    for (Panel panel = 0; panel < PANEL_COUNT; panel++)
        panels->built_in[panel] = composer_read_more(
            composer,
            arena_printf(composer->arena, "%s%s", automatic_ground,
                         panels->layout->has_panel[panel] ? "" : automatic_panels[panel]));
    return panels;
}

/* One box in the making. */
typedef struct BoxComposition {
    const PanelComposer *panels;
    const Tuckbox *box;
    Arena *arena;
    BoxLabel label;
    PanelPlan plan; /* what all its panels share */
} BoxComposition;

/* An option or a table of that name hides it. */
static void offer(BoxComposition *box, const char *name, Datum value) {
    const Project *own = box->panels->own;
    VECTOR_EACH (lookup, own->deck->lookups)
        if (strcmp(lookup->name, name) == 0)
            return;
    if (!settings_find(&own->options, name))
        VECTOR_PUSH(box->arena, box->plan.names, (Binding){name, value, NULL});
}

/* Leaves `text` alone for a value that is left out. False after an error. */
static bool fill_holes(const BoxComposition *box, const Value *value, const char **text) {
    if (value)
        *text = composer_panel_text(box->panels->composer, &box->plan, value, box->arena);
    return *text != NULL;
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
                    panels->layout->colour->snippet.span, "%s: " BAD_TUCKBOX_COLOUR, box->plan.name,
                    text);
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
    *label = (BoxLabel){.title = capitalised(box->arena, name ? name : ""),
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

static const Face *face_of(const BoxComposition *box, Panel panel) {
    const PanelComposer *panels = box->panels;
    BoxSize size = box->box->size;
    PanelPlan plan = {
        .name = arena_printf(box->arena, "the %s of %s", panel_names[panel], box->plan.name),
        .names = box->plan.names,
        .size = net_panel_size(size, panel),
        .notch = panel == PANEL_BACK ? net_notch_radius(size) : 0,
        .built_in = &panels->built_in[panel],
        .built_in_names = automatic_box_bindings(box->arena, &box->label, size),
        .own = &panels->layout->panels[panel],
        .flows = panels->layout->flows[panel]};
    return composer_panel(panels->composer, &plan, box->arena);
}

bool panels_compose(PanelComposer *composer, const Tuckbox *box, Arena *arena,
                    TuckboxFaces *faces) {
    BoxComposition composition = {.panels = composer, .box = box, .arena = arena};
    composition.plan.name = box->faction || composer->game->is_box
                                ? arena_printf(arena, "the tuck box of `%s`", box->name)
                                : "the tuck box";
    if (!make_label(&composition))
        return false;
    const BoxLabel *label = &composition.label;
    *faces = (TuckboxFaces){.label = *label};
    bool fine = true;
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        faces->panels[panel] = face_of(&composition, panel);
        fine &= faces->panels[panel] != NULL;
        if (!composer->layout->has_panel[panel])
            faces->windows[panel] = automatic_box_window(label, box->size, panel);
    }
    return fine;
}
