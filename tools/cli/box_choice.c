#include "tools/cli/box_choice.h"

#include "core/base/suggest.h"

#include <glib.h>

static bool refuse_name(const Arguments *arguments, const char *flag, const char *typed,
                        const Names *known) {
    Suggestion nearest = {.typed = typed};
    Buffer all = {.arena = known->arena};
    VECTOR_EACH (name, known->texts) {
        suggestion_offer(&nearest, *name);
        buffer_printf(&all, "%s`%s`", all.length ? ", " : "", *name);
    }
    if (!all.length)
        arguments_refuse(arguments, "--%s: this game has no %ss", flag, flag);
    else if (nearest.best)
        arguments_refuse(arguments, "--%s: there is no %s `%s`; did you mean `%s`?", flag, flag,
                         typed, nearest.best);
    else
        arguments_refuse(arguments, "--%s: there is no %s `%s`, only %s", flag, flag, typed,
                         buffer_text(&all));
    return false;
}

static bool read_names(const Arguments *arguments, const char *flag, const Names *known,
                       Texts *chosen) {
    for (size_t i = 0; i < arguments_count(arguments, flag); i++) {
        const char *value = arguments_value_at(arguments, flag, i);
        if (!*value)
            return refuse_name(arguments, flag, value, known);
        /* A deck that is named by its file may have a comma in its key. */
        g_auto(GStrv) typed = g_strsplit(value, ",", names_find(known, value) == NOT_FOUND ? 0 : 1);
        for (char **name = typed; *name; name++) {
            if (names_find(known, g_strstrip(*name)) == NOT_FOUND)
                return refuse_name(arguments, flag, *name, known);
            VECTOR_PUSH(known->arena, *chosen, arena_strdup(known->arena, *name));
        }
    }
    return true;
}

bool choose_parts(const Arguments *arguments, const Project *project, Texts *keys) {
    Names known = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (part, project->parts)
        names_add(&known, part->key);
    return read_names(arguments, "part", &known, keys);
}

bool choose_factions(const Arguments *arguments, const Project *project, Texts *names) {
    Names known = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (faction, project->deck->factions)
        names_add(&known, faction->name);
    return read_names(arguments, "faction", &known, names);
}
