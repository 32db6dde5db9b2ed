#include "schema/layout/colour.h"

#include <math.h>
#include <pango/pango.h>
#include <string.h>

/* part = number ["%"], of which `full` or 100% gives 1. */
static bool take_part(const char **at, double full, double *part) {
    const char *start = *at + strspn(*at, " ");
    char *end;
    *part = g_ascii_strtod(start, &end);
    if (end == start || (size_t)(end - start) != strspn(start, "0123456789."))
        return false;
    *part /= *end == '%' ? 100 : full;
    end += *end == '%';
    *at = end + strspn(end, " ");
    return *part <= 1;
}

/* parts = part [","] part [","] part [("," | "/") part] ")" */
static bool parse_parts(const char *at, Colour *colour) {
    double parts[] = {0, 0, 0, 1};
    bool has_fraction = false;
    for (int i = 0; i < 3; i++) {
        at += i > 0 && *at == ',';
        const char *start = at;
        if (!take_part(&at, 255, &parts[i]))
            return false;
        has_fraction |= parts[i] > 0 && memchr(start, '.', (size_t)(at - start));
    }
    if (*at == ',' || *at == '/') {
        at++;
        if (!take_part(&at, 1, &parts[3]))
            return false;
    }
    /* `rgb(0.8, 0.1, 0.1)` is meant as a red, and would be black. */
    double brightest = 255 * fmax(parts[0], fmax(parts[1], parts[2]));
    if (strcmp(at, ")") != 0 || (has_fraction && brightest <= 1))
        return false;
    *colour = (Colour){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

bool colour_is_function(const char *text) {
    return g_ascii_strncasecmp(text, "rgb(", 4) == 0 || g_ascii_strncasecmp(text, "rgba(", 5) == 0;
}

bool colour_parse(const char *text, Colour *colour) {
    if (g_ascii_strcasecmp(text, "none") == 0 || g_ascii_strcasecmp(text, "transparent") == 0) {
        *colour = (Colour){0};
        return true;
    }
    if (colour_is_function(text))
        return parse_parts(strchr(text, '(') + 1, colour);
    PangoColor parsed;
    guint16 alpha;
    if (!pango_color_parse_with_alpha(&parsed, &alpha, text))
        return false;
    const double full = G_MAXUINT16;
    *colour = (Colour){parsed.red / full, parsed.green / full, parsed.blue / full, alpha / full};
    return true;
}

ColourCode colour_code(Colour colour) {
    ColourCode code;
    g_snprintf(code.text, sizeof code.text, "#%02lx%02lx%02lx%02lx", lround(colour.red * 255),
               lround(colour.green * 255), lround(colour.blue * 255), lround(colour.alpha * 255));
    return code;
}

Colour colour_over(Colour top, double opacity, Colour background) {
    double share = top.alpha * opacity;
    return (Colour){background.red + (top.red - background.red) * share,
                    background.green + (top.green - background.green) * share,
                    background.blue + (top.blue - background.blue) * share, 1};
}

static double linear(double part) {
    return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

double colour_contrast(Colour a, Colour b) {
    double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
    return fmax(first, second) / fmin(first, second);
}

Colour colour_darken(Colour colour, Colour background, double contrast) {
    enum { STEPS = 20 };
    Colour darker = colour_over(colour, 1, background);
    for (int step = 1; step <= STEPS && colour_contrast(darker, background) < contrast; step++)
        darker = colour_over(BLACK, (double)step / STEPS, colour);
    return darker;
}
