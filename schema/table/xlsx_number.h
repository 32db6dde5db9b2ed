/* A workbook stores every figure as a bare number, and only its format says that 45293 is a date or
 * that 7 reads `007`. This gives such a number the text that its writer saw. */
#ifndef SCHEMA_TABLE_XLSX_NUMBER_H
#define SCHEMA_TABLE_XLSX_NUMBER_H

#include "core/base/arena.h"

#include <stdbool.h>

typedef struct NumberFormat {
    bool date, percent;
    int digits; /* at least, with zeros in front */
} NumberFormat;

/* From a format's code such as `0%`, or from the number of a built-in one. */
NumberFormat xlsx_format_from_code(const char *code);
NumberFormat xlsx_format_built_in(long id);

/* Dates count from 1900, or on old Macs `from_1904`. */
const char *xlsx_number_text(Arena *arena, const char *stored, NumberFormat format, bool from_1904);

#endif
