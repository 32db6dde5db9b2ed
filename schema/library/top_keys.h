/* The top-level keys of the two kinds of file, by which they are told apart and then read. */
#ifndef SCHEMA_LIBRARY_TOP_KEYS_H
#define SCHEMA_LIBRARY_TOP_KEYS_H

#include "schema/yaml/keys.h"

extern const Key deck_keys[], variant_keys[];

#endif
