#include "schema/workbook/ods_styles.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Styles may inherit in a circle. */
enum { MOST_ANCESTORS = 8, LONGEST_KEY = 200, LIGHTEST_BOLD = 600 };

static const char *key_of(char key[LONGEST_KEY], const char *family, const char *name) {
    g_snprintf(key, LONGEST_KEY, "%s %s", family, name);
    return key;
}

static void begin_style(OdsStyles *styles, const XmlElement *element) {
    char key[LONGEST_KEY];
    OdsStyle style = {.parent = element_attribute(element, "parent-style-name")};
    const char *family = element_attribute(element, "family");
    if (!names_add_new(&styles->names, key_of(key, family, element_attribute(element, "name"))))
        return;
    VECTOR_PUSH(styles->names.arena, styles->all, style);
    styles->open_depth = element->depth;
}

static FontSwitch switch_of(const char *stated, bool on) {
    return !*stated ? FONT_UNSTATED : on ? FONT_ON : FONT_OFF;
}

static CellFont font_of(const XmlElement *element) {
    const char *weight = element_attribute(element, "font-weight");
    const char *slant = element_attribute(element, "font-style");
    return (CellFont){
        switch_of(weight, strcmp(weight, "bold") == 0 || strtol(weight, NULL, 10) >= LIGHTEST_BOLD),
        switch_of(slant, strcmp(slant, "normal") != 0)};
}

void ods_styles_open(void *context, const XmlElement *element) {
    OdsStyles *styles = context;
    if (element->depth <= styles->open_depth)
        styles->open_depth = 0;
    OdsStyle *open = styles->open_depth ? &styles->all.items[styles->all.count - 1] : NULL;
    if (strcmp(element->name, "style") == 0)
        begin_style(styles, element);
    else if (open && strcmp(element->name, "text-properties") == 0)
        open->font = font_of(element);
    else if (open && strcmp(element->name, "table-properties") == 0)
        open->hidden = element_has(element, "display", "false");
}

OdsStyle ods_style(const OdsStyles *styles, const char *family, const char *name) {
    OdsStyle whole = {0};
    for (int step = 0; *name && step < MOST_ANCESTORS; step++) {
        char key[LONGEST_KEY];
        size_t index = names_find(&styles->names, key_of(key, family, name));
        if (index == NOT_FOUND)
            break;
        const OdsStyle *own = &styles->all.items[index];
        whole.font = cell_font_within(whole.font, own->font);
        whole.hidden |= own->hidden;
        name = own->parent;
    }
    return whole;
}
