#include "tools/share/script_bundle.h"

#include "tools/cli/resource.h"

#include <glib.h>

typedef struct ScriptBundle {
    Buffer out;
    Names modules;
    GRegex *import, *export, *doc_comment;
    Buffer exported; /* by the module at hand */
} ScriptBundle;

static gboolean rewrite_import(const GMatchInfo *match, GString *out, gpointer context) {
    const ScriptBundle *bundle = context;
    g_autofree char *names = g_match_info_fetch(match, 1), *file = g_match_info_fetch(match, 2);
    g_string_append_printf(out, "const %s = $module%zu;", names,
                           names_find(&bundle->modules, file));
    return FALSE;
}

static gboolean rewrite_export(const GMatchInfo *match, GString *out, gpointer context) {
    ScriptBundle *bundle = context;
    g_autofree char *kind = g_match_info_fetch(match, 1), *name = g_match_info_fetch(match, 2);
    g_string_append_printf(out, "%s %s", kind, name);
    buffer_printf(&bundle->exported, " %s,", name);
    return FALSE;
}

static void add_module(ScriptBundle *bundle, const char *file) {
    if (!names_add_new(&bundle->modules, file))
        return;
    Bytes source = resource_bytes(arena_printf(bundle->out.arena, "/table/%s", file));
    g_autofree char *text =
        g_regex_replace_literal(bundle->doc_comment, source.data, -1, 0, "", 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(bundle->import, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *imported = g_match_info_fetch(match, 2);
        add_module(bundle, imported);
    }
    buffer_clear(&bundle->exported);
    g_autofree char *linked =
        g_regex_replace_eval(bundle->import, text, -1, 0, 0, rewrite_import, bundle, NULL);
    g_autofree char *body =
        g_regex_replace_eval(bundle->export, linked, -1, 0, 0, rewrite_export, bundle, NULL);
    buffer_printf(&bundle->out, "const $module%zu = (() => {\n%sreturn {%s };\n})();\n",
                  names_find(&bundle->modules, file), body, buffer_text(&bundle->exported));
}

const char *script_bundle(Arena *arena, const char *entry) {
    g_autoptr(GRegex) import =
        g_regex_new("^import (\\{[^}]*\\}) from \"\\./([^\"]+)\";", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GRegex) export = g_regex_new("^export ((?:async )?function\\*?|const|class) (\\w+)",
                                           G_REGEX_MULTILINE, 0, NULL);
    /* They are a quarter of the script, and only for its authors. */
    g_autoptr(GRegex) doc_comment =
        g_regex_new("^ */\\*\\*.*?\\*/\n?", G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    ScriptBundle bundle = {.out.arena = arena,
                           .modules.arena = arena,
                           .import = import,
                           .export = export,
                           .doc_comment = doc_comment,
                           .exported.arena = arena};
    add_module(&bundle, entry);
    return buffer_text(&bundle.out);
}
