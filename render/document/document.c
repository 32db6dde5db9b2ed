#include "render/document/document.h"

#include "core/base/ci_log.h"
#include "core/stats/format.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

static bool reorders_text(gunichar character) {
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

const char *document_printable(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_ascii_isspace(*at))
            buffer_add(&out, " ");
        else if (g_unichar_iscntrl(character) || reorders_text(character))
            buffer_add(&out, "\uFFFD");
        else if (ci_log_opens_command(&out, at))
            buffer_printf(&out, "\u200a%c", *at); /* a hair space */
        else
            buffer_append(&out, at, (size_t)(g_utf8_next_char(at) - at));
    }
    g_free(valid);
    return buffer_text(&out);
}

Document *document_new(Arena *arena, const char *title, const char *subtitle, const char *about) {
    Document *document = ARENA_NEW(arena, Document);
    *document = (Document){.arena = arena,
                           .title = document_printable(arena, title),
                           .subtitle = document_printable(arena, subtitle),
                           .about = document_printable(arena, about)};
    return document;
}

void document_finding(Document *document, Finding finding) {
    finding.text = document_printable(document->arena, finding.text);
    VECTOR_PUSH(document->arena, document->findings, finding);
}

void document_part(Document *document, int players, const char *title) {
    VECTOR_PUSH(document->arena, document->parts, (Part){.players = players, .title = title});
}

static Part *last_part(const Document *document) {
    return &document->parts.items[document->parts.count - 1];
}

static Block *last_block(const Document *document) {
    return last_part(document)->blocks.items[last_part(document)->blocks.count - 1];
}

static Row *last_row(const Document *document) {
    return &last_block(document)->rows.items[last_block(document)->rows.count - 1];
}

Block *document_block(Document *document, BlockKind kind, const char *title) {
    Block *block = ARENA_NEW(document->arena, Block);
    *block = (Block){.kind = kind, .title = document_printable(document->arena, title)};
    VECTOR_PUSH(document->arena, last_part(document)->blocks, block);
    if (kind == BLOCK_FIGURES) {
        document_heading(document, "Figure");
        document_heading(document, "Value");
    }
    return block;
}

void document_heading(Document *document, const char *heading) {
    VECTOR_PUSH(document->arena, last_block(document)->headings,
                document_printable(document->arena, heading));
}

Block *document_table(Document *document, const char *title, ...) {
    Block *block = document_block(document, BLOCK_TABLE, title);
    va_list headings;
    va_start(headings, title);
    for (const char *heading; (heading = va_arg(headings, const char *));)
        document_heading(document, heading);
    va_end(headings);
    return block;
}

Row *document_row(Document *document, const char *format, ...) {
    VECTOR_PUSH(document->arena, last_block(document)->rows, (Row){0});
    va_list arguments;
    va_start(arguments, format);
    document_text(document, CELL_TEXT, arena_vprintf(document->arena, format, arguments));
    va_end(arguments);
    return last_row(document);
}

void document_text(Document *document, CellKind kind, const char *text) {
    VECTOR_PUSH(document->arena, last_row(document)->cells,
                (Cell){kind, document_printable(document->arena, text), "", NO_ESTIMATE, NULL});
}

void document_figure(Document *document, CellKind kind, Estimate estimate) {
    Arena *arena = document->arena;
    bool percent = kind == CELL_PERCENT || kind == CELL_POINTS;
    Cell cell = {kind, format_figure(arena, estimate.value, percent), "", estimate, NULL};
    if (isfinite(estimate.low) && estimate.low < estimate.high)
        cell.interval = format_interval(arena, estimate, percent);
    if (kind >= CELL_CHANGE && estimate.value > 0)
        cell.text = arena_printf(arena, "+%s", cell.text);
    VECTOR_PUSH(arena, last_row(document)->cells, cell);
}

void document_exact(Document *document, CellKind kind, double value) {
    document_figure(document, kind, (Estimate){value, NAN, NAN});
    Row *row = last_row(document);
    if (kind == CELL_NUMBER && value == floor(value))
        row->cells.items[row->cells.count - 1].text = arena_printf(document->arena, "%.0f", value);
}

bool column_has_figures(const Block *block, size_t column) {
    VECTOR_EACH (row, block->rows)
        if (cell_is_figure(&row->cells.items[column]))
            return true;
    return false;
}

bool column_has_intervals(const Block *block, size_t column) {
    VECTOR_EACH (row, block->rows)
        if (*row->cells.items[column].interval)
            return true;
    return false;
}

const char *bar_name(Arena *arena, const Bars *bars, size_t bar) {
    int64_t from = bars->start + (int64_t)bar * bars->width;
    if (bars->width == bars->grain)
        return arena_printf(arena, "%" PRId64, from);
    return arena_printf(arena, "%" PRId64 " to %" PRId64, from, from + bars->width - bars->grain);
}

uint64_t tallest_bar(const Bars *bars) {
    uint64_t tallest = 1;
    for (size_t bar = 0; bar < bars->count; bar++)
        tallest = MAX(tallest, bars->heights[bar]);
    return tallest;
}

Cell row_name(Arena *arena, const Row *row) {
    Cell name = row->cells.items[0];
    if (row->details)
        name.text = arena_printf(arena, "%s (%s)", name.text, row->details);
    return name;
}
