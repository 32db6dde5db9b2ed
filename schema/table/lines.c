#include "schema/table/lines.h"

#include "schema/table/grid.h"

#include <string.h>

static const YamlNode *read_lines(Loader *loader, const char *path, Span wanted_at) {
    Arena *arena = loader->arena;
    const Source *source = table_spend_bytes(loader, 0, path, wanted_at)
                               ? loader_source(loader, path, wanted_at)
                               : NULL;
    if (!source || !table_spend_bytes(loader, source->length, path, wanted_at))
        return NULL;
    YamlNode *list = yaml_new(arena, YAML_LIST, wanted_at);
    for (uint32_t start = 0; start < source->length;) {
        Span span = {source, start, start + (uint32_t)strcspn(source->text + start, "\n")};
        start = span.end + 1;
        if (span.end == span.start)
            continue;
        if (!table_spend_cells(loader, 1, span))
            return NULL;
        const char *text = arena_strndup(arena, source->text + span.start, span.end - span.start);
        VECTOR_PUSH(arena, list->items, yaml_scalar(arena, (Snippet){text, span, NULL}));
    }
    return list;
}

const YamlNode *lines_read(Loader *loader, const char *path, Span wanted_at) {
    const char *key = arena_printf(loader->arena, "%s\nlines", path);
    const YamlNode *lines = loader_recall(loader, key);
    return lines ? lines : loader_keep(loader, key, read_lines(loader, path, wanted_at));
}
