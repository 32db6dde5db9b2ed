#include "schema/yaml/yaml_load.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"

static const YamlNode *read_and_parse(Loader *loader, const char *path, Span wanted_at) {
    if (loader->spent.yaml_bytes > MAX_YAML_BYTES || loader->spent.yaml_values > MAX_YAML_VALUES)
        return NULL;
    const Source *source = loader_source(loader, path, wanted_at);
    if (!source)
        return NULL;
    loader->spent.yaml_bytes += source->length;
    if (loader->spent.yaml_bytes > MAX_YAML_BYTES) {
        diag_help(diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                              "`%s` takes the project past the limit of %d MB of YAML", path,
                              MAX_YAML_BYTES / MEGABYTE),
                  "a long list of cards can go in a CSV file");
        return NULL;
    }
    const YamlNode *root = yaml_read(loader->arena, source, loader->diagnostics);
    /* A file that was refused has taken its memory all the same. */
    loader->spent.yaml_values += root ? yaml_weight(root) : source->length / 2;
    if (!root || loader->spent.yaml_values <= MAX_YAML_VALUES)
        return root;
    diag_report(loader->diagnostics, &code_input_limit, wanted_at,
                "`%s` takes the project past the limit of %d values", path, MAX_YAML_VALUES);
    return NULL;
}

const YamlNode *yaml_load(Loader *loader, const char *path, Span wanted_at) {
    const YamlNode *known = loader_recall(loader, path);
    return known ? known : loader_keep(loader, path, read_and_parse(loader, path, wanted_at));
}
