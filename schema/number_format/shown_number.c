#include "schema/number_format/shown_number.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    DAYS_TO_1904 = 1462,
    LAST_DAY = 2958465, /* of the year 9999 */
    MOST_PLACES = 30,
    MOST_DENOMINATOR_DIGITS = 6,
};

/* A spreadsheet keeps 15 digits: any more are noise from binary fractions. */
#define EXACT_BELOW 1e15

/* Some of a section's tokens. */
typedef struct TokenRun {
    const FormatToken *first, *end;
} TokenRun;

/* The first of its kind, or the run's end. */
static const FormatToken *find_in(TokenRun run, FormatSign sign) {
    while (run.first < run.end && run.first->sign != sign)
        run.first++;
    return run.first;
}

static int count_in(TokenRun run, FormatSign sign) {
    int count = 0;
    for (; run.first < run.end; run.first++)
        count += run.first->sign == sign;
    return count;
}

/* Halves go up, also those that a binary fraction puts a hair below. */
static const char *rounded(Arena *arena, double number, int places) {
    bool nudged = number * pow(10, places) < EXACT_BELOW / 10;
    return arena_printf(arena, "%.*f", places, nudged ? number * (1 + 1e-15) : number);
}

/* A small number is written out in full while nine places hold it. */
static const char *general(Arena *arena, double number) {
    for (int places = 5; number != 0 && fabs(number) < 1e-4 && places <= 9; places++) {
        const char *in_full = arena_printf(arena, "%.*f", places, number);
        if (fabs(g_ascii_strtod(in_full, NULL) / number - 1) < 1 / EXACT_BELOW)
            return in_full;
    }
    return arena_printf(arena, fabs(number) >= 1e9 ? "%.15G" : "%.10G", number);
}

static void write_plain(Buffer *out, const FormatToken *token) {
    if (token->sign != SIGN_COMMA)
        buffer_add(out, token->text);
}

/* Fills the places from the right. The first takes all the digits that are left over. */
static void write_whole(Buffer *out, TokenRun run, const char *digits, size_t length) {
    size_t places = (size_t)count_in(run, SIGN_DIGIT);
    length = *digits == '0' ? 0 : length;
    bool grouped = false, begun = false;
    for (const FormatToken *token = run.first + 1; token + 1 < run.end; token++)
        grouped |= token->sign == SIGN_COMMA && token[-1].sign == SIGN_DIGIT &&
                   token[1].sign == SIGN_DIGIT;
    size_t left = MAX(places, length);
    for (const FormatToken *token = run.first; token < run.end; token++) {
        if (token->sign != SIGN_DIGIT) {
            write_plain(out, token);
            continue;
        }
        for (places--; left > places; left--) {
            begun |= left <= length || *token->text == '0';
            if (begun)
                buffer_printf(out, "%c%s", left <= length ? digits[length - left] : '0',
                              grouped && left > 1 && left % 3 == 1 ? "," : "");
        }
    }
    if (!count_in(run, SIGN_DIGIT))
        buffer_append(out, digits, length);
}

static void write_places(Buffer *out, TokenRun run, const char *digits) {
    for (const FormatToken *token = run.first; token < run.end; token++) {
        if (token->sign != SIGN_DIGIT) {
            write_plain(out, token);
            continue;
        }
        if (digits[strspn(digits, "0")] || *token->text == '0')
            buffer_append(out, *digits ? digits : "0", 1);
        digits += *digits != '\0';
    }
}

static int places_of(TokenRun run) {
    return MIN(count_in((TokenRun){find_in(run, SIGN_POINT), run.end}, SIGN_DIGIT), MOST_PLACES);
}

static void write_decimal(Buffer *out, TokenRun run, double number) {
    const FormatToken *point = find_in(run, SIGN_POINT);
    const char *digits = rounded(out->arena, number, places_of(run));
    size_t whole = strcspn(digits, ".");
    write_whole(out, (TokenRun){run.first, point}, digits, whole);
    write_places(out, (TokenRun){point, run.end}, digits + whole + (digits[whole] != '\0'));
}

static void write_scientific(Buffer *out, TokenRun run, const FormatToken *sign, double number) {
    TokenRun mantissa = {run.first, sign};
    int step = MAX(count_in((TokenRun){run.first, find_in(mantissa, SIGN_POINT)}, SIGN_DIGIT), 1);
    int exponent = number > 1e-300 ? (int)floor(floor(log10(number)) / step) * step : 0;
    if (strcspn(rounded(out->arena, number / pow(10, exponent), places_of(mantissa)), ".") >
        (size_t)step)
        exponent += step;
    write_decimal(out, mantissa, number / pow(10, MAX(exponent, -300)));
    buffer_printf(out, "%c%s", sign->text[0], exponent < 0 ? "-" : sign->text[1] == '+' ? "+" : "");
    write_decimal(out, (TokenRun){sign + 1, run.end}, abs(exponent));
}

/* The denominator, at most `most`, of the fraction nearest to a number under 1. */
static double best_denominator(double number, double most) {
    double before = 0, now = 1;
    for (double rest = number; rest > 1e-9;) {
        double term = floor(1 / rest), next = term * now + before;
        if (next > most) {
            double between = floor((most - before) / now) * now + before;
            bool nearer = between > 0 && fabs(round(number * between) / between - number) <
                                             fabs(round(number * now) / now - number);
            return nearer ? between : now;
        }
        rest = 1 / rest - term;
        before = now;
        now = next;
    }
    return now;
}

static bool is_figure(const FormatToken *token) {
    return token->sign == SIGN_DIGIT ||
           (token->sign == SIGN_WORDS && g_ascii_isdigit(*token->text));
}

/* `# ?/?`, or with a fixed denominator `?/4`. */
static void write_fraction(Buffer *out, TokenRun run, const FormatToken *slash, double number) {
    const FormatToken *above = slash, *after = slash + 1;
    while (above > run.first && above[-1].sign == SIGN_DIGIT)
        above--;
    Buffer below = {.arena = out->arena};
    for (; after < run.end && is_figure(after); after++)
        buffer_add(&below, after->text);
    double denominator = MIN(g_ascii_strtod(buffer_text(&below), NULL), 1e6);
    if (denominator < 1)
        denominator = best_denominator(
            fmod(number, 1), pow(10, (double)MIN(below.length, MOST_DENOMINATOR_DIGITS)) - 1);
    TokenRun before = {run.first, above};
    double numerator = round(number * denominator);
    bool mixed = count_in(before, SIGN_DIGIT) > 0;
    double whole = mixed ? floor(numerator / denominator) : 0;
    numerator -= whole * denominator;
    write_decimal(out, before, whole);
    if (numerator > 0 || !mixed)
        buffer_printf(out, "%.0f/%.0f", numerator, denominator);
    else if (whole == 0 && !strchr(buffer_text(out), '0'))
        buffer_add(out, "0");
    for (; after < run.end; after++)
        write_plain(out, after);
}

/* Each `%` shows hundredths, and each comma after the last digit thousands. */
static double scale_of(TokenRun run) {
    double scale = count_in(run, SIGN_PERCENT) ? 100 : 1;
    bool after_digit = false;
    for (const FormatToken *token = run.first; token < run.end; token++) {
        if (token->sign != SIGN_COMMA)
            after_digit = token->sign == SIGN_DIGIT;
        else if (after_digit && (token + 1 == run.end || token[1].sign != SIGN_DIGIT))
            scale /= 1000;
    }
    return scale;
}

/* Gives whether the number is shown rounded to a whole one. */
static bool write_number(Buffer *out, TokenRun run, double number) {
    const FormatToken *exponent = find_in(run, SIGN_EXPONENT), *slash = find_in(run, SIGN_SLASH);
    double scale = scale_of(run);
    if (!count_in(run, SIGN_DIGIT) || count_in(run, SIGN_GENERAL)) {
        for (const FormatToken *token = run.first; token < run.end; token++)
            buffer_add(out, token->sign == SIGN_GENERAL ? general(out->arena, number * scale)
                                                        : token->text);
    } else if (exponent < run.end) {
        write_scientific(out, run, exponent, number);
    } else if (slash > run.first && slash + 1 < run.end && slash[-1].sign == SIGN_DIGIT &&
               is_figure(slash + 1)) {
        write_fraction(out, run, slash, number * scale);
    } else {
        write_decimal(out, run, number * scale);
        return scale == 1 && places_of(run) == 0;
    }
    return false;
}

static ShownNumber show_date(Arena *arena, const FormatSection *section, double days,
                             bool from_1904) {
    Buffer look = {.arena = arena};
    /* Spreadsheets count a 29 February 1900. */
    double shift = from_1904 ? DAYS_TO_1904 : days < 60;
    bool is_date = format_write_date(&look, section, days + shift, days);
    return (ShownNumber){buffer_text(&look), buffer_text(&look), is_date, false};
}

/* `rounds` if the look has no places after the point. */
static ShownNumber figure_of_look(Arena *arena, double number, const char *look, bool rounds,
                                  bool is_percentage) {
    double nearest = round(number * (1 + (fabs(number) < EXACT_BELOW / 10 ? 1e-15 : 0)));
    bool whole = fabs(number - nearest) <= 1e-14 * fabs(number);
    if (!(whole || rounds) || is_percentage || fabs(number) >= EXACT_BELOW)
        return (ShownNumber){look, look, false, !*look};
    const char *value = arena_printf(arena, "%" PRId64, (int64_t)nearest);
    bool padded = *look == '0' && strcmp(look + strspn(look, "0"), nearest != 0 ? value : "") == 0;
    bool loses_sign = nearest < 0 && !look[strspn(look, "0123456789.,")];
    return (ShownNumber){look, padded ? look : value, false,
                         !whole || loses_sign || (!*look && nearest != 0)};
}

static ShownNumber show_figure(Arena *arena, const FormatSection *section, double number,
                               bool is_unsigned) {
    Buffer text = {.arena = arena};
    bool rounds =
        section->tokens.count &&
        write_number(
            &text, (TokenRun){section->tokens.items, section->tokens.items + section->tokens.count},
            fabs(number));
    const char *look = g_strstrip(arena_strdup(arena, buffer_text(&text)));
    if (number < 0 && !is_unsigned && strpbrk(look, "123456789"))
        look = arena_printf(arena, "-%s", look);
    return figure_of_look(arena, number, look, rounds, format_find(section, SIGN_PERCENT));
}

static bool read_stored(const char *stored, double *number) {
    char *end;
    *number = g_ascii_strtod(stored, &end);
    return end != stored && !*end && fabs(*number) < 1e100;
}

ShownNumber number_shown_as(Arena *arena, const char *stored, const char *look) {
    double number;
    if (!read_stored(stored, &number))
        return (ShownNumber){look, look, false, false};
    Buffer digits = {.arena = arena};
    for (const char *at = look; *at; at++)
        buffer_append(&digits, at, g_ascii_isdigit(*at) ? 1 : 0);
    bool rounds = strcmp(buffer_text(&digits), rounded(arena, fabs(number), 0)) == 0;
    return figure_of_look(arena, number, look, rounds, strchr(look, '%'));
}

ShownNumber format_show_number(Arena *arena, const char *stored, const NumberFormat *format,
                               bool from_1904) {
    double number;
    if (!read_stored(stored, &number))
        return (ShownNumber){stored, stored, false, false};
    bool is_unsigned;
    const FormatSection *section = format_section_for(format, number, &is_unsigned);
    bool on_clock =
        section && (format_find(section, SIGN_CLOCK) || format_find(section, SIGN_ELAPSED));
    if (on_clock && number >= 0 && number < LAST_DAY - DAYS_TO_1904)
        return show_date(arena, section, number, from_1904);
    bool plain =
        section && section->tokens.count == 1 && format_find(section, SIGN_GENERAL) && !is_unsigned;
    if (section && !on_clock && !plain)
        return show_figure(arena, section, number, is_unsigned);
    const char *text = stored[strspn(stored, "-0123456789")] ? general(arena, number) : stored;
    return (ShownNumber){text, text, false, false};
}

const char *format_show_text(Arena *arena, const char *text, const NumberFormat *format) {
    const FormatSection *last =
        format->sections.count ? &format->sections.items[format->sections.count - 1] : NULL;
    const FormatToken *place = last ? format_find(last, SIGN_TEXT) : NULL;
    if (!place || last->tokens.count == 1)
        return text;
    Buffer look = {.arena = arena};
    VECTOR_EACH (token, last->tokens)
        buffer_add(&look, token == place ? text : token->sign == SIGN_TEXT ? "" : token->text);
    return buffer_text(&look);
}
