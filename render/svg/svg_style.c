/* As much of CSS as it takes to tell an element's font, its effects, and whether it is displayed.
 */
#include "render/svg/svg_document.h"

#include <string.h>

enum { LONGEST_VALUE = 512, LONGEST_KEY = 256, MOST_CLASSES = 16 };

static const char *const PROPERTIES[] = {"display", "font-family", "font", "filter",
                                         "mask",    "opacity",     NULL};

static const char *trimmed(Arena *arena, const char *text, size_t length) {
    return g_strstrip(arena_strndup(arena, text, MIN(length, LONGEST_VALUE)));
}

/* The property's last value in a list of declarations, or NULL. */
static const char *value_in(Arena *arena, const char *declarations, const char *property) {
    const char *value = NULL;
    size_t length = strlen(property);
    for (const char *at = declarations; *(at += strspn(at, "; \t\r\n")); at += strcspn(at, ";")) {
        if (g_ascii_strncasecmp(at, property, length) != 0)
            continue;
        const char *colon = at + length + strspn(at + length, " ");
        value = *colon == ':' ? colon + 1 : value;
    }
    return value ? trimmed(arena, value, strcspn(value, ";!")) : NULL;
}

/* A selector such as `g .title` counts as its last part. That may be wrong, so it hides nothing. */
static void add_rule(SvgDocument *document, const char *selectors, const char *property,
                     const char *value) {
    for (const char *at = selectors; *at; at += strcspn(at, ","), at += *at == ',') {
        const char *selector = trimmed(document->scratch, at, strcspn(at, ",")), *last = selector;
        for (const char *part = selector; *part; part++)
            last = strchr(".#", *part) ? part : strchr(" >+~", *part) ? part + 1 : last;
        if (last == selector || strcmp(property, "display") != 0 || strcmp(value, "none") != 0)
            g_hash_table_insert(document->styles,
                                arena_printf(document->scratch, "%s %s", property, last),
                                (char *)value);
    }
}

static void read_sheet(SvgDocument *document, char *sheet, const char *const *properties) {
    for (char *comment = sheet; (comment = strstr(comment, "/*"));) {
        const char *end = strstr(comment + 2, "*/");
        memset(comment, ' ', end ? (size_t)(end + 2 - comment) : strlen(comment));
    }
    for (char *open, *close; (open = strchr(sheet, '{')) && (close = strchr(open, '}'));
         sheet = close + 1) {
        *open = *close = '\0';
        for (const char *const *property = properties; *property && !strchr(open + 1, '{');
             property++) {
            const char *value = value_in(document->scratch, open + 1, *property);
            if (value)
                add_rule(document, sheet, *property, value);
        }
    }
}

void svg_read_rules(SvgDocument *document, const char *const *properties) {
    enum { MOST_STYLE_BYTES = 4 << 20 }; /* the rest is embedded fonts, if anything */
    size_t room = MOST_STYLE_BYTES;
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node)) {
        char *sheet = svg_is(node, "style") && room ? (char *)xmlNodeGetContent(node) : NULL;
        if (sheet) {
            size_t length = strnlen(sheet, room);
            room -= length;
            sheet[length] = '\0';
            read_sheet(document, sheet, properties);
        }
        xmlFree(sheet);
    }
}

void svg_read_styles(SvgDocument *document) {
    for (xmlNode *node = xmlDocGetRootElement(document->tree); node; node = svg_next(node)) {
        const char *id = svg_attribute(document, node, "id");
        if (id && !g_hash_table_contains(document->by_id, id))
            g_hash_table_insert(document->by_id, arena_strdup(document->scratch, id), node);
    }
    svg_read_rules(document, PROPERTIES);
}

static const char *by_rule(const SvgDocument *document, const char *property, const char *sign,
                           const char *name) {
    char key[LONGEST_KEY];
    g_snprintf(key, sizeof key, "%s %s%.*s", property, sign,
               (int)MIN(strcspn(name, " "), sizeof key), name);
    return g_hash_table_lookup(document->styles, key);
}

static const char *by_rules(const SvgDocument *document, const xmlNode *node,
                            const char *property) {
    const char *id = svg_attribute(document, node, "id"),
               *classes = svg_attribute(document, node, "class");
    const char *value = id ? by_rule(document, property, "#", id) : NULL;
    for (int count = 0;
         !value && classes && *(classes += strspn(classes, " ")) && count < MOST_CLASSES; count++) {
        value = by_rule(document, property, ".", classes);
        classes += strcspn(classes, " ");
    }
    value = value ? value : by_rule(document, property, "", (const char *)node->name);
    return value ? value : by_rule(document, property, "", "*");
}

const char *svg_declared(const SvgDocument *document, const xmlNode *node, const char *property) {
    const char *style = svg_attribute(document, node, "style");
    const char *value = style ? value_in(document->scratch, style, property) : NULL;
    if (!value && g_hash_table_size(document->styles))
        value = by_rules(document, node, property);
    return value ? value : svg_attribute(document, node, property);
}
