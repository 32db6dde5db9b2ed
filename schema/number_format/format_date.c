/* Dates and times, as a number format shows them. Months and days have their English names. */
#include "schema/number_format/format_code.h"

#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { DAYS_TO_1970 = 25569, SECONDS_A_DAY = 86400, MOST_PLACES = 3 };

static char clock_letter_beside(const FormatSection *section, const FormatToken *token,
                                ptrdiff_t step) {
    for (ptrdiff_t i = token - section->tokens.items + step;
         i >= 0 && (size_t)i < section->tokens.count; i += step)
        if (section->tokens.items[i].sign == SIGN_CLOCK ||
            section->tokens.items[i].sign == SIGN_ELAPSED)
            return *section->tokens.items[i].text;
    return '\0';
}

/* `m` is the minute after an hour or before a second, and else the month. */
static const char *conversion_for(const FormatSection *section, const FormatToken *token) {
    static const char *const months[] = {"%-m", "%m", "%b", "%B"}, *const days[] = {"%-d", "%d",
                                                                                    "%a", "%A"};
    size_t length = MIN(strlen(token->text), 4);
    bool padded = length > 1;
    switch (*token->text) {
    case 'y':
        return length > 2 ? "%Y" : "%y";
    case 'd':
        return days[length - 1];
    case 's':
        return padded ? "%S" : "%-S";
    case 'h':
        if (format_find(section, SIGN_HALF_DAY))
            return padded ? "%I" : "%-I";
        return padded ? "%H" : "%-H";
    default:
        if (length > 2 || (clock_letter_beside(section, token, -1) != 'h' &&
                           clock_letter_beside(section, token, 1) != 's'))
            return months[length - 1];
        return padded ? "%M" : "%-M";
    }
}

static int64_t ticks_a_second(const FormatSection *section) {
    int64_t ticks = 1;
    int places = 0;
    VECTOR_EACH (token, section->tokens)
        if (token->sign == SIGN_DIGIT && places++ < MOST_PLACES)
            ticks *= 10;
    return ticks;
}

static void write_elapsed(Buffer *out, const char *run, int64_t seconds) {
    int64_t unit = *run == 'h' ? 3600 : *run == 'm' ? 60 : 1;
    buffer_printf(out, "%0*" PRId64, (int)strlen(run), seconds / unit);
}

bool format_write_date(Buffer *out, const FormatSection *section, double days,
                       double elapsed_days) {
    int64_t unit = ticks_a_second(section);
    int64_t ticks = llround(days * SECONDS_A_DAY * (double)unit);
    int64_t elapsed = llround(elapsed_days * SECONDS_A_DAY * (double)unit) / unit;
    g_autoptr(GDateTime) moment =
        g_date_time_new_from_unix_utc(ticks / unit - (int64_t)DAYS_TO_1970 * SECONDS_A_DAY);
    bool dated = false;
    VECTOR_EACH (token, section->tokens) {
        if (token->sign == SIGN_CLOCK) {
            const char *conversion = conversion_for(section, token);
            g_autofree char *text = g_date_time_format(moment, conversion);
            buffer_add(out, text);
            dated |= !strpbrk(conversion, "HIMS");
        } else if (token->sign == SIGN_ELAPSED) {
            write_elapsed(out, token->text, elapsed);
        } else if (token->sign == SIGN_HALF_DAY) {
            size_t half = strcspn(token->text, "/");
            buffer_append(out, token->text + (g_date_time_get_hour(moment) < 12 ? 0 : half + 1),
                          half);
        } else if (token->sign == SIGN_DIGIT) {
            unit /= 10;
            buffer_printf(out, "%d", unit ? (int)(ticks / unit % 10) : 0);
        } else {
            buffer_add(out, token->text);
        }
    }
    return dated;
}
