/* Counts what drawing a document takes. Through `use`, patterns and masks, a few lines can ask for
 * millions of shapes. */
#include "render/base/limits.h"
#include "render/svg/svg_document.h"

#include <math.h>
#include <string.h>

static const char *const REFERRING[] = {"fill",       "stroke", "filter",       "mask",
                                        "clip-path",  "marker", "marker-start", "marker-mid",
                                        "marker-end", NULL};

static void add_cost(SvgCost *to, SvgCost more) {
    to->elements = MIN(to->elements + more.elements, MAX_SVG_ELEMENTS + 1);
    to->filter_steps = MIN(to->filter_steps + more.filter_steps, MAX_SVG_FILTER_STEPS + 1);
    to->layers = MAX(to->layers, more.layers);
    to->pixels += more.pixels;
}

static double number_in(const SvgDocument *document, const xmlNode *node, const char *name) {
    const char *text = svg_attribute(document, node, name);
    return text ? fmin(fmax(g_ascii_strtod(text, NULL), 0), 1e6) : 0;
}

/* A step is about what a blur takes. */
static size_t filter_steps_of(const SvgDocument *document, const xmlNode *node) {
    if (!svg_is(node->parent, "filter"))
        return 0;
    double order = number_in(document, node, "order");
    return 1 + (size_t)fmin(number_in(document, node, "numOctaves") + order * order / 9,
                            MAX_SVG_FILTER_STEPS);
}

static bool is_layer(const SvgDocument *document, const xmlNode *node) {
    const char *opacity = svg_declared(document, node, "opacity");
    const char *filter = svg_declared(document, node, "filter"),
               *mask = svg_declared(document, node, "mask");
    return (opacity && g_ascii_strtod(opacity, NULL) < 1) || (filter && strchr(filter, '(')) ||
           (mask && strchr(mask, '('));
}

static SvgCost cost_of(SvgDocument *document, xmlNode *node, int depth);

/* `#id`, or `url(#id)`. */
static SvgCost cost_of_reference(SvgDocument *document, const char *reference, int depth) {
    char id[256] = "";
    const char *mark = reference && (*reference == '#' || strstr(reference, "url("))
                           ? strchr(reference, '#')
                           : NULL;
    if (mark)
        g_strlcpy(id, mark + 1, MIN(strcspn(mark + 1, ")\"' ") + 1, sizeof id));
    xmlNode *target = g_hash_table_lookup(document->by_id, id);
    return target && !strstr((const char *)target->name, "Gradient")
               ? cost_of(document, target, depth + 1)
               : (SvgCost){0};
}

static SvgCost cost_of(SvgDocument *document, xmlNode *node, int depth) {
    SvgNotes *notes = svg_notes(document, node);
    if (notes->counting)
        return (SvgCost){0};
    if (notes->reached)
        return notes->cost;
    if (depth > MAX_SVG_NESTING)
        svg_fail(document, "has elements within one another past the limit of %d", MAX_SVG_NESTING);
    if (document->assembly->fault.code ||
        g_strcmp0(svg_declared(document, node, "display"), "none") == 0)
        return (SvgCost){0};
    notes->counting = notes->reached = true;
    SvgCost cost = notes->cost; /* that of a file which it embeds */
    add_cost(&cost, (SvgCost){.elements = 1, .filter_steps = filter_steps_of(document, node)});
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
        if (!svg_is_resource(child))
            add_cost(&cost, cost_of(document, child, depth + 1));
    const char *link = svg_attribute(document, node, "href");
    add_cost(&cost, cost_of_reference(document, link && *link == '#' ? link : NULL, depth));
    for (const char *const *property = REFERRING; *property; property++)
        add_cost(&cost,
                 cost_of_reference(document, svg_declared(document, node, *property), depth));
    cost.layers += is_layer(document, node);
    notes->counting = false;
    return notes->cost = cost;
}

/* Also in what is hidden, since librsvg and libxml2 go down into all of it. */
static void check_elements(SvgDocument *document) {
    for (xmlNode *node = xmlDocGetRootElement(document->tree);
         node && !document->assembly->fault.code; node = svg_next(node)) {
        int depth = 0;
        for (const xmlNode *above = node; above->type == XML_ELEMENT_NODE; above = above->parent)
            depth++;
        if (depth > MAX_SVG_NESTING)
            svg_fail(document, "has elements within one another past the limit of %d",
                     MAX_SVG_NESTING);
        if (number_in(document, node, "numOctaves") > MAX_SVG_OCTAVES)
            svg_fail(document, "has noise of more than %d octaves", MAX_SVG_OCTAVES);
        const char *spread = svg_attribute(document, node, "spreadMethod");
        document->assembly->repeats_gradient |= spread && strcmp(spread, "pad") != 0;
        if (svg_is(node, "include"))
            svg_fail(document, "uses XInclude, which is not followed");
    }
}

void svg_count_cost(SvgDocument *document) {
    check_elements(document);
    SvgCost *cost = &document->cost;
    *cost = cost_of(document, xmlDocGetRootElement(document->tree), 1);
    /* Any element of a file of parts may be the one that is used. */
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node && !document->shown_whole;
         node = svg_next(node))
        if (svg_attribute(document, node, "id"))
            cost_of(document, node, 1);
    if (cost->filter_steps > MAX_SVG_FILTER_STEPS)
        svg_fail(document, "has filters that take more than the limit of %d steps",
                 MAX_SVG_FILTER_STEPS);
    if (cost->elements > MAX_SVG_ELEMENTS)
        svg_fail(document, "draws more than the limit of %d elements", MAX_SVG_ELEMENTS);
    if (cost->layers > MAX_SVG_LAYERS)
        svg_fail(document,
                 "has more than the limit of %d translucent, masked or filtered groups within one "
                 "another",
                 MAX_SVG_LAYERS);
}
