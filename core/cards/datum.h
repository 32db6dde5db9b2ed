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

/* Whether it is a set or a list. */
static inline bool datum_has_items(Datum datum) {
    return datum.kind == DATUM_SET || datum.kind == DATUM_LIST;
}

bool datum_equal(Datum a, Datum b);
/* With its own texts and items. */
Datum datum_copy(Arena *arena, Datum datum);

/* Where `wanted` first is, or NOT_FOUND. */
size_t data_find(const Data *data, Datum wanted);

/* The words for a value: 12 reads "queen". */
typedef struct Label {
    Datum value;
    const char *text;
} Label;
typedef VECTOR(Label) Labels;

/* How values read in one kind of text. Whatever is left NULL takes its default. */
typedef struct DatumStyle {
    const Labels *labels;
    const char *joint;    /* between items: ", " */
    const char *none;     /* "none" */
    const char *empty;    /* a set or a list of nothing: "" */
    const char *yes, *no; /* "true" and "false" */
} DatumStyle;

/* The one way from a value to words. */
void datum_format(Buffer *out, Datum datum, const DatumStyle *style);
/* As it would be typed, without quotes: `none`, `true`, `7`, `red`, `top, left`. */
void datum_write(Buffer *out, Datum datum);
const char *datum_show(Arena *arena, Datum datum);

#endif
