/* Parses a command's arguments against its tables of flags. */
#include "core/base/suggest.h"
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

struct Call {
    Arena *arena;
    const Command *command;
    VECTOR(const char *) operands;
    VECTOR(Given) given;
};

Arena *call_arena(const Call *call) {
    return call->arena;
}

size_t call_operand_count(const Call *call) {
    return call->operands.count;
}

const char *call_operand(const Call *call, size_t index) {
    return index < call->operands.count ? call->operands.items[index] : NULL;
}

size_t call_count(const Call *call, const char *flag) {
    size_t count = 0;
    VECTOR_EACH (given, call->given)
        count += strcmp(given->flag->name, flag) == 0;
    return count;
}

const char *call_value_at(const Call *call, const char *flag, size_t index) {
    VECTOR_EACH (given, call->given)
        if (strcmp(given->flag->name, flag) == 0 && index-- == 0)
            return given->value;
    return NULL;
}

const char *call_value(const Call *call, const char *flag, const char *otherwise) {
    size_t count = call_count(call, flag);
    return count ? call_value_at(call, flag, count - 1) : otherwise;
}

bool call_number(const Call *call, const char *flag, uint64_t low, uint64_t high,
                 uint64_t *number) {
    const char *value = call_value(call, flag, NULL);
    guint64 parsed;
    if (!value)
        return true;
    if (!g_ascii_string_to_unsigned(value, 10, low, high, &parsed, NULL)) {
        call_refuse(call, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                    flag, low, high, value);
        return false;
    }
    *number = parsed;
    return true;
}

ExitCode call_refuse(const Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    terminal_vcomplain(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try `deckwright %s --help`.\n", call->command->name);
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
static void refuse_unknown_flag(const Call *call, const char *typed) {
    Suggestion nearest = {.typed = typed + strspn(typed, "-")};
    const char *completed = NULL;
    const Flag *flag;
    for (size_t i = 0; (flag = command_flag(call->command, i)); i++) {
        suggestion_offer(&nearest, flag->name);
        if (!completed && *nearest.typed && g_str_has_prefix(flag->name, nearest.typed))
            completed = flag->name;
    }
    suggestion_offer(&nearest, "help");
    const char *meant = nearest.best ? nearest.best : completed;
    call_refuse(call, "`%s` has no option `%s`%s", call->command->name, typed,
                meant ? arena_printf(call->arena, "; did you mean `--%s`?", meant) : "");
}

static bool is_list_of_words(const char *value) {
    return strchr(value, '|') && !strpbrk(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* The value as the flag's table spells it, or NULL after refusing it. */
static const char *accept_value(const Call *call, const Flag *flag, const char *value) {
    if (!is_list_of_words(flag->value))
        return value;
    Suggestion nearest = {.typed = value};
    Buffer listed = {.arena = call->arena};
    for (const char *rest = flag->value; *rest;) {
        size_t length = strcspn(rest, "|");
        const char *word = arena_strndup(call->arena, rest, length);
        if (g_ascii_strcasecmp(word, value) == 0)
            return word;
        suggestion_offer(&nearest, word);
        rest += length + (rest[length] == '|');
        buffer_printf(&listed, "%s%s", !listed.length ? "" : *rest ? ", " : " or ", word);
    }
    call_refuse(call, "--%s takes %s, not `%s`%s", flag->name, buffer_text(&listed), value,
                nearest.best ? arena_printf(call->arena, "; did you mean `%s`?", nearest.best)
                             : "");
    return NULL;
}

/* Reads `--name`, `--name=value`, `--name value`, `-x`, `-xvalue` or `-x value`. Gives how many
 * arguments that took, or 0 after refusing them. `next` is NULL at the end of the call. */
static int parse_flag(Call *call, const char *argument, const char *next) {
    const char *equals = strchr(argument, '=');
    const char *typed = arena_strndup(call->arena, argument, strcspn(argument, "="));
    const char *attached = equals ? equals + 1 : NULL;
    const Flag *flag = NULL;
    if (argument[1] == '-') {
        flag = find_name(call->command, typed + 2);
    } else if (!typed[1] || !typed[2] || !find_name(call->command, typed + 1)) {
        /* The test above keeps `-output` from being read as `-o utput`. */
        flag = find_letter(call->command, argument[1]);
        attached = argument[2] ? argument + 2 + (argument[2] == '=') : NULL;
    }
    if (!flag) {
        refuse_unknown_flag(call, typed);
        return 0;
    }
    if (!flag->value && attached) {
        call_refuse(call, "--%s takes no value", flag->name);
        return 0;
    }
    if (flag->value && !attached && (!next || g_str_has_prefix(next, "--"))) {
        call_refuse(call, "--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
        return 0;
    }
    const char *value = flag->value ? accept_value(call, flag, attached ? attached : next) : "";
    if (!value)
        return 0;
    VECTOR_PUSH(call->arena, call->given, (Given){flag, value});
    return flag->value && !attached ? 2 : 1;
}

static const char *first_example(const Call *call) {
    const char *line = strchr(call->command->examples, '\n') + 1;
    return arena_printf(call->arena, "%.*s", (int)strcspn(line, "\n"), line);
}

static bool has_right_operands(const Call *call) {
    const Command *command = call->command;
    if (call->operands.count < command->min_operands)
        call_refuse(call, "something is missing; the usage is `deckwright %s %s`, as in `%s`",
                    command->name, command->operands, first_example(call));
    else if (call->operands.count > command->max_operands)
        call_refuse(call, "`%s` is one argument too many; the usage is: deckwright %s %s",
                    call_operand(call, command->max_operands), command->name, command->operands);
    else
        return true;
    return false;
}

static bool parse(Call *call, int count, char **arguments) {
    bool flags_over = false;
    for (int i = 0, taken; i < count; i += taken) {
        const char *argument = arguments[i];
        taken = 1;
        if (flags_over || argument[0] != '-' || !argument[1])
            VECTOR_PUSH(call->arena, call->operands, argument);
        else if (strcmp(argument, "--") == 0)
            flags_over = true;
        else
            taken = parse_flag(call, argument, i + 1 < count ? arguments[i + 1] : NULL);
        if (!taken)
            return false;
    }
    return has_right_operands(call);
}

static bool asks_for_help(int count, char **arguments) {
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++)
        if (strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0)
            return true;
    return false;
}

ExitCode command_run(const Command *command, int count, char **arguments) {
    if (asks_for_help(count, arguments)) {
        help_command(stdout, command);
        return EXIT_FINE;
    }
    Call call = {.arena = arena_new(), .command = command};
    ExitCode status = parse(&call, count, arguments) ? command->run(&call) : EXIT_WRONG_CALL;
    arena_free(call.arena);
    return status;
}
