/* How a deck looks: its size, and the elements of its faces. Keys and shapes are checked here, and
 * so is every value that has no holes. The others are read for each card, by layout_value.h. */
#ifndef SCHEMA_LAYOUT_LAYOUT_H
#define SCHEMA_LAYOUT_LAYOUT_H

#include "core/engine/formula.h"
#include "schema/layout/colour.h"
#include "schema/layout/layout_keys.h"
#include "schema/layout/length.h"

#define MIN_CARD_SIDE 5.0
#define MAX_CARD_SIDE 1000.0
#define MAX_BLEED 25.0

/* A formula, or a text with some in it. */
typedef struct Hole {
    Snippet snippet;
    FormulaKind kind;
    bool bound;   /* it may read loop variables or parameters, whose types only a card can tell */
    bool on_back; /* it is written under `back` */
} Hole;

/* What is written after a key: a scalar, a list of them, or a gradient. */
typedef struct Value {
    Snippet snippet; /* only a scalar has text */
    size_t hole;     /* its number among the layout's holes, or NOT_FOUND */
    VECTOR(const struct Value *) items;
    PaintKind gradient; /* whose stops are the items */
    const struct Value *angle;
} Value;

/* A group's parameter, or what a `use` gives for it. */
typedef struct Parameter {
    const char *name;
    const Value *value; /* NULL for a parameter with no default */
    Datum constant;     /* where the value has no hole */
} Parameter;

typedef VECTOR(Parameter) Parameters;
typedef VECTOR(const struct Element *) Elements;

typedef struct Group {
    const char *name;
    Span span;
    Parameters parameters;
    Elements elements;
} Group;

typedef struct Element {
    ElementKind kind;
    Span span;                           /* of its own value: the text, the image's path… */
    const char *label;                   /* what messages call it */
    const Value *values[PROPERTY_COUNT]; /* NULL where left out */
    VECTOR(const char *) variables;      /* of its `for` */
    Elements children;                   /* of a group or a stack */
    Elements mask;
    const Group *group; /* of a `use` */
    Parameters arguments;
} Element;

typedef enum CardShape { CARD_RECT, CARD_ROUND, CARD_HEX } CardShape;

typedef struct Layout {
    Size size;
    CardShape shape;
    double corner, bleed, safe;
    double dpi; /* what `px` means; 0 if the deck does not say */
    bool has_front, has_back;
    bool front_flows, back_flows; /* a text there has `around` */
    bool lacks_elements;          /* some could not be read, so a name may be missed unfairly */
    Elements front, back;
    VECTOR(Group) groups;
    Names icon_names;
    VECTOR(Snippet) icon_paths; /* one for each name, and then those of the keywords */
    Snippet font;
    VECTOR(Snippet) font_paths;
    struct TextStyles *styles;
    const struct Keywords *keywords;     /* or NULL */
    const struct TuckboxLayout *tuckbox; /* or NULL */
    VECTOR(Hole) holes;
} Layout;

/* Reads the layout's keys of a deck file, and no others. After errors the layout cannot be drawn,
 * but its holes can still be checked. */
struct YamlNode;
Layout *layout_read(Arena *arena, const struct YamlNode *deck_root, Diagnostics *diagnostics);

/* Any other name is a sign, such as `{T}`, which a text may hold without colons. */
bool icon_name_is_word(const char *name);

/* Reads a further list of elements from YAML text, which will be given bindings from outside. */
Elements layout_read_more(Layout *layout, Arena *arena, const char *text, Diagnostics *diagnostics);

#endif
