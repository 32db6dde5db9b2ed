/* What a command of `deckwright` is. Each `cmd_NAME.c` defines one, and the parser, `--help`, the
 * man pages and the shell completions are all made from these tables. */
#ifndef TOOLS_CLI_COMMAND_H
#define TOOLS_CLI_COMMAND_H

#include "core/base/arena.h"
#include "core/os/root.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum ExitCode { EXIT_FINE, EXIT_FAULTS, EXIT_WRONG_CALL } ExitCode;

/* As shells report a command that Ctrl-C ended, so that no script takes half a run for whole. */
#define EXIT_INTERRUPTED ((ExitCode)130)

enum { MAX_FLAG_TABLES = 12 };

typedef struct Flag {
    const char *name; /* without dashes */
    char letter;      /* or 0 */
    /* NULL for a switch. Otherwise what follows: `N`, `FILE`, or words such as `text|json`, of
     * which the parser then demands one, unless one has capitals and so stands for more. */
    const char *value;
    const char *help;
} Flag;

/* A parsed command line. */
typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *operands;              /* for the usage line: `VARIANT`, `PATH...` */
    size_t min_operands, max_operands; /* SIZE_MAX for any number */
    const char *summary;               /* one line */
    const char *description;           /* paragraphs, a blank line apart; `--help` wraps them */
    /* Tables of flags, so that commands can share one. Each table ends with a nameless flag. */
    const Flag *flags[MAX_FLAG_TABLES];
    const char *examples; /* pairs of lines: what it does, then the command */
    ExitCode (*run)(Arguments *arguments);
} Command;

/* Every command, in the order of `--help`, and then NULL. */
const Command *const *commands(void);

/* NULL if there is none of that name. */
const Command *command_find(const char *name);

/* The command's flag number `index`, counting through all its tables; NULL past the last. */
const Flag *command_flag(const Command *command, size_t index);

/* Parses the arguments that follow the command's name, and runs it or shows its help. */
ExitCode command_run(const Command *command, int count, char **words);

/* Freed when the command has returned. */
Arena *arguments_arena(const Arguments *arguments);
/* What `--root` keeps the call within, or NULL. */
const Root *arguments_root(const Arguments *arguments);

size_t arguments_operand_count(const Arguments *arguments);
const char *arguments_operand(const Arguments *arguments, size_t index);

/* How often the flag was given, and its value each time. */
size_t arguments_count(const Arguments *arguments, const char *flag);
const char *arguments_value_at(const Arguments *arguments, const char *flag, size_t index);

/* The flag's last value, or `otherwise`. */
const char *arguments_value(const Arguments *arguments, const char *flag, const char *otherwise);

/* Leaves `*number` alone if the flag is absent. False after telling the user that the value is no
 * whole number from `low` to `high`. */
bool arguments_number(const Arguments *arguments, const char *flag, uint64_t low, uint64_t high,
                      uint64_t *number);

/* Tells the user what is wrong with the call and where help is. Gives EXIT_WRONG_CALL. */
ExitCode arguments_refuse(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
