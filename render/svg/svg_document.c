#include "render/svg/svg_document.h"

#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/svg/svg_attachment.h"

#include <libxml/entities.h>
#include <libxml/parser.h>
#include <string.h>

/* What librsvg takes to hold these, roughly. */
enum { MEMORY_A_BYTE = 6, MEMORY_AN_ELEMENT = 2000, MOST_ATTRIBUTES = 1000 };

/* In a PDF, Cairo copies a bitmap each time that librsvg shows it. */
enum { MOST_REPEATED_PIXELS = 20000000 };

void svg_fail(const SvgDocument *document, const char *format, ...) {
    SvgAssembly *assembly = document->assembly;
    va_list arguments;
    va_start(arguments, format);
    const char *what = arena_vprintf(document->scratch, format, arguments);
    va_end(arguments);
    if (!assembly->fault.code)
        assembly->fault = (PictureFault){
            &code_bad_image, arena_printf(assembly->arena, "`%s` %s", document->path, what), NULL};
}

xmlNode *svg_next(xmlNode *node) {
    xmlNode *next = xmlFirstElementChild(node);
    for (; !next && node && node->type == XML_ELEMENT_NODE; node = node->parent)
        next = xmlNextElementSibling(node);
    return next;
}

bool svg_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

bool svg_is_shape(const xmlNode *node) {
    static const char *const names[] = {"path",     "rect", "circle", "ellipse", "polygon",
                                        "polyline", "line", "text",   NULL};
    return g_strv_contains(names, (const char *)node->name);
}

const char *svg_value_of(const SvgDocument *document, const xmlAttr *attribute) {
    const xmlNode *value = attribute->children;
    if (value && value->type == XML_TEXT_NODE && !value->next)
        return (const char *)value->content;
    xmlChar *joined = xmlNodeListGetString(attribute->doc, value, 1);
    const char *kept = arena_strdup(document->scratch, joined ? (const char *)joined : "");
    xmlFree(joined);
    return kept;
}

const char *svg_attribute(const SvgDocument *document, const xmlNode *node, const char *name) {
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (attribute->children && strcmp((const char *)attribute->name, name) == 0)
            return svg_value_of(document, attribute);
    return NULL;
}

void svg_set(xmlNode *node, const char *attribute, const char *value) {
    xmlSetProp(node, (const xmlChar *)attribute, (const xmlChar *)value);
}

void svg_add_style(const SvgDocument *document, xmlNode *node, const char *property,
                   const char *value) {
    const char *style = svg_attribute(document, node, "style");
    g_autofree char *longer = g_strconcat(style ? style : "", ";", property, ":", value, NULL);
    svg_set(node, "style", longer);
}

SvgNotes *svg_notes(const SvgDocument *document, xmlNode *node) {
    if (!node->_private)
        node->_private = ARENA_NEW(document->scratch, SvgNotes);
    return node->_private;
}

static void free_markup(void *text) {
    xmlFree(text);
}

GBytes *svg_markup_of(xmlDoc *tree) {
    xmlChar *text;
    int length;
    xmlDocDumpMemoryEnc(tree, &text, &length, "UTF-8");
    return g_bytes_new_with_free_func(text, (gsize)length, free_markup, text);
}

/* Before any tree is built. libxml2 takes quadratic time over the attributes of one tag. */
static size_t count_elements(const SvgDocument *document, const char *text) {
    size_t elements = 0, attributes = 0;
    for (const char *at = text; (at = strpbrk(at, "<=")); at++) {
        attributes =
            *at == '<' ? 0 : attributes + (at[1] == '"' || at[1] == '\'' || g_ascii_isspace(at[1]));
        elements += *at == '<' && at[1] != '/';
        if (attributes == MOST_ATTRIBUTES + 1)
            svg_fail(document, "has a tag with more than the limit of %d attributes",
                     MOST_ATTRIBUTES);
    }
    if (elements > MAX_SVG_ELEMENTS)
        svg_fail(document, "has more than the limit of %d elements", MAX_SVG_ELEMENTS);
    return elements;
}

/* Illustrator names its namespaces and styles with entities. Any other use could hide elements. */
static void check_entities(const SvgDocument *document) {
    const xmlDtd *declarations = document->tree->intSubset;
    for (const xmlNode *node = declarations ? declarations->children : NULL; node;
         node = node->next)
        if (node->type == XML_ENTITY_DECL &&
            (!node->content || strchr((const char *)node->content, '<')))
            svg_fail(document, "declares an entity that holds elements or names a file");
}

static void parse(SvgDocument *document, Bytes bytes) {
    /* Long embedded pictures need the parser's limits lifted, which entities would abuse. */
    int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                  (strstr(bytes.data, "<!ENTITY") ? 0 : XML_PARSE_HUGE);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    document->tree = xmlCtxtReadMemory(parser, bytes.data, (int)bytes.size, NULL, NULL, options);
    const xmlError *error = xmlCtxtGetLastError(parser);
    if (document->tree && xmlDocGetRootElement(document->tree)) {
        check_entities(document);
    } else {
        g_autofree char *why =
            g_utf8_make_valid(error && error->message ? error->message : "it is no XML", -1);
        svg_fail(document, "is damaged on line %d: %.200s", error ? error->line : 1,
                 g_strchomp(why));
    }
    xmlFreeParserCtxt(parser);
}

static bool mentions_effects(const char *text) {
    return strstr(text, "filter") || strstr(text, "<mask");
}

static void note_features(SvgAssembly *assembly, const char *text) {
    assembly->has_current_colour |= strstr(text, "currentColor") || strstr(text, "currentcolor");
    assembly->has_effects |= mentions_effects(text);
    assembly->has_text |= strstr(text, "<text") || strstr(text, ":text");
}

GBytes *svg_document_read(SvgDocument *document, Bytes bytes) {
    static void (*const steps[])(SvgDocument *) = {
        svg_read_styles, svg_choose_part, svg_embed_links, svg_count_cost,
        svg_crop_part,   svg_recolour,    svg_audit};
    SvgAssembly *assembly = document->assembly;
    note_features(assembly, bytes.data);
    size_t elements = count_elements(document, bytes.data);
    assembly->memory += MEMORY_AN_ELEMENT * elements;
    if (!assembly->fault.code)
        parse(document, bytes);
    document->styles = g_hash_table_new(g_str_hash, g_str_equal);
    document->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < COUNT_OF(steps) && !assembly->fault.code; i++)
        steps[i](document);
    if (!assembly->fault.code && !document->parent && assembly->choice.part) {
        assembly->memory -= MEMORY_AN_ELEMENT * elements;
        for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node))
            assembly->memory += MEMORY_AN_ELEMENT;
    }
    GBytes *markup = assembly->fault.code ? NULL
                     : document->changed  ? svg_markup_of(document->tree)
                                          : g_bytes_new(bytes.data, bytes.size);
    g_hash_table_destroy(document->by_id);
    g_hash_table_destroy(document->styles);
    xmlFreeDoc(document->tree);
    return markup;
}

Resources svg_trial_limits(const SvgAssembly *assembly, double seconds) {
    return (Resources){seconds, MAX((size_t)MAX_SVG_MEGABYTES << 20, assembly->memory)};
}

GBytes *svg_assemble(SvgAssembly *assembly, const char *path, Bytes bytes) {
    SvgDocument document = {assembly, arena_new(), path, .shown_whole = true};
    assembly->attachments = svg_attachments_new();
    GBytes *markup =
        svg_attachments_give(assembly->attachments, svg_document_read(&document, bytes));
    size_t size = markup ? g_bytes_get_size(markup) : 0;
    /* One part's filter is no reason to draw the others as pixels. */
    if (markup && assembly->choice.part && assembly->embedded_bytes == 0 &&
        !strstr(g_bytes_get_data(markup, NULL), "data:"))
        assembly->has_effects = mentions_effects(g_bytes_get_data(markup, NULL));
    assembly->memory += MEMORY_A_BYTE * size;
    size += assembly->attached_bytes;
    assembly->work = size / SVG_BYTES_A_UNIT + document.cost.elements / SVG_ELEMENTS_A_UNIT +
                     document.cost.filter_steps * FILTER_STEP_WORK;
    assembly->is_flattened =
        document.cost.pixels > (double)(assembly->pixels + MOST_REPEATED_PIXELS);
    if (markup && assembly->is_flattened)
        VECTOR_PUSH(
            assembly->arena, assembly->remarks,
            (PictureFault){
                &code_picture_reading,
                arena_printf(assembly->arena,
                             "`%s` shows a large picture many times, so all of it is printed as "
                             "one picture of pixels",
                             path),
                "to keep its lines and text as they are, make the repeated picture smaller"});
    arena_free(document.scratch);
    return markup;
}
