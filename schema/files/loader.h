/* What every reader of a designer's files shares: where memory and messages go, and the one door to
 * the disk. Nothing else in schema/ or render/ opens, lists or even looks at a path. Start with
 * `Loader loader = {.arena = arena, .diagnostics = &found}`. */
#ifndef SCHEMA_FILES_LOADER_H
#define SCHEMA_FILES_LOADER_H

#include "core/base/diagnostics.h"
#include "core/cards/variant.h"
#include "core/os/files.h"
#include "core/os/root.h"
#include "schema/files/encoding.h"
#include "schema/files/path.h"

/* What lies behind the door. Each function that is NULL is the disk's. */
typedef struct FileSystem {
    void *context;
    /* Gives NULL, or why it could not ("it is not in that revision"). */
    const char *(*read)(void *context, Arena *arena, const char *path, Bytes *bytes);
    /* As their namesakes in core/os/files.h. */
    PathInfo (*info)(void *context, const char *path);
    int (*list)(void *context, Arena *arena, const char *folder, Texts *names);
    const char *(*resolve)(void *context, Arena *arena, const char *path);
    /* What is to be read in place of this file, or NULL. */
    const Bytes *(*stand_in)(void *context, Arena *arena, const char *path);
    bool inputs_may_change; /* what is read is not kept from being overwritten */
    const Root *root;       /* outside which nothing is read, listed or looked at; or NULL */
} FileSystem;

/* The files of one project as they were parsed, so that it can be put together again for other
 * options from the very same text. */
typedef struct ParsedFiles {
    Names keys;
    VECTOR(const struct YamlNode *) trees;
} ParsedFiles;

/* An entry of `sources`: where `pull` fetches a table from. */
typedef struct TableSource {
    const char *path, *identity;
    const char *address; /* that delivers the file */
    Span span;
    bool is_read, has_rows; /* as a table */
} TableSource;

typedef VECTOR(TableSource) TableSources;

typedef struct Loader {
    Arena *arena;
    Diagnostics *diagnostics;
    const char *language;   /* such as "ca"; NULL for the files' own */
    Settings card_settings; /* each `ID.FIELD`, applied after the files' own changes */
    /* Give a project even after errors, if it is whole enough to be checked further. */
    bool keep_going;
    bool tells_all;    /* also the guesses that are nearly always right, as `check` does */
    bool only_sources; /* stop short of every table */
    const Settings *lent_options; /* what the cards of a deck may read when it is loaded alone */
    FileSystem file_system;

    Names files;          /* every path that was read or tried, once each */
    TableSources sources; /* of the project that is being loaded */
    struct {
        size_t yaml_bytes, yaml_values, table_bytes, cells;
    } spent;                   /* by the project that is being loaded, towards its limits */
    ParsedFiles *parsing;      /* takes what is parsed; may be NULL */
    const ParsedFiles *parsed; /* stands in for parsing; may be NULL */
} Loader;

/* A loader with the same door, for a look at files that nobody is to hear of. */
Loader loader_aside(const Loader *loader, Arena *arena);

/* A regular file's content. False after reporting at `wanted_at`, which may be no place. */
bool loader_bytes(Loader *loader, const char *path, Span wanted_at, Bytes *bytes);
/* The same as UTF-8 text, whatever its encoding and line ends; or NULL. */
const Source *loader_source(Loader *loader, const char *path, Span wanted_at);

/* Says what a file was read as, where that was a guess. Gives the diagnostic, or NULL. */
Diagnostic *loader_mention_encoding(Loader *loader, const Source *source, const Encoding *encoding);
/* Adds to `files` a path that matters though it is not read: a folder, or a file that is known. */
void loader_remember(Loader *loader, const char *path);

/* Whether the path stays within the root. One that does not looks like a missing one below. */
bool loader_reaches(const Loader *loader, const char *path);
PathInfo loader_info(const Loader *loader, const char *path);
bool loader_is_file(const Loader *loader, const char *path);
bool loader_is_folder(const Loader *loader, const char *path);
/* The paths of what is in a folder, sorted, without hidden files. Gives 0 or an errno. */
int loader_list(const Loader *loader, const char *folder, Texts *paths);
/* The same text for every path that leads to one file. */
const char *loader_identity(const Loader *loader, const char *path);
/* `path` as the file that holds `stated_at` means it: from that file's folder. */
const char *loader_path_beside(const Loader *loader, Arena *arena, Span stated_at,
                               const char *path);
/* The entry of `sources` for this file, or NULL. */
TableSource *loader_source_of(const Loader *loader, const char *path);
/* Helps with a file that is not there: names the nearest in its folder, if one is near. */
void loader_suggest(const Loader *loader, Diagnostic *diagnostic, const char *path);

/* The tree in `parsed` under this key, or NULL. */
const struct YamlNode *loader_recall(const Loader *loader, const char *key);
/* Adds the tree to `parsing`, and gives it back. */
const struct YamlNode *loader_keep(Loader *loader, const char *key, const struct YamlNode *tree);

#endif
