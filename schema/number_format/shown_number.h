/* A workbook stores every figure as a bare number, and only its format says that 45293 is a date or
 * that 2 reads `+2`. This gives such a number the text that its writer saw. */
#ifndef SCHEMA_NUMBER_FORMAT_SHOWN_NUMBER_H
#define SCHEMA_NUMBER_FORMAT_SHOWN_NUMBER_H

#include "schema/number_format/format_code.h"

typedef struct ShownNumber {
    const char *look;
    const char *value; /* the digits of the whole number that it shows, or else the look */
    bool is_date;
    bool misleads; /* the look hides a fraction or a minus sign, or is empty */
} ShownNumber;

/* Dates count from 1900, or on old Macs `from_1904`. */
ShownNumber format_show_number(Arena *arena, const char *stored, const NumberFormat *format,
                               bool from_1904);
/* For a workbook that stores the look beside the number. */
ShownNumber number_shown_as(Arena *arena, const char *stored, const char *look);
/* A text with the words that the format puts around it. */
const char *format_show_text(Arena *arena, const char *text, const NumberFormat *format);

#endif
