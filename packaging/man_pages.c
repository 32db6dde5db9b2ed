#include "packaging/describe.h"

#include <glib.h>
#include <string.h>

/* One line of roff. Outside an example, `words in backquotes` are set bold. */
static void add_line(Buffer *out, const char *text, bool literal) {
    bool bold = false;
    if (*text == '.')
        buffer_add(out, "\\&");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter == '`' && !literal) {
            bold = !bold;
            buffer_add(out, bold ? "\\fB" : "\\fR");
        } else if (letter == '-') {
            buffer_add(out, "\\-");
        } else if (letter == '\'') {
            buffer_add(out, "\\(aq");
        } else if (letter == '\\') {
            buffer_add(out, "\\e");
        } else if (letter > 127) {
            buffer_printf(out, "\\[u%04X]", letter);
        } else {
            buffer_append(out, text, 1);
        }
    }
    buffer_add(out, "\n");
}

/* As in `--help`, line breaks are kept, and so is the shape of a line that starts with a space. */
static void add_paragraphs(Buffer *out, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line)
            add_line(out, *line, **line == ' ');
        else if (line[1])
            buffer_add(out, ".PP\n");
        if (**line && line[1] && *line[1] && *line[1] != ' ')
            buffer_add(out, ".br\n");
    }
}

static void add_head(Buffer *out, const char *name, const char *summary) {
    g_autofree char *capitals = g_ascii_strup(name, -1);
    buffer_printf(out, ".TH %s 1 \"\" \"Deckwright %s\" \"Deckwright Manual\"\n.SH NAME\n%s \\- ",
                  capitals, DECKWRIGHT_VERSION, name);
    add_line(out, summary, true);
}

static void add_flag(Buffer *out, const Flag *flag) {
    buffer_add(out, ".TP\n");
    if (flag->letter)
        buffer_printf(out, "\\fB\\-%c\\fR, ", flag->letter);
    add_line(out,
             arena_printf(out->arena, "`--%s`%s%s", flag->name, flag->value ? " " : "",
                          flag->value ? flag->value : ""),
             false);
    add_line(out, flag->help, false);
}

static void add_examples(Buffer *out, const char *examples) {
    g_auto(GStrv) lines = g_strsplit(examples, "\n", -1);
    buffer_add(out, ".SH EXAMPLES\n");
    for (char **line = lines; line[0] && line[1]; line += 2) {
        buffer_add(out, ".TP\n");
        add_line(out, line[0], false);
        buffer_add(out, ".B ");
        add_line(out, line[1], true);
    }
}

void man_command(Buffer *out, const Command *command) {
    add_head(out, arena_printf(out->arena, "deckwright-%s", command->name), command->summary);
    buffer_add(out, ".SH SYNOPSIS\n");
    add_line(out,
             arena_printf(out->arena, "`deckwright %s` %s [OPTIONS]", command->name,
                          command->operands ? command->operands : ""),
             false);
    buffer_add(out, ".SH DESCRIPTION\n");
    add_paragraphs(out, command->description ? command->description : command->summary);
    buffer_add(out, ".SH OPTIONS\n");
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(command, i)); i++)
        add_flag(out, flag);
    add_flag(out, &(Flag){"help", 'h', NULL, "Show the command's help"});
    if (command->examples)
        add_examples(out, command->examples);
    buffer_add(out, ".SH SEE ALSO\n.BR deckwright (1)\n");
}

void man_overview(Buffer *out) {
    add_head(out, "deckwright", "check, playtest and print card games");
    buffer_add(out, ".SH SYNOPSIS\n"
                    "\\fBdeckwright\\fR COMMAND [OPTIONS]\n.br\n"
                    "\\fBdeckwright help\\fR COMMAND\n.br\n"
                    "\\fBdeckwright \\-\\-version\\fR\n"
                    ".SH DESCRIPTION\n"
                    "A deck file lists a game's cards and lays them out.\n"
                    "A variant file gives its rules, or only how they differ from another's.\n"
                    "Deckwright checks these files, has bots play the game, and prints it.\n"
                    "Wherever a variant is wanted, a game of the library can be named instead.\n"
                    ".SH COMMANDS\n");
    for (const Command *const *command = commands(); *command; command++) {
        buffer_printf(out, ".TP\n.BR deckwright\\-%s (1)\n", (*command)->name);
        add_line(out, (*command)->summary, false);
    }
    buffer_add(out,
               ".SH ENVIRONMENT\n"
               ".TP\n.B NO_COLOR\nWhen set, nothing is printed in colour.\n"
               ".TP\n.B DECKWRIGHT_CC\nThe C compiler that speeds up long simulations, in place of "
               "\\fBcc\\fR. When empty, none is used.\n"
               ".SH FILES\n"
               "Under the prefix that Deckwright is installed in:\n"
               ".TP\n.I share/deckwright\nThe library of games, and the JSON Schemas.\n"
               ".TP\n.I share/doc/deckwright\nThe manual; start with \\fItutorial.md\\fR.\n"
               ".SH EXIT STATUS\n"
               ".TP\n.B 0\nAll is well.\n"
               ".TP\n.B 1\nThe input has errors, or a test or a limit failed.\n"
               ".TP\n.B 2\nThe call is wrong.\n");
}
