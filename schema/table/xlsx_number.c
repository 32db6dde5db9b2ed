#include "schema/table/xlsx_number.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    MOST_DIGITS = 15, /* that a spreadsheet keeps: any more are noise from binary fractions */
    DAYS_TO_1970 = 25569,
    DAYS_TO_1904 = 1462,
    LAST_DAY = 2958465, /* of the year 9999 */
    SECONDS_A_DAY = 86400,
};

NumberFormat xlsx_format_from_code(const char *code) {
    NumberFormat format = {0};
    size_t zeros = strspn(code, "0");
    format.digits = !code[zeros] && zeros <= MOST_DIGITS ? (int)zeros : 0;
    for (const char *at = code; *at && *at != ';'; at += *at != '\0') {
        if (*at == '"' || *at == '[') /* words, colours and locales */
            at += 1 + strcspn(at + 1, *at == '"' ? "\"" : "]");
        else if (strchr("\\_*", *at))
            at++;
        else if (strchr("dmyhDMYH", *at))
            format.date = true;
        else if (*at == '%')
            format.percent = true;
    }
    return format;
}

NumberFormat xlsx_format_built_in(long id) {
    return (NumberFormat){.date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                                  (id >= 45 && id <= 47) || (id >= 50 && id <= 58),
                          .percent = id == 9 || id == 10};
}

static const char *date_text(Arena *arena, double days, bool from_1904) {
    gint64 seconds =
        llround((days + (from_1904 ? DAYS_TO_1904 : 0) - DAYS_TO_1970) * SECONDS_A_DAY);
    GDateTime *moment = g_date_time_new_from_unix_utc(seconds);
    char *text = g_date_time_format(moment, days < 1                  ? "%H:%M"
                                            : seconds % SECONDS_A_DAY ? "%Y-%m-%d %H:%M"
                                                                      : "%Y-%m-%d");
    const char *kept = arena_strdup(arena, text);
    g_free(text);
    g_date_time_unref(moment);
    return kept;
}

const char *xlsx_number_text(Arena *arena, const char *stored, NumberFormat format,
                             bool from_1904) {
    char *end, text[G_ASCII_DTOSTR_BUF_SIZE];
    double number = g_ascii_strtod(stored, &end);
    if (end == stored || *end || !isfinite(number))
        return stored;
    if (format.date && number >= 0 && number < LAST_DAY - DAYS_TO_1904)
        return date_text(arena, number, from_1904);
    bool whole = !stored[strspn(stored, "-0123456789")];
    if (whole && !format.percent && format.digits < 2)
        return stored;
    g_ascii_formatd(text, sizeof text, "%.15g", format.percent ? number * 100 : number);
    int padding = number >= 0 && whole ? format.digits - (int)strlen(text) : 0;
    return arena_printf(arena, "%.*s%s%s", MAX(padding, 0), "000000000000000", text,
                        format.percent ? "%" : "");
}
