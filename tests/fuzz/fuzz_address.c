/* The address of a source, as text: nothing is sent. Whatever it is rewritten to is on the same
 * host, and is not rewritten again. */
#include "schema/table/source_address.h"
#include "tests/fuzz/harness.h"

#include <stdlib.h>
#include <string.h>

static void check_rewriting(Arena *arena, const char *written, const char *table) {
    SourceAddress address = source_address(arena, written, table);
    if (!address.download) {
        if (!address.fault || !address.cure)
            abort();
        return;
    }
    g_autoptr(GUri) from = g_uri_parse(written, G_URI_FLAGS_ENCODED, NULL);
    g_autoptr(GUri) to = g_uri_parse(address.download, G_URI_FLAGS_ENCODED, NULL);
    if (!to || g_ascii_strcasecmp(g_uri_get_host(from), g_uri_get_host(to)) != 0)
        abort();
    const char *again = source_address(arena, address.download, table).download;
    if (again && strcmp(again, address.download) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const tables[] = {"cards.csv", "cards.xlsx", "cards.json"};
    Harness *harness = harness_begin();
    harness_add_file(harness, "address", data, size);
    const char *written = harness_snippet(harness, harness->files.items).text;
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        check_rewriting(harness->arena, written, tables[i]);
    return harness_end(harness);
}
