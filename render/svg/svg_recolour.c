/* Swaps a drawing's colours wherever they are written, and lists those that it has. What only a
 * mask uses is left alone, since there a colour means how much shows. */
#include "render/svg/svg_document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const PAINTS[] = {"fill",  "stroke",         "stop-color", "flood-color",
                                     "color", "lighting-color", "filter",     NULL};

enum { LONGEST_COLOUR = 64 };

static double part_of_hue(double hue, double offset) {
    double sector = fmod(offset + hue / 30, 12);
    return fmax(-1, fmin(1, fmin(sector - 3, 9 - sector)));
}

/* hsl(hue, saturation%, lightness%), perhaps with an alpha. */
static bool parse_hsl(const char *text, Colour *colour) {
    const char *at = g_ascii_strncasecmp(text, "hsl", 3) == 0 ? strchr(text, '(') : NULL;
    double parts[] = {0, 0, 0, 1};
    size_t count = 0;
    for (char *end; at && count < COUNT_OF(parts) && *(at += strspn(at, "(,/ %deg")) != ')';
         at = end) {
        double number = g_ascii_strtod(at, &end);
        if (end == at || !isfinite(number))
            return false;
        parts[count] = count ? CLAMP(number / (*end == '%' ? 100 : 1), 0, 1) : number;
        count++;
    }
    double hue = fmod(fmod(parts[0], 360) + 360, 360), light = parts[2],
           swing = parts[1] * fmin(light, 1 - light);
    *colour = (Colour){light - swing * part_of_hue(hue, 0), light - swing * part_of_hue(hue, 8),
                       light - swing * part_of_hue(hue, 4), parts[3]};
    return count >= 3;
}

static bool parse_colour(const char *start, size_t length, Colour *colour) {
    char text[LONGEST_COLOUR];
    if (length >= sizeof text)
        return false;
    memcpy(text, start, length);
    text[length] = '\0';
    return (parse_hsl(text, colour) || colour_parse(text, colour)) && colour->alpha > 0;
}

static uint32_t packed(Colour colour) {
    return (uint32_t)(lround(colour.red * 255) << 24 | lround(colour.green * 255) << 16 |
                      lround(colour.blue * 255) << 8 | lround(colour.alpha * 255));
}

/* A colour that is asked for with no alpha is found at any. */
static bool matches(uint32_t wanted, uint32_t written) {
    return wanted == written || wanted == (written | 255);
}

static int compare_colours(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

void svg_palette_settle(SvgPalette *palette) {
    if (palette->count == 0)
        return;
    qsort(palette->items, palette->count, sizeof *palette->items, compare_colours);
    size_t kept = 1;
    for (size_t i = 1; i < palette->count; i++)
        if (palette->items[i] != palette->items[kept - 1])
            palette->items[kept++] = palette->items[i];
    palette->count = kept;
}

bool svg_palette_has(const SvgPalette *palette, Colour colour) {
    uint32_t wanted = packed(colour);
    size_t low = 0, high = palette->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (palette->items[middle] <= wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && matches(wanted, palette->items[low - 1]);
}

/* False if the colour stays. */
static bool swap(const SvgDocument *document, Colour *colour) {
    SvgAssembly *assembly = document->assembly;
    uint32_t written = packed(*colour);
    const ColourSwap *best = NULL;
    if (assembly->palette)
        VECTOR_PUSH(assembly->arena, *assembly->palette, written);
    VECTOR_EACH (each, assembly->choice.swaps) {
        uint32_t wanted = packed(each->from);
        if (wanted == written || (!best && matches(wanted, written)))
            best = each;
    }
    if (!best)
        return false;
    double alpha = best->to.alpha * (packed(best->from) == written ? 1 : colour->alpha);
    /* A gradient that fades to a clear black would turn grey on the way. */
    *colour = alpha > 0 ? best->to : *colour;
    colour->alpha = alpha;
    return true;
}

/* A word, or a colour's function or an address with its brackets; at least one character. */
static size_t token_length(const char *at, const char *end) {
    const char *after = at + (*at == '#');
    while (after < end && (g_ascii_isalnum(*after) || *after == '-'))
        after++;
    bool whole = after < end && *after == '(' && g_ascii_strncasecmp(at, "drop-shadow", 11) != 0;
    while (whole && after < end && *after++ != ')')
        continue;
    return MAX(1, (size_t)(after - at));
}

static void rewrite_value(const SvgDocument *document, const char *at, const char *end,
                          Buffer *out) {
    for (size_t length; at < end; at += length) {
        Colour colour;
        length = token_length(at, end);
        if (length > 2 && parse_colour(at, length, &colour) && swap(document, &colour))
            buffer_printf(out, "rgba(%ld,%ld,%ld,%.4f)", lround(colour.red * 255),
                          lround(colour.green * 255), lround(colour.blue * 255), colour.alpha);
        else
            buffer_append(out, at, length);
    }
}

static bool ends_in_paint(const char *start, const char *colon) {
    while (colon > start && g_ascii_isspace(colon[-1]))
        colon--;
    const char *name = colon;
    while (name > start && (g_ascii_isalpha(name[-1]) || name[-1] == '-'))
        name--;
    for (const char *const *paint = PAINTS; *paint; paint++)
        if (strlen(*paint) == (size_t)(colon - name) &&
            g_ascii_strncasecmp(name, *paint, strlen(*paint)) == 0)
            return true;
    return false;
}

/* A style sheet, or a `style` attribute. */
static const char *rewrite_css(const SvgDocument *document, const char *at) {
    Buffer out = {.arena = document->scratch};
    for (const char *colon; (colon = strchr(at, ':'));) {
        bool is_paint = ends_in_paint(at, colon);
        buffer_append(&out, at, (size_t)(colon + 1 - at));
        at = colon + 1 + (is_paint ? strcspn(colon + 1, ";{}") : 0);
        rewrite_value(document, colon + 1, at, &out);
    }
    buffer_add(&out, at);
    return buffer_text(&out);
}

static void rewrite_element(const SvgDocument *document, xmlNode *node) {
    for (const char *const *paint = PAINTS; *paint; paint++) {
        const char *value = svg_attribute(document, node, *paint);
        Buffer out = {.arena = document->scratch};
        if (value) {
            rewrite_value(document, value, value + strlen(value), &out);
            svg_set(node, *paint, buffer_text(&out));
        }
    }
    const char *style = svg_attribute(document, node, "style");
    if (style)
        svg_set(node, "style", rewrite_css(document, style));
    xmlChar *sheet = svg_is(node, "style") ? xmlNodeGetContent(node) : NULL;
    if (sheet) {
        xmlNodeSetContent(node, NULL);
        xmlNodeAddContent(node, (const xmlChar *)rewrite_css(document, (const char *)sheet));
    }
    xmlFree(sheet);
}

/* NULL if it is left to the default. */
static const char *inherited(const SvgDocument *document, const xmlNode *node,
                             const char *property) {
    for (; node->type == XML_ELEMENT_NODE; node = node->parent) {
        const char *value = svg_declared(document, node, property);
        if (value && strcmp(value, "inherit") != 0)
            return value;
    }
    return NULL;
}

/* Writes into an element of a mask what it would get from rules and groups that are to change. */
static void pin_colours(const SvgDocument *document, xmlNode *node) {
    for (const char *const *paint = PAINTS; *paint; paint++) {
        bool passes_down = g_strv_contains((const char *const[]){"fill", "stroke", NULL}, *paint);
        bool is_top = passes_down && svg_is(node, "mask");
        const char *value = (is_top ? inherited : svg_declared)(document, node, *paint);
        if (value || (is_top && paint == PAINTS))
            svg_add_style(document, node, *paint, value ? value : "black");
    }
}

static void spell_out_black(const SvgDocument *document, xmlNode *node, const char *property) {
    const char *value = svg_attribute(document, node, property);
    if (!value || strcmp(value, "inherit") == 0)
        svg_set(node, property, "black");
}

/* What is black for want of a colour is made to say so, to be swapped and listed like the rest. */
static void spell_out_defaults(const SvgDocument *document, xmlNode *node) {
    xmlNode *root = xmlDocGetRootElement(document->tree);
    const char *own = svg_is(node, "stop")                                      ? "stop-color"
                      : svg_is(node, "feFlood") || svg_is(node, "feDropShadow") ? "flood-color"
                                                                                : NULL;
    if (own && !svg_declared(document, node, own))
        spell_out_black(document, node, own);
    if (!document->shown_whole || svg_attribute(document, root, "fill"))
        return;
    /* The rules are only partly understood, so for a swap it is done whether needed or not. */
    if (!document->assembly->palette ||
        (svg_is_shape(node) && !svg_is(node, "line") && !svg_is(node->parent, "clipPath") &&
         !inherited(document, node, "fill")))
        spell_out_black(document, root, "fill");
}

/* A new set. */
static GHashTable *elements_of_masks(const SvgDocument *document) {
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    SvgReach masks = {document, g_hash_table_new(NULL, NULL), .enters_masks = true};
    xmlNode *root = xmlDocGetRootElement(document->tree);
    for (xmlNode *node = root; node; node = svg_next(node))
        if (svg_is(node, "mask"))
            svg_reach(&masks, node);
    if (g_hash_table_size(masks.found) > 0)
        svg_reach(&(SvgReach){document, shown, .enters_masks = false}, root);
    for (xmlNode *node = root; node; node = svg_next(node))
        if (svg_is(node, "style") || g_hash_table_contains(shown, node))
            g_hash_table_remove(masks.found, node);
    return masks.found;
}

void svg_recolour(SvgDocument *original) {
    const SvgAssembly *assembly = original->assembly;
    if (!assembly->palette && assembly->choice.swaps.count == 0)
        return;
    original->changed = true;
    g_autoptr(GHashTable) rules = g_hash_table_new(g_str_hash, g_str_equal);
    SvgDocument document = *original;
    document.styles = rules;
    svg_read_rules(&document, PAINTS);
    g_autoptr(GHashTable) spared = elements_of_masks(&document);
    xmlNode *root = xmlDocGetRootElement(document.tree);
    for (xmlNode *node = root; node; node = svg_next(node))
        (g_hash_table_contains(spared, node) ? pin_colours : spell_out_defaults)(&document, node);
    if (assembly->has_current_colour && document.shown_whole)
        spell_out_black(&document, root, "color");
    for (xmlNode *node = root; node; node = svg_next(node))
        if (!g_hash_table_contains(spared, node))
            rewrite_element(&document, node);
}
