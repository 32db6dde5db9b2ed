#include "tools/play/menu.h"

#include "tools/play/lines.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { PAGE_SIZE = 40, ONE_COLUMN_UP_TO = 8, NUMBER_ROOM = 6 };

struct Menu {
    Session *session;
    size_t move_count;
    uint32_t *listed; /* indices of moves */
    size_t listed_count, listed_capacity, next;
    Buffer text;
};

Menu *menu_new(Arena *arena, Session *session) {
    Menu *menu = ARENA_NEW(arena, Menu);
    menu->session = session;
    menu->text.arena = arena;
    return menu;
}

static void list_all(Menu *menu) {
    menu->next = 0;
    for (menu->listed_count = 0; menu->listed_count < menu->move_count; menu->listed_count++)
        menu->listed[menu->listed_count] = (uint32_t)menu->listed_count;
}

void menu_open(Menu *menu, size_t move_count) {
    Session *session = menu->session;
    menu->move_count = move_count;
    ARENA_RESERVE(menu->text.arena, menu->listed, menu->listed_capacity, move_count);
    list_all(menu);

    printf("%s%s:%s ", terminal_style(stdout, STYLE_BOLD), seat_name(session_actor(session)),
           terminal_style(stdout, STYLE_PLAIN));
    buffer_clear(&menu->text);
    buffer_printf(&menu->text, "%s%s", session_question_text(session),
                  session_is_simultaneous(session) ? " (in secret: all choose at once)" : "");
    print_items(&menu->text, 0);
}

/* A number must match whole, so that `spades-1` does not find `spades-12`. */
static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !g_ascii_isalnum(at[-1])) &&
            !(g_ascii_isdigit(at[length - 1]) && g_ascii_isdigit(at[length])))
            return true;
    return false;
}

static char *folded(const char *text) {
    char *valid = g_utf8_make_valid(text, -1), *result = g_utf8_casefold(valid, -1);
    g_free(valid);
    return result;
}

size_t menu_narrow(Menu *menu, const char *words, size_t *only, bool *whole) {
    char *typed = folded(words), **wanted = g_strsplit(typed, " ", -1), *first = NULL;
    size_t exact = NOT_FOUND;
    bool all_alike = true; /* copies of a card give moves that read the same */
    menu->listed_count = menu->next = 0;
    for (size_t i = 0; i < menu->move_count; i++) {
        char *text = folded(session_move_text(menu->session, i)), **word = wanted;
        while (*word && (!**word || has_word(text, *word)))
            word++;
        if (!*word) {
            menu->listed[menu->listed_count++] = (uint32_t)i;
            first = first ? first : g_strdup(text);
            all_alike &= strcmp(first, text) == 0;
            exact = exact == NOT_FOUND && strcmp(text, typed) == 0 ? i : exact;
        }
        g_free(text);
    }
    *only = first && all_alike ? menu->listed[0] : exact;
    *whole = exact != NOT_FOUND;
    g_free(first);
    g_free(typed);
    g_strfreev(wanted);
    size_t found = menu->listed_count;
    if (!found)
        list_all(menu);
    return found;
}

static void print_number(size_t index) {
    printf("%s%*zu%s  ", terminal_style(stdout, STYLE_GREEN), NUMBER_ROOM - 2, index + 1,
           terminal_style(stdout, STYLE_PLAIN));
}

void menu_print_move(Menu *menu, size_t index) {
    print_number(index);
    buffer_add(&menu->text, session_move_text(menu->session, index));
    print_items(&menu->text, NUMBER_ROOM);
}

void menu_print_page(Menu *menu) {
    Arena *arena = arena_new();
    const uint32_t *page = menu->listed + menu->next;
    const char *texts[PAGE_SIZE];
    size_t count = MIN((size_t)PAGE_SIZE, menu->listed_count - menu->next), widest = 0;
    for (size_t i = 0; i < count; i++) {
        texts[i] = terminal_safe(arena, session_move_text(menu->session, page[i]));
        widest = MAX(widest, terminal_width(texts[i]));
    }
    size_t columns = terminal_columns(stdout) / (NUMBER_ROOM + widest + 1);
    size_t rows = count > ONE_COLUMN_UP_TO && columns ? (count + columns - 1) / columns : count;
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < count; i += rows) {
            print_number(page[i]);
            size_t gap = i + rows < count ? widest + 1 - terminal_width(texts[i]) : 0;
            printf("%s%*s", texts[i], (int)gap, "");
        }
        putchar('\n');
    }
    arena_free(arena);
    menu->next += count;
    if (menu->next < menu->listed_count)
        printf("There are %zu more: type `more`, or some words of the move that you want.\n",
               menu->listed_count - menu->next);
    else
        menu->next = 0;
}
