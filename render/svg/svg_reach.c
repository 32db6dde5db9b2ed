/* Finds the elements that drawing one element brings in. It errs on the side of too many. */
#include "render/svg/svg_document.h"

#include <string.h>

enum { LONGEST_ID = 1024 };

bool svg_is_resource(const xmlNode *node) {
    static const char *const names[] = {"defs",   "symbol", "pattern",  "mask", "clipPath",
                                        "marker", "filter", "metadata", NULL};
    return g_strv_contains(names, (const char *)node->name);
}

static void visit(SvgReach *reach, xmlNode *node) {
    if (node && (reach->enters_masks || !svg_is(node, "mask")) &&
        g_hash_table_add(reach->found, node))
        VECTOR_PUSH(reach->document->scratch, reach->waiting, node);
}

static void visit_id(SvgReach *reach, const char *start, const char *ends) {
    char id[LONGEST_ID];
    size_t length = 0;
    for (; length + 1 < sizeof id && !strchr(ends, start[length]); length++)
        id[length] = start[length];
    id[length] = '\0';
    visit(reach, g_hash_table_lookup(reach->document->by_id, id));
}

void svg_reach_urls(SvgReach *reach, const char *text) {
    for (const char *at = text; at && (at = strchr(at, '(')); at++) {
        const char *address = at + 1 + strspn(at + 1, " \t\n\"'");
        if (*address == '#')
            visit_id(reach, address + 1, ")\"' ");
    }
}

void svg_reach_attributes(SvgReach *reach, const xmlNode *node) {
    const SvgDocument *document = reach->document;
    const char *link = svg_attribute(document, node, "href");
    if (link && *(link += strspn(link, " ")) == '#')
        visit_id(reach, link + 1, "");
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        svg_reach_urls(reach, svg_value_of(document, attribute));
    svg_reach_urls(reach, svg_declared(document, node, "fill"));
    svg_reach_urls(reach, svg_declared(document, node, "stroke"));
}

void svg_reach(SvgReach *reach, xmlNode *from) {
    visit(reach, from);
    while (reach->waiting.count > 0) {
        xmlNode *node = reach->waiting.items[--reach->waiting.count];
        svg_reach_attributes(reach, node);
        for (xmlNode *child = xmlFirstElementChild(node); child;
             child = xmlNextElementSibling(child))
            if (!svg_is_resource(child) && !strstr((const char *)child->name, "Gradient"))
                visit(reach, child);
    }
}
