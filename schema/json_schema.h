/* JSON Schemas (draft 7) for editors, made from the tables of keys that the loader itself reads by.
 * They say what a file may look like; whether its values fit together is for `check`. */
#ifndef SCHEMA_JSON_SCHEMA_H
#define SCHEMA_JSON_SCHEMA_H

#include "schema/project.h"

#include <stdio.h>

/* For FILE_DECK or FILE_VARIANT. */
void json_schema_print(FILE *stream, FileKind kind);

#endif
