#include "schema/variant/layers.h"

#include "schema/base/codes.h"
#include "schema/library/file_kind.h"
#include "schema/library/library.h"
#include "schema/library/top_keys.h"
#include "schema/variant/variant_file.h"
#include "schema/yaml/yaml_load.h"

#include <string.h>

typedef struct LayerVisit {
    const char *identity;
    Span extended_at;
    size_t layer; /* NOT_FOUND while its parents are being read */
    bool failed;
} LayerVisit;

typedef struct LayerWalk {
    Loader *loader;
    Project *project;
    LayerVisit visits[MAX_VARIANT_FILES];
    size_t count;
    bool overflowed;
} LayerWalk;

/* A path, a file beside this one with `.yaml` left off, or a name in the library. */
static const char *parent_path(const Loader *loader, const YamlNode *name) {
    Arena *arena = loader->arena;
    const char *path = loader_path_beside(loader, arena, name->span, name->scalar.text);
    if (path_is_yaml(path))
        return path;
    const char *completed = arena_printf(arena, "%s.yaml", path);
    if (loader_is_file(loader, completed) && strcmp(completed, name->span.source->path) != 0)
        return completed;
    const char *found = library_find_variant(loader, name->scalar.text);
    return found ? found : path;
}

static void report_circle(const LayerWalk *walk, const LayerVisit *again, const char *path,
                          Span at) {
    Diagnostic *diagnostic = diag_report(walk->loader->diagnostics, &code_extends_circle, at,
                                         "`extends` goes in a circle, back to `%s`", path);
    diag_help(diagnostic, "one of these files must give the whole rules, and extend nothing");
    for (const LayerVisit *step = again + 1; step < walk->visits + walk->count; step++)
        if (step->layer == NOT_FOUND && !step->failed)
            diag_note(diagnostic, step->extended_at, "the circle passes through here");
}

static bool add_layer(LayerWalk *walk, LayerVisit *visit, const char *path,
                      const YamlNode *written);

/* The parent's visit, or NULL if it cannot be used. */
static const LayerVisit *visit_parent(LayerWalk *walk, const YamlNode *name) {
    Loader *loader = walk->loader;
    const char *path = parent_path(loader, name), *identity = loader_identity(loader, path);
    for (const LayerVisit *visit = walk->visits; visit < walk->visits + walk->count; visit++)
        if (strcmp(visit->identity, identity) == 0) {
            if (visit->layer == NOT_FOUND && !visit->failed)
                report_circle(walk, visit, path, name->span);
            return visit->layer == NOT_FOUND ? NULL : visit;
        }
    if (walk->count == MAX_VARIANT_FILES) {
        diag_report(loader->diagnostics, &code_input_limit, name->span,
                    "the variant is made of more than the limit of %d files", MAX_VARIANT_FILES);
        walk->overflowed = true;
        return NULL;
    }
    LayerVisit *visit = &walk->visits[walk->count++];
    *visit = (LayerVisit){identity, name->span, NOT_FOUND, false};
    const YamlNode *root = library_refuses(loader, name->scalar.text, path, name->span)
                               ? NULL
                               : yaml_load(loader, path, name->span);
    if (root && file_kind_of(root) == FILE_DECK) {
        diag_help(diag_report(loader->diagnostics, &code_wrong_file, name->span,
                              "`%s` is a deck, and only a variant can be extended", path),
                  "name it under `deck`");
        root = NULL;
    }
    visit->failed = !root || !add_layer(walk, visit, path, root);
    return visit->failed ? NULL : visit;
}

static bool add_layer(LayerWalk *walk, LayerVisit *visit, const char *path,
                      const YamlNode *written) {
    Loader *loader = walk->loader;
    if (!yaml_is_blank(written) && !read_shape(loader->diagnostics, written, KEY_MAP, "a variant"))
        return false;
    Layer layer = {.path = path, .extended_at = visit->extended_at};
    const YamlNode *root =
        keys_read(loader->arena, loader->diagnostics, written, variant_keys, "a variant");
    read_text(loader->diagnostics, yaml_get(root, "variant"), &layer.name);
    read_text(loader->diagnostics, yaml_get(root, "about"), &layer.about);
    const YamlNode *parents = yaml_get(root, "extends");
    bool sound = parents || !yaml_find(written, "extends");
    for (size_t i = 0; i < yaml_count(parents) && i <= MAX_VARIANT_FILES && !walk->overflowed;
         i++) {
        const YamlNode *name = yaml_item(parents, i);
        const LayerVisit *parent = read_shape(loader->diagnostics, name, KEY_SCALAR, "a parent")
                                       ? visit_parent(walk, name)
                                       : NULL;
        sound = sound && parent;
        layer.sees |= parent ? walk->project->layers.items[parent->layer].sees : 0;
    }
    if (parents && parents->items.count > MAX_VARIANT_FILES && sound) {
        diag_report(loader->diagnostics, &code_input_limit, parents->span,
                    "`extends` lists more than the limit of %d files", MAX_VARIANT_FILES);
        sound = false;
    }
    if (!sound)
        return false;
    visit->layer = walk->project->layers.count;
    layer.sees |= (FileSet)1 << visit->layer;
    layer.source = root->span.source;
    VECTOR_EACH (option, read_map(NULL, yaml_get(root, "options"), "`options`")->pairs)
        VECTOR_PUSH(loader->arena, layer.option_names, option->key->scalar.text);
    walk->project->yaml->layers[visit->layer] = root;
    VECTOR_PUSH(loader->arena, walk->project->layers, layer);
    return true;
}

bool layers_read(Loader *loader, Project *project, const char *path, const YamlNode *root) {
    LayerWalk walk = {.loader = loader, .project = project, .count = 1};
    walk.visits[0] = (LayerVisit){.identity = loader_identity(loader, path), .layer = NOT_FOUND};
    return add_layer(&walk, &walk.visits[0], path, root);
}
