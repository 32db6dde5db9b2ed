#include "schema/layout/layout_keys.h"

#include "schema/layout/length.h"

enum {
    TEXT = 1 << ELEMENT_TEXT,
    IMAGE = 1 << ELEMENT_IMAGE,
    RECT = 1 << ELEMENT_RECT,
    ELLIPSE = 1 << ELEMENT_ELLIPSE,
    LINE = 1 << ELEMENT_LINE,
    POLYGON = 1 << ELEMENT_POLYGON,
    PATH = 1 << ELEMENT_PATH,
    QR = 1 << ELEMENT_QR,
    GROUP = 1 << ELEMENT_GROUP,
    STACK = 1 << ELEMENT_STACK,
    USE = 1 << ELEMENT_USE,
    CELLS = OWNER_ARRANGE,
    SHADE = OWNER_SHADOW,
    EVERY = OWNER_ARRANGE - 1,
    AREAS = RECT | ELLIPSE | POLYGON | PATH,
    SHAPES = AREAS | LINE,
    FRAMES = GROUP | STACK | USE,
};

enum { ONE = KEY_SCALAR, SOME = KEY_SCALAR | KEY_LIST, ONE_OR_MAP = KEY_SCALAR | KEY_MAP };

const char *const element_names[] = {"text", "image", "rect",  "ellipse", "line", "polygon",
                                     "path", "qr",    "group", "stack",   "use",  NULL};

static const char *const anchors[] = {"top-left",     "top",   "top-right",   "left",
                                      "center",       "right", "bottom-left", "bottom",
                                      "bottom-right", NULL};
static const char *const edges[] = {"top", "right", "bottom", "left", NULL};
static const char *const flips[] = {"none", "horizontal", "vertical", NULL};
static const char *const fits[] = {"contain", "cover", "stretch", "tile", NULL};
static const char *const extensions[] = {"none", "mirror", "edge", NULL};
static const char *const aligns[] = {"left", "center", "right", NULL};
static const char *const text_aligns[] = {"left", "center", "right", "justify", NULL};
static const char *const valigns[] = {"top", "middle", "bottom", NULL};
static const char *const fill_rules[] = {"nonzero", "evenodd", NULL};
static const char *const directions[] = {"down", "right", NULL};
static const char *const arrangements[] = {"none", "row", "column", "grid", "arc", NULL};

#define ROW(name, shapes, takers, property_name, type_name, description, ...)                      \
    {                                                                                              \
        .key = {name, shapes, description}, .owners = (takers),                                    \
        .property = PROPERTY_##property_name, .type = VALUE_##type_name, __VA_ARGS__               \
    }
#define ANY .words = NULL
#define WORDS(list) .words = list
#define RANGE(from, to) .low = from, .high = to
#define POSITIVE RANGE(0, MAX_LENGTH)

/* clang-format off */
const LayoutKey layout_keys[] = {
    ROW("text", ONE, TEXT, CONTENT, RICH_TEXT, "Words, with {holes}, **bold**, *italic* and :icons:.", ANY),
    ROW("image", ONE, IMAGE, CONTENT, TEXT, "An SVG, PNG, JPEG or WebP file, one part of an SVG, or an :icon:.", ANY),
    ROW("rect", SOME, RECT, BOX, BOX, "A rectangle, by its box.", ANY),
    ROW("ellipse", SOME, ELLIPSE, BOX, BOX, "An ellipse, by its box.", ANY),
    ROW("line", SOME, LINE, CONTENT, POINTS, "A line through points in the box.", ANY),
    ROW("polygon", SOME, POLYGON, CONTENT, POINTS, "Corners in the box, or how many.", ANY),
    ROW("path", ONE, PATH, CONTENT, PATH, "Lines and curves, written as in an SVG: M 0 0 Q 10 8 20 0 Z.", ANY),
    ROW("qr", ONE, QR, CONTENT, TEXT, "The text of a QR code.", ANY),
    ROW("group", KEY_LIST, GROUP, CONTENT, ELEMENTS, "Elements that share this box.", ANY),
    ROW("stack", KEY_LIST, STACK, CONTENT, ELEMENTS, "Elements laid one after another.", ANY),
    ROW("use", ONE, USE, CONTENT, GROUP_NAME, "One of the deck's groups.", ANY),

    ROW("name", ONE, EVERY, NAME, TEXT, "What messages call the element.", ANY),
    ROW("allow", SOME, EVERY, ALLOW, TEXT, "Print warnings that are not wanted here.", ANY),
    ROW("if", ONE, EVERY, IF, CONDITION, "Drawn only where this formula holds.", ANY),
    ROW("for", ONE, EVERY, FOR, LOOP, "Drawn for each member: `side in thorns`.", ANY),
    ROW("repeat", ONE, EVERY, REPEAT, NUMBER, "Drawn this many times.", POSITIVE),
    ROW("arrange", ONE_OR_MAP, EVERY, ARRANGE, WORD, "How copies share the box.", WORDS(arrangements)),
    ROW("box", SOME, EVERY & ~(RECT | ELLIPSE), BOX, BOX, "[x, y, width, height], all, card, bleed or safe.", ANY),
    ROW("anchor", ONE, EVERY, ANCHOR, WORD, "Where x and y are measured from.", WORDS(anchors)),
    ROW("inset", ONE, EVERY, INSET, LENGTH, "Shrinks the box on every side.", ANY),
    ROW("edge", ONE, EVERY, EDGE, WORD, "The edge that it is turned to hang on.", WORDS(edges)),
    ROW("bleed", ONE, EVERY, BLEED, FLAG, "Stretches sides on the card's edge into the bleed.", ANY),
    ROW("rotate", ONE, EVERY, ROTATE, NUMBER, "Degrees clockwise about the box's middle.", ANY),
    ROW("flip", ONE, EVERY, FLIP, WORD, "Mirrors it in its box.", WORDS(flips)),
    ROW("opacity", ONE, EVERY, OPACITY, NUMBER, "From 0 to 1.", RANGE(0, 1)),
    ROW("size", ONE, EVERY, SIZE, SIZE, "Its length along a stack, or fill.", POSITIVE),
    ROW("mask", KEY_ANY, EVERY, MASK, MASK, "Shows it only within an element, or a picture's shape.", ANY),
    ROW("shadow", ONE_OR_MAP, EVERY, SHADOW, SHADOW, "A shadow behind it: true, or {offset, blur, color}.", ANY),

    ROW("fill", ONE_OR_MAP, AREAS | QR | TEXT, FILL, PAINT, "A colour or a gradient.", ANY),
    ROW("stroke", ONE_OR_MAP, SHAPES, STROKE, PAINT, "The outline's colour.", ANY),
    ROW("stroke_width", ONE, SHAPES, STROKE_WIDTH, LENGTH, "The outline's width.", POSITIVE),
    ROW("dash", SOME, SHAPES, DASH, PAIR, "The outline's dashes: [on, off].", POSITIVE),
    ROW("radius", SOME, RECT | IMAGE | FRAMES, RADIUS, RADII, "Rounds the corners: all alike, or four clockwise from the top left.", POSITIVE),
    ROW("star", ONE, POLYGON, STAR, NUMBER, "How far out a star's inner corners lie.", RANGE(0, 1)),
    ROW("view", SOME, PATH, VIEW, VIEW, "The [width, height] in the path's own units that fills the box.", ANY),
    ROW("fill_rule", ONE, PATH, FILL_RULE, WORD, "evenodd makes a hole of every outline inside another.", WORDS(fill_rules)),

    ROW("fit", ONE, IMAGE, FIT, WORD, "How the picture fills its box.", WORDS(fits)),
    ROW("tint", ONE, IMAGE, TINT, COLOUR, "Paints the whole picture in one colour.", ANY),
    ROW("recolor", KEY_MAP, IMAGE, RECOLOUR, SWAPS, "Swaps an SVG's colours one for one: {white: gold, black: none}.", ANY),
    ROW("recolour", KEY_MAP, IMAGE, RECOLOUR, SWAPS, "The same as recolor.", ANY),
    ROW("extend", ONE, IMAGE, EXTEND, WORD, "Makes bleed from a picture that has none.", WORDS(extensions)),
    ROW("focus", SOME, IMAGE, FOCUS, SHARES, "The point of the picture that a crop keeps in view: [30%, 20%].", ANY),
    ROW("tile", SOME, IMAGE, TILE, PAIR, "The width of one tile, or [width, height].", POSITIVE),
    ROW("color", ONE, IMAGE | QR, COLOUR, COLOUR, "An SVG's currentColor, or a QR code's squares.", ANY),
    ROW("colour", ONE, IMAGE | QR, COLOUR, COLOUR, "The same as color.", ANY),
    ROW("align", ONE, IMAGE | STACK, ALIGN, WORD, "Where it lies across its box.", WORDS(aligns)),
    ROW("valign", ONE, TEXT | IMAGE | STACK, VALIGN, WORD, "Where it lies down its box.", WORDS(valigns)),

    ROW("font", ONE, TEXT, FONT, TEXT, "Family, style and size: Noto Sans Bold 14.", ANY),
    ROW("min_size", ONE, TEXT, MIN_SIZE, NUMBER, "Shrinks to fit, down to these points.", RANGE(1, 1000)),
    ROW("color", ONE_OR_MAP, TEXT, FILL, PAINT, "The letters' colour or gradient.", ANY),
    ROW("colour", ONE_OR_MAP, TEXT, FILL, PAINT, "The same as color.", ANY),
    ROW("align", ONE, TEXT, ALIGN, WORD, "Where the lines lie across the box.", WORDS(text_aligns)),
    ROW("wrap", ONE, TEXT, WRAP, FLAG, "false keeps each paragraph on one line.", ANY),
    ROW("line_height", ONE, TEXT, LINE_HEIGHT, NUMBER, "A multiple of the font's own.", RANGE(0.1, 10)),
    ROW("paragraph_gap", ONE, TEXT, PARAGRAPH_GAP, LENGTH, "The space between paragraphs.", POSITIVE),
    ROW("letter_spacing", ONE, TEXT, LETTER_SPACING, LENGTH, "Extra space between letters.", RANGE(-20, 20)),
    ROW("outline", ONE_OR_MAP, TEXT, STROKE, PAINT, "The colour of a rim behind the letters.", ANY),
    ROW("outline_width", ONE, TEXT, STROKE_WIDTH, LENGTH, "The rim's width.", RANGE(0, 20)),
    ROW("lang", ONE, TEXT, LANGUAGE, TEXT, "The text's language, such as ja or zh-CN.", ANY),
    ROW("markup", ONE, TEXT, MARKUP, FLAG, "Lets ** and * work in card data too.", ANY),
    ROW("keywords", ONE, TEXT, KEYWORDS, FLAG, "false leaves the deck's keywords as they are in this text.", ANY),
    ROW("reminders", ONE, TEXT, REMINDERS, FLAG, "false leaves out the keywords' reminders.", ANY),
    ROW("icon_size", ONE, TEXT, ICON_SIZE, NUMBER, "The height of icons, as a multiple of their usual one.", RANGE(0.1, 10)),
    ROW("around", SOME, TEXT, AROUND, TEXT, "The names of the elements that it flows round.", ANY),
    ROW("around_gap", ONE, TEXT, AROUND_GAP, LENGTH, "How far it keeps from them.", POSITIVE),

    ROW("clip", ONE, FRAMES, CLIP, FLAG, "Cuts the elements off at the box.", ANY),
    ROW("direction", ONE, STACK, DIRECTION, WORD, "Which way the stack runs.", WORDS(directions)),
    ROW("gap", ONE, STACK, GAP, LENGTH, "The space between elements.", ANY),
    ROW("with", KEY_MAP, USE, WITH, ARGUMENTS, "Values for the group's parameters.", ANY),

    ROW("as", ONE, CELLS, ARRANGE, WORD, "The kind of arrangement.", WORDS(arrangements)),
    ROW("size", SOME, CELLS, CELL_SIZE, SIZE, "A cell's side, [width, height], or fill.", POSITIVE),
    ROW("gap", ONE, CELLS, CELL_GAP, LENGTH, "The space between cells.", ANY),
    ROW("align", ONE, CELLS, CELL_ALIGN, WORD, "Where the cells lie across the box.", WORDS(aligns)),
    ROW("valign", ONE, CELLS, CELL_VALIGN, WORD, "Where the cells lie down the box.", WORDS(valigns)),
    ROW("columns", ONE, CELLS, COLUMNS, NUMBER, "How many cells a grid has across.", RANGE(1, 1000)),
    ROW("from", ONE, CELLS, FROM, NUMBER, "An arc's first angle; 0 is the top.", ANY),
    ROW("to", ONE, CELLS, TO, NUMBER, "An arc's last angle.", ANY),
    ROW("turn", ONE, CELLS, TURN, FLAG, "Turns an arc's copies to point outwards.", ANY),

    ROW("offset", SOME, SHADE, SHADOW_OFFSET, PAIR, "How far it falls: [right, down], or one length for both.", RANGE(-100, 100)),
    ROW("blur", ONE, SHADE, SHADOW_BLUR, LENGTH, "How far its edge fades out.", RANGE(0, 50)),
    ROW("color", ONE, SHADE, SHADOW_COLOUR, COLOUR, "Its colour; by default, black at half strength.", ANY),
    ROW("colour", ONE, SHADE, SHADOW_COLOUR, COLOUR, "The same as color.", ANY),
    {.owners = 0},
};
/* clang-format on */

const Key group_keys[] = {
    {"params", KEY_LIST | KEY_MAP, "The parameters' names, or their names and defaults."},
    {"draw", KEY_LIST, "The group's elements."},
    {0},
};

const Key gradient_keys[] = {
    {"linear", KEY_LIST, "Colours from one side to the other, each perhaps with its place."},
    {"radial", KEY_LIST, "Colours from the middle outwards, each perhaps with its place."},
    {"angle", KEY_SCALAR, "Which way a linear gradient runs: 0 to the right, 90 down."},
    {0},
};

const LayoutKey *layout_key(unsigned owners, Property property) {
    for (const LayoutKey *row = layout_keys; row->owners; row++)
        if (row->property == property && row->owners & owners)
            return row;
    return NULL;
}

const Key *layout_keys_of(Arena *arena, unsigned owners) {
    Key *keys = ARENA_ARRAY(arena, Key, COUNT_OF(layout_keys));
    size_t count = 0;
    for (const LayoutKey *row = layout_keys; row->owners; row++)
        if (row->owners & owners)
            keys[count++] = row->key;
    return keys;
}
