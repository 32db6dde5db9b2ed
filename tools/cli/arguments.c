/* Parses a command's arguments against its tables of flags. */
#include "core/base/suggest.h"
#include "core/os/output.h"
#include "schema/library/library.h"
#include "tools/cli/command.h"
#include "tools/cli/help.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

typedef struct Given {
    const Flag *flag;
    const char *value; /* "" for a switch */
} Given;

struct Arguments {
    Arena *arena;
    const Command *command;
    VECTOR(const char *) operands;
    VECTOR(Given) given;
    Root *root;
};

Arena *arguments_arena(const Arguments *arguments) {
    return arguments->arena;
}

const Root *arguments_root(const Arguments *arguments) {
    return arguments->root;
}

size_t arguments_operand_count(const Arguments *arguments) {
    return arguments->operands.count;
}

const char *arguments_operand(const Arguments *arguments, size_t index) {
    return index < arguments->operands.count ? arguments->operands.items[index] : NULL;
}

size_t arguments_count(const Arguments *arguments, const char *flag) {
    size_t count = 0;
    VECTOR_EACH (given, arguments->given)
        count += strcmp(given->flag->name, flag) == 0;
    return count;
}

const char *arguments_value_at(const Arguments *arguments, const char *flag, size_t index) {
    VECTOR_EACH (given, arguments->given)
        if (strcmp(given->flag->name, flag) == 0 && index-- == 0)
            return given->value;
    return NULL;
}

const char *arguments_value(const Arguments *arguments, const char *flag, const char *otherwise) {
    size_t count = arguments_count(arguments, flag);
    return count ? arguments_value_at(arguments, flag, count - 1) : otherwise;
}

bool arguments_number(const Arguments *arguments, const char *flag, uint64_t low, uint64_t high,
                      uint64_t *number) {
    const char *value = arguments_value(arguments, flag, NULL);
    guint64 parsed;
    if (!value)
        return true;
    if (!g_ascii_string_to_unsigned(value, 10, low, high, &parsed, NULL)) {
        arguments_refuse(arguments,
                         "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                         flag, low, high, value);
        return false;
    }
    *number = parsed;
    return true;
}

ExitCode arguments_refuse(const Arguments *arguments, const char *format, ...) {
    va_list values;
    va_start(values, format);
    terminal_vcomplain(format, values);
    va_end(values);
    fprintf(stderr, "Try `deckwright %s --help`.\n", arguments->command->name);
    return EXIT_WRONG_CALL;
}

static const Flag *find_letter(const Command *command, char letter) {
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(command, i)) && flag->letter != letter; i++)
        continue;
    return flag;
}

static const Flag *find_name(const Command *command, const char *name) {
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(command, i)) && strcmp(flag->name, name) != 0; i++)
        continue;
    return flag;
}

/* `typed` is the flag with its dashes. */
static void refuse_unknown_flag(const Arguments *arguments, const char *typed) {
    Suggestion nearest = {.typed = typed + strspn(typed, "-")};
    const char *completed = NULL;
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(arguments->command, i)); i++) {
        suggestion_offer(&nearest, flag->name);
        if (!completed && *nearest.typed && g_str_has_prefix(flag->name, nearest.typed))
            completed = flag->name;
    }
    suggestion_offer(&nearest, "help");
    const char *meant = nearest.best ? nearest.best : completed;
    arguments_refuse(arguments, "`%s` has no option `%s`%s", arguments->command->name, typed,
                     meant ? arena_printf(arguments->arena, "; did you mean `--%s`?", meant) : "");
}

static bool is_list_of_words(const char *value) {
    return strchr(value, '|') && !strpbrk(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* The value as the flag's table spells it, or NULL after refusing it. */
static const char *accept_value(const Arguments *arguments, const Flag *flag, const char *value) {
    if (!is_list_of_words(flag->value))
        return value;
    Suggestion nearest = {.typed = value};
    Buffer listed = {.arena = arguments->arena};
    for (const char *rest = flag->value; *rest;) {
        size_t length = strcspn(rest, "|");
        const char *word = arena_strndup(arguments->arena, rest, length);
        if (g_ascii_strcasecmp(word, value) == 0)
            return word;
        suggestion_offer(&nearest, word);
        rest += length + (rest[length] == '|');
        buffer_printf(&listed, "%s%s", !listed.length ? "" : *rest ? ", " : " or ", word);
    }
    arguments_refuse(
        arguments, "--%s takes %s, not `%s`%s", flag->name, buffer_text(&listed), value,
        nearest.best ? arena_printf(arguments->arena, "; did you mean `%s`?", nearest.best) : "");
    return NULL;
}

/* Reads `--name`, `--name=value`, `--name value`, `-x`, `-xvalue` or `-x value`. Gives how many
 * arguments that took, or 0 after refusing them. `next` is NULL at the end of the call. */
static int parse_flag(Arguments *arguments, const char *argument, const char *next) {
    const char *equals = strchr(argument, '=');
    const char *typed = arena_strndup(arguments->arena, argument, strcspn(argument, "="));
    const char *attached = equals ? equals + 1 : NULL;
    const Flag *flag = NULL;
    if (argument[1] == '-') {
        flag = find_name(arguments->command, typed + 2);
    } else if (!typed[1] || !typed[2] || !find_name(arguments->command, typed + 1)) {
        /* The test above keeps `-output` from being read as `-o utput`. */
        flag = find_letter(arguments->command, argument[1]);
        attached = argument[2] ? argument + 2 + (argument[2] == '=') : NULL;
    }
    if (!flag) {
        refuse_unknown_flag(arguments, typed);
        return 0;
    }
    if (!flag->value && attached) {
        arguments_refuse(arguments, "--%s takes no value", flag->name);
        return 0;
    }
    if (flag->value && !attached && (!next || g_str_has_prefix(next, "--"))) {
        arguments_refuse(arguments, "--%s needs a value: --%s %s", flag->name, flag->name,
                         flag->value);
        return 0;
    }
    const char *value =
        flag->value ? accept_value(arguments, flag, attached ? attached : next) : "";
    if (!value)
        return 0;
    VECTOR_PUSH(arguments->arena, arguments->given, (Given){flag, value});
    return flag->value && !attached ? 2 : 1;
}

static const char *first_example(const Arguments *arguments) {
    const char *line = strchr(arguments->command->examples, '\n') + 1;
    return arena_printf(arguments->arena, "%.*s", (int)strcspn(line, "\n"), line);
}

static bool has_right_operands(const Arguments *arguments) {
    const Command *command = arguments->command;
    if (arguments->operands.count < command->min_operands)
        arguments_refuse(arguments,
                         "something is missing; the usage is `deckwright %s %s`, as in `%s`",
                         command->name, command->operands, first_example(arguments));
    else if (arguments->operands.count > command->max_operands)
        arguments_refuse(arguments, "`%s` is one argument too many; the usage is: deckwright %s %s",
                         arguments_operand(arguments, command->max_operands), command->name,
                         command->operands);
    else
        return true;
    return false;
}

static bool read_root(Arguments *arguments) {
    const char *folder = arguments_value(arguments, "root", NULL);
    if (!folder)
        return true;
    arguments->root = root_new(arguments->arena, folder);
    if (!arguments->root) {
        arguments_refuse(arguments, "--root takes a folder, and `%s` is none", folder);
        return false;
    }
    library_allow(arguments->arena, arguments->root);
    output_confine(arguments->root);
    return true;
}

static bool parse(Arguments *arguments, int count, char **words) {
    bool flags_over = false;
    for (int i = 0, taken; i < count; i += taken) {
        const char *argument = words[i];
        taken = 1;
        if (flags_over || argument[0] != '-' || !argument[1])
            VECTOR_PUSH(arguments->arena, arguments->operands, argument);
        else if (strcmp(argument, "--") == 0)
            flags_over = true;
        else
            taken = parse_flag(arguments, argument, i + 1 < count ? words[i + 1] : NULL);
        if (!taken)
            return false;
    }
    return has_right_operands(arguments) && read_root(arguments);
}

static bool asks_for_help(int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return true;
    return false;
}

ExitCode command_run(const Command *command, int count, char **words) {
    if (asks_for_help(count, words)) {
        help_command(stdout, command);
        return EXIT_FINE;
    }
    Arguments arguments = {.arena = arena_new(), .command = command};
    ExitCode status = parse(&arguments, count, words) ? command->run(&arguments) : EXIT_WRONG_CALL;
    output_confine(NULL);
    arena_free(arguments.arena);
    return status;
}
