#include "core/cards/datum.h"

#include "core/base/names.h"

#include <inttypes.h>
#include <string.h>

bool datum_equal(Datum a, Datum b) {
    if (a.kind != b.kind)
        return false;
    switch (a.kind) {
    case DATUM_NONE:
        return true;
    case DATUM_TEXT:
        return strcmp(a.text, b.text) == 0;
    case DATUM_SET:
    case DATUM_LIST:
        for (uint32_t i = 0; i < a.count && i < b.count; i++)
            if (!datum_equal(a.items[i], b.items[i]))
                return false;
        return a.count == b.count;
    default:
        return a.number == b.number;
    }
}

size_t data_find(const Data *data, Datum wanted) {
    for (size_t i = 0; i < data->count; i++)
        if (datum_equal(data->items[i], wanted))
            return i;
    return NOT_FOUND;
}

static void add_or(Buffer *out, const char *text, const char *otherwise) {
    buffer_add(out, text ? text : otherwise);
}

void datum_format(Buffer *out, Datum datum, const DatumStyle *style) {
    for (size_t i = 0; style->labels && i < style->labels->count; i++) {
        if (datum_equal(style->labels->items[i].value, datum)) {
            buffer_add(out, style->labels->items[i].text);
            return;
        }
    }
    switch (datum.kind) {
    case DATUM_NONE:
        add_or(out, style->none, "none");
        break;
    case DATUM_BOOL:
        add_or(out, datum.number ? style->yes : style->no, datum.number ? "true" : "false");
        break;
    case DATUM_NUMBER:
        buffer_printf(out, "%" PRId64, datum.number);
        break;
    case DATUM_TEXT:
        buffer_add(out, datum.text);
        break;
    case DATUM_SET:
    case DATUM_LIST:
        if (!datum.count)
            add_or(out, style->empty, "");
        for (uint32_t i = 0; i < datum.count; i++) {
            if (i)
                add_or(out, style->joint, ", ");
            datum_format(out, datum.items[i], style);
        }
        break;
    }
}

void datum_write(Buffer *out, Datum datum) {
    datum_format(out, datum, &(DatumStyle){0});
}

const char *datum_show(Arena *arena, Datum datum) {
    Buffer text = {.arena = arena};
    datum_write(&text, datum);
    return buffer_text(&text);
}

Datum datum_copy(Arena *arena, Datum datum) {
    if (datum.kind == DATUM_TEXT)
        datum.text = arena_strdup(arena, datum.text);
    if (datum_has_items(datum)) {
        Datum *items = ARENA_ARRAY(arena, Datum, datum.count);
        for (uint32_t i = 0; i < datum.count; i++)
            items[i] = datum_copy(arena, datum.items[i]);
        datum.items = items;
    }
    return datum;
}
