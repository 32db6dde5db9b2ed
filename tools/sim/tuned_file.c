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

const char *house_rule_parent(Arena *arena, const Project *project, const char *operand,
                              const char *path) {
    bool in_library = path_info(operand).type == PATH_MISSING;
    return in_library ? operand : path_from(arena, path, project->path);
}

static void add_comment(Buffer *out, const char *comment) {
    while (comment && *comment) {
        size_t length = strcspn(comment, "\r\n");
        buffer_printf(out, "#%s%.*s\n", length ? " " : "", (int)length, comment);
        comment += length + (comment[length] != '\0');
    }
}

const char *house_rule_text(Arena *arena, const char *comment, const char *name, const char *parent,
                            const Settings *settings) {
    Buffer out = {.arena = arena}, options = {.arena = arena}, cards = {.arena = arena};
    VECTOR_EACH (setting, *settings) {
        if (settings_find(settings, setting->name) != setting)
            continue;
        Datum value = setting->value;
        const char *id, *field;
        const char *text =
            value.kind == DATUM_TEXT ? quoted(arena, value.text) : datum_show(arena, value);
        if (setting_names_card(arena, setting->name, &id, &field))
            buffer_printf(&cards, "    - where: %s\n      set: {%s: %s}\n",
                          scalar(arena, arena_printf(arena, "id == %s", quoted(arena, id))), field,
                          text);
        else
            buffer_printf(&options, "  %s: %s\n", setting->name, text);
    }
    add_comment(&out, comment);
    buffer_printf(&out, "variant: %s\nextends: %s\n%s%s%s%s", scalar(arena, name),
                  scalar(arena, parent), options.length ? "options:\n" : "", buffer_text(&options),
                  cards.length ? "cards:\n  change:\n" : "", buffer_text(&cards));
    return buffer_text(&out);
}

const char *tuned_file_text(Arena *arena, const Tuning *tuning, const CrossCheck *check,
                            const Project *project, const char *operand, const char *path) {
    Settings settings = factors_settings(arena, &tuning->factors, &tuning->pick.choice);
    const char *warning = cross_check_finds_harm(check)
                              ? "Warning: this suits random players, but does harm with good ones."
                              : NULL;
    return house_rule_text(arena, warning, arena_printf(arena, "%s, tuned", tuning->variant->name),
                           house_rule_parent(arena, project, operand, path), &settings);
}
