/* The sections of a project's rulebook as they are told, in print and at a table. */
#ifndef SCHEMA_MODEL_PROSE_H
#define SCHEMA_MODEL_PROSE_H

#include "core/table/rules_contents.h"
#include "schema/model/model.h"

/* Those that are still in force, with a blank line between any two paragraphs. */
NamedProseList project_prose(Arena *arena, const Project *project);

#endif
