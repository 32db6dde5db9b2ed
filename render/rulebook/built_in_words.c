#include "render/rulebook/built_in_words.h"

#include <glib.h>

const char *phrase(const Project *project, const char *english) {
    return phrasebook_translate(&project->phrasebook, english);
}

const char *phrase_with(Arena *arena, const Project *project, const char *english,
                        const char *filling) {
    return phrasebook_with(arena, &project->phrasebook, english, filling);
}

const char *capitalised(Arena *arena, const char *text) {
    if (!*text)
        return text;
    char capital[8] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), capital);
    return arena_printf(arena, "%s%s", capital, g_utf8_next_char(text));
}

const char *phrase_for_name(Arena *arena, const Project *project, const char *name) {
    return capitalised(arena, phrasebook_label(arena, &project->phrasebook, name, NULL));
}
