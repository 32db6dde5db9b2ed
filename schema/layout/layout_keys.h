/* The keys of a layout's elements, each listed once: who takes it, and what its value is. */
#ifndef SCHEMA_LAYOUT_LAYOUT_KEYS_H
#define SCHEMA_LAYOUT_LAYOUT_KEYS_H

#include "schema/yaml/keys.h"

/* In the order of `element_names`. */
typedef enum ElementKind {
    ELEMENT_TEXT,
    ELEMENT_IMAGE,
    ELEMENT_RECT,
    ELEMENT_ELLIPSE,
    ELEMENT_LINE,
    ELEMENT_POLYGON,
    ELEMENT_PATH,
    ELEMENT_QR,
    ELEMENT_GROUP,
    ELEMENT_STACK,
    ELEMENT_USE,
    ELEMENT_KIND_COUNT
} ElementKind;

/* Who takes a key: bit n for elements of kind n, and the next for the maps under two of their keys.
 */
enum { MAP_ARRANGE = ELEMENT_KIND_COUNT, MAP_SHADOW, OWNER_COUNT };
enum {
    OWNER_ARRANGE = 1 << MAP_ARRANGE,
    OWNER_SHADOW = 1 << MAP_SHADOW,
    OWNER_MAPS = OWNER_ARRANGE | OWNER_SHADOW,
};

typedef enum Property {
    PROPERTY_CONTENT, /* the value of the key that names the element's kind */
    PROPERTY_NAME,
    PROPERTY_ALLOW,
    PROPERTY_IF,
    PROPERTY_FOR,
    PROPERTY_REPEAT,
    PROPERTY_BOX,
    PROPERTY_ANCHOR,
    PROPERTY_INSET,
    PROPERTY_EDGE,
    PROPERTY_BLEED,
    PROPERTY_ROTATE,
    PROPERTY_FLIP,
    PROPERTY_OPACITY,
    PROPERTY_SIZE,
    PROPERTY_MASK,
    PROPERTY_SHADOW,
    PROPERTY_SHADOW_OFFSET,
    PROPERTY_SHADOW_BLUR,
    PROPERTY_SHADOW_COLOUR,
    PROPERTY_FILL,
    PROPERTY_COLOUR,
    PROPERTY_STROKE,
    PROPERTY_STROKE_WIDTH,
    PROPERTY_DASH,
    PROPERTY_RADIUS,
    PROPERTY_STAR,
    PROPERTY_VIEW,
    PROPERTY_FILL_RULE,
    PROPERTY_FIT,
    PROPERTY_TINT,
    PROPERTY_RECOLOUR,
    PROPERTY_EXTEND,
    PROPERTY_FOCUS,
    PROPERTY_TILE,
    PROPERTY_ALIGN,
    PROPERTY_VALIGN,
    PROPERTY_FONT,
    PROPERTY_MIN_SIZE,
    PROPERTY_WRAP,
    PROPERTY_LINE_HEIGHT,
    PROPERTY_PARAGRAPH_GAP,
    PROPERTY_LETTER_SPACING,
    PROPERTY_LANGUAGE,
    PROPERTY_MARKUP,
    PROPERTY_KEYWORDS,
    PROPERTY_REMINDERS,
    PROPERTY_ICON_SIZE,
    PROPERTY_AROUND,
    PROPERTY_AROUND_GAP,
    PROPERTY_CLIP,
    PROPERTY_DIRECTION,
    PROPERTY_GAP,
    PROPERTY_WITH,
    PROPERTY_ARRANGE,
    PROPERTY_CELL_SIZE,
    PROPERTY_CELL_GAP,
    PROPERTY_CELL_ALIGN,
    PROPERTY_CELL_VALIGN,
    PROPERTY_COLUMNS,
    PROPERTY_FROM,
    PROPERTY_TO,
    PROPERTY_TURN,
    PROPERTY_COUNT
} Property;

typedef enum ValueType {
    VALUE_TEXT,
    VALUE_RICH_TEXT,
    VALUE_CONDITION,
    VALUE_LOOP,
    VALUE_WORD,
    VALUE_FLAG,
    VALUE_NUMBER,
    VALUE_LENGTH,
    VALUE_PAIR,   /* of lengths, or one for both */
    VALUE_SIZE,   /* the same, or `fill` */
    VALUE_SHARES, /* across and down, from 0 to 1 */
    VALUE_RADII,
    VALUE_BOX,
    VALUE_POINTS,
    VALUE_PATH,
    VALUE_VIEW,
    VALUE_SHADOW,
    VALUE_COLOUR,
    VALUE_PAINT,
    VALUE_SWAPS, /* a map from colours to colours */
    VALUE_ELEMENTS,
    VALUE_MASK, /* elements, or a picture */
    VALUE_GROUP_NAME,
    VALUE_ARGUMENTS,
} ValueType;

/* A table of these ends with a nameless one. */
typedef struct LayoutKey {
    Key key;
    unsigned owners;
    Property property;
    ValueType type;
    const char *const *words; /* of a word */
    double low, high;         /* of a number or a length; both 0 for any */
} LayoutKey;

extern const LayoutKey layout_keys[];

/* The row for this property of one of these owners. */
const LayoutKey *layout_key(unsigned owners, Property property);

/* The keys that one of these owners takes, for `keys_read`. */
const Key *layout_keys_of(Arena *arena, unsigned owners);

extern const Key group_keys[], gradient_keys[];
extern const char *const element_names[];

/* The meanings of words, in the order of their lists. An anchor is 3 × row + column. */
typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT, ALIGN_JUSTIFY, ALIGN_START } Align;
typedef enum Valign { VALIGN_TOP, VALIGN_MIDDLE, VALIGN_BOTTOM } Valign;
typedef enum Edge { EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT } Edge;
typedef enum Flip { FLIP_NONE, FLIP_HORIZONTAL, FLIP_VERTICAL } Flip;
typedef enum Fit { FIT_CONTAIN, FIT_COVER, FIT_STRETCH, FIT_TILE } Fit;
typedef enum Extend { EXTEND_NONE, EXTEND_MIRROR, EXTEND_EDGE } Extend;
typedef enum FillRule { FILL_NONZERO, FILL_EVEN_ODD } FillRule;
typedef enum Direction { DIRECTION_DOWN, DIRECTION_RIGHT } Direction;
typedef enum Arrange {
    ARRANGE_NONE,
    ARRANGE_ROW,
    ARRANGE_COLUMN,
    ARRANGE_GRID,
    ARRANGE_ARC
} Arrange;

#endif
