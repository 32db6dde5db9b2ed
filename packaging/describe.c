/* Run by the build: `describe man FOLDER`, or `describe bash|zsh|fish FILE`. */
#include "packaging/describe.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    void (*write)(Buffer *out);
} shells[] = {{"bash", complete_bash}, {"zsh", complete_zsh}, {"fish", complete_fish}};

static bool save(const char *path, Buffer *text) {
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, buffer_text(text), -1, &error))
        fprintf(stderr, "describe: %s\n", error->message);
    buffer_clear(text);
    return !error;
}

static bool save_man_pages(const char *folder, Buffer *text) {
    g_mkdir_with_parents(folder, 0777);
    man_overview(text);
    bool saved = save(arena_printf(text->arena, "%s/deckwright.1", folder), text);
    for (const Command *const *command = commands(); saved && *command; command++) {
        man_command(text, *command);
        saved =
            save(arena_printf(text->arena, "%s/deckwright-%s.1", folder, (*command)->name), text);
    }
    return saved;
}

static ExitCode describe(const char *kind, const char *path, Buffer *text) {
    if (strcmp(kind, "man") == 0)
        return save_man_pages(path, text) ? EXIT_FINE : EXIT_FAULTS;
    for (size_t i = 0; i < COUNT_OF(shells); i++)
        if (strcmp(kind, shells[i].name) == 0) {
            shells[i].write(text);
            return save(path, text) ? EXIT_FINE : EXIT_FAULTS;
        }
    return EXIT_WRONG_CALL;
}

int main(int count, char **words) {
    Buffer text = {.arena = arena_new()};
    ExitCode code = count == 3 ? describe(words[1], words[2], &text) : EXIT_WRONG_CALL;
    if (code == EXIT_WRONG_CALL)
        fputs("usage: describe man|bash|zsh|fish PATH\n", stderr);
    arena_free(text.arena);
    return (int)code;
}
