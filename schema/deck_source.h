/* Lets `variant_for` make a variant's deck again for other options, from the text that was loaded.
 */
#ifndef SCHEMA_DECK_SOURCE_H
#define SCHEMA_DECK_SOURCE_H

#include "schema/project_read.h"

/* For a variant that the loader has just read without errors. */
void deck_source_attach(const Loader *loader, const Project *project,
                        const ProjectReading *reading);

#endif
