/* A deck's `styles`: named looks for part of a text, which `<name>` and `</name>` mark. Its
 * keywords have such looks too. */
#ifndef SCHEMA_LAYOUT_TEXT_STYLES_H
#define SCHEMA_LAYOUT_TEXT_STYLES_H

#include "schema/layout/layout_element.h"

enum { MAX_TEXT_STYLES = 1000 };

/* What it leaves unsaid is as in the text around. */
typedef struct RunStyle {
    /* Its `font`, `color` and `icon_size`, which may have holes, as those of a text element. */
    const Element *element;
    double points, scale; /* its `size`, as one or the other; 0 if not given */
    bool bold, not_bold, italic, not_italic;
    bool no_keywords;
} RunStyle;

typedef struct TextStyles {
    Names names;
    VECTOR(RunStyle) all; /* one for each name, and then those of the keywords */
} TextStyles;

/* `look_keys` are for both a style and a keyword, and `style_keys` for a style alone. */
extern const Key look_keys[], style_keys[];

/* Never NULL. */
TextStyles *text_styles_read(ElementReader reader, const YamlNode *node);

/* Of a deck's `styles` as written, for when its cards are read and its layout is not. */
Names text_style_names(Arena *arena, const YamlNode *styles);

/* Adds the look that a checked map gives, and gives its number. */
size_t text_styles_add(ElementReader reader, const YamlNode *keys);

/* The map that `bold`, `bold italic`, `plain` or a colour stands for; NULL for any other text. */
YamlNode *look_in_full(Arena *arena, const YamlNode *words);

#endif
