#include "schema/model/model.h"

const char *project_translate(const Project *project, const char *phrase) {
    const Snippet *translation = phrasebook_find(&project->phrasebook, phrase);
    return translation ? translation->text : phrase;
}
