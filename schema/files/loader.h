/* What every reader of a designer's files shares: where memory and messages go, and the one door
 * to the disk. Start with `Loader loader = {.arena = arena, .diagnostics = &found}`. */
#ifndef SCHEMA_FILES_LOADER_H
#define SCHEMA_FILES_LOADER_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"
#include "schema/yaml/yaml.h"

typedef struct Bytes {
    const char *data; /* followed by a zero byte */
    size_t size;
} Bytes;

/* Reads a file from somewhere else than the disk, into `arena`. Gives NULL, or why it could not
 * ("it is not in that revision"). */
typedef const char *FileReader(void *context, Arena *arena, const char *path, Bytes *bytes);

typedef struct Loader {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *language; /* such as "ca"; NULL for the files' own */
    Settings counts;      /* new counts for cards, each named by its id */
    Settings options;     /* for holes in the cards' own text, in place of the defaults */
    /* Give a project even after errors, if it is whole enough to be checked further. */
    bool keep_going;
    FileReader *read; /* NULL for the disk */
    void *read_context;
    VECTOR(const char *) files; /* every path that was read or tried, once each */
    struct {
        size_t yaml_bytes, yaml_values, table_bytes, cells;
    } spent; /* by the project that is being loaded, towards its limits */
} Loader;

/* A regular file's content. False after reporting at `wanted_at`, which may be no place. */
bool loader_bytes(Loader *loader, const char *path, Span wanted_at, Bytes *bytes);

/* The same as UTF-8 text, whatever its encoding and line ends; or NULL. */
const Source *loader_source(Loader *loader, const char *path, Span wanted_at);

/* The same as a YAML tree; or NULL. */
const YamlNode *loader_yaml(Loader *loader, const char *path, Span wanted_at);

/* Helps with a file that is not there: names the nearest in its folder, if one is near. */
void suggest_neighbour(Diagnostic *diagnostic, const char *path);

/* Whether the path ends in this extension (".csv"), in any letter case. */
bool path_has_extension(const char *path, const char *extension);
bool path_is_yaml(const char *path);

/* The folder that holds the file: "." if the path names none. */
const char *path_folder(Arena *arena, const char *path);

/* The file's name without its folder and extension. */
const char *path_stem(Arena *arena, const char *path);

/* `path` as the file that holds `stated_at` means it: from that file's folder. */
const char *path_beside(Arena *arena, Span stated_at, const char *path);

#endif
