/* Merges a variant's files by name. For each entry it keeps what every file said, in order, and on
 * the way handles `remove` and warns of near misses and of changes that undo each other. What an
 * entry means is for its own reader. */
#ifndef SCHEMA_VARIANT_MERGE_H
#define SCHEMA_VARIANT_MERGE_H

#include "schema/files/loader.h"
#include "schema/model/project_yaml.h"

/* One file's `key: value`. */
typedef struct Statement {
    const YamlNode *key, *value;
    size_t layer;
} Statement;

typedef VECTOR(Statement) Statements;

typedef struct Entry {
    const char *name;
    Statements history; /* all, also each `remove` */
    Statements parts;   /* those that make up the entry, oldest first */
    bool removed;
    bool near_miss; /* it has been warned of */
} Entry;

typedef struct Entries {
    Names names;
    VECTOR(Entry) all;  /* in the order first stated */
    VECTOR(Entry) live; /* those that are not removed */
} Entries;

typedef struct EntryKind {
    const char *one; /* "an option" */
    bool identifier; /* rules must be able to write its name */
    bool parameters; /* its key may be `name(a, b)` */
    bool nested;     /* its statements add up, so only a `remove` can undo one */
    bool refers;     /* it only speaks of what another section declares under that name */
} EntryKind;

typedef struct Merger {
    Loader *loader;
    Project *project;
    size_t statements, comparisons;
} Merger;

/* What the files say for a top-level key. */
Statements merge_statements(const Merger *merger, const char *key);

/* For a key that replaces: the statement that counts, or NULL if it is absent or removed. */
const Statement *merge_last(const Merger *merger, const char *key);

/* Counts the map's keys towards the limit on entries, and reports the one that passes it. */
bool merge_has_room(Merger *merger, const YamlNode *map);
bool merge_is_full(const Merger *merger);

/* The entries of these maps. */
Entries merge_entries(Merger *merger, const Statements *maps, const EntryKind *kind);

/* The entries under a top-level key. */
Entries merge_section(Merger *merger, const char *key, const EntryKind *kind);

/* Also if it is removed; NULL if no file has it. */
const Entry *merge_find(const Entries *entries, const char *name);

/* The entry that `layer` speaks of. NULL after reporting that there is no such `what` ("option"),
 * or silently if a later house rule removed it: what was said of it then just falls away. */
const Entry *merge_need(const Merger *merger, const Entries *entries, const Snippet *name,
                        size_t layer, const char *what);

const Statement *entry_last(const Entry *entry);

bool merge_sees(const Merger *merger, size_t layer, size_t other);

/* Code, on top of the definition that it overrides. NULL after an error, or if `code` is NULL. */
Definition *merge_define(const Merger *merger, const YamlNode *code, size_t layer, Join join,
                         const Definition *previous);

/* Warns where one of these replaces another from a file that it does not extend. */
void merge_warn_undone(const Merger *merger, const Statements *history, const char *name);
void merge_report_undone(Diagnostics *diagnostics, Span later, Span earlier, const char *name);

#endif
