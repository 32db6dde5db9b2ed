#include "schema/layout/layout_value.h"

#include <glib.h>
#include <math.h>
#include <string.h>

/* One of a list's scalars, or one of a text's comma-separated parts. */
typedef struct Part {
    const Value *value;
    const char *text; /* NULL where a hole was passed over */
} Part;

typedef VECTOR(Part) Parts;

static const LayoutKey *row_of(const Reading *reading, Property property) {
    return layout_key(1u << reading->element->kind | OWNER_ARRANGE, property);
}

static const char *text_of(const Reading *reading, const Value *value) {
    if (!value)
        return NULL;
    if (value->hole == NOT_FOUND)
        return value->snippet.text;
    const char *text = reading->fill(reading, value);
    return text && *text ? text : NULL;
}

static Part part_of(const Reading *reading, Property property) {
    const Value *value = reading->element->values[property];
    return (Part){value, text_of(reading, value)};
}

static Parts split(const Reading *reading, Part whole) {
    Parts parts = {0};
    for (const char *at = whole.text; at;) {
        const char *comma = strchr(at, ',');
        char *text = arena_strndup(reading->arena, at, comma ? (size_t)(comma - at) : strlen(at));
        VECTOR_PUSH(reading->arena, parts, (Part){whole.value, g_strstrip(text)});
        at = comma ? comma + 1 : NULL;
    }
    return parts;
}

/* None for a value that is left out or passed over. */
static Parts parts_of(const Reading *reading, Property property) {
    const Value *value = reading->element->values[property];
    if (!value || value->snippet.text)
        return split(reading, part_of(reading, property));
    Parts parts = {0};
    VECTOR_EACH (item, value->items) {
        const char *text =
            (*item)->hole == NOT_FOUND ? (*item)->snippet.text : reading->fill(reading, *item);
        VECTOR_PUSH(reading->arena, parts, (Part){*item, text});
    }
    return parts;
}

static Diagnostic *refuse(const Reading *reading, Part part, const char *wanted) {
    const char *message = part.text && *part.text
                              ? arena_printf(reading->arena, "`%.60s` is not %s", part.text, wanted)
                              : arena_printf(reading->arena, "this is not %s", wanted);
    return reading->refuse(reading, part.value, message);
}

const char *reading_text(const Reading *reading, Property property, const char *otherwise) {
    const char *text = part_of(reading, property).text;
    return text ? text : otherwise;
}

static int word_of(const Reading *reading, Part part, const char *const *words, int otherwise) {
    if (!part.text)
        return otherwise;
    for (int i = 0; words[i]; i++)
        if (strcmp(part.text, words[i]) == 0)
            return i;
    Suggestion nearest = {.typed = part.text};
    Buffer wanted = {.arena = reading->arena};
    for (int i = 0; words[i]; i++) {
        suggestion_offer(&nearest, words[i]);
        buffer_printf(&wanted, "%s`%s`", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    Diagnostic *refusal = refuse(reading, part, buffer_text(&wanted));
    if (part.value->hole == NOT_FOUND)
        diag_suggest(refusal, part.value->snippet.span, &nearest);
    return otherwise;
}

int reading_word(const Reading *reading, Property property, int otherwise) {
    Part part = part_of(reading, property);
    return part.text ? word_of(reading, part, row_of(reading, property)->words, otherwise)
                     : otherwise;
}

bool reading_flag(const Reading *reading, Property property, bool otherwise) {
    static const char *const truths[] = {"false", "true", NULL};
    return word_of(reading, part_of(reading, property), truths, otherwise);
}

/* `row` holds the range, and may be NULL. */
static double measure_of(const Reading *reading, Part part, double whole, const LayoutKey *row,
                         double otherwise) {
    if (!part.text)
        return otherwise;
    const Layout *layout = reading->layout;
    Yardstick yardstick = {whole, reading->frame, layout->bleed, layout->safe};
    double measure;
    const char *fault = measure_parse(part.text, &yardstick, &measure);
    if (fault) {
        const char *kind = row && row->type == VALUE_NUMBER ? "a number" : "a length";
        refuse(reading, part, arena_printf(reading->arena, "%s: %s", kind, fault));
        return otherwise;
    }
    if (!row || row->high == 0 || (measure >= row->low && measure <= row->high))
        return measure;
    if (reading->frame_unknown && row->type != VALUE_NUMBER &&
        (strchr(part.text, '%') || strstr(part.text, "width") || strstr(part.text, "height")))
        return otherwise;
    refuse(reading, part,
           row->high == MAX_MEASURE
               ? arena_printf(reading->arena, "in range: it must be %g or more", row->low)
               : arena_printf(reading->arena, "in range: it must be from %g to %g", row->low,
                              row->high));
    return otherwise;
}

double reading_number(const Reading *reading, Property property, double otherwise) {
    Part part = part_of(reading, property);
    if (!part.text)
        return otherwise;
    /* Points are this key's unit already. */
    if (property == PROPERTY_MIN_SIZE && g_str_has_suffix(part.text, "pt"))
        part.text = arena_strndup(reading->arena, part.text, strlen(part.text) - 2);
    return measure_of(reading, part, 1, row_of(reading, property), otherwise);
}

static double whole_of(const Reading *reading, Axis axis) {
    Size frame = reading->frame;
    return axis == AXIS_ACROSS ? frame.width
           : axis == AXIS_DOWN ? frame.height
                               : fmin(frame.width, frame.height);
}

double reading_length(const Reading *reading, Property property, Axis axis, double otherwise) {
    Part part = part_of(reading, property);
    if (!part.text)
        return otherwise;
    return measure_of(reading, part, whole_of(reading, axis), row_of(reading, property), otherwise);
}

Size reading_pair(const Reading *reading, Property property, Size otherwise) {
    Parts parts = parts_of(reading, property);
    const LayoutKey *row = row_of(reading, property);
    if (parts.count == 1) {
        double both = measure_of(reading, parts.items[0], whole_of(reading, AXIS_SHORTER), row,
                                 otherwise.width);
        return (Size){both, both};
    }
    if (parts.count == 2)
        return (Size){
            measure_of(reading, parts.items[0], reading->frame.width, row, otherwise.width),
            measure_of(reading, parts.items[1], reading->frame.height, row, otherwise.height)};
    if (parts.count > 2)
        refuse(reading, part_of(reading, property), "one length or two");
    return otherwise;
}

bool reading_fills(const Reading *reading, Property property) {
    return strcmp(reading_text(reading, property, ""), "fill") == 0;
}

static Colour colour_of(const Reading *reading, Part part, Colour otherwise) {
    if (part.text && !colour_parse(part.text, &otherwise))
        diag_help(refuse(reading, part, "a colour"),
                  "write \"#rgb\" or \"#rrggbb\" in quotes, a CSS name such as tomato, or none");
    return otherwise;
}

Colour reading_colour(const Reading *reading, Property property, Colour otherwise) {
    return colour_of(reading, part_of(reading, property), otherwise);
}

/* `gold` or `gold 30%`. */
static Stop stop_of(const Reading *reading, Part part, double even_place) {
    Stop stop = {.place = even_place};
    const char *space = part.text ? strrchr(part.text, ' ') : NULL;
    if (space && g_ascii_isdigit(space[1])) {
        stop.place = measure_of(reading, (Part){part.value, space + 1}, 1, NULL, even_place);
        part.text = arena_strndup(reading->arena, part.text, (size_t)(space - part.text));
    }
    stop.colour = colour_of(reading, part, BLACK);
    return stop;
}

Paint reading_paint(const Reading *reading, Property property, Colour otherwise) {
    const Value *value = reading->element->values[property];
    if (!value || value->gradient == PAINT_SOLID)
        return solid(reading_colour(reading, property, otherwise));
    Parts parts = parts_of(reading, property);
    Stop *stops = ARENA_ARRAY(reading->arena, Stop, parts.count);
    Paint paint = {.kind = value->gradient, .stops = stops, .stop_count = parts.count};
    double count = (double)parts.count;
    for (size_t i = 0; i < parts.count; i++) {
        stops[i] = stop_of(reading, parts.items[i], (double)i / (count - 1));
        paint.colour.red += stops[i].colour.red / count;
        paint.colour.green += stops[i].colour.green / count;
        paint.colour.blue += stops[i].colour.blue / count;
        paint.colour.alpha += stops[i].colour.alpha / count;
    }
    Part angle = {value->angle, text_of(reading, value->angle)};
    paint.angle = measure_of(reading, angle, 1, NULL, 90);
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

static Box measured_box(const Reading *reading, const Part *parts) {
    static const LayoutKey positive = {.type = VALUE_LENGTH, .high = MAX_MEASURE};
    Size frame = reading->frame;
    double x = measure_of(reading, parts[0], frame.width, NULL, 0);
    double y = measure_of(reading, parts[1], frame.height, NULL, 0);
    double width = measure_of(reading, parts[2], frame.width, &positive, frame.width);
    double height = measure_of(reading, parts[3], frame.height, &positive, frame.height);
    int anchor = reading_word(reading, PROPERTY_ANCHOR, 0);
    return (Box){anchored(x, width, frame.width, anchor % 3),
                 anchored(y, height, frame.height, anchor / 3), width, height};
}

Box reading_box(const Reading *reading) {
    static const char *const names[] = {"all", "card", "bleed", "safe", NULL};
    const double insets[] = {0, 0, -reading->layout->bleed, reading->layout->safe};
    const Value *value = reading->element->values[PROPERTY_BOX];
    Box box = {0, 0, reading->frame.width, reading->frame.height};
    Parts parts = parts_of(reading, PROPERTY_BOX);
    if (parts.count == 4)
        box = measured_box(reading, parts.items);
    else if (parts.count == 1 && value->snippet.text && g_ascii_isalpha(parts.items[0].text[0]))
        box = box_inset(box, insets[word_of(reading, parts.items[0], names, 0)]);
    else if (parts.count > 0 || (value && !value->snippet.text))
        diag_help(refuse(reading, part_of(reading, PROPERTY_BOX), "a box"),
                  "write four lengths, [x, y, width, height], or all, card, bleed or safe");
    return box_inset(box, reading_length(reading, PROPERTY_INSET, AXIS_SHORTER, 0));
}

static Points regular_points(const Reading *reading, Part sides) {
    static const LayoutKey range = {.type = VALUE_NUMBER, .low = 3, .high = MAX_CORNERS};
    double inner = reading_number(reading, PROPERTY_STAR, -1);
    int count = (int)measure_of(reading, sides, 1, &range, 0) * (inner < 0 ? 1 : 2);
    Points points = {0};
    for (int i = 0; i < count; i++) {
        double angle = 2 * G_PI * i / count, reach = inner >= 0 && i % 2 ? inner : 1;
        VECTOR_PUSH(reading->arena, points,
                    (Point){reading->frame.width * (1 + reach * sin(angle)) / 2,
                            reading->frame.height * (1 - reach * cos(angle)) / 2});
    }
    return points;
}

Points reading_points(const Reading *reading) {
    const Value *value = reading->element->values[PROPERTY_CONTENT];
    bool polygon = reading->element->kind == ELEMENT_POLYGON;
    Parts parts = parts_of(reading, PROPERTY_CONTENT);
    Points points = {0};
    if (polygon && parts.count == 1)
        return regular_points(reading, parts.items[0]);
    if (parts.count == 0 && value->snippet.text)
        return points;
    if (parts.count % 2 || parts.count / 2 < (polygon ? 3 : 2) || parts.count / 2 > MAX_CORNERS) {
        diag_help(refuse(reading, part_of(reading, PROPERTY_CONTENT), "a list of points"),
                  "write an x and a y for each of %d to %d points", polygon ? 3 : 2, MAX_CORNERS);
        return points;
    }
    for (size_t i = 0; i < parts.count; i += 2)
        VECTOR_PUSH(
            reading->arena, points,
            (Point){measure_of(reading, parts.items[i], reading->frame.width, NULL, 0),
                    measure_of(reading, parts.items[i + 1], reading->frame.height, NULL, 0)});
    return points;
}

void reading_check(const Reading *reading, const LayoutKey *row) {
    Property property = row->property;
    ValueType type = row->type;
    if (type == VALUE_WORD)
        reading_word(reading, property, 0);
    else if (type == VALUE_FLAG)
        reading_flag(reading, property, false);
    else if (type == VALUE_NUMBER)
        reading_number(reading, property, 0);
    else if (type == VALUE_LENGTH)
        reading_length(reading, property, AXIS_SHORTER, 0);
    else if (type == VALUE_PAIR || (type == VALUE_SIZE && !reading_fills(reading, property)))
        reading_pair(reading, property, (Size){0});
    else if (type == VALUE_BOX)
        reading_box(reading);
    else if (type == VALUE_POINTS)
        reading_points(reading);
    else if (type == VALUE_COLOUR || type == VALUE_PAINT)
        reading_paint(reading, property, BLACK);
}
