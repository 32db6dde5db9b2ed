#include "tools/sim/tuned_file.h"

#include "core/os/files.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* In double quotes, which YAML and the rules language read alike. */
static const char *quoted(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    buffer_add(&out, "\"");
    for (; *text; text++) {
        if (g_ascii_iscntrl(*text))
            buffer_printf(&out, "\\x%02x", (unsigned)*text);
        else
            buffer_printf(&out, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
    }
    buffer_add(&out, "\"");
    return buffer_text(&out);
}

/* Bare if that is sure to read back as the same text. */
static const char *scalar(Arena *arena, const char *text) {
    bool plain = g_regex_match_simple("^[\\w./][\\w./ ,!'=\"-]*[\\w!\"]\\z", text, 0, 0);
    return plain ? text : quoted(arena, text);
}

/* With links resolved, as far as the path exists. */
static char **path_steps(Arena *arena, const char *path) {
    char *absolute = g_canonicalize_filename(path, NULL);
    char *rest = g_strdup("");
    const char *real;
    while (!(real = path_resolve(arena, absolute))) {
        char *slash = strrchr(absolute, '/'), *longer = g_strconcat(slash, rest, NULL);
        g_free(rest);
        rest = longer;
        slash[slash == absolute] = '\0';
    }
    char *whole = g_build_filename(real, rest, NULL);
    char **steps = g_strsplit(whole, "/", -1);

    g_free(whole);
    g_free(rest);
    g_free(absolute);
    return steps;
}

/* `target` as a file at `from` would name it. */
static const char *path_from(Arena *arena, const char *from, const char *target) {
    char **here = path_steps(arena, from), **there = path_steps(arena, target);
    size_t shared = 0;
    while (here[shared + 1] && there[shared + 1] && strcmp(here[shared], there[shared]) == 0)
        shared++;
    Buffer path = {.arena = arena};
    for (size_t i = shared; here[i + 1]; i++)
        buffer_add(&path, "../");
    for (size_t i = shared; there[i]; i++)
        buffer_printf(&path, "%s%s", there[i], there[i + 1] ? "/" : "");
    g_strfreev(here);
    g_strfreev(there);
    return buffer_text(&path);
}

const char *tuned_file_text(Arena *arena, const Tuning *tuning, const Project *project,
                            const char *operand, const char *path) {
    Buffer options = {.arena = arena}, cards = {.arena = arena};
    for (size_t i = 0; i < tuning->factors.count; i++) {
        const Factor *factor = &tuning->factors.items[i];
        if (tuning->pick.choice.levels[i] == UNCHANGED)
            continue;
        Datum value = factor_value(factor, tuning->pick.choice.levels[i]);
        const char *text =
            value.kind == DATUM_TEXT ? quoted(arena, value.text) : datum_show(arena, value);
        if (factor->is_card)
            buffer_printf(
                &cards, "    - where: %s\n      set: {count: %s}\n",
                scalar(arena, arena_printf(arena, "id == %s", quoted(arena, factor->name))), text);
        else
            buffer_printf(&options, "  %s: %s\n", factor->name, text);
    }
    bool in_library = path_info(operand).type == PATH_MISSING;
    return arena_printf(arena, "variant: %s\nextends: %s\n%s%s%s%s",
                        scalar(arena, arena_printf(arena, "%s, tuned", tuning->variant->name)),
                        scalar(arena, in_library ? operand : path_from(arena, path, project->path)),
                        options.length ? "options:\n" : "", buffer_text(&options),
                        cards.length ? "cards:\n  change:\n" : "", buffer_text(&cards));
}
