#include "tools/cli/help.h"

#include "tools/terminal/columns.h"
#include "tools/terminal/terminal.h"

#include <string.h>

enum { INDENT = 2, FLAG_HELP_COLUMN = 28 };

static const Flag help_flag = {"help", 'h', NULL, "Show this help"};

static const char overview_examples[] = "Start a game of your own\n"
                                        "deckwright new potions\n"
                                        "Find the mistakes in every deck and variant below here\n"
                                        "deckwright check .\n"
                                        "See whether a game of the library is fair\n"
                                        "deckwright sim ouch --players 4\n"
                                        "Print a spreadsheet of cards\n"
                                        "deckwright render cards.csv -o cards.pdf\n";

static void print_heading(FILE *stream, const char *heading) {
    fprintf(stream, "\n%s%s:%s\n", terminal_style(stream, STYLE_BOLD), heading,
            terminal_style(stream, STYLE_PLAIN));
}

static void print_examples(FILE *stream, const char *examples) {
    print_heading(stream, "Examples");
    for (bool is_command = false; *examples; is_command = !is_command) {
        int length = (int)strcspn(examples, "\n");
        if (is_command)
            fprintf(stream, "%*s%.*s\n", INDENT, "", length, examples);
        else
            fprintf(stream, "%*s%s# %.*s%s\n", INDENT, "", terminal_style(stream, STYLE_DIM),
                    length, examples, terminal_style(stream, STYLE_PLAIN));
        examples += length + (examples[length] == '\n');
    }
}

static void print_flag(FILE *stream, const Flag *flag) {
    int width = fprintf(stream, "%*s", INDENT, "");
    width += flag->letter ? fprintf(stream, "-%c, ", flag->letter) : fprintf(stream, "    ");
    width += fprintf(stream, "--%s", flag->name);
    if (flag->value)
        width += fprintf(stream, " %s", flag->value);
    if (width + 2 > FLAG_HELP_COLUMN) {
        fputc('\n', stream);
        width = 0;
    }
    fprintf(stream, "%*s", FLAG_HELP_COLUMN - width, "");
    terminal_wrap(stream, FLAG_HELP_COLUMN, flag->help);
}

void help_overview(FILE *stream) {
    fputs("Deckwright checks, playtests and prints card games from one set of text files.\n",
          stream);
    print_heading(stream, "Usage");
    fputs("  deckwright COMMAND [OPTIONS]\n"
          "  deckwright help COMMAND\n"
          "  deckwright --version\n",
          stream);
    print_heading(stream, "Commands");
    Columns table = {.arena = arena_new(), .indent = INDENT};
    for (const Command *const *command = commands(); *command; command++) {
        columns_row(&table);
        columns_cell(&table, "%s", (*command)->name);
        columns_cell(&table, "%s", (*command)->summary);
    }
    columns_print(&table, stream);
    arena_free(table.arena);
    print_examples(stream, overview_examples);
    print_heading(stream, "Exit status");
    fputs("  0  all is well\n"
          "  1  the input has errors, or a test or a limit failed\n"
          "  2  the call is wrong\n",
          stream);
}

void help_command(FILE *stream, const Command *command) {
    terminal_wrap(stream, 0, command->summary);
    print_heading(stream, "Usage");
    bool has_operands = command->operands && *command->operands;
    fprintf(stream, "  deckwright %s%s%s [OPTIONS]\n", command->name, has_operands ? " " : "",
            has_operands ? command->operands : "");
    if (command->description) {
        fputc('\n', stream);
        terminal_wrap(stream, 0, command->description);
    }
    print_heading(stream, "Options");
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(command, i)); i++)
        print_flag(stream, flag);
    print_flag(stream, &help_flag);
    if (command->examples)
        print_examples(stream, command->examples);
}
