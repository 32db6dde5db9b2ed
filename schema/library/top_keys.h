/* The top-level keys of the two kinds of file, by which they are told apart and then read. */
#ifndef SCHEMA_LIBRARY_TOP_KEYS_H
#define SCHEMA_LIBRARY_TOP_KEYS_H

#include "schema/yaml/keys.h"

extern const Key deck_keys[], variant_keys[];

/* Those of a deck's keys that pass through `include`, and then NULL. */
extern const char *const shared_keys[];
/* Whether a file that is only there to be included may have this key. */
bool key_is_for_include(const char *name);

/* Of an entry of a variant's `table`. */
extern const Key display_keys[];

#endif
