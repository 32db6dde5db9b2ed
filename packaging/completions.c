#include "packaging/describe.h"

#include <glib.h>
#include <string.h>

/* What to offer as a flag's value: these words, a space apart, or else files, or nothing. */
typedef struct Offer {
    const char *words;
    bool files;
} Offer;

static Offer offer_for(Arena *arena, const Flag *flag) {
    static const char *const paths[] = {"FILE", "PATH", "OUT", "FOLDER", "DIR", "VARIANT"};
    Offer offer = {0};
    Buffer words = {.arena = arena};
    g_auto(GStrv) choices = g_strsplit(flag->value, "|", -1);
    for (char **choice = choices; *choice; choice++) {
        if (!strpbrk(*choice, G_CSET_A_2_Z))
            buffer_printf(&words, "%s%s", words.length ? " " : "", *choice);
        for (size_t i = 0; i < COUNT_OF(paths); i++)
            offer.files |= strstr(*choice, paths[i]) != NULL;
    }
    offer.words = words.length ? buffer_text(&words) : NULL;
    return offer;
}

/* The text as one word of any of the shells, with a backslash before each `special` character. */
static const char *quoted(Arena *arena, const char *text, const char *special) {
    Buffer escaped = {.arena = arena};
    for (; *text; text++)
        buffer_printf(&escaped, "%s%c", strchr(special, *text) ? "\\" : "", *text);
    g_autofree char *word = g_shell_quote(buffer_text(&escaped));
    return arena_strdup(arena, word);
}

static void add_bash_command(Buffer *out, const Command *command) {
    const Flag *flag;
    buffer_printf(out, "    %s)\n        case $previous in\n", command->name);
    for (size_t i = 0; (flag = command_flag(command, i)); i++) {
        if (!flag->value)
            continue;
        Offer offer = offer_for(out->arena, flag);
        buffer_printf(out, "        --%s", flag->name);
        if (flag->letter)
            buffer_printf(out, " | -%c", flag->letter);
        buffer_printf(out, ") words='%s' files=%s ;;\n", offer.words ? offer.words : "",
                      offer.files ? "true" : "false");
    }
    buffer_add(out, "        *) [[ $current != -* ]] || words='--help");
    for (size_t i = 0; (flag = command_flag(command, i)); i++)
        buffer_printf(out, " --%s", flag->name);
    buffer_add(out, "' ;;\n        esac\n        ;;\n");
}

void complete_bash(Buffer *out) {
    buffer_add(out,
               "# Completion of deckwright for bash.\n"
               "_deckwright() {\n"
               "    local current=$2 previous=$3 command=${COMP_WORDS[1]} words='' files=true\n"
               "    if [[ $current == = ]]; then current=''; fi\n"
               "    if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi\n"
               "    if ((COMP_CWORD == 1)); then command=help; fi\n"
               "    case $command in\n"
               "    help) files=false words='help --help --version");
    for (const Command *const *command = commands(); *command; command++)
        buffer_printf(out, " %s", (*command)->name);
    buffer_add(out, "' ;;\n");
    for (const Command *const *command = commands(); *command; command++)
        add_bash_command(out, *command);
    buffer_add(out, "    esac\n"
                    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                    "    if $files; then compopt -o default 2>/dev/null; fi\n"
                    "    return 0\n"
                    "}\n"
                    "complete -F _deckwright deckwright\n");
}

static void add_zsh_flag(Buffer *out, const Flag *flag) {
    const char *value = "";
    if (flag->value) {
        Offer offer = offer_for(out->arena, flag);
        const char *action = offer.files ? "_files" : " ";
        if (offer.words)
            action = arena_printf(out->arena, "(%s)", offer.words);
        value = arena_printf(out->arena, ":%s:'%s'", quoted(out->arena, flag->value, ":"), action);
    }
    if (flag->letter)
        buffer_printf(out, "      '*'{-%c,--%s%s}", flag->letter, flag->name,
                      flag->value ? "=" : "");
    else
        buffer_printf(out, "      '*'--%s%s", flag->name, flag->value ? "=" : "");
    buffer_printf(out, "'['%s']'%s \\\n", quoted(out->arena, flag->help, "[]:\\"), value);
}

void complete_zsh(Buffer *out) {
    buffer_add(out, "#compdef deckwright\nlocal -a subcommands=(\n");
    for (const Command *const *command = commands(); *command; command++)
        buffer_printf(out, "  %s:%s\n", (*command)->name,
                      quoted(out->arena, (*command)->summary, ""));
    buffer_add(out, ")\n"
                    "if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then\n"
                    "  _describe command subcommands\n"
                    "  return\n"
                    "fi\n"
                    "shift words\n"
                    "(( CURRENT-- ))\n"
                    "case $words[1] in\n");
    for (const Command *const *command = commands(); *command; command++) {
        buffer_printf(out, "  %s)\n    _arguments \\\n", (*command)->name);
        const Flag *flag;
        for (size_t i = 0; (flag = command_flag(*command, i)); i++)
            add_zsh_flag(out, flag);
        buffer_add(out, "      '--help[Show help]' '*:file:_files' ;;\n");
    }
    buffer_add(out, "esac\n");
}

static void add_fish_flag(Buffer *out, const Command *command, const Flag *flag) {
    buffer_printf(out, "complete -c deckwright -n '__fish_seen_subcommand_from %s' -l %s",
                  command->name, flag->name);
    if (flag->letter)
        buffer_printf(out, " -s %c", flag->letter);
    if (flag->value) {
        Offer offer = offer_for(out->arena, flag);
        buffer_add(out, offer.files ? " -r" : " -x");
        if (offer.words)
            buffer_printf(out, " -a '%s'", offer.words);
    }
    buffer_printf(out, " -d %s\n", quoted(out->arena, flag->help, "\\"));
}

void complete_fish(Buffer *out) {
    buffer_add(
        out, "# Completion of deckwright for fish.\n"
             "complete -c deckwright -s h -l help -d 'Show help'\n"
             "complete -c deckwright -n __fish_use_subcommand -l version -d 'Show the version'\n");
    for (const Command *const *command = commands(); *command; command++) {
        buffer_printf(out,
                      "complete -c deckwright -f -n '__fish_use_subcommand; or "
                      "__fish_seen_subcommand_from help' -a %s -d %s\n",
                      (*command)->name, quoted(out->arena, (*command)->summary, "\\"));
        const Flag *flag;
        for (size_t i = 0; (flag = command_flag(*command, i)); i++)
            add_fish_flag(out, *command, flag);
    }
}
