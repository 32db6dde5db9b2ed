/* Tells decks from variants by their top-level keys. */
#ifndef SCHEMA_LIBRARY_FILE_KIND_H
#define SCHEMA_LIBRARY_FILE_KIND_H

#include "schema/files/loader.h"
#include "schema/model/model.h"

/* For a file that someone has named, and so takes for one of ours: FILE_FOREIGN only if none of its
 * keys says which it is. */
FileKind file_kind_of(const struct YamlNode *root);

/* Whether it is a file that `translations` would name. It has keys of both kinds. */
bool file_is_translation(const struct YamlNode *root);

/* Whether it has only what `include` shares, and some of that. */
bool file_is_for_include(const struct YamlNode *root);

/* For a place that takes either a table or YAML. JSON is YAML too, so a `.json` file is a table
 * only if it is no deck or variant. */
bool file_is_table(Loader *loader, const char *path);

/* What a file found in a folder is, from its name and top-level keys, even if its YAML is broken.
 * Reports nothing. Other tools' files, and translation files, are FILE_FOREIGN. */
FileKind file_kind_at(const Loader *loader, const char *path);
/* Whether the file that a search has found has this top-level key. */
bool file_has_key(const Loader *loader, const char *path, const char *key);

#endif
