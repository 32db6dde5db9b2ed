#include "tools/play/menu.h"

#include "tools/play/wording.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { PAGE_SIZE = 40, ONE_COLUMN_UP_TO = 8, NUMBER_ROOM = 6 };

struct Menu {
    Runner *runner;
    const Game *game;
    Game *spare;
    const MoveList *moves;
    uint32_t *listed; /* indices of moves */
    size_t listed_count, next;
    Buffer text;
};

Menu *menu_new(Arena *arena, const Program *program) {
    Menu *menu = ARENA_NEW(arena, Menu);
    menu->runner = runner_new(arena, program);
    menu->spare = game_new(arena, program, true);
    menu->listed = ARENA_ARRAY(arena, uint32_t, MAX_LISTED_MOVES);
    menu->text.arena = arena;
    return menu;
}

static const char *text_of(Menu *menu, size_t index) {
    buffer_clear(&menu->text);
    word_move(&menu->text, menu->runner, menu->game, menu->spare, menu->moves->items[index]);
    return buffer_text(&menu->text);
}

static void list_all(Menu *menu) {
    menu->next = 0;
    for (menu->listed_count = 0; menu->listed_count < menu->moves->count; menu->listed_count++)
        menu->listed[menu->listed_count] = (uint32_t)menu->listed_count;
}

static int hand_order(const Game *game, Move move) {
    Slot slot;
    if (!move_cards(game->program, move, &slot, 1))
        return 0;
    const Zone *zone = &game->program->zones.items[game_places(game)[slot]];
    return zone_is_own_hand(zone, game->actor) ? game_identities(game)[slot] : -1;
}

static gint by_hand_order(gconstpointer a, gconstpointer b, gpointer game) {
    const Move *first = a, *second = b;
    if (first->branch != second->branch)
        return first->branch < second->branch ? -1 : 1;
    return hand_order(game, *first) - hand_order(game, *second);
}

void menu_sort(const Game *game, MoveList *moves) {
    g_qsort_with_data(moves->items, (gint)moves->count, sizeof *moves->items, by_hand_order,
                      (gpointer)game);
}

void menu_open(Menu *menu, const Game *game, const MoveList *moves) {
    menu->game = game;
    menu->moves = moves;
    menu->runner->viewer = game->actor;
    game_copy(menu->spare, game);
    list_all(menu);
    const char *question = game_question_text(menu->runner, menu->spare);
    printf("%s%s:%s ", terminal_style(stdout, STYLE_BOLD), seat_name(game->actor),
           terminal_style(stdout, STYLE_PLAIN));
    buffer_clear(&menu->text);
    buffer_printf(&menu->text, "%s%s", question ? question : "choose",
                  game->simultaneous ? " (in secret: all choose at once)" : "");
    word_print(&menu->text, 0);
    game_copy(menu->spare, game);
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
    for (size_t i = 0; i < menu->moves->count; i++) {
        char *text = folded(text_of(menu, i)), **word = wanted;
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
    text_of(menu, index);
    word_print(&menu->text, NUMBER_ROOM);
}

void menu_print_page(Menu *menu) {
    Arena *arena = arena_new();
    const uint32_t *page = menu->listed + menu->next;
    const char *texts[PAGE_SIZE];
    size_t count = MIN((size_t)PAGE_SIZE, menu->listed_count - menu->next), widest = 0;
    for (size_t i = 0; i < count; i++) {
        texts[i] = terminal_safe(arena, text_of(menu, page[i]));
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
