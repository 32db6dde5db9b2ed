#include "schema/layout/tuckbox_layout.h"

#include "schema/base/codes.h"
#include "schema/layout/around.h"

#include <math.h>

#define LEAST_DEPTH 1.0
#define MOST_SLACK 20.0

const char *const panel_names[] = {"front", "back", "left", "right", "top", "bottom"};

const Key tuckbox_keys[] = {
    {"thickness", KEY_SCALAR, "How thick one card is, in its sleeve if it has one."},
    {"depth", KEY_SCALAR, "How thick the whole stack of cards is, in place of `thickness`."},
    {"sleeves", KEY_SCALAR, "`true` for cards in the usual sleeves, or the sleeves' size."},
    {"slack", KEY_SCALAR, "How much wider, taller and deeper the box is than the cards."},
    {"color", KEY_SCALAR, "The colour of the whole box, on which its panels are drawn."},
    {"title", KEY_SCALAR, "The name on the box."},
    {"text", KEY_SCALAR, "The words on the automatic back."},
    {"front", KEY_ANY, "The elements of the box's front."},
    {"back", KEY_ANY, "The elements of the box's back, which has the thumb notch."},
    {"side", KEY_ANY, "The elements of both narrow sides, drawn lying down."},
    {"left", KEY_ANY, "The elements of the left side, in place of `side`."},
    {"right", KEY_ANY, "The elements of the right side, in place of `side`."},
    {"top", KEY_ANY, "The elements of the lid."},
    {"bottom", KEY_ANY, "The elements of the bottom."},
    {0},
};

const TuckboxLayout default_tuckbox = {.slack = 2};

bool tuckbox_colour_parse(const char *text, Colour *colour) {
    return colour_parse(text, colour) && colour->alpha == 1;
}

static void read_measure(ElementReader reader, const YamlNode *node, double low, double high,
                         const char *example, double *measure) {
    const char *text;
    double length;
    if (!read_text(reader.diagnostics, node, &text))
        return;
    if (!length_parse_at(text, reader.layout->dpi, &length) && length >= low && length <= high)
        *measure = length;
    else
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`%s` is not a length from %g to %g mm", text, low, high),
                  "for example: %s", example);
}

/* A sleeve lies as its card does, whichever of its sides is written first. */
static void read_sleeves(ElementReader reader, const YamlNode *node, TuckboxLayout *box) {
    Size card = reader.layout->size, sleeve;
    if (!node || read_bool(NULL, node, &box->sleeved))
        return;
    if (!size_parse_at(node->scalar.text, card_sizes, reader.layout->dpi, &sleeve) ||
        fmax(sleeve.width, sleeve.height) > MAX_CARD_SIDE) {
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "`%s` is not a size of sleeve", node->scalar.text),
                  "write `true` for the usual sleeves, or their outer size, as in 66x91mm");
        return;
    }
    if ((sleeve.width > sleeve.height) != (card.width > card.height))
        sleeve = (Size){sleeve.height, sleeve.width};
    if (sleeve.width < card.width || sleeve.height < card.height)
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span,
                              "a card of %g by %g mm does not go into a sleeve of %g by %g",
                              card.width, card.height, sleeve.width, sleeve.height),
                  "give the sleeve's outer size, which is some 3 mm more than the card's");
    box->sleeved = true;
    box->sleeve = sleeve;
}

static const Value *read_words(ElementReader reader, const YamlNode *node, FormulaKind kind) {
    return node ? template_value(reader, node, kind) : NULL;
}

static const Value *read_colour(ElementReader reader, const YamlNode *node) {
    const Value *value = read_words(reader, node, FORMULA_PLAIN_TEXT);
    Colour colour;
    if (value && value->hole == NOT_FOUND && !tuckbox_colour_parse(value->snippet.text, &colour))
        diag_help(diag_report(reader.diagnostics, &code_bad_value, node->span, BAD_TUCKBOX_COLOUR,
                              value->snippet.text),
                  "put a colour that starts with # in quotes");
    return value;
}

static void read_panels(ElementReader reader, const YamlNode *map, TuckboxLayout *box) {
    const YamlNode *side = yaml_get(map, "side");
    Elements either_side = elements_read(reader, side);
    for (Panel panel = 0; panel < PANEL_COUNT; panel++) {
        const YamlNode *own = yaml_get(map, panel_names[panel]);
        bool shares = !own && (panel == PANEL_LEFT || panel == PANEL_RIGHT);
        box->has_panel[panel] = !yaml_is_blank(shares ? side : own);
        box->panels[panel] = shares ? either_side : elements_read(reader, own);
        box->flows[panel] = around_check(reader, &box->panels[panel]);
    }
}

const TuckboxLayout *tuckbox_layout_read(ElementReader reader, const YamlNode *node) {
    if (yaml_is_blank(node))
        return NULL;
    const YamlNode *map =
        keys_read(reader.arena, reader.diagnostics, node, tuckbox_keys, "`tuckbox`");
    TuckboxLayout *box = arena_copy(reader.arena, &default_tuckbox, sizeof *box);
    keys_conflict(reader.diagnostics, map, "thickness", "depth");
    read_measure(reader, yaml_get(map, "thickness"), LEAST_THICKNESS, MOST_THICKNESS,
                 "0.32mm, a tenth of what ten cards measure", &box->thickness);
    read_measure(reader, yaml_get(map, "depth"), LEAST_DEPTH, MAX_CARD_SIDE, "18mm", &box->depth);
    read_measure(reader, yaml_get(map, "slack"), 0, MOST_SLACK, "2mm", &box->slack);
    read_sleeves(reader, yaml_get(map, "sleeves"), box);
    reader.bound = true;
    box->colour = read_colour(reader, yaml_get(map, "color"));
    box->title = read_words(reader, yaml_get(map, "title"), FORMULA_TEXT);
    box->text = read_words(reader, yaml_get(map, "text"), FORMULA_TEXT);
    read_panels(reader, map, box);
    return box;
}
