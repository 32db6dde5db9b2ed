#include "tools/play/hot_seat.h"

#include "core/engine/knowledge/bitset.h"
#include "core/engine/knowledge/knowledge.h"
#include "tools/play/narrator.h"
#include "tools/play/prompt.h"
#include "tools/terminal/terminal.h"

#include <string.h>

/* A move that was played. Undo plays the game again from its start. */
typedef struct PlayedMove {
    Move move;
    int seat;
    Random stream; /* the seat's, before the move */
} PlayedMove;

typedef struct Listener {
    Narrator *narrator; /* NULL for a bot's seat */
    size_t evaluated;   /* steps of the game: the start, then each move */
} Listener;

typedef struct Sitting {
    Arena *arena;
    const Plan *plan;
    uint64_t number;
    Prompt prompt;
    Runner *runner;
    Game *game;
    Random streams[MAX_PLAYERS];
    VECTOR(PlayedMove) history;
    Listener listeners[MAX_PLAYERS];
    int at_keyboard;    /* the seat whose view is on the screen, or NOBODY */
    bool secret_answer; /* that person has answered, and others have yet to */
} Sitting;

/* Brings a person's narrator to this many steps. */
static void catch_up(Sitting *sitting, int seat, size_t steps, bool aloud) {
    Listener *listener = &sitting->listeners[seat];
    for (; listener->evaluated < steps; listener->evaluated++) {
        if (listener->evaluated)
            narrate_move(listener->narrator, sitting->history.items[listener->evaluated - 1].move,
                         aloud);
        else
            narrate_start(listener->narrator, sitting->number, aloud);
    }
}

static void rewind_to(Sitting *sitting, size_t moves) {
    while (sitting->history.count > moves) {
        const PlayedMove *record = &sitting->history.items[--sitting->history.count];
        sitting->streams[record->seat] = record->stream;
    }
    game_start(sitting->game, sitting->plan->options.seed, sitting->number);
    game_run(sitting->runner, sitting->game);
    VECTOR_EACH (record, sitting->history)
        game_play(sitting->runner, sitting->game, record->move);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (sitting->listeners[seat].evaluated > moves + 1) {
            sitting->listeners[seat].evaluated = 0;
            catch_up(sitting, seat, moves + 1, false);
        }
    }
}

static void play(Sitting *sitting, Move move, Random stream) {
    move.words = arena_copy(sitting->arena, move.words, move.size * sizeof *move.words);
    VECTOR_PUSH(sitting->arena, sitting->history, (PlayedMove){move, sitting->game->actor, stream});
    sitting->secret_answer &= game_awaits_others(sitting->game);
    game_play(sitting->runner, sitting->game, move);
}

static size_t last_move_by(const Sitting *sitting, int seat) {
    for (size_t i = sitting->history.count; i-- > 0;)
        if (sitting->history.items[i].seat == seat)
            return i;
    return NOT_FOUND;
}

static bool know_the_same(const Game *game, int seat, int other) {
    size_t bytes = bitset_words(game->program) * sizeof(uint64_t);
    for (size_t slot = 0; slot < game->program->card_count; slot++)
        if (memcmp(knowledge_identities(game, seat, (Slot)slot),
                   knowledge_identities(game, other, (Slot)slot), bytes) != 0)
            return false;
    return true;
}

/* Makes the screen the seat's, and tells them what they have missed. False to quit. */
static bool seat_person(Sitting *sitting, int seat) {
    int last = sitting->at_keyboard;
    bool secrets = last != NOBODY && sitting->secret_answer;
    for (int other = 0; other < MAX_PLAYERS; other++)
        if (sitting->listeners[other].narrator)
            secrets |= !know_the_same(sitting->game, seat, other);
    if (last != seat && secrets) {
        if (!prompt_hand_over(seat))
            return false;
    } else if (last != NOBODY) {
        catch_up(sitting, seat, sitting->listeners[last].evaluated, false);
    }
    sitting->at_keyboard = seat;
    putchar('\n');
    catch_up(sitting, seat, sitting->history.count + 1, true);
    return true;
}

/* False to quit. */
static bool take_turn(Sitting *sitting) {
    Game *game = sitting->game;
    Prompt *prompt = &sitting->prompt;
    int seat = game->actor;
    Random before = sitting->streams[seat];
    Move move;
    if (!sitting->listeners[seat].narrator) {
        if (bot_choose(prompt->driver, &sitting->plan->bots[seat], sitting->runner, game,
                       &sitting->streams[seat], &move))
            play(sitting, move, before);
        return true;
    }

    prompt->can_undo = last_move_by(sitting, seat) != NOT_FOUND;
    Reply reply = seat_person(sitting, seat) ? prompt_ask(prompt) : REPLY_QUIT;
    if (reply == REPLY_MOVE) {
        sitting->secret_answer = true;
        play(sitting, prompt->moves->items[prompt->chosen], before);
    } else if (reply == REPLY_UNDO) {
        rewind_to(sitting, last_move_by(sitting, seat));
        printf("Back to before move %zu.\n", sitting->history.count + 1);
    }
    return reply != REPLY_QUIT || game->status != GAME_ASKING;
}

bool sitting_play(Arena *arena, const Plan *plan, uint64_t number, uint32_t people,
                  const char *const *controllers) {
    const Program *program = plan->program;
    Match *match = plan_match(arena, plan);
    Sitting sitting = {.arena = arena,
                       .plan = plan,
                       .number = number,
                       .runner = match->runner,
                       .game = match->tracked,
                       .at_keyboard = NOBODY};
    sitting.prompt = (Prompt){.view = view_new(arena, program, controllers),
                              .menu = menu_new(arena, program),
                              .driver = match->driver,
                              .runner = sitting.runner,
                              .game = sitting.game,
                              .moves = move_list_new(arena)};
    for (int seat = 0; seat < program->players; seat++) {
        sitting.streams[seat] =
            random_stream(plan->options.seed, number, STREAM_BOTS + (uint64_t)seat);
        if (people >> seat & 1)
            sitting.listeners[seat].narrator = narrator_new(arena, plan, seat);
    }
    rewind_to(&sitting, 0);
    while (sitting.game->status == GAME_ASKING) {
        if (!take_turn(&sitting)) {
            printf("The game is left after %zu move%s.\n", sitting.history.count,
                   plural_s(sitting.history.count));
            return true;
        }
    }
    putchar('\n');
    catch_up(&sitting, sitting.at_keyboard == NOBODY ? __builtin_ctz(people) : sitting.at_keyboard,
             sitting.history.count + 1, true);
    putchar('\n');
    return view_ending(sitting.prompt.view, sitting.runner, sitting.game, "in this game");
}
