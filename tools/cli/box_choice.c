#include "tools/cli/box_choice.h"

#include "core/base/suggest.h"

#include <glib.h>
#include <string.h>

/* NOT_FOUND after refusing the call. `flag` is also the word for what is named. */
static size_t find_name(const Arguments *arguments, const char *flag, const Names *names,
                        const char *typed) {
    size_t index = names_find(names, typed);
    if (index != NOT_FOUND)
        return index;
    Suggestion nearest = {.typed = typed};
    Buffer known = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (name, names->texts) {
        suggestion_offer(&nearest, *name);
        buffer_printf(&known, "%s`%s`", known.length ? ", " : "", *name);
    }
    if (nearest.best)
        arguments_refuse(arguments, "there is no %s `%s`; did you mean `%s`?", flag, typed,
                         nearest.best);
    else
        arguments_refuse(arguments, "there is no %s `%s`; the game has %s", flag, typed,
                         known.length ? buffer_text(&known) : "none");
    return NOT_FOUND;
}

const bool *choose_parts(const Arguments *arguments, const Project *project) {
    Arena *arena = arguments_arena(arguments);
    size_t given = arguments_count(arguments, "part");
    bool *chosen = ARENA_ARRAY(arena, bool, project->parts.count);
    Names keys = {.arena = arena};
    VECTOR_EACH (part, project->parts)
        chosen[names_add(&keys, part->key)] = !given;
    for (size_t i = 0; i < given; i++) {
        const char *rest = arguments_value_at(arguments, "part", i);
        do {
            size_t length = strcspn(rest, ",");
            size_t index =
                find_name(arguments, "part", &keys, g_strstrip(arena_strndup(arena, rest, length)));
            if (index == NOT_FOUND)
                return NULL;
            chosen[index] = true;
            rest += length;
        } while (*rest++);
    }
    return chosen;
}

bool choose_faction(const Arguments *arguments, const Project *project, const Faction **faction) {
    const char *typed = arguments_value(arguments, "faction", NULL);
    *faction = NULL;
    if (!typed)
        return true;
    Names names = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (known, project->deck->factions)
        names_add(&names, known->name);
    size_t index = find_name(arguments, "faction", &names, typed);
    if (index != NOT_FOUND)
        *faction = &project->deck->factions.items[index];
    return *faction != NULL;
}
