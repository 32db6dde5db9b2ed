/* Guesses a text table's separator, by reading its start with each. */
#include "schema/files/path.h"
#include "schema/table/grid.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

enum { SAMPLE_BYTES = 64 * 1024 };

typedef struct RecordCounts {
    size_t cells;                  /* in the record being read */
    size_t records, split, steady; /* all, those of several cells, and those as wide as the last */
    size_t first_width, last_width;
    size_t ragged;    /* wider than the first */
    bool well_quoted; /* every quote stands at an end of a cell */
} RecordCounts;

static void count_cell(void *text, size_t length, void *context) {
    (void)text;
    (void)length;
    ((RecordCounts *)context)->cells++;
}

static void count_record(int end, void *context) {
    (void)end;
    RecordCounts *counts = context;
    if (counts->records++ == 0)
        counts->first_width = counts->cells;
    counts->split += counts->cells > 1;
    counts->ragged += counts->cells > counts->first_width;
    counts->steady += counts->cells == counts->last_width ? counts->cells - 1 : 0;
    counts->last_width = counts->cells;
    counts->cells = 0;
}

static size_t sample_length(const Source *source) {
    return MIN(source->length, (size_t)SAMPLE_BYTES);
}

static RecordCounts count_with(const Source *source, char separator) {
    RecordCounts counts = {0};
    size_t length = sample_length(source);
    int has_quotes = memchr(source->text, '"', length) != NULL;
    for (int strict = 0; strict <= has_quotes; strict++) {
        struct csv_parser parser;
        csv_init(&parser, strict ? CSV_STRICT : 0);
        csv_set_delim(&parser, (unsigned char)separator);
        counts.well_quoted =
            length == csv_parse(&parser, source->text, length, strict ? NULL : count_cell,
                                strict ? NULL : count_record, &counts);
        if (!strict)
            csv_fini(&parser, count_cell, count_record, &counts);
        csv_free(&parser);
    }
    return counts;
}

/* The first row is a header that every other fits under, and most fill several cells. */
static bool has_header(const RecordCounts *counts) {
    return counts->first_width > 1 && !counts->ragged && 2 * counts->split > counts->records;
}

/* Commas are common in a card's text, so the rows' shape counts before their number. */
static bool is_likelier(const RecordCounts *one, const RecordCounts *other) {
    if (one->well_quoted != other->well_quoted && other->split)
        return one->well_quoted;
    if (has_header(one) != has_header(other))
        return has_header(one);
    size_t share = one->split * other->records, rival = other->split * one->records;
    return share != rival ? share > rival : one->steady > other->steady;
}

char csv_guess_separator(const Source *source) {
    char best = path_has_extension(source->path, ".tsv") ? '\t' : ',';
    const char usual = best;
    RecordCounts most = count_with(source, best);
    if (best == '\t' && most.split)
        return best;
    for (const char *separator = ",\t;|"; *separator; separator++) {
        if (*separator == usual || !memchr(source->text, *separator, sample_length(source)))
            continue;
        RecordCounts counts = count_with(source, *separator);
        /* A `|` also parts a set's members, so it must split every row to count. */
        bool common = *separator == '|' ? counts.split == counts.records && !has_header(&most) &&
                                              most.split < most.records
                                        : counts.split > 1 || counts.split == counts.records;
        if (common && is_likelier(&counts, &most)) {
            most = counts;
            best = *separator;
        }
    }
    return best;
}
