/* `deckwright`: finds the command, runs it, and sees that its results have arrived. */
#include "core/base/suggest.h"
#include "core/os/interrupt.h"
#include "core/os/threads/threads.h"
#include "tools/cli/command.h"
#include "tools/cli/help.h"
#include "tools/terminal/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* What people try who have not read the list of commands. */
static const struct {
    const char *word, *command;
} synonyms[] = {
    {"init", "new"},     {"create", "new"},   {"validate", "check"}, {"lint", "check"},
    {"test", "check"},   {"list", "cards"},   {"simulate", "sim"},   {"run", "sim"},
    {"diff", "compare"}, {"print", "render"}, {"build", "render"},   {"export", "render"},
};

static bool is(const char *argument, const char *word) {
    return strcmp(argument, word) == 0;
}

static ExitCode refuse_unknown(const char *word) {
    static const char *const others[] = {"help", "--help", "--version"};
    Suggestion nearest = {.typed = word};
    for (const Command *const *command = commands(); *command; command++)
        suggestion_offer(&nearest, (*command)->name);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        suggestion_offer(&nearest, others[i]);
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (is(word, synonyms[i].word))
            nearest.best = synonyms[i].command;
    if (nearest.best)
        terminal_complain("there is no command `%s`; did you mean `%s`?", word, nearest.best);
    else if (word[0] == '-')
        terminal_complain("a command must come before `%s`", word);
    else
        terminal_complain("there is no command `%s`", word);
    fputs("Try `deckwright --help`.\n", stderr);
    return EXIT_WRONG_CALL;
}

static bool means_help(const char *word) {
    return is(word, "help") || is(word, "--help") || is(word, "-h");
}

static ExitCode show_help(const char *topic) {
    if (!topic || means_help(topic)) {
        help_overview(stdout);
        return EXIT_FINE;
    }
    const Command *command = command_find(topic);
    if (!command)
        return refuse_unknown(topic);
    help_command(stdout, command);
    return EXIT_FINE;
}

static ExitCode dispatch(int count, char **words) {
    if (count < 2) {
        help_overview(stderr);
        return EXIT_WRONG_CALL;
    }
    const char *word = words[1];
    if (means_help(word))
        return show_help(words[2]);
    if (is(word, "--version") || is(word, "-V") || is(word, "version")) {
        puts("deckwright " DECKWRIGHT_VERSION);
        return EXIT_FINE;
    }
    const Command *command = command_find(word);
    return command ? command_run(command, count - 2, words + 2) : refuse_unknown(word);
}

/* Commands print without checking each write: the stream remembers a failure until here. */
static bool results_arrived(void) {
    if (fflush(stdout) != 0)
        terminal_complain("cannot write to standard output: %s", strerror(errno));
    else if (ferror(stdout))
        terminal_complain("cannot write to standard output: it is closed, or its disk is full");
    else
        return true;
    return false;
}

int main(int count, char **words) {
    interrupt_install();
    ExitCode status = dispatch(count, words);
    if (!results_arrived() && status == EXIT_FINE)
        status = EXIT_FAULTS;
    if (thread_was_abandoned())
        _Exit((int)status);
    return (int)status;
}
