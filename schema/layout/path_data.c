#include "schema/layout/path_data.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define BLANKS " \t\r\n"

typedef struct PathParser {
    Arena *arena;
    const char *at;
    PathSteps steps;
    Point pen, start; /* the end of the last step, and where its outline began */
    Point control;    /* the last control point, which S and T mirror */
    char command, previous;
    const char *fault;
} PathParser;

static void fail(PathParser *parser, const char *wanted) {
    if (parser->fault)
        return;
    int shown = (int)(g_utf8_offset_to_pointer(parser->at, MIN(12, g_utf8_strlen(parser->at, 48))) -
                      parser->at);
    parser->fault = shown ? arena_printf(parser->arena, "%s at `%.*s`", wanted, shown, parser->at)
                          : arena_printf(parser->arena, "%s at its end", wanted);
}

static void skip_separator(PathParser *parser) {
    parser->at += strspn(parser->at, BLANKS);
    parser->at += *parser->at == ',';
    parser->at += strspn(parser->at, BLANKS);
}

static bool starts_number(const char *at) {
    at += *at == '-' || *at == '+';
    return g_ascii_isdigit(at[*at == '.']) && !(at[0] == '0' && g_ascii_tolower(at[1]) == 'x');
}

static double number(PathParser *parser) {
    char *end = NULL;
    double value = starts_number(parser->at) ? g_ascii_strtod(parser->at, &end) : 0;
    if (!end || fabs(value) > MAX_LENGTH) {
        fail(parser, end ? "a number is too large" : "a number is missing");
        return 0;
    }
    parser->at = end;
    skip_separator(parser);
    return value;
}

/* One digit, which needs no space after it. */
static bool flag(PathParser *parser) {
    char digit = *parser->at;
    if (digit != '0' && digit != '1') {
        fail(parser, "an arc needs 0 or 1");
        return false;
    }
    parser->at++;
    skip_separator(parser);
    return digit == '1';
}

static Point origin(const PathParser *parser) {
    return g_ascii_islower(parser->command) ? parser->pen : (Point){0};
}

static Point point(PathParser *parser) {
    double x = number(parser), y = number(parser);
    return (Point){origin(parser).x + x, origin(parser).y + y};
}

static void add(PathParser *parser, PathStepKind kind, Point first, Point second, Point end) {
    VECTOR_PUSH(parser->arena, parser->steps, (PathStep){kind, {first, second, end}});
    parser->pen = end;
}

static void add_straight(PathParser *parser, PathStepKind kind, Point end) {
    add(parser, kind, end, end, end);
}

static Point between(Point from, Point to, double share) {
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* The control point that goes on smoothly from a curve made by one of these commands. */
static Point mirrored_control(const PathParser *parser, const char *commands) {
    return strchr(commands, g_ascii_toupper(parser->previous))
               ? between(parser->control, parser->pen, 2)
               : parser->pen;
}

static void cubic(PathParser *parser, Point first) {
    parser->control = point(parser);
    add(parser, STEP_CURVE, first, parser->control, point(parser));
}

static void quadratic(PathParser *parser, Point control) {
    Point end = point(parser);
    parser->control = control;
    add(parser, STEP_CURVE, between(parser->pen, control, 2.0 / 3), between(end, control, 2.0 / 3),
        end);
}

static Point turned(Point vector, double angle) {
    return (Point){vector.x * cos(angle) - vector.y * sin(angle),
                   vector.x * sin(angle) + vector.y * cos(angle)};
}

typedef struct ArcEllipse {
    Point middle, radii;
    double tilt;
} ArcEllipse;

/* The point at this angle, moved along its tangent by `reach`. */
static Point on_ellipse(const ArcEllipse *ellipse, double angle, double reach) {
    Point round = turned((Point){1, reach}, angle);
    Point offset =
        turned((Point){round.x * ellipse->radii.x, round.y * ellipse->radii.y}, ellipse->tilt);
    return (Point){ellipse->middle.x + offset.x, ellipse->middle.y + offset.y};
}

/* The middle is found where the ellipse is a unit circle. Radii that are too short grow, as SVG
 * asks. */
static void arc(PathParser *parser) {
    const double least = 1e-6;
    ArcEllipse ellipse = {.radii.x = fabs(number(parser))};
    ellipse.radii.y = fabs(number(parser));
    ellipse.tilt = number(parser) * G_PI / 180;
    bool large = flag(parser), clockwise = flag(parser);
    Point from = parser->pen, to = point(parser);
    Point half = turned((Point){(from.x - to.x) / 2, (from.y - to.y) / 2}, -ellipse.tilt);
    if (fmin(ellipse.radii.x, ellipse.radii.y) < least || hypot(half.x, half.y) < least) {
        add_straight(parser, STEP_LINE, to);
        return;
    }
    half = (Point){half.x / ellipse.radii.x, half.y / ellipse.radii.y};
    double growth = fmax(1, hypot(half.x, half.y));
    ellipse.radii = (Point){ellipse.radii.x * growth, ellipse.radii.y * growth};
    half = (Point){half.x / growth, half.y / growth};
    double chord = fmin(1, hypot(half.x, half.y));
    double aside = (large == clockwise ? -1 : 1) * sqrt(1 - chord * chord) / chord;
    Point middle = {aside * half.y, -aside * half.x};
    Point offset =
        turned((Point){middle.x * ellipse.radii.x, middle.y * ellipse.radii.y}, ellipse.tilt);
    ellipse.middle = (Point){(from.x + to.x) / 2 + offset.x, (from.y + to.y) / 2 + offset.y};
    double angle = atan2(half.y - middle.y, half.x - middle.x);
    double sweep = large ? 2 * G_PI - 2 * asin(chord) : 2 * asin(chord);
    int pieces = MAX(1, (int)ceil(sweep / G_PI_2 - least));
    double step = (clockwise ? sweep : -sweep) / pieces, reach = 4 * tan(step / 4) / 3;
    for (int i = 0; i < pieces; i++)
        add(parser, STEP_CURVE, on_ellipse(&ellipse, angle + step * i, reach),
            on_ellipse(&ellipse, angle + step * (i + 1), -reach),
            i + 1 == pieces ? to : on_ellipse(&ellipse, angle + step * (i + 1), 0));
}

static void arguments(PathParser *parser) {
    switch (g_ascii_toupper(parser->command)) {
    case 'M':
        add_straight(parser, STEP_MOVE, parser->start = point(parser));
        break;
    case 'L':
        add_straight(parser, STEP_LINE, point(parser));
        break;
    case 'H':
        add_straight(parser, STEP_LINE, (Point){origin(parser).x + number(parser), parser->pen.y});
        break;
    case 'V':
        add_straight(parser, STEP_LINE, (Point){parser->pen.x, origin(parser).y + number(parser)});
        break;
    case 'C':
        cubic(parser, point(parser));
        break;
    case 'S':
        cubic(parser, mirrored_control(parser, "CS"));
        break;
    case 'Q':
        quadratic(parser, point(parser));
        break;
    case 'T':
        quadratic(parser, mirrored_control(parser, "QT"));
        break;
    case 'A':
        arc(parser);
        break;
    default:
        add_straight(parser, STEP_CLOSE, parser->start);
    }
}

/* Further numbers repeat the command before them, and after a move they are lines. */
static void command(PathParser *parser) {
    char last = parser->previous = parser->command;
    if (!last && g_ascii_toupper(*parser->at) != 'M') {
        fail(parser, "it must start with M");
    } else if (strchr("MLHVCSQTAZ", g_ascii_toupper(*parser->at))) {
        parser->command = *parser->at++;
        skip_separator(parser);
    } else if (!starts_number(parser->at) || g_ascii_toupper(last) == 'Z') {
        fail(parser, "one of the letters M, L, H, V, C, S, Q, T, A and Z is missing");
    } else if (g_ascii_toupper(last) == 'M') {
        parser->command = last == 'M' ? 'L' : 'l';
    }
}

const char *path_data_parse(Arena *arena, const char *text, PathSteps *steps) {
    PathParser parser = {.arena = arena, .at = text + strspn(text, BLANKS)};
    do {
        command(&parser);
        if (!parser.fault)
            arguments(&parser);
        if (parser.steps.count > MAX_PATH_STEPS)
            return arena_printf(arena, "it has more than the limit of %d steps", MAX_PATH_STEPS);
    } while (*parser.at && !parser.fault);
    if (!parser.fault)
        *steps = parser.steps;
    return parser.fault;
}
