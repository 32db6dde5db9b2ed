#include "schema/table/table_sources.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/table/source_address.h"
#include "schema/table/table.h"
#include "schema/yaml/keys.h"

#include <string.h>

static bool names_table(Loader *loader, const Snippet *name) {
    const char *file = table_file(loader->arena, name->text);
    if (!path_is_table(name->text))
        diag_help(diag_report(loader->diagnostics, &code_bad_value, name->span,
                              "`%s` is no table, and only tables are fetched", name->text),
                  "write the table's file and then its address, as `cards.xlsx: https://…`");
    else if (strcmp(file, name->text) != 0)
        diag_help(diag_report(loader->diagnostics, &code_bad_value, name->span,
                              "a source is for a whole file"),
                  "write `%s` here, and keep the `#` for where the table is used", file);
    else
        return true;
    return false;
}

static void add_source(Loader *loader, TableSource source) {
    const TableSource *known = loader_source_of(loader, source.path);
    if (!known && loader->sources.count == MAX_DECK_TABLES)
        diag_report(loader->diagnostics, &code_input_limit, source.span,
                    "there are more than the limit of %d sources", MAX_DECK_TABLES);
    else if (!known)
        VECTOR_PUSH(loader->arena, loader->sources, source);
    else if (strcmp(known->address, source.address) != 0)
        diag_note(diag_help(diag_report(loader->diagnostics, &code_conflicting_keys, source.span,
                                        "`%s` has two sources", source.path),
                            "keep one, or give each its own file"),
                  known->span, "this is the other");
}

static void read_source(Loader *loader, const YamlPair *pair) {
    const char *written;
    if (!names_table(loader, &pair->key->scalar) ||
        !read_text(loader->diagnostics, pair->value, &written))
        return;
    const char *path =
        loader_path_beside(loader, loader->arena, pair->key->span, pair->key->scalar.text);
    SourceAddress address = source_address(loader->arena, written, path);
    if (address.download)
        add_source(loader, (TableSource){path, loader_identity(loader, path), address.download,
                                         .span = pair->key->span});
    else
        diag_help(diag_report(loader->diagnostics, &code_bad_value, pair->value->span, "%s",
                              address.fault),
                  "%s", address.cure);
}

void table_sources_read(Loader *loader, const YamlNode *keys) {
    const YamlNode *sources = loader->parsed ? NULL : yaml_get(keys, "sources");
    for (size_t i = 0; sources && i < sources->pairs.count && i <= MAX_DECK_TABLES; i++)
        read_source(loader, &sources->pairs.items[i]);
}
