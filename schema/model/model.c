#include "schema/model/model.h"

#include "schema/base/scalar.h"

#include <string.h>

const char *project_translate(const Project *project, const char *phrase) {
    const Snippet *translation = phrasebook_find(&project->phrasebook, phrase);
    return translation ? translation->text : phrase;
}

bool language_serves(Arena *arena, const char *language, const char *wanted) {
    if (!wanted)
        return false;
    const char *own = scalar_folded(arena, language), *asked = scalar_folded(arena, wanted);
    size_t length = strlen(own);
    return strncmp(asked, own, length) == 0 && (!asked[length] || asked[length] == '_');
}
