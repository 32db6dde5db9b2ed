#include "render/rulebook/built_in_words.h"

#include "render/base/capitals.h"

const char *phrase(const Project *project, const char *english) {
    return phrasebook_translate(&project->phrasebook, english);
}

const char *phrase_with(Arena *arena, const Project *project, const char *english,
                        const char *filling) {
    return phrasebook_with(arena, &project->phrasebook, english, filling);
}

const char *phrase_for_name(Arena *arena, const Project *project, const char *name) {
    return capitalised(arena, phrasebook_label(arena, &project->phrasebook, name, NULL));
}
