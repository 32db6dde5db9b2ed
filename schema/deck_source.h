/* Lets a project's deck be made again for other settings, from the text that was loaded. */
#ifndef SCHEMA_DECK_SOURCE_H
#define SCHEMA_DECK_SOURCE_H

#include "schema/project_read.h"

/* For a project that the loader has just read without errors. */
void deck_source_attach(const Loader *loader, Project *project, const ProjectReading *reading);

#endif
