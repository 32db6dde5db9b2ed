/* Makes a whole drawing of one part of a file. All that the part does not need is taken out, so
 * that one icon of a thousand costs as little as one in a file of its own. */
#include "core/base/suggest.h"
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/svg/svg_document.h"

#include <math.h>
#include <string.h>

enum { MOST_LISTED = 12, MOST_COMPARED = 5000, LONGEST_NAME = 80 };

/* Drawing programs make up the ids, and keep the name that the designer typed beside them. */
static const char *label_of(const SvgDocument *document, const xmlNode *node) {
    const char *label = svg_attribute(document, node, "label");
    return label ? label : svg_attribute(document, node, "data-name");
}

static xmlNode *find_part(const SvgDocument *document, const char *name) {
    xmlNode *part = g_hash_table_lookup(document->by_id, name);
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node && !part; node = svg_next(node))
        if (g_strcmp0(label_of(document, node), name) == 0)
            part = node;
    return part;
}

static bool could_be_part(const xmlNode *node) {
    static const char *const kinds[] = {"g", "symbol", "svg", "view", "use", "image", "a", NULL};
    return node->parent->type == XML_ELEMENT_NODE &&
           (svg_is_shape(node) || g_strv_contains(kinds, (const char *)node->name));
}

static void report_missing(const SvgDocument *document, const char *name) {
    SvgAssembly *assembly = document->assembly;
    Suggestion nearest = {.typed = name};
    Buffer list = {.arena = document->scratch};
    size_t count = 0;
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node)) {
        const char *id = svg_attribute(document, node, "id"), *label = label_of(document, node);
        const char *known = label ? label : id;
        if (!known || !could_be_part(node) || strlen(known) > LONGEST_NAME)
            continue;
        if (++count <= MOST_LISTED)
            buffer_printf(&list, "%s`%s`", count > 1 ? ", " : "", known);
        if (count <= MOST_COMPARED && *name) {
            suggestion_offer(&nearest, known);
            suggestion_offer(&nearest, id ? id : known);
        }
    }
    if (count > MOST_LISTED)
        buffer_printf(&list, " and %zu more", count - MOST_LISTED);
    Arena *arena = assembly->arena;
    assembly->fault = (PictureFault){
        &code_missing_image, arena_printf(arena, "`%s` has no part `%s`", document->path, name),
        nearest.best ? arena_printf(arena, "did you mean `%s`?", nearest.best)
        : count      ? arena_printf(arena, "its parts are %s", buffer_text(&list))
                     : "it has no named part at all: give the shape or the group an id"};
}

/* Of no width if there is none. */
static Box view_box_of(const SvgDocument *document, const xmlNode *node) {
    const char *at = svg_attribute(document, node, "viewBox");
    double numbers[4] = {0};
    for (size_t i = 0; at && i < COUNT_OF(numbers); i++) {
        char *end;
        numbers[i] = g_ascii_strtod(at + strspn(at, " ,\t\r\n"), &end);
        at = isfinite(numbers[i]) ? end : NULL;
    }
    return at && numbers[2] > 0 && numbers[3] > 0
               ? (Box){numbers[0], numbers[1], numbers[2], numbers[3]}
               : (Box){0};
}

static void unset(xmlNode *node, const char *name) {
    xmlUnsetProp(node, (const xmlChar *)name);
}

static void set_view(const SvgDocument *document, xmlNode *node, Box view) {
    svg_set(node, "viewBox",
            arena_printf(document->scratch, "%.9g %.9g %.9g %.9g", view.x, view.y, view.width,
                         view.height));
}

static void set_place(const SvgDocument *document, xmlNode *node, Box box) {
    const char *names[] = {"x", "y", "width", "height"};
    const double numbers[] = {box.x, box.y, box.width, box.height};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        svg_set(node, names[i], arena_printf(document->scratch, "%.9g", numbers[i]));
}

static void show_only(const SvgDocument *document, Box view) {
    xmlNode *root = xmlDocGetRootElement(document->tree);
    unset(root, "width");
    unset(root, "height");
    unset(root, "preserveAspectRatio");
    set_view(document, root, view);
}

/* A new last child of `parent`, which takes over the other children but `spared`. */
static xmlNode *gather(xmlNode *parent, const char *name, const xmlNode *spared) {
    xmlNode *holder = xmlNewDocNode(parent->doc, parent->ns, (const xmlChar *)name, NULL);
    for (xmlNode *child = xmlFirstElementChild(parent), *next; child; child = next) {
        next = xmlNextElementSibling(child);
        if (child != spared) {
            xmlUnlinkNode(child);
            xmlAddChild(holder, child);
        }
    }
    return xmlAddChild(parent, holder);
}

static void reach_needs(SvgReach *reach, xmlNode *part) {
    for (xmlNode *node = xmlDocGetRootElement(part->doc); node; node = svg_next(node))
        if (svg_is(node, "style")) {
            xmlChar *sheet = xmlNodeGetContent(node);
            svg_reach_urls(reach, (const char *)sheet);
            xmlFree(sheet);
            svg_reach(reach, node);
        }
    for (xmlNode *above = part->parent; above->type == XML_ELEMENT_NODE; above = above->parent)
        svg_reach_attributes(reach, above);
    svg_reach(reach, part);
}

static void prune(const SvgDocument *document, xmlNode *part) {
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    reach_needs(&(SvgReach){document, needed, .enters_masks = true}, part);
    xmlNode *root = xmlDocGetRootElement(document->tree);
    for (xmlNode *node = root; node; node = svg_next(node))
        if (g_hash_table_contains(needed, node))
            for (xmlNode *above = node->parent;
                 above->type == XML_ELEMENT_NODE && g_hash_table_add(needed, above);)
                above = above->parent;
    for (xmlNode *node = root; node; node = svg_next(node))
        for (xmlNode *child = xmlFirstElementChild(node), *next; child; child = next) {
            next = xmlNextElementSibling(child);
            if (!g_hash_table_contains(needed, child)) {
                xmlUnlinkNode(child);
                xmlFreeNode(child);
            }
        }
}

/* Sheets of icons hide their parts, and a layer may have been switched off. */
static void reveal(const SvgDocument *document, xmlNode *node) {
    svg_add_style(document, node, "display", "inline !important");
    svg_add_style(document, node, "visibility", "visible !important");
}

/* A symbol, or an SVG within the SVG, brings its own frame. */
static void show_framed(const SvgDocument *document, xmlNode *part, Box view) {
    xmlNode *root = xmlDocGetRootElement(document->tree);
    Box frame = {0, 0, view.width, view.height};
    if (!svg_attribute(document, part, "id"))
        svg_set(part, "id", "deckwright-part");
    set_place(document, part, frame);
    reveal(document, part);
    reveal(document, root);
    gather(root, "defs", NULL);
    xmlNode *use = xmlNewChild(root, root->ns, (const xmlChar *)"use", NULL);
    svg_set(use, "href",
            arena_printf(document->scratch, "#%s", svg_attribute(document, part, "id")));
    set_place(document, use, frame);
    show_only(document, frame);
}

/* The part stays where it is, to keep what it inherits, and the rest is only there to refer to. */
static void show_in_place(const SvgDocument *document, xmlNode *part) {
    for (xmlNode *node = part; node->type == XML_ELEMENT_NODE; node = node->parent) {
        if (node == part ? svg_is(node, "symbol") : svg_is_resource(node) || svg_is(node, "switch"))
            xmlNodeSetName(node, (const xmlChar *)"g");
        reveal(document, node);
        if (node->parent->type == XML_ELEMENT_NODE)
            gather(node->parent, "defs", node);
    }
}

/* The root is to get another frame, but percentages must go on meaning the page. */
static void keep_page(const SvgDocument *document) {
    xmlNode *root = xmlDocGetRootElement(document->tree), *page = gather(root, "svg", NULL);
    Box view = view_box_of(document, root);
    svg_add_style(document, page, "overflow", "visible !important");
    reveal(document, page);
    if (view.width > 0) {
        set_place(document, page, view);
        set_view(document, page, view);
        return;
    }
    for (const char *const *side = (const char *const[]){"width", "height", NULL}; *side; side++) {
        const char *length = svg_attribute(document, root, *side);
        bool usable = length && g_ascii_strtod(length, NULL) > 0 && !strchr(length, '%');
        svg_set(page, *side, usable ? length : "100");
    }
}

void svg_choose_part(SvgDocument *document) {
    const char *name = document->parent ? NULL : document->assembly->choice.part;
    xmlNode *part = name ? find_part(document, name) : NULL;
    if (name && !part)
        report_missing(document, name);
    if (!part || part == xmlDocGetRootElement(document->tree))
        return;
    Box view = view_box_of(document, part);
    document->changed = true;
    if (view.width > 0 && svg_is(part, "view")) {
        keep_page(document);
        show_only(document, view);
        return;
    }
    prune(document, part);
    if (view.width > 0 && (svg_is(part, "symbol") || svg_is(part, "svg"))) {
        show_framed(document, part, view);
    } else {
        document->is_cropped = g_strcmp0(svg_attribute(document, part, "groupmode"), "layer") != 0;
        show_in_place(document, part);
    }
    if (document->is_cropped)
        keep_page(document);
    g_hash_table_remove_all(document->by_id);
    svg_read_styles(document);
}

/* With these, what is painted differs from what the outlines cover. */
static bool needs_pixels_to_measure(const SvgDocument *document) {
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node))
        if (svg_is(node, "clipPath") || svg_is(node, "mask") || svg_is(node, "filter") ||
            svg_is(node, "symbol"))
            return true;
    return false;
}

/* Of no width if nothing is found. It is by outlines if `shapes` is wanted, and else by pixels. */
static Box measure(const SvgDocument *document, Box view, Box *shapes) {
    SvgAssembly *assembly = document->assembly;
    show_only(document, view);
    g_autoptr(GBytes) markup = svg_markup_of(document->tree);
    SvgTrial trial =
        svg_measure(document->scratch, markup,
                    assembly->has_text && assembly->fonts ? fonts_config(assembly->fonts) : NULL,
                    svg_trial_limits(assembly, MAX_SVG_MILLISECONDS / 1000.0), !shapes);
    assembly->probe_seconds += trial.seconds;
    assembly->timed_out |= trial.abandoned;
    g_clear_object(&trial.svg);
    if (trial.fault)
        svg_fail(document, "%s", trial.fault);
    Box found = trial.painted;
    if (shapes)
        *shapes = trial.shapes;
    return found.width > 0 && found.height > 0
               ? (Box){view.x + found.x, view.y + found.y, found.width, found.height}
               : (Box){0};
}

static double longer_side(Box box) {
    return fmax(box.width, box.height);
}

/* Given a straight stroke, librsvg counts the origin among what is painted. So strokes are
 * measured by pixels, ever closer, until the window is not much more than they. */
static Box with_strokes(const SvgDocument *document, Box shapes, Box window) {
    enum { MOST_LOOKS = 4 };
    for (int look = 0; look < MOST_LOOKS; look++) {
        double side = longer_side(window);
        Box found = measure(document, box_inset(window, -0.01 * side), NULL);
        found = found.width > 0 ? box_around_both(found, shapes) : box_inset(shapes, -0.01 * side);
        if (box_contains(found, window, 0.005 * side))
            break;
        bool close = longer_side(found) > 0.9 * side;
        window = found;
        if (close)
            break;
    }
    return window;
}

static Box frame_of_part(const SvgDocument *document) {
    /* The first look leaves room for a glow, and the second is the closer. */
    static const double margins[] = {0.5, 0.01};
    Box page = view_box_of(document, xmlDocGetRootElement(document->tree));
    double side = page.width > 0 ? fmax(page.width, page.height) : 100;
    Box shapes, frame = measure(document, (Box){0, 0, side, side}, &shapes);
    if (frame.width > 0 && !box_contains(shapes, frame, 0.002 * longer_side(shapes)))
        frame = with_strokes(document, shapes, frame);
    size_t looks = needs_pixels_to_measure(document) ? COUNT_OF(margins) : 0;
    for (size_t i = 0; i < looks && frame.width > 0; i++)
        frame = measure(document, box_inset(frame, -margins[i] * longer_side(frame)), NULL);
    return frame;
}

void svg_crop_part(SvgDocument *document) {
    SvgAssembly *assembly = document->assembly;
    SvgChoice *choice = &assembly->choice;
    if (!document->is_cropped)
        return;
    if (choice->frame.width == 0)
        choice->frame = frame_of_part(document);
    if (choice->frame.width > 0)
        show_only(document, choice->frame);
    else if (!assembly->fault.code)
        assembly->fault =
            (PictureFault){&code_bad_image,
                           arena_printf(assembly->arena, "the part `%s` of `%s` draws nothing",
                                        choice->part, document->path),
                           "name a shape, a group or a symbol"};
}
