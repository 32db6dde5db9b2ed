/* Finds what librsvg would silently leave out or replace. Drawing programs keep sketches in hidden
 * layers and beside the page, so a fault counts only if it lies where something would be seen. */
#include "render/base/codes.h"
#include "render/svg/svg_document.h"

#include <string.h>

/* For all the probes of one picture. Past that, everything is taken to be seen. */
#define PROBE_SECONDS 1.0
enum { MOST_PROBES = 16 };

typedef VECTOR(xmlNode *) SvgElements;

/* A picture keeps its box. Where a text lies is harder to tell, so it covers everything. */
static void make_patch(const SvgDocument *document, xmlNode *node, const char *colour) {
    if (!svg_is(node, "image") || !svg_attribute(document, node, "width") ||
        !svg_attribute(document, node, "height")) {
        svg_set(node, "x", "-10000");
        svg_set(node, "y", "-10000");
        svg_set(node, "width", "20000");
        svg_set(node, "height", "20000");
    }
    svg_add_style(document, node, "fill", colour);
    svg_add_style(document, node, "fill-opacity", "1");
    xmlNodeSetName(node, (const xmlChar *)"rect");
}

/* A hash of the drawing with patches in place of the elements; 0 if it cannot be had. */
static uint64_t look_with_patches(const SvgDocument *document, const SvgElements *elements,
                                  const char *colour) {
    SvgAssembly *assembly = document->assembly;
    if (assembly->probe_seconds >= PROBE_SECONDS)
        return 0;
    xmlDoc *copy = xmlCopyDoc(document->tree, 1);
    size_t next = 0;
    for (xmlNode *node = xmlDocGetRootElement(document->tree), *twin = xmlDocGetRootElement(copy);
         node && twin && next < elements->count; node = svg_next(node), twin = svg_next(twin))
        if (node == elements->items[next]) {
            make_patch(document, twin, colour);
            next++;
        }
    g_autoptr(GBytes) markup = svg_markup_of(copy);
    xmlFreeDoc(copy);
    SvgTrial trial = svg_try(document->scratch, markup, NULL,
                             svg_trial_limits(assembly, PROBE_SECONDS - assembly->probe_seconds));
    assembly->probe_seconds += trial.seconds;
    g_clear_object(&trial.svg);
    return trial.look;
}

/* The elements are in document order. */
static bool any_is_seen(const SvgDocument *document, const SvgElements *elements) {
    if (!elements->count)
        return false;
    uint64_t dark = look_with_patches(document, elements, "#000");
    return !dark || dark != look_with_patches(document, elements, "#fff");
}

static bool is_reached(const xmlNode *node) {
    return node->_private && ((const SvgNotes *)node->_private)->reached;
}

static void audit_links(SvgDocument *document) {
    SvgAssembly *assembly = document->assembly;
    SvgElements all = {0};
    const DeadLink *blamed = NULL;
    VECTOR_EACH (link, document->dead_links) {
        if (!is_reached(link->node))
            continue;
        VECTOR_PUSH(document->scratch, all, link->node);
        bool seen = !blamed && (!document->shown_whole || svg_is(link->node, "feImage") ||
                                (all.count <= MOST_PROBES &&
                                 any_is_seen(document, &(SvgElements){&link->node, 1, 1})));
        blamed = seen ? link : blamed;
    }
    if (!blamed && all.count > MOST_PROBES && any_is_seen(document, &all))
        blamed = &document->dead_links.items[document->dead_links.count - 1];
    if (blamed)
        assembly->fault = blamed->fault;
}

static bool holds_words(const xmlNode *node) {
    for (const xmlNode *child = node->children; child; child = child->next)
        if (child->type != XML_COMMENT_NODE && child->type != XML_ELEMENT_NODE &&
            !xmlIsBlankNode(child))
            return true;
    return false;
}

/* In `font: bold 12px/14px Serif`, the families follow the size. */
static const char *families_in_shorthand(const char *font) {
    for (const char *word = font; word && *word;
         word += strcspn(word, " "), word += strspn(word, " ")) {
        size_t digits = strspn(word, "0123456789.");
        if (digits && word[digits] && word[digits] != ' ')
            return word + strcspn(word, " ");
    }
    return NULL;
}

/* Without quotes; NULL if none is named. */
static const char *families_of(const SvgDocument *document, const xmlNode *node) {
    for (; node->type == XML_ELEMENT_NODE; node = node->parent) {
        const char *families = svg_declared(document, node, "font-family");
        families =
            families ? families : families_in_shorthand(svg_declared(document, node, "font"));
        if (!families || strcmp(families, "inherit") == 0)
            continue;
        Buffer plain = {.arena = document->scratch};
        for (const char *at = families; *at && at < families + 200; at = g_utf8_next_char(at))
            buffer_append(&plain, at, strchr("\"'", *at) ? 0 : (size_t)(g_utf8_next_char(at) - at));
        return plain.length ? g_strstrip(plain.chars) : NULL;
    }
    return NULL;
}

/* The element that places these words, or NULL. `*lost` names a kind that is not drawn. */
static xmlNode *text_around(xmlNode *node, const char **lost) {
    for (*lost = NULL;
         node->type == XML_ELEMENT_NODE && !svg_is(node, "title") && !svg_is(node, "desc");
         node = node->parent) {
        if (svg_is(node, "textPath"))
            *lost = "text on a path";
        else if (svg_is(node, "flowRoot"))
            *lost = "flowed text";
        else if (svg_is(node, "foreignObject"))
            *lost = "text in HTML";
        if (svg_is(node, "text") || svg_is(node, "flowRoot") || svg_is(node, "foreignObject"))
            return node;
    }
    return NULL;
}

/* One fault, and the texts that have it. */
typedef struct TextFault {
    const char *subject; /* a kind of text, or a font's families */
    bool is_lost, is_fault;
    SvgElements texts;
} TextFault;

static void report_text(const SvgDocument *document, const TextFault *fault) {
    SvgAssembly *assembly = document->assembly;
    Arena *arena = assembly->arena;
    if (fault->is_lost)
        VECTOR_PUSH(arena, assembly->remarks,
                    (PictureFault){&code_lost_svg_text,
                                   arena_printf(arena, "`%s` has %s, which is not printed",
                                                document->path, fault->subject),
                                   "turn the text into paths in the drawing program"});
    else
        VECTOR_PUSH(arena, assembly->remarks,
                    (PictureFault){&code_missing_font,
                                   arena_printf(arena,
                                                "`%s` asks for the font `%s`, which is not there, "
                                                "so another is printed in its place",
                                                document->path, fault->subject),
                                   "put the font's file in the project and list it under `fonts`, "
                                   "or turn the text into paths"});
}

static void audit_text(SvgDocument *document) {
    enum { MOST_SUBJECTS = 64 };
    TextFault faults[MOST_SUBJECTS] = {0};
    Names subjects = {.arena = document->scratch};
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node)) {
        const char *lost = NULL;
        xmlNode *text = is_reached(node) && holds_words(node) ? text_around(node, &lost) : NULL;
        const char *subject = lost ? lost : text ? families_of(document, node) : NULL;
        size_t number = subject ? names_add(&subjects, subject) : MOST_SUBJECTS;
        if (number >= MOST_SUBJECTS)
            continue;
        TextFault *fault = &faults[number];
        if (!fault->subject)
            *fault = (TextFault){subject,
                                 lost != NULL,
                                 lost || !fonts_have(document->assembly->fonts, subject, NULL),
                                 {0}};
        if (fault->is_fault &&
            (!fault->texts.count || fault->texts.items[fault->texts.count - 1] != text))
            VECTOR_PUSH(document->scratch, fault->texts, text);
    }
    for (size_t i = 0; i < MOST_SUBJECTS; i++)
        if (any_is_seen(document, &faults[i].texts))
            report_text(document, &faults[i]);
}

void svg_audit(SvgDocument *document) {
    if (!document->assembly->fonts)
        return;
    audit_links(document);
    if (!document->assembly->fault.code && document->shown_whole)
        audit_text(document);
}
