#include "render/rulebook/built_in_words.h"

#include <glib.h>
#include <string.h>

const char *phrase(const Project *project, const char *english) {
    return phrasebook_translate(&project->phrasebook, english);
}

const char *phrase_with(Arena *arena, const Project *project, const char *english,
                        const char *filling) {
    const char *text = phrase(project, english), *hole = strstr(text, "{}");
    if (!hole)
        return text;
    return arena_printf(arena, "%.*s%s%s", (int)(hole - text), text, filling, hole + 2);
}

const char *phrase_players(Arena *arena, const Project *project, uint32_t counts) {
    if (counts == 1U << 1)
        return phrase(project, "1 player");
    Buffer runs = {.arena = arena};
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        bool before = counts >> (players - 1) & 1, after = counts >> (players + 1) & 1;
        if (counts >> players & 1 && !(before && after))
            buffer_printf(&runs, "%s%d", before ? "–" : runs.length ? ", " : "", players);
    }
    return phrase_with(arena, project, "{} players", buffer_text(&runs));
}

const char *phrase_for_name(Arena *arena, const Project *project, const char *name) {
    char *words = g_strdelimit(arena_strdup(arena, project_translate(project, name)), "_", ' ');
    if (!*words)
        return words;
    char capital[8] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(words)), capital);
    return arena_printf(arena, "%s%s", capital, g_utf8_next_char(words));
}
