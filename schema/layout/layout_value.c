#include "schema/layout/layout_value.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* One of a list's scalars, or one of a text's comma-separated parts. */
typedef struct ValuePart {
    const Value *value;
    const char *text; /* NULL where a hole was passed over */
} ValuePart;

typedef VECTOR(ValuePart) ValueParts;

static const LayoutKey *row_of(const ValueReader *reader, Property property) {
    return layout_key(1u << reader->element->kind | OWNER_MAPS, property);
}

static const char *text_of(const ValueReader *reader, const Value *value) {
    if (!value)
        return NULL;
    if (value->hole == NOT_FOUND)
        return value->snippet.text;
    const char *text = reader->fill(reader, value);
    return text && *text ? text : NULL;
}

static ValuePart part_of(const ValueReader *reader, Property property) {
    const Value *value = reader->element->values[property];
    return (ValuePart){value, text_of(reader, value)};
}

static ValueParts split(const ValueReader *reader, ValuePart whole) {
    ValueParts parts = {0};
    for (const char *at = whole.text; at;) {
        const char *comma = strchr(at, ',');
        char *text = arena_strndup(reader->arena, at, comma ? (size_t)(comma - at) : strlen(at));
        VECTOR_PUSH(reader->arena, parts, (ValuePart){whole.value, g_strstrip(text)});
        at = comma ? comma + 1 : NULL;
    }
    return parts;
}

/* None for a value that is left out or passed over. */
static ValueParts parts_of(const ValueReader *reader, Property property) {
    const Value *value = reader->element->values[property];
    if (!value || value->snippet.text)
        return split(reader, part_of(reader, property));
    ValueParts parts = {0};
    VECTOR_EACH (item, value->items) {
        const char *text =
            (*item)->hole == NOT_FOUND ? (*item)->snippet.text : reader->fill(reader, *item);
        VECTOR_PUSH(reader->arena, parts, (ValuePart){*item, text});
    }
    return parts;
}

static Diagnostic *refuse(const ValueReader *reader, ValuePart part, const char *wanted) {
    const char *message = part.text && *part.text
                              ? arena_printf(reader->arena, "`%.60s` is not %s", part.text, wanted)
                              : arena_printf(reader->arena, "this is not %s", wanted);
    return reader->refuse(reader, part.value, message);
}

const char *value_text(const ValueReader *reader, Property property, const char *otherwise) {
    const char *text = part_of(reader, property).text;
    return text ? text : otherwise;
}

static int word_of(const ValueReader *reader, ValuePart part, const char *const *words,
                   int otherwise) {
    if (!part.text)
        return otherwise;
    for (int i = 0; words[i]; i++)
        if (strcmp(part.text, words[i]) == 0)
            return i;
    Suggestion nearest = {.typed = part.text};
    Buffer wanted = {.arena = reader->arena};
    for (int i = 0; words[i]; i++) {
        suggestion_offer(&nearest, words[i]);
        buffer_printf(&wanted, "%s`%s`", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    Diagnostic *refusal = refuse(reader, part, buffer_text(&wanted));
    if (part.value->hole == NOT_FOUND)
        diag_suggest(refusal, part.value->snippet.span, &nearest);
    return otherwise;
}

int value_word(const ValueReader *reader, Property property, int otherwise) {
    ValuePart part = part_of(reader, property);
    return part.text ? word_of(reader, part, row_of(reader, property)->words, otherwise)
                     : otherwise;
}

bool value_has_shadow(const ValueReader *reader) {
    ValuePart part = part_of(reader, PROPERTY_SHADOW);
    if (part.text && strcmp(part.text, "true") != 0 && strcmp(part.text, "false") != 0)
        diag_help(refuse(reader, part, "a shadow"),
                  "write `true`, or say how it falls: {offset: [0.5, 0.5], blur: 1, color: black}");
    return part.text && strcmp(part.text, "true") == 0;
}

bool value_flag(const ValueReader *reader, Property property, bool otherwise) {
    static const char *const truths[] = {"false", "true", NULL};
    return word_of(reader, part_of(reader, property), truths, otherwise);
}

/* `row` holds the range, and may be NULL. */
static double measure_of(const ValueReader *reader, ValuePart part, double whole,
                         const LayoutKey *row, double otherwise) {
    if (!part.text)
        return otherwise;
    const Layout *layout = reader->layout;
    LengthContext context = {whole, reader->frame, layout->bleed, layout->safe, layout->dpi};
    double measure;
    const char *fault = length_parse(part.text, &context, &measure);
    if (fault) {
        const char *kind = row && row->type == VALUE_NUMBER ? "a number" : "a length";
        refuse(reader, part, arena_printf(reader->arena, "%s: %s", kind, fault));
        return otherwise;
    }
    if (!row || row->high == 0 || (measure >= row->low && measure <= row->high))
        return measure;
    if (reader->frame_unknown && row->type != VALUE_NUMBER &&
        (strchr(part.text, '%') || strstr(part.text, "width") || strstr(part.text, "height")))
        return otherwise;
    refuse(reader, part,
           row->high == MAX_LENGTH
               ? arena_printf(reader->arena, "in range: it must be %g or more", row->low)
               : arena_printf(reader->arena, "in range: it must be from %g to %g", row->low,
                              row->high));
    return otherwise;
}

double value_number(const ValueReader *reader, Property property, double otherwise) {
    ValuePart part = part_of(reader, property);
    if (!part.text)
        return otherwise;
    if (property == PROPERTY_ICON_SIZE && strpbrk(part.text, "cimnptx")) {
        diag_help(refuse(reader, part, "a number"),
                  "write how many times the letters' height it is, such as 1.3");
        return otherwise;
    }
    /* Points are this key's unit already. */
    if (property == PROPERTY_MIN_SIZE && g_str_has_suffix(part.text, "pt"))
        part.text = arena_strndup(reader->arena, part.text, strlen(part.text) - 2);
    else if (property == PROPERTY_MIN_SIZE && g_str_has_suffix(part.text, "px") &&
             reader->layout->dpi > 0)
        part.text = arena_printf(reader->arena, "(%.*s) * 72 / %.0f", (int)strlen(part.text) - 2,
                                 part.text, reader->layout->dpi);
    return measure_of(reader, part, 1, row_of(reader, property), otherwise);
}

static double whole_of(const ValueReader *reader, Axis axis) {
    Size frame = reader->frame;
    return axis == AXIS_ACROSS ? frame.width
           : axis == AXIS_DOWN ? frame.height
                               : fmin(frame.width, frame.height);
}

double value_length(const ValueReader *reader, Property property, Axis axis, double otherwise) {
    ValuePart part = part_of(reader, property);
    if (!part.text)
        return otherwise;
    return measure_of(reader, part, whole_of(reader, axis), row_of(reader, property), otherwise);
}

Size value_pair(const ValueReader *reader, Property property, Size otherwise) {
    ValueParts parts = parts_of(reader, property);
    const LayoutKey *row = row_of(reader, property);
    if (parts.count == 1) {
        double both = measure_of(reader, parts.items[0], whole_of(reader, AXIS_SHORTER), row,
                                 otherwise.width);
        return (Size){both, both};
    }
    if (parts.count == 2)
        return (Size){
            measure_of(reader, parts.items[0], reader->frame.width, row, otherwise.width),
            measure_of(reader, parts.items[1], reader->frame.height, row, otherwise.height)};
    if (parts.count > 2)
        refuse(reader, part_of(reader, property), "one length or two");
    return otherwise;
}

Size value_shares(const ValueReader *reader, Property property, Size otherwise) {
    ValueParts parts = parts_of(reader, property);
    const Value *value = reader->element->values[property];
    double shares[] = {otherwise.width, otherwise.height};
    if (parts.count != COUNT_OF(shares)) {
        if (parts.count > 0 || (value && !value->snippet.text))
            refuse(reader, part_of(reader, property), "a point, across and down: [30%, 20%]");
        return otherwise;
    }
    for (size_t i = 0; i < parts.count; i++) {
        double share = measure_of(reader, parts.items[i], 1, NULL, shares[i]);
        if (share >= 0 && share <= 1)
            shares[i] = share;
        else
            refuse(reader, parts.items[i], "a share of the picture, from 0% to 100%");
    }
    return (Size){shares[0], shares[1]};
}

Radii value_radii(const ValueReader *reader) {
    ValueParts parts = parts_of(reader, PROPERTY_RADIUS);
    Radii radii = {0};
    if (parts.count == 1)
        return radii_even(measure_of(reader, parts.items[0], whole_of(reader, AXIS_SHORTER),
                                     row_of(reader, PROPERTY_RADIUS), 0));
    const Value *value = reader->element->values[PROPERTY_RADIUS];
    if (parts.count == COUNT_OF(radii.corners))
        for (size_t i = 0; i < parts.count; i++)
            radii.corners[i] = measure_of(reader, parts.items[i], whole_of(reader, AXIS_SHORTER),
                                          row_of(reader, PROPERTY_RADIUS), 0);
    else if (parts.count > 0 || (value && !value->snippet.text))
        diag_help(refuse(reader, part_of(reader, PROPERTY_RADIUS), "one length or four"),
                  "list the corners clockwise from the top left: [3, 3, 0, 0]");
    return radii;
}

double radii_largest(Radii radii) {
    return fmax(fmax(radii.corners[0], radii.corners[1]), fmax(radii.corners[2], radii.corners[3]));
}

Texts value_texts(const ValueReader *reader, Property property) {
    ValueParts parts = parts_of(reader, property);
    Texts texts = {0};
    VECTOR_EACH (part, parts)
        if (part->text && *part->text)
            VECTOR_PUSH(reader->arena, texts, part->text);
    return texts;
}

bool value_fills(const ValueReader *reader, Property property) {
    return strcmp(value_text(reader, property, ""), "fill") == 0;
}

static Colour colour_of(const ValueReader *reader, ValuePart part, Colour otherwise) {
    if (part.text && !colour_parse(part.text, &otherwise))
        diag_help(
            refuse(reader, part, "a colour"),
            colour_is_function(part.text)
                ? "write red, green and blue from 0 to 255 and perhaps an alpha from 0 to 1, all "
                  "in quotes: \"rgb(200, 30, 30)\""
                : "write \"#rgb\" or \"#rrggbb\" in quotes, a CSS name such as tomato, or none");
    return otherwise;
}

Colour value_colour(const ValueReader *reader, Property property, Colour otherwise) {
    return colour_of(reader, part_of(reader, property), otherwise);
}

ColourSwaps value_swaps(const ValueReader *reader) {
    ValueParts parts = parts_of(reader, PROPERTY_RECOLOUR);
    ColourSwaps swaps = {0};
    for (size_t i = 0; i + 1 < parts.count; i += 2) {
        ValuePart from = parts.items[i], to = parts.items[i + 1];
        if (to.value->hole != NOT_FOUND && to.text && !*to.text)
            to.text = NULL;
        ColourSwap swap = {colour_of(reader, from, BLACK), colour_of(reader, to, BLACK)};
        if (from.text && to.text)
            VECTOR_PUSH(reader->arena, swaps, swap);
    }
    return swaps;
}

/* `gold` or `gold 30%`. */
static Stop stop_of(const ValueReader *reader, ValuePart part, double even_place) {
    Stop stop = {.place = even_place};
    const char *space = part.text ? strrchr(part.text, ' ') : NULL;
    if (space && g_ascii_isdigit(space[1]) && !strchr(space, ')')) {
        stop.place = measure_of(reader, (ValuePart){part.value, space + 1}, 1, NULL, even_place);
        part.text = arena_strndup(reader->arena, part.text, (size_t)(space - part.text));
    }
    stop.colour = colour_of(reader, part, BLACK);
    return stop;
}

Paint value_paint(const ValueReader *reader, Property property, Colour otherwise) {
    const Value *value = reader->element->values[property];
    if (!value || value->gradient == PAINT_SOLID)
        return solid(value_colour(reader, property, otherwise));
    ValueParts parts = parts_of(reader, property);
    Stop *stops = ARENA_ARRAY(reader->arena, Stop, parts.count);
    Paint paint = {.kind = value->gradient, .stops = stops, .stop_count = parts.count};
    double count = (double)parts.count;
    for (size_t i = 0; i < parts.count; i++) {
        stops[i] = stop_of(reader, parts.items[i], (double)i / (count - 1));
        paint.colour.red += stops[i].colour.red / count;
        paint.colour.green += stops[i].colour.green / count;
        paint.colour.blue += stops[i].colour.blue / count;
        paint.colour.alpha += stops[i].colour.alpha / count;
    }
    ValuePart angle = {value->angle, text_of(reader, value->angle)};
    paint.angle = measure_of(reader, angle, 1, NULL, 90);
    return paint;
}

Box box_inset(Box box, double inset) {
    double across = fmin(inset, box.width / 2), down = fmin(inset, box.height / 2);
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

/* `side` is 0 for the near edge, 1 for the middle and 2 for the far edge. */
static double anchored(double offset, double length, double whole, int side) {
    return (whole - length) * side / 2 + (side == 2 ? -offset : offset);
}

static Box measured_box(const ValueReader *reader, const ValuePart *parts) {
    static const LayoutKey positive = {.type = VALUE_LENGTH, .high = MAX_LENGTH};
    Size frame = reader->frame;
    double x = measure_of(reader, parts[0], frame.width, NULL, 0);
    double y = measure_of(reader, parts[1], frame.height, NULL, 0);
    double width = measure_of(reader, parts[2], frame.width, &positive, frame.width);
    double height = measure_of(reader, parts[3], frame.height, &positive, frame.height);
    int anchor = value_word(reader, PROPERTY_ANCHOR, 0);
    return (Box){anchored(x, width, frame.width, anchor % 3),
                 anchored(y, height, frame.height, anchor / 3), width, height};
}

Box value_box(const ValueReader *reader) {
    static const char *const names[] = {"all", "card", "bleed", "safe", NULL};
    const double insets[] = {0, 0, -reader->layout->bleed, reader->layout->safe};
    const Value *value = reader->element->values[PROPERTY_BOX];
    Box box = {0, 0, reader->frame.width, reader->frame.height};
    ValueParts parts = parts_of(reader, PROPERTY_BOX);
    if (parts.count == 4)
        box = measured_box(reader, parts.items);
    else if (parts.count == 1 && value->snippet.text && g_ascii_isalpha(parts.items[0].text[0]))
        box = box_inset(box, insets[word_of(reader, parts.items[0], names, 0)]);
    else if (parts.count > 0 || (value && !value->snippet.text))
        diag_help(refuse(reader, part_of(reader, PROPERTY_BOX), "a box"),
                  "write four lengths, [x, y, width, height], or all, card, bleed or safe");
    return box_inset(box, value_length(reader, PROPERTY_INSET, AXIS_SHORTER, 0));
}

static Points regular_points(const ValueReader *reader, ValuePart sides) {
    static const LayoutKey range = {.type = VALUE_NUMBER, .low = 3, .high = MAX_CORNERS};
    double inner = value_number(reader, PROPERTY_STAR, -1);
    int count = (int)measure_of(reader, sides, 1, &range, 0) * (inner < 0 ? 1 : 2);
    Points points = {0};
    for (int i = 0; i < count; i++) {
        double angle = 2 * G_PI * i / count, reach = inner >= 0 && i % 2 ? inner : 1;
        VECTOR_PUSH(reader->arena, points,
                    (Point){reader->frame.width * (1 + reach * sin(angle)) / 2,
                            reader->frame.height * (1 - reach * cos(angle)) / 2});
    }
    return points;
}

Points value_points(const ValueReader *reader) {
    const Value *value = reader->element->values[PROPERTY_CONTENT];
    bool polygon = reader->element->kind == ELEMENT_POLYGON;
    ValueParts parts = parts_of(reader, PROPERTY_CONTENT);
    Points points = {0};
    if (polygon && parts.count == 1)
        return regular_points(reader, parts.items[0]);
    if (parts.count == 0 && value->snippet.text)
        return points;
    if (parts.count % 2 || parts.count / 2 < (polygon ? 3 : 2) || parts.count / 2 > MAX_CORNERS) {
        diag_help(refuse(reader, part_of(reader, PROPERTY_CONTENT), "a list of points"),
                  "write an x and a y for each of %d to %d points", polygon ? 3 : 2, MAX_CORNERS);
        return points;
    }
    for (size_t i = 0; i < parts.count; i += 2)
        VECTOR_PUSH(reader->arena, points,
                    (Point){measure_of(reader, parts.items[i], reader->frame.width, NULL, 0),
                            measure_of(reader, parts.items[i + 1], reader->frame.height, NULL, 0)});
    return points;
}

/* What the data's units span: x, y, width and height, or only the last two. */
static Box view_of(const ValueReader *reader) {
    ValueParts parts = parts_of(reader, PROPERTY_VIEW);
    Box frame = {0, 0, reader->frame.width, reader->frame.height};
    if (!reader->element->values[PROPERTY_VIEW])
        return frame;
    double numbers[] = {0, 0, 1, 1};
    bool counted = parts.count == 2 || parts.count == 4;
    for (size_t i = 0; counted && i < parts.count; i++)
        numbers[4 - parts.count + i] = measure_of(reader, parts.items[i], 1, NULL, 1);
    if (counted && numbers[2] > 0 && numbers[3] > 0)
        return (Box){numbers[0], numbers[1], numbers[2], numbers[3]};
    if (parts.count > 0 || !reader->element->values[PROPERTY_VIEW]->snippet.text)
        diag_help(refuse(reader, part_of(reader, PROPERTY_VIEW), "a view"),
                  "write [width, height] above 0, or [x, y, width, height] as in an SVG's viewBox");
    return frame;
}

PathSteps value_path(const ValueReader *reader) {
    ValuePart part = part_of(reader, PROPERTY_CONTENT);
    Box view = view_of(reader);
    PathSteps steps = {0};
    const char *fault = part.text ? path_data_parse(reader->arena, part.text, &steps) : NULL;
    bool scaled = view.width > 0 && view.height > 0;
    VECTOR_EACH (step, steps)
        for (Point *point = step->points; scaled && point < step->points + 3; point++) {
            *point = (Point){(point->x - view.x) * reader->frame.width / view.width,
                             (point->y - view.y) * reader->frame.height / view.height};
            if (!fault && !(fmax(fabs(point->x), fabs(point->y)) <= MAX_LENGTH))
                fault = "it reaches too far";
        }
    if (!fault)
        return steps;
    diag_help(refuse(reader, part, arena_printf(reader->arena, "a path: %s", fault)),
              "write it as the `d` of an SVG path, such as \"M 0 0 Q 10 8 20 0 Z\"");
    return (PathSteps){0};
}

void value_check(const ValueReader *reader, const LayoutKey *row) {
    Property property = row->property;
    ValueType type = row->type;
    if (type == VALUE_WORD)
        value_word(reader, property, 0);
    else if (type == VALUE_FLAG)
        value_flag(reader, property, false);
    else if (type == VALUE_NUMBER)
        value_number(reader, property, 0);
    else if (type == VALUE_LENGTH)
        value_length(reader, property, AXIS_SHORTER, 0);
    else if (type == VALUE_PAIR || (type == VALUE_SIZE && !value_fills(reader, property)))
        value_pair(reader, property, (Size){0});
    else if (type == VALUE_SHARES)
        value_shares(reader, property, (Size){0});
    else if (type == VALUE_SHADOW)
        value_has_shadow(reader);
    else if (type == VALUE_PATH)
        value_path(reader);
    else if (type == VALUE_RADII)
        value_radii(reader);
    else if (type == VALUE_SWAPS)
        value_swaps(reader);
    else if (type == VALUE_BOX)
        value_box(reader);
    else if (type == VALUE_POINTS)
        value_points(reader);
    else if (type == VALUE_COLOUR || type == VALUE_PAINT)
        value_paint(reader, property, BLACK);
}
