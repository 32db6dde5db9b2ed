/* A plain value outside any game: a card's field, an option's setting, a formula's result. */
#ifndef CORE_CARDS_DATUM_H
#define CORE_CARDS_DATUM_H

#include "core/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

/* Whole numbers lie within this of zero, either way. */
#define MAX_NUMBER (INT64_MAX - 1)

typedef enum DatumKind {
    DATUM_NONE,
    DATUM_BOOL,
    DATUM_NUMBER,
    DATUM_TEXT,
    DATUM_SET,
    DATUM_LIST
} DatumKind;

typedef struct Datum {
    DatumKind kind;
    uint32_t count; /* of `items` */
    union {
        int64_t number; /* a bool is 0 or 1 */
        const char *text;
        const struct Datum *items; /* a set's are in declared order */
    };
} Datum;

typedef VECTOR(Datum) Data;

static inline Datum datum_number(int64_t number) {
    return (Datum){.kind = DATUM_NUMBER, .number = number};
}

static inline Datum datum_bool(bool truth) {
    return (Datum){.kind = DATUM_BOOL, .number = truth};
}

static inline Datum datum_text(const char *text) {
    return (Datum){.kind = DATUM_TEXT, .text = text};
}

bool datum_equal(Datum a, Datum b);

/* Where `wanted` first is, or NOT_FOUND. */
size_t data_find(const Data *data, Datum wanted);

/* As it would be typed, without quotes: `none`, `true`, `7`, `red`, `top, left`. */
void datum_write(Buffer *out, Datum datum);
const char *datum_show(Arena *arena, Datum datum);

#endif
