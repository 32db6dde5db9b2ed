/* Tells decks from variants by their top-level keys. */
#ifndef SCHEMA_LIBRARY_FILE_KIND_H
#define SCHEMA_LIBRARY_FILE_KIND_H

#include "schema/project.h"

/* For a file that someone has named, and so takes for one of ours: FILE_FOREIGN only if none of its
 * keys says which it is. */
FileKind file_kind_of(const YamlNode *root);

/* Whether it is a file that `translations` would name. It has keys of both kinds. */
bool file_is_translation(const YamlNode *root);

/* Whether the file that a search has found has this top-level key. */
bool file_has_key(const char *path, const char *key);

#endif
