#include "core/os/files.h"
#include "core/os/output.h"
#include "schema/library/library.h"
#include "tools/cli/load.h"
#include "tools/project/scaffold.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

static const Flag flags[] = {
    {"from", 0, "GAME", "Start from a copy of a game of the library, with its decks and art"},
    {0},
};

/* `tide-pools` is "Tide Pools". Only letters and digits are kept, which are safe in any file. */
static const char *title_for(Arena *arena, const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_filename_display_basename(whole);
    g_autoptr(GString) title = g_string_new("");
    bool starts_word = true;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool kept = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
        if (kept && starts_word && title->len)
            g_string_append_c(title, ' ');
        if (kept)
            g_string_append_unichar(title, starts_word ? g_unichar_totitle(letter) : letter);
        starts_word = !kept;
    }
    return title->len ? arena_strdup(arena, title->str) : "Untitled";
}

static ExitCode refuse_game(const Arguments *arguments, const char *game) {
    Texts names = library_names(load_begin(arguments));
    Suggestion nearest = {.typed = game};
    Buffer games = {.arena = arguments_arena(arguments)};
    VECTOR_EACH (name, names) {
        suggestion_offer(&nearest, *name);
        if (!strchr(*name, '/'))
            buffer_printf(&games, "%s%s", games.length ? ", " : "", *name);
    }
    if (nearest.best)
        return arguments_refuse(arguments, "the library has no game `%s`; did you mean `%s`?", game,
                                nearest.best);
    return arguments_refuse(arguments, "the library has no game `%s`; it has %s", game,
                            games.length ? buffer_text(&games) : "none");
}

static bool write_files(const Scaffold *scaffold, const char *folder) {
    Output *output = output_begin();
    VECTOR_EACH (file, scaffold->files) {
        g_autofree char *path = g_build_filename(folder, file->path, NULL);
        PathInfo there = path_info(path);
        if (there.type != PATH_MISSING || there.is_link) {
            output_abandon(output);
            terminal_complain("%s is there already, so nothing was written; choose another name",
                              path);
            return false;
        }
        output_add(output, path, file->bytes.data, file->bytes.size);
    }
    return output_commit(output, scaffold->loader->diagnostics);
}

static void print_next_steps(Arena *arena, const Scaffold *scaffold, const char *folder) {
    g_autofree char *quoted = g_shell_quote(folder);
    bool is_plain = !folder[strspn(folder, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")];
    const char *name = terminal_safe(arena, is_plain ? folder : quoted);
    printf("Made %s, in %zu files. Next:\n\n", scaffold->title, scaffold->files.count);
    if (strcmp(name, ".") != 0)
        printf("  cd %s\n", name);
    puts("  deckwright watch                   # see the cards and the balance as you edit\n"
         "  deckwright play .                  # try it against the bots\n"
         "  deckwright render . -o cards.pdf   # print it");
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    const char *folder = arguments_operand(arguments, 0),
               *game = arguments_value(arguments, "from", NULL);
    if (!*folder)
        return arguments_refuse(arguments, "the project needs a name");
    Scaffold scaffold = {.loader = load_begin(arguments), .title = title_for(arena, folder)};
    const char *variant = game ? library_find_variant(load_begin(arguments), game) : NULL;
    if (game && !variant)
        return refuse_game(arguments, game);
    if (!game)
        scaffold_add_starter(&scaffold);
    bool whole = !game || scaffold_add_game(&scaffold, variant);
    scaffold_add_housekeeping(&scaffold);
    bool has_source = scaffold_add_source(&scaffold);
    bool written = whole && write_files(&scaffold, folder);
    diagnostics_flush(scaffold.loader->diagnostics);
    if (!written)
        return EXIT_FAULTS;
    if (!has_source)
        terminal_complain("the project's dev container and workflow need " SOURCE_ARCHIVE
                          " in .devcontainer, and this copy of Deckwright has none to give");
    print_next_steps(arena, &scaffold, folder);
    return EXIT_FINE;
}

const Command command_new = {
    .name = "new",
    .operands = "NAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a project with a small game that works",
    .description = "Makes the folder NAME, with a deck, a variant with its tests and rulebook, a "
                   "house rule, schemas for your editor, a workflow that checks it on GitHub, and "
                   "a dev container for Codespaces and VS Code.\n\n"
                   "The folder may exist, but no file is ever overwritten: if one is in the way, "
                   "nothing is written.",
    .flags = {flags, root_flags},
    .examples = "Start a game of your own\n"
                "deckwright new potions\n"
                "Start from a game of the library\n"
                "deckwright new my-hearts --from hearts\n",
    .run = run,
};
