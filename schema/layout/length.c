#include "schema/layout/length.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#define INCHES(width, height)                                                                      \
    { (width) * MM_PER_INCH, (height)*MM_PER_INCH }

enum { MAX_BRACKETS = 32 };

const NamedSize card_sizes[] = {
    {"poker", INCHES(2.5, 3.5)},
    {"bridge", INCHES(2.25, 3.5)},
    {"tarot", INCHES(2.75, 4.75)},
    {"mini", INCHES(1.75, 2.5)},
    {"square", INCHES(3.5, 3.5)},
    {"jumbo", INCHES(3.5, 5.5)},
    {"standard", {63, 88}},
    {"euro", {59, 92}},
    {"us", {56, 87}},
    {"mini-euro", {44, 67}},
    {"mini-us", {41, 63}},
    {0},
};

const NamedSize paper_sizes[] = {
    {"a4", {210, 297}},          {"letter", INCHES(8.5, 11)}, {"a3", {297, 420}},
    {"a5", {148, 210}},          {"a6", {105, 148}},          {"legal", INCHES(8.5, 14)},
    {"tabloid", INCHES(11, 17)}, {"sra3", {320, 450}},        {0},
};

static const struct {
    const char *name;
    double millimetres;
} units[] = {{"mm", 1}, {"cm", 10}, {"in", MM_PER_INCH}, {"pt", MM_PER_POINT}};

typedef struct LengthParser {
    const char *at;
    const LengthContext *context;
    double dpi;
    int depth;
    const char *fault;
} LengthParser;

static double fail(LengthParser *parser, const char *fault) {
    if (!parser->fault)
        parser->fault = fault;
    return 0;
}

static void skip_spaces(LengthParser *parser) {
    while (g_ascii_isspace(*parser->at))
        parser->at++;
}

static bool take(LengthParser *parser, const char *word) {
    skip_spaces(parser);
    size_t length = strlen(word);
    if (g_ascii_strncasecmp(parser->at, word, length) != 0)
        return false;
    parser->at += length;
    return true;
}

/* Not strtod, which would take the `0x3` of `0x3in` for hexadecimal, and follows the locale. */
static bool take_number(LengthParser *parser, double *number) {
    skip_spaces(parser);
    const char *at = parser->at;
    if (!g_ascii_isdigit(at[at[0] == '.']))
        return false;
    double digits = 0, divisor = 1;
    for (; g_ascii_isdigit(*at); at++)
        digits = digits * 10 + (*at - '0');
    if (*at == '.')
        for (at++; g_ascii_isdigit(*at); at++) {
            digits = digits * 10 + (*at - '0');
            divisor *= 10;
        }
    parser->at = at;
    *number = digits / divisor;
    return true;
}

/* The unit's millimetres, or 0 if none is written. */
static double take_unit(LengthParser *parser) {
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (take(parser, units[i].name))
            return units[i].millimetres;
    if (!take(parser, "px"))
        return 0;
    return parser->dpi > 0 ? MM_PER_INCH / parser->dpi
                           : fail(parser, "pixels need a resolution: give the deck `dpi: 300`");
}

static double sum(LengthParser *parser);

/* named = "width" | "height" | "bleed" | "safe" */
static double named(LengthParser *parser) {
    const LengthContext *context = parser->context;
    if (context && take(parser, "width"))
        return context->frame.width;
    if (context && take(parser, "height"))
        return context->frame.height;
    if (context && take(parser, "bleed"))
        return context->bleed;
    if (context && take(parser, "safe"))
        return context->safe;
    return fail(parser, "a number is missing");
}

/* term = {"-" | "+"} (number [unit | "%"] | "(" sum ")" | named) */
static double term(LengthParser *parser) {
    double sign = 1, number;
    for (bool minus; (minus = take(parser, "-")) || take(parser, "+");)
        sign = minus ? -sign : sign;
    if (take_number(parser, &number)) {
        if (take(parser, "%"))
            return parser->context ? sign * number * parser->context->whole / 100
                                   : fail(parser, "a percentage means nothing here");
        double unit = take_unit(parser);
        return sign * number * (unit > 0 ? unit : 1);
    }
    if (!take(parser, "("))
        return sign * named(parser);
    if (++parser->depth > MAX_BRACKETS)
        return fail(parser, "its brackets are nested too deep");
    number = sum(parser);
    parser->depth--;
    return take(parser, ")") ? sign * number : fail(parser, "a bracket is not closed");
}

/* product = term {("*" | "/") term} */
static double product(LengthParser *parser) {
    double result = term(parser);
    for (bool times; !parser->fault && ((times = take(parser, "*")) || take(parser, "/"));) {
        double factor = term(parser);
        if (!times && factor == 0)
            return fail(parser, "it divides by zero");
        result = times ? result * factor : result / factor;
    }
    return result;
}

/* sum = product {("+" | "-") product} */
static double sum(LengthParser *parser) {
    double result = product(parser);
    for (bool plus; !parser->fault && ((plus = take(parser, "+")) || take(parser, "-"));)
        result += plus ? product(parser) : -product(parser);
    return result;
}

static const char *whole_length(LengthParser parser, double *length) {
    double result = sum(&parser);
    skip_spaces(&parser);
    if (*parser.at == ',')
        fail(&parser, "a fraction is written with a point");
    if (*parser.at)
        fail(&parser, "the units are mm, cm, in, pt, px and %");
    if (!(fabs(result) <= MAX_LENGTH))
        fail(&parser, "it is too large");
    if (!parser.fault)
        *length = result;
    return parser.fault;
}

const char *length_parse(const char *text, const LengthContext *context, double *length) {
    return whole_length(
        (LengthParser){.at = text, .context = context, .dpi = context ? context->dpi : 0}, length);
}

const char *length_parse_at(const char *text, double dpi, double *length) {
    return whole_length((LengthParser){.at = text, .dpi = dpi}, length);
}

/* `mini-euro` may also be written `mini euro`, `Mini_Euro` or `minieuro`. */
static bool take_name(LengthParser *parser, const char *name) {
    const char *at = parser->at;
    for (; *name; name++) {
        if (*name == '-')
            at += *at == '-' || *at == ' ' || *at == '_';
        else if (g_ascii_tolower(*at++) != *name)
            return false;
    }
    parser->at = at;
    return true;
}

static bool take_dimensions(LengthParser *parser, Size *size) {
    if (!take_number(parser, &size->width))
        return false;
    double first_unit = take_unit(parser);
    if (!(take(parser, "x") || take(parser, "×")) || !take_number(parser, &size->height))
        return false;
    double unit = take_unit(parser);
    size->width *= first_unit > 0 ? first_unit : unit;
    size->height *= unit;
    return size->width > 0 && size->height > 0 && fmax(size->width, size->height) <= MAX_LENGTH;
}

static bool finish_size(LengthParser *parser, Size found, Size *size) {
    if (take(parser, "landscape"))
        found = (Size){fmax(found.width, found.height), fmin(found.width, found.height)};
    skip_spaces(parser);
    if (*parser->at)
        return false;
    *size = found;
    return true;
}

bool size_parse(const char *text, const NamedSize *table, Size *size) {
    return size_parse_at(text, table, 0, size);
}

bool size_parse_at(const char *text, const NamedSize *table, double dpi, Size *size) {
    for (; table->name; table++) {
        LengthParser parser = {.at = text};
        if (take_name(&parser, table->name) && finish_size(&parser, table->size, size))
            return true;
    }
    LengthParser parser = {.at = text, .dpi = dpi};
    Size found;
    return take_dimensions(&parser, &found) && !parser.fault && finish_size(&parser, found, size);
}

const char *size_names(Arena *arena, const NamedSize *table) {
    const char *names = table->name;
    while ((++table)->name)
        names = arena_printf(arena, "%s, %s", names, table->name);
    return names;
}
