#include "tools/play/prompt.h"

#include "core/os/console.h"
#include "tools/play/table_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 1024 };

typedef struct PromptCommand {
    const char *word, *short_form, *help;
    Reply (*run)(Prompt *prompt);
} PromptCommand;

/* Reads a line without its outer spaces. False at the end of input, or once nobody can read what is
 * printed. */
static bool read_line(const char *question, char line[LINE_SIZE]) {
    printf("%s%s%s ", terminal_style(stdout, STYLE_BOLD), question,
           terminal_style(stdout, STYLE_PLAIN));
    if (fflush(stdout) != 0 || ferror(stdout))
        return false;
    size_t length = 0;
    int typed;
    while ((typed = getchar()) != EOF && typed != '\n')
        if (length + 1 < LINE_SIZE)
            line[length++] = (char)(typed ? typed : '?');
    line[length] = '\0';
    g_strstrip(line);
    /* A terminal has echoed the line; a transcript needs it too. */
    if (typed == EOF || !console_is_terminal(stdin)) {
        Arena *arena = arena_new();
        puts(console_is_terminal(stdin) ? "" : terminal_safe(arena, line));
        arena_free(arena);
    }
    return typed != EOF || length;
}

static const View *actors_view(const Prompt *prompt) {
    return session_view(prompt->session, session_actor(prompt->session));
}

static Reply show_more(Prompt *prompt) {
    menu_print_page(prompt->menu);
    return REPLY_NONE;
}

static Reply show_moves(Prompt *prompt) {
    menu_open(prompt->menu, prompt->move_count);
    return show_more(prompt);
}

static Reply show_table(Prompt *prompt) {
    prompt->move_count = session_list_moves(prompt->session, prompt->sorted);
    if (!prompt->move_count)
        return REPLY_QUIT;
    prompt->chosen = prompt->move_count == 1 ? 0 : NOT_FOUND;
    print_table(prompt->session, actors_view(prompt), prompt->sorted);
    return show_moves(prompt);
}

static Reply toggle_sort(Prompt *prompt) {
    prompt->sorted = !prompt->sorted;
    return show_table(prompt);
}

static Reply show_cards(Prompt *prompt) {
    print_visible_cards(actors_view(prompt));
    return REPLY_NONE;
}

static Reply propose(Prompt *prompt, size_t index) {
    prompt->chosen = index;
    menu_print_move(prompt->menu, index);
    return REPLY_NONE;
}

static Reply give_hint(Prompt *prompt) {
    size_t index = session_hint(prompt->session);
    if (index == NOT_FOUND)
        return REPLY_QUIT;
    puts("Knowing what you know, the search bot would play:");
    return propose(prompt, index);
}

static Reply undo(Prompt *prompt) {
    if (session_can_undo(prompt->session, session_actor(prompt->session)))
        return REPLY_UNDO;
    puts("You have made no move to take back.");
    return REPLY_NONE;
}

static Reply quit(Prompt *prompt) {
    (void)prompt;
    return REPLY_QUIT;
}

static Reply show_help(Prompt *prompt);

static const PromptCommand COMMANDS[] = {
    {"more", "m", "the next page of a long list", show_more},
    {"moves", "l", "list the moves again, from the first", show_moves},
    {"table", "t", "show the table again", show_table},
    {"cards", "c", "what is on each card that you can see", show_cards},
    {"sort", "s", "show your hand in deck order, or again as it is held", toggle_sort},
    {"hint", "h", "what the search bot would play", give_hint},
    {"undo", "u", "take back your last move, and all that followed", undo},
    {"help", "?", "this list", show_help},
    {"quit", "q", "leave the game", quit},
};

static Reply show_help(Prompt *prompt) {
    (void)prompt;
    puts("  a number    play that move\n"
         "  some words  list only the moves that have them; a move's whole text plays it\n"
         "  Enter       play the move whose number is in the prompt");
    for (const PromptCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++)
        printf("  %-6s %-4s %s\n", command->word, command->short_form, command->help);
    return REPLY_NONE;
}

static Reply take_words(Prompt *prompt, const char *line) {
    Suggestion nearest = {.typed = line};
    for (const PromptCommand *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        if (!g_ascii_strcasecmp(line, command->word) ||
            !g_ascii_strcasecmp(line, command->short_form))
            return command->run(prompt);
        suggestion_offer(&nearest, command->word);
    }
    size_t only;
    bool whole;
    if (!menu_narrow(prompt->menu, line, &only, &whole)) {
        printf("No move has those words. %s `%s`%s\n", nearest.best ? "Did you mean" : "Type",
               nearest.best ? nearest.best : "help", nearest.best ? "?" : " for what you can do.");
        return REPLY_NONE;
    }
    prompt->chosen = only;
    return whole ? REPLY_MOVE : only == NOT_FOUND ? show_more(prompt) : propose(prompt, only);
}

static Reply take_line(Prompt *prompt, const char *line) {
    if (line[strspn(line, "0123456789")])
        return take_words(prompt, line);
    unsigned long long number = strtoull(line, NULL, 10);
    if (number >= 1 && number <= prompt->move_count)
        prompt->chosen = (size_t)number - 1;
    else if (*line || prompt->chosen == NOT_FOUND) {
        printf("Type a number from 1 to %zu, or `help`.\n", prompt->move_count);
        return REPLY_NONE;
    }
    return REPLY_MOVE;
}

Reply prompt_ask(Prompt *prompt) {
    Reply reply = show_table(prompt);
    while (reply == REPLY_NONE) {
        char question[64] = ">", line[LINE_SIZE];
        if (prompt->chosen != NOT_FOUND)
            snprintf(question, sizeof question, "Enter plays %zu >", prompt->chosen + 1);
        reply = read_line(question, line) ? take_line(prompt, line) : REPLY_QUIT;
    }
    return reply;
}

bool prompt_hand_over(int seat) {
    /* The last part clears what has scrolled off the screen. */
    fputs(terminal_is_live(stdout) ? "\033[H\033[2J\033[3J" : "\n", stdout);
    printf("Pass the keyboard to %s; everyone else looks away.\n", seat_name(seat));
    char line[LINE_SIZE];
    return read_line("Press Enter when ready >", line) && g_ascii_strcasecmp(line, "quit") != 0 &&
           g_ascii_strcasecmp(line, "q") != 0;
}
